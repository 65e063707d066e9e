/** Who filled each of a side's places. Where the sheet leaves that in doubt, it is refused. */

import { shorten } from '@parlor/core/internal'
import { standsFor } from '../../formats/vocabulary'
import { refuseRow } from '../refusals'
import type { BowlerScores, Side } from '../season'
import type { Outing } from './outings'
import { hasBowled, type ScoreLine } from './score-lines'

/** What the season knows of a bowler. */
export interface Member {
  /** The team whose roster they are on, unless they only substitute. */
  readonly team: string | undefined
  readonly average: number | undefined
  readonly hasBowled: boolean
}

/** What a lineup is made with. */
export interface Squad {
  readonly team: string
  readonly members: ReadonlyMap<string, Member>
  /** The team's rows of that week whose games are all blank. */
  readonly blanks: readonly Outing[]
  /** Its bowlers, in the order in which the sheet first has them. */
  readonly roster: readonly string[]
  /** Those of them who have no row in the match. */
  readonly missing: readonly string[]
  /** Whether the match has no more places than is usual, so that an empty one is not the other side's fault. */
  readonly isUsual: boolean
  /** Whether the team has rows in other weeks, which would show any further bowler. */
  readonly isKnown: boolean
  /** Whether the absences have been lost, as they are from a list of games. */
  readonly isList: boolean
}

/** One who may hold a place, and the games in which they do. */
interface Holder extends Partial<ScoreLine> {
  readonly name: string
  readonly order: number
  /** Whether they have no score in the whole season. */
  readonly isReserve?: boolean
  readonly scores: (number | 'absent' | null)[]
}

/** The most places that a side's lines fill in one game: with bowlers and stand-ins, and then with marked absences too. */
export function placesOf(lines: readonly ScoreLine[]): { readonly filled: number; readonly listed: number } {
  let [filled, listed] = [0, 0]
  for (let game = 0; game < (lines[0]?.results.length ?? 0); game++) {
    const holding = lines.filter(({ results, standsFor }) =>
      standsFor ? results[game] === 'absent' : typeof results[game] === 'number',
    )
    const absent = lines.filter(({ results, standsFor }) => !standsFor && results[game] === 'absent')
    const substitutes = holding.filter(({ row }) => row.isSubstitute)
    filled = Math.max(filled, holding.length)
    listed = Math.max(listed, holding.length + Math.max(0, absent.length - substitutes.length))
  }
  return { filled, listed }
}

/**
 * Who has first claim to an open place in a game: one who was absent from the game before, then one who has left, one who
 * is marked absent throughout, one who came late, one whose games are blank, and last one who has no row or has never bowled.
 */
function claimOf({ results, row, scores, isReserve }: Holder, game: number): number {
  if (scores[game - 1] === 'absent') return 0
  const isMarked = results?.[game] === 'absent'
  const bowled = scores.findIndex((score) => typeof score === 'number')
  if (bowled >= 0) return (bowled < game ? 2 : 5) - Number(isMarked)
  return isMarked ? 3 : row && !isReserve ? 6 : 7
}

/** Gives each game's open places to those with the best claim, and returns how many places nobody claims. */
function markAbsences(holders: readonly Holder[], size: number, refuse: (tied: readonly Holder[]) => void): number {
  let open = 0
  for (let game = 0; game < holders[0]!.scores.length; game++) {
    const idle = holders.filter(({ scores }) => scores[game] === null)
    open = size - holders.length + idle.length
    const claims = idle.map((holder) => claimOf(holder, game))
    for (const claim of [...new Set(claims)].sort()) {
      const tied = idle.filter((_, at) => claims[at] === claim)
      if (open > 0 && tied.length > open) refuse(tied)
      if (tied.length > open) break
      for (const { scores } of tied) scores[game] = 'absent'
      open -= tied.length
    }
  }
  return open
}

