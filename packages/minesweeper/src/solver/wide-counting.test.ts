import { expect, it } from 'vitest'
import { countWide, wideRisks } from './wide-counting'

it('gives each cell its risk where the count of layouts is past the largest double', () => {
  // Eight cells in a row, two of them mines. A mine weighs a cell's odds, and every edge weighs 2 ** 150 besides.
  const odds = [1, 2, 3, 5, 2 ** 70, 13, 2 ** 71, 34]
  const part = { groups: odds.map((_, cell) => ({ cells: [cell] })) }
  const edgeStarts = [...Array(odds.length + 1).keys()]
  const first = 5
  /** Where the terms after so many cells begin: one for each count of mines. */
  const termsAfter = (cells) => first + (cells * (cells + 1)) / 2
  const end = termsAfter(odds.length + 1)
  const graph = {
    forward: new Float64Array(end),
    backward: new Float64Array(end),
    forEachEdge(cell, _, __, visit) {
      for (const laid of [0, 1])
        visit(termsAfter(cell), termsAfter(cell + 1) + laid, cell + 1, odds[cell] ** laid * 2 ** 150, laid)
    },
  }
  graph.forward[first] = 1
  const scales = countWide(graph, part, edgeStarts, first, end)
  const twoMines = termsAfter(odds.length) + 2
  graph.backward[twoMines] = 1 / graph.forward[twoMines]
  const risks = wideRisks(graph, part, edgeStarts, first, scales)

  const total = (numbers) => numbers.reduce((sum, number) => sum + number)
  const weights = odds.map((own, cell) => own * total(odds.filter((_, other) => other !== cell)))
  expect(weights.map((weight, cell) => risks[cell] / ((2 * weight) / total(weights)))).toEqual(
    odds.map(() => expect.closeTo(1, 9)),
  )
})
