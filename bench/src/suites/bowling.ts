/** Bowling against `bowling` 1.4.3, and against itself at ten times the players. */
import { deepStrictEqual } from 'node:assert/strict'
import { type BowlingState, createGame, formatSheet, parseSheet, roll, score, step, view } from '@parlor/bowling'
import scoreFrames from 'bowling'
import { leagueBalls } from '../bowling/games'
import { reportGrowth } from '../growth'
import { duration, report, table } from '../report'
import { race } from '../timing'

const GAMES = 200
const FEW_PLAYERS = 6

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
  const scores = (state: BowlingState): number[] => state.players.map((_, player) => score(state, { player }))
  const few = scores(night(FEW_PLAYERS)())
  deepStrictEqual(scores(night(FEW_PLAYERS * 10)()), Array.from({ length: 10 }, () => few).flat())
  table('Bowling: growth')
  await reportGrowth('players bowling a game', FEW_PLAYERS, night)
  await reportGrowth('players in a `view`', FEW_PLAYERS, (size) => {
    const state = night(size)()
    return () => view(state)
  })
}

async function refusingALongLeave(): Promise<void> {
  const refuse = (length: number): (() => unknown) => {
    const [game, standing] = [createGame(), Array.from({ length }, (_, pin) => pin + 1)]
    deepStrictEqual(step(game, { type: 'roll', standing }).ok, false)
    return () => step(game, { type: 'roll', standing })
  }
  const { long, short } = await race({ long: refuse(1e6), short: refuse(11) })
  report({
    work: 'Refusing a million `standing` pins, against 11',
    value: long / short,
    unit: '×',
    atMost: 20,
    detail: `${duration(long)} against ${duration(short)}`,
  })
}

await againstThePeer()
await withTenTimesThePlayers()
await refusingALongLeave()
