import { expect, it } from 'vitest'
import { createStore, engine, parseBoard, parseView, replay } from '../index'
import { at, picture } from '../testing/boards'
import { generateNoGuess, hint, probabilities } from './index'

const record = createStore(engine, { layout: ['.*'] }).save()

it.each([
  ['too-much-work', {}, () => probabilities({ cells: picture('#1###'), mines: 2 }, { nodes: 1 })],
  ['no-board-found', {}, () => generateNoGuess({ level: 'expert', seed: 1, start: at(0, 0) }, { nodes: 1 })],
  ['game-over', {}, () => hint({ cells: picture('1#'), mines: 1 })],
  ['no-mine-count', {}, () => parseView('1#')],
  ['other-mine-count', { counted: 1, got: 2 }, () => parseView('2x1x1\n1H', { mines: 2 })],
  ['unknown-encoding', { got: 'morse' }, () => parseBoard('.*', { encoding: 'morse' })],
  ['undefined-check', {}, () => replay(engine, record, { options: undefined })],
  ['required-with', { option: 'mayDiffer' }, () => replay(engine, record, { mayDiffer: ['seed'] })],
])('refuses with the reason %s', (reason, params, call) => {
  expect(call).toThrow(expect.objectContaining({ reason, params }))
})
