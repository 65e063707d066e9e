import type { EndReason, MancalaEvent, MancalaView } from '@parlor/mancala'
import type { ReactNode } from 'react'
import { count, isolate } from '../ui/words'

interface HeadlineProps {
  view: MancalaView
  events: readonly MancalaEvent[]
  moving: boolean
  thinking: boolean
  problem: string | null
}

const ENDINGS: Readonly<Record<EndReason, string>> = {
  'empty-row': 'A row is empty.',
  majority: 'One store holds more than half.',
  'no-move': 'There is no move left.',
  repetition: 'The position came round again.',
  'move-limit': 'Too many moves passed without a capture.',
  resignation: 'The other player resigned.',
}

function recap({ players, sides }: MancalaView, events: readonly MancalaEvent[]): string {
  const phrases = events.map((event) => {
    if (event.type === 'capture') return ` and captured ${event.stones}`
    if (event.type === 'extraTurn') return ' and goes again'
    if (event.type !== 'sow') return ''
    const pit = sides[event.player].row.indexOf(event.pit) + 1
    return `${isolate(players[event.player])} sowed ${count(event.path.length, 'stone')} from pit ${pit}`
  })
  return phrases.length > 0 ? `${phrases.join('')}.` : 'Pick a marked pit.'
}

function wording({ view, events, moving, thinking, problem }: HeadlineProps): [title: string, detail: string] {
  const { players, turn, outcome } = view
  const [first] = events
  if (moving && first?.type === 'sow') return [`${isolate(players[first.player])} is sowing…`, '']
  if (problem) return ['The computer cannot move', problem]
  if (!outcome) return [`${isolate(players[turn!])} ${thinking ? 'is thinking…' : 'to move'}`, recap(view, events)]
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
