import { defineConfig } from 'vitest/config'

/** The same tests run on either database: SQLite by default, and MongoDB with `--mode mongodb`. */
export default defineConfig(({ mode }) => ({
  test: {
    include: ['src/**/*.test.ts'],
    env: { PARLOR_DATABASE: mode === 'mongodb' ? 'mongodb' : 'sqlite' },
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}))
