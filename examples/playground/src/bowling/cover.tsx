import type { ReactNode } from 'react'
import { PinArt } from './pin-art'

export function BowlingCover(): ReactNode {
  return (
    <svg viewBox="0 0 280 170" aria-hidden="true">
      <path d="M0 0h280v170H0z" fill="#b93b27" />
      <path d="M72 92h136l62 78H10z" fill="#ecc88b" />
      <path d="m99 92-37 78m64-78-12 78m40-78 12 78m15-78 37 78" stroke="#d9ae68" strokeWidth="1.5" />
      {['88 26', '163 26', '106 31', '145 31'].map((place) => (
        <g key={place} transform={`translate(${place}) scale(1.2)`}>
          <PinArt />
        </g>
      ))}
      <g transform="translate(124 33) scale(1.35)">
        <PinArt />
      </g>
      <ellipse cx="188" cy="158" rx="28" ry="6" fill="#0003" />
      <circle cx="186" cy="128" r="31" fill="#27304a" />
      <path d="M184 114h0m14 3h0m-10 13h0" stroke="#8794bd" strokeWidth="8" strokeLinecap="round" />
    </svg>
  )
}
