import { type BoardSize, createGame } from '@parlor/minesweeper'
import { type ReactNode, useState } from 'react'
import { type Faults, type FormField, findFaults, typedNumber } from '../shared/faults'
import { Dialog } from '../ui/dialog'
import { TextField } from '../ui/fields'

interface CustomDialogProps {
  size: BoardSize
  onPick: (size: BoardSize) => void
  onClose: () => void
}

function sizeFrom(text: (path: string) => string): BoardSize {
  return { rows: typedNumber(text('rows')), cols: typedNumber(text('cols')), mines: typedNumber(text('mines')) }
}

function faultOfAnySize(mines: string): string | undefined {
  return Number.isInteger(typedNumber(mines)) && typedNumber(mines) > 0
    ? undefined
    : `Mines must be a whole number, 1 or more; got ${mines.slice(0, 40) || 'nothing'}.`
}

export function CustomDialog({ size, onPick, onClose }: CustomDialogProps): ReactNode {
  const [fields, setFields] = useState<Record<string, FormField>>({
    rows: { label: 'Rows', text: String(size.rows), standIn: '2' },
    cols: { label: 'Columns', text: String(size.cols), standIn: '2' },
    mines: { label: 'Mines', text: String(size.mines), standIn: '1' },
  })
  const [faults, setFaults] = useState<Faults | null>(null)

  function start(): boolean {
    const found = findFaults(fields, (text) => createGame({ ...sizeFrom(text), seed: 0 }))
    // How many mines fit is unknown while a side is wrong, and the rules would speak of the stand-in's size.
    setFaults(found?.rows || found?.cols ? { ...found, mines: faultOfAnySize(fields.mines!.text) } : found)
    if (!found) onPick(sizeFrom((path) => fields[path]!.text))
    return !found
  }

  return (
    <Dialog title="Custom board" submitLabel="Start" onSubmit={start} onClose={onClose}>
      {Object.entries(fields).map(([path, field]) => (
        <TextField
          key={path}
          label={field.label}
          numeric
          value={field.text}
          error={faults?.[path]}
          onChange={(text) => setFields({ ...fields, [path]: { ...field, text } })}
        />
      ))}
    </Dialog>
  )
}
