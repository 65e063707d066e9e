import { check, refusal } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, flag, reveal, view } from '../index'
import { at, picture, places } from '../testing/boards'
import { fittingLayouts, hasCounterexample, mineShare, positions, winsByCell } from '../testing/brute-force'
import { followHints } from '../testing/hints'
import { hint, probabilities, type SolverView } from './index'

const hintFor = (mines: number, ...lines: string[]) => hint({ mines, cells: picture(...lines) })
const unopened = ({ cells }: SolverView) => places(cells).filter(({ row, col }) => typeof cells[row]![col] !== 'number')
const unfinished = (rows: number, cols: number) =>
  positions(rows, cols).filter((position) => unopened(position).length > position.mines)

describe('a proof', () => {
  it('is one clue where one will do', () => {
    expect(hintFor(2, '1#1###')).toMatchObject({
      action: { type: 'reveal', row: 0, col: 3 },
      mineProbability: 0,
      exact: true,
      reason: {
        kind: 'clue',
        clues: [at(0, 2)],
        mines: [at(0, 1)],
        text: 'The 1 already touches its mine, so this cell is safe.',
      },
    })
    expect(hintFor(1, '0##').reason.text).toMatch(/^The 0 touches no mine/)
    expect(hintFor(3, '2#2##', '2#2##').reason.text).toMatch(/^The 2 already touches its 2 mines/)
  })

  it('is a pair where no one clue will do', () => {
    expect(hintFor(2, '11###', '#####').reason).toMatchObject({
      kind: 'pair',
      clues: [at(0, 0), at(0, 1)],
      mines: [],
      text: expect.stringMatching(/^The 1 and the other 1 share/),
    })
    expect(hintFor(4, '#13##', '#####').reason.text).toMatch(/^The 1 and the 3 share/)
  })

  it('names the pair that proved a mine which it rests on', () => {
    expect(hintFor(4, '13#2###', '#######').reason).toMatchObject({
      kind: 'pair',
      clues: [at(0, 0), at(0, 1), at(0, 3)],
      mines: [at(0, 2), at(1, 2)],
      text: expect.stringMatching(/these 3 numbers/),
    })
  })

  it('is the mine count where nothing else will do', () => {
    expect(hintFor(1, '1###').reason).toMatchObject({
      kind: 'mine-count',
      clues: [],
      mines: [at(0, 1)],
      text: expect.stringMatching(/^Every mine/),
    })
    expect(hintFor(1, '#1##')).toMatchObject({
      action: at(0, 3),
      reason: { kind: 'mine-count', clues: [at(0, 1)], text: expect.stringMatching(/last mine /) },
    })
    expect(hintFor(2, '#1##1##').reason.text).toMatch(/last 2 mines/)
  })

  it('is given whenever a cell is safe, and a guess has its true risk', () => {
    const kinds = new Set<string>()
    check(
      fc.property(unfinished(4, 5), (position) => {
        const fitting = fittingLayouts(position)
        const { action, mineProbability, exact, reason } = hint(position)
        expect(exact).toBe(true)
        expect(mineProbability).toBeCloseTo(mineShare(fitting, action), 13)
        expect(mineProbability === 0).toBe(unopened(position).some((place) => mineShare(fitting, place) === 0))
        expect(action.type).toBe(position.cells[action.row]![action.col] === 'flag' ? 'flag' : 'reveal')
        for (const mine of reason.mines) expect(mineShare(fitting, mine)).toBe(1)
        kinds.add(reason.kind)
      }),
      200,
    )
    expect([...kinds]).toEqual(expect.arrayContaining(['clue', 'pair', 'mine-count', 'endgame', 'fifty-fifty']))
  })

  it('needs no number but those that it names', () => {
    const kinds = new Set<string>()
    for (let seed = 0; seed < 20; seed++) {
      followHints(createGame({ rows: 9, cols: 12, mines: 24, seed }), ({ action, reason }, { cells }) => {
        if (!['clue', 'pair', 'frontier'].includes(reason.kind)) return
        kinds.add(reason.kind)
        expect(hasCounterexample(cells, reason.clues, reason.mines, action)).toBe(false)
      })
    }
    expect(kinds.size).toBe(3)
  })
})

