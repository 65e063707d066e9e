/** A season that is known, and the spreadsheets that a secretary might make of it, quirks and all. */
import { createRng, draw } from '@parlor/core'
import { createGame, formatSheet, isOver, legalActions, roll, score } from '..'

const TEAMS = ['Owls', 'Foxes', 'Pin Pals', 'Three Blind Mice', 'King Pins']
const FIRST_NAMES = [
  'Ann',
  'Mark',
  'Zoë',
  'Lane',
  'Max',
  'Bo',
  'May',
  'Di',
  'Gus',
  'Flo',
  'Hal',
  'Ivy',
  'Jo',
  'Kit',
  'Lou',
]
const TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
const BOXES = TEN.flatMap((frame) => (frame < 10 ? [1, 2] : [1, 2, 3]).map((ball) => [frame, ball]))
const DATES = ['15-Dec', '22-Dec', '5-Jan', '12-Jan']

const [CARDS] = draw(createRng('cards'), (r) =>
  Array.from({ length: 60 }, () => {
    let state = createGame()
    while (!isOver(state)) state = roll(state, Math.max(0, legalActions(state).length - 1 - r.pick([0, 0, 1, 2, 3, 9])))
    return { score: score(state), marks: formatSheet(state).split(' '), balls: state.players[0].frames }
  }),
)

/** The headers of each kind of table, and its rows for one game. An absent game has no card. */
export const KINDS = {
  'game-columns': null,
  totals: [['Score'], (card) => [[card.score]]],
  'frame-columns': [[...TEN, 'Total'], (card) => [[...card.marks, card.score]]],
  'ball-columns': [
    [...BOXES.map(([frame, ball]) => `f${frame}_b${ball}`), 'Score'],
    (card) => [[...BOXES.map(([frame, ball]) => card.balls[frame - 1][ball - 1] ?? ''), card.score]],
  ],
  'marks-column': [['Frames', 'Score'], (card) => [[card.marks.join(' '), card.score]]],
  'frame-rows': [
    ['Frame', 'Ball 1', 'Ball 2', 'Ball 3'],
    (card) => card.balls.map(([a, b = '', c = ''], at) => [at + 1, a, b, c]),
  ],
  'ball-rows': [
    ['Frame', 'Ball', 'Pins'],
    (card) => card.balls.flatMap((balls, at) => balls.map((pins, ball) => [at + 1, ball + 1, pins])),
  ],
}

/** Quirks that must make no difference. */
export const HARMLESS = [
  ...[
    'absences',
    'a forfeit',
    'a substitute',
    'a vacancy',
    'a bye',
    'a title',
    'labelled sums',
    'notes',
    'repeated headers',
  ],
  ...['merged cells', 'ditto marks', 'German headers', 'a column of text', 'shuffled columns', 'dates', 'opponents'],
  ...['newest first', 'blank rows', 'a reserve', 'an unused game', 'a team number'],
]

/** Quirks that may get a sheet refused, and must never change its standings. */
export const DOUBTFUL = [
  ...['a missing row', 'unlabelled sums', 'sums in Polish', 'an unknown average', 'an unknown team', 'a slip'],
  ...['namesakes', 'a second table', 'a night of zeros', 'a missing team'],
]

const GERMAN = {
  Week: 'Woche',
  Date: 'Datum',
  Lane: 'Bahn',
  Opponent: 'Gegner',
  Team: 'Mannschaft',
  Bowler: 'Spieler',
  Avg: 'Schnitt',
}

