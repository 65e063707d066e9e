import { type BowlingState, formatSheet, parseSheet } from '@parlor/bowling'
import { type ReactNode, useState } from 'react'
import { explain } from '../shared/faults'
import { Dialog } from '../ui/dialog'
import { Select, TextField } from '../ui/fields'
import { VARIANT_NAMES } from './variant-names'

const EXAMPLE = 'Ann: X 7/ 9- X -8 (8)/ -6 X X X81\nBo: 10, 7, 3, 9, 0'

interface SheetDialogProps {
  state: BowlingState
  onRead: (state: BowlingState) => void
  onClose: () => void
}

export function SheetDialog({ state, onRead, onClose }: SheetDialogProps): ReactNode {
  const [text, setText] = useState('')
  const [variant, setVariant] = useState(state.variant)
  const [error, setError] = useState<string>()

  function read(): boolean {
    if (text.trim() === '') {
      setError('Paste or type a sheet first.')
      return false
    }
    try {
      onRead(parseSheet(text, { variant }))
      return true
    } catch (refusal) {
      setError(explain(refusal))
      return false
    }
  }

  return (
    <Dialog title="Paste a sheet" submitLabel="Score it" onSubmit={read} onClose={onClose}>
      <TextField label="Sheet" lines={5} placeholder={EXAMPLE} value={text} error={error} onChange={setText} />
      <p className="note">One line a player, in marks or counts, finished or not. It replaces the game on the card.</p>
      <Select label="Variant" value={variant} options={VARIANT_NAMES} onChange={setVariant} />
      <details>
        <summary>This game as a sheet</summary>
        <pre className="sheet">{formatSheet(state)}</pre>
      </details>
    </Dialog>
  )
}
