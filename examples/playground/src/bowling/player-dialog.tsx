import { type BowlingStore, type PlayerUpdate, updatePlayer } from '@parlor/bowling'
import { type ReactNode, useState } from 'react'
import { type Faults, findFaults, typedNumber } from '../shared/faults'
import { Dialog } from '../ui/dialog'
import { TextField } from '../ui/fields'

interface PlayerDialogProps {
  store: BowlingStore
  player: number
  onClose: () => void
}

export function PlayerDialog({ store, player, onClose }: PlayerDialogProps): ReactNode {
  const before = store.getView().players[player]!
  const [name, setName] = useState(before.name)
  const [handicap, setHandicap] = useState(String(before.handicap))
  const [faults, setFaults] = useState<Faults | null>(null)
  const update = (name: string, handicap: string): PlayerUpdate => ({
    player,
    name,
    handicap: typedNumber(handicap || '0'),
  })

  function save(): boolean {
    const found = findFaults(
      {
        name: { label: 'The name', text: name, standIn: 'A' },
        handicap: { label: 'The handicap', text: handicap, standIn: '0' },
      },
      (text) => updatePlayer(store.getState(), update(text('name'), text('handicap'))),
    )
    setFaults(found)
    return !found && store.dispatch({ type: 'updatePlayer', ...update(name, handicap) }).ok
  }

  return (
    <Dialog title="Edit player" submitLabel="Save" onSubmit={save} onClose={onClose}>
      <TextField label="Name" value={name} error={faults?.name} onChange={setName} />
      <TextField label="Handicap" numeric value={handicap} error={faults?.handicap} onChange={setHandicap} />
    </Dialog>
  )
}