function makeSeason(r, has, games) {
  const count = has('a bye') ? r.pick([3, 5]) : r.pick([2, 4])
  const size = r.int(2, 3)
  const teams = TEAMS.slice(0, count).map((name, team) => ({
    name,
    bowlers: FIRST_NAMES.slice(3 * team, 3 * team + size).map((bowler) => ({ name: bowler, average: r.int(90, 210) })),
  }))
  const vacant = has('a vacancy') && teams[1].bowlers.pop()
  const weeks = Array.from({ length: r.int(2, 4) }, (_, week) => {
    const forfeits = has('a forfeit') && week === 1
    const sides = r.shuffle(teams).map((team, at) => {
      const lines = team.bowlers.map((bowler, nth) => {
        // Beside a substitute, nothing would show which of two absent bowlers was replaced.
        const mayMiss = has('absences') && nth > 0 && !(has('a substitute') && week === 1 && at === 1)
        const isAway = (forfeits && at === 0) || (mayMiss && r.int(0, 2) === 0)
        const late = mayMiss && r.int(0, 5) === 0
        return {
          ...bowler,
          cards: Array.from({ length: games }, (_, game) => (isAway || (late && game === 0) ? null : r.pick(CARDS))),
        }
      })
      const rows = [...lines]
      if (has('a substitute') && week === 1 && at === 1) {
        rows.splice(
          0,
          1,
          { ...lines[0], cards: lines[0].cards.map(() => null) },
          { name: 'Sam (sub)', average: 140, cards: lines[0].cards },
        )
        lines[0] = { ...rows[1], name: 'Sam', substitute: true }
      }
      if (vacant && team === teams[1]) rows.push({ name: 'Vacant', average: '', cards: lines[0].cards.map(() => null) })
      return { team: team.name, lines, rows, isShort: !!vacant && team === teams[1] }
    })
    return Array.from({ length: Math.ceil(count / 2) }, (_, match) => sides.slice(2 * match, 2 * match + 2))
  })
  return { teams, weeks }
}

/** The season as `scoreSeason` takes it, written with no help from the readers. */
function truthOf({ teams, weeks }) {
  const line = ({ name, cards, substitute, average }) => ({
    name,
    scores: cards.map((card) => card?.score ?? 'absent'),
    ...(substitute && { substitute, average }),
  })
  const side = ({ team, lines, isShort }) => ({ team, bowlers: [...lines.map(line), ...(isShort ? [null] : [])] })
  return { teams, weeks: weeks.map((matches) => ({ matches: matches.map((sides) => ({ sides: sides.map(side) })) })) }
}

/** A row for each bowler, or several, as cells by their headers. A row with `isExtra` is no bowler's. */
function rowsOf(r, has, { weeks }, kind, headers) {
  const absent = r.pick(['abs', 'Absent', 'BL', 'blind'])
  const cells = (values) => Object.fromEntries(headers.map((header, at) => [header, values[at] ?? '']))
  const bowlerRows = ({ cards }) => {
    if (!KINDS[kind]) return [cells(cards.map((card) => card?.score ?? absent))]
    return cards.flatMap((card, game) =>
      card
        ? KINDS[kind][1](card).map((values) => ({ Game: game + 1, ...cells(values) }))
        : [{ Game: game + 1, Note: 'Absent' }],
    )
  }
  return weeks.map((matches, week) =>
    matches.flatMap((sides, match) =>
      sides.flatMap(({ team, rows }, at) => {
        const when = {
          Week: week + 1,
          Date: DATES[week],
          Lane: 2 * match + at + 1,
          Opponent: sides[1 - at]?.team ?? 'Bye',
        }
        const own = { ...when, Team: team, 'Team #': TEAMS.indexOf(team) + 1, Shirt: r.pick(['red', 'blue']) }
        const lines = rows.flatMap((row) =>
          bowlerRows(row).map((games) => ({ ...own, Bowler: row.name, Avg: row.average, ...games })),
        )
        const sums = (label) => {
          const total = (header) => lines.reduce((sum, line) => sum + (Number(line[header]) || 0), 0)
          return { Bowler: label, ...cells(headers.map(total)), isExtra: true }
        }
        if (has('a reserve'))
          lines.splice(r.int(0, lines.length) * Number(!kind.endsWith('rows')), 0, {
            ...own,
            Bowler: `Reserve ${team}`,
            Avg: 99,
          })
        if (has('labelled sums')) lines.push(sums(r.pick(['Total', 'Team total', 'Summe', 'HCP'])))
        if (has('unlabelled sums')) lines.push(sums(r.pick([team, ''])))
        if (has('sums in Polish')) lines.push(sums('Razem'))
        return lines
      }),
    ),
  )
}

