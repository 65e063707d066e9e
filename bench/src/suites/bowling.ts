/** Bowling against `bowling` 1.4.3, and against itself at ten times the players. */
import { deepStrictEqual } from 'node:assert/strict'
import { type BowlingState, createGame, formatSheet, parseSheet, roll, score, step, view } from '@parlor/bowling'
import scoreFrames from 'bowling'
import { leagueBalls } from '../bowling/games'
import { reportGrowth } from '../growth'
import { duration, type Figure, report, table } from '../report'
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
}

/** Counts as the frames of marks that the peer wants, with no check of their own. */
function toFrames(balls: readonly number[]): string[] {
  const frames: string[] = []
  let [marks, first] = ['', -1]
  for (const pins of balls) {
    const isStrike = first < 0 && pins === 10
    marks += isStrike ? 'X' : first + pins === 10 ? '/' : pins || '-'
    first = isStrike || first >= 0 ? -1 : pins
    if (first < 0 && frames.length < 9) {
      frames.push(marks)
      marks = ''
    }
  }
  frames.push(marks)
  return frames
}

/** The peer throws on some legal tenth frames, so those games are left out of both sides. */
function gamesThatBothScore(): Game[] {
  const games: Game[] = []
  for (let seed = 0; games.length < GAMES; seed++) {
    const balls = leagueBalls(seed)
    const sheet = formatSheet(balls.reduce(roll, createGame()))
    if (peerScore(sheet.split(' ')) !== undefined) games.push({ balls, sheet })
  }
  return games
}

async function againstThePeer(): Promise<void> {
  const games = gamesThatBothScore()
  // The peer takes only marks, already cut into frames. So each side starts from the same input, and does all the rest.
  const work = {
    peerRolled: (): unknown => games.map(({ balls }) => scoreFrames(toFrames(balls))[9]!.cumulative),
    rolled: (): unknown => games.map(({ balls }) => score(balls.reduce(roll, createGame()))),
    peerParsed: (): unknown => games.map(({ sheet }) => scoreFrames(sheet.split(' '))[9]!.cumulative),
    parsed: (): unknown => games.map(({ sheet }) => score(parseSheet(sheet))),
  }
  for (const run of Object.values(work)) deepStrictEqual(run(), work.peerParsed())
  const { peerRolled, rolled, peerParsed, parsed } = await race(work)
  const against = (peer: number, own: number): Pick<Figure, 'value' | 'unit' | 'detail'> => ({
    value: peer / own,
    unit: '×',
    detail: `${duration(own / GAMES)} against ${duration(peer / GAMES)} a game`,
  })
  table('Bowling: speed against `bowling` 1.4.3')
  report({ work: 'From counts to a score, through `roll`', atLeast: 2, ...against(peerRolled, rolled) })
  report({ work: 'From a line of marks to a score, through `parseSheet`', atLeast: 1, ...against(peerParsed, parsed) })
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
