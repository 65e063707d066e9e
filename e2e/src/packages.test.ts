import { createRequire } from 'node:module'
import { expect, it } from 'vitest'
import { PACKAGES } from './root'

const require = createRequire(import.meta.url)
const copies = await Promise.all(PACKAGES.flatMap((name) => [import(`@parlor/${name}`), require(`@parlor/${name}`)]))
const games = copies.filter((copy) => copy.engine)

it('has one RuleError across the packages, ES modules and CommonJS', () => {
  expect(new Set(copies.map(({ RuleError }) => RuleError)).size).toBe(10)
  for (const thrower of games)
    for (const { RuleError } of copies) expect(() => thrower.restore(null)).toThrow(RuleError)
})

it('exports the same names from every game, each also on its engine', () => {
  for (const game of games) {
    for (const name of ['createGame', 'step', 'legalActions', 'isOver', 'outcome', 'view', 'restore'])
      expect(game[name]).toBe(game.engine[name] ?? name)
    for (const name of ['toText', 'createStore', 'loadStore', 'replay', 'timeline'])
      expect(game[name]).toBeTypeOf('function')
  }
})

it('exports the same names to import and to require', () => {
  for (let i = 0; i < copies.length; i += 2)
    expect(Object.keys(copies[i + 1]).sort()).toEqual(Object.keys(copies[i]).sort())
})
