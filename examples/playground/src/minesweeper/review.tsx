import type { ReactNode } from 'react'
import { Stat } from '../ui/stat'
import { count, percent } from '../ui/words'
import { placeName } from './highlights'
import type { ReviewedMove } from './solver.worker'
import type { Reviewed } from './use-review'

const GUESSES_SHOWN = 50

function verdict({ moves, avoidable }: NonNullable<Reviewed['result']>): string {
  const guesses = moves.filter(({ kind }) => kind !== 'safe')
  const needless = guesses.filter(({ kind }) => kind === 'needless-guess').length
  const guessed =
    guesses.length === 1 ? `a ${needless > 0 ? 'needless ' : ''}guess` : `guesses, ${needless || 'none'} needless`
  const tally =
    guesses.length === 0
      ? 'Every dig was safe.'
      : `Of ${count(moves.length, 'dig')}, ${guesses.length} ${guesses.length === 1 ? 'was' : 'were'} ${guessed}.`
  if (avoidable === null) return tally
  if (!avoidable) return `The loss was bad luck: no cell was sure to be safe. ${tally}`
  const cause = moves.at(-1)!.better ? 'a safe cell was to be had' : 'that cell was sure to be a mine'
  return `The loss was avoidable: ${cause}. ${tally}`
}

/** What to say beside the board of a guess: why it was wrong, and what was safe. */
export function explainGuess(
  { record }: Reviewed,
  { index, cell, risk, leastRisk, reason, better }: ReviewedMove,
): [title: string, detail: string] {
  const action = record.actions[index]!
  const byChord = action.type === 'chord' ? `, opened by the chord at ${placeName(action)}` : ''
  const title = `${risk === 1 ? 'A certain mine' : `A ${percent(risk)}% risk`} at ${placeName(cell)}${byChord}.`
  const instead = better
    ? `The cell at ${placeName(better.action)} was safe.`
    : `No cell was sure to be safe. The least risk was ${percent(leastRisk)}%.`
  return [title, reason ? `${reason.text} ${instead}` : `${instead} ${better?.reason.text ?? ''}`]
}

export function ReviewCard({ review }: { review: Reviewed }): ReactNode {
  const { result, problem, chosen, choose } = review
  const guesses = result?.moves.filter(({ kind }) => kind !== 'safe') ?? []
  return (
    <section className="card review" aria-label="Review" aria-busy={!result && !problem}>
      <h2 className="caption">Review</h2>
      {result ? (
        <>
          <dl className="stats">
            <Stat label="3BV">
              {result.stats.solvedBbbv}
              {result.stats.solvedBbbv < result.stats.bbbv && <small> / {result.stats.bbbv}</small>}
            </Stat>
            <Stat label="3BV/s">
              {result.stats.timed && result.stats.timeMs > 0 ? result.stats.bbbvPerSecond.toFixed(2) : '–'}
            </Stat>
            <Stat label="Clicks">{result.stats.clicks}</Stat>
            <Stat label="Efficiency">{Math.round(result.stats.efficiency * 100)}%</Stat>
          </dl>
          <p>{verdict(result)}</p>
          <div className="row">
            {guesses.slice(-GUESSES_SHOWN).map((move) => (
              <button
                key={move.index}
                type="button"
                className="button"
                data-kind={move.kind}
                aria-pressed={move === chosen}
                onClick={() => choose(move === chosen ? null : move)}
              >
                {move.kind === 'guess' ? 'Guess' : 'Needless'} <small>{placeName(move.cell)}</small>
              </button>
            ))}
          </div>
          <p className="note">
            {guesses.length > 0 &&
              `Pick ${guesses.length > GUESSES_SHOWN ? `one of the last ${GUESSES_SHOWN} guesses` : 'a guess'} to see the board as it was. `}
            3BV is the fewest digs that clear a board, and efficiency is 3BV over clicks.
          </p>
        </>
      ) : (
        <p className="note">{problem ? `There is no review. ${problem}` : 'Going through the game…'}</p>
      )}
    </section>
  )
}
