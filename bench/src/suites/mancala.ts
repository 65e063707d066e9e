/** Mancala's rules against Ludorum and boardgame.io, each game against Kalah, its solver against the yardstick, and growth. */
import { deepStrictEqual, strictEqual } from 'node:assert/strict'
import { createGame, createStore, engine, loadStore, sow, step, view } from '@parlor/mancala'
import { reportGrowth } from '../growth'
import { startClient } from '../mancala/boardgame-io'
import { NAMES, type Name } from '../mancala/games'
import type { MoveCosts } from '../mancala/move-costs'
import { playInLudorum, playInParlor, randomMoves } from '../mancala/random-games'
import { runAlone } from '../mancala/run-alone'
import type { Job, Solved } from '../mancala/solve-once'
import { duration, report, rounded, table } from '../report'
import { race } from '../timing'
import { betweenClears } from '../yardstick'

const SEEDS = Array.from({ length: 50 }, (_, seed) => seed)
const GAMES = SEEDS.map((seed) => randomMoves(seed))
const USUAL_MOVES = 50
/** A board so full that a random game lasts ten times the usual number of moves. */
const LONG_GAME = { pitsPerSide: 24, stonesPerPit: 24 }
const MOVE_TARGETS: Partial<Record<Name, { atMost: number }>> = { oware: { atMost: 8 }, togyzkumalak: { atMost: 4 } }
const MEMORY_MB = 512
const OPENINGS = [
  { stonesPerPit: 3, emptyCapture: false, known: 2, atMost: 600 },
  { stonesPerPit: 3, emptyCapture: true, known: 2, atMost: 600 },
  { stonesPerPit: 4, emptyCapture: true, known: 10, atMost: 14_000 },
  { stonesPerPit: 4, emptyCapture: false, known: 8, atMost: 25_000 },
]

async function compare(work: string, atLeast: number, sides: Record<'ours' | 'peer', () => unknown>): Promise<void> {
  deepStrictEqual(sides.ours(), sides.peer())
  const { ours, peer } = await race(sides)
  const moves = GAMES.flat().length
  const detail = `${duration(ours / moves)} against ${duration(peer / moves)} a move`
  report({ work, value: peer / ours, unit: '×', atLeast, detail })
}

async function againstThePeers(): Promise<void> {
  table('Mancala: the rules')
  await compare('Random games through `legalPits` and `sow`, against `ludorum-game-mancala`', 35, {
    ours: () => SEEDS.map((seed) => playInParlor(seed).outcome!.scores),
    peer: () => SEEDS.map(playInLudorum),
  })

  const store = createStore(engine)
  const playInStore = (moves: readonly number[]): unknown => {
    store.reset()
    for (const pit of moves) store.dispatch({ type: 'sow', pit })
    return store.getState().outcome!.scores
  }
  const playInClient = startClient()
  await compare("The same moves through `store.dispatch`, against boardgame.io's headless client", 100, {
    ours: () => GAMES.map(playInStore),
    peer: () => GAMES.map(playInClient),
  })
}

async function atTenTimesTheSize(): Promise<void> {
  table('Mancala: growth')
  for (const variant of ['kalah', 'oware'] as const) {
    await reportGrowth(`moves of ${variant} in a store`, USUAL_MOVES, (size) => {
      const start = createGame({ ...LONG_GAME, variant })
      const moves = randomMoves(1, start).slice(0, size)
      strictEqual(moves.length, size)
      return () => {
        const store = loadStore(engine, start)
        for (const pit of moves) store.dispatch({ type: 'sow', pit })
        return store
      }
    })
  }
  await reportGrowth('stones in a sowing, with its events', 6, (stonesPerPit) => {
    const start = createGame({ stonesPerPit })
    return () => step(start, { type: 'sow', pit: 1 })
  })
  await reportGrowth('pits a side in a `sow` and a `view`', 2, (pitsPerSide) => {
    const start = createGame({ pitsPerSide })
    return () => view(sow(start, 0))
  })
}

function againstKalah(): void {
  table('Mancala: a move of each game')
  for (const name of NAMES.filter((other) => other !== 'kalah')) {
    const { game, kalah } = runAlone<MoveCosts>('move-costs', name)
    const work = `A random move of ${name} through \`legalPits\` and \`sow\``
    const detail = `${duration(game)} against ${duration(kalah)}`
    report({ work, value: game / kalah, unit: ' Kalah moves', ...MOVE_TARGETS[name], detail })
  }
}

/** Each opening is solved from cold, tables and compilation included. */
async function againstTheYardstick(): Promise<void> {
  table('Mancala: the solver')
  for (const { stonesPerPit, emptyCapture, known, atMost } of OPENINGS) {
    const name = `Kalah(6,${stonesPerPit}), ${emptyCapture ? 'empty' : 'standard'} capture`
    const job: Job = { options: { stonesPerPit, rules: { emptyCapture } }, memoryMb: MEMORY_MB }
    const { result, clears, range } = await betweenClears(() => runAlone<Solved>('solve-once', JSON.stringify(job)))
    const { value, ns, nodes, megabytes } = result
    strictEqual(value, known)
    const detail = `${duration(ns)} and ${rounded(nodes / 1e6)} million nodes; ${range}`
    report({ work: `Solve ${name}`, value: clears, unit: ' clears', atMost, detail })
    const work = "The whole process's peak resident memory"
    if (stonesPerPit > 3) report({ work, value: megabytes, unit: ' MB', atMost: MEMORY_MB })
  }
}

await againstThePeers()
againstKalah()
await atTenTimesTheSize()
await againstTheYardstick()
