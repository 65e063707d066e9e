/**
 * RAWVF gives every click a time. So that a game without times cannot come back as a fast one, we list its untimed
 * clicks under a header key of our own, which other programs skip: `Untimed: 1-3 7`, counting from 1.
 */
import { describe } from '@parlor/core/internal'
import { unreadable } from '../formats/notation'

/** Runs of click numbers, in order. */
export type Runs = readonly (readonly [first: number, last: number])[]

/** The header line, if any click has no time. */
export function formatUntimed(clicks: readonly { readonly isTimed: boolean }[]): string[] {
  const runs: [first: number, last: number][] = []
  clicks.forEach(({ isTimed }, index) => {
    if (isTimed) return
    const run = runs.at(-1)
    if (run?.[1] === index) run[1]++
    else runs.push([index + 1, index + 1])
  })
  const words = runs.map(([first, last]) => (first === last ? first : `${first}-${last}`))
  return runs.length > 0 ? [`Untimed: ${words.join(' ')}`] : []
}

/** Reads the value of that line. */
export function parseUntimed(value: string): Runs {
  let previous = 0
  return (value.match(/\S+/g) ?? []).map((word) => {
    const [, first, last = first] = /^(\d{1,7})(?:-(\d{1,7}))?$/.exec(word) ?? []
    if (!(Number(first) > previous && Number(last) >= Number(first)))
      unreadable(`The header's Untimed must list clicks in order, like "1-3 7"; got ${describe(word)}.`)
    previous = Number(last)
    return [Number(first), previous]
  })
}
