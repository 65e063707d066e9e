import type { ReactNode } from 'react'
import { Stones } from './stones'

const PITS = [4, 1, 6, 3, 0, 7].map((stones, pit) => ({ stones, pit, x: 92 + (pit % 3) * 62, y: pit < 3 ? 26 : 88 }))

export function MancalaCover(): ReactNode {
  return (
    <svg viewBox="0 0 280 170" aria-hidden="true">
      <path d="M0 0h280v170H0z" fill="#e3a638" />
      <g transform="rotate(-7 140 85)">
        <rect x="18" y="20" width="320" height="142" rx="40" fill="#6e4019" />
        <rect x="18" y="14" width="320" height="142" rx="40" fill="#a86a32" />
        <rect x="30" y="26" width="54" height="118" rx="27" fill="#5b3415" />
        <svg x="29" y="57" width="56" height="56" aria-hidden="true">
          <Stones stones={11} seed={2} />
        </svg>
        {PITS.map(({ stones, pit, x, y }) => (
          <svg key={pit} x={x} y={y} width="56" height="56" aria-hidden="true">
            <circle cx="28" cy="28" r="28" fill="#5b3415" />
            <Stones stones={stones} seed={pit} />
          </svg>
        ))}
      </g>
    </svg>
  )
}
