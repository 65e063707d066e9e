import { type Difficulty, kindsOf } from '../model/difficulty'
import type { Mole } from '../model/state'
import { addPoints, type Draft, loseLife, setHole } from './draft'

/** Whether a mole has taken a whack already. */
export function isDented(difficulty: Difficulty, mole: Mole): boolean {
  return mole.hitsLeft < kindsOf(difficulty).find(({ name }) => name === mole.kind)!.hits
}

function miss(draft: Draft, hole: number): void {
  const { game, events } = draft
  const scored = 0 - (game.difficulty.missPenalty ?? 0)
  game.current.misses++
  game.streak = 0
  addPoints(draft, scored)
  events?.push({ type: 'miss', at: game.time, hole, scored })
}

function hit(draft: Draft, hole: number, struck: Mole): void {
  const { game, events } = draft
  const { current } = game
  const mole = { ...struck, hitsLeft: struck.hitsLeft - 1 }
  const isOut = mole.hitsLeft === 0
  if (mole.avoid) {
    current.blunders++
    loseLife(draft)
    game.streak = 0
  } else {
    if (!isDented(game.difficulty, struck)) current.reactions = [...current.reactions, game.time - mole.from]
    if (isOut) {
      current.hits++
      game.bestStreak = Math.max(game.bestStreak, ++game.streak)
    }
  }
  if (isOut && current.whacked) {
    const kinds = kindsOf(game.difficulty)
    current.whacked = current.whacked.map((count, kind) => (kinds[kind]!.name === mole.kind ? count + 1 : count))
  }
  const scored = isOut ? mole.points : 0
  setHole(draft, hole, isOut ? null : mole)
  addPoints(draft, scored)
  events?.push({ type: 'hit', at: game.time, hole, scored, ...mole })
}

/** Brings the mallet down on a hole, now. */
export function strike(draft: Draft, hole: number): void {
  const mole = draft.game.holes[hole]
  draft.game.current.whacks++
  if (mole) hit(draft, hole, mole)
  else miss(draft, hole)
}
