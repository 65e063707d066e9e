// As much of Vitest as the packages' tests use: its own `expect` and `vi`, and a way to list synchronous tests.
import { createContext, Script } from 'node:vm'
import * as csv from 'csv-parse/sync'
import * as fastCheck from 'fast-check'
import * as immer from 'immer'

// `expect` and `vi` look for the state of a Vitest worker.
globalThis.__vitest_worker__ = { config: {}, environment: { name: 'node' } }
const { expect, expectTypeOf, vi } = await import('vitest')

let suite
let tests

function describe(name, body) {
  const outer = suite
  suite = { title: `${outer.title}${name} `, before: [], after: [], outer }
  body()
  suite = outer
}

function it(name, body) {
  const suites = []
  for (let around = suite; around; around = around.outer) suites.unshift(around)
  let id = suite.title + name
  while (tests.has(id)) id += '+'
  tests.set(id, () => {
    for (const hook of suites.flatMap(({ before }) => before)) hook()
    if (body() instanceof Promise) throw new Error('An asynchronous test needs `--testRunner vitest`.')
    for (const hook of suites.flatMap(({ after }) => after).reverse()) hook()
  })
}

// Rows are named by number, since a mutant may change their values.
for (const register of [describe, it]) {
  register.each = (rows) => (name, body) => {
    const areLists = rows.every(Array.isArray)
    for (const [index, row] of rows.entries())
      register(`${name} [${index}]`, () => (areLists ? body(...row) : body(row)))
  }
}

const beforeEach = (hook) => suite.before.push(hook)
const afterEach = (hook) => suite.after.push(hook)

/** What the bundle of tests imports from outside itself. */
export const LIBRARIES = {
  vitest: { afterEach, beforeEach, describe, expect, expectTypeOf, it, vi },
  'csv-parse/sync': csv,
  'fast-check': { ...fastCheck },
  immer,
}

/** Gives a property the first fifth of its cases, and at least ten. A failure is not shrunk, since nobody reads it. */
export function shortenProperties() {
  LIBRARIES['fast-check'].assert = (property, { numRuns = 100, ...parameters } = {}) => {
    const fewer = Math.min(numRuns, Math.max(10, Math.ceil(numRuns / 5)))
    fastCheck.assert(property, { ...parameters, numRuns: fewer, endOnFailure: true })
  }
}

/** Loads a test file, and gives a function for each of its tests, by id. */
export function loadTests(modules, file) {
  suite = { title: `${file}#`, before: [], after: [] }
  tests = new Map()
  modules[file]()
  return tests
}

/** The processor time used so far, which a busy machine does not inflate. */
export function processorMs() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

export class OutOfTime extends Error {}

const caller = new Script('run()')
const context = createContext()

/** Calls `run`, and stops it with {@link OutOfTime} after `limitMs`. A failure leaves no mock behind. */
export function runWithin(limitMs, run) {
  context.run = run
  try {
    caller.runInContext(context, { timeout: Math.ceil(limitMs) })
  } catch (error) {
    vi.useRealTimers().restoreAllMocks().unstubAllGlobals()
    throw error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new OutOfTime('The test was stopped.') : error
  }
}
