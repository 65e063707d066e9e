import { memo, type ReactNode } from 'react'

const COLOURS = ['#f3ead6', '#62b5ae', '#e8745a', '#f2c14e', '#8fa9e6']
const GOLDEN_ANGLE = 2.39996
/** More would not fit. The number beside a pit is always exact. */
const MAX_DRAWN = 48

interface StonesProps {
  stones: number
  /** Varies the colours and the turn of the heap from pit to pit. */
  seed: number
}

/** A heap that grows like a sunflower's head, so that adding a stone moves no other. */
export const Stones = memo(function Stones({ stones, seed }: StonesProps): ReactNode {
  const drawn = Array.from({ length: Math.min(stones, MAX_DRAWN) }, (_, stone) => stone)
  return (
    <svg className="stones" viewBox="-50 -50 100 100" aria-hidden="true">
      {drawn.map((stone) => {
        // Each ten make a layer on top of the last.
        const radius = 11.4 * Math.sqrt((stone % 10) + 0.4)
        const angle = stone * GOLDEN_ANGLE + seed
        return (
          <g key={stone} transform={`translate(${radius * Math.cos(angle)} ${radius * Math.sin(angle)})`}>
            <circle cy="1.8" r="10.6" fill="#0005" />
            <circle r="10.3" fill={COLOURS[(stone * 2 + seed) % COLOURS.length]} />
            <circle cx="-3" cy="-3.2" r="2.6" fill="#fff9" />
          </g>
        )
      })}
    </svg>
  )
})
