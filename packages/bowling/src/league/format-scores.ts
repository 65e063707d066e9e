import { checkLimit, reject } from '@parlor/core/kit'
import { guard } from '../formats/guard'
import { hasRole, isNameHeader, type Role, roleOf } from '../formats/headers'
import { isLabel } from '../formats/prose'
import { wholeNumber } from '../formats/totals'
import { MAX_COLUMNS, MAX_HANDICAP, MAX_ROWS, MAX_TABLE_LENGTH } from '../model/limits'
import type { Ball, BowlingState } from '../model/state'
import { boxesIn, FRAMES, RULES, type Rules, type Variant } from '../model/variants'
import { restore } from '../restore'
import { framesOf } from '../rules/frames'
import { scoreOf } from '../rules/scoring'
import type { ScoredGame } from './parse-scores'
import { type GivenGame, readGivenGames } from './read-games'

/** The kinds of column that are read as plain fields, however the rest of the table looks. */
const PLAIN_KINDS: readonly Role['kind'][] = [
  'game',
  'week',
  'date',
  'team',
  'opponent',
  'lane',
  'average',
  'occasion',
  'remark',
]

function quoted(cell: string): string {
  return /[",;|\t\r\n]|^ | $/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell
}

/** A ball in a form that no spreadsheet takes for a date, a negative number or a formula. */
function ballCell(rules: Rules, { pins, foul, split }: Ball, mark: string): string {
  if (foul) return `F${pins || ''}`
  if (split) return `S${pins}`
  return mark === '/' || (mark === 'X' && pins === rules.rack) ? mark : `${pins}`
}

/** A cell for each box of the card, frame by frame. */
function boxCells(rules: Rules, cell: (frame: number, ball: number) => string): string[] {
  const cells: string[] = []
  for (let frame = 0; frame < FRAMES; frame++) {
    for (let ball = 0; ball < boxesIn(rules, frame); ball++) cells.push(cell(frame, ball))
  }
  return cells
}

function ballCells(rules: Rules, state: BowlingState | null): string[] {
  const frames = state ? framesOf(rules, state.players[0]!) : []
  return boxCells(rules, (frame, at) => {
    const ball = frames[frame]?.balls[at]
    return ball ? ballCell(rules, ball, frames[frame]!.marks[at]!) : ''
  })
}

/** The games with each state checked in full, and the rules that they share if any has balls. */
function checkedGames(games: unknown): { readonly given: GivenGame[]; readonly rules: Rules | undefined } {
  let variant: Variant | undefined
  const given = readGivenGames(games, MAX_ROWS).map((game, at) => {
    const state = game.state && restore(game.state)
    if (!state) return game
    variant ??= state.variant
    if (state.variant !== variant)
      reject(state.variant, `games[${at}].state.variant`, `"${variant}", as in the games before it`)
    const score = scoreOf(RULES[variant], state.players[0]!)
    if (score !== game.score) reject(game.score, `games[${at}].score`, `${score}, as its balls make`)
    return { ...game, state }
  })
  return { given, rules: variant && RULES[variant] }
}

/** The header of the field that gives each card its handicap when it is read back, if one does. */
function handicapField(games: readonly GivenGame[], headers: readonly string[]): string | undefined {
  const header = headers.find((other) => roleOf(other)?.kind === 'handicap')
  const agrees = ({ state, fields }: GivenGame): boolean => {
    const handicap = wholeNumber(fields.get(header!) || '0')
    return state ? handicap === state.players[0]!.handicap : handicap! <= MAX_HANDICAP
  }
  return header !== undefined && games.every(agrees) ? header : undefined
}

/**
 * Games as CSV, a row each, which {@link parseScores} reads back whole: names, fields, balls, splits, fouls and
 * handicaps. Give it the same `variant`. Leaves, lineups and withdrawals are not written.
 *
 * A spreadsheet opens it unchanged. Each ball has a cell, so that no frame turns into a date or a negative number, and
 * a name or a field that would become a formula, a date or another number is written behind an apostrophe.
 *
 * @throws `invalid-options` if a game is malformed, its score is not that of its balls, or the variants differ;
 * `invalid-state`; `too-large` past what `parseScores` reads.
 * @example
 * ```ts
 * import { formatScores, parseScores } from '@parlor/bowling/league'
 *
 * const { games } = parseScores('Team;Bowler;Total\nOwls;Lee, Ann;171')
 * formatScores(games) // => 'Name,Team,Score\r\n"Lee, Ann",Owls,171\r\n'
 * ```
 */
export function formatScores(games: readonly Omit<ScoredGame, 'line'>[]): string {
  const { given, rules } = checkedGames(games)
  const headers = [...new Set(given.flatMap(({ fields }) => [...fields.keys()]))]
  const handicap = handicapField(given, headers)
  const ownHandicap = handicap === undefined && given.some(({ state }) => state?.players[0]?.handicap)
  const isTaken = (header: string): boolean => {
    const role = roleOf(header)
    return role !== undefined && header !== handicap && !PLAIN_KINDS.includes(role.kind)
  }
  const top = [
    'Name',
    ...headers.map((header) => guard(header, header[0] === "'" ? hasRole : isTaken)),
    ...(ownHandicap ? ['Card handicap'] : []),
    ...(rules ? boxCells(rules, (frame, ball) => `F${frame + 1}B${ball + 1}`) : []),
    'Score',
  ]
  checkLimit(top.length, MAX_COLUMNS, 'games', 'columns')

  let length = 0
  const line = (cells: readonly string[]): string => {
    const text = `${cells.map(quoted).join(',')}\r\n`
    length += text.length
    checkLimit(length, MAX_TABLE_LENGTH, 'games', 'characters of text')
    return text
  }
  const row = ({ name, score, state, fields }: GivenGame): string =>
    line([
      guard(name, isLabel),
      ...headers.map((header) => guard(fields.get(header) ?? '', isNameHeader)),
      ...(ownHandicap ? [`${state?.players[0]?.handicap ?? ''}`] : []),
      ...(rules ? ballCells(rules, state) : []),
      `${score}`,
    ])
  return line(top) + given.map(row).join('')
}
