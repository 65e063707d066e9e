/** Makes one of the worst calls in a process of its own, whose peak memory is then that call's. */
import { timeOnce } from '../timing'
import { WORST_CALLS } from './worst-calls'

const { result, ns } = timeOnce(WORST_CALLS[process.argv[2]!]!.prepare())
console.log(JSON.stringify({ ending: result, ns, bytes: process.resourceUsage().maxRSS * 1024 }))
