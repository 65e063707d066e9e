/** A league average: pins over games, with the fraction dropped. */
export function averageOf(pins: number, games: number): number {
  return Math.floor(pins / games)
}

/** It multiplies before it divides, so that no rounding error can drop a pin. */
export function handicapFor(average: number, base: number, percent: number): number {
  return Math.floor((Math.max(0, base - average) * percent) / 100)
}
