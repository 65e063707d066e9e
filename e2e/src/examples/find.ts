import { readFileSync } from 'node:fs'
import { globSync } from 'tinyglobby'
import { fromRoot, ROOT } from '../root'

/** A TypeScript block in a README, a guide or a doc comment. */
export interface Example {
  /** From the repository's root. */
  readonly file: string
  /** The line before its code: the opening fence. A block marked `continued` has the code of the one before it first. */
  readonly line: number
  readonly code: string
  readonly extension: 'ts' | 'tsx'
  /** False for a block marked `no-run`, which needs a browser or would take long. */
  readonly runs: boolean
}

const SOURCES = ['*.md', 'docs/**/*.md', '{packages,examples}/*/README.md', 'packages/*/src/**/*.ts']
const FENCE = /^([ *]*)```(ts|tsx|typescript)\b(.*)\n([\s\S]*?)^\1```/gm

function examplesIn(file: string): Example[] {
  const text = readFileSync(fromRoot(file), 'utf8')
  let earlier = ''
  return [...text.matchAll(FENCE)].map(({ 1: margin, 2: language, 3: flags, 4: body, index }) => {
    const own = body!
      .split('\n')
      .map((line) => line.slice(margin!.length))
      .join('\n')
    const before = flags!.includes('continued') ? earlier : ''
    earlier = before + own
    return {
      file,
      line: text.slice(0, index).split('\n').length - before.split('\n').length + 1,
      code: earlier,
      extension: language === 'tsx' ? 'tsx' : 'ts',
      runs: !flags!.includes('no-run'),
    }
  })
}

/** Every example in the repository, or in the files whose paths start with one of `prefixes`. */
export function findExamples(prefixes: readonly string[]): Example[] {
  return globSync(SOURCES, { cwd: ROOT })
    .filter((file) => prefixes.length === 0 || prefixes.some((prefix) => file.startsWith(prefix)))
    .sort()
    .flatMap(examplesIn)
}
