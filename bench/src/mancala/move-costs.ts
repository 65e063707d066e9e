/**
 * Times random games of one kind beside Kalah's, and prints both as JSON. It runs in a process of its own, because code
 * that has seen all seven games is slower at each than it would be in an app.
 */
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'
import { race } from '../timing'
import { type Name, OPENINGS, type State } from './games'
import { picker, playInParlor } from './random-games'

/** What is printed: nanoseconds a move. */
export interface MoveCosts {
  readonly game: number
  readonly kalah: number
}

const SEEDS = Array.from({ length: 50 }, (_, seed) => seed)

function play(seed: number, start: State): State {
  if (start.game === 'mancala') return playInParlor(seed, start)
  const pick = picker(seed)
  let state = start
  for (let pits = togyzkumalak.legalPits(state); pits.length > 0; pits = togyzkumalak.legalPits(state)) {
    state = togyzkumalak.sow(state, pick(pits))
  }
  return state
}

const movesOf = (name: Name) => (): number => SEEDS.reduce((moves, seed) => moves + play(seed, OPENINGS[name]).ply, 0)
const work = { game: movesOf(process.argv[2] as Name), kalah: movesOf('kalah') }
const { game, kalah } = await race(work)
console.log(JSON.stringify({ game: game / work.game(), kalah: kalah / work.kalah() } satisfies MoveCosts))
