import type { ReactNode } from 'react'

/** Both are 24 square, and take their dark parts from `currentColor`. */
export function FlagArt(): ReactNode {
  return (
    <g>
      <path
        d="M8 3.5 20 8.5 8 13.5z"
        fill="#e0432b"
        stroke="#fff"
        strokeOpacity=".7"
        strokeWidth=".8"
        strokeLinejoin="round"
      />
      <path d="M8 3.5V20m-3 .5h7" stroke="currentColor" strokeWidth="2" strokeLinecap="round" />
    </g>
  )
}

export function MineArt(): ReactNode {
  return (
    <g>
      <path
        d="M12 2.5v19M2.5 12h19M5.5 5.5l13 13m0-13-13 13"
        stroke="currentColor"
        strokeWidth="2"
        strokeLinecap="round"
      />
      <circle cx="12" cy="12" r="6.8" fill="currentColor" />
      <circle cx="9.7" cy="9.7" r="1.8" fill="#9fb4d6" />
    </g>
  )
}
