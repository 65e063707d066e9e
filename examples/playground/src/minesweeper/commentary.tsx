import type { MinesweeperView } from '@parlor/minesweeper'
import type { Hint } from '@parlor/minesweeper/solver'
import type { ReactNode } from 'react'
import { count, percent } from '../ui/words'
import { placeName } from './highlights'
import { formatTime } from './timer'

interface CommentaryProps {
  view: MinesweeperView
  hint: Hint | null
  /** What there is to say of a guess that is being reviewed. */
  guess: [title: string, detail: string] | null
  showingOdds: boolean
  /** What a worker is busy with. */
  working: string | null
  problem: string | null
}

function wording({
  view,
  hint,
  guess,
  showingOdds,
  working,
  problem,
}: CommentaryProps): [title: string, detail: string] {
  if (guess) return guess
  const toGo = `${count(view.safeLeft, 'safe cell')} to go.`
  if (view.status === 'won') return [`Cleared in ${formatTime(view.elapsed)}!`, 'Every safe cell is open.']
  if (view.status === 'lost') return ['You hit a mine.', `There ${view.safeLeft === 1 ? 'was' : 'were'} ${toGo}`]
  if (working) return [working, '']
  if (hint) {
    const { action, mineProbability, exact, reason } = hint
    const place = placeName(action)
    // Most reasons give the risk themselves.
    const risk =
      mineProbability > 0 && !reason.text.includes('%')
        ? ` The risk is ${exact ? '' : 'about '}${percent(mineProbability)}%.`
        : ''
    return [action.type === 'flag' ? `Take the flag off ${place}.` : `Dig at ${place}.`, reason.text + risk]
  }
  if (problem) return ['The solver gave up.', problem]
  if (view.status === 'playing')
    return [toGo, showingOdds ? 'Each closed cell shows its chance of a mine, in percent.' : '']
  return ['Dig anywhere to begin.', view.firstClick === 'any' ? '' : 'The first cell is always safe.']
}

export function Commentary(props: CommentaryProps): ReactNode {
  const [title, detail] = wording(props)
  return (
    <div className="commentary" role="status" data-status={props.guess ? undefined : props.view.status}>
      <strong>{title}</strong> <p className="note">{detail}</p>
    </div>
  )
}
