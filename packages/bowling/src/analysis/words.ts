import type { Player } from '../model/state'
import type { Rules } from '../model/variants'
import { knock, rackAfter, SPARE, STRIKE, setUp } from '../rules/rack'

const ANYTHING = 'anything'

function rackInWords(counts: readonly number[], cleared: number): string {
  if (cleared === STRIKE) return 'a strike'
  if (cleared === SPARE) return counts.length > 1 && counts[0] ? `${counts[0]} and a spare` : 'a spare'
  const hits = [...counts]
  while (hits.at(-1) === 0) hits.pop()
  return hits.join(' and ') || ANYTHING
}

function runInWords(words: string, length: number): string {
  if (length === 1) return words
  return words.startsWith('a ') ? `${length} ${words.slice(2)}s` : `${words} in each of ${length} frames`
}

/** The balls that finish a card, rack by rack, as a bowler would say them. The misses at the end go unsaid. */
export function inWords(rules: Rules, { frames, current }: Player, balls: readonly number[]): string {
  const runs: { readonly words: string; length: number }[] = []
  let rack = rackAfter(rules, frames.length, current)
  let counts: number[] = []
  for (const pins of balls) {
    counts.push(pins)
    knock(rules, rack, pins)
    if (rack.cleared || rack.done) {
      const words = rackInWords(counts, rack.cleared)
      const run = runs.at(-1)
      if (run?.words === words) run.length++
      else runs.push({ words, length: 1 })
      counts = []
    }
    if (rack.done) rack = setUp(rules, rack.frame + 1)
  }
  if (runs.at(-1)!.words === ANYTHING) runs.pop()
  return runs.map(({ words, length }) => runInWords(words, length)).join(', then ')
}
