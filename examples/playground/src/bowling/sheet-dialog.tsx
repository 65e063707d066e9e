import { type BowlingRecord, type BowlingState, formatSheet, parseSheet, type Variant, view } from '@parlor/bowling'
import { guessLayouts } from '@parlor/bowling/league'
import { type ReactNode, useMemo, useState } from 'react'
import { explain } from '../shared/faults'
import { Dialog } from '../ui/dialog'
import { Select, Switch, TextField } from '../ui/fields'
import { cardHandicaps, recordOf } from './sheet-record'
import { VARIANT_NAMES } from './variant-names'

const EXAMPLE = 'Ann: X 7/ 9- X -8 (8)/ -6 X X X81\nBo: 10, 7, 3, 9, 0'

interface SheetDialogProps {
  state: BowlingState
  onRead: (record: BowlingRecord) => void
  onClose: () => void
}

/** Whether a sheet that has been read has a column of handicaps, even if they are all 0. */
function hasHandicaps(text: string, variant: Variant): boolean {
  const columns = guessLayouts(text, { variant }).flatMap(({ layout }) => layout.columns)
  return columns.some(({ role }) => role.endsWith('handicap'))
}

function read(text: string, variant: Variant): { sheet?: BowlingState; hasOwn?: boolean; fault?: string } {
  if (text.trim() === '') return { fault: 'Paste or type a sheet first.' }
  try {
    return { sheet: parseSheet(text, { variant }), hasOwn: hasHandicaps(text, variant) }
  } catch (refusal) {
    return { fault: explain(refusal) }
  }
}

function Preview({ sheet, handicaps }: { sheet: BowlingState; handicaps: readonly number[] }): ReactNode {
  return (
    <ul className="preview" aria-label="How it reads">
      {[...view(sheet).players.entries()].map(([index, { name, frames, score }]) => (
        <li key={index}>
          <strong>
            <bdi>{name}</bdi>
          </strong>{' '}
          <span>
            {score}
            {handicaps[index]! > 0 && ` + ${handicaps[index]} handicap`}
          </span>{' '}
          <code>{frames.flatMap(({ marks }) => (marks.length > 0 ? marks.join(' ') : [])).join(' | ')}</code>
        </li>
      ))}
    </ul>
  )
}

export function SheetDialog({ state, onRead, onClose }: SheetDialogProps): ReactNode {
  const [text, setText] = useState('')
  const [variant, setVariant] = useState(state.variant)
  const [keep, setKeep] = useState(true)
  const [tried, setTried] = useState(false)
  const { sheet, hasOwn, fault } = useMemo(() => read(text, variant), [text, variant])

  const own = sheet?.players.map(({ handicap }) => handicap) ?? []
  const kept = sheet && !hasOwn ? cardHandicaps(sheet, state) : own
  const handicaps = keep ? kept : own

  function submit(): boolean {
    setTried(true)
    if (sheet) onRead(recordOf(sheet, handicaps))
    return sheet !== undefined
  }

  return (
    <Dialog title="Paste a sheet" submitLabel="Score it" onSubmit={submit} onClose={onClose}>
      <TextField
        label="Sheet"
        lines={5}
        placeholder={EXAMPLE}
        value={text}
        error={tried ? fault : undefined}
        onChange={setText}
      />
      {sheet ? (
        <Preview sheet={sheet} handicaps={handicaps} />
      ) : (
        <p className="note">
          {text.trim() && !tried
            ? fault
            : 'One line a player, in marks or counts, finished or not. The game on the card can be brought back.'}
        </p>
      )}
      {kept !== own && kept.some(Boolean) && (
        <Switch label="Keep the card’s handicaps" checked={keep} onChange={setKeep} />
      )}
      <Select label="Variant" value={variant} options={VARIANT_NAMES} onChange={setVariant} />
      <details>
        <summary>This game as a sheet</summary>
        <pre className="sheet">{formatSheet(state)}</pre>
      </details>
    </Dialog>
  )
}
