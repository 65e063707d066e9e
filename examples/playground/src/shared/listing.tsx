import type { ReactNode } from 'react'

/** A box of code that scrolls. */
export function Listing({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can only scroll what it can focus
    <section className="listing" aria-label={label} tabIndex={0}>
      {children}
    </section>
  )
}
