/** The last release, built from git history, so that a benchmark can race it in the same run. */
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

const COMMIT = '5e46a52d8acf31f474049b0d561c96620f851521'

const root = fileURLToPath(new URL('../../', import.meta.url))
const folder = join(root, 'bench', '.cache', COMMIT)
const finished = join(folder, 'built')

/** With the release's own lockfile and build settings. It runs once. */
function build(): void {
  const run = (command: string, ...args: string[]): void => {
    execFileSync(command, args, { cwd: folder, stdio: ['ignore', process.stderr, process.stderr] })
  }
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  run('git', '-C', root, 'archive', '--output', join(folder, 'source.tar'), COMMIT)
  run('tar', '-xf', 'source.tar')
  run('pnpm', 'install', '--frozen-lockfile', '--filter', '.', '--filter', './packages/*')
  run('pnpm', '--filter', './packages/*', 'build', '--no-dts')
  writeFileSync(finished, '')
}

/**
 * An entry point of the release, such as `'mancala'` or `'mancala/ai'`. The clone must have its full history.
 *
 * @typeParam Module - Today's type of that entry point, as `typeof import('@parlor/mancala')`. Newer exports are missing.
 */
export function importReleased<Module>(entry: string): Promise<Module> {
  if (!existsSync(finished)) build()
  const [name, subpath = 'index'] = entry.split('/')
  return import(pathToFileURL(join(folder, 'packages', name!, 'dist', `${subpath}.js`)).href)
}
