import { describe, expect, it } from 'vitest'
import { createGame } from '../index'
import { kalah, oware } from '../testing/games'
import { searchTreeOf } from '../testing/sides'
import { board } from '../togyzkumalak/testing/games'
import { LOWER, MISSING, MOVE, TranspositionTable, UPPER, WORTH } from './transposition-table'
import { ROOT } from './trees/tree'

/** A table that is asked about whole states, each of which it is shown as the root of its tree. */
function tableFor(first, maxBytes = 1e6, keysLead = true) {
  const tree = searchTreeOf(first)
  const table = new TranspositionTable(tree, maxBytes, keysLead)
  const find = (state) => {
    tree.words.set(searchTreeOf(state).words.subarray(0, tree.nodeWords))
    const entry = table.find(ROOT)
    return entry === MISSING ? undefined : [WORTH, MOVE, LOWER, UPPER].map((field) => table.entries[entry + field])
  }
  const save = (state, worth, move = 0, lower = 0, upper = 0) => {
    find(state)
    table.save(ROOT, worth, move, lower, upper)
  }
  return { table, find, save }
}

function confuses(one, other, keysLead = true): boolean {
  const { find, save } = tableFor(one, 1e6, keysLead)
  save(one, 1)
  return find(other) !== undefined
}

/** Different positions of 60 stones. */
const nth = (n: number) => kalah([1 + (n % 20), 20 - (n % 20), 0, 1 + Math.floor(n / 20), 38 - Math.floor(n / 20), 0])

describe('the transposition table', () => {
  it('gives back what was last saved for a position', () => {
    const { find, save } = tableFor(nth(0))
    expect(find(nth(0))).toBeUndefined()
    save(nth(0), 9, 1, -3, 4)
    expect(find(nth(0))).toEqual([9, 1, -3, 4])
    save(nth(0), 2, 0, 1, 2)
    expect(find(nth(0))).toEqual([2, 0, 1, 2])
  })

  it('sees a position as its mover does', () => {
    expect(confuses(kalah([1, 2, 7, 3, 4, 5]), kalah([3, 4, 5, 1, 2, 7], {}, 1))).toBe(true)
    expect(confuses(kalah([1, 2, 0, 3, 4, 0]), kalah([1, 2, 0, 3, 4, 0], {}, 1))).toBe(false)
  })

  it('tells positions apart by any one pit', () => {
    const { pits } = createGame({ pitsPerSide: 7 })
    const emptied = pits.map((_, pit) => kalah(pits.with(pit, 0)))
    expect(emptied.flatMap((state, pit) => (confuses(kalah([...pits]), state) ? pit : []))).toEqual([7, 15])
  })

  it('tells them apart by the lead only if it is asked to', () => {
    const [level, ahead] = [kalah([1, 2, 3, 3, 4, 3]), kalah([1, 2, 6, 3, 4, 0])]
    expect([confuses(level, ahead, true), confuses(level, ahead, false)]).toEqual([false, true])
  })

  it('tells them apart by the tuzdyks and the quiet moves of Togyzkumalak', () => {
    const stones = { 5: 9, 15: 9 }
    const tuzdyks = [
      [null, null],
      [10, null],
      [11, null],
      [12, null],
      [null, 0],
      [null, 1],
      [null, 2],
      [10, 1],
    ]
    const states = [...tuzdyks.map((pair) => board(stones, pair)), { ...board(stones), quiet: 1 }]
    const { find, save } = tableFor(states[0])
    for (const [index, state] of states.entries()) save(state, 1, index)
    expect(states.map((state) => find(state)?.[MOVE])).toEqual([...states.keys()])
  })

  it('keeps the worthiest and the newest of those that share a bucket', () => {
    const { find, save } = tableFor(nth(0), 100)
    const held = [5, 3, 4, 5, 9].map((worth, n) => {
      save(nth(n), worth, n)
      return [0, 1, 2, 3, 4].flatMap((other) => find(nth(other))?.[MOVE] ?? [])
    })
    expect(held).toEqual([[0], [0, 1], [0, 2], [0, 3], [3, 4]])
  })

  it('loses nothing when it grows, and then holds more', () => {
    const states = Array.from({ length: 200 }, (_, n) => nth(n))
    const { table, find, save } = tableFor(nth(0))
    const saveAll = () => states.forEach((state, n) => void save(state, 1 + (n % 7), n, -n, n + 1))
    saveAll()
    const before = states.map(find)
    expect(before.filter(Boolean).length).toBeLessThan(150)
    table.reserve(2000)
    expect(states.map(find)).toEqual(before)
    saveAll()
    expect(states.filter(find).length).toBeGreaterThan(195)
  })
})

it('keeps a proof in Oware only where no earlier position can recur', () => {
  const tree = searchTreeOf(oware([1, 0, 1, 0, 1, 1, 4, 0]))
  const isFreeAfter = (pit: number) => {
    tree.play(ROOT, 0, pit)
    return tree.isPathFree(tree.childOf(0, pit))
  }
  expect([0, 2].map(isFreeAfter)).toEqual([false, true])
})
