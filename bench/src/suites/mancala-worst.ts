/** The default budgets on the widest and fullest boards. Each call is timed once, in a new process. */
import { runAlone } from '../mancala/run-alone'
import { WORST_CALLS } from '../mancala/worst-calls'
import { duration, report, rounded, table } from '../report'
import { betweenClears } from '../yardstick'

table('Mancala: the worst calls')
for (const [work, { atMost }] of Object.entries(WORST_CALLS)) {
  const { result, clears, range } = await betweenClears(() =>
    runAlone<{ ending: string; ns: number; bytes: number }>('worst-once', work),
  )
  const detail = `${result.ending} after ${duration(result.ns)}, in ${rounded(result.bytes / 1e6)} MB; ${range}`
  report({ work, value: clears, unit: ' clears', atMost, detail })
}
