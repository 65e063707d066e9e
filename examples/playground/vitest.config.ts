import { defineConfig } from 'vitest/config'

// The limits are for a busy machine: nothing waits unless it has to. `PARLOR_WAIT_MS` makes a failure quicker.
export default defineConfig({
  test: {
    include: ['browser/*.test.ts'],
    maxWorkers: 2,
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: Number(process.env.PARLOR_WAIT_MS ?? 60_000) } },
  },
})
