import { refusal } from '@parlor/testing'
import { beforeEach, expect, it } from 'vitest'
import { createDispatcher } from '../index'

let on, once, off, onAny, trigger, heard
const hear =
  (name) =>
  (...args) =>
    heard.push([name, ...args].join(' '))
const thrower = (error) => () => {
  throw error
}

beforeEach(() => {
  ;({ on, once, off, onAny, trigger } = createDispatcher())
  heard = []
})

it('calls listeners in the order added, with the type for onAny alone', () => {
  on('a', hear('first'))
  onAny(hear('any'))
  on('b', hear('other'))
  on('a', hear('last'))
  trigger('a', 1)
  trigger('c', 2)
  expect(heard).toEqual(['first 1', 'any 1 a', 'last 1', 'any 2 c'])
})

it('calls a once listener once, even if it triggers its own event', () => {
  once('a', (n) => {
    heard.push(n)
    if (n < 3) trigger('a', n + 1)
  })
  trigger('a', 1)
  expect(heard).toEqual([1])
})

it('gives each registration its own unsubscribe', () => {
  const fn = hear('twice')
  const stop = on('a', fn)
  on('a', fn)
  const stopAny = onAny(hear('any'))
  trigger('a', 1)
  stop()
  stop()
  stopAny()
  trigger('a', 2)
  expect(heard).toEqual(['twice 1', 'twice 1', 'any 1 a', 'twice 2'])
})

it('takes off one function or a whole type, and no more', () => {
  const fn = hear('fn')
  once('a', fn)
  on('b', fn)
  on('a', hear('kept'))
  onAny(hear('any'))
  off('a', fn)
  trigger('a', 1)
  off('a')
  off(undefined)
  trigger('a', 2)
  trigger('b', 3)
  expect(heard).toEqual(['kept 1', 'any 1 a', 'any 2 a', 'fn 3', 'any 3 b'])
})

it('skips a listener removed during a trigger, and makes one added wait', () => {
  once('a', () => {
    stop()
    on('a', hear('added'))
  })
  const stop = on('a', hear('removed'))
  trigger('a', 1)
  trigger('a', 2)
  expect(heard).toEqual(['added 2'])
})

it('queues a trigger made inside a listener', () => {
  on('a', (n) => n < 4 && [trigger('a', n * 2), trigger('a', n * 2 + 1)])
  on('a', (n) => heard.push(n))
  trigger('a', 1)
  trigger('a', 8)
  expect(heard).toEqual([1, 2, 3, 4, 5, 6, 7, 8])
})

it('throws a listener’s error after the others and the queue have run, and works on', () => {
  const error = new Error('boom')
  once('a', () => trigger('b', 2))
  once('a', thrower(error))
  onAny(hear('any'))
  expect(() => trigger('a', 1)).toThrow(error)
  trigger('a', 3)
  expect(heard).toEqual(['any 1 a', 'any 2 b', 'any 3 a'])
})

it('loses none of several errors', () => {
  const errors = [new Error('first'), undefined]
  for (const error of errors) on('a', thrower(error))
  for (const error of errors.toReversed()) on('b', thrower(error))
  expect(() => trigger('a', 1)).toThrow(expect.objectContaining({ name: 'AggregateError', message: 'first', errors }))
  expect(() => trigger('b', 1)).toThrow(AggregateError)
})

it('treats the names of Object’s members as ordinary types', () => {
  for (const type of ['__proto__', 'constructor']) {
    trigger(type, 1)
    on(type, hear(type))
    trigger(type, 2)
  }
  expect(heard).toEqual(['__proto__ 2', 'constructor 2'])
})

it('refuses a listener that is not a function', () => {
  expect(refusal(() => on('a', undefined))).toMatchObject({ code: 'invalid-options', path: 'fn' })
})
