/** What the games' `parseActions` and `formatAction` share. */
import type { Accepted, HostedEngine, Tagged } from '../contract/engine'
import { RuleError, withCode } from '../contract/errors'
import { MAX_TYPED_LENGTH } from '../contract/limits'
import { describe } from '../contract/words'
import { optional, readFields, readInteger } from '../kit/readers'
import { gameOver } from '../kit/state'
import { cleanText } from '../text/lines'

/** The settings of a game's `parseActions`. */
export interface ParseActionsOptions {
  /** Who typed the text. By default, each move in it belongs to whoever is to move by then. */
  readonly player?: number | undefined
}

/** How one game's moves are typed. */
export interface Grammar<State, Action extends Tagged> {
  readonly engine: HostedEngine<State, Action, Tagged, never, unknown, unknown>
  /** Matches one move in lower case. It is sticky. */
  readonly move: RegExp
  /** What to type, for the message about text that is no move. */
  readonly help: string
  /** The action that a match stands for, in a game that is not over. */
  readonly read: (match: RegExpExecArray, state: State, player: number | undefined) => Action
}

/** Plays an action, and throws if the rules refuse it. */
export function checkAction<State, Action extends Tagged>(
  engine: Grammar<State, Action>['engine'],
  state: State,
  action: Action,
): Accepted<State, Tagged> {
  const result = engine.step(state, action)
  if (result.ok) return result
  throw withCode(result.error.code, result.error)
}

const FULL_WIDTH = /[！-～]/g

function matchMoves(text: string, move: RegExp, help: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  for (let at = 0; at < text.length; ) {
    if (/[\s,;]/.test(text[at]!)) at++
    else {
      move.lastIndex = at
      const match = move.exec(text)
      if (!match) throw new RuleError('invalid-notation', `Cannot read ${describe(text.slice(at).trim())}. ${help}`)
      matches.push(match)
      at = move.lastIndex
    }
  }
  if (matches.length === 0) throw new RuleError('invalid-notation', `There is no move in the text. ${help}`)
  return matches
}

/** Reads all of the text, and then plays its moves in order, so that chat is never mistaken for an illegal move. */
export function parseTyped<State, Action extends Tagged>(
  { engine, move, help, read }: Grammar<State, Action>,
  state: State,
  text: string,
  options: ParseActionsOptions,
): Action[] {
  const last = engine.players(state).length - 1
  const player = optional(readFields(options, '', ['player']).player, 'player', (value, path) =>
    readInteger(value, path, 0, last),
  )
  const folded = cleanText(text, MAX_TYPED_LENGTH)
    .replace(FULL_WIDTH, (symbol) => symbol.normalize('NFKC'))
    .toLowerCase()
  let now = state
  return matchMoves(folded, move, help).map((match) => {
    if (engine.isOver(now)) throw gameOver()
    const action = read(match, now, player)
    now = checkAction(engine, now, action).state
    return action
  })
}
