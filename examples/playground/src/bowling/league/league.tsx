import './league.css'
import { type Variant, variants } from '@parlor/bowling'
import { formatScores, scoreSeason } from '@parlor/bowling/league'
import { type ClipboardEvent, type ReactNode, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react'
import { explain, findFaults, typedNumber } from '../../shared/faults'
import { download, FileField, readText, useFileDrop } from '../../shared/files'
import { useSetting, useText } from '../../shared/use-setting'
import { Button } from '../../ui/button'
import { Select, TextField } from '../../ui/fields'
import { Icon } from '../../ui/icon'
import { count } from '../../ui/words'
import { VARIANT_NAMES } from '../variant-names'
import { type Report, reportOn } from './report'
import { sampleLeague } from './sample'
import { Averages, Refusals, Standings } from './tables'

const MAX_MEGABYTES = 2

function Results({ report, onFault }: { report: Report; onFault: (message: string) => void }): ReactNode {
  const { games, refused, season, problem, bowlers } = report

  function save(): void {
    try {
      // The mark tells Excel that the file is UTF-8.
      download('scores.csv', `\ufeff${formatScores(games)}`, 'text/csv')
    } catch (refusal) {
      onFault(explain(refusal))
    }
  }

  return (
    <>
      <div className="card">
        <header className="row spread">
          <h2>Standings</h2>
          <Button disabled={games.length === 0} onClick={save}>
            Download CSV
          </Button>
        </header>
        <p role="status">
          Read {count(games.length, 'game')}.{' '}
          {refused.length > 0 && (
            <strong>
              {count(refused.length, 'row')} could not be read, and {refused.length === 1 ? 'counts' : 'count'} for
              nothing:
            </strong>
          )}
        </p>
        {refused.length > 0 && <Refusals refused={refused} />}
        {season ? <Standings season={season} /> : <p className="note">There are no standings. {problem}</p>}
      </div>
      {bowlers.length > 0 && (
        <div className="card">
          <h2>Averages</h2>
          <Averages bowlers={bowlers} />
        </div>
      )}
    </>
  )
}

/** A league's spreadsheet, and the standings and averages that follow from it. */
export function League(): ReactNode {
  const [text, setText] = useText('bowling.league', '')
  const [previous, setPrevious] = useText('bowling.league.previous', '')
  const [base, setBase] = useText('bowling.league.base', '220')
  const [percent, setPercent] = useText('bowling.league.percent', '90')
  const [variant, setVariant] = useSetting<Variant>('bowling.league.variant', variants)
  const [fault, setFault] = useState<string>()
  const results = useRef<HTMLDivElement>(null)
  const isNew = useRef(false)

  function edit(next: string): void {
    if (next.length > MAX_MEGABYTES * 1e6) setFault(`A spreadsheet may be up to ${MAX_MEGABYTES} MB.`)
    else setFault(setText(next) ? undefined : 'This is not being saved: the browser’s storage is full or blocked.')
  }

  function makeWayFor(next: string): void {
    if (text.trim() !== '' && text !== next) setPrevious(text)
    isNew.current = true
  }

  function replace(next: string): void {
    makeWayFor(next)
    edit(next)
  }

  /** Several rows are a table, and less is an edit. */
  function onPaste({ clipboardData }: ClipboardEvent): void {
    const pasted = clipboardData.getData('text')
    if (/[\r\n]/.test(pasted.trim())) makeWayFor(pasted)
  }

  const open = (file: File): unknown =>
    readText(file, MAX_MEGABYTES).then(replace, (refusal) => setFault(explain(refusal)))
  useFileDrop(open)

  const faults = findFaults(
    {
      'rules.base': { label: 'The base', text: base, standIn: '220' },
      'rules.percent': { label: 'The percentage', text: percent, standIn: '90' },
    },
    (typed) => {
      const rules = { base: typedNumber(typed('rules.base')), percent: typedNumber(typed('rules.percent')) }
      return scoreSeason({ rules, teams: [], weeks: [] })
    },
  )

  const settled = useDeferredValue(text)
  const { report, refusal } = useMemo((): { report?: Report; refusal?: string } => {
    if (settled.trim() === '') return {}
    try {
      return { report: reportOn(settled, variant, { base: typedNumber(base), percent: typedNumber(percent) }) }
    } catch (error) {
      return { refusal: explain(error) }
    }
  }, [settled, variant, base, percent])

  // On a narrow screen the results are below the form.
  useEffect(() => {
    if (isNew.current && report) results.current!.firstElementChild!.scrollIntoView({ block: 'nearest' })
    isNew.current = false
  }, [report])

  return (
    <>
      <div className="game-tools">
        <a className="button quiet" href="#/bowling">
          <Icon name="previous" /> Score card
        </a>
      </div>
      <div className="league" data-read={report !== undefined}>
        <div className="card source" onPaste={onPaste}>
          <h2>A league’s spreadsheet</h2>
          <p className="note">
            Paste its cells or drop its CSV: a row for each bowler’s night or game, with the week, the team, and the
            opponent or lane.
          </p>
          <div className="row fill">
            <Button className={text ? 'button' : 'button primary'} onClick={() => replace(sampleLeague())}>
              Take the sample
            </Button>
            {previous && <Button onClick={() => replace(previous)}>Bring back the last one</Button>}
          </div>
          <TextField label="Spreadsheet" lines={7} value={text} error={fault ?? refusal} onChange={edit} />
          <FileField label="Or open a file" accept=".csv,.tsv,.txt,text/csv" onFile={open} />
          <div className="columns">
            <TextField label="Handicap base" numeric value={base} error={faults?.['rules.base']} onChange={setBase} />
            <TextField
              label="Percentage"
              numeric
              value={percent}
              error={faults?.['rules.percent']}
              onChange={setPercent}
            />
          </div>
          <Select label="Variant" value={variant} options={VARIANT_NAMES} onChange={setVariant} />
          <p className="note">Each game and each series is worth a point.</p>
        </div>
        <div ref={results} className="results">
          {report && <Results report={report} onFault={setFault} />}
        </div>
      </div>
    </>
  )
}
