import { join } from 'node:path'
import type { PackageName } from '../root'
import { run } from '../shell'

/** Packs a built package of the checkout at `root` into `folder`, and returns the tarball's path. */
export function pack(root: string, name: PackageName, folder: string): string {
  const tarball = join(folder, `${name}.tgz`)
  run(join(root, 'packages', name), ['pnpm', '--config.ignore-scripts=true', 'pack', '--out', tarball])
  return tarball
}
