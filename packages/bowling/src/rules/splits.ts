import { TEN_PIN } from '../model/variants'

/** Each pin that has a neighbour to its right, and the pin ahead of the two. */
const PAIRS = [
  [2, 1],
  [4, 2],
  [5, 3],
  [7, 4],
  [8, 5],
  [9, 6],
] as const

/** Whether an empty column lies between occupied ones. */
export function hasGap(pins: readonly number[]): boolean {
  const columns = new Set(pins.map((pin) => TEN_PIN.columns[pin - 1]!))
  return Math.max(...columns) - Math.min(...columns) >= columns.size
}

/** {@link isSplit} for checked pins. */
export function formsSplit(pins: readonly number[]): boolean {
  const up = (pin: number): boolean => pins.includes(pin)
  return !up(1) && (hasGap(pins) || PAIRS.some(([pin, ahead]) => up(pin) && up(pin + 1) && !up(ahead)))
}