function spoil(r, has, weeks, headers) {
  const last = weeks.at(-1)
  const { Bowler, Team } = r.pick(last.filter((row) => !row.isExtra && !/Vacant|Reserve|Sam/.test(row.Bowler)))
  const own = last.filter((row) => row.Bowler === Bowler)
  const score = headers.findLast((header) => own[0][header] !== '')
  if (has('a slip')) own[0][score] = '1711'
  if (has('a night of zeros') && !headers.includes('Frame'))
    for (const row of own)
      for (const header of headers) row[header] &&= /Score|Total/.test(header) || headers.length < 5 ? 0 : row[header]
  if (has('namesakes')) for (const row of weeks.flat()) if (row.Bowler === 'Lane') row.Bowler = 'Ann'
  const isKept = (row) =>
    !(has('a missing row') && row.Bowler === Bowler) && !(has('a missing team') && row.Team === Team)
  weeks[weeks.length - 1] = last.filter(isKept)
  return (name, team) => (has('a missing row') && name === Bowler) || (has('a missing team') && team === Team)
}

/** A sheet's text, and the season that it tells of. */
export function leagueSheet(seed: number, kind: string, quirks: readonly string[]) {
  const has = (quirk: string): boolean => quirks.includes(quirk)
  const [sheet] = draw(createRng(seed), (r) => {
    const games = r.int(2, 3)
    const season = makeSeason(r, has, games)
    const style = r.pick(['G#', 'Game #', '#G', '#'])
    const length = games + Number(has('an unused game'))
    const scoring = (KINDS[kind]?.[0] ?? Array.from({ length }, (_, at) => style.replace('#', `${at + 1}`))).map(String)
    const weeks = rowsOf(r, has, season, kind, scoring)
    const isMissing = spoil(r, has, weeks, scoring)
    for (const side of season.weeks.at(-1).flat())
      side.lines = side.lines.map((line) =>
        isMissing(line.name, side.team) ? { ...line, cards: line.cards.map(() => null) } : line,
      )
    if (has('newest first')) weeks.reverse()

    const merged = [has('dates') ? 'Date' : 'Week', has('opponents') ? 'Opponent' : 'Lane', 'Team']
    const others = [
      has('a team number') && !has('an unknown team') && 'Team #',
      'Bowler',
      'Avg',
      KINDS[kind] && 'Game',
      has('a column of text') && 'Shirt',
      'Note',
    ]
    const inOrder = [...merged, ...others.filter(Boolean), ...scoring]
    const columns = has('shuffled columns') ? r.shuffle(inOrder) : inOrder
    const renamed = {
      ...(has('German headers') && GERMAN),
      ...(has('an unknown average') && { Avg: 'Zq' }),
      ...(has('an unknown team') && { Team: 'Zr' }),
    }
    const header = columns.map((column) => renamed[column] ?? column)
    const filler = has('ditto marks') ? '"' : has('merged cells') ? '' : undefined
    const table = weeks.flatMap((rows, week) => {
      let above: Record<string, unknown> | undefined
      const lines = rows.map((row) => {
        const isRepeat = (column) =>
          filler !== undefined &&
          merged.includes(column) &&
          row[column] === above?.[column] &&
          (column === merged[0] || row.Team === above?.Team)
        // An opponent on the row of a bowler who has no games would be lost with it.
        const line = columns.map((column) =>
          isRepeat(column) && column !== 'Opponent' && !row.isExtra ? filler : `${row[column] ?? ''}`,
        )
        if (!row.isExtra) above = row
        return line
      })
      const note = columns.map((column) => (column === 'Note' ? 'Lanes were dry, again' : ''))
      const again = header.map((cell) => cell.toUpperCase())
      return [
        ...(week > 0 && has('repeated headers') ? [again] : []),
        ...lines,
        ...(has('notes') ? [note] : []),
        ...(has('blank rows') ? [columns.map(() => '')] : []),
      ]
    })
    if (has('a second table'))
      table.push(
        ['Bowler', 'Avg', 'Hdcp', 'Games', 'Pins', 'High', 'Low'],
        ['Ann', '130', '81', '3', '290', '150', '120'],
      )

    const separator = r.pick([',', ';', '\t', '|', 'markdown'])
    const write = (cells) =>
      separator === 'markdown'
        ? `| ${cells.join(' | ')} |`
        : cells.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator)
    const title = has('a title') ? ['Tuesday Mixed League 2026', 'Base 220, 90%', ''] : []
    const rule = separator === 'markdown' ? [write(columns.map(() => '---'))] : []
    return { lines: [...title, write(header), ...rule, ...table.map(write)], season: truthOf(season) }
  })
  return { ...sheet, text: sheet.lines.join('\n') }
}
