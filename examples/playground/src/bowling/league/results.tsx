import { formatScores, type Layout, type SeasonRules } from '@parlor/bowling/league'
import { type ReactNode, useMemo, useState } from 'react'
import { explain } from '../../shared/faults'
import { download } from '../../shared/files'
import { Button } from '../../ui/button'
import { count } from '../../ui/words'
import { absentIn, Remarks, refusedIn, skippedIn } from './lines'
import type { Reading } from './reading'
import { Recap } from './recap'
import { reportOn } from './report'
import { Choice, Roles } from './roles'
import { Averages, Standings } from './tables'

interface ResultsProps {
  reading: Reading
  rules: SeasonRules | null
  /** Throws if the sheet cannot be read with that layout. `null` goes back to guessing. */
  onLayout: (layout: Layout | null) => void
  onLine: (line: number) => void
}

function HowItWasRead({
  reading: { table, guesses, isChosen },
  onLayout,
  onLine,
}: Omit<ResultsProps, 'rules'>): ReactNode {
  const [fault, setFault] = useState<string>()

  function choose(layout: Layout | null): void {
    try {
      onLayout(layout)
      setFault(undefined)
    } catch (refusal) {
      setFault(`That was not changed. ${explain(refusal)}`)
    }
  }

  const lists = table
    ? ([
        ['Absences', absentIn(table)],
        ['Skipped lines', skippedIn(table)],
      ] as const)
    : []
  return (
    <section className="card" aria-label="How it was read">
      <header className="row spread">
        <h2>How it was read</h2>
        {isChosen && <Button onClick={() => choose(null)}>Guess again</Button>}
      </header>
      {guesses.length > 1 && <Choice guesses={guesses} layout={table?.layout} onChange={choose} />}
      {table && (
        <>
          <p className="note">
            {isChosen
              ? 'These are your choices, which are kept for the next file.'
              : 'Change any column that is wrong. Your choices are kept for the next file.'}
          </p>
          <Roles layout={table.layout} onChange={choose} />
        </>
      )}
      {fault && (
        <p className="error" role="alert">
          {fault}
        </p>
      )}
      {lists.map(
        ([label, remarks]) =>
          remarks.length > 0 && (
            <details key={label} open={remarks.length <= 5 || undefined}>
              <summary>
                {label} ({remarks.length.toLocaleString('en')})
              </summary>
              <Remarks label={label} remarks={remarks} onLine={onLine} />
            </details>
          ),
      )}
    </section>
  )
}

/** The standings, how the sheet was read, and all that they can be traced by. */
export function Results({ reading, rules, onLayout, onLine }: ResultsProps): ReactNode {
  const { table } = reading
  const [fault, setFault] = useState<string>()
  const settings = JSON.stringify(rules)
  const report = useMemo(() => table && reportOn(table, JSON.parse(settings)), [table, settings])
  const how = <HowItWasRead reading={reading} onLayout={onLayout} onLine={onLine} />
  if (!table || !report) return how
  const { games, absences, refused } = table
  const { season, problem, bowlers } = report

  function save(): void {
    try {
      // The mark tells Excel that the file is UTF-8.
      download('scores.csv', `\ufeff${formatScores(table!)}`, 'text/csv')
    } catch (refusal) {
      setFault(explain(refusal))
    }
  }

  const missed = absences.filter(({ blank }) => !blank).length
  return (
    <>
      <div className="card">
        <header className="row spread">
          <h2>Standings</h2>
          <Button disabled={games.length === 0 || refused.length > 0} onClick={save}>
            Download CSV
          </Button>
        </header>
        <p role="status">
          Read {count(games.length, 'game')}
          {missed > 0 && ` and ${count(missed, 'absence')}`}.{' '}
          {refused.length > 0 && (
            <strong>
              {count(refused.length, 'row')} could not be read. There are no standings until{' '}
              {refused.length === 1 ? 'it is' : 'each is'} mended, or marked “abs”.
            </strong>
          )}
          {problem && <strong>There are no standings.</strong>} {problem?.line === 0 && problem.text}
        </p>
        {refused.length > 0 && <Remarks label="Refused rows" remarks={refusedIn(table)} isFault onLine={onLine} />}
        {problem && problem.line > 0 && <Remarks label="What to change" remarks={[problem]} isFault onLine={onLine} />}
        {season && <Standings season={season} />}
        {fault && (
          <p className="error" role="alert">
            {fault}
          </p>
        )}
      </div>
      {how}
      {season && season.weeks.length > 0 && (
        <Recap weeks={season.weeks} hasBowlerPoints={!!(rules!.points!.bowlerGame || rules!.points!.bowlerSeries)} />
      )}
      {bowlers.length > 0 && (
        <div className="card">
          <h2>Averages</h2>
          <Averages bowlers={bowlers} />
        </div>
      )}
    </>
  )
}
