import { execFileSync } from 'node:child_process'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The source files of this package that differ from a commit, new ones included. */
function changedSince(commit) {
  const list = (...args) => execFileSync('git', [...args, '--', 'src'], { encoding: 'utf8' }).split('\n')
  const changed = list('diff', '--name-only', '--relative', '--diff-filter=d', commit)
  return [...changed, ...list('ls-files', '--others', '--exclude-standard')].filter((file) => file.endsWith('.ts'))
}

/**
 * The mutation settings of a package, run from its folder. They cover the files changed since `main`, or since the
 * commit in `PARLOR_SINCE`.
 *
 * @param {readonly string[]} spared Patterns in `src` that are left alone: heuristics, which have no right answer.
 * @returns {import('@stryker-mutator/core').PartialStrykerOptions}
 */
export function mutatePackage(...spared) {
  const exempt = ['**/*.test.ts', '**/testing/**', ...spared].map((pattern) => `!src/${pattern}`)
  return {
    testRunner: 'vitest',
    plugins: [fileURLToPath(new URL('stryker-messages.mjs', import.meta.url)), '@stryker-mutator/vitest-runner'],
    ignorers: ['messages'],
    // Stryker knows which tests reach each change, so Vitest need not walk the imports again for every one.
    vitest: { related: false },
    mutate: [...changedSince(process.env.PARLOR_SINCE ?? 'main'), ...exempt],
    allowEmpty: true,
    // The examples have to catch each mutant alone: the laws and the properties are too slow to run a thousand times.
    ignorePatterns: [
      'dist',
      'coverage',
      '.cache',
      'src/laws.test.ts',
      'src/togyzkumalak/laws.test.ts',
      'src/**/*proofs.test.ts',
    ],
    // A sandbox as deep as the package keeps its paths to the shared settings, which must then not be rewritten.
    tempDirName: `../../.stryker-${basename(process.cwd())}`,
    tsconfigFile: 'none',
    reporters: ['clear-text', 'json', 'progress-append-only'],
    clearTextReporter: { allowColor: false, logTests: false, reportTests: false },
    incremental: true,
    thresholds: { break: 90 },
  }
}
