/** Mancala's moves, search and solver against the last release's. */
import { deepStrictEqual, strictEqual } from 'node:assert/strict'
import type * as mancala from '@parlor/mancala'
import { picker, playInParlor } from '../mancala/random-games'
import { runAlone } from '../mancala/run-alone'
import type { SearchTimes } from '../mancala/search-times'
import type { Job, Solved } from '../mancala/solve-once'
import { importReleased } from '../released'
import { duration, report, table } from '../report'
import { race } from '../timing'

const SEEDS = Array.from({ length: 50 }, (_, seed) => seed)
const { createGame, legalPits, sow } = await importReleased<typeof mancala>('mancala')
const START = createGame()

/** A copy of `playInParlor`, so that each side's calls are optimised for it alone. */
function playInRelease(seed: number): mancala.MancalaState {
  const pick = picker(seed)
  let state = START
  for (let pits = legalPits(state); pits.length > 0; pits = legalPits(state)) state = sow(state, pick(pits))
  return state
}

function compare(work: string, atMost: number, { now, released }: SearchTimes): void {
  report({
    work,
    value: now / released,
    unit: ' of the time',
    atMost,
    detail: `${duration(now)} against ${duration(released)}`,
  })
}

table('Mancala: against the last release')
const games = {
  now: () => SEEDS.map((seed) => playInParlor(seed)),
  released: () => SEEDS.map((seed) => playInRelease(seed)),
}
deepStrictEqual(games.now(), games.released())
const moves = games.now().reduce((sum, { ply }) => sum + ply, 0)
const { now, released } = await race(games)
compare('A random Kalah move through `legalPits` and `sow`', 0.8, { now: now / moves, released: released / moves })

for (const name of ['kalah', 'oware', 'togyzkumalak']) {
  compare(`\`bestMove\` to depth 16 in the middle game of ${name}`, 1 / 3, runAlone('search-times', name))
}

const job: Job = { options: { stonesPerPit: 4, rules: { emptyCapture: true } }, memoryMb: 512 }
const [ours, theirs] = [false, true].map((isReleased) =>
  runAlone<Solved>('solve-once', JSON.stringify({ ...job, isReleased })),
)
strictEqual(ours!.value, theirs!.value)
compare('`solve` Kalah(6,4), empty capture', 1, { now: ours!.ns, released: theirs!.ns })
