import type { Review as GameReview, ReviewedMove } from '@parlor/mancala/ai'
import { type ReactNode, useMemo } from 'react'
import { useWorker } from '../shared/use-worker'
import { count, isolate } from '../ui/words'
import type { Question } from './computer.worker'
import Computer from './computer.worker?worker&inline'
import { type AnyRecord, type AnyView, labelOf } from './engines'

const SLIPS_SHOWN = 3

interface ReviewProps {
  /** Keep its identity stable. */
  record: AnyRecord
  /** Any view of the game, for the names of its players and pits. */
  view: AnyView
  /** The moment that is being watched, and the way to another. */
  index?: number
  onIndex?: (index: number) => void
}

/** The first player's lead, as the search saw it after a move. */
const leadAfter = ({ player, value }: ReviewedMove): number => (player === 0 ? value : 0 - value)

function Graph({
  moves,
  slips,
  players,
  index,
}: Pick<AnyView, 'players'> &
  Pick<ReviewProps, 'index'> &
  Record<'moves' | 'slips', readonly ReviewedMove[]>): ReactNode {
  const leads = [leadAfter({ ...moves[0]!, value: moves[0]!.best.value }), ...moves.map(leadAfter)]
  const reach = Math.ceil(leads.reduce((most, lead) => Math.max(most, Math.abs(lead)), 4))
  const x = (moment: number): number => (100 * Math.min(moment, moves.length)) / moves.length
  const y = (moment: number): number => 50 - (46 * leads[moment]!) / reach
  const points = leads.map((_, moment) => `${x(moment).toFixed(2)},${y(moment).toFixed(2)}`).join(' ')
  const last = Math.round(leads.at(-1)!)
  const ending = last === 0 ? 'level' : `with ${players[last > 0 ? 0 : 1]} ${Math.abs(last)} ahead`
  return (
    <figure className="graph">
      <p className="note">
        <bdi>{players[0]}</bdi> by {reach}
      </p>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`The expected lead over ${count(moves.length, 'move')}, ending ${ending}`}
      >
        <polygon points={`0,50 ${points} 100,50`} />
        <path className="level" d="M0 50h100" />
        {index !== undefined && <path className="now" d={`M${x(index)} 0v100`} />}
        <polyline points={points} />
        <path className="slips" d={slips.map((slip) => `M${x(slip.index + 1)} ${y(slip.index + 1)}h0`).join('')} />
      </svg>
      <p className="note">
        <bdi>{players[1]}</bdi> by {reach}
      </p>
    </figure>
  )
}

/** The computer's estimate of the final margin after each move, and the moves that cost the most. */
export function Review({ record, view, index, onIndex }: ReviewProps): ReactNode {
  const { players } = view
  const question = useMemo((): Question => ({ type: 'review', record }), [record])
  const answer = useWorker<Question, GameReview>(Computer, question)
  const moves = answer?.ok ? answer.value.moves : []
  const slips = moves
    // An estimate is too rough to show less than a stone.
    .filter(({ loss }) => loss >= 1)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, SLIPS_SHOWN)
    .sort((a, b) => a.index - b.index)

  function describe({ index, player, action, best, loss }: ReviewedMove): string {
    const cost = `${best.exact ? '' : 'about '}${count(Math.round(loss), 'stone')}`
    return `Move ${index + 1}: ${isolate(players[player])} sowed pit ${labelOf(view, action.pit)}, which gave away ${cost}. Pit ${labelOf(view, best.action.pit)} was better.`
  }

  return (
    <section className="card" aria-label="Review" aria-busy={!answer}>
      <h2 className="caption">Review: the expected lead, in stones</h2>
      {moves.length > 0 ? (
        <>
          <Graph moves={moves} slips={slips} players={players} {...(index !== undefined && { index })} />
          <ul className="slips">
            {slips.map((slip) => (
              <li key={slip.index}>
                {onIndex ? (
                  <button type="button" onClick={() => onIndex(slip.index)}>
                    {describe(slip)}
                  </button>
                ) : (
                  describe(slip)
                )}
              </li>
            ))}
            {slips.length === 0 && <li>The computer found no move that gave away a stone.</li>}
          </ul>
        </>
      ) : (
        <p className="note">
          {!answer
            ? 'Going through the game…'
            : answer.ok
              ? 'No stone was sown.'
              : `There is no review. ${answer.message}`}
        </p>
      )}
    </section>
  )
}
