import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url))

/** The test settings of every package. Tests run on the source, core's included, so they need no build. */
export const packageTests = defineConfig(({ mode }) => ({
  resolve: {
    alias: {
      '@parlor/core/internal': fromRoot('packages/core/src/internal.ts'),
      '@parlor/core/bots': fromRoot('packages/core/src/bots/index.ts'),
      '@parlor/core/kit': fromRoot('packages/core/src/kit/index.ts'),
      '@parlor/core/laws': fromRoot('packages/core/src/laws/index.ts'),
      '@parlor/core': fromRoot('packages/core/src/index.ts'),
      '@parlor/testing': fromRoot('testing/index.ts'),
    },
  },
  test: {
    include: ['src/**/*.test.ts'],
    // The packages keep no state between calls, so test files can share a worker.
    isolate: false,
    testTimeout: mode === 'deep' || process.env.PARLOR_DEEP ? 3_600_000 : 120_000,
    env: mode === 'deep' ? { PARLOR_DEEP: '1' } : {},
    coverage: {
      include: ['src/**/*.ts'],
      exclude: ['src/**/*.test.ts', 'src/**/testing/**'],
      reporter: ['text', 'text-summary'],
      skipFull: true,
      thresholds: { branches: 95 },
    },
  },
}))
