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
          include: ['src/*.test.ts', 'src/recipes/!(browser).test.ts', 'src/golden/node.test.ts'],
          testTimeout: MINUTES,
          typecheck: { enabled: true, include: ['src/*.test-d.ts'], tsconfig: 'tsconfig.types.json' },
        },
      },
      slow('package', 'src/packaging/{tarballs,tree-shaking}.test.ts'),
      slow('release', 'src/packaging/{release,tutorial}.test.ts'),
      slow('browser', 'src/{golden/chromium,recipes/browser}.test.ts'),
      slow('runtimes', 'src/golden/runtimes.test.ts'),
    ],
  },
})
