import { createInterface } from 'node:readline'
import { type AnyGame, createStore, RuleError, randomSeed } from '@parlor/core'
import { chooseAction } from '@parlor/core/bots'

function resultOf(names: readonly string[], rewards: readonly number[]): string {
  const best = Math.max(...rewards)
  const winners = names.filter((_, player) => rewards[player] === best)
  if (best === 1) return `The winner is ${winners[0]}.`
  if (names.length > 1) return `It is a draw between ${winners.join(' and ')}.`
  return best === 0 ? `${names[0]} loses.` : `${names[0]} scores ${Math.floor(best * 100)}%.`
}

/** Plays a game on standard input and output, until it or the input ends. With `bot`, a person plays only the first seat. */
export async function play(game: AnyGame, options: unknown, bot: boolean): Promise<void> {
  const { engine } = game
  const store = createStore(engine, options)
  store.onAny((event) => console.log(game.describeEvent(event, store.getView())))
  const isKeyboard = process.stdin.isTTY === true
  const terminal = createInterface({ input: process.stdin, output: process.stdout, terminal: isKeyboard })
  const lines = terminal[Symbol.asyncIterator]()

  /** Plays a line, asking again until it is legal. Returns `false` at the end of the input. */
  async function ask(player: number): Promise<boolean> {
    const state = store.getState()
    for (;;) {
      terminal.setPrompt(`${engine.players(state)[player]}> `)
      process.stdout.write(terminal.getPrompt())
      const { done, value: line } = await lines.next()
      if (done || !isKeyboard) console.log(line ?? '')
      if (done) return false
      try {
        // Where a typed move does not say when it is made, a timed game gets the real time.
        const time = engine.timed && { at: Date.now() }
        for (const action of game.parseActions(state, line, bot ? { player } : {}))
          store.dispatch({ ...time, ...action })
        return true
      } catch (error) {
        if (!(error instanceof RuleError)) throw error
        console.log(error.message)
      }
    }
  }

  try {
    for (let state = store.getState(); ; state = store.getState()) {
      console.log(`\n${game.toText(store.getView())}\n`)
      const [player] = engine.toMove(state)
      if (player === undefined) return console.log(resultOf(engine.players(state), engine.rewards(state)!))
      if (bot && player > 0) store.dispatch(chooseAction(engine, state, { seed: randomSeed(), player }))
      else if (!(await ask(player))) return console.log('The game is left unfinished.')
    }
  } finally {
    terminal.close()
  }
}
