import { createGame, engine, type MancalaOptions, type MancalaView, type RuleOptions } from '@parlor/mancala'
import { type ReactNode, useState } from 'react'
import { type Faults, type FormField, findFaults, typedNumber } from '../shared/faults'
import { Dialog } from '../ui/dialog'
import { Segmented, Select, TextField } from '../ui/fields'
import { HouseRules } from './house-rules'
import { OPPONENT_NAMES, type Opponent } from './use-computer'
import { VARIANTS } from './variants'

interface NewGameDialogProps {
  view: MancalaView
  opponent: Opponent
  onStart: (options: MancalaOptions, opponent: Opponent) => void
  onClose: () => void
}

export function NewGameDialog({ view, opponent: lastOpponent, onStart, onClose }: NewGameDialogProps): ReactNode {
  const [variant, setVariant] = useState(view.variant)
  const [opponent, setOpponent] = useState(lastOpponent)
  const [rules, setRules] = useState<RuleOptions>({})
  const [faults, setFaults] = useState<Faults | null>(null)
  const [fields, setFields] = useState<Record<string, FormField>>({
    'players[0]': { label: 'First player', text: view.players[0], standIn: 'A' },
    'players[1]': { label: 'Second player', text: lastOpponent === 'person' ? view.players[1] : 'North', standIn: 'B' },
    pitsPerSide: { label: 'Pits a side', text: '', standIn: '1' },
    stonesPerPit: { label: 'Stones a pit', text: '', standIn: '1' },
  })
  const usual = engine.view(createGame({ variant }))

  function options(text: (path: string) => string): MancalaOptions {
    const size = (path: string): number | undefined => (text(path).trim() === '' ? undefined : typedNumber(text(path)))
    return {
      variant,
      players: [text('players[0]'), opponent === 'person' ? text('players[1]') : 'Computer'],
      pitsPerSide: size('pitsPerSide'),
      stonesPerPit: size('stonesPerPit'),
      rules,
    }
  }

  function start(): boolean {
    const found = findFaults(fields, (text) => createGame(options(text)))
    setFaults(found)
    if (!found)
      onStart(
        options((path) => fields[path]!.text),
        opponent,
      )
    return !found
  }

  function field(path: string, standard?: number): ReactNode {
    const { label, text } = fields[path]!
    return (
      <TextField
        label={label}
        value={text}
        error={faults?.[path]}
        onChange={(typed) => setFields({ ...fields, [path]: { ...fields[path]!, text: typed } })}
        {...(standard !== undefined && { numeric: true, placeholder: String(standard) })}
      />
    )
  }

  return (
    <Dialog title="New game" submitLabel="Start" onSubmit={start} onClose={onClose}>
      <Segmented
        label="Variant"
        value={variant}
        options={{ kalah: VARIANTS.kalah.name, oware: VARIANTS.oware.name }}
        onChange={(next) => {
          setVariant(next)
          setRules({})
        }}
      />
      <Select label="Opponent" value={opponent} options={OPPONENT_NAMES} onChange={setOpponent} />
      <div className="columns">
        {field('players[0]')}
        {opponent === 'person' && field('players[1]')}
      </div>
      <div className="columns">
        {field('pitsPerSide', usual.sides[0].row.length)}
        {field('stonesPerPit', usual.pits[0])}
      </div>
      <details className="house-rules">
        <summary>House rules</summary>
        <HouseRules variant={variant} rules={rules} onChange={setRules} />
      </details>
    </Dialog>
  )
}
