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
