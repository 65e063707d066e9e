import type { ReactNode } from 'react'

/** One figure of a `<dl className="stats">`. */
export function Stat({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="caption">{label}</dt>
      <dd>{children}</dd>
    </div>
  )
}

/** A bar that repeats a figure given beside it. `share` is from 0 to 1. */
export function Meter({ share }: { share: number }): ReactNode {
  return (
    <div className="meter" aria-hidden="true">
      <div style={{ width: `${Math.max(0, Math.min(1, share)) * 100}%` }} />
    </div>
  )
}
