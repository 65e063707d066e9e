import type { Engine } from '../contract/engine'
import { RuleError } from '../contract/errors'
import { checkActionType, checkFields, checkInteger, runRestore, runStep } from '../internal'

export interface Counter {
  readonly game: 'counter'
  readonly version: 1
  readonly total: number
  readonly goal: number
}

export interface CounterAction {
  readonly type: 'add' | 'nudge'
  readonly by: number
}

export type CounterEvent = { readonly type: 'added'; readonly by: number } | { readonly type: 'gameOver' }

const isOver = ({ total, goal }: Counter): boolean => total >= goal

function read(action: unknown): CounterAction {
  const type = checkActionType(action, ['add', 'nudge'])
  const { by } = checkFields('invalid-action', action, '', ['type', 'by', 'note'])
  return { type, by: checkInteger('invalid-action', by, 'by') }
}

function apply(state: Counter, { by }: CounterAction, events: CounterEvent[]): Counter {
  if (isOver(state)) throw new RuleError('game-over', 'The goal is reached.')
  if (checkInteger('illegal-move', by, 'by', 0) === 0) return state
  const next = { ...state, total: state.total + by }
  events.push({ type: 'added', by })
  if (isOver(next)) events.push({ type: 'gameOver' })
  return next
}

/** The smallest game that uses all of the contract: count up to a goal. Adding 0 has no effect, and nudges merge. */
export const counter: Engine<Counter, CounterAction, CounterEvent, { goal?: number }, { left: number }, number> = {
  game: 'counter',
  version: 1,
  createGame(options) {
    const { goal = 100 } = checkFields('invalid-options', options, '', ['goal'])
    return { game: 'counter', version: 1, total: 0, goal: checkInteger('invalid-options', goal, 'goal', 1) }
  },
  step: (state, action) => runStep(state, action, read, apply),
  legalActions: (state) => (isOver(state) ? [] : [{ type: 'add', by: 1 }]),
  isOver,
  outcome: (state) => (isOver(state) ? state.total : null),
  view: ({ total, goal }) => ({ left: goal - total }),
  restore: (data) =>
    runRestore(data, 'counter', ['total', 'goal'], ({ total, goal }) => ({
      ...counter.createGame({ goal: goal as number }),
      total: checkInteger('invalid-state', total, 'total', 0),
    })),
  merge: (previous, next) =>
    previous.type === 'nudge' && next.type === 'nudge' ? { type: 'nudge', by: previous.by + next.by } : null,
}

export const add = (by: number): CounterAction => ({ type: 'add', by })
export const nudge = (by: number): CounterAction => ({ type: 'nudge', by })
