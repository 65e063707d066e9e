import type { TimeControl } from '@parlor/core'
import type { RuleOptions } from '@parlor/mancala'
import { type ReactNode, useState } from 'react'
import { type Faults, type FormField, findFaults, typedNumber } from '../shared/faults'
import { Dialog } from '../ui/dialog'
import { Select, TextField } from '../ui/fields'
import { type AnyOptions, type AnyView, storeFor } from './engines'
import { FAMILY, type GameName, gameOf, rulesOf, usualView } from './family'
import { HouseRules } from './house-rules'
import { OPPONENT_NAMES, type Opponent, SEAT_NAME } from './seats'
import { controlsWith, nameOf } from './time-controls'

const GAME_NAMES = Object.fromEntries(Object.entries(FAMILY).map(([game, { name }]) => [game, name])) as Record<
  GameName,
  string
>

interface NewGameDialogProps {
  view: AnyView
  control: TimeControl | undefined
  opponent: Opponent
  onStart: (options: AnyOptions, opponent: Opponent, control: TimeControl | undefined) => void
  onClose: () => void
}

/** No stone leaves the board, so any position tells how it was filled, even if the game began from text. */
function stonesPerPitOf({ pits, sides }: AnyView): number | undefined {
  const share = pits.reduce((sum, stones) => sum + stones) / (2 * sides[0].row.length)
  return Number.isInteger(share) ? share : undefined
}

/** It opens on the last game's settings, house rules and all, so that Start alone is a rematch. */
export function NewGameDialog({
  view,
  control: lastControl,
  opponent: lastOpponent,
  onStart,
  onClose,
}: NewGameDialogProps): ReactNode {
  const [game, setGame] = useState(gameOf(view))
  const [opponent, setOpponent] = useState(lastOpponent)
  const [rules, setRules] = useState<RuleOptions>(rulesOf(view))
  const controls = controlsWith(lastControl)
  const [clock, setClock] = useState(nameOf(lastControl))
  const [faults, setFaults] = useState<Faults | null>(null)
  const usual = usualView(game)
  const standard = { pitsPerSide: usual.sides[0].row.length, stonesPerPit: usual.pits[0]! }
  const unusual = (key: keyof typeof standard, last: number | undefined): string =>
    last === standard[key] ? '' : String(last ?? '')
  const [fields, setFields] = useState<Record<string, FormField>>({
    'players[0]': { label: 'First player', text: view.players[0], standIn: 'A' },
    'players[1]': {
      label: 'Second player',
      text: lastOpponent === 'person' ? view.players[1] : SEAT_NAME,
      standIn: 'B',
    },
    pitsPerSide: { label: 'Pits a side', text: unusual('pitsPerSide', view.sides[0].row.length), standIn: '1' },
    stonesPerPit: {
      label: 'Stones a pit',
      text: unusual('stonesPerPit', stonesPerPitOf(view)),
      standIn: '1',
    },
  })
  const edit = (path: string, text: string): void =>
    setFields((last) => ({ ...last, [path]: { ...last[path]!, text } }))

  function choose(next: GameName): void {
    setGame(next)
    setRules(rulesOf(usualView(next)))
    setFaults(null)
    for (const path of Object.keys(standard)) edit(path, '')
  }

  function options(text: (path: string) => string): AnyOptions {
    const players = [text('players[0]'), opponent === 'person' ? text('players[1]') : SEAT_NAME]
    if (!('rules' in usual)) return { ...FAMILY[game].options, players }
    const size = (path: keyof typeof standard): number =>
      text(path).trim() === '' ? standard[path] : typedNumber(text(path))
    return {
      variant: usual.variant,
      players,
      pitsPerSide: size('pitsPerSide'),
      stonesPerPit: size('stonesPerPit'),
      rules,
    }
  }

  function start(): boolean {
    const found = findFaults(fields, (text) => storeFor(options(text)))
    setFaults(found)
    if (!found)
      onStart(
        options((path) => fields[path]!.text),
        opponent,
        opponent === 'person' ? controls[clock] : undefined,
      )
    return !found
  }

  function field(path: string, usually?: number): ReactNode {
    const { label, text } = fields[path]!
    return (
      <TextField
        label={label}
        value={text}
        error={faults?.[path]}
        onChange={(typed) => edit(path, typed)}
        {...(usually !== undefined && { numeric: true, placeholder: String(usually) })}
      />
    )
  }

  return (
    <Dialog title="New game" submitLabel="Start" onSubmit={start} onClose={onClose}>
      <Select label="Game" value={game} options={GAME_NAMES} onChange={choose} />
      <Select label="Opponent" value={opponent} options={OPPONENT_NAMES} onChange={setOpponent} />
      <div className="columns">
        {field('players[0]')}
        {opponent === 'person' && field('players[1]')}
      </div>
      {'rules' in usual && (
        <div className="columns">
          {field('pitsPerSide', standard.pitsPerSide)}
          {field('stonesPerPit', standard.stonesPerPit)}
        </div>
      )}
      {opponent === 'person' && (
        <Select
          label="Clock"
          value={clock}
          options={Object.fromEntries(Object.keys(controls).map((name) => [name, name]))}
          onChange={setClock}
        />
      )}
      {'rules' in usual && (
        <details className="house-rules">
          <summary>House rules</summary>
          <HouseRules variant={usual.variant} rules={rules} onChange={setRules} />
        </details>
      )}
      <p className="note">{FAMILY[game].summary}</p>
      {faults?.form && (
        <p className="error" role="alert">
          {faults.form}
        </p>
      )}
    </Dialog>
  )
}
