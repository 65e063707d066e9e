import { type BowlingOptions, type BowlingView, createGame } from '@parlor/bowling'
import { type ReactNode, useState } from 'react'
import { type Faults, type FormField, findFaults, typedNumber } from '../shared/faults'
import { Button } from '../ui/button'
import { Dialog } from '../ui/dialog'
import { Select, TextField } from '../ui/fields'
import { Icon } from '../ui/icon'
import { VARIANT_NAMES } from './variant-names'

interface NewGameDialogProps {
  view: BowlingView
  onStart: (options: BowlingOptions) => void
  onClose: () => void
}

interface Entrant {
  readonly id: number
  readonly name: string
  readonly handicap: string
}

export function NewGameDialog({ view, onStart, onClose }: NewGameDialogProps): ReactNode {
  const [variant, setVariant] = useState(view.variant)
  const [entrants, setEntrants] = useState<readonly Entrant[]>(() =>
    view.players.map(({ name, handicap }, id) => ({ id, name, handicap: String(handicap) })),
  )
  const [faults, setFaults] = useState<Faults | null>(null)

  function edit(index: number, change: Partial<Entrant>): void {
    setEntrants(entrants.with(index, { ...entrants[index]!, ...change }))
  }

  function add(): void {
    setEntrants([...entrants, { id: entrants.at(-1)!.id + 1, name: `Player ${entrants.length + 1}`, handicap: '0' }])
  }

  function remove(index: number): void {
    setEntrants(entrants.toSpliced(index, 1))
    setFaults(null)
  }

  function start(): boolean {
    const fields: Record<string, FormField> = {}
    entrants.forEach(({ name, handicap }, index) => {
      fields[`players[${index}].name`] = { label: 'The name', text: name, standIn: 'A' }
      fields[`players[${index}].handicap`] = { label: 'The handicap', text: handicap || '0', standIn: '0' }
    })
    const options = (text: (path: string) => string): BowlingOptions => ({
      variant,
      players: entrants.map((_, index) => ({
        name: text(`players[${index}].name`),
        handicap: typedNumber(text(`players[${index}].handicap`)),
      })),
    })
    const found = findFaults(fields, (text) => createGame(options(text)))
    setFaults(found)
    if (!found) onStart(options((path) => fields[path]!.text))
    return !found
  }

  return (
    <Dialog title="New game" submitLabel="Start" onSubmit={start} onClose={onClose}>
      <Select label="Variant" value={variant} options={VARIANT_NAMES} onChange={setVariant} />
      {entrants.map(({ id, name, handicap }, index) => (
        <fieldset key={id} className="entrant" aria-label={`Bowler ${index + 1}`}>
          <TextField
            label={`Player ${index + 1}`}
            value={name}
            error={faults?.[`players[${index}].name`]}
            onChange={(name) => edit(index, { name })}
          />
          <TextField
            label="Handicap"
            numeric
            value={handicap}
            error={faults?.[`players[${index}].handicap`]}
            onChange={(handicap) => edit(index, { handicap })}
          />
          <Button
            className="button quiet icon-only"
            aria-label={`Remove player ${index + 1}`}
            disabled={entrants.length === 1}
            onClick={() => remove(index)}
          >
            <Icon name="close" />
          </Button>
        </fieldset>
      ))}
      <Button onClick={add}>
        <Icon name="plus" /> Add a player
      </Button>
      {faults?.form && (
        <p className="error" role="alert">
          {faults.form}
        </p>
      )}
    </Dialog>
  )
}
