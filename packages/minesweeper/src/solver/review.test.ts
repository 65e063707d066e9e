import { check, deepFreeze, refusal, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, createStore, engine, type MinesweeperState, type Position, timeline } from '../index'
import { at, beside, clicks, layouts, places } from '../testing/boards'
import { fittingLayouts, mineShare } from '../testing/brute-force'
import { recordOf } from '../testing/replays'
import { hint, type Reason, review } from './index'

/** Expects that the reason's numbers alone, with the mine count only if it says so, leave its cell no way to be safe. */
function expectProof({ cells, mines }: MinesweeperState, { kind, clues, mines: [mine] }: Reason): void {
  const isAmong = (list: readonly Position[], { row, col }: Position) =>
    list.some((one) => one.row === row && one.col === col)
  const isUnopened = ({ row, col }: Position) => typeof cells[row]![col] !== 'number'
  const touched = places(cells).filter(
    (place) => isUnopened(place) && beside(cells, place).some((other) => isAmong(clues, other)),
  )
  const rest = places(cells).filter(isUnopened).length - touched.length
  for (let bits = 0; bits < 2 ** touched.length; bits++) {
    const mined = touched.filter((_, index) => bits & (1 << index))
    const fits = clues.every(
      (clue) => beside(cells, clue).filter((place) => isAmong(mined, place)).length === cells[clue.row]![clue.col],
    )
    const left = mines - mined.length
    if (!fits || (kind === 'mine-count' && (left < 0 || left > rest))) continue
    expect(isAmong(touched, mine!) ? isAmong(mined, mine!) : kind === 'mine-count' && left === rest).toBe(true)
  }
}

