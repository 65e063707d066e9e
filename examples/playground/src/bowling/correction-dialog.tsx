import { type BallInput, type BowlingStore, previewFrame, RuleError } from '@parlor/bowling'
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import { CHANGED_ELSEWHERE } from '../shared/faults'
import { Button } from '../ui/button'
import { Dialog } from '../ui/dialog'
import { Icon } from '../ui/icon'
import { isolate } from '../ui/words'
import { BallPicker, type Trial } from './ball-picker'
import { Marks, speakMarks } from './marks'

interface CorrectionDialogProps {
  store: BowlingStore
  player: number
  frame: number
  onClose: () => void
}

/** Builds a frame again ball by ball with `previewFrame`, and changes the game only when it is saved. */
export function CorrectionDialog({ store, player, frame, onClose }: CorrectionDialogProps): ReactNode {
  // The game as it was when the form opened: the frame may be gone from a later one.
  const [state] = useState(store.getState)
  const [{ players, pins, boxes }] = useState(store.getView)
  const { name, frames } = players[player]!
  const [balls, setBalls] = useState<readonly BallInput[]>([])
  const [error, setError] = useState<string>()
  const preview = useMemo(() => previewFrame(state, { player, frame, balls }), [state, player, frame, balls])

  // The picker goes when the frame is full, and would take the focus with it.
  const summary = useRef<HTMLDivElement>(null)
  const full = preview.next === null
  useEffect(() => {
    const target = full ? '[type="submit"]' : '.ball-picker button[aria-disabled="false"]'
    summary.current!.closest('form')!.querySelector<HTMLElement>(target)?.focus()
  }, [full])

  const tryBall: Trial = (ball) => {
    try {
      const tried = previewFrame(state, { player, frame, balls: [...balls, ball] })
      return { ...tried.balls.at(-1)!, mark: tried.marks.at(-1)! }
    } catch (refusal) {
      if (refusal instanceof RuleError) return refusal
      throw refusal
    }
  }

  function edit(next: readonly BallInput[]): void {
    setBalls(next)
    setError(undefined)
  }

  function save(): boolean {
    if (store.getState() !== state) setError(CHANGED_ELSEWHERE)
    else if (balls.length === 0) setError('Enter the frame’s balls first. To take a ball back, cancel and use Undo.')
    else if (!preview.ready) setError('Enter the rest of the frame first.')
    else return store.dispatch({ type: 'correct', player, frame, balls }).ok
    return false
  }

  return (
    <Dialog
      title={`Correct frame ${frame + 1} for ${isolate(name)}`}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <div ref={summary} className="correction">
        <div>
          <span className="caption">Was</span> <span className="visually-hidden">{speakMarks(frames[frame]!)}</span>
          <Marks frame={frames[frame]!} boxes={boxes[frame]!} />
        </div>
        <div role="status">
          <span className="caption">Now</span> <span className="visually-hidden">{speakMarks(preview) || 'empty'}</span>
          <Marks frame={preview} boxes={boxes[frame]!} />
        </div>
        <Button disabled={balls.length === 0} onClick={() => edit(balls.slice(0, -1))}>
          <Icon name="undo" /> Back
        </Button>
      </div>
      {preview.next && (
        <BallPicker pins={pins} next={preview.next} tryBall={tryBall} onBall={(ball) => edit([...balls, ball])} />
      )}
      {error && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  )
}
