import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { RuleError, recode } from './errors'

it('is an Error with a code, and a path only if a field is at fault', () => {
  const error = new RuleError('illegal-move', 'No.', 'pit')
  expect(error).toBeInstanceOf(Error)
  expect([String(error), error.code, error.path]).toEqual(['RuleError: No.', 'illegal-move', 'pit'])
  expect(new RuleError('game-over', 'No.')).not.toHaveProperty('path')
  expect(new RuleError('game-over', 'No.', '')).not.toHaveProperty('path')
})

it('recognises the errors of another copy of the class, and nothing else', () => {
  const foreign = Object.defineProperty(new Error('No.'), Symbol.for('parlor.RuleError'), { value: true })
  expect(foreign instanceof RuleError).toBe(true)
  const lookalike = { ...new RuleError('game-over', 'No.') }
  for (const other of [new Error('No.'), lookalike, null, undefined, 7]) expect(other instanceof RuleError).toBe(false)
})

it('tells a subclass from its parent', () => {
  class Foul extends RuleError {}
  expect(new Foul('illegal-move', 'No.') instanceof RuleError).toBe(true)
  expect(new Foul('illegal-move', 'No.') instanceof Foul).toBe(true)
  expect(new RuleError('illegal-move', 'No.') instanceof Foul).toBe(false)
})

it('recodes a refusal, but lets a bug through', () => {
  const throwing = (error) => () =>
    recode('invalid-state', () => {
      throw error
    })
  expect(refusal(throwing(new RuleError('too-large', 'No.', 'rows')))).toEqual({
    code: 'invalid-state',
    message: 'No.',
    path: 'rows',
  })
  expect(throwing(new TypeError('bug'))).toThrow(TypeError)
  expect(recode('invalid-state', () => 7)).toBe(7)
})
