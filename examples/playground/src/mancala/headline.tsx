import type { EndReason, MancalaEvent } from '@parlor/mancala'
import type { ReactNode } from 'react'
import { count, isolate } from '../ui/words'
import type { AnyView } from './engines'

interface HeadlineProps {
  view: AnyView
  events: readonly MancalaEvent[]
  /** What to say when there is no move to tell of. */
  idle: string
  moving?: boolean
  thinking?: boolean
  problem?: string | null
}

const ENDINGS: Readonly<Record<EndReason, string>> = {
  'empty-row': 'A row is empty.',
  majority: 'One store holds more than half.',
  'no-move': 'There is no move left.',
  repetition: 'The position came round again.',
  'move-limit': 'Too many moves passed without a capture.',
  resignation: 'The other player resigned.',
}

function recap({ players }: AnyView, events: readonly MancalaEvent[]): string | null {
  const laps = events.filter((event) => event.type === 'sow')
  if (laps.length === 0) return null
  const { player, pit, path } = laps[0]!
  const captured = events.reduce(
    (sum, event) => (event.type === 'capture' && event.player === player ? sum + event.stones : sum),
    0,
  )
  const passed = events.find((event) => event.type === 'pass')
  return [
    `${isolate(players[player])} sowed ${count(path.length, 'stone')} from pit ${pit}`,
    laps.length > 1 && `, sowed on ${laps.length === 2 ? 'once' : `${laps.length - 1} times`}`,
    captured > 0 && ` and captured ${captured}`,
    events.some(({ type }) => type === 'extraTurn') && ' and goes again',
    passed && `. ${isolate(players[passed.player])} has no stones`,
    '.',
  ]
    .filter(Boolean)
    .join('')
}

function wording({ view, events, idle, moving, thinking, problem }: HeadlineProps): [title: string, detail: string] {
  const { players, turn, outcome } = view
  const [first] = events
  if (moving && first?.type === 'sow') return [`${isolate(players[first.player])} is sowing…`, '']
  if (problem) return ['The computer cannot move', problem]
  if (!outcome)
    return [`${isolate(players[turn!])} ${thinking ? 'is thinking…' : 'to move'}`, recap(view, events) ?? idle]
  const { winner, scores, reason } = outcome
  if (winner === null) return [`A draw, ${scores.join('–')}`, ENDINGS[reason]]
  const margin = reason === 'resignation' ? '' : `, ${scores[winner]}–${scores[1 - winner]}`
  return [`${isolate(players[winner])} wins${margin}`, ENDINGS[reason]]
}

export function Headline(props: HeadlineProps): ReactNode {
  const [title, detail] = wording(props)
  return (
    <div className="headline steady" role="status">
      <h2>{title}</h2> <p>{detail}</p>
    </div>
  )
}
