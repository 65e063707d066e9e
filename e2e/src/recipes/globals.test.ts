import { readFileSync } from 'node:fs'
import { buildSync } from 'esbuild'
import { expect, it } from 'vitest'
import { fromRoot, manifestIn, PACKAGES } from '../root'

const guide = readFileSync(fromRoot('docs/frameworks.md'), 'utf8').split('## React Native')[1]
const bundles = PACKAGES.flatMap((name) =>
  Object.keys(manifestIn(fromRoot('packages', name)).exports)
    .filter((subpath) => !subpath.endsWith('.json'))
    .map((subpath) => name + subpath.slice(1)),
).map((entry) => {
  const stdin = { contents: `export * from '@parlor/${entry}'`, resolveDir: fromRoot('e2e') }
  return {
    entry,
    code: buildSync({ stdin, bundle: true, minify: true, format: 'esm', external: ['fast-check'], write: false })
      .outputFiles[0].text,
  }
})

it.each(['crypto.getRandomValues', 'TextDecoder', 'performance', 'AggregateError'])(
  'lists each entry point that uses %s',
  (global) => {
    const row = guide.split('\n').find((line) => line.startsWith(`| \`${global}\``))
    const listed = row.split('|')[2].match(/[\w/-]+/g)
    const users = bundles.filter(({ code }) => code.includes(global)).map(({ entry }) => entry)
    expect(listed.sort()).toEqual(users.sort())
  },
)
