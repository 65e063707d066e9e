import type { ColumnRole, GuessedLayout, Layout, LayoutColumn } from '@parlor/bowling/league'
import { type ReactNode, useId } from 'react'
import { Select } from '../../ui/fields'

type Use = Omit<LayoutColumn, 'header' | 'position'>

const COLUMNS_SHOWN = 120

const ROLE_NAMES: Readonly<Record<ColumnRole, string>> = {
  name: 'Name',
  'first-name': 'First name',
  'last-name': 'Last name',
  week: 'Week',
  date: 'Date',
  team: 'Team',
  opponent: 'Opponent',
  lane: 'Lane',
  match: 'Match',
  position: 'Position',
  average: 'Average',
  handicap: 'Handicap',
  'series-handicap': 'Handicap for the series',
  absent: 'Absent?',
  substitute: 'Substitute?',
  score: 'Scratch score',
  total: 'Total',
  series: 'Series',
  'game-number': 'Game number',
  note: 'Not used',
  unknown: 'Not known',
  season: 'Season',
  event: 'Event',
  pins: 'Pins',
  'game-count': 'Games bowled',
  'running-total': 'Running total',
  'card-handicap': 'Handicap',
  marks: 'Marks',
  fill: 'Fill ball',
  foul: 'Foul?',
  split: 'Split?',
  'frame-number': 'Frame number',
  'ball-number': 'Ball number',
}

/** The roles that any column can be given here. The others come only from a guess. */
const OFFERED = (Object.keys(ROLE_NAMES) as ColumnRole[]).slice(0, Object.keys(ROLE_NAMES).indexOf('unknown'))

const TENS = { open: 'As each row shows', strike: 'A strike', 'one-and-miss': '1 and a miss' }

function nameOf({ role, game, frame, ball }: Use): string {
  const place = [game && `game ${game}`, frame && `frame ${frame}`, ball && `ball ${ball}`].filter(Boolean).join(', ')
  if (!place) return ROLE_NAMES[role]
  return role === 'marks' || role === 'score'
    ? place.replace(/./, (first) => first.toUpperCase())
    : `${ROLE_NAMES[role]} ${place}`
}

/** What a column can be made: any usual role, or one of the row's games or frames. */
function usesIn({ kind, columns }: Layout): Use[] {
  const count = (key: 'game' | 'frame'): number[] =>
    Array.from({ length: Math.max(0, ...columns.map((column) => column[key] ?? 0)) + 1 }, (_, at) => at + 1)
  const games =
    kind === 'game-columns' || kind === 'totals' ? count('game').map((game): Use => ({ role: 'score', game })) : []
  const frames = kind === 'frame-columns' ? count('frame').map((frame): Use => ({ role: 'marks', frame })) : []
  return [...games, ...frames, ...OFFERED.map((role) => ({ role }))]
}

/** The layout with a column put to another use, which any other column that had it loses. */
function withUse(layout: Layout, at: number, use: Use): Layout {
  const columns = layout.columns.map((column, index) => {
    const { header, position } = column
    const place = { header, ...(position && { position }) }
    if (index === at) return { ...place, ...use }
    return nameOf(column) === nameOf(use) ? { ...place, role: 'note' as const } : column
  })
  const areScores = layout.kind === 'game-columns' || layout.kind === 'totals'
  return {
    ...layout,
    columns,
    ...(areScores && { kind: columns.some(({ game }) => game) ? 'game-columns' : 'totals' }),
  }
}

interface LayoutProps {
  layout: Layout | undefined
  onChange: (layout: Layout) => void
}

/** The readings of a sheet that has more than one. */
export function Choice({ guesses, layout, onChange }: LayoutProps & { guesses: readonly GuessedLayout[] }): ReactNode {
  const name = useId()
  return (
    <fieldset className="readings">
      <legend>This sheet can be read in more than one way. Which is right?</legend>
      {guesses.map((guess) => (
        <label key={guess.description}>
          <input
            type="radio"
            name={name}
            checked={guess.layout.kind === layout?.kind}
            onChange={() => onChange(guess.layout)}
          />
          {guess.description}
        </label>
      ))}
    </fieldset>
  )
}

/** Each column's role, which can be changed. */
export function Roles({ layout, onChange }: LayoutProps & { layout: Layout }): ReactNode {
  const uses = usesIn(layout)
  const { frames } = layout
  return (
    <fieldset className="roles" aria-label="Columns">
      {[...layout.columns.slice(0, COLUMNS_SHOWN).entries()].map(([at, column]) => (
        <Select
          key={at}
          label={`Column ${[column.position, column.header && `“${column.header.slice(0, 40)}”`].filter(Boolean).join(', ')}`}
          value={nameOf(column)}
          options={Object.fromEntries([...uses, column].map((use) => [nameOf(use), nameOf(use)]))}
          onChange={(name) => onChange(withUse(layout, at, uses.find((use) => nameOf(use) === name) ?? column))}
        />
      ))}
      {frames && (
        <Select
          label="A frame of 10"
          value={frames.ten ?? 'open'}
          options={TENS}
          onChange={(ten) => onChange({ ...layout, frames: { ...frames, ten: ten === 'open' ? null : ten } })}
        />
      )}
    </fieldset>
  )
}
