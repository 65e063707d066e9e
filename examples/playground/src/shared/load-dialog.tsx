import { type ReactNode, useState } from 'react'
import { Dialog } from '../ui/dialog'
import { TextField } from '../ui/fields'
import { explain } from './faults'
import { FileField, readText } from './files'

const MAX_MEGABYTES = 2
const TOO_LARGE = `A record may be up to ${MAX_MEGABYTES} MB.`

export function LoadDialog({ onLoad, onClose }: { onLoad: (data: unknown) => void; onClose: () => void }): ReactNode {
  const [text, setText] = useState('')
  const [error, setError] = useState<string>()

  function edit(next: string): void {
    if (next.length > MAX_MEGABYTES * 1e6) setError(TOO_LARGE)
    else {
      setText(next)
      setError(undefined)
    }
  }

  function load(): boolean {
    try {
      onLoad(JSON.parse(text.trim()))
      return true
    } catch (refusal) {
      setError(`That could not be loaded, and your game is unchanged.\n${explain(refusal)}`)
      return false
    }
  }

  return (
    <Dialog title="Load a record" submitLabel="Load" onSubmit={load} onClose={onClose}>
      <TextField label="Record or state, as JSON" lines={8} value={text} error={error} onChange={edit} />
      <FileField
        label="Or open a file"
        accept=".json,application/json"
        onFile={(file) => readText(file, MAX_MEGABYTES).then(edit, (fault) => setError(explain(fault)))}
      />
    </Dialog>
  )
}
