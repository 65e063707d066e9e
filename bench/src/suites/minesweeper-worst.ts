/** The solver's default budget on the largest and most complex boards. Each call is timed once, in a new process. */
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { WORST_CALLS } from '../minesweeper/worst-boards'
import { duration, report, table } from '../report'
import { betweenClears } from '../yardstick'

const once = fileURLToPath(new URL('../minesweeper/worst-once.ts', import.meta.url))

function callAlone(work: string): { ending: string; ns: number; bytes: number } {
  const args = [...process.execArgv, '--max-old-space-size=512', once, work]
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))
}

table("Minesweeper: the solver's worst boards")
for (const work of Object.keys(WORST_CALLS)) {
  const { result, clears, range } = await betweenClears(() => callAlone(work))
  const detail = `${result.ending} after ${duration(result.ns)}; ${range}`
  report({ work, value: clears, unit: ' clears', atMost: work.includes('generateNoGuess') ? 6000 : 2000, detail })
  report({ work: 'Peak memory of that whole process', value: result.bytes / 1e6, unit: ' MB', atMost: 300 })
}
