/**
 * `pnpm bench [suite…]`. Each suite gets a process of its own, so that none runs on code optimised for another.
 * Studies are long, and their results do not depend on the machine, so they run only when named.
 */
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'

const folder = new URL('suites/', import.meta.url)
const suites = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''))
const asked = process.argv.slice(2)
const unknown = asked.find((name) => !suites.includes(name))
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". The suites are: ${suites.join(', ')}.`)
  process.exit(2)
}

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`)
for (const name of asked.length > 0 ? asked : suites.filter((suite) => !suite.endsWith('-study'))) {
  const file = fileURLToPath(new URL(`${name}.ts`, folder))
  const { status } = spawnSync(process.execPath, [...process.execArgv, file], { stdio: 'inherit' })
  if (status !== 0) process.exitCode = 1
}