describe('review', () => {
  it('agrees with trying every layout, and proves what it claims', () => {
    const met = new Set<string>()
    const moves = fc.array(fc.tuple(clicks(3), fc.nat(4)), { maxLength: 60, size: 'max' })
    check(
      fc.property(layouts(4, 4), moves, (layout, tries) => {
        const store = createStore(engine, { layout, chordFlags: true, countClicks: true })
        for (const [action, luck] of tries) {
          const isMine = layout[action.row]?.[action.col] === '*'
          store.dispatch(luck > 0 && action.type !== 'chord' ? { ...action, type: isMine ? 'flag' : 'reveal' } : action)
        }
        const moments = [...timeline(engine, store.save())]
        const found = review(deepFreeze(store.save()))
        const openers = moments
          .slice(1)
          .flatMap(({ events }, index) => (events.some(({ type }) => type !== 'marked') ? [index] : []))
        expect(found.moves.map(({ index }) => index)).toEqual(openers)
        for (const { index, kind, cell, risk, leastRisk, better, reason } of found.moves) {
          const [{ state }, { action }] = [moments[index]!, moments[index + 1]!]
          const fitting = fittingLayouts(state)
          const risksOf = (list: Position[], ...skipped: string[]) =>
            list
              .filter(
                ({ row, col }) =>
                  typeof state.cells[row]![col] === 'string' && !skipped.includes(state.cells[row]![col] as string),
              )
              .map((place) => mineShare(fitting, place))
          const worst = Math.max(...risksOf(action!.type === 'chord' ? beside(layout, action!) : [action!], 'flag'))
          const least = Math.min(...risksOf(places(layout)))
          expect([risk, leastRisk]).toEqual([expect.closeTo(worst, 12), expect.closeTo(least, 12)])
          expect(kind).toBe(worst === 0 ? 'safe' : least === 0 || worst === 1 ? 'needless-guess' : 'guess')
          expect(mineShare(fitting, cell)).toBe(worst)
          expect(better && mineShare(fitting, better.action)).toBe(worst > 0 && least === 0 ? 0 : undefined)
          expect(reason && mineShare(fitting, reason.mines[0]!)).toBe(worst === 1 ? 1 : undefined)
          if (reason) expectProof(state, reason)
          met.add(kind)
        }
        expect(found.avoidable).toBe(store.getView().status === 'lost' ? found.moves.at(-1)!.kind !== 'guess' : null)
      }),
      300,
    )
    expect(met.size).toBe(3)
  })

  it.each([
    ['opening', 'safe', 0],
    ['safe', 'safe', 0],
    ['any', 'guess', 10 / 81],
  ] as const)('calls a first click under %s %s', (firstClick, kind, risk) => {
    const { moves } = review(recordOf({ level: 'beginner', seed: 1, firstClick }, 'flag 0 0', 'reveal 4 4'))
    expect(moves).toEqual([
      { index: 1, kind, cell: at(4, 4), risk: expect.closeTo(risk, 12), leastRisk: expect.closeTo(risk, 12) },
    ])
  })

  it.each([
    ['clue', ['..*.'], ['0 0'], '0 2', [at(0, 1)], /^The 1 touches no other/],
    ['clue', ['*.*.'], ['0 1'], '0 2', [at(0, 1)], /^The 2 touches just 2/],
    ['pair', ['*.*..', '.....'], ['1 0', '1 1', '1 2'], '0 2', [at(1, 0), at(1, 1)], /^The 1 and the 2 /],
    [
      'frontier',
      ['.*..*.', '......'],
      ['1 0', '1 1', '1 2', '1 3', '1 4', '1 5'],
      '0 4',
      [0, 1, 3, 4, 5].map((col) => at(1, col)),
      /these 5 numbers/,
    ],
    ['mine-count', ['*..*'], ['0 1'], '0 3', [at(0, 1)], /all the mines/],
  ])('proves the very mine that was clicked, by %s', (kind, layout, opened, fatal, clues, text) => {
    const { reason } = review(recordOf({ layout }, ...[...opened, fatal].map((place) => `reveal ${place}`))).moves.at(
      -1,
    )!
    const [row, col] = fatal.split(' ').map(Number)
    expect(reason).toMatchObject({ kind, clues, mines: [{ row, col }], text: expect.stringMatching(text) })
  })

  it('follows a long chain of numbers to the mine, and leaves out those that it does not need', () => {
    const layout = [`${'.*.'.repeat(7)}...*`, `${'.'.repeat(24)}*`]
    const row = Array.from({ length: 20 }, (_, col) => `reveal 1 ${col}`)
    const { reason } = review(recordOf({ layout }, 'reveal 0 0', ...row, 'reveal 0 19')).moves.at(-1)!
    expect(reason).toMatchObject({ kind: 'frontier', mines: [at(0, 19)] })
    expect(reason!.clues.length).toBeGreaterThan(8)
    expect(reason!.clues.length).toBeLessThan(20)
  })

  it('names the mine that a chord set off', () => {
    const lost = review(recordOf({ layout: ['.*..', '....', '....'], start: at(2, 0) }, 'flag 0 0', 'chord 1 0'))
    expect(lost).toMatchObject({
      avoidable: true,
      moves: [{ cell: at(0, 1), risk: 1, reason: { mines: [at(0, 1)] }, better: { mineProbability: 0 } }],
    })
  })

  it('does not call a certain mine bad luck where no cell was safe', () => {
    const { moves, avoidable } = review(recordOf({ layout: ['.*.*.'], start: at(0, 0) }, 'reveal 0 1'))
    expect([moves[0].kind, moves[0].leastRisk > 0, moves[0].better, avoidable]).toEqual([
      'needless-guess',
      true,
      undefined,
      true,
    ])
  })

  it('finds no needless guess in expert games that follow the hints', () => {
    for (let seed = 0; seed < 3; seed++) {
      const store = createStore(engine, { level: 'expert', seed })
      const risks: number[] = []
      while (!store.getView().outcome) {
        const { action, mineProbability } = hint(store.getView())
        risks.push(mineProbability)
        store.dispatch(action)
      }
      const found = review(store.save())
      expect(viaJson(found)).toEqual(found)
      expect(found.moves.map(({ risk }) => risk)).toEqual(risks.map((risk) => expect.closeTo(risk, 12)))
      expect(found.moves.filter(({ kind }) => kind === 'needless-guess')).toEqual([])
    }
  })

  it('blames no one for a game that was lost before its record begins', () => {
    const start = engine.step(createGame({ layout: ['.*'] }), { type: 'reveal', row: 0, col: 1 }).state
    expect(review({ game: 'minesweeper', version: 1, start, actions: [] })).toEqual({ moves: [], avoidable: false })
  })

  it('refuses a bad record, bad limits, and a position past its budget', () => {
    const record = recordOf({ layout: ['*...', '....'], start: at(1, 1) }, 'reveal 0 1')
    expect(refusal(() => review({})).code).toBe('invalid-record')
    expect(refusal(() => review(record, { nodes: 0 })).code).toBe('invalid-options')
    expect(refusal(() => review(record, { nodes: 1 }))).toMatchObject({ code: 'too-large', path: 'nodes' })
  })
})
