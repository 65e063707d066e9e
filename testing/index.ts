export { playout } from '../packages/core/src/laws/games'
export { obeysTheLaws } from './engines'
export { check } from './property'
export { deepFreeze, refusal, viaJson } from './values'