describe('the first click', () => {
  it.each([
    ['opening', 'expert', at(3, 3), 0],
    ['opening', 'beginner', at(2, 2), 0],
    ['safe', 'expert', at(0, 0), 0],
    ['any', 'expert', at(0, 0), 99 / 480],
  ] as const)('under %s on %s is at %j', (firstClick, level, place, mineProbability) => {
    expect(hint(view(createGame({ level, seed: 1, firstClick })))).toMatchObject({
      action: { type: 'reveal', ...place },
      mineProbability,
      exact: true,
      reason: {
        kind: 'first-click',
        clues: [],
        mines: [],
        text: expect.stringMatching(mineProbability ? /20\.6%/ : /always safe/),
      },
    })
  })

  it('stays on a small board, and is promised nothing by a bare position', () => {
    expect(hint(view(createGame({ rows: 2, cols: 3, mines: 1, seed: 1 }))).action).toMatchObject(at(0, 1))
    expect(hintFor(1, '####').mineProbability).toBe(0.25)
    expect(hintFor(1, '#'.repeat(1000), '#'.repeat(1000)).reason.text).toMatch(/under 0\.1%/)
  })
})

describe('a guess', () => {
  it('takes a fifty-fifty that nothing can settle before a safer cell', () => {
    const { action, mineProbability, reason } = hintFor(5, `#12${'#'.repeat(20)}`, `#12${'#'.repeat(20)}`)
    expect([action.col, mineProbability, reason.kind]).toEqual([0, 0.5, 'fifty-fifty'])
  })

  it('wins as many layouts as perfect play, in a small endgame', () => {
    check(
      fc.property(unfinished(3, 4), (position) => {
        const fitting = fittingLayouts(position)
        const { action, reason } = hint(position)
        if (fitting.length > 60 || reason.kind === 'first-click') return
        const cells = unopened(position)
        const wins = winsByCell(fitting, cells)
        expect(wins[cells.findIndex(({ row, col }) => row === action.row && col === action.col)]).toBe(
          Math.max(...wins),
        )
        if (reason.kind !== 'endgame') return
        expect(Number(/wins ([\d.]+)%/.exec(reason.text)![1])).toBeCloseTo(
          (100 * Math.max(...wins)) / fitting.length,
          0,
        )
      }),
      200,
    )
  })

  it('looks ahead on an open board, and names the numbers that touch its cell', () => {
    const cells = picture('1########', ...Array(8).fill('#########'))
    const { action, mineProbability, reason } = hint({ cells, mines: 10 })
    expect(mineProbability).toBe(probabilities({ cells, mines: 10 })[action.row]![action.col])
    expect(reason).toMatchObject({ kind: 'guess', clues: [], mines: [], text: expect.stringMatching(/risk is 11\.7%/) })
    expect(hintFor(1, '#1#').reason).toMatchObject({
      kind: 'fifty-fifty',
      clues: [at(0, 1)],
      text: expect.stringMatching(/50%/),
    })
  })

  it('is an estimate past the budget, and never passes for a proof', () => {
    const position = { mines: 12, cells: picture('#######', '#1#3#2#', ...Array(5).fill('#######')) }
    const { action, mineProbability, exact, reason } = hint(position, { nodes: 1 })
    expect([exact, reason.kind]).toEqual([false, 'estimate'])
    expect(reason.text).toMatch(/roughly/)
    expect(mineProbability).toBeGreaterThan(0)
    expect(probabilities(position)[action.row]![action.col]).toBeCloseTo(mineProbability, 1)
  })

  it('is exact at any budget that covers the count', () => {
    const position = { mines: 10, cells: picture('1########', ...Array(8).fill('#########')) }
    for (const nodes of [40, 100, 300, 1000]) {
      const { action, mineProbability, exact } = hint(position, { nodes })
      expect([exact, mineProbability]).toEqual([true, probabilities(position)[action.row]![action.col]])
    }
  })
})

describe('hint', () => {
  it('takes a flag off a cell that it wants opened', () => {
    const { action, reason } = hint(view(reveal(flag(createGame({ layout: ['....*'] }), at(0, 1)), at(0, 0))))
    expect(action).toEqual({ type: 'flag', ...at(0, 1) })
    expect(reason.text).toMatch(/safe\. Take its flag off/)
  })

  it.each([
    ['a lost game', { mines: 1, cells: picture('!##') }, 'game-over'],
    ['a won game', { mines: 1, cells: picture('01F') }, 'game-over'],
    ['more mines than unopened cells', { mines: 2, cells: picture('01#') }, 'invalid-state'],
    ['a wrong flag shown in play', { mines: 1, cells: picture('X##') }, 'invalid-state'],
    ['numbers that need too many mines', { mines: 1, cells: picture('#1###1#') }, 'invalid-state'],
    ['a number with too few cells', { mines: 2, cells: picture('2###') }, 'invalid-state'],
    ['a proof that a later number contradicts', { mines: 1, cells: picture('8##0') }, 'invalid-state'],
    ['a last cell that can be no mine', { mines: 1, cells: picture('0#') }, 'invalid-state'],
    ['an unknown promise', { mines: 1, cells: picture('##'), firstClick: 'lucky' }, 'invalid-state'],
  ])('refuses %s', (_, position, code) => {
    expect(refusal(() => hint(position as never)).code).toBe(code)
  })
})
