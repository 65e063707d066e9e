import { type Engine, type GameRecord, type Moment, type Tagged, timeline } from '@parlor/core'
import { type ReactNode, useEffect, useMemo, useRef } from 'react'
import { Button } from '../ui/button'
import { Icon } from '../ui/icon'
import { type Playhead, usePlayhead } from './use-playhead'

/** How long each move of a game without times is shown. */
const MOVE_MS = 900

/** What to draw of a game that is being watched. */
export interface Frame<State, Action, Event> extends Moment<State, Action, Event> {
  /** How many actions have been played. */
  readonly index: number
  /** On the clock of the actions' `at`, if they all have one. It runs on between moments. */
  readonly time: number
  /** Goes there, and scrolls back up to the board. */
  readonly goToMoment: (index: number) => void
}

interface WatchProps<State, Action extends Tagged, Event extends Tagged> {
  engine: Engine<State, Action, Event, never, unknown, unknown>
  /** A sound record, whose identity stays the same. */
  record: GameRecord<State, Action, unknown>
  draw: (frame: Frame<State, Action, Event>) => ReactNode
  /** The game's own start and end, where they are not those of its first and last actions. */
  span?: readonly [from: number, until: number] | undefined
  /** How many decimals of a second the scrubber shows: 1 by default. */
  decimals?: number
  onClose: () => void
}

/** The time of each moment and of the game's end, or `null` unless every action has one and time passes. */
function timesOf(actions: readonly Tagged[], span: readonly [number, number] | undefined): number[] | null {
  const ats: number[] = actions.map((action) => Object(action).at)
  if (!ats.every(Number.isFinite)) return null
  const times = [span?.[0] ?? ats[0] ?? 0]
  for (const at of ats) times.push(Math.max(times.at(-1)!, Math.min(at, span?.[1] ?? at)))
  // A game can go on after its last action.
  if (span && span[1] > times.at(-1)!) times.push(span[1])
  return times.at(-1)! > times[0]! ? times : null
}

interface ScrubberProps {
  head: Playhead
  times: readonly number[]
  isTimed: boolean
  decimals: number
}

function Scrubber({ head, times, isTimed, decimals }: ScrubberProps): ReactNode {
  const last = times.length - 1
  const seconds = (time: number): string => ((time - times[0]!) / 1000).toFixed(decimals)
  const place = isTimed ? `${seconds(head.time)} of ${seconds(times[last]!)} s` : `Move ${head.index} of ${last}`
  const tenths = (time: number): number => Math.ceil((time - times[0]!) / 100)
  return (
    <>
      <Button className="button primary icon-only" aria-label={head.playing ? 'Pause' : 'Play'} onClick={head.toggle}>
        <Icon name={head.playing ? 'pause' : 'play'} />
      </Button>
      <Button
        className="button icon-only"
        aria-label="Previous move"
        disabled={head.index === 0 && head.time === times[0]}
        onClick={() => head.goToMoment(Math.max(0, head.index - 1))}
      >
        <Icon name="previous" />
      </Button>
      <Button
        className="button icon-only"
        aria-label="Next move"
        disabled={head.index === last}
        onClick={() => head.goToMoment(head.index + 1)}
      >
        <Icon name="next" />
      </Button>
      <input
        type="range"
        aria-label="Place in the game"
        aria-valuetext={place}
        max={isTimed ? tenths(times[last]!) : last}
        value={isTimed ? tenths(head.time) : head.index}
        onChange={({ target: { valueAsNumber: value } }) =>
          isTimed ? head.goToTime(Math.min(times[0]! + value * 100, times[last]!)) : head.goToMoment(value)
        }
      />
      <span className="note">{place}</span>
    </>
  )
}

/** Shows a record moment by moment, with a scrubber. It never touches the store. */
export function Watch<State, Action extends Tagged, Event extends Tagged>({
  engine,
  record,
  draw,
  span,
  decimals = 1,
  onClose,
}: WatchProps<State, Action, Event>): ReactNode {
  const moments = useMemo(() => timeline(engine, record), [engine, record])
  const [from, until] = span ?? []
  const { times, isTimed } = useMemo(() => {
    const own = timesOf(record.actions, from === undefined ? undefined : [from, until!])
    return {
      times: own ?? Array.from({ length: moments.length }, (_, index) => index * MOVE_MS),
      isTimed: own !== null,
    }
  }, [record, moments, from, until])
  const head = usePlayhead(times)
  const index = Math.min(head.index, moments.length - 1)
  const moment = useMemo(() => moments.at(index)!, [moments, index])

  const bar = useRef<HTMLDivElement>(null)
  useEffect(() => {
    bar.current!.querySelector('button')!.focus({ preventScroll: true })
    // After a board has fitted itself to the window.
    queueMicrotask(() => bar.current?.parentElement?.scrollIntoView({ block: 'nearest' }))
  }, [])

  function goToMoment(wanted: number): void {
    head.goToMoment(wanted)
    bar.current!.parentElement!.scrollIntoView()
  }

  return (
    <section className="watch" aria-label="Watching the game">
      <div ref={bar} className="card scrubber">
        <Scrubber head={head} times={times} isTimed={isTimed} decimals={decimals} />
        <Button className="button quiet icon-only" aria-label="Stop watching" onClick={onClose}>
          <Icon name="close" />
        </Button>
      </div>
      {draw({ ...moment, index, time: head.time, goToMoment })}
    </section>
  )
}
