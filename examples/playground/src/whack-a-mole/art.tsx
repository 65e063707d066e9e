import { type ReactNode, useId } from 'react'

export type Look = 'mole' | 'sleepy' | 'golden' | 'armoured' | 'bomb'

function BombArt(): ReactNode {
  return (
    <g>
      <path d="M62 30c0-12 8-14 14-12" fill="none" stroke="#e9d7ae" strokeWidth="3" strokeLinecap="round" />
      <path d="m79 8 2 6 7-1-5 5 4 6-7-3-4 6v-7l-7-3 7-2z" fill="#ffc940" />
      <rect x="52" y="27" width="18" height="12" rx="3" fill="#596076" />
      <circle cx="60" cy="62" r="28" fill="#272b38" />
      <path d="M41 55a20 20 0 0 1 11-12" fill="none" stroke="#7d86a3" strokeWidth="4" strokeLinecap="round" />
      <path d="m52 55 16 16m0-16L52 71" stroke="#ff6b52" strokeWidth="5" strokeLinecap="round" />
    </g>
  )
}

function Eyes({ look, dazed }: { look: Look; dazed: boolean }): ReactNode {
  if (dazed || look === 'sleepy') {
    const lids = dazed ? 'm45 42 7 7m0-7-7 7m23-7 7 7m0-7-7 7' : 'M44 45q4.5 5 9 0m14 0q4.5 5 9 0'
    return <path d={lids} fill="none" stroke="#24160e" strokeWidth="2.5" strokeLinecap="round" />
  }
  return (
    <g strokeLinecap="round">
      <path d="M49 45v1m22-1v1" stroke="#24160e" strokeWidth="7" />
      <path d="M50 44h0m22 0h0" stroke="#fff" strokeWidth="2.4" />
    </g>
  )
}

/** What stands in a {@link Burrow}. */
export function MoleArt({ look, dazed = false }: { look: Look; dazed?: boolean }): ReactNode {
  if (look === 'bomb') return <BombArt />
  const [fur, pale] = look === 'golden' ? ['#f0b429', '#ffe59a'] : ['#8a6248', '#d3b08e']
  return (
    <g>
      <path d="M31 100V52c0-20 12-32 29-32s29 12 29 32v48z" fill={fur} />
      <ellipse cx="60" cy="92" rx="18" ry="19" fill={pale} opacity=".6" />
      <Eyes look={look} dazed={dazed} />
      <path d="M56 63h8v7a2 2 0 0 1-2 2h-4a2 2 0 0 1-2-2z" fill="#fff" />
      <ellipse cx="60" cy="58" rx="13" ry="8.5" fill={pale} />
      <ellipse cx="60" cy="54" rx="6.5" ry="4.8" fill="#ee7f86" />
      <path d="m46 57-11-2m11 6-10 3m38-7 11-2m-11 6 10 3" stroke="#3b2617" strokeLinecap="round" />
      <path d="M32 84c0-11 16-11 16 0zm40 0c0-11 16-11 16 0z" fill="#f0b3a8" />
      {look === 'golden' && (
        <path
          d="m47 24-3-15 9 6 7-10 7 10 9-6-3 15z"
          fill="#ffe066"
          stroke="#b97d0c"
          strokeWidth="1.5"
          strokeLinejoin="round"
        />
      )}
      {look === 'armoured' && (
        <g>
          <path d="M32 37c0-30 56-30 56 0z" fill="#aab6c4" />
          <path d="M27 37h66" stroke="#6b7a8c" strokeWidth="6" strokeLinecap="round" />
          <path d="M43 28q3-6 10-8" fill="none" stroke="#eef3f8" strokeWidth="3" strokeLinecap="round" />
        </g>
      )}
    </g>
  )
}

/** A hole, 120 by 104, that hides whatever of its children is below ground. */
export function Burrow({ children }: { children: ReactNode }): ReactNode {
  const id = useId()
  return (
    <svg viewBox="0 0 120 104" aria-hidden="true">
      <clipPath id={id}>
        <path d="M0 0h120v80h-20a40 12 0 0 1-80 0H0z" />
      </clipPath>
      <ellipse cx="60" cy="85" rx="54" ry="18" fill="#0002" />
      <ellipse cx="60" cy="82" rx="51" ry="18" fill="#96663a" />
      <ellipse cx="60" cy="80" rx="40" ry="12" fill="#2b1a0e" />
      <g clipPath={`url(#${id})`}>{children}</g>
      <path d="M22 91h0m14 5h0m50-1h0m13-6h0" stroke="#b98753" strokeWidth="5" strokeLinecap="round" />
    </svg>
  )
}

export function Portrait({ look }: { look: Look }): ReactNode {
  return (
    <span className="portrait">
      <Burrow>
        <MoleArt look={look} />
      </Burrow>
    </span>
  )
}
