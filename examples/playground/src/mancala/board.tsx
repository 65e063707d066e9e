import './board.css'
import type { Player } from '@parlor/mancala'
import type { CSSProperties, ReactNode } from 'react'
import { Button } from '../ui/button'
import { count } from '../ui/words'
import type { Beat } from './beats'
import { ClockFace } from './clock-face'
import { type AnyView, type Clocks, labelOf } from './engines'
import { Hand } from './hand'
import { Stones } from './stones'

interface BoardProps {
  view: AnyView
  beat: Beat | null
  /** The pits that can be picked now. */
  playable: readonly number[]
  clocks?: Clocks | null
  onSow: (pit: number) => void
}

function Seat({ view, beat, clocks, player }: BoardProps & { player: Player }): ReactNode {
  return (
    <p className="seat" data-player={player} aria-current={!beat && view.turn === player}>
      <bdi>{view.players[player]}</bdi>
      {clocks && <ClockFace clocks={clocks} player={player} name={view.players[player]} />}
    </p>
  )
}

function Side({ view, beat, playable, onSow, player }: BoardProps & { player: Player }): ReactNode {
  const pits = beat?.pits ?? view.pits
  const { row, store } = view.sides[player]
  const name = view.players[player]
  // The style sheet lays `--along` left to right, or on a narrow screen top to bottom.
  const place = (index: number): CSSProperties =>
    ({ '--along': player === 0 ? index + 2 : row.length + 1 - index }) as CSSProperties
  const isTuzdyk = (pit: number): boolean => 'tuzdyks' in view && view.tuzdyks.includes(pit)
  const banked = pits[store]!

  return (
    <>
      {row.map((pit, index) => (
        <Button
          key={pit}
          className="pit"
          style={place(index)}
          data-pit={pit}
          data-player={player}
          aria-label={`${name}, pit ${labelOf(view, pit)}: ${count(pits[pit]!, 'stone')}${isTuzdyk(pit) ? `, the tuzdyk of ${view.players[1 - player]}` : ''}`}
          data-tuzdyk={isTuzdyk(pit)}
          disabled={!playable.includes(pit)}
          onClick={() => onSow(pit)}
        >
          <Stones stones={pits[pit]!} seed={pit} />
          <small>{labelOf(view, pit)}</small> <b>{pits[pit]}</b>
        </Button>
      ))}
      <div
        className="pit store"
        style={place(row.length)}
        data-pit={store}
        data-player={player}
        role="img"
        aria-label={`${name}, store: ${count(banked, 'stone')}`}
      >
        <Stones stones={Math.ceil(banked / 2)} seed={store} />
        <Stones stones={Math.floor(banked / 2)} seed={store + 1} />
        <b>{banked}</b>
      </div>
    </>
  )
}

export function Board(props: BoardProps): ReactNode {
  const { view, beat } = props
  return (
    <div className="table">
      <Seat {...props} player={1} />
      <div className="board-scroller">
        <fieldset
          className="board"
          aria-label="Board"
          aria-busy={beat !== null}
          style={{ '--pits': view.sides[0].row.length } as CSSProperties}
        >
          <Side {...props} player={0} />
          <Side {...props} player={1} />
          {beat && <Hand beat={beat} />}
        </fieldset>
      </div>
      <Seat {...props} player={0} />
    </div>
  )
}
