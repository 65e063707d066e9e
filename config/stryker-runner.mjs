// A test runner for Stryker. Its own runner for Vitest starts a worker and imports every module again for each mutant,
// which takes about a second, where most of our tests take a millisecond. This one bundles the tests once, and for
// each mutant evaluates the bundle afresh, so that no cache outlives a mutant. `--testRunner vitest` checks it.
import { readFileSync, writeFileSync } from 'node:fs'
import { bundleTests } from './stryker-bundle.mjs'
import { loadTests, OutOfTime, processorMs, runWithin, shortenProperties } from './stryker-suite.mjs'

/** What the first run measured. It is kept in the sandbox, since Stryker runs mutants in other processes too. */
const TIMES_FILE = 'test-times.json'
/** A mutant has timed out when a test takes this much more processor time than it did without it. */
const allowedMs = (usualMs) => 500 + 5 * usualMs
/** How much longer things take by the clock than in processor time, on this machine as it is loaded. */
const slowdown = () => Math.max(1, performance.now() / processorMs())
/** For a quick lower bound on the score: a mutant survives if the tests that fit in this time do not kill it. */
const GIVE_UP_MS = Number(process.env.PARLOR_MUTANT_MS ?? Infinity)
/** A test that takes this long is timed, and has its mutant compiled, alone. */
const LONG_MS = 150

const fileOf = (id) => id.slice(0, id.indexOf('#'))

/** Runs tests by id, loading each file when it is first needed. A test that the mutant has renamed kills nothing. */
function testsOf(modules) {
  const loaded = new Map()
  return (id) => {
    const file = fileOf(id)
    if (!loaded.has(file)) loaded.set(file, loadTests(modules, file))
    loaded.get(file).get(id)?.()
  }
}

class BundleRunner {
  /** The tests that last killed a mutant, latest first. They are the likeliest to kill the one beside it. */
  #killers = []
  #bundle
  #times

  static inject = ['options']

  constructor({ wholeProperties }) {
    if (!wholeProperties) shortenProperties()
  }

  capabilities() {
    return { reloadEnvironment: true }
  }

  async init() {
    this.#bundle = await bundleTests()
  }

  /** Runs each test alone, from a fresh load. What the load runs counts as the test's, so no mutant is static. */
  async dryRun() {
    const { files, counting } = this.#bundle
    const tests = []
    const perTest = {}
    for (const fileName of files) {
      for (const id of loadTests(counting().modules, fileName).keys()) {
        const start = processorMs()
        const { modules, readHits } = counting()
        const test = { id, fileName, name: id.slice(fileName.length + 1), status: 0 }
        try {
          loadTests(modules, fileName).get(id)()
        } catch (error) {
          Object.assign(test, { status: 1, failureMessage: String(error?.stack) })
        }
        tests.push({ ...test, timeSpentMs: processorMs() - start })
        perTest[id] = readHits()
      }
    }
    writeFileSync(TIMES_FILE, JSON.stringify(Object.fromEntries(tests.map((test) => [test.id, test.timeSpentMs]))))
    return { status: 'complete', tests, mutantCoverage: { static: {}, perTest } }
  }

  async mutantRun(options, patience = 1.25 * slowdown()) {
    const { activeMutant, testFilter, hitLimit } = options
    this.#times ??= JSON.parse(readFileSync(TIMES_FILE, 'utf8'))
    let hits = 0
    const isActive = () => {
      if (++hits > hitLimit) throw new Error('The mutant ran a hundred times as often as the code it replaces.')
      return true
    }
    const mutant = Number(activeMutant.id)
    const giveUpAt = processorMs() + GIVE_UP_MS
    const begun = []
    const runs = {}
    for (const { ids, usualMs } of this.#inBatches(this.#inOrder(testFilter))) {
      if (begun.length > 0 && processorMs() + usualMs > giveUpAt) break
      // Compiling is the runner's own work, so it is neither timed nor taken for a test's failure.
      const build = usualMs < LONG_MS ? 'mutated' : 'mutatedAlone'
      runs[build] ??= testsOf(this.#bundle[build](mutant, isActive))
      const start = processorMs()
      try {
        runWithin(patience * allowedMs(usualMs), () => {
          for (const id of ids) {
            begun.push(id)
            runs[build](id)
          }
        })
      } catch (error) {
        const id = begun.at(-1)
        const isStopped = error instanceof OutOfTime
        // Only a clock can stop a test, so one that a busy machine kept waiting gets another try, with longer.
        if (isStopped && processorMs() - start < allowedMs(usualMs)) return this.mutantRun(options, 2 * patience)
        this.#passWithout(mutant, build, id)
        if (isStopped || hits > hitLimit) return { status: 'timeout', reason: `${id}: ${error}` }
        this.#killers = [id, ...this.#killers.filter((killer) => killer !== id)].slice(0, 8)
        return {
          status: 'killed',
          killedBy: [id],
          failureMessage: String(error).slice(0, 200),
          nrOfTests: begun.length,
        }
      }
    }
    return { status: 'survived', nrOfTests: begun.length }
  }

  /**
   * A failure counts only if the test passes, in time, with the mutant switched off. If not, something else is to blame,
   * such as a global that an earlier mutant changed. This then throws, and Stryker tries again in a new process.
   */
  #passWithout(mutant, build, id) {
    const run = testsOf(this.#bundle[build](mutant, () => false))
    const start = processorMs()
    run(id)
    if (processorMs() - start > allowedMs(this.#times[id])) throw new Error(`${id} is slow without the mutant too.`)
  }

  /** Timing a test takes a thread, so quick ones are timed together. */
  #inBatches(ids) {
    const batches = []
    for (const id of ids) {
      if (!(batches.at(-1)?.usualMs + this.#times[id] < LONG_MS)) batches.push({ ids: [], usualMs: 0 })
      batches.at(-1).ids.push(id)
      batches.at(-1).usualMs += this.#times[id]
    }
    return batches
  }

  /** Quick tests first, and a recent killer as though it were much quicker. */
  #inOrder(ids) {
    const cost = (id) => {
      const recency = this.#killers.indexOf(id)
      return this.#times[id] * (recency < 0 ? 1 : (recency + 1) / 40)
    }
    return ids.toSorted((one, other) => cost(one) - cost(other))
  }
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'bundle', injectableClass: BundleRunner }]
export const strykerValidationSchema = { properties: { wholeProperties: { type: 'boolean' } } }
