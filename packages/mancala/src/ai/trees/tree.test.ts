import { check, playout } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, engine } from '../../index'
import { anyRules, handfuls, owareRules, positions, statesOf } from '../../testing/games'
import { longQuietGame } from '../../testing/long-game'
import { standing } from '../../testing/sides'
import { engine as togyzkumalak } from '../../togyzkumalak/index'
import { anyOptions } from '../../togyzkumalak/testing/games'
import { Budget } from '../budget'
import { plainTreeOf, treeOf } from '../games'
import { AGAIN, ENDED, ILLEGAL, PASSED, QUIET, ROOT, SUM, TUZDYK } from './tree'

function readNode(tree, node) {
  const { cells, width } = tree
  const rows = [0, 1].map((side) => tree.rowOf(node, side))
  const read = (row) => [[...cells.subarray(row, row + width)], cells[row + width + SUM], cells[row + width + TUZDYK]]
  return [rows.map(read), tree.leadOf(node), tree.words[node + QUIET]]
}

function readState(state) {
  const { pits, turn, tuzdyks = [null, null] } = state
  const half = pits.length / 2
  const read = (player) => {
    const row = pits.slice(player * half, (player + 1) * half - 1)
    return [row, row.reduce((a, b) => a + b), tuzdyks[1 - player] === null ? 0 : (tuzdyks[1 - player] % half) + 1]
  }
  return [[turn, 1 - turn].map(read), standing(turn, state).lead, state.quiet ?? state.history?.length ?? 0]
}

/** Follows a random game from its move `skip` as one line of a search, and tries every pit on the way. */
function playsAsStepDoes(makeTree, rules, start, seed, skip = 0, length = 250) {
  const moves = playout(rules, start, seed).slice(skip, skip + length)
  if (moves.length === 0) return
  const tree = makeTree(moves[0].before, new Budget())
  let node = ROOT
  for (const [ply, { before, action }] of moves.entries()) {
    const first = before.turn * (tree.width + 1)
    const [found, wanted] = [[readNode(tree, node)], [readState(before)]]
    tree.enter(node, ply)
    for (let pit = 0; pit < tree.width; pit++) {
      const { ok, state } = rules.step(before, { type: 'sow', pit: first + pit })
      const [result, child] = [tree.play(node, ply, pit), tree.childOf(ply, pit)]
      found.push(result, result === ILLEGAL ? null : result === ENDED ? tree.leadOf(child) : readNode(tree, child))
      if (!ok) wanted.push(ILLEGAL, null)
      else if (state.outcome) wanted.push(ENDED, standing(before.turn, state).lead)
      else wanted.push(state.turn === before.turn ? AGAIN : PASSED, readState(state))
    }
    expect(JSON.stringify(found)).toBe(JSON.stringify(wanted))
    node = tree.childOf(ply, action.pit - first)
  }
}

describe.each([
  ["the search's tree", plainTreeOf],
  ['the tree with quick moves', treeOf],
])('%s', (_, makeTree) => {
  const agrees = (rules, games, runs, length) =>
    check(
      fc.property(games, fc.nat(), fc.nat(12), (options, seed, skip) =>
        playsAsStepDoes(makeTree, rules, rules.createGame(options), seed, skip, length),
      ),
      runs,
    )

  it('agrees with step through whole games, under every rule switch', () => {
    agrees(engine, positions(anyRules, 10, handfuls), 150)
  })

  it('agrees in endings of Oware, where positions recur', () =>
    agrees(engine, positions(owareRules, 4, fc.nat(1)), 150))

  it('agrees with heaps of stones, and on the widest boards', () => {
    agrees(engine, positions(anyRules, 2, fc.nat(90)), 40)
    agrees(engine, positions(anyRules, 24, fc.nat(96)), 4, 3)
  })

  it('agrees in Togyzkumalak, with its move limit', () => {
    agrees(togyzkumalak, anyOptions, 40)
    const pits = [1, 0, 0, 0, 0, 24, 1, 0, 0, 0, 0, 24]
    const start = togyzkumalak.createGame({ variant: 'bestemshe', position: { pits, turn: 0 } })
    playsAsStepDoes(makeTree, togyzkumalak, togyzkumalak.restore({ ...start, ply: 2000, quiet: 997 }), 1)
  })

  it("sees Oware's move limit", () => {
    playsAsStepDoes(makeTree, engine, longQuietGame(), 1)
    const [start] = statesOf({ variant: 'oware' }, 1)
    const history = Array(999).fill('48-0-0-0-0-0-0-0-0-0-0-0-0-0-S')
    playsAsStepDoes(makeTree, engine, { ...start, history }, 1)
  })
})

it('uses quick moves only for the switches that they know, on small boards', () => {
  const isQuick = (options) => treeOf(createGame(options), new Budget()).constructor.name.startsWith('Quick')
  expect([{}, { variant: 'oware' }, { rules: { pass: true } }].map(isQuick)).toEqual([true, true, true])
  expect([{ rules: { relay: true } }, { pitsPerSide: 10 }, { stonesPerPit: 22 }].some(isQuick)).toBe(false)
})
