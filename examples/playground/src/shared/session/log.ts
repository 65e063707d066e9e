import type { Tagged } from '@parlor/core'
import type { Info } from './info'

const LOG_LENGTH = 60

let logged = 0

export function logEvent(info: Info, event: Tagged, sentence: string): void {
  info.update({ log: [{ id: logged++, event, sentence }, ...info.get().log.slice(0, LOG_LENGTH - 1)] })
}
