import type { ReactNode } from 'react'
import { Icon } from '../ui/icon'
import { Portrait } from './art'
import { PACE_NAMES, PACES, type PaceName } from './paces'

interface DashboardProps {
  pace: PaceName
  onChoose: (pace: PaceName) => void
  onStart: () => void
}

export function Dashboard({ pace, onChoose, onStart }: DashboardProps): ReactNode {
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
        {PACE_NAMES.map((name) => (
          <label key={name} className="choice">
            <input type="radio" name="difficulty" checked={name === pace} onChange={() => onChoose(name)} />
            <Portrait look={PACES[name].mascot} />
            <strong>{PACES[name].title}</strong>{' '}
            <span className="note">
              {PACES[name].facts[0]}
              <br />
              {PACES[name].facts[1]}
            </span>
          </label>
        ))}
      </div>
      <p className="note chosen" aria-hidden="true">
        {PACES[pace].facts.join('. ')}.
      </p>
      <button type="submit" className="button primary large">
        <Icon name="play" /> Start
      </button>
    </form>
  )
}