/** Bowlers who have no game in common share a place, and a substitute takes that of a bowler who has no game at all. */
function inPositions(holders: readonly Holder[], isSubstitute: (holder: Holder) => boolean): Holder[] {
  const positions: Holder[][] = []
  const placed = new Set<Holder>()
  const takesPart = ({ scores }: Holder): boolean => scores.some((score) => score !== null)
  for (const holder of holders) {
    const isReplaced = !takesPart(holder) && holder.results?.includes('absent')
    const next = isReplaced
      ? holders.find((other) => isSubstitute(other) && takesPart(other) && !placed.has(other))
      : holder
    if (!next || placed.has(next) || !takesPart(next)) continue
    placed.add(next)
    const fits = (others: readonly Holder[]): boolean =>
      next.scores.every((score, game) => score === null || others.every(({ scores }) => scores[game] === null))
    const shared = positions.find(fits)
    if (shared) shared.push(next)
    else positions.push([next])
  }
  return positions.flat()
}

/** The lines of a side that has `size` places, and a bowler who was there. */
export function lineUp(lines: readonly ScoreLine[], size: number, squad: Squad): Side['bowlers'] {
  const { team, members, blanks, roster, missing } = squad
  const first = lines.find(hasBowled)!
  const idle = (): Holder['scores'] => first.results.map(() => null)
  const isWhole = ({ results }: ScoreLine): boolean => !results.includes('blank')
  // A row named `Blind` that has an average says all that is needed. Without one, it only shows that a place is open.
  const holds = (line: ScoreLine): boolean =>
    isWhole(line) && (line.standsFor === 'vacancy' || line.row.average !== undefined)
  const holders: Holder[] = [
    ...lines.flatMap((line) => {
      const scores = line.results.map((result) =>
        line.standsFor ? 'absent' : typeof result === 'number' ? result : null,
      )
      return line.standsFor && !holds(line) ? [] : { ...line, name: line.row.name, order: line.row.order, scores }
    }),
    ...blanks.map((row) => ({
      name: row.name,
      order: row.order,
      row,
      standsFor: standsFor(row.name),
      isReserve: members.get(row.name)?.hasBowled === false,
      scores: idle(),
    })),
  ]
  const unnamed = lines.filter((line) => line.standsFor && !holds(line))
  const blinds = unnamed.length
  if (
    squad.isList &&
    first.results.some((_, game) => holders.filter(({ scores }) => scores[game] !== null).length + blinds < size)
  )
    refuseRow(first.row, 'short-list', { team })
  // One who has no row stands where `Blind` does, or else before the next of the roster.
  const orderOf = (name: string, nth: number): number => {
    const next = lines.find(({ row }) => roster.indexOf(row.name) > roster.indexOf(name))
    return unnamed[nth]?.row.order ?? (next ? next.row.order - 0.5 : Number.MAX_VALUE)
  }
  const hasRoom = blinds > 0 || (squad.isUsual && placesOf(lines).filled < size)
  if (hasRoom) holders.push(...missing.map((name, nth) => ({ name, order: orderOf(name, nth), scores: idle() })))
  holders.sort((a, b) => a.order - b.order)

  const refuse = (tied: readonly Holder[]): never => {
    const names = tied.map(({ name }) => name)
    const areMarked = tied.some(({ results }) => results?.some((result) => result !== 'blank'))
    return areMarked
      ? refuseRow(tied[0]!.row!, 'which-absentee', { names })
      : refuseRow(first.row, 'missing-row', { team, names })
  }
  const vacant = markAbsences(holders, size, refuse)
  if (vacant > blinds && !(squad.isUsual && squad.isKnown))
    refuseRow(first.row, 'missing-row', { team, names: missing })

  const isSubstitute = ({ name, standsFor }: Holder): boolean => !standsFor && members.get(name)!.team !== team
  const bowlers = inPositions(holders, isSubstitute).map((holder, at): BowlerScores | null => {
    const { name, scores, row, handicap } = holder
    if (holder.standsFor === 'vacancy' || (holder.standsFor && row!.average === undefined)) return null
    const member = members.get(name)
    // A column that is never brought up to date holds entering averages, which the rules go on from.
    const absentAverage = scores.includes('absent') && row?.average !== member?.average ? row?.average : undefined
    return {
      name: member ? name : `${name} (${shorten(team)}, ${at + 1})`,
      scores,
      ...(member?.team !== team && { substitute: true }),
      ...(member && !member.team && member.average !== undefined && { average: member.average }),
      ...(handicap !== undefined && { handicap }),
      ...(absentAverage !== undefined && { absentAverage }),
    }
  })
  return [...bowlers, ...new Array<null>(vacant).fill(null)]
}
