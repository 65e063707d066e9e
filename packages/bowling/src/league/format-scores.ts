import { checkLimit, reject } from '@parlor/core/kit'
import { isLikelyScore, wholeNumber } from '../formats/marks/totals'
import { guard } from '../formats/tables/guard'
import { fieldKeys, isReserved, isScoreLike } from '../formats/tables/table'
import { meaningOf, means } from '../formats/vocabulary'
import { MAX_COLUMNS, MAX_HANDICAP, MAX_ROWS, MAX_TABLE_LENGTH } from '../model/limits'
import type { Ball, BowlingState } from '../model/state'
import { boxesIn, FRAMES, RULES, type Rules, type Variant } from '../model/variants'
import { restore } from '../restore'
import { framesOf } from '../rules/frames'
import { scoreOf } from '../rules/scoring'
import { fieldIn, type Given, readTable } from './read-table'
import type { ParsedScores, ScoredGame } from './table'

/** Whether a header is read as that of a plain field, however the rest of the table looks. */
function isPlain(header: string): boolean {
  const season = means(
    header,
    'game-number',
    'week',
    'date',
    'team',
    'opponent',
    'lane',
    'match',
    'position',
    'season',
    'average',
  )
  return season || means(header, 'series-handicap', 'substitute', 'event', 'figure', 'detail', 'heading', 'note')
}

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
function checkedGames(entries: readonly Given[]): { readonly given: Given[]; readonly rules: Rules | undefined } {
  let variant: Variant | undefined
  const given = entries.map((game) => {
    const state = game.state && restore(game.state)
    if (!state) return game
    variant ??= state.variant
    const path = `games[${game.index}]`
    if (state.variant !== variant) {
      const cause = { reason: 'mixed-variants', params: { variant } }
      reject(state.variant, `${path}.state.variant`, `"${variant}", as in the games before it`, cause)
    }
    const score = scoreOf(RULES[variant], state.players[0]!)
    if (score !== game.result)
      reject(game.result, `${path}.score`, `${score}, as its balls make`, { reason: 'wrong-score', params: { score } })
    return { ...game, state }
  })
  return { given, rules: variant && RULES[variant] }
}

/** The header of the field that gives each card its handicap when it is read back, if one does. */
function handicapField(games: readonly Given[], headers: readonly string[]): string | undefined {
  const header = headers.find((other) => means(other, 'handicap'))
  const agrees = (game: Given): boolean => {
    const { state, result } = game
    const handicap = wholeNumber(fieldIn(game, header!).replace(/^-?$/, '0'))
    if (typeof result !== 'number') return true
    return state ? handicap === state.players[0]!.handicap : handicap! <= MAX_HANDICAP
  }
  return header !== undefined && games.every(agrees) ? header : undefined
}

/**
 * A table as CSV, a row for each game, which {@link parseScores} reads back whole: names, fields, balls, splits, fouls,
 * handicaps and absences. Give it the same `variant`. Leaves, lineups and withdrawals are not written.
 *
 * A spreadsheet opens it unchanged. Each ball has a cell, so that no frame turns into a date or a negative number, and
 * a name or a field that would become a formula, a date, a time, a percentage or another number is written behind an apostrophe.
 *
 * @param table - All that `parseScores` returned, or a list of games.
 * @throws `invalid-options` if the table has `refused` rows, which would be lost; or if a game is malformed, its score is not that of its balls, or the variants differ;
 * `invalid-state`; `too-large` past what `parseScores` reads.
 * @example
 * ```ts
 * import { formatScores, parseScores } from '@parlor/bowling/league'
 *
 * const table = parseScores('Team;Bowler;Total\nOwls;Lee, Ann;171\nOwls;Bo;blind')
 * formatScores(table) // => 'Name,Team,Score\r\n"Lee, Ann",Owls,171\r\nBo,Owls,abs\r\n'
 * ```
 */
export function formatScores(table: ParsedScores | readonly Omit<ScoredGame, 'line'>[]): string {
  const { entries, layout } = readTable(table, MAX_ROWS)
  const { given, rules } = checkedGames(entries)
  const headers = [...new Set(given.flatMap(({ fields }) => Object.keys(fields)))]
  const perSeries =
    layout && fieldKeys(layout.columns)[layout.columns.findIndex(({ role }) => role === 'series-handicap')]
  const handicap = handicapField(
    given,
    headers.filter((header) => header !== perSeries),
  )
  const ownHandicap = handicap === undefined && given.some(({ state }) => state?.players[0]?.handicap)
  const isUsual = (header: string): boolean => meaningOf(header) !== undefined || isScoreLike(header)
  const isTaken = (header: string): boolean => isUsual(header) && header !== handicap && !isPlain(header)
  // Under `Score`, low numbers alone could be balls.
  const areLow =
    !rules &&
    given.some(
      ({ result }) => typeof result === 'number' && result > 0 && !isLikelyScore(RULES['five-pin'], `${result}`),
    )
  const top = [
    'Name',
    ...headers.map((header) =>
      header === perSeries ? 'Handicap for series' : guard(header, header[0] === "'" ? isUsual : isTaken),
    ),
    ...(ownHandicap ? ['Card handicap'] : []),
    ...(rules ? boxCells(rules, (frame, ball) => `F${frame + 1}B${ball + 1}`) : []),
    areLow ? 'Scratch' : 'Score',
  ]
  checkLimit(top.length, MAX_COLUMNS, 'games', 'columns')

  let length = 0
  const line = (cells: readonly string[]): string => {
    const text = `${cells.map(quoted).join(',')}\r\n`
    length += text.length
    checkLimit(length, MAX_TABLE_LENGTH, 'games', 'characters of text')
    return text
  }
  const row = (game: Given): string =>
    line([
      guard(game.name, isReserved),
      ...headers.map((header) => guard(fieldIn(game, header), isReserved)),
      ...(ownHandicap ? [`${game.state?.players[0]?.handicap ?? ''}`] : []),
      ...(rules ? ballCells(rules, game.state) : []),
      game.result === 'absent' ? 'abs' : game.result === 'blank' ? '-' : `${game.result ?? ''}`,
    ])
  return line(top) + given.map(row).join('')
}
