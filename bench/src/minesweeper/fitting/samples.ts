/** The fitter's data: positions from the baseline player's games, with the chance to win after each of several guesses. */
import { createRng, draw, type Random } from '@parlor/core'
import { type BoardSize, type FirstClick, levels } from '@parlor/minesweeper'
import { Board, OPEN, UNKNOWN } from '../../../../packages/minesweeper/src/solver/board'
import { firstCell } from '../../../../packages/minesweeper/src/solver/decide'
import { forcedGuess } from '../../../../packages/minesweeper/src/solver/guess/fifty-fifty'
import { candidateMoves, fiftyFiftyBonuses } from '../../../../packages/minesweeper/src/solver/guess/fifty-fifty-bonus'
import type { StuckPosition } from '../../../../packages/minesweeper/src/solver/guess/guess-outcomes'
import { appraise, hasFewLayouts, quickGuess } from './baseline-player'
import { counterFor, playOn, type Snapshot, snapshotOf } from './position'
import { playContenders } from './rollout'
import type { World } from './world'

/** A position, and how its contender guesses fared. */
export interface Sample {
  readonly position: Snapshot
  readonly contenders: readonly number[]
  /** For each contender, its chances to win on the layouts that they were all played out on, summed. */
  readonly wins: readonly number[]
}

interface Setting extends BoardSize {
  readonly firstClick: FirstClick
}

/** The games of one round. Most are the classic; the rest keep the weights sound on other boards. */
const ROUND: readonly Setting[] = [
  ...Array<Setting>(8).fill({ ...levels.expert, firstClick: 'safe' }),
  { ...levels.expert, firstClick: 'opening' },
  { ...levels.intermediate, firstClick: 'safe' },
  { ...levels.beginner, firstClick: 'safe' },
  { rows: 16, cols: 16, mines: 64, firstClick: 'safe' },
]
const ROUNDS_A_BATCH = 20

/** The contenders are the baseline player's favourites that are within a share of its best, and one of the others. */
const APPRAISED = 20
const FAVOURITES = 6
const MARGIN = 0.08
const TRUST_IN_THREATS = 0.6

const ROLLOUTS = 16
/** Positions with one or two open cells come up again and again. */
const ROLLOUTS_AT_THE_START = 4
/** With no more layouts than this, the solver has no use for its weights. */
const ENDGAME_LAYOUTS = 2000

/** The guesses to compare, with the baseline player's own first. */
function contendersIn(stuck: StuckPosition, r: Random): number[] {
  const moves = candidateMoves(stuck, APPRAISED)
  const boosts = fiftyFiftyBonuses(stuck, moves).map((shares) => 1 + TRUST_IN_THREATS * shares.reduce((a, b) => a + b))
  const ranked = appraise(stuck, moves)
    .map((worth, index) => ({ cell: moves[index]!.cell, worth: worth * boosts[index]! }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
  const favourites = ranked.slice(0, FAVOURITES).filter(({ worth }) => worth >= (1 - MARGIN) * ranked[0]!.worth)
  const others = ranked.slice(favourites.length)
  return [...favourites, ...r.sample(others, Math.min(others.length, 1))].map(({ cell }) => cell)
}

function study(stuck: StuckPosition, contenders: readonly number[], r: Random): Sample {
  const rollouts = stuck.board.cellsOf(OPEN).length > 2 ? ROLLOUTS : ROLLOUTS_AT_THE_START
  const trials = Array.from({ length: rollouts }, () => playContenders(stuck, contenders, r))
  const wins = contenders.map((_, index) => trials.reduce((sum, chances) => sum + chances[index]!, 0))
  return { position: snapshotOf(stuck.board), contenders, wins }
}

/** Plays one game until it is lost or its endgame begins, and studies each guess on the way. */
function* learnFromGame({ rows, cols, mines, firstClick }: Setting, r: Random): Generator<Sample> {
  const blank = new Board(rows, cols, mines)
  const { row, col } = firstCell(rows, cols, firstClick)
  const first = blank.cellAt(row, col)
  const clear = firstClick === 'opening' ? [first, ...blank.around(first)] : [first]
  const order = r.shuffle(blank.cellsOf(UNKNOWN).filter((cell) => !clear.includes(cell)))
  const world: World = { mined: new Uint8Array(blank.kinds.length), order }
  for (const cell of order.slice(0, mines)) world.mined[cell] = 1

  const counter = counterFor(blank)
  let stuck = playOn(blank, counter, world, first)
  while (stuck && !hasFewLayouts(stuck, ENDGAME_LAYOUTS)) {
    const forced = forcedGuess(stuck)
    const contenders = forced === undefined ? contendersIn(stuck, r) : [forced]
    if (contenders.length > 1) yield study(stuck, contenders, r)
    const cell = contenders[0] ?? quickGuess(stuck, 1)
    if (world.mined[cell]) return
    stuck = playOn(stuck.board, counter, world, cell)
  }
}

/** The samples of one batch of games. They depend on its number alone. */
export function learnBatch(batch: number): Sample[] {
  const samples: Sample[] = []
  draw(createRng(`fitting ${batch}`), (r) => {
    for (let round = 0; round < ROUNDS_A_BATCH; round++)
      for (const setting of ROUND) samples.push(...learnFromGame(setting, r))
  })
  return samples
}
