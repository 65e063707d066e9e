/** What a numbered header means that only the headers beside it can show. */

import { BALLS_COUNTED, FRAMES } from '../../model/variants'
import type { Meaning } from '../vocabulary'

export type Meanings = readonly (Meaning | undefined)[]

const COUNTS = ['number', 'game', 'frame', 'ball'] as const

/** What the headers of one series have in common, such as all that number a frame's marks. */
export function seriesOf(meaning: Meaning | undefined): string {
  return meaning ? [meaning.word, ...COUNTS.filter((count) => count in meaning)].join(' ') : ''
}

/** A header's first number, if it has one. */
export function numberOf({ number, game, frame, ball }: Partial<Meaning> = {}): number | undefined {
  return number ?? game ?? frame ?? ball
}

/** A program may count its columns from 0, as in `roll_0`. Among a few bare numbers, a 0 is more likely a miss. */
export function countedFromOne(meanings: Meanings): Meanings {
  const fromZero = new Set(
    meanings.flatMap((own) => COUNTS.flatMap((count) => (own?.[count] === 0 ? seriesOf(own) + count : []))),
  )
  const hasFewNumbers = meanings.filter((own) => own?.word === 'number').length < FRAMES
  return meanings.map((own) => {
    if (!own || (own.word === 'number' && hasFewNumbers)) return own?.number === 0 ? undefined : own
    const shifted = COUNTS.filter((count) => fromZero.has(seriesOf(own) + count)).map((count) => [
      count,
      own[count]! + 1,
    ])
    return { ...own, ...Object.fromEntries(shifted) }
  })
}

/** In `Frame 1, 2, 3` or `Game 1, 2, 3`, the word holds for the bare numbers that count on from it. */
export function withWordCarried(meanings: Meanings): Meanings {
  const worded = new Set(meanings.map((own) => `${seriesOf(own)} ${numberOf(own)}`))
  let last: Meaning | undefined
  return meanings.map((own) => {
    const [word, count, box] = seriesOf(own).split(' ')
    if (!count || box || word === 'running-total') return own
    const number = own!.number
    const countsOn = last && number === numberOf(last)! + 1 && !worded.has(`${seriesOf(last)} ${number}`)
    last = countsOn ? { word: last!.word, [seriesOf(last).split(' ')[1]!]: number } : own
    return last
  })
}

function frameIn(meaning: Meaning | undefined): number | undefined {
  return /^(?:number number|marks frame)$/.test(seriesOf(meaning)) ? numberOf(meaning) : undefined
}

/** A frame's header that was merged over its boxes is saved as that header and blanks, or as several of it. */
export function withMergedFrames(headers: readonly string[], meanings: Meanings): Meanings {
  const goesOn = (at: number, frame: number): boolean => headers[at] === '' || frameIn(meanings[at]) === frame
  const first = meanings.findIndex((own) => frameIn(own) === 1)
  if (first < 0 || !goesOn(first + 1, 1)) return meanings
  let last: { readonly frame: number; readonly ball: number } | undefined
  return meanings.map((own, at) => {
    const frame = frameIn(own)
    if (last && last.ball < BALLS_COUNTED && goesOn(at, last.frame)) last = { frame: last.frame, ball: last.ball + 1 }
    else last = frame === undefined ? undefined : { frame, ball: 1 }
    return last ? { word: 'marks', ...last } : own
  })
}

/** Where only the tenth has a column for each ball (`10a`, `10b`, or `10` over all three), those are frames 10 to 12. */
export function withWideTenth(headers: readonly string[], meanings: Meanings): Meanings {
  const isBox = (own: Meaning | undefined): boolean => seriesOf(own) === 'marks frame ball'
  const [ninth, tenth] = [FRAMES - 1, FRAMES].map((frame) => meanings.findIndex((own) => frameIn(own) === frame)) as [
    number,
    number,
  ]
  if (ninth < 0 || meanings.some((own) => isBox(own) && own!.frame !== FRAMES)) return meanings
  const goesOn = (ball: number): boolean => headers[tenth + ball] === '' || frameIn(meanings[tenth + ball]) === FRAMES
  const isMerged = tenth >= 0 && goesOn(1) && goesOn(2) && !goesOn(BALLS_COUNTED)
  const like = (number: number): Meaning =>
    meanings[ninth]!.word === 'number' ? { word: 'number', number } : { word: 'marks', frame: number }
  return meanings.map((own, at) => {
    if (isBox(own)) return like(FRAMES - 1 + own!.ball!)
    return isMerged && at > tenth && at < tenth + BALLS_COUNTED ? like(FRAMES + at - tenth) : own
  })
}
