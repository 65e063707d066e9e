import { eachMapping, TraceMap } from '@jridgewell/trace-mapping'
import { build } from 'esbuild'
import { expect, it } from 'vitest'
import { fromRoot } from '../root'

/** The source files that have code in a bundle of these imports, going by its source map. */
async function filesBehind(game, imports) {
  const { outputFiles } = await build({
    stdin: { contents: `export ${imports} from '@parlor/${game}'`, resolveDir: fromRoot('e2e') },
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

const EXTRAS = /\/(store|record|dispatcher|history|[a-z]+-notation)\.ts$|\/(sheet|formats|solver|analysis|ai|clock)\//

it.each([
  ['bowling', 'roll'],
  ['minesweeper', 'reveal'],
  ['whack-a-mole', 'whack'],
  ['mancala', 'sow'],
])('%s: createGame, %s and view pull in no store, parser or solver', async (game, verb) => {
  const extrasBehind = async (imports) => (await filesBehind(game, imports)).filter((file) => EXTRAS.test(file))
  expect(await extrasBehind(`{ createGame, ${verb}, view }`)).toEqual([])
  expect(await extrasBehind('*')).not.toEqual([])
})
