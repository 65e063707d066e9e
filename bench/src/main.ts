/**
 * `pnpm bench [suite…] [--runs N]`. Each run of a suite gets a process of its own, so that none runs on code optimised
 * for another, and so that a ratio is given with its spread. Studies are long, and their results do not depend on the
 * machine, so they run once, and only when named.
 */
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { FIGURE_MARK, type Figure, printFigure } from './report'

const folder = new URL('suites/', import.meta.url)
const suites = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''))
const { values, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' } },
})
const runs = Number(values.runs)
const unknown = asked.find((name) => !suites.includes(name))
if (unknown !== undefined || !(Number.isInteger(runs) && runs >= 1 && runs <= 100)) {
  console.error(`Usage: pnpm bench [suite…] [--runs 1 to 100]. The suites are: ${suites.join(', ')}.`)
  process.exit(2)
}

const isStudy = (name: string): boolean => name.endsWith('-study')
const isFigure = (line: string): boolean => line.startsWith(FIGURE_MARK)

/** The lines that a suite prints. A study prints its own, as it goes. */
function run(name: string): string[] {
  const file = fileURLToPath(new URL(`${name}.ts`, folder))
  const { status, stdout } = spawnSync(process.execPath, [...process.execArgv, file], {
    stdio: ['ignore', isStudy(name) ? 'inherit' : 'pipe', 'inherit'],
    env: { ...process.env, PARLOR_GATHER: isStudy(name) ? '' : '1' },
    encoding: 'utf8',
  })
  if (status !== 0) process.exitCode = 1
  return stdout?.trimEnd().split('\n') ?? []
}

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`)
for (const name of asked.length > 0 ? asked : suites.filter((suite) => !isStudy(suite))) {
  const first = run(name)
  const all = [first, ...Array.from({ length: first.some(isFigure) ? runs - 1 : 0 }, () => run(name))]
  const figures = all.map((lines) =>
    lines.filter(isFigure).map((line): Figure => JSON.parse(line.slice(FIGURE_MARK.length))),
  )
  for (const line of first) {
    if (isFigure(line)) printFigure(figures.flatMap((ofRun) => ofRun.shift() ?? []))
    else console.log(line)
  }
}
