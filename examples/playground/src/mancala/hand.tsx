import { type ReactNode, useLayoutEffect, useRef } from 'react'
import type { Beat } from './beats'
import { Stones } from './stones'

/** The stones in the air. It is a sibling of the pits, and flies from one to another. */
export function Hand({ beat }: { beat: Beat }): ReactNode {
  const hand = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    const element = hand.current!
    function over(pit: number): Keyframe {
      const place = element.parentElement!.querySelector<HTMLElement>(`[data-pit="${pit}"]`)!
      const x = place.offsetLeft + (place.offsetWidth - element.offsetWidth) / 2
      const y = place.offsetTop + (place.offsetHeight - element.offsetHeight) / 2
      return { translate: `${x}px ${y}px`, scale: 1 }
    }
    const flight = element.animate([over(beat.from), { scale: 1.25 }, over(beat.to)], {
      duration: beat.ms,
      easing: 'ease-in-out',
      fill: 'both',
    })
    return () => flight.cancel()
  }, [beat])

  return (
    <div ref={hand} className="hand" data-type={beat.type}>
      <Stones stones={beat.stones} seed={0} />
    </div>
  )
}
