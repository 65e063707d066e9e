import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'

/**
 * The mutation settings of a package, run from its folder.
 *
 * @param {readonly string[]} spared Folders of `src` that are left alone: searches, whose choices are free to change.
 * @returns {import('@stryker-mutator/core').PartialStrykerOptions}
 */
export function mutatePackage(...spared) {
  return {
    testRunner: 'vitest',
    plugins: ['@stryker-mutator/vitest-runner', fileURLToPath(new URL('stryker-messages.mjs', import.meta.url))],
    ignorers: ['messages'],
    mutate: ['src/**/*.ts', '!src/**/*.test.ts', '!src/**/testing/**', ...spared.map((name) => `!src/${name}/**`)],
    // The examples have to catch each mutant alone: a game's properties are too slow to run a thousand times.
    ignorePatterns: [
      'dist',
      'src/laws.test.ts',
      'src/proofs.test.ts',
      ...spared.map((name) => `src/${name}/**/*.test.ts`),
    ],
    // Every test imports the whole package, so looking for related ones only costs time.
    vitest: { related: false },
    // A sandbox as deep as the package keeps its paths to the shared settings, which must then not be rewritten.
    tempDirName: `../../.stryker-${basename(process.cwd())}`,
    tsconfigFile: 'none',
    reporters: ['clear-text', 'json', 'progress-append-only'],
    clearTextReporter: { allowColor: false, logTests: false, reportTests: false },
    incremental: true,
    thresholds: { break: 90 },
  }
}
