/** The solver's default budget on the largest and most tangled boards. Each call is timed once, in a new process. */
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { WORST_CALLS } from '../minesweeper/worst-boards'
import { duration, report, table } from '../report'
import { measureClear } from '../yardstick'

const once = fileURLToPath(new URL('../minesweeper/worst-once.ts', import.meta.url))

table("Minesweeper: the solver's worst boards")
const clear = await measureClear()
for (const work of Object.keys(WORST_CALLS)) {
  const output = execFileSync(process.execPath, [...process.execArgv, once, work], { encoding: 'utf8' })
  const { result, ns, bytes }: { result: string; ns: number; bytes: number } = JSON.parse(output)
  const detail = `${result} after ${duration(ns)}; a clear took ${duration(clear)}`
  report({ work, value: ns / clear, unit: ' clears', atMost: 2000, detail })
  report({ work: 'Peak memory of that whole process', value: bytes / 1e6, unit: ' MB', atMost: 300 })
}
