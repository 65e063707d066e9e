import { type ClipboardEvent, type ReactNode, type Ref, useId, useImperativeHandle, useMemo, useRef } from 'react'

export interface SheetBoxHandle {
  /** Selects a line, counted from 1, and brings it into sight. */
  readonly showLine: (line: number) => void
}

interface SheetBoxProps {
  ref: Ref<SheetBoxHandle>
  text: string
  error: string | undefined
  onChange: (text: string) => void
  onPaste: (event: ClipboardEvent) => void
}

/** The spreadsheet's text, with the numbers of its lines beside it. */
export function SheetBox({ ref, text, error, onChange, onPaste }: SheetBoxProps): ReactNode {
  const id = useId()
  const box = useRef<HTMLTextAreaElement>(null)
  const gutter = useRef<HTMLPreElement>(null)
  const count = text.split(/\r\n?|\n/).length
  const numbers = useMemo(() => Array.from({ length: count }, (_, at) => at + 1).join('\n'), [count])

  useImperativeHandle(ref, () => ({
    showLine(line) {
      const area = box.current!
      const lines = area.value.split('\n')
      const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0)
      area.focus()
      area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0))
      area.scrollTo(0, (line - 3) * Number.parseFloat(getComputedStyle(area).lineHeight))
    },
  }))

  return (
    <div className="field">
      <label htmlFor={id}>Spreadsheet</label>
      <div className="sheet-box" style={{ '--digits': `${`${count}`.length}ch` } as object}>
        <textarea
          ref={box}
          id={id}
          value={text}
          rows={9}
          autoComplete="off"
          spellCheck={false}
          aria-invalid={error !== undefined}
          aria-describedby={error && `${id}-error`}
          onChange={({ target }) => onChange(target.value)}
          onPaste={onPaste}
          onScroll={({ currentTarget }) =>
            gutter.current!.style.setProperty('translate', `0 ${-currentTarget.scrollTop}px`)
          }
        />
        <div className="gutter" aria-hidden="true">
          <pre ref={gutter}>{numbers}</pre>
        </div>
      </div>
      {error && (
        <p id={`${id}-error`} className="error" role="alert">
          {error}
        </p>
      )}
    </div>
  )
}
