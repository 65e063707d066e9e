export { obeysTheLaws, playout } from './laws'
export { check } from './property'
export { deepFreeze, refusal, viaJson } from './values'
