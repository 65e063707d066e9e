import type { MarkedFrame } from '@parlor/bowling'
import type { ReactNode } from 'react'

export const MARK_NAMES: Readonly<Record<string, string>> = { X: 'strike', '/': 'spare', '-': 'miss', F: 'foul' }

/** The marks as a screen reader should say them. */
export function speakMarks({ marks, balls }: MarkedFrame): string {
  return marks.map((mark, ball) => (MARK_NAMES[mark] ?? mark) + (balls[ball]!.split ? ' split' : '')).join(', ')
}

/** The small boxes at the top of a frame, with splits circled. Give {@link speakMarks} beside them. */
export function Marks({ frame, boxes }: { frame: MarkedFrame; boxes: number }): ReactNode {
  const places = Array.from({ length: boxes }, (_, ball) => ball)
  return (
    <span className="marks" aria-hidden="true">
      {places.map((ball) => (
        <span key={ball} data-mark={frame.marks[ball]}>
          <span className={frame.balls[ball]?.split ? 'split' : undefined}>{frame.marks[ball]}</span>
        </span>
      ))}
    </span>
  )
}
