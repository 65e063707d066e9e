/**
 * Fits the search's weights by self-play, and rewrites their source files. It takes the names of games, or fits all:
 *
 *     pnpm --filter parlor-bench exec tsx src/mancala/fit-weights.ts oware
 *
 * The packages must be built. The same search gives the same weights on any machine.
 */
import { writeSource } from '../write-source'
import { fit } from './fitting/fit'
import { RECIPES } from './fitting/recipes'
import { NAMES, type Name, OPENINGS } from './games'

const asked = process.argv.slice(2) as Name[]
const unknown = asked.find((name) => !NAMES.includes(name))
if (unknown !== undefined) throw new Error(`There is no game "${unknown}". The games are: ${NAMES.join(', ')}.`)

for (const name of asked.length > 0 ? asked : NAMES) {
  const weights = [...fit(OPENINGS[name], RECIPES[name])].at(-1)
  writeSource(`packages/mancala/src/ai/judgement/fitted/${name}.ts`, [
    "import type { Weights } from '../weights'",
    '',
    '/** Written by `bench/src/mancala/fit-weights.ts`. */',
    `export const ${name}: Weights = ${JSON.stringify(weights)}`,
  ])
}
