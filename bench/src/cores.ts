import { availableParallelism } from 'node:os'
import { Tinypool } from 'tinypool'

/** What the function `name` of a module gives for each job, worked out on every core. Jobs and results are copied. */
export async function onEveryCore<Job, Result>(module: URL, name: string, jobs: readonly Job[]): Promise<Result[]> {
  // Node 20's worker threads do not inherit tsx, and processes do.
  const pool = new Tinypool({
    filename: module.href,
    name,
    runtime: 'child_process',
    execArgv: process.execArgv,
    serialization: 'advanced',
    maxThreads: availableParallelism(),
  })
  try {
    return await Promise.all(jobs.map((job) => pool.run(job)))
  } finally {
    await pool.destroy()
  }
}
