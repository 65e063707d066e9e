import { useEffect, useReducer } from 'react'

/** Renders the component again every `ms` while `running`, for a readout of the time. */
export function useTicker(running: boolean, ms: number): void {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0)
  useEffect(() => {
    if (!running) return
    const timer = setInterval(tick, ms)
    return () => clearInterval(timer)
  }, [running, ms])
}
