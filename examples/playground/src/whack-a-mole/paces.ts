import { type Difficulty, type DifficultyName, difficulties, modes, roundDurations } from '@parlor/whack-a-mole'
import type { Look } from './art'

export type PaceName = DifficultyName | keyof typeof modes

/** A way to play, as the dashboard offers it. */
export interface Pace {
  readonly title: string
  readonly mascot: Look
  readonly difficulty: Difficulty
  readonly facts: readonly [string, string]
}

function preset(name: DifficultyName, title: string, mascot: Look): Pace {
  const difficulty = difficulties[name]
  const { rounds, molesPerRound, kinds } = difficulty
  const seconds = roundDurations(difficulty).map((ms) => (ms / 1000).toFixed(1))
  const detail = kinds ? 'Gold, helmets, bombs' : `${seconds[0]} s a round, down to ${seconds.at(-1)} s`
  return {
    title,
    mascot,
    difficulty,
    facts: [`${rounds} rounds of ${molesPerRound.min}–${molesPerRound.max} moles`, detail],
  }
}

const { timeAttack, survival } = modes

export const PACES: Readonly<Record<PaceName, Pace>> = {
  easy: preset('easy', 'Easy', 'sleepy'),
  medium: preset('medium', 'Medium', 'mole'),
  hard: preset('hard', 'Hard', 'armoured'),
  arcade: preset('arcade', 'Arcade', 'golden'),
  timeAttack: {
    title: 'Time attack',
    mascot: 'mole',
    difficulty: timeAttack,
    facts: [
      `${timeAttack.molesPerRound.max} moles in ${timeAttack.roundMs.start / 1000} s`,
      'One round, with no break',
    ],
  },
  survival: {
    title: 'Survival',
    mascot: 'bomb',
    difficulty: survival,
    facts: [`${survival.lives} lives`, 'Faster and faster'],
  },
}

export const PACE_NAMES = Object.keys(PACES) as PaceName[]

/** What to start a game with. A preset goes by its name, which keeps the record short. */
export function optionOf(name: PaceName): DifficultyName | Difficulty {
  return name in difficulties ? (name as DifficultyName) : PACES[name].difficulty
}
