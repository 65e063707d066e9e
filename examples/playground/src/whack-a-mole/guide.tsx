import { difficulties } from '@parlor/whack-a-mole'
import type { ReactNode } from 'react'
import { capitalize } from '../ui/words'
import { type Look, Portrait } from './art'

export function Guide(): ReactNode {
  const { kinds = [], streak, missPenalty } = difficulties.arcade
  return (
    <div className="card guide">
      <h2 className="caption">How to play</h2>
      <p className="note">
        Whack each mole before the round ends. Tap it, type its hole’s number, or use the number pad or the block of
        keys from <kbd>Q</kbd> to <kbd>C</kbd>. <kbd>P</kbd> pauses.
      </p>
      <h2 className="caption">In the arcade</h2>
      <ul>
        {kinds.map(({ name, points, hits = 1, avoid }) => (
          <li key={name}>
            <Portrait look={name as Look} />
            {capitalize(name)}
            <span className="note">
              {hits > 1 && `${hits} whacks, `}
              {avoid ? '−' : '+'}
              {points}
            </span>
          </li>
        ))}
      </ul>
      <p className="note">
        A miss costs {missPenalty}. Every {streak?.every} in a row raises the multiplier.
      </p>
    </div>
  )
}
