import type { Difficulty } from '@parlor/whack-a-mole'
import type { ReactNode } from 'react'
import { capitalize } from '../ui/words'
import { Portrait } from './art'
import { lookOf } from './hole'

/** The rules of the game in play, or of the one that is chosen. */
export function Guide({ difficulty }: { difficulty: Difficulty }): ReactNode {
  const { kinds = [], streak, missPenalty, lives, upMs } = difficulty
  const rules = [
    missPenalty && `A miss costs ${missPenalty}.`,
    streak && `Every ${streak.every} in a row raises the multiplier.`,
    lives && 'A mole that escapes, or a bomb that you whack, costs a life.',
  ].filter(Boolean)
  return (
    <div className="card guide">
      <h2 className="caption">How to play</h2>
      <p className="note">
        Whack each mole before {upMs ? 'it goes' : 'the round ends'}. Tap it, type its hole’s number, or use the number
        pad or the block of keys from <kbd>Q</kbd> to <kbd>C</kbd>. <kbd>P</kbd> pauses.
      </p>
      {kinds.length > 0 && (
        <ul>
          {kinds.map(({ name, points = 1, hits = 1, avoid = false }) => (
            <li key={name}>
              <Portrait look={lookOf({ kind: name, hitsLeft: hits, avoid })} />
              {capitalize(name)}
              <span className="note">
                {hits > 1 && `${hits} whacks, `}
                {avoid && points === 0 ? 'Avoid' : `${avoid ? '−' : '+'}${points}`}
              </span>
            </li>
          ))}
        </ul>
      )}
      {rules.length > 0 && <p className="note">{rules.join(' ')}</p>}
    </div>
  )
}
