import './league.css'
import { type Variant, variants } from '@parlor/bowling'
import { type Layout, parseScores } from '@parlor/bowling/league'
import { type ClipboardEvent, type ReactNode, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react'
import { explain } from '../../shared/faults'
import { FileField, readText, useFileDrop } from '../../shared/files'
import { read, write } from '../../shared/storage'
import { useSetting, useText } from '../../shared/use-setting'
import { Button } from '../../ui/button'
import { Select } from '../../ui/fields'
import { Icon } from '../../ui/icon'
import { VARIANT_NAMES } from '../variant-names'
import { readSheet, recall } from './reading'
import { Results } from './results'
import { useRules } from './rules'
import { isSample, sampleLeague } from './sample'
import { SheetBox, type SheetBoxHandle } from './sheet-box'

const MAX_MEGABYTES = 2
const [CHOSEN, LAST] = ['bowling.league.layout', 'bowling.league.last-layout']

/** A league's spreadsheet, and the standings and averages that follow from it. */
export function League(): ReactNode {
  const [text, setText] = useText('bowling.league', '')
  const [previous, setPrevious] = useText('bowling.league.previous', '')
  const [chosen, setChosen] = useText(CHOSEN, '')
  const { rules, form } = useRules()
  const box = useRef<SheetBoxHandle>(null)
  const [variant, setVariant] = useSetting<Variant>('bowling.league.variant', variants)
  const [fault, setFault] = useState<string>()
  const results = useRef<HTMLDivElement>(null)
  const isNew = useRef(false)

  function edit(next: string): void {
    if (next.length > MAX_MEGABYTES * 1e6) setFault(`A spreadsheet may be up to ${MAX_MEGABYTES} MB.`)
    else setFault(setText(next) ? undefined : 'This is not being saved: the browser’s storage is full or blocked.')
  }

  function makeWayFor(next: string): void {
    if (text.trim() !== '' && text !== next && !isSample(text)) setPrevious(text)
    else if (next === previous) setPrevious('')
    isNew.current = true
  }

  function replace(next: string): void {
    makeWayFor(next)
    edit(next)
  }

  /** Several rows are a table, which takes the sample's place. Less is an edit. */
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text')
    if (!/[\r\n]/.test(pasted.trim())) return
    makeWayFor(pasted)
    if (!isSample(text)) return
    event.preventDefault()
    edit(pasted)
  }

  const open = (file: File): unknown =>
    readText(file, MAX_MEGABYTES).then(replace, (refusal) => setFault(explain(refusal)))
  useFileDrop(open)

  const settled = useDeferredValue(text)
  const reading = useMemo(() => {
    if (settled.trim() === '') return undefined
    return readSheet(settled, variant, recall(chosen), recall(read(LAST) ?? ''))
  }, [settled, variant, chosen])
  const hasResults = reading !== undefined && reading.refusal === undefined

  function choose(layout: Layout | null): void {
    if (layout) parseScores(settled, { variant, layout })
    else write(LAST, '')
    setChosen(layout ? JSON.stringify(layout) : '')
  }

  useEffect(() => {
    if (reading?.table) write(LAST, JSON.stringify(reading.table.layout))
    // On a narrow screen the results are below the form.
    if (isNew.current) results.current!.firstElementChild?.scrollIntoView({ block: 'nearest' })
    isNew.current = false
  }, [reading])

  return (
    <>
      <div className="game-tools">
        <a className="button quiet" href="#/bowling">
          <Icon name="previous" /> Score card
        </a>
      </div>
      <div className="league" data-read={hasResults}>
        <div className="card source">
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
          <SheetBox ref={box} text={text} error={fault ?? reading?.refusal} onChange={edit} onPaste={onPaste} />
          <FileField label="Or open a file" accept=".csv,.tsv,.txt,text/csv" onFile={open} />
          {form}
          <Select label="Variant" value={variant} options={VARIANT_NAMES} onChange={setVariant} />
        </div>
        <div ref={results} className="results">
          {hasResults && (
            <Results reading={reading} rules={rules} onLayout={choose} onLine={(line) => box.current!.showLine(line)} />
          )}
        </div>
      </div>
    </>
  )
}
