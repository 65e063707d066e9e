import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Consumer, fromRoot, ROOT } from '../root'
import { run } from '../shell'

/** Makes an empty app in a new folder. */
export function createApp(folder: string): string {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'app', private: true }))
  return folder
}

/** The oldest fast-check that `@parlor/core/laws` admits as its peer. The packages' own tests use a recent one. */
export const OLDEST_FAST_CHECK = 'fast-check@4.0.0'

/** The oldest TypeScript that the docs promise, and the project's own. */
const COMPILERS = ['e2e/node_modules/typescript-5.4/bin/tsc', 'node_modules/typescript/bin/tsc']

/**
 * Compiles a consumer in an app that has installed its package, as an ES module and as CommonJS, under the strictest
 * settings and without DOM or Node types. Then runs both, and returns whether each played its game.
 */
export function playIn(
  app: string,
  name: Consumer,
  checkout = ROOT,
): { readonly import: unknown; readonly require: unknown } {
  const files = ['game.mts', 'game.cts']
  for (const file of files) copyFileSync(join(checkout, 'e2e/src/consumers', `${name}.ts`), join(app, file))
  const compilerOptions = {
    module: 'NodeNext',
    target: 'ES2022',
    lib: ['ES2022'],
    types: [],
    strict: true,
    noUncheckedIndexedAccess: true,
    exactOptionalPropertyTypes: true,
    declaration: true,
  }
  writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }))
  for (const compiler of COMPILERS) run(app, [process.execPath, fromRoot(compiler)])
  const report = `import('./game.mjs').then(({ played }) =>
    console.log(JSON.stringify({ import: played, require: require('./game.cjs').played })))`
  return JSON.parse(run(app, [process.execPath, '-e', report]))
}
