import { type BowlingAction, type BowlingStore, RuleError, step } from '@parlor/bowling'
import { type ReactNode, useState } from 'react'
import { CHANGED_ELSEWHERE, type Faults, findFaults, typedNumber } from '../shared/faults'
import { Dialog } from '../ui/dialog'
import { Switch, TextField } from '../ui/fields'

interface PlayerDialogProps {
  store: BowlingStore
  /** `null` for a late arrival. */
  player: number | null
  onClose: () => void
}

export function PlayerDialog({ store, player, onClose }: PlayerDialogProps): ReactNode {
  const [state] = useState(store.getState)
  const before = player === null ? undefined : state.players[player]!
  const [name, setName] = useState(before?.name ?? '')
  const [handicap, setHandicap] = useState(String(before?.handicap ?? 0))
  const [withdrawn, setWithdrawn] = useState(before?.withdrawn === true)
  const [faults, setFaults] = useState<Faults | null>(null)

  function actionFor(name: string, handicap: string): BowlingAction {
    const fields = { name, handicap: typedNumber(handicap || '0') }
    return player === null ? { type: 'addPlayer', ...fields } : { type: 'updatePlayer', player, ...fields, withdrawn }
  }

  function save(): boolean {
    const fields = {
      name: { label: 'The name', text: name, standIn: 'A' },
      handicap: { label: 'The handicap', text: handicap, standIn: '0' },
    }
    const found =
      store.getState() !== state
        ? { form: CHANGED_ELSEWHERE }
        : findFaults(fields, (text) => {
            const result = step(state, actionFor(text('name'), text('handicap')))
            if (!result.ok) throw new RuleError(result.error.code, result.error.message, result.error.path)
          })
    setFaults(found)
    return !found && store.dispatch(actionFor(name, handicap)).ok
  }

  return (
    <Dialog
      title={before ? 'Edit player' : 'Add a late arrival'}
      submitLabel={before ? 'Save' : 'Add'}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Name" value={name} error={faults?.name} onChange={setName} />
      <TextField label="Handicap" numeric value={handicap} error={faults?.handicap} onChange={setHandicap} />
      {before && <Switch label="Withdrawn" checked={withdrawn} onChange={setWithdrawn} />}
      <p className="note">
        {before
          ? 'A bowler who withdraws keeps their score, and can come back.'
          : 'They go last, and catch up from frame 1.'}
      </p>
      {faults?.form && (
        <p className="error" role="alert">
          {faults.form}
        </p>
      )}
    </Dialog>
  )
}
