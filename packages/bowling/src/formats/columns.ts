/** What each column of a table is, from its row of headers. */

import { checkLimit } from '@parlor/core/kit'
import { MAX_COLUMNS } from '../model/limits'
import { FRAMES } from '../model/variants'
import { type Role, roleOf, type Word } from './headers'
import { isMarks } from './marks'
import { plainName } from './names'
import { countedFromOne, type Roles, withMergedFrames, withWideTenth, withWordCarried } from './numbering'

/** The headers of a table whose own are unusual. Letter case does not matter. `null` says that there is no such column. */
export interface ScoreColumns {
  /** The bowler's name. */
  readonly name?: string | null | undefined
  /** The scratch score, or the sum of a row's several games. */
  readonly score?: string | null | undefined
  /** The handicap for one game. */
  readonly handicap?: string | null | undefined
  /** The game's number, where a game has several rows. */
  readonly game?: string | null | undefined
  /** The frame's number, where a row is a frame or a ball. */
  readonly frame?: string | null | undefined
  /** The ball's number, where a row is a ball. */
  readonly ball?: string | null | undefined
  /** What the ball knocked down, where a row is a ball. */
  readonly pins?: string | null | undefined
  /** The columns that hold a frame each, in order. */
  readonly frames?: readonly string[] | undefined
  /** The columns that hold a ball each, in order: those of a game, or of a frame where a row is one. */
  readonly balls?: readonly string[] | undefined
  /** The columns that hold a game's score each, in order. */
  readonly games?: readonly string[] | undefined
}

/** For each key of {@link ScoreColumns} that names one column: its kind, and then the kinds that it displaces. */
export const SINGLE_COLUMNS = {
  name: ['name', 'firstName', 'lastName', 'nameId', 'boxBowler'],
  score: ['scratch', 'score', 'total', 'runningTotal', 'frameScore'],
  handicap: ['handicap', 'ownHandicap'],
  game: ['game'],
  frame: ['frame'],
  ball: ['ball'],
  pins: ['pins'],
} as const

export const LISTED_COLUMNS = { frames: 'frameCell', balls: 'nthBall', games: 'gameScore' } as const

const NUMBERED_KINDS: readonly Role['kind'][] = ['number', 'frameCell', 'nthBall', 'gameScore', 'box']
const SCORING_WORDS: readonly Role['kind'][] = ['scratch', 'score', 'total', 'pins', 'marks', 'ball', 'frameScore']

/** The index of the column with this header, in any case, or -1. */
export function columnCalled(headers: readonly string[], header: string): number {
  const wanted = plainName(header).toLowerCase()
  return headers.findIndex((other) => other.trim().replace(/ +/g, ' ').normalize().toLowerCase() === wanted)
}

/** Each header's role, where two mean one thing or another by what stands beside them. */
function usualRoles(headers: readonly string[]): Roles {
  const roles = countedFromOne(headers.map(roleOf))
  const has = (kind: Role['kind']): boolean => roles.some((role) => role?.kind === kind)
  // Beside a column for the ball itself, `Frame 1 Ball 1 Pins` lists those left standing.
  const [hasBoxes, hasLastName] = [has('box'), has('lastName')]
  return roles.map((role, at) => {
    if (role?.kind === 'boxPins' && !hasBoxes) return { ...role, kind: 'box' }
    return hasLastName && /^first$/i.test(headers[at]!) ? { kind: 'firstName', rank: 0 } : role
  })
}

/** The roles with those that the caller has named put in, or `undefined` if a header that they name is not there. */
function withNamed(headers: readonly string[], usual: Roles, named: ScoreColumns): Roles | undefined {
  const given = new Map<number, Role>()
  const displaced: Role['kind'][] = []
  for (const key of Object.keys(SINGLE_COLUMNS) as (keyof typeof SINGLE_COLUMNS)[]) {
    const header = named[key]
    if (header !== undefined) displaced.push(...SINGLE_COLUMNS[key])
    if (header) given.set(columnCalled(headers, header), { kind: SINGLE_COLUMNS[key][0], rank: 0 })
  }
  for (const key of Object.keys(LISTED_COLUMNS) as (keyof typeof LISTED_COLUMNS)[]) {
    if (named[key]) displaced.push(...NUMBERED_KINDS)
    for (const [index, header] of named[key]?.entries() ?? []) {
      given.set(columnCalled(headers, header), { kind: LISTED_COLUMNS[key], index })
    }
  }
  if (given.has(-1)) return undefined
  return usual.map((role, at) => given.get(at) ?? (role && !displaced.includes(role.kind) ? role : undefined))
}

/** The columns of a kind, left to right. */
export function columnsOf(roles: Roles, ...kinds: readonly Role['kind'][]): number[] {
  return roles.flatMap((role, at) => (role && kinds.includes(role.kind) ? at : []))
}

/** The surest columns of the first of these kinds that there is. More than one means that a header is repeated. */
export function surestColumns(roles: Roles, ...kinds: readonly Word[]): number[] {
  const found = kinds.map((kind) => columnsOf(roles, kind)).find((columns) => columns.length > 0) ?? []
  const rankOf = (at: number): number => (roles[at] as { rank: number }).rank
  const best = Math.min(...found.map(rankOf))
  return found.filter((at) => rankOf(at) === best)
}

/** How far the numbered columns count, if they count from 1 and leave none out; otherwise 0. */
function extent(roles: Roles, kind: Role['kind']): number {
  const numbers = new Set(
    roles.flatMap((role) =>
      role?.kind !== kind ? [] : 'index' in role ? role.index : 'frame' in role ? role.frame : [],
    ),
  )
  return Math.max(...numbers) === numbers.size - 1 ? numbers.size : 0
}

/** Whether a row is one of headers. A bowler's `1,2,3,4` or `F1,F2` looks like some, so those need a word beside them. */
function isHeader(headers: readonly string[], roles: Roles): boolean {
  const known = headers.filter((header, at) => roles[at] && header !== '')
  const words = known.filter((header) => !isMarks(header)).length
  const longest = Math.max(...NUMBERED_KINDS.map((kind) => extent(roles, kind)))
  if (words > 1) return longest > 0 || columnsOf(roles, ...SCORING_WORDS).length > 0
  if (words === 1) return longest > 2 || (longest > 1 && headers.every((header, at) => roles[at] || !isMarks(header)))
  const numbers = known.map((header) => Number(header.replace(/\D/g, '')))
  const isAscending = numbers.every((number, at) => at === 0 || number >= numbers[at - 1]!)
  // No frame holds 5 and 6, so no bowler's counts go up that far. Fouls can go up to F9.
  const least = known.some((header) => !/^\d+$/.test(header)) ? FRAMES : headers[0] === '' ? 3 : 6
  return isAscending && longest >= least
}

/** What each column is, if this is a row of headers. */
export function rolesIn(cells: readonly string[], named: ScoreColumns): Roles | undefined {
  if (cells.length > MAX_COLUMNS) checkLimit(cells.filter(Boolean).length, MAX_COLUMNS, '', 'columns')
  const headers = cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim())
  const usual = usualRoles(headers)
  const given = withNamed(headers, usual, named)
  const roles = given && withWideTenth(headers, withMergedFrames(headers, given))
  // `Name,G1,G2,G3` is no less a row of headers for the caller's naming only two of its games.
  const isListed = (named.games ?? named.frames ?? named.balls) !== undefined
  return roles && (isHeader(headers, roles) || (isListed && isHeader(headers, usual)))
    ? withWordCarried(roles)
    : undefined
}
