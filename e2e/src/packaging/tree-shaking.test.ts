import { eachMapping, TraceMap } from '@jridgewell/trace-mapping'
import { build } from 'esbuild'
import { expect, it } from 'vitest'
import { fromRoot } from '../root'
import { run } from '../shell'

/** The published build has no source maps, so each game is built again here with them. */
const MAPPED = '.cache/mapped'

/** The source files that have code in a bundle of these imports, going by its source map. */
async function filesBehind(game, imports) {
  const { outputFiles } = await build({
    stdin: { contents: `export ${imports} from './index.js'`, resolveDir: fromRoot('packages', game, MAPPED) },
    bundle: true,
    minify: true,
    format: 'esm',
    sourcemap: 'external',
    outfile: 'bundle.js',
    write: false,
  })
  const map = new TraceMap(outputFiles.find(({ path }) => path.endsWith('.map')).text)
  const files = new Set()
  eachMapping(map, ({ source }) => source && files.add(source))
  return [...files]
}

/** The folders under `src` that have code in a bundle, as `core/store` or `game/formats`. */
async function foldersBehind(game, imports) {
  const paths = (await filesBehind(game, imports)).map((file) => /packages\/([^/]+)\/src\/([^/]+)\//.exec(file))
  return new Set(paths.filter(Boolean).map(([, name, folder]) => `${name === 'core' ? name : 'game'}/${folder}`))
}

const NEEDED = ['core/contract', 'core/kit', 'core/random', 'game/model', 'game/rules', 'game/play']

it.each([
  ['bowling', 'roll', ['game/formats', 'core/text']],
  ['minesweeper', 'reveal', ['game/formats', 'core/text']],
  ['whack-a-mole', 'whack', []],
  ['mancala', 'sow', ['game/formats', 'core/text']],
])('%s: createGame, %s and view pull in no store, host, parser or solver', async (game, verb, parsers) => {
  run(fromRoot('packages', game), ['pnpm', 'exec', 'tsup', '--sourcemap', '--no-dts', '--out-dir', MAPPED])
  const extrasBehind = async (imports) =>
    [...(await foldersBehind(game, imports))].filter((name) => !NEEDED.includes(name))
  expect(await extrasBehind(`{ createGame, ${verb}, view }`)).toEqual([])
  // This half shows that the first can fail.
  expect(await extrasBehind('*')).toEqual(
    expect.arrayContaining(['core/store', 'core/record', 'core/host', ...parsers]),
  )
})
