import { useEffect, useRef, useState } from 'react'
import type { Answer } from './answer'

/**
 * Puts `question` to a Web Worker, and returns the answer once there is one. Keep the question's identity stable, and
 * pass `null` to ask nothing. A question that changes before its answer comes is abandoned, and its work stopped.
 */
export function useWorker<Question, Value>(Script: new () => Worker, question: Question | null): Answer<Value> | null {
  const idle = useRef<Worker>(null)
  const [latest, setLatest] = useState<{ question: Question; answer: Answer<Value> } | null>(null)

  useEffect(() => {
    if (question === null) return
    const worker = idle.current ?? new Script()
    idle.current = null
    worker.onmessage = ({ data }: MessageEvent<Answer<Value>>) => {
      idle.current = worker
      setLatest({ question, answer: data })
    }
    worker.onerror = () => setLatest({ question, answer: { ok: false, message: 'The Web Worker failed.' } })
    worker.postMessage(question)
    return () => {
      worker.onmessage = null
      if (idle.current !== worker) worker.terminate()
    }
  }, [Script, question])

  useEffect(
    () => () => {
      idle.current?.terminate()
      idle.current = null
    },
    [],
  )

  return latest && latest.question === question ? latest.answer : null
}
