/**
 * `pnpm branches`: commits each built package to a local branch `package/NAME`, from which npm and pnpm both install.
 * npm cannot install a folder of a repository, so the branch holds the unpacked tarball alone.
 */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { manifestIn, PACKAGES, ROOT } from '../root'
import { run, scratchFolder } from '../shell'
import { pack } from './pack'

const source = run(ROOT, ['git', 'rev-parse', '--short', 'HEAD'])
const GIT_DIR = run(ROOT, ['git', 'rev-parse', '--absolute-git-dir'])

for (const name of PACKAGES) {
  const scratch = scratchFolder()
  try {
    run(scratch.path, ['tar', '-xzf', pack(ROOT, name, scratch.path)])
    const folder = join(scratch.path, 'package')
    // With these, a package manager would try to build what is already built.
    const { scripts: _scripts, devDependencies: _tools, ...manifest } = manifestIn(folder)
    writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)

    // An index of its own keeps the checkout and its staged changes out of this.
    const env = { GIT_DIR, GIT_WORK_TREE: folder, GIT_INDEX_FILE: join(scratch.path, 'index') }
    const git = (...args: string[]): string => run(folder, ['git', ...args], env)
    const branch = `refs/heads/package/${name}`
    const parent = git('for-each-ref', '--format=%(objectname)', branch)
    git('add', '--all', '--force')
    const message = `${manifest.name} ${manifest.version}, built from ${source}`
    git('update-ref', branch, git('commit-tree', git('write-tree'), '-m', message, ...(parent ? ['-p', parent] : [])))
    console.log(`package/${name}: ${message}`)
  } finally {
    scratch.remove()
  }
}
