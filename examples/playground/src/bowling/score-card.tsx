import './score-card.css'
import type { BowlingView } from '@parlor/bowling'
import type { ReactNode } from 'react'
import { Button } from '../ui/button'
import { Icon } from '../ui/icon'
import { Marks, speakMarks } from './marks'

interface ScoreCardProps {
  view: BowlingView
  /** Without these the card is only to look at. */
  onPlayer?: (player: number | null) => void
  onFrame?: (player: number, frame: number) => void
}

function Line({ view, player, onPlayer, onFrame }: ScoreCardProps & { player: number }): ReactNode {
  const { name, frames, score, handicap, penalty, total, maxScore, next, withdrawn } = view.players[player]!
  const current = view.turn?.player === player ? view.turn.frame : null
  const details = [
    penalty > 0 && `Fouls −${penalty}`,
    handicap > 0 && `${score} + ${handicap} handicap`,
    withdrawn && 'Withdrawn',
    next && !withdrawn && `Best possible ${maxScore + handicap}`,
  ]
  return (
    <li className="line" aria-label={name} aria-current={current !== null}>
      <header>
        <button
          type="button"
          className="bowler"
          aria-label={onPlayer && `Edit ${name}`}
          disabled={!onPlayer}
          onClick={() => onPlayer?.(player)}
        >
          <bdi>{name}</bdi>
        </button>
        <span className="note">{details.map((detail) => detail && <span key={detail}>{detail} </span>)}</span>
        <strong>
          <span className="visually-hidden">Total </span>
          {total}
        </strong>
      </header>
      <div className="frames">
        {[...frames.entries()].map(([index, frame]) => (
          <button
            key={index}
            type="button"
            className="frame"
            aria-current={index === current}
            disabled={!onFrame || frame.kind === 'empty'}
            onClick={() => onFrame?.(player, index)}
          >
            <span className="visually-hidden">
              Frame {index + 1}: {speakMarks(frame) || 'not bowled'}
              {frame.total !== null && `; total ${frame.total}`}
            </span>
            <small aria-hidden="true">{index + 1}</small>
            <Marks frame={frame} boxes={view.boxes[index]!} />
            <b aria-hidden="true">{frame.total}</b>
          </button>
        ))}
      </div>
    </li>
  )
}

export function ScoreCard(props: ScoreCardProps): ReactNode {
  return (
    <div className="card score-card">
      <ol aria-label="Score card">
        {[...props.view.players.keys()].map((player) => (
          <Line key={player} player={player} {...props} />
        ))}
      </ol>
      {props.onPlayer && (
        <div className="row spread">
          <p className="note">Pick a frame to correct it, or a name to edit or withdraw its bowler.</p>
          <Button className="button quiet" onClick={() => props.onPlayer?.(null)}>
            <Icon name="plus" /> Late arrival
          </Button>
        </div>
      )}
    </div>
  )
}
