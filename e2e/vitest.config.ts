import { defineConfig } from 'vitest/config'

const MINUTES = 60_000

const slow = (name: string, include: string): { test: object } => ({
  test: { name, include: [include], testTimeout: 10 * MINUTES, hookTimeout: 10 * MINUTES },
})

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'quick',
          include: ['src/*.test.ts', 'src/golden/node.test.ts'],
          testTimeout: MINUTES,
          typecheck: { enabled: true, include: ['src/*.test-d.ts'], tsconfig: 'tsconfig.types.json' },
        },
      },
      slow('package', 'src/packaging/{tarballs,tree-shaking}.test.ts'),
      slow('release', 'src/packaging/release.test.ts'),
      slow('browser', 'src/golden/chromium.test.ts'),
      slow('runtimes', 'src/golden/runtimes.test.ts'),
    ],
  },
})
