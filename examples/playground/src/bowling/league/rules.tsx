import { type SeasonRules, scoreSeason } from '@parlor/bowling/league'
import type { ReactNode } from 'react'
import { findFaults, typedNumber } from '../../shared/faults'
import { useText } from '../../shared/use-setting'
import { TextField } from '../../ui/fields'

/** Each rule's field, by the path at which it is refused. */
const FIELDS = {
  'rules.base': { key: 'base', title: 'Handicap base', label: 'The base', standIn: '220' },
  'rules.percent': { key: 'percent', title: 'Percentage', label: 'The percentage', standIn: '90' },
  'rules.points.game': { key: 'game', title: 'Points for a game', label: 'The points', standIn: '1' },
  'rules.points.series': { key: 'series', title: 'Points for the series', label: 'The points', standIn: '1' },
  'rules.points.bowlerGame': { key: 'bowlerGame', title: 'For a bowler’s game', label: 'The points', standIn: '0' },
  'rules.points.bowlerSeries': {
    key: 'bowlerSeries',
    title: 'For a bowler’s series',
    label: 'The points',
    standIn: '0',
  },
  'rules.absentPenalty': { key: 'absentPenalty', title: 'Pins off for an absence', label: 'The pins', standIn: '10' },
  'rules.earnMargin': { key: 'earnMargin', title: 'Margin to earn a bye', label: 'The margin', standIn: '' },
} as const

type Path = keyof typeof FIELDS

const PATHS = Object.keys(FIELDS) as Path[]

function rulesOf(text: (path: Path) => string): SeasonRules {
  const number = (path: Path): number => typedNumber(text(path))
  return {
    base: number('rules.base'),
    percent: typedNumber(text('rules.percent').replace(/(?<=\d) *% *$/, '')),
    absentPenalty: number('rules.absentPenalty'),
    earnMargin: text('rules.earnMargin').trim() === '' ? undefined : number('rules.earnMargin'),
    points: {
      game: number('rules.points.game'),
      series: number('rules.points.series'),
      bowlerGame: number('rules.points.bowlerGame'),
      bowlerSeries: number('rules.points.bowlerSeries'),
    },
  }
}

/** The league's rules, which are `null` while one is at fault, and the form for them. */
export function useRules(): { rules: SeasonRules | null; form: ReactNode } {
  const texts = new Map(
    PATHS.map((path) => [path, useText(`bowling.league.${FIELDS[path].key}`, FIELDS[path].standIn)]),
  )
  const textOf = (path: Path): string => texts.get(path)![0]
  const fields = Object.fromEntries(PATHS.map((path) => [path, { ...FIELDS[path], text: textOf(path) }]))
  const faults = findFaults(fields, (text) => scoreSeason({ rules: rulesOf(text), teams: [], weeks: [] }))
  const field = (path: Path): ReactNode => (
    <TextField
      key={path}
      label={FIELDS[path].title}
      numeric
      value={textOf(path)}
      error={faults?.[path]}
      onChange={texts.get(path)![1]}
    />
  )
  const [first, more] = [PATHS.slice(0, 2), PATHS.slice(2)]
  const form = (
    <>
      <div className="columns">{first.map(field)}</div>
      <details open={more.some((path) => faults?.[path]) || undefined}>
        <summary>Points and absences</summary>
        <div className="columns">{more.map(field)}</div>
        <p className="note">
          With a margin, a team that has a bye or a forfeit wins a point only if it bowls within that many pins of each
          bowler’s average.
        </p>
      </details>
    </>
  )
  return { rules: faults ? null : rulesOf(textOf), form }
}
