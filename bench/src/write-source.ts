import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const root = new URL('../../', import.meta.url)

/** Writes and formats a source file, whose path is from the root of the repository. */
export function writeSource(path: string, lines: readonly string[]): void {
  const file = fileURLToPath(new URL(path, root))
  writeFileSync(file, lines.join('\n'))
  execFileSync('pnpm', ['exec', 'biome', 'format', '--write', file], { cwd: root })
  console.log(`Wrote ${path}`)
}
