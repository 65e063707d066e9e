import { type ReactNode, useState } from 'react'
import { Button } from '../ui/button'
import { download } from './files'
import { Listing } from './listing'
import { LoadDialog } from './load-dialog'
import type { Session } from './session'

const CHARACTERS_SHOWN = 20_000

/** The record as JSON, with a line for each action. The lists in its beginning that are `secrets` are left out. */
function formatRecord({ store }: Session, secrets: readonly string[]): string {
  const { actions, ...beginning } = store.save()
  const mask = (key: string, value: unknown): unknown =>
    secrets.includes(key) && Array.isArray(value) ? 'hidden during play' : value
  const fields = Object.entries(beginning).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value, secrets.length > 0 ? mask : undefined)},\n`,
  )
  const lines = actions.map((action) => `\n    ${JSON.stringify(action)}`)
  return `{\n${fields.join('')}  "actions": [${lines.join(',')}${lines.length > 0 ? '\n  ' : ''}]\n}`
}

interface RecordPanelProps {
  session: Session
  secrets: readonly string[]
  load?: ((data: unknown) => void) | undefined
}

export function RecordPanel({ session, secrets, load = session.load }: RecordPanelProps): ReactNode {
  const text = formatRecord(session, secrets)
  const whole = (): string => formatRecord(session, [])
  const [loading, setLoading] = useState(false)
  const [copy, setCopy] = useState<{ text: string; message: string } | null>(null)

  async function copyRecord(): Promise<void> {
    try {
      await navigator.clipboard.writeText(whole())
      setCopy({ text, message: 'Copied.' })
    } catch {
      setCopy({ text, message: 'The browser refused to copy. Download it instead.' })
    }
  }

  return (
    <div className="card record">
      <header className="row spread">
        <h2 className="caption">Record</h2>
        <div className="row">
          <Button onClick={copyRecord}>Copy</Button>
          <Button onClick={() => download(`${session.name}.json`, whole())}>Download</Button>
          <Button onClick={() => setLoading(true)}>Load</Button>
        </div>
      </header>
      <Listing label="Record">
        <pre>{text.slice(0, CHARACTERS_SHOWN)}</pre>
        {text.length > CHARACTERS_SHOWN && '… Copy or download the record for the rest.'}
      </Listing>
      <p className="receipt" aria-live="polite">
        {copy?.text === text && copy.message}
      </p>
      {loading && <LoadDialog onLoad={load} onClose={() => setLoading(false)} />}
    </div>
  )
}
