import { readFileSync } from 'node:fs'
import { buildSync } from 'esbuild'
import { globSync } from 'tinyglobby'
import { fromRoot } from '../root'
import type { Fixture } from './fixture'

/** Every stored game, of every format version. */
export function readFixtures(): Fixture[] {
  const files = globSync('v*/*/*.json', { cwd: fromRoot('e2e/fixtures'), absolute: true })
  return files.sort().map((file) => JSON.parse(readFileSync(file, 'utf8')))
}

/**
 * An ES module that checks every stored game and prints the result as JSON. With `packages: 'external'` it leaves the
 * runtime to load the packages for itself.
 */
export function verifierScript(packages: 'bundle' | 'external'): string {
  const contents = `import { verify } from './verify'
    console.log(JSON.stringify(verify(JSON.parse(${JSON.stringify(JSON.stringify(readFixtures()))}))))`
  const stdin = { contents, resolveDir: fromRoot('e2e/src/golden') }
  return buildSync({ stdin, bundle: true, format: 'esm', packages, write: false }).outputFiles[0]!.text
}
