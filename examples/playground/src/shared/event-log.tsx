import { memo, type ReactNode } from 'react'
import { Listing } from './listing'
import type { LogEntry } from './session'

const ITEMS_SHOWN = 12

interface Secrets {
  secrets: readonly string[]
}

/** A value as it would be written in code. Long lists are cut: one flood can open a million cells. */
function show(value: unknown): string {
  if (Array.isArray(value)) {
    const more = value.length > ITEMS_SHOWN ? [`… ${value.length - ITEMS_SHOWN} more`] : []
    return `[${[...value.slice(0, ITEMS_SHOWN).map(show), ...more].join(', ')}]`
  }
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${show(field)}`)
  return `{ ${fields.join(', ')} }`
}

const Line = memo(function Line({ entry, secrets }: { entry: LogEntry } & Secrets): ReactNode {
  const { type, ...all } = entry.event
  const fields = Object.fromEntries(
    Object.entries(all).map(([key, value]) => [key, secrets.includes(key) ? '?' : value]),
  )
  return (
    <li>
      {!secrets.some((key) => key in all) && <p>{entry.sentence}</p>}
      <b>{type}</b> {show(fields)}
    </li>
  )
})

export function EventLog({ log, secrets }: { log: readonly LogEntry[] } & Secrets): ReactNode {
  return (
    <div className="card">
      <header className="row spread">
        <h2 className="caption">Live events</h2>
        <code className="note">store.onAny(…)</code>
      </header>
      <Listing label="Events">
        {log.length === 0 ? (
          'Make a move, and its events appear here, newest first.'
        ) : (
          <ol>
            {log.map((entry) => (
              <Line key={entry.id} entry={entry} secrets={secrets} />
            ))}
          </ol>
        )}
      </Listing>
    </div>
  )
}
