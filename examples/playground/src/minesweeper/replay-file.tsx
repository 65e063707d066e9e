import type { ParsedReplay } from '@parlor/minesweeper/replays'
import type { ReactNode } from 'react'
import { Button } from '../ui/button'
import { Icon } from '../ui/icon'
import { isolate } from '../ui/words'
import { Board } from './board'
import { isTimed, Replay } from './replay'
import { explainGuess, ReviewCard } from './review'
import { useReview } from './use-review'

const FORMATS = { avf: 'Arbiter', rmv: 'Viennasweeper', evf: 'Metasweeper', mvf: 'Clone', rawvf: 'RAWVF' }

/** A ranked player's file, watched with its pointer and reviewed. The player's own game is left alone. */
export function ReplayFile({ replay, onClose }: { replay: ParsedReplay; onClose: () => void }): ReactNode {
  const { format, player, timeMs, record } = replay
  const review = useReview(record, true)!
  const [title, detail] = review.chosen ? explainGuess(review, review.chosen) : []
  return (
    <div className="study">
      <div className="game-tools">
        <Button className="button quiet" onClick={onClose}>
          <Icon name="previous" /> Back
        </Button>
      </div>
      <div className="headline">
        <h2>
          {player ? isolate(player) : 'A replay'}
          {isTimed(record) && `, ${(timeMs / 1000).toFixed(2)} s`}
        </h2>{' '}
        <p>{FORMATS[format]}</p>
      </div>
      {review.before ? (
        <div className="card">
          <Board view={review.before} highlights={review.highlights} goTo />
          <div className="commentary" role="status">
            <strong>{title}</strong> <p className="note">{detail}</p>
          </div>
          <Button onClick={() => review.choose(null)}>Watch the replay</Button>
        </div>
      ) : (
        <Replay record={record} file={replay} onClose={onClose} />
      )}
      <ReviewCard review={review} />
    </div>
  )
}
