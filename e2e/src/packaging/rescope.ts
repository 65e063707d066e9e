/** `pnpm rescope @scope`: moves every package, import and doc to another npm scope. */
import { readFileSync, writeFileSync } from 'node:fs'
import { fromRoot, manifestIn, ROOT } from '../root'
import { run } from '../shell'

function stop(message: string): never {
  console.error(message)
  process.exit(2)
}

const [scope = '', ...others] = process.argv.slice(2)
if (!/^@[a-z0-9][a-z0-9-]{0,99}$/.test(scope) || others.length > 0) {
  stop('Usage: pnpm rescope @scope. A scope has up to 100 lower-case letters, digits and hyphens.')
}
if (run(ROOT, ['git', 'status', '--porcelain'])) stop('Commit your changes first, so that git can undo this.')
if (readFileSync(fromRoot('pnpm-lock.yaml'), 'utf8').includes(`'${scope}/`)) {
  stop(`${scope} is already in use here, by these packages or by one that they depend on.`)
}

const old = manifestIn(fromRoot('packages/core')).name.split('/')[0]!
const files = run(ROOT, ['git', 'grep', '-I', '--files-with-matches', '--fixed-strings', old]).split('\n')
for (const file of files.map((name) => fromRoot(name))) {
  writeFileSync(file, readFileSync(file, 'utf8').replace(new RegExp(`${old}(?![\\w-])`, 'g'), scope))
}
// The lockfile and the imports are sorted by name, and a longer name can need a line to be wrapped.
run(ROOT, ['pnpm', 'install', '--no-frozen-lockfile', '--prefer-offline'])
run(ROOT, ['pnpm', 'format'])
console.log(`Moved ${files.length} files from ${old} to ${scope}. Run pnpm api and pnpm test, and then commit.`)
