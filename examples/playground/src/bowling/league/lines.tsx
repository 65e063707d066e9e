import type { ParsedScores, SkipReason } from '@parlor/bowling/league'
import type { ReactNode } from 'react'
import { forPlayers } from '../../shared/faults'
import { isolate } from '../../ui/words'
import { More, ROWS_SHOWN } from './tables'

/** What there is to say of one line of the spreadsheet. */
export interface Remark {
  readonly line: number
  readonly text: string
}

const SKIPPED: Readonly<Record<SkipReason, string>> = {
  title: 'A title',
  headers: 'The headers',
  rule: 'A rule',
  sums: 'Sums or other figures',
  handicap: 'Handicaps',
  'no-games': 'No games',
}

export function refusedIn({ refused }: ParsedScores): Remark[] {
  return refused.map(({ line, message }) => remarkOf(message, line))
}

/** A message, with the line that it begins by naming taken off it. */
export function remarkOf(message: string, line: number): Remark {
  const [, named = line, text = message] = /^Line (\d+)[:,] (.*)$/s.exec(message) ?? []
  return { line: Number(named), text: forPlayers(text) }
}

export function absentIn({ absences }: ParsedScores): Remark[] {
  const rows = new Map<number, { name: string; games: string[]; isMarked: boolean }>()
  for (const { line, name, fields, blank } of absences) {
    const row = rows.get(line) ?? rows.set(line, { name, games: [], isMarked: false }).get(line)!
    if (fields.Game) row.games.push(fields.Game)
    row.isMarked ||= !blank
  }
  return Array.from(rows, ([line, { name, games, isMarked }]) => {
    const which = games.length > 0 ? ` in game${games.length > 1 ? 's' : ''} ${games.join(', ')}` : ''
    return { line, text: `${isolate(name)} ${isMarked ? 'is absent' : 'has no score'}${which}` }
  })
}

export function skippedIn({ skipped }: ParsedScores): Remark[] {
  return skipped.map(({ line, reason, name }) => ({
    line,
    text: SKIPPED[reason] + (name ? ` for ${isolate(name)}` : ''),
  }))
}

interface RemarksProps {
  label: string
  remarks: readonly Remark[]
  isFault?: boolean
  onLine: (line: number) => void
}

/** Lines of the spreadsheet, each with a button that finds it in the box. */
export function Remarks({ label, remarks, isFault, onLine }: RemarksProps): ReactNode {
  return (
    <>
      <ul className={isFault ? 'remarks faults' : 'remarks'} aria-label={label}>
        {[...remarks.slice(0, ROWS_SHOWN).entries()].map(([index, { line, text }]) => (
          <li key={index}>
            <button type="button" onClick={() => onLine(line)}>
              Line {line}
            </button>{' '}
            <span>{text}</span>
          </li>
        ))}
      </ul>
      <More total={remarks.length} what="lines" />
    </>
  )
}
