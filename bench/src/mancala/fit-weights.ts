/**
 * `pnpm fit:mancala [game…]` fits the search's weights by self-play, for the games named or for all, and rewrites their
 * source files. The same search gives the same weights on any machine.
 */
import { writeSource } from '../write-source'
import { fit } from './fitting/fit'
import { RECIPES } from './fitting/recipes'
import { NAMES, type Name, OPENINGS } from './games'

const asked = process.argv.slice(2) as Name[]
const unknown = asked.find((name) => !NAMES.includes(name))
if (unknown !== undefined) throw new Error(`There is no game "${unknown}". The games are: ${NAMES.join(', ')}.`)

for (const name of asked.length > 0 ? asked : NAMES) {
  const weights = await fit(OPENINGS[name], RECIPES[name])
  writeSource(`packages/mancala/src/ai/evaluation/fitted/${name}.ts`, [
    "import type { Weights } from '../weights'",
    '',
    '/** Written by `pnpm fit:mancala`. */',
    `export const ${name}: Weights = ${JSON.stringify(weights)}`,
  ])
}
