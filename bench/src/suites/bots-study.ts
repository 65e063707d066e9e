/** Matches of Kalah for `chooseAction`: against the `easy` level, and against boardgame.io's `MCTSBot`. */
import { chooseAction } from '@parlor/core/bots'
import { createGame, engine, isOver, type MancalaState, sow } from '@parlor/mancala'
import { bestMove } from '@parlor/mancala/ai'
import { prepareBot } from '../mancala/boardgame-io-bot'
import { report, rounded, table } from '../report'

const GAMES = 100
/** About a fifth of a second in the opening. */
const THEIR_PLAYOUTS = 25

interface Side {
  readonly choose: (state: MancalaState, seed: number) => number | Promise<number>
  moves: number
  microseconds: number
}

const side = (choose: Side['choose']): Side => ({ choose, moves: 0, microseconds: 0 })
const timeAMove = ({ microseconds, moves }: Side): number => microseconds / moves

/** Processor time, which does not count what other programs take. */
function used(): number {
  const { user, system } = process.cpuUsage()
  return user + system
}

/** Our side begins half of the games. Returns its reward in each. */
async function playMatch(ours: Side, theirs: Side): Promise<number[]> {
  const rewards: number[] = []
  for (let game = 0; game < GAMES; game++) {
    let state = createGame()
    while (!isOver(state)) {
      const mover = state.turn === game % 2 ? ours : theirs
      const before = used()
      state = sow(state, await mover.choose(state, game * 1000 + state.ply))
      mover.microseconds += used() - before
      mover.moves++
    }
    rewards.push(engine.rewards(state)![game % 2]!)
  }
  return rewards
}

const ourBot = (playouts: () => number): Side =>
  side((state, seed) => Object(chooseAction(engine, state, { seed, playouts: playouts() })).pit)
const theirBot = (): Side => side((state, seed) => prepareBot(state, THEIR_PLAYOUTS, seed)())

const count = (rewards: readonly number[], reward: number): number => rewards.filter((one) => one === reward).length
const tallyOf = (rewards: readonly number[]): string =>
  `won ${count(rewards, 1)}, drew ${count(rewards, 0.5)}, lost ${count(rewards, 0)}`
const scoreOf = (rewards: readonly number[]): number => (100 * (count(rewards, 1) + count(rewards, 0.5) / 2)) / GAMES

table('Bots: matches of Kalah')
const easy = side((state, seed) => bestMove(state, { level: 'easy', seed }).action.pit)
const againstEasy = await playMatch(
  ourBot(() => 500),
  easy,
)
const won = (100 * count(againstEasy, 1)) / GAMES
report({
  work: '500 playouts against easy, games won',
  value: won,
  unit: '%',
  atLeast: 90,
  detail: tallyOf(againstEasy),
})

// `chooseAction` reads no clock, so its playouts are steered to keep its mean time a move at theirs.
const theirs = theirBot()
let playouts = THEIR_PLAYOUTS
const steered: Side = ourBot(() => {
  playouts *= timeAMove(steered) < timeAMove(theirs) ? 1.05 : 0.95
  playouts = Math.min(Math.max(playouts, THEIR_PLAYOUTS), 200 * THEIR_PLAYOUTS)
  return Math.round(playouts)
})
const atEqualTime = await playMatch(steered, theirs)
const times = `${rounded(timeAMove(steered) / 1000)} ms a move against ${rounded(timeAMove(theirs) / 1000)}`
report({
  work: 'Against MCTSBot at equal time, points',
  value: scoreOf(atEqualTime),
  unit: '%',
  atLeast: 90,
  detail: `${tallyOf(atEqualTime)}; ${times}`,
})

const atEqualPlayouts = await playMatch(
  ourBot(() => THEIR_PLAYOUTS),
  theirBot(),
)
report({
  work: `Against MCTSBot at ${THEIR_PLAYOUTS} playouts each, points`,
  value: scoreOf(atEqualPlayouts),
  unit: '%',
  detail: tallyOf(atEqualPlayouts),
})
