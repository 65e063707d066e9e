import type { ReactNode } from 'react'

/** A pin, 24 wide and 64 tall. */
export function PinArt(): ReactNode {
  return (
    <g>
      <path
        d="M12 1c4 0 6 3 6 7s-2 7-2 11c0 7 7 13 7 24 0 8-3 15-5 20H6c-2-5-5-12-5-20 0-11 7-17 7-24 0-4-2-7-2-11s2-7 6-7z"
        fill="#fffdf8"
        stroke="#4a2f14"
        strokeOpacity=".45"
      />
      <path d="M17 28c3 5 5.5 9 5.5 15 0 8-3 15-5 19.5H14c4-10 6-22 3-34.5z" fill="#e6dcc8" />
      <path d="M8 16h8v2.5H8zm-.2 4.5h8.4l.7 2.5H7.1z" fill="#d1452f" />
    </g>
  )
}
