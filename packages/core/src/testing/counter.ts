import type { Engine } from '../contract/engine'
import { checkState, type Move, type Rules, readFields, readInteger, runRestore, runStep } from '../kit'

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

export type CounterEvent =
  { readonly type: 'added'; readonly by: number } | { readonly type: 'gameOver'; readonly outcome: number }

export const rules: Rules<Counter> = { game: 'counter', version: 1, isOver: ({ total, goal }) => total >= goal }

export const adding: Move<Counter, number, CounterEvent> = {
  type: 'add',
  keys: ['by', 'note'],
  read: ({ by }) => readInteger(by, 'by'),
  play(state, by, events) {
    if (readInteger(by, 'by', 0, 1e9) === 0) return state
    const next = { ...state, total: state.total + by }
    events?.push({ type: 'added', by })
    if (isOver(next)) events?.push({ type: 'gameOver', outcome: next.total })
    return next
  },
}

function isOver(state: Counter): boolean {
  checkState(rules, state)
  return rules.isOver(state)
}

/** The smallest game that uses all of the contract: count up to a goal. Adding 0 has no effect, and nudges merge. */
export const counter: Engine<Counter, CounterAction, CounterEvent, { goal?: number }, { left: number }, number> = {
  game: 'counter',
  version: 1,
  createGame(options) {
    const { goal = 100 } = readFields(options, '', ['goal'])
    return { game: 'counter', version: 1, total: 0, goal: readInteger(goal, 'goal', 1) }
  },
  step: (state, action) => runStep(rules, [adding, { ...adding, type: 'nudge' }], state, action),
  legalActions: (state) => (isOver(state) ? [] : [{ type: 'add', by: 1 }]),
  isOver,
  outcome: (state) => (isOver(state) ? state.total : null),
  view: ({ total, goal }) => ({ left: goal - total }),
  restore: (data) =>
    runRestore(rules, data, ['total', 'goal'], ({ total, goal }) => ({
      ...counter.createGame({ goal: goal as number }),
      total: readInteger(total, 'total', 0),
    })),
  merge: (previous, next) =>
    previous.type === 'nudge' && next.type === 'nudge' ? { type: 'nudge', by: previous.by + next.by } : null,
}

export const add = (by: number): CounterAction => ({ type: 'add', by })
export const nudge = (by: number): CounterAction => ({ type: 'nudge', by })

export function recordOf(actions: CounterAction[], options: object = { goal: 1e9 }): object {
  return { game: 'counter', version: 1, options, actions }
}

/** The counter, and how many steps it has taken since that was last asked. */
export function countingSteps(): { engine: typeof counter; taken: () => number } {
  const steps: unknown[] = []
  const step: typeof counter.step = (state, action) => {
    steps.push(action)
    return counter.step(state, action)
  }
  return { engine: { ...counter, step }, taken: () => steps.splice(0).length }
}
