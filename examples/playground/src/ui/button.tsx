import type { ComponentProps, ReactNode } from 'react'

/** A button that keeps the keyboard's focus when it becomes disabled, as one that was just pressed often does. */
export function Button({ disabled, onClick, className = 'button', ...rest }: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className={className}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      {...rest}
    />
  )
}
