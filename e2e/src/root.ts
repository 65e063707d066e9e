import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The repository's folder. */
export const ROOT: string = fileURLToPath(new URL('../..', import.meta.url))

/** A path inside the repository. */
export function fromRoot(...parts: readonly string[]): string {
  return join(ROOT, ...parts)
}

/** The folders under `packages/`. */
export const PACKAGES = ['core', 'bowling', 'minesweeper', 'whack-a-mole', 'mancala'] as const

/** A published package's folder name. */
export type PackageName = (typeof PACKAGES)[number]

/** The programs in `src/consumers`: one for each package, and one for core's laws, which need fast-check beside them. */
export const CONSUMERS: readonly (PackageName | 'laws')[] = [...PACKAGES, 'laws']

/** A consumer's file name. */
export type Consumer = (typeof CONSUMERS)[number]

/** The parts of a package's `package.json` that the tests read. */
export interface Manifest {
  readonly name: string
  readonly version: string
  readonly exports: Readonly<Record<string, unknown>>
  readonly [field: string]: unknown
}

/** The `package.json` in a folder. */
export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}
