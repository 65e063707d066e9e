import { type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { flushSync } from 'react-dom'

interface DialogProps {
  title: ReactNode
  submitLabel: string
  /** Returns whether the form was accepted, which closes it. Without it the dialog only tells, and has no Cancel. */
  onSubmit?: () => boolean
  onClose: () => void
  children: ReactNode
}

/** A modal form, open for as long as it is rendered. A refused form shows its first fault, and focuses that field. */
export function Dialog({ title, submitLabel, onSubmit, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const id = useId()
  useLayoutEffect(() => {
    if (!dialog.current!.open) dialog.current!.showModal()
  }, [])

  // Closing the element, rather than only removing it, hands the focus back to the button that opened it.
  function close(): void {
    dialog.current!.close()
    onClose()
  }

  function showFault(): void {
    dialog.current!.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
    dialog.current!.querySelector('[role="alert"]')?.scrollIntoView({ block: 'nearest' })
  }

  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={(event) => event.target === dialog.current && close()}
      onClose={onClose}
    >
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault()
          if (!onSubmit || flushSync(onSubmit)) close()
          else showFault()
        }}
      >
        <h2 id={id}>{title}</h2>
        {children}
        <div className="row actions">
          {onSubmit && (
            <button type="button" className="button" onClick={close}>
              Cancel
            </button>
          )}
          <button type="submit" className="button primary">
            {submitLabel}
          </button>
        </div>
      </form>
    </dialog>
  )
}
