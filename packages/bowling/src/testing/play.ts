import { refusal } from '@parlor/testing'
import { type BowlingState, createGame, frames, type Roll, roll, type Variant } from '..'

export const FOUL = { foul: true }

export function play(balls: readonly (number | Roll)[], variant?: Variant): BowlingState {
  return balls.reduce<BowlingState>(roll, createGame({ variant }))
}

export function times<T>(count: number, value: T): T[] {
  return Array.from({ length: count }, () => value)
}

/** Nine frames of misses, then `balls`. */
export function tenth(balls: readonly (number | Roll)[], variant?: Variant): BowlingState {
  const misses = variant === 'candlepin' || variant === 'duckpin' || variant === 'five-pin' ? 27 : 18
  return play([...times(misses, 0), ...balls], variant)
}

export function totals(state: BowlingState, player?: number): (number | null)[] {
  return frames(state, { player }).map(({ total }) => total)
}

/** A refusal's code and path, as `'illegal-move pins'`. */
export function fault(run: () => unknown): string {
  const { code, path } = refusal(run)
  return path ? `${code} ${path}` : code
}
