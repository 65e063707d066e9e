import type { BowlingView } from '@parlor/bowling'
import type { ReactNode } from 'react'
import { count, isolate } from '../ui/words'

function wording({ pins, players, turn, outcome }: BowlingView): [who: string, what: string, detail: string] {
  if (turn) {
    const { name, lineup } = players[turn.player]!
    const who = isolate(turn.bowler ?? name) + (lineup ? ` of ${isolate(name)}` : '')
    const left = count(turn.pinsLeft, pins.every(({ value }) => value === 1) ? 'pin' : 'point')
    return [who, 'to bowl', `Frame ${turn.frame + 1}, ball ${turn.ball + 1} · ${left} up`]
  }
  const { winners, totals } = outcome!
  if (players.every(({ withdrawn, frames }) => withdrawn && frames.at(-1)!.total === null))
    return ['Everyone', 'has withdrawn', 'Game over']
  const names = new Intl.ListFormat('en').format(winners.map((player) => isolate(players[player]!.name)))
  const verb = players.length === 1 ? 'finishes' : winners.length === 1 ? 'wins' : 'tie'
  return [names, `${verb} with ${totals[winners[0]!]}`, 'Game over']
}

export function Headline({ view }: { view: BowlingView }): ReactNode {
  const [who, what, detail] = wording(view)
  return (
    <div className="headline lane-status" role="status">
      <h2>
        <span>{who}</span> <span>{what}</span>
      </h2>{' '}
      <p>{detail}</p>
    </div>
  )
}
