import type * as fc from 'fast-check'
import type { Engine, Tagged } from '../contract/engine'

/** What the laws need to know of a game. Only `engine` and `options` are required. */
export interface LawSubject<State, Action extends Tagged, Options> {
  /** The game to hold to the laws. */
  readonly engine: Engine<State, Action, Tagged, Options, unknown, unknown>
  /** Valid options, for games that random legal moves end within 20,000 actions. */
  readonly options: fc.Arbitrary<Options>
  /** Well-formed actions that `legalActions` does not list, legal or not, to mix into play. */
  readonly otherActions?: fc.Arbitrary<Action> | undefined
  /** Your functions for single moves, by the type of their action. Each is given its action, and must do what `step` does. */
  readonly verbs?: Readonly<Record<string, (state: State, input: never) => State>> | undefined
  /** Multiplies the number of games that each law tries, which is 10 to 200. The default is 1. */
  readonly effort?: number | undefined
  /** Passed on to fast-check. A failure prints the `seed` and `path` that repeat it. */
  readonly parameters?: Pick<fc.Parameters, 'seed' | 'path' | 'endOnFailure' | 'verbose'> | undefined
}

/** One law, ready to be a test. */
export interface Law {
  /** What must hold, as a test's title. */
  readonly name: string
  /** Tries the law on random games, and throws the smallest counterexample that it finds. */
  readonly run: () => void
}

/** A law before it is given its effort. */
export interface Clause {
  readonly name: string
  readonly runs: number
  readonly property: fc.IProperty<never>
}

/** Names a property, and says how many cases it is worth. */
export function clause<Values>(name: string, runs: number, property: fc.IProperty<Values>): Clause {
  return { name, runs, property: property as fc.IProperty<never> }
}
