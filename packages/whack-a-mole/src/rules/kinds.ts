import { type Difficulty, kindsOf } from '../model/difficulty'
import type { Cue, KindTally, Round, WhackAMoleState } from '../model/state'
import { planRound } from './plan'

/** Whether rounds count the whacked by kind. Format 1 fixes the states of other difficulties, which have no such field. */
export function countsKinds({ maxUp, lives, kinds }: Difficulty): boolean {
  return kinds !== undefined && (maxUp !== undefined || lives !== undefined || kinds.some(({ upMs }) => upMs))
}

/** How many of a round's moles have risen and left. */
export function molesGone({ hits, escapes, blunders, avoided }: Round): number {
  return hits + escapes + blunders + avoided
}

/** How many of the first `count` moles of a plan are of each kind. */
export function countByKind(difficulty: Difficulty, cues: readonly Cue[], count: number): number[] {
  const counts = kindsOf(difficulty).map(() => 0)
  for (const { kind } of cues.filter((cue) => cue.type === 'rise').slice(0, count)) counts[kind]!++
  return counts
}

/** How many of a kind's `gone` were whacked, if the round's totals leave only one answer. */
function inferWhacked(round: Round, avoid: boolean, gone: number): number | null {
  const [whacked, left] = avoid ? [round.blunders, round.avoided] : [round.hits, round.escapes]
  const most = Math.min(gone, whacked)
  return most === Math.max(0, gone - left) ? most : null
}

/** How each kind has fared in the rounds that have started. The seed tells which moles rose. */
export function tallyKinds({ difficulty, rng, holes }: WhackAMoleState, rounds: readonly Round[]): KindTally[] {
  const moles = holes.filter((mole) => mole !== null)
  const upIn = (round: number): typeof moles => (round === rounds.length - 1 ? moles : [])
  const risenIn = rounds.map((played, round) => {
    const risen = molesGone(played) + upIn(round).length
    if (kindsOf(difficulty).length === 1) return [risen]
    return countByKind(difficulty, planRound(difficulty, rng, { round, from: 0, risen: 0, targets: 0 }).cues, risen)
  })
  return kindsOf(difficulty).map(({ name, avoid }, kind) => {
    const gone = rounds.map(
      (_, round) => risenIn[round]![kind]! - upIn(round).filter((mole) => mole.kind === name).length,
    )
    const counts = rounds.map((played, round) => played.whacked?.[kind] ?? inferWhacked(played, avoid, gone[round]!))
    const whacked = counts.includes(null) ? null : sum(counts as number[])
    const risen = sum(risenIn.map((byKind) => byKind[kind]!))
    return { kind: name, risen, whacked, escaped: whacked === null ? null : sum(gone) - whacked }
  })
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0)
}
