import fc from 'fast-check'
import type { HostedEngine } from '../contract/engine'
import { shareWin } from '../host/seats'
import * as kit from '../kit'
import { draw } from '../random/draw'
import { createRng, type Rng } from '../random/rng'

/**
 * A game of hidden hands, simultaneous moves and a die. Each player is dealt some cards from 1 to 9. In each round all
 * bid one in secret, and the highest bids score a roll of the die.
 */
export interface Bids {
  readonly game: 'bids'
  readonly version: 1
  readonly rng: Rng
  readonly hands: readonly (readonly number[])[]
  readonly bids: readonly (number | null)[]
  readonly scores: readonly number[]
}

export type Bid = { readonly type: 'bid'; readonly player: number; readonly card: number }
type Outcome = { readonly scores: readonly number[] }
type Event =
  Bid | { readonly type: 'rolled'; readonly die: number } | { readonly type: 'gameOver'; readonly outcome: Outcome }
type View = {
  readonly scores: readonly number[]
  readonly waiting: number[]
  readonly hand?: readonly number[]
  readonly bid?: number | null
}
type Options = { readonly seed: number; readonly players?: number; readonly cards?: number }

const rules: kit.Rules<Bids> = {
  game: 'bids',
  version: 1,
  isOver: ({ hands }) => hands.every((hand) => hand.length === 0),
}
const readCard = (value: unknown, path: string): number => kit.readInteger(value, path, 1, 9)

function checked(state: Bids): Bids {
  kit.checkState(rules, state)
  return state
}

const waiting = (state: Bids): number[] =>
  rules.isOver(checked(state)) ? [] : state.bids.flatMap((bid, player) => (bid === null ? [player] : []))

const bidding: kit.Move<Bids, Omit<Bid, 'type'>, Event> = {
  type: 'bid',
  keys: ['player', 'card'],
  read: ({ player, card }) => ({ player: kit.readInteger(player, 'player'), card: readCard(card, 'card') }),
  playerOf: ({ bids }, { player }) => (player in bids ? player : null),
  play(state, { player, card }, events) {
    if (state.bids[player] !== null) kit.illegal('You cannot bid now.')
    const held = state.hands[player]!.indexOf(card)
    if (held < 0) kit.illegal('You do not hold that card.')
    const hands = state.hands.map((hand, who) => hand.filter((_, at) => who !== player || at !== held))
    const bids = state.bids.map((bid, who) => (who === player ? card : bid))
    events?.push({ type: 'bid', player, card })
    if (bids.includes(null)) return { ...state, hands, bids }
    const [die, rng] = draw(state.rng, (r) => r.int(1, 6))
    const scores = state.scores.map((score, who) => score + (bids[who] === Math.max(...(bids as number[])) ? die : 0))
    const next = { ...state, rng, hands, bids: bids.map(() => null), scores }
    events?.push({ type: 'rolled', die })
    if (rules.isOver(next)) events?.push({ type: 'gameOver', outcome: { scores } })
    return next
  },
}

const view = (state: Bids): View => ({ waiting: waiting(state), scores: state.scores })

export const bids: HostedEngine<Bids, Bid, Event, Options, View, Outcome> = {
  game: 'bids',
  version: 1,
  createGame(options) {
    const { seed, players = 2, cards = 3 } = kit.readFields(options, '', ['seed', 'players', 'cards'])
    const seats = Array.from({ length: kit.readInteger(players, 'players', 2, 4) })
    const length = kit.readInteger(cards, 'cards', 1, 5)
    const [hands, rng] = draw(createRng(kit.readSeed(seed, 'seed')), (r) =>
      seats.map(() => Array.from({ length }, () => r.int(1, 9))),
    )
    return { game: 'bids', version: 1, rng, hands, bids: seats.map(() => null), scores: seats.map(() => 0) }
  },
  restore: (data) =>
    kit.runRestore(rules, data, ['rng', 'hands', 'bids', 'scores'], (fields) => {
      const hands = kit.readList(fields.hands, 'hands', 2, 4, (hand, path) => kit.readList(hand, path, 0, 5, readCard))
      const { length } = hands
      const bids = kit.readList(fields.bids, 'bids', length, length, (bid, path) =>
        bid === null ? null : readCard(bid, path),
      )
      const dealt = new Set(hands.map((hand, player) => hand.length + (bids[player] === null ? 0 : 1)))
      if (dealt.size > 1 || !bids.includes(null)) kit.reject(hands, 'hands', 'of one size')
      const scores = kit.readList(fields.scores, 'scores', length, length, (score, path) =>
        kit.readInteger(score, path, 0),
      )
      return { game: 'bids', version: 1, rng: kit.readRng(fields.rng, 'rng'), hands, bids, scores }
    }),
  step: (state, action) => kit.runStep(rules, [bidding], state, action),
  playerOf: (state, action) => kit.runPlayerOf(rules, [bidding], state, action),
  legalActions: (state) =>
    waiting(state).flatMap((player) =>
      [...new Set(state.hands[player])].map((card): Bid => ({ type: 'bid', player, card })),
    ),
  isOver: (state) => rules.isOver(checked(state)),
  outcome: (state) => (rules.isOver(checked(state)) ? { scores: state.scores } : null),
  players: (state) => checked(state).hands.map((_, player) => `Player ${player + 1}`),
  toMove: waiting,
  rewards(state) {
    const { scores } = checked(state)
    const winners = scores.flatMap((score, player) => (score === Math.max(...scores) ? [player] : []))
    return rules.isOver(state) ? shareWin(scores.length, winners) : null
  },
  view,
  viewFor: (state, player) => ({ ...view(state), hand: state.hands[player]!, bid: state.bids[player]! }),
  eventFor: (event, player) => (event.type === 'bid' && event.player !== player ? null : event),
  resample(state, player, seed) {
    const [hidden, rng] = draw(createRng(seed), (r) => ({
      hands: state.hands.map((hand, who) => (who === player ? hand : hand.map(() => r.int(1, 9)))),
      bids: state.bids.map((bid, who) => (who === player || bid === null ? bid : r.int(1, 9))),
    }))
    return { ...state, ...hidden, rng }
  },
}

export const bidsOptions: fc.Arbitrary<Options> = fc.record({
  seed: fc.nat(),
  players: fc.integer({ min: 2, max: 4 }),
  cards: fc.integer({ min: 1, max: 3 }),
})
