import { engine, type MinesweeperRecord, type MinesweeperView, timeline, view } from '@parlor/minesweeper'
import type { PlayStats } from '@parlor/minesweeper/replays'
import { useMemo, useState } from 'react'
import { useWorker } from '../shared/use-worker'
import { type Highlight, highlight, highlightHint, highlightReason, NO_HIGHLIGHTS } from './highlights'
import type { Question, Review, ReviewedMove } from './solver.worker'
import Solver from './solver.worker?worker&inline'

/** A game's review, and what of it to draw on the board. */
export interface Reviewed {
  readonly record: MinesweeperRecord
  /** `null` until the worker has answered. */
  readonly result: (Review & { readonly stats: PlayStats }) | null
  readonly problem: string | null
  /** The guess that is being looked at, if one is. */
  readonly chosen: ReviewedMove | null
  readonly choose: (move: ReviewedMove | null) => void
  /** The board just before that guess. */
  readonly before: MinesweeperView | null
  readonly highlights: readonly Highlight[]
}

function highlightsFor({ moves }: Review, chosen: ReviewedMove | null): Highlight[] {
  const mark = ({ cell, kind }: ReviewedMove): Highlight[] => (kind === 'safe' ? [] : [highlight(cell, kind)])
  if (!chosen) return moves.flatMap(mark)
  const { reason, better } = chosen
  // One proof at a time: that of the mine if there is one, and otherwise that of the safe cell.
  const proof = reason ? highlightReason(reason) : better ? highlightHint(better) : []
  return [...proof, ...(better ? [highlight(better.action, 'target')] : []), ...mark(chosen)]
}

/**
 * Reviews a record in a worker. Keep the record's identity stable, and pass `null` to review nothing. `promised` says
 * that its player knew the first dig to be safe.
 */
export function useReview(record: MinesweeperRecord | null, promised: boolean): Reviewed | null {
  const question = useMemo((): Question | null => record && { type: 'review', record, promised }, [record, promised])
  const answer = useWorker<Question, NonNullable<Reviewed['result']>>(Solver, question)
  const [choice, choose] = useState<ReviewedMove | null>(null)
  const result = answer?.ok ? answer.value : null
  const chosen = choice && result?.moves.includes(choice) ? choice : null
  const before = useMemo(() => chosen && view(timeline(engine, record).at(chosen.index)!.state), [record, chosen])
  const highlights = useMemo(() => (result ? highlightsFor(result, chosen) : NO_HIGHLIGHTS), [result, chosen])
  return (
    record && {
      record,
      result,
      problem: answer?.ok === false ? answer.message : null,
      chosen,
      choose,
      before,
      highlights,
    }
  )
}
