import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { fromRoot, ROOT } from '../root'
import { run } from '../shell'

/** Makes a repository of one commit from the checkout as it stands, with nothing installed or built. */
export function cloneInto(folder: string): string {
  const files = run(ROOT, ['git', 'ls-files', '--cached', '--others', '--exclude-standard']).split('\n')
  for (const file of files) if (existsSync(fromRoot(file))) cpSync(fromRoot(file), join(folder, file))
  const git = (...args: string[]): string => run(folder, ['git', ...args])
  git('init', '--initial-branch=main')
  git('config', 'user.name', 'Release test')
  git('config', 'user.email', 'release@test.invalid')
  git('add', '--all')
  git('commit', '--message=A copy of the checkout')
  return folder
}
