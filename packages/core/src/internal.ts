/**
 * What the games in this repository share beyond the public API. The build inlines it into each of them; it is not an
 * entry point of the published package, so it is free to change.
 */
export { recode } from './contract/errors'
export { copyJson, sameJson } from './contract/json'
export { MAX_TEXT_LENGTH } from './contract/limits'
export { describe, figure, plural, shorten } from './contract/words'
export { shareWin, soloPlayers } from './host/seats'
export { type Sentences, tell, viewOf } from './host/sentences'
export { checkAction, type Grammar, parseTyped } from './host/typed-moves'
export { readObject, rejectType } from './kit/readers'
export { type Refuser, refuser } from './kit/refusals'
export { gameOver } from './kit/state'
export { hashWords } from './random/rng'
export { type Row, readCells, readRows } from './text/cells'
export { cleanText, type Line, textLines } from './text/lines'
