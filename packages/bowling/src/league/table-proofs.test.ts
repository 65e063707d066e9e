// The laws of tables, each over sheets that are made from a known season.
import { check, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { RuleError } from '..'
import { DOUBTFUL, HARMLESS, KINDS, leagueSheet } from '../testing/league-sheets'
import { fault, times } from '../testing/play'
import { formatScores, groupSeason, guessLayouts, parseScores, scoreSeason } from '.'

const rules = { base: 220, percent: 90, points: { bowlerGame: 1 } }
const places = (season) => scoreSeason({ rules, ...season }).standings.toSorted((a, b) => a.team.localeCompare(b.team))

const sheets = (quirks, kinds = Object.keys(KINDS)) =>
  fc
    .tuple(fc.nat(), fc.constantFrom(...kinds), quirks)
    .map(([seed, kind, some]) => ({ kind, ...leagueSheet(seed, kind, some) }))
const harmless = fc.subarray(HARMLESS, { maxLength: 6 })
const anyQuirks = fc.tuple(harmless, fc.subarray(DOUBTFUL, { maxLength: 2 })).map((lists) => lists.flat())
const WIDE = ['game-columns', 'totals', 'frame-columns', 'ball-columns', 'marks-column']

/** What `run` gives, or `undefined` if it is refused with a code. */
function unlessRefused(run) {
  try {
    return run()
  } catch (error) {
    if (!(error instanceof RuleError && /^invalid-(?:notation|options)$/.test(error.code))) throw error
    if (error.code === 'invalid-options') expect(error.reason).toMatch(/^[a-z-]+$/)
  }
}

describe('a sheet of a known season', () => {
  it.each(Object.keys(KINDS))('gives its standings as a plain %s table, and is never refused', (kind) => {
    check(
      fc.property(sheets(harmless, [kind]), ({ text, season }) => {
        const table = parseScores(text)
        expect([table.layout.kind, table.refused]).toEqual([kind, []])
        expect(places(groupSeason(table))).toEqual(places(season))
        expect(places(groupSeason(parseScores(formatScores(table))))).toEqual(places(season))
      }),
      kind === 'game-columns' ? 200 : 30,
    )
  })

  it('gives its standings or a refusal, whatever its quirks', () => {
    check(
      fc.property(sheets(anyQuirks), ({ text, season }) => {
        const read = unlessRefused(() => groupSeason(parseScores(text)))
        if (read) expect(places(read)).toEqual(places(season))
      }),
      300,
    )
  })
})

it('accounts for every line, in one list only', () => {
  check(
    fc.property(sheets(anyQuirks), ({ text, lines }) => {
      const table = unlessRefused(() => parseScores(text))
      fc.pre(table !== undefined)
      const lists = [[...table.games, ...table.absences], table.refused, table.skipped]
      const told = lists.flatMap((list) => [...new Set(list.flatMap((entry) => entry.lines ?? entry.line))])
      expect(told.sort((a, b) => a - b)).toEqual(lines.flatMap((line, at) => (/[^\s,;|]/.test(line) ? at + 1 : [])))
      expect(parseScores(text, { layout: viaJson(table.layout) })).toEqual(table)
    }),
    100,
  )
})

it('reads a game from its own lines, given the layout', () => {
  check(
    fc.property(sheets(harmless), fc.nat(), ({ text, lines }, pick) => {
      const { games, skipped, layout } = parseScores(text)
      const game = games[pick % games.length]
      const kept = [skipped.find(({ reason }) => reason === 'headers').line, ...(game.lines ?? [game.line])]
      const alone = parseScores(lines.map((line, at) => (kept.includes(at + 1) ? line : '')).join('\n'), { layout })
      expect(alone.games).toEqual(games.filter(({ line }) => line === game.line))
    }),
    100,
  )
})

it('lets no row change the score of another', () => {
  const cell = fc.constantFrom(
    '10',
    '10',
    '72',
    '81',
    '90',
    '18',
    '9-',
    'X',
    '7/',
    '7/2',
    '7-2',
    '7 2',
    '9',
    '150',
    'x',
    'abs',
    '',
  )
  const row = (length) =>
    fc.oneof(
      fc.array(cell, { minLength: length, maxLength: length }),
      cell.map((one) => Array(length).fill(one)),
    )
  const table = fc.constantFrom(1, 3, 10).chain((length) => fc.array(row(length), { minLength: 2, maxLength: 4 }))
  let compared = 0
  check(
    fc.property(table, fc.constantFrom('', 'F'), fc.constantFrom('Score', 'Pins'), (rows, prefix, lone) => {
      const headers = rows[0].length > 1 ? rows[0].map((_, at) => `${prefix}${at + 1}`) : [lone]
      const lines = [`Name,${headers}`, ...rows.map((cells, at) => `${at === 0 ? 'Ann' : `Bo ${at}`},${cells}`)]
      const [before, after] = [lines.slice(0, -1), lines].map((some) =>
        unlessRefused(() =>
          parseScores(some.join('\n')).games.flatMap(({ name, score, state }) =>
            name === 'Ann' ? `${score} ${!state}` : [],
          ),
        ),
      )
      if (!before?.length || !after?.length) return
      compared++
      expect(after).toEqual(before)
    }),
    2000,
  )
  expect(compared).toBeGreaterThan(100)
})

describe('a row in the place of a bowler’s', () => {
  /** The table with one cell of a game's row replaced. */
  function withCell({ text, lines }, pick, role, value) {
    const { games, layout } = parseScores(text)
    const { line } = games[pick % games.length]
    const isMarkdown = layout.separator === 'markdown'
    const separator = isMarkdown ? '|' : layout.separator
    const at = layout.columns.findIndex(
      (column) => (column.header === role || column.role === role) && column.role !== 'unknown',
    )
    const cells = lines[line - 1].split(separator).with(at + Number(isMarkdown), value)
    const table = parseScores(lines.with(line - 1, cells.join(separator)).join('\n'), { layout })
    const listed = (list) => table[list].filter((entry) => entry.line === line)
    return {
      lists: ['games', 'absences', 'refused', 'skipped'].filter((list) => listed(list).length > 0),
      game: listed('games')[0],
    }
  }
  const plain = sheets(fc.subarray(['a title', 'shuffled columns', 'dates']), WIDE)

  it('is no bowler’s if its name labels a figure, and is never skipped if it may be one', () => {
    const label = fc.constantFrom('Total', 'TOTAL:', 'HCP', 'Hándicap', 'Frame 1', 'Team average', 'Summe')
    const name = fc.constantFrom('Mark', 'Max', 'Lane', 'Joe Average', 'Total Recall', 'Sum Yung', 'Won')
    check(
      fc.property(plain, fc.nat(), label, name, (sheet, pick, some, other) => {
        expect(withCell(sheet, pick, 'name', some).lists.join()).toMatch(/^(?:skipped|refused)$/)
        expect(withCell(sheet, pick, 'name', other).lists.join()).toMatch(/^(?:games|refused)$/)
        expect(withCell(sheet, pick, 'name', `'${some}`).game.name).toBe(some)
      }),
      50,
    )
  })

  it('is an absence if any cell says so, and is refused if it disagrees with itself', () => {
    check(
      fc.property(plain, fc.nat(), fc.constantFrom('Blind', 'ABSENT'), (sheet, pick, mark) => {
        expect(withCell(sheet, pick, 'Note', mark).lists).toEqual(['absences'])
        if (/^(?:frame|ball|marks)/.test(sheet.kind))
          expect(withCell(sheet, pick, sheet.kind === 'frame-columns' ? 'total' : 'score', '1').lists).toEqual([
            'refused',
          ])
      }),
      50,
    )
  })
})

it('names an unknown column that could change the result, and reads it once it is named', () => {
  const doubt = fc.constantFrom(['an unknown average', 'average', 'Zq'], ['an unknown team', 'team', 'Zr'])
  check(
    fc.property(
      fc.nat(),
      fc.constantFrom(...WIDE),
      fc.subarray(['absences', 'merged cells', 'dates']),
      doubt,
      (seed, kind, quirks, [quirk, column, header]) => {
        const { text, season } = leagueSheet(seed, kind, [...quirks, quirk])
        const table = parseScores(text, { layout: guessLayouts(text)[0].layout })
        expect(() => groupSeason(table)).toThrow(`columns: { ${column}: "${header}" }`)
        expect(places(groupSeason(table, { columns: { [column]: header } }))).toEqual(places(season))
      },
    ),
    50,
  )
})

describe('a table', () => {
  const numbered = (count, header) => Array.from({ length: count }, (_, at) => header(at + 1)).join()

  it('has limits', () => {
    expect(parseScores(`Name,Score\n${'Ann,150\n\n'.repeat(100_000)}`).games).toHaveLength(100_000)
    const series = (games, fields, rows) =>
      `Name,${numbered(games, (at) => `G${at}`)},${numbered(fields, (at) => `x${at}x`)}\n${`Ann,${times(games + fields, 'a')}\n`.repeat(rows)}`
    const texts = [
      `Name,Score\n${'Ann,150\n'.repeat(100_001)}`,
      'Ann,150\n'.repeat(100_001),
      ' '.repeat(20 * 2 ** 20 + 1),
      `Name,Score,${times(999, 'x')}`,
      series(99, 1, 10_102),
      series(99, 890, 114),
    ]
    expect(texts.map((text) => fault(() => parseScores(text)))).toEqual(times(6, 'too-large'))
    expect(fault(() => parseScores(new Uint8Array(4)))).toBe('invalid-notation')
  })
})
