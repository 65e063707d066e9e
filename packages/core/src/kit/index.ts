/**
 * What a game of your own needs so as to write no checks by hand. The four Parlor games are built on the same code.
 *
 * A *reader* returns an untrusted value typed, or refuses it with a message that names its path and what would be
 * right. A *frame* is the body of a verb, of `step` or of `restore`: it fixes the order of the checks, and gives a
 * reader's refusal its code. With no frame around it, as in `createGame`, that is `invalid-options`.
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
