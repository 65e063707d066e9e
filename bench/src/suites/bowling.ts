/** Bowling against `bowling` 1.4.3, and against itself at ten times the players. */
import { deepStrictEqual } from 'node:assert/strict'
import { type BowlingState, createGame, formatSheet, parseSheet, roll, score, view } from '@parlor/bowling'
import scoreFrames from 'bowling'
import { leagueBalls } from '../bowling/games'
import { duration, report, rounded, table } from '../report'
import { race, retained } from '../timing'

const GAMES = 200
const FEW_PLAYERS = 6
const KEPT_NIGHTS = 200

function peerScore(frames: readonly string[]): number | undefined {
  try {
    return scoreFrames(frames)[9]?.cumulative ?? undefined
  } catch {
    return undefined
  }
}

interface Game {
  readonly balls: readonly number[]
  readonly sheet: string
  readonly frames: readonly string[]
}

/** The peer throws on some legal tenth frames, so those games are left out of both sides. */
function gamesThatBothScore(): Game[] {
  const games: Game[] = []
  for (let seed = 0; games.length < GAMES; seed++) {
    const balls = leagueBalls(seed)
    const sheet = formatSheet(balls.reduce(roll, createGame()))
    const frames = sheet.split(' ')
    if (peerScore(frames) !== undefined) games.push({ balls, sheet, frames })
  }
  return games
}

async function againstThePeer(): Promise<void> {
  const games = gamesThatBothScore()
  const work = {
    peer: (): unknown => games.map(({ frames }) => scoreFrames(frames)[9]!.cumulative),
    rolled: (): unknown => games.map(({ balls }) => score(balls.reduce(roll, createGame()))),
    parsed: (): unknown => games.map(({ sheet }) => score(parseSheet(sheet))),
  }
  deepStrictEqual(work.rolled(), work.peer())
  deepStrictEqual(work.parsed(), work.peer())
  const { peer, rolled, parsed } = await race(work)
  const detail = (own: number): string => `${duration(own / GAMES)} against ${duration(peer / GAMES)} a game`
  table('Bowling: speed against `bowling` 1.4.3')
  report({
    work: 'A game through `roll` and `score`',
    value: peer / rolled,
    unit: '×',
    atLeast: 2,
    detail: detail(rolled),
  })
  report({ work: '`parseSheet` and `score`', value: peer / parsed, unit: '×', atLeast: 1, detail: detail(parsed) })
}

/** Plays a whole game of `size` players, every six of whom bowl the same balls. */
function night(size: number): () => BowlingState {
  const players = Array.from({ length: size }, (_, index) => `Bowler ${index}`)
  const cards = players.map((_, index) => leagueBalls(index % FEW_PLAYERS).reduce(roll, createGame()).players[0]!)
  const balls = cards[0]!.frames.flatMap((_, frame) => cards.flatMap(({ frames }) => frames[frame]!))
  return () => balls.reduce(roll, createGame({ players }))
}

async function withTenTimesThePlayers(): Promise<void> {
  const [few, many] = [night(FEW_PLAYERS), night(FEW_PLAYERS * 10)]
  const [small, large] = [few(), many()]
  const scores = (state: BowlingState): number[] => state.players.map((_, player) => score(state, { player }))
  deepStrictEqual(scores(large), Array.from({ length: 10 }, () => scores(small)).flat())
  const times = await race({ few, many, viewFew: () => view(small), viewMany: () => view(large) })
  const bytes = (play: () => BowlingState): number =>
    retained(() => Array.from({ length: KEPT_NIGHTS }, play)).bytes / KEPT_NIGHTS
  const growth = (work: string, from: number, to: number, show: (amount: number) => string): void =>
    report({ work, value: to / from, unit: '×', atMost: 10, detail: `${show(from)} to ${show(to)}` })
  table(`Bowling: from ${FEW_PLAYERS} players to ${FEW_PLAYERS * 10}`)
  growth('Time to bowl a game', times.few, times.many, duration)
  growth('Time of `view`', times.viewFew, times.viewMany, duration)
  growth('Memory of a finished game', bytes(few), bytes(many), (amount) => `${rounded(amount / 1000)} kB`)
}

await againstThePeer()
await withTenTimesThePlayers()
