import type { ReactNode } from 'react'
import { FlagArt, MineArt } from './art'

const ROWS = ['  1####', '  2F###', '113##*#', '#F2####']
const INKS: Readonly<Record<string, string>> = { 1: '#1f5fc4', 2: '#22733a', 3: '#bd2f1d' }

export function MinesweeperCover(): ReactNode {
  const tiles = ROWS.flatMap((line, row) => [...line].map((tile, col) => ({ tile, x: col * 44 - 12, y: row * 44 - 1 })))
  return (
    <svg viewBox="0 0 280 170" aria-hidden="true">
      <path d="M0 0h280v170H0z" fill="#2b5ca8" />
      <g transform="rotate(-7 140 85)" color="#1c2740">
        {tiles.map(({ tile, x, y }) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
            <rect
              width="40"
              height="40"
              rx="7"
              fill={tile === '*' ? '#f2b441' : '#F'.includes(tile) ? '#8fb4ec' : '#f8f4ea'}
            />
            <text x="20" y="29" textAnchor="middle" fontSize="25" fontWeight="800" fill={INKS[tile]}>
              {tile in INKS && tile}
            </text>
            <g transform="translate(5 5) scale(1.25)">{tile === 'F' ? <FlagArt /> : tile === '*' && <MineArt />}</g>
          </g>
        ))}
      </g>
    </svg>
  )
}
