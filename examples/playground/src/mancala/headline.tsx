import type { MancalaEvent } from '@parlor/mancala'
import type { ReactNode } from 'react'
import { count, isolate } from '../ui/words'
import type { Ending } from './ending'
import { type AnyView, labelOf } from './engines'

interface HeadlineProps {
  view: AnyView
  ending: Ending | null
  events: readonly MancalaEvent[]
  /** What to say when there is no move to tell of. */
  idle: string
  moving?: boolean
  thinking?: boolean
  paused?: boolean
  /** Who has offered a draw. */
  offerer?: number | undefined
  problem?: string | null
}

const ENDINGS: Readonly<Record<Ending['reason'], string>> = {
  'empty-row': 'A row is empty.',
  majority: 'One store holds more than half.',
  'no-move': 'There is no move left.',
  repetition: 'The position came round again.',
  'move-limit': 'Too many moves passed without a capture.',
  resignation: 'The other player resigned.',
  time: 'The other player ran out of time.',
  agreement: 'The players agreed to it.',
}

function recap(view: AnyView, events: readonly MancalaEvent[]): string | null {
  const { players } = view
  const laps = events.filter((event) => event.type === 'sow')
  if (laps.length === 0) return null
  const { player, pit, path } = laps[0]!
  const captures = events.filter((event) => event.type === 'capture')
  const takenBy = (taker: number): number =>
    captures.reduce((sum, event) => (event.player === taker ? sum + event.stones : sum), 0)
  const [captured, given] = [takenBy(player), takenBy(1 - player)]
  const tuzdyk = captures.find((event) => event.tuzdyk)?.transfers[0]?.from
  const passed = events.find((event) => event.type === 'pass')
  return [
    `${isolate(players[player])} sowed ${count(path.length, 'stone')} from pit ${labelOf(view, pit)}`,
    tuzdyk !== undefined && `, made pit ${labelOf(view, tuzdyk)} a tuzdyk`,
    laps.length > 1 && `, sowed on ${laps.length === 2 ? 'once' : `${laps.length - 1} times`}`,
    captured > 0 && ` and captured ${captured}`,
    events.some(({ type }) => type === 'extraTurn') && ' and goes again',
    given > 0 && `. ${isolate(players[1 - player]!)}’s tuzdyk took ${given}`,
    passed && `. ${isolate(players[passed.player])} has no stones`,
    '.',
  ]
    .filter(Boolean)
    .join('')
}

function wording(props: HeadlineProps): [title: string, detail: string] {
  const { view, ending, events, idle, moving, thinking, paused, offerer, problem } = props
  const { players, turn } = view
  const [first] = events
  if (moving && first?.type === 'sow') return [`${isolate(players[first.player])} is sowing…`, '']
  if (problem) return ['The computer cannot move', problem]
  if (ending) {
    const { winner, scores, reason } = ending
    if (winner === null) return [scores ? `A draw, ${scores.join('–')}` : 'A draw', ENDINGS[reason]]
    const margin = scores ? `, ${scores[winner]}–${scores[1 - winner]}` : ''
    return [`${isolate(players[winner])} wins${margin}`, ENDINGS[reason]]
  }
  const offer = offerer === undefined ? null : `${isolate(players[offerer]!)} offers a draw.`
  if (paused) return ['Paused', `The clocks are stopped. It is ${isolate(players[turn!])}’s move.`]
  return [`${isolate(players[turn!])} ${thinking ? 'is thinking…' : 'to move'}`, offer ?? recap(view, events) ?? idle]
}

export function Headline(props: HeadlineProps): ReactNode {
  const [title, detail] = wording(props)
  return (
    <div className="headline steady" role="status">
      <h2>{title}</h2> <p>{detail}</p>
    </div>
  )
}
