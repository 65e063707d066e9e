import { type ReactNode, useId, useState } from 'react'
import { Dialog } from '../ui/dialog'
import { TextField } from '../ui/fields'
import { explain } from './faults'
import type { Session } from './session'

const MAX_MEGABYTES = 2
const TOO_LARGE = `A record may be up to ${MAX_MEGABYTES} MB.`

export function LoadDialog({ session, onClose }: { session: Session; onClose: () => void }): ReactNode {
  const [text, setText] = useState('')
  const [error, setError] = useState<string>()
  const id = useId()

  function edit(next: string): void {
    if (next.length > MAX_MEGABYTES * 1e6) setError(TOO_LARGE)
    else {
      setText(next)
      setError(undefined)
    }
  }

  function open(file: File | undefined): void {
    if (file && file.size > MAX_MEGABYTES * 1e6) setError(TOO_LARGE)
    else file?.text().then(edit, () => setError('That file could not be read.'))
  }

  function load(): boolean {
    try {
      session.replace(() => session.store.load(JSON.parse(text.trim())))
      return true
    } catch (refusal) {
      setError(`That could not be loaded, and your game is unchanged.\n${explain(refusal)}`)
      return false
    }
  }

  return (
    <Dialog title="Load a record" submitLabel="Load" onSubmit={load} onClose={onClose}>
      <TextField label="Record or state, as JSON" lines={8} value={text} error={error} onChange={edit} />
      <div className="field">
        <label htmlFor={id}>Or open a file</label>
        <input
          id={id}
          type="file"
          accept=".json,application/json"
          onChange={(event) => open(event.target.files?.[0])}
        />
      </div>
    </Dialog>
  )
}
