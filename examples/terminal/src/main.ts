import { parseArgs } from 'node:util'
import { GAMES } from './games'
import { play } from './play'

const USAGE = `Usage: pnpm play <${[...GAMES.keys()].join('|')}> [--bot] [--options JSON]`

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { bot: { type: 'boolean', default: false }, options: { type: 'string' } },
  })
  const entry = positionals.length === 1 ? GAMES.get(positionals[0]!) : undefined
  if (!entry) throw new Error('Name one game.')
  if (values.bot && !entry.game.engine.resample) throw new Error('This game has no resample, so a bot cannot play it.')
  const options: unknown = values.options === undefined ? entry.options : JSON.parse(values.options)
  console.log(`Type one move a line, such as ${entry.moves}. Ctrl+D quits.`)
  await play(entry.game, options, values.bot)
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`)
  process.exitCode = 2
}
