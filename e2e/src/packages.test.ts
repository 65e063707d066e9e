import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect, it } from 'vitest'
import { CONSUMERS, fromRoot, manifestIn, PACKAGES } from './root'

const require = createRequire(import.meta.url)
const copies = await Promise.all(PACKAGES.flatMap((name) => [import(`@parlor/${name}`), require(`@parlor/${name}`)]))
const togyzkumalak = [await import('@parlor/mancala/togyzkumalak'), require('@parlor/mancala/togyzkumalak')]
const games = [...copies, ...togyzkumalak].filter((copy) => copy.engine)
const entryPoints = PACKAGES.flatMap((name) =>
  Object.keys(manifestIn(fromRoot('packages', name)).exports)
    .filter((subpath) => !subpath.endsWith('.json'))
    .map((subpath) => `@parlor/${name}${subpath.slice(1)}`),
)

it('has one RuleError across the packages, ES modules and CommonJS', () => {
  expect(new Set(copies.map(({ RuleError }) => RuleError)).size).toBe(10)
  for (const thrower of games)
    for (const { RuleError } of copies) expect(() => thrower.restore(null)).toThrow(RuleError)
})

it('exports the same names from every game, each also on its engine', () => {
  for (const game of games) {
    for (const name of ['createGame', 'step', 'legalActions', 'isOver', 'outcome', 'view', 'restore'])
      expect(game[name]).toBe(game.engine[name] ?? name)
    for (const name of [
      'toText',
      'parseActions',
      'formatAction',
      'describeEvent',
      'asPlayer',
      'createStore',
      'loadStore',
      'replay',
      'timeline',
    ])
      expect(game[name]).toBeTypeOf('function')
  }
})

it.each(entryPoints)('%s exports the same names to import and to require', async (entry) => {
  expect(Object.keys(require(entry)).sort()).toEqual(Object.keys(await import(entry)).sort())
})

it('has a consumer of every entry point, for the tests of tarballs, git installs and runtimes', () => {
  const code = CONSUMERS.map((name) => readFileSync(fromRoot('e2e/src/consumers', `${name}.ts`), 'utf8')).join('')
  expect(entryPoints.filter((entry) => !code.includes(`from '${entry}'`))).toEqual([])
})
