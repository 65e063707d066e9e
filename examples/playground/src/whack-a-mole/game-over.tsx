import type { WhackAMoleResults, WhackAMoleView } from '@parlor/whack-a-mole'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Button } from '../ui/button'
import { Icon } from '../ui/icon'
import { Stat } from '../ui/stat'
import { count, percent } from '../ui/words'
import { Portrait } from './art'

/** The buttons appear where the holes were, so they wait this long: a late whack must not start another game. */
const SETTLE_MS = 700

interface GameOverProps {
  results: WhackAMoleResults
  view: WhackAMoleView
  onAgain: () => void
  onDashboard: () => void
}

function Milliseconds({ ms }: { ms: number | undefined }): ReactNode {
  if (ms === undefined) return '–'
  return (
    <>
      {Math.round(ms)}
      <small> ms</small>
    </>
  )
}

export function GameOver({ results, view, onAgain, onDashboard }: GameOverProps): ReactNode {
  const { score, outOf, reactionMs, accuracy, bestStreak, hits, misses, escapes, blunders, avoided, rounds } = results
  // `outOf` covers only the moles that rose, which says nothing of a game that was cut short.
  const isLost = view.livesLeft === 0
  const share = isLost ? view.round / view.rounds : outOf > 0 ? score / outOf : 1

  const heading = useRef<HTMLHeadingElement>(null)
  const [settled, setSettled] = useState(false)
  useEffect(() => {
    heading.current?.focus()
    const timer = setTimeout(() => setSettled(true), SETTLE_MS)
    return () => clearTimeout(timer)
  }, [])

  return (
    <div className="game-over">
      <Portrait look={share === 1 ? 'golden' : share >= 0.5 ? 'mole' : 'sleepy'} />
      <h2 ref={heading} tabIndex={-1}>
        <span className="caption">Game over</span> You scored {score}
        {isLost
          ? `, and ran out of lives in round\u00a0${view.round + 1}\u00a0of\u00a0${view.rounds}`
          : ` out of ${outOf}`}
      </h2>
      <p className="note">
        {count(hits, 'mole')} whacked, {escapes} escaped, {count(misses, 'whack')} missed
        {blunders + avoided > 0 && (
          <>
            , <span className="bombs">{`${count(blunders, 'bomb')} set off, ${avoided} left alone`}</span>
          </>
        )}
      </p>
      <dl className="stats">
        <Stat label="Best reaction">
          <Milliseconds ms={reactionMs?.best} />
        </Stat>
        <Stat label="Median reaction">
          <Milliseconds ms={reactionMs?.median} />
        </Stat>
        <Stat label="Accuracy">{accuracy === null ? '–' : `${percent(accuracy)}%`}</Stat>
        <Stat label="Best streak">{bestStreak}</Stat>
      </dl>
      {rounds.length > 1 && (
        <ol className="rounds" aria-label="Score by round">
          {[...rounds.entries()].map(([index, round]) => (
            <li key={index}>
              <div>
                <div style={{ height: `${percent(round.score / (round.outOf || 1))}%` }} />
              </div>
              <span aria-hidden="true">{index + 1}</span>
              <span className="visually-hidden">
                Round {index + 1}: {round.score} out of {round.outOf}
                {isLost && index === view.round && ' until the last life went'}
              </span>
            </li>
          ))}
        </ol>
      )}
      <div className="row">
        <Button className="button primary" disabled={!settled} onClick={onAgain}>
          <Icon name="restart" /> Play again
        </Button>
        <Button disabled={!settled} onClick={onDashboard}>
          Change difficulty
        </Button>
      </div>
    </div>
  )
}
