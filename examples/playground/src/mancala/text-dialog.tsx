import { type ReactNode, useState } from 'react'
import { explain } from '../shared/faults'
import { download, FileField, readText } from '../shared/files'
import { Button } from '../ui/button'
import { Dialog } from '../ui/dialog'
import { TextField } from '../ui/fields'
import { type AnyRecord, formatText, parseText } from './engines'

const MAX_MEGABYTES = 2

interface TextDialogProps {
  record: AnyRecord
  onOpen: (record: AnyRecord) => void
  onClose: () => void
}

function written(record: AnyRecord): { text: string; error?: string } {
  try {
    return { text: formatText(record) }
  } catch (refusal) {
    return { text: '', error: `This game cannot be written as text. ${explain(refusal)}` }
  }
}

/** Shows the game as other programs write it, and opens one of theirs in its place. */
export function TextDialog({ record, onOpen, onClose }: TextDialogProps): ReactNode {
  const [own] = useState(() => written(record))
  const [{ text, error }, setForm] = useState(own)
  const fail = (refusal: unknown): void => setForm({ text, error: explain(refusal) })

  function open(): boolean {
    try {
      if (text !== own.text) onOpen(parseText(text))
      return true
    } catch (refusal) {
      fail(refusal)
      return false
    }
  }

  return (
    <Dialog title="Game text" submitLabel="Open" onSubmit={open} onClose={onClose}>
      <TextField
        label="This game, or paste another over it"
        lines={8}
        value={text}
        error={error}
        onChange={(text) => setForm({ text })}
      />
      <p className="note">OGN as Aualé writes it, or Togyzkumalak as PlayOK does.</p>
      <FileField
        label="Or open a file"
        accept=".ogn,.pgn,.txt"
        onFile={(file) => readText(file, MAX_MEGABYTES).then((text) => setForm({ text }), fail)}
      />
      <Button
        disabled={own.text === ''}
        onClick={() => download(record.game === 'mancala' ? 'game.ogn' : 'game.txt', own.text, 'text/plain')}
      >
        Download this game
      </Button>
    </Dialog>
  )
}
