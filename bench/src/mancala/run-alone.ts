import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

/** Runs a script of this folder in a process of its own, with a heap of 512 MB, and gives the JSON that it prints. */
export function runAlone<Printed>(name: string, argument: string): Printed {
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url))
  const flags = [...process.execArgv, '--max-old-space-size=512']
  return JSON.parse(execFileSync(process.execPath, [...flags, script, argument], { encoding: 'utf8' }))
}
