/** A number of any size: `value` × 10⁶⁰ to the power of `scale`. Weights outgrow a double from about 40×40 cells. */
export interface Wide {
  readonly value: number
  readonly scale: number
}

const STEP = 1e60
const HIGH = 1e30
const LOW = 1e-30

/** `value` × 10⁶⁰ to the power of `scale`, with a `value` that is 0 or within 10³⁰ of 1. */
export function wide(value: number, scale: number): Wide {
  if (value > HIGH) return wide(value / STEP, scale + 1)
  return value < LOW && value > 0 ? wide(value * STEP, scale - 1) : { value, scale }
}

/** `value` × 10⁶⁰ to the power of `scale`, as a double. */
export function narrow(value: number, scale: number): number {
  let result = value
  for (let step = scale; step < 0 && result > 0; step++) result /= STEP
  for (let step = scale; step > 0; step--) result *= STEP
  return result
}

/** `top` / `bottom` as a double, times a `factor` that may have a scale too. */
export function ratio(top: Wide, bottom: Wide, factor = 1, scale = 0): number {
  return narrow((factor * top.value) / bottom.value, top.scale + scale - bottom.scale)
}

/** The sum of two numbers, each given as a value and a scale. */
export function sum(one: number, oneScale: number, other: number, otherScale: number): Wide {
  if (one === 0) return wide(other, otherScale)
  if (other === 0) return wide(one, oneScale)
  const scale = Math.max(oneScale, otherScale)
  return wide(narrow(one, oneScale - scale) + narrow(other, otherScale - scale), scale)
}
