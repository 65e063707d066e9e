import { check, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createStore } from '../index'
import { counter } from '../testing/counter'

// The model keeps lists of actions and no states: the total is always added up afresh.
const totalOf = ({ base, done }) => done.reduce((sum, { by }) => sum + by, base)

function command(name, act) {
  return {
    check: () => true,
    toString: () => name,
    run(model, store) {
      if (act(model, store)) model.heard.push(totalOf(model))
      expect(store.heard).toEqual(model.heard)
      expect(store.getView()).toEqual({ left: model.goal - totalOf(model) })
      expect(store.save().actions).toEqual(model.done)
      expect([store.canUndo(), store.canRedo()]).toEqual([model.undoable > 0, model.undone.length > 0])
    },
  }
}

const dispatch = (action) =>
  command(`${action.type} ${action.by}`, (model, store) => {
    const legal = totalOf(model) < model.goal && action.by >= 0
    expect(store.dispatch(action).ok).toBe(legal)
    if (!legal || action.by === 0) return false
    const merges = action.type === 'nudge' && model.done.at(-1)?.type === 'nudge'
    model.done.push({ ...action, by: action.by + (merges ? model.done.pop().by : 0) })
    if (!merges) model.undoable = Math.min(model.undoable + 1, model.limit)
    model.undone = []
    return true
  })

const undo = command('undo', (model, store) => {
  store.undo()
  if (model.undoable === 0) return false
  model.undoable--
  return model.undone.push(model.done.pop())
})

const redo = command('redo', (model, store) => {
  store.redo()
  if (model.undone.length === 0) return false
  model.undoable++
  return model.done.push(model.undone.pop())
})

const reset = (goal) =>
  command(`reset ${goal}`, (model, store) => {
    store.reset({ goal })
    return Object.assign(model, { goal, base: 0, done: [], undone: [], undoable: 0 })
  })

const loadRecord = command('load the record', (model, store) => {
  store.load(viaJson(store.save()))
  return Object.assign(model, { undone: [], undoable: Math.min(model.done.length, model.limit) })
})

const loadState = command('load the state', (model, store) => {
  store.load(viaJson(store.getState()))
  return Object.assign(model, { base: totalOf(model), done: [], undone: [], undoable: 0 })
})

it('behaves as two lists of actions would, under any mix of calls', () => {
  const play = fc
    .record({ type: fc.constantFrom('add', 'nudge'), by: fc.integer({ min: -1, max: 4 }) }, { noNullPrototype: true })
    .map(dispatch)
  const restart = fc.oneof(fc.integer({ min: 1, max: 30 }).map(reset), fc.constantFrom(loadRecord, loadState))
  const commands = fc.commands([play, play, play, fc.constant(undo), fc.constantFrom(undo, redo), restart], {
    maxCommands: 60,
    size: 'max',
  })
  check(
    fc.property(fc.nat(5), commands, (limit, run) => {
      const real = { ...createStore(counter, { goal: 30 }, { undoLimit: limit }), heard: [] }
      real.subscribe(({ total }) => real.heard.push(total))
      const model = { limit, goal: 30, base: 0, done: [], undone: [], undoable: 0, heard: [0] }
      fc.modelRun(() => ({ model, real }), run)
    }),
  )
})
