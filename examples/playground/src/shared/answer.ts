import { RuleError } from '@parlor/core'

export type Answer<Value> = { ok: true; value: Value } | { ok: false; message: string }

/** The worker's half of `useWorker`: answers each message with `work`'s result, or with its refusal. */
export function answerWith<Question, Value>(work: (question: Question) => Value): void {
  addEventListener('message', ({ data }: MessageEvent<Question>) => {
    let answer: Answer<Value>
    try {
      answer = { ok: true, value: work(data) }
    } catch (error) {
      if (!(error instanceof RuleError)) throw error
      answer = { ok: false, message: error.message }
    }
    postMessage(answer)
  })
}
