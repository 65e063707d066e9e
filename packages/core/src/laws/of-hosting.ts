import * as fc from 'fast-check'
import type { Tagged } from '../contract/engine'
import { expectPlainJson, expectSame, expectThat } from './expect'
import { play, scripts } from './games'
import { type Clause, clause, type LawSubject } from './subject'

/** What must hold of the members that tell a host who plays, whose move it is and who won. */
export function lawsOfHosting<State, Action extends Tagged, Options>(
  subject: LawSubject<State, Action, Options>,
): Clause[] {
  const { engine } = subject
  const { players, toMove, rewards, playerOf, timed } = engine
  const inEveryState = (name: string, holds: (state: State) => void): Clause =>
    clause(
      name,
      15,
      fc.property(scripts(subject), (game) => {
        for (const state of play(engine, game).states) holds(state)
      }),
    )
  const isPlayer = (state: State, player: number): boolean =>
    Number.isInteger(player) && player >= 0 && player < (players?.(state).length ?? Infinity)

  return [
    players &&
      inEveryState('names its players', (state) => {
        const names = players(state)
        expectPlainJson(names, 'the players')
        expectThat(names.length > 0 && names.every((name) => typeof name === 'string'), 'one or more names')
      }),
    toMove &&
      inEveryState('lists who is to move, in order, until the end', (state) => {
        const movers = toMove(state)
        expectThat((movers.length === 0) === engine.isOver(state), 'someone to move until the end, and no one after it')
        const inOrder = movers.every((player, index) => isPlayer(state, player) && player > (movers[index - 1] ?? -1))
        expectThat(inOrder, `toMove to list players in order, each once, not ${JSON.stringify(movers)}`)
      }),
    playerOf &&
      inEveryState('gives each legal action to the host, or to a player who is to move', (state) => {
        const movers = toMove?.(state)
        for (const action of engine.legalActions(state)) {
          const owner = playerOf(state, action)
          const mayMove = owner === null || (isPlayer(state, owner) && (movers?.includes(owner) ?? true))
          expectThat(
            mayMove,
            `player ${owner}, whose ${JSON.stringify(action)} is legal, to be a player who is to move`,
          )
        }
      }),
    rewards &&
      inEveryState('has rewards only at the end, where the winners share 1', (state) => {
        const won = rewards(state)
        expectThat((won !== null) === engine.isOver(state), 'rewards at the end, and null before')
        if (won === null) return
        expectPlainJson(won, 'the rewards')
        expectThat(won.length > 0 && won.length === (players?.(state) ?? won).length, 'a reward for each player')
        expectThat(
          won.every((reward) => reward >= 0 && reward <= 1),
          `rewards from 0 to 1, not ${won}`,
        )
        const sum = won.reduce((total, reward) => total + reward)
        expectThat(won.length === 1 || Math.abs(sum - 1) < 1e-9, `the rewards to add up to 1, not ${sum}`)
      }),
    timed === true &&
      inEveryState("takes the host's time as at", (state) => {
        const actions = engine.legalActions(state)
        for (const action of actions.length > 0 ? [actions[0]!, actions.at(-1)!] : []) {
          const result = engine.step(state, { ...action, at: 0 })
          expectSame(result.ok || result.error.code !== 'invalid-action' || result.error, true, 'an action to take at')
        }
      }),
  ].filter((law) => typeof law === 'object')
}
