import { type ReactNode, useState } from 'react'
import { Button } from '../ui/button'
import { Listing } from './listing'
import { LoadDialog } from './load-dialog'
import type { Session } from './session'

const CHARACTERS_SHOWN = 20_000

/** The record as JSON, with a line for each action. */
function formatRecord({ store }: Session): string {
  const { actions, ...beginning } = store.save()
  const fields = Object.entries(beginning).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`)
  const lines = actions.map((action) => `\n    ${JSON.stringify(action)}`)
  return `{\n${fields.join('')}  "actions": [${lines.join(',')}${lines.length > 0 ? '\n  ' : ''}]\n}`
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}

export function RecordPanel({ session }: { session: Session }): ReactNode {
  const text = formatRecord(session)
  const [loading, setLoading] = useState(false)
  const [copy, setCopy] = useState<{ text: string; message: string } | null>(null)

  async function copyRecord(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      setCopy({ text, message: 'Copied.' })
    } catch {
      setCopy({ text, message: 'The browser refused to copy. Download it instead.' })
    }
  }

  return (
    <div className="card">
      <header className="row spread">
        <h2 className="caption">Record</h2>
        <div className="row">
          <span className="note" aria-live="polite">
            {copy?.text === text && copy.message}
          </span>
          <Button onClick={copyRecord}>Copy</Button>
          <Button onClick={() => download(`${session.name}.json`, text)}>Download</Button>
          <Button onClick={() => setLoading(true)}>Load</Button>
        </div>
      </header>
      <Listing label="Record">
        <pre>{text.slice(0, CHARACTERS_SHOWN)}</pre>
        {text.length > CHARACTERS_SHOWN && '… Copy or download the record for the rest.'}
      </Listing>
      {loading && <LoadDialog session={session} onClose={() => setLoading(false)} />}
    </div>
  )
}
