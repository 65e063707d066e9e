import { defineConfig } from 'vitest/config'

/** All but each adapter's own tests run on either database: SQLite by default, and MongoDB with `--mode mongodb`. */
export default defineConfig(({ mode }) => ({
  test: {
    include: ['src/**/*.test.ts'],
    exclude: [`src/storage/${mode === 'mongodb' ? 'sqlite' : 'mongodb'}.test.ts`],
    env: { PARLOR_DATABASE: mode === 'mongodb' ? 'mongodb' : 'sqlite' },
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}))
