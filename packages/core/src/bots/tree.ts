/** What the search has learnt: a tree of each player's decisions, which branches only on what that player can see. */
import type { Xoshiro } from '../random/xoshiro'

/** How far a choice's score is raised for having been tried little. Rewards are from 0 to 1. */
const EXPLORATION = 0.5

/** One action at a decision, and how it has turned out for the player who chose it. */
export interface Choice {
  /** Its place among the player's legal actions. */
  readonly index: number
  tries: number
  reward: number
  /** The player's next decisions, by a hash of what they see then. */
  next?: Map<number, Decision>
}

/** A moment at which a player must choose. Its choices are added as they are first tried. */
export interface Decision {
  readonly choices: Choice[]
  tries: number
}

/** The FNV-1a hash, as a small integer. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash >> 1
}

function tryNew({ choices }: Decision, count: number, random: Xoshiro): Choice {
  let index = random.below(count)
  const tried = new Set(choices.map((choice) => choice.index))
  while (tried.has(index)) index = (index + 1) % count
  const choice = { index, tries: 0, reward: 0 }
  choices.push(choice)
  return choice
}

/**
 * The next of `count` actions to try: each once, and then the one with the best upper confidence bound. The bound has a
 * square root where UCB1 has a logarithm, because `Math.log` differs between runtimes and `Math.sqrt` does not.
 */
export function select(decision: Decision, count: number, random: Xoshiro): Choice {
  decision.tries++
  if (decision.choices.length < count) return tryNew(decision, count, random)
  const doubt = Math.sqrt(decision.tries)
  let best = decision.choices[0]!
  let highest = -Infinity
  for (const choice of decision.choices) {
    const bound = choice.reward / choice.tries + EXPLORATION * Math.sqrt(doubt / choice.tries)
    if (bound > highest) [best, highest] = [choice, bound]
  }
  return best
}

/** The choice that was tried most, and of those the one that did best. */
export function mostTried({ choices }: Decision): Choice {
  return choices.reduce((best, choice) =>
    (choice.tries - best.tries || choice.reward - best.reward) > 0 ? choice : best,
  )
}
