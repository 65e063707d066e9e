import type { ReactNode } from 'react'
import { Burrow, MoleArt } from './art'

export function WhackAMoleCover(): ReactNode {
  return (
    <svg viewBox="0 0 280 170" aria-hidden="true">
      <path d="M0 0h280v170H0z" fill="#3f8c4d" />
      <path d="M0 62q140-36 280 0v108H0z" fill="#7dbd62" />
      <svg x="4" y="30" width="84" height="73" aria-hidden="true">
        <Burrow>{null}</Burrow>
      </svg>
      <svg x="194" y="26" width="84" height="73" aria-hidden="true">
        <Burrow>
          <MoleArt look="armoured" />
        </Burrow>
      </svg>
      <svg x="60" y="24" width="160" height="139" aria-hidden="true">
        <Burrow>
          <MoleArt look="mole" />
        </Burrow>
      </svg>
    </svg>
  )
}
