import { readdirSync, writeFileSync } from 'node:fs'
import { compileFunction } from 'node:vm'
import { build } from 'vite'
import { LIBRARIES } from './stryker-suite.mjs'

const ENTRY = 'all-tests.js'
const MUTANTS_A_GROUP = 100

// Stryker writes a mutant as `stryMutAct_9fa48("7") ? mutant : (stryCov_9fa48("7"), original)`. Those calls would take
// most of a search's time, so they become markers here, and then constants and counters.
const markers = {
  name: 'mutant-markers',
  enforce: 'pre',
  transform: (code) =>
    code
      .replace(/stryMutAct_9fa48\("(\d+)"\)/g, '__isActive($1)')
      .replace(/stryCov_9fa48\(("[\d", ]+)\)/g, (_, ids) => `__reach(${ids.replaceAll('"', '')})`),
}
const IS_ACTIVE = /__isActive\(([\de]+)\)/g
const REACH = /__reach\(([\de,\s]+)\)/g

async function bundle(files) {
  const loaders = files.map((file) => `'${file}': () => require('./${file}')`)
  writeFileSync(ENTRY, `export const modules = { ${loaders.join(', ')} }`)
  const { output } = await build({
    configFile: 'vitest.config.ts',
    logLevel: 'error',
    plugins: [markers],
    build: {
      ssr: ENTRY,
      write: false,
      rolldownOptions: { external: Object.keys(LIBRARIES), treeshake: false, output: { format: 'cjs', strict: true } },
    },
  })
  return output[0].code
}

const require = (name) => LIBRARIES[name] ?? process.getBuiltinModule(name)

/** Compiles a bundle into a function that gives new modules at each call: a loader for each test file. */
function compile(code) {
  const evaluate = compileFunction(code, ['exports', 'require', '__probe', '__active'])
  return (probe, active) => {
    const exports = {}
    evaluate(exports, require, probe, active)
    return exports.modules
  }
}

/** Bundles the tests in Stryker's sandbox. */
export async function bundleTests() {
  const files = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.test.ts'))
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
  const marked = await bundle(files)
  const mutants = [...marked.matchAll(IS_ACTIVE)].reduce((count, [, id]) => Math.max(count, Number(id) + 1), 0)
  if (mutants === 0) throw new Error('There is no mutant in the bundle. Has Stryker changed how it writes them?')
  const counted = compile(
    marked
      .replace(IS_ACTIVE, 'false')
      .replace(REACH, (_, ids) => `(${ids.split(',').map((id) => `__probe[${id}]++`)})`),
  )
  const uncounted = marked.replace(REACH, '0')
  const compileWith = (isKept) =>
    compile(
      uncounted.replace(IS_ACTIVE, (_, id) => (isKept(Number(id)) ? `(__active === ${id} && __probe())` : 'false')),
    )
  const groupOf = (id) => Math.floor(id / MUTANTS_A_GROUP)
  let shared

  return {
    files,
    /** The code as it is written, counting how often it passes the place of each mutant. */
    counting() {
      const hits = new Float64Array(mutants)
      const readHits = () => Object.fromEntries([...hits.entries()].filter(([, count]) => count > 0))
      return { modules: counted(hits), readHits }
    },
    /** The code with one mutant, which runs whenever `isActive` says so. Its neighbours share the compiling. */
    mutated(id, isActive) {
      const group = groupOf(id)
      if (shared?.group !== group) shared = { group, evaluate: compileWith((other) => groupOf(other) === group) }
      return shared.evaluate(isActive, id)
    },
    /** The same, compiled alone. That pays in a long test: V8 optimises less well what it has evaluated many times. */
    mutatedAlone: (id, isActive) => compileWith((other) => other === id)(isActive, id),
  }
}
