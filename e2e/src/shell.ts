import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'
import { ROOT } from './root'

/**
 * The environment of a user's own shell. What a package manager tells its scripts would steer another one that is
 * started from them, and the checkout's tools on the `PATH` would hide one that a package forgot to declare.
 */
export function cleanEnv(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(npm|pnpm)_(?!config_registry$)|^NODE_PATH$/.test(name),
  )
  const folders = process.env.PATH!.split(delimiter).filter((folder) => !resolve(folder).startsWith(ROOT))
  return { ...Object.fromEntries(kept), PATH: folders.join(delimiter) }
}

/** Runs a program and returns what it printed. If it fails, so does this, with all of its output. */
export function run(cwd: string, [command, ...args]: readonly string[], env: NodeJS.ProcessEnv = {}): string {
  const { status, stdout, stderr, error } = spawnSync(command!, args, {
    cwd,
    env: { ...cleanEnv(), ...env },
    encoding: 'utf8',
  })
  if (status !== 0)
    throw new Error(`${[command, ...args].join(' ')} failed in ${cwd}\n${error ?? ''}${stdout}${stderr}`)
  return stdout.trim()
}

/** An empty folder outside the repository, which `remove` takes away again. */
export function scratchFolder(): { readonly path: string; readonly remove: () => void } {
  const path = mkdtempSync(join(tmpdir(), 'parlor-'))
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) }
}
