import { describe, expect, it } from 'vitest'
import { at, numberAt, picture, places } from '../../testing/boards'
import { fittingLayouts, winsByCell } from '../../testing/brute-force'
import { boardOf } from '../board'
import { deduce } from '../clue-logic'
import { Counter } from '../counter'
import { solveEndgame } from './endgame'
import { EndgameSearch, MINED } from './endgame-search'
import { forcedGuess, pairWatchers } from './fifty-fifty'
import { stuckPosition } from './guess-outcomes'
import { countLayouts, forEachLayout } from './layouts'
import { Memo } from './memo'

function dilemmaFor(mines: number, nodes: string[]) {
  const board = boardOf(picture(...nodes), mines)
  const counter = new Counter(board, 1e9)
  deduce(board)
  return stuckPosition(board, counter.count(board, board.clues())!, counter)
}

describe('the layouts of an endgame', () => {
  it.each([
    [2, ['###', '###']],
    [3, ['1####', '###2#']],
    [3, ['#1#1###1#']],
  ])('are each listed once, for %i mines in %j', (mines, nodes) => {
    const stuck = dilemmaFor(mines, nodes)
    const listed: string[] = []
    forEachLayout(stuck, (mined) => {
      listed.push(
        places(nodes)
          .map(({ row, col }) => '.*'[mined[stuck.board.cellAt(row, col)]])
          .join(''),
      )
    })
    const fitting = fittingLayouts({ mines, cells: picture(...nodes) }).map((layout) => layout.join(''))
    expect([countLayouts(stuck), listed.sort()]).toEqual([fitting.length, fitting.sort()])
  })
})

describe('the endgame search', () => {
  it.each([
    [2, ['###', '###'], 252],
    [3, ['1###', '####'], 239],
    [3, ['###', '###', '###'], 6781],
    [4, ['#2##', '####', '##2#'], 2058],
    [5, ['2###', '####', '###1'], 1745],
  ])(
    'wins as often as trying every node does, for %i mines in %j, in a known number of steps',
    (mines, nodes, steps) => {
      const fitting = fittingLayouts({ mines, cells: picture(...nodes) })
      const unopened = places(nodes).filter(({ row, col }) => nodes[row][col] === '#')
      const shown = unopened.flatMap((place) =>
        fitting.map((layout) => (layout[place.row][place.col] === '*' ? MINED : numberAt(layout, place))),
      )
      const budget = { left: 1e9 }
      const node = new EndgameSearch(Uint8Array.from(shown), fitting.length, budget).bestGuess(unopened.length)
      const wins = winsByCell(fitting, unopened)
      expect([node.wins, wins[node.cell]]).toEqual([Math.max(...wins), Math.max(...wins)])
      expect(solveEndgame(dilemmaFor(mines, nodes)).winChance).toBe(node.wins / fitting.length)
      expect(1e9 - budget.left).toBe(steps)
    },
  )

  it('wins one layout where no cell can teach anything', () => {
    expect(solveEndgame(dilemmaFor(1, ['##', '##']))).toEqual({ cell: undefined, winChance: 1 / 4 })
  })

  it('is not tried past 100 cells or 3,000 layouts', () => {
    const isTried = (mines, cells) => solveEndgame(dilemmaFor(mines, ['#'.repeat(cells)])) !== undefined
    expect([isTried(1, 100), isTried(1, 101), isTried(75, 77), isTried(76, 78)]).toEqual([true, false, true, false])
  })

  it('remembers a set of layouts wherever it lies, and takes no other for it', () => {
    const memo = new Memo(1000)
    const layouts = Int32Array.from({ length: 40 }, (_, index) => index % 20)
    const starts = [...Array(17).keys()]
    for (const from of starts) {
      expect(memo.find(layouts, from, 3)).toBe(0)
      memo.store(memo.slot, memo.hash, from + 1)
    }
    expect(starts.map((from) => memo.find(layouts, 20 + from, 3))).toEqual(starts.map((from) => from + 1))
    expect([memo.find(layouts, 0, 2), memo.find(layouts, 0, 4)]).toEqual([0, 0])
  })
})

describe('a fifty-fifty', () => {
  const forced = (mines, nodes) => {
    const stuck = dilemmaFor(mines, nodes)
    const cell = forcedGuess(stuck)
    return cell && stuck.board.positionOf(cell)
  }

  it.each([
    ['two cells that a number sees alike', 4, ['#3*###', '#3*###'], at(0, 0)],
    ['a chain of four cells, which holds two mines either way', 4, ['#1#1#1#*###'], at(0, 0)],
    ['a pair side by side that no number sees, and that cannot both be mines', 2, ['##*###'], at(0, 0)],
    ['such a pair one above the other', 2, [...'###*##'], at(4, 0)],
  ])('is found in %s', (_, mines, nodes, place) => {
    expect(forced(mines, nodes)).toEqual(place)
  })

  it.each([
    ['a cell beside one of the two can tell them apart', 2, ['#1####']],
    ['the mine count may yet tell, since a chain of three holds one mine or two', 4, ['#1#1#*###']],
    ['both cells of a pair may be mines', 3, ['##*###']],
    ['a cell can see just one of a pair', 1, ['####']],
  ])('is not found where %s', (_, mines, nodes) => {
    expect(forced(mines, nodes)).toBeUndefined()
  })

  it('is watched by the three cells at each end of its pair', () => {
    expect(pairWatchers(55, 1, 10)).toEqual([44, 54, 64, 47, 57, 67])
  })
})
