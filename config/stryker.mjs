import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'

const beside = (file) => fileURLToPath(new URL(file, import.meta.url))

/**
 * The mutation settings of a package, run from its folder.
 *
 * @param {readonly string[]} spared Patterns in `src` that are left alone: heuristics, which have no right answer.
 * @returns {import('@stryker-mutator/core').PartialStrykerOptions}
 */
export function mutatePackage(...spared) {
  return {
    testRunner: 'bundle',
    plugins: [beside('stryker-runner.mjs'), beside('stryker-messages.mjs'), '@stryker-mutator/vitest-runner'],
    ignorers: ['messages'],
    mutate: ['src/**/*.ts', '!src/**/*.test.ts', '!src/**/testing/**', ...spared.map((pattern) => `!src/${pattern}`)],
    // The examples have to catch each mutant alone: a game's properties are too slow to run a thousand times.
    ignorePatterns: ['dist', 'coverage', 'src/laws.test.ts', 'src/togyzkumalak/laws.test.ts', 'src/**/proofs.test.ts'],
    // The runner times each test itself. This is only for a process that hangs.
    timeoutMS: 120_000,
    // A sandbox as deep as the package keeps its paths to the shared settings, which must then not be rewritten.
    tempDirName: `../../.stryker-${basename(process.cwd())}`,
    tsconfigFile: 'none',
    reporters: ['clear-text', 'json', 'progress-append-only'],
    clearTextReporter: { allowColor: false, logTests: false, reportTests: false },
    incremental: true,
    thresholds: { break: 90 },
  }
}
