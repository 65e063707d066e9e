import { type DifficultyName, difficulties, roundDurations } from '@parlor/whack-a-mole'
import type { ReactNode } from 'react'
import { Icon } from '../ui/icon'
import { capitalize } from '../ui/words'
import { type Look, Portrait } from './art'

export const DIFFICULTY_NAMES = Object.keys(difficulties) as DifficultyName[]

const MASCOTS: Readonly<Record<DifficultyName, Look>> = {
  easy: 'sleepy',
  medium: 'mole',
  hard: 'armoured',
  arcade: 'golden',
}

interface DashboardProps {
  difficulty: DifficultyName
  onChoose: (difficulty: DifficultyName) => void
  onStart: () => void
}

function Facts({ name }: { name: DifficultyName }): ReactNode {
  const { rounds, molesPerRound, kinds } = difficulties[name]
  const seconds = roundDurations(difficulties[name]).map((ms) => (ms / 1000).toFixed(1))
  return (
    <span className="note">
      {rounds} rounds of {molesPerRound.min}–{molesPerRound.max} moles
      <br />
      {kinds ? 'Gold, helmets, bombs' : `${seconds[0]} s, down to ${seconds.at(-1)} s`}
    </span>
  )
}

export function Dashboard({ difficulty, onChoose, onStart }: DashboardProps): ReactNode {
  return (
    <form
      className="dashboard"
      onSubmit={(event) => {
        event.preventDefault()
        onStart()
      }}
    >
      <h2>How quick are you?</h2>
      <div role="radiogroup" aria-label="Difficulty">
        {DIFFICULTY_NAMES.map((name) => (
          <label key={name} className="choice">
            <input type="radio" name="difficulty" checked={name === difficulty} onChange={() => onChoose(name)} />
            <Portrait look={MASCOTS[name]} />
            <strong>{capitalize(name)}</strong> <Facts name={name} />
          </label>
        ))}
      </div>
      <button type="submit" className="button primary large">
        <Icon name="play" /> Start
      </button>
    </form>
  )
}
