/**
 * Input checks for a game of your own. The four Parlor games are built on the same code.
 *
 * Each `read…` function, or *reader*, returns an untrusted value with its type, or throws an error that names the field
 * and says what would be right. The error's code is `invalid-options`. Inside {@link runStep}, {@link playMove} and
 * {@link runRestore} it becomes `invalid-action`, `illegal-move` or `invalid-state`.
 *
 * @module @parlor/core/kit
 */
export { readRng } from '../random/rng'
export { type Move, playMove, runPlayerOf, runStep } from './moves'
export {
  type Fields,
  optional,
  readBoolean,
  readChoice,
  readFields,
  readInteger,
  readList,
  readName,
  readNumber,
  readSeed,
} from './readers'
export { checkLimit, illegal, reject } from './refusals'
export { checkPlaying, checkState, type Rules, runRestore } from './state'
