import type { WhackAMoleView } from '@parlor/whack-a-mole'
import type { Clock } from '@parlor/whack-a-mole/clock'
import { type ReactNode, useEffect, useRef } from 'react'
import { useTicker } from '../shared/use-ticker'
import { Button } from '../ui/button'
import { Icon } from '../ui/icon'
import { Lawn } from './lawn'
import { Scoreboard } from './scoreboard'
import type { Blows } from './use-blows'
import { useKeys } from './use-keys'

function announce({ status, holes, round, score }: WhackAMoleView): string {
  if (status === 'break') return `Round ${round + 1} is over. Score ${score}.`
  return holes.flatMap((mole, hole) => (mole ? `${mole.avoid ? 'avoid ' : ''}${hole + 1}` : [])).join(', ')
}

function LiveScoreboard({ view, clock }: { view: WhackAMoleView; clock: Clock }): ReactNode {
  const running = clock.isRunning()
  useTicker(running, 50)
  // The view is as of the last action. Reading the clock, rather than ticking, leaves the store and its save alone.
  return (
    <Scoreboard view={view} time={clock.time()}>
      <Button aria-label="Pause" disabled={!running} onClick={clock.pause}>
        <Icon name="pause" />
      </Button>
    </Scoreboard>
  )
}

/** A game in play: its scoreboard and its lawn, which are kept in sight together. */
export function Arena({ view, clock, blows }: { view: WhackAMoleView; clock: Clock; blows: Blows }): ReactNode {
  const running = clock.isRunning()
  const paused = !running && view.status !== 'over'
  const arena = useRef<HTMLDivElement>(null)
  const lawn = useRef<HTMLFieldSetElement>(null)
  const resume = useRef<HTMLButtonElement>(null)
  useKeys(clock)

  useEffect(() => {
    const target = paused ? resume : lawn
    target.current?.focus({ preventScroll: true })
    // After the page's own scroll to the top, if it has only just come to this game.
    queueMicrotask(() => arena.current?.scrollIntoView({ block: 'nearest' }))
  }, [paused])

  return (
    <div ref={arena} className="arena">
      <LiveScoreboard view={view} clock={clock} />
      {/* A pause hides the moles, or it would be a way to take aim. */}
      <Lawn
        ref={lawn}
        holes={paused ? view.holes.map(() => null) : view.holes}
        blows={blows}
        onWhack={running ? clock.whack : undefined}
      >
        <p className="visually-hidden" aria-live="assertive" aria-atomic="true">
          {running && announce(view)}
        </p>
        {paused && (
          <div className="paused">
            <h2>Paused</h2>
            <button ref={resume} type="button" className="button large" onClick={clock.start}>
              <Icon name="play" /> Resume
            </button>
          </div>
        )}
      </Lawn>
    </div>
  )
}
