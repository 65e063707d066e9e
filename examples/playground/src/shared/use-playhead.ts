import { useEffect, useState } from 'react'

const FRAME_MS = 33

/** A place in a game that is being watched. */
export interface Playhead {
  readonly index: number
  /** From the time of this moment, up to that of the next. */
  readonly time: number
  readonly playing: boolean
  readonly goToMoment: (index: number) => void
  readonly goToTime: (time: number) => void
  readonly toggle: () => void
}

/** Moves through moments that come at `times`, which never fall. */
export function usePlayhead(times: readonly number[]): Playhead {
  const [place, setPlace] = useState({ index: 0, time: times[0]! })
  /** Where and when playing began. */
  const [run, setRun] = useState<{ from: number; at: number } | null>(null)
  const last = times.length - 1

  useEffect(() => {
    if (!run) return
    const timer = setInterval(() => {
      const time = Math.min(run.from + performance.now() - run.at, times[last]!)
      setPlace({ index: times.findLastIndex((at) => at <= time), time })
      if (time === times[last]) setRun(null)
    }, FRAME_MS)
    return () => clearInterval(timer)
  }, [run, times, last])

  function goTo(index: number, time: number): void {
    setRun(null)
    setPlace({ index, time })
  }

  return {
    ...place,
    playing: run !== null,
    goToMoment: (index) => goTo(index, times[index]!),
    goToTime: (time) =>
      goTo(
        times.findLastIndex((at) => at <= time),
        time,
      ),
    toggle: () => setRun(run ? null : { from: place.index === last ? times[0]! : place.time, at: performance.now() }),
  }
}
