/** A lane with real pins and a pencil scorer, which share nothing with the package. */
import { createRng, draw, type Random } from '@parlor/core'
import fc from 'fast-check'
import { type BallInput, type Variant, variants } from '..'

export interface Delivery {
  /** What the scorer is told: the count, the leave or both. */
  readonly input: number | BallInput
  /** What the ball is worth. */
  readonly value: number
  readonly foul: boolean
}

function bowlFrame(r: Random, variant: Variant, isTenth: boolean): Delivery[] {
  const isFivePin = variant === 'five-pin'
  const all = isFivePin ? [1, 2, 3, 4, 5] : [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  const worth = (pins: number[]): number =>
    pins.reduce((sum, pin) => sum + (isFivePin ? [2, 3, 5, 3, 2][pin - 1]! : 1), 0)
  let allowed = isFivePin || variant === 'candlepin' || variant === 'duckpin' ? 3 : 2
  let [up, isFresh] = [all, true]
  const balls: Delivery[] = []
  while (balls.length < allowed) {
    const skill = r.pick([0, 0.5, 0.8, 0.9, 1])
    const standing = up.filter(() => r.float() >= skill)
    const pins = worth(up) - worth(standing)
    const foul = r.int(1, 12) === 1
    const input = r.pick([foul ? { pins, foul } : pins, { standing, foul }, { pins, standing, foul }])
    const isLost = foul && !isFivePin
    const isTap: boolean = variant === 'no-tap' && isFresh && !foul && pins === 9
    balls.push({ input, foul, value: isLost ? 0 : isTap ? 10 : pins })
    if (!isLost) up = isTap ? [] : standing
    isFresh = up.length === 0
    if (isFresh) {
      allowed = isTenth && variant !== 'current-frame' ? 3 : 0
      up = all
    }
  }
  return balls
}

/** The ten frames of a random game. */
export function bowlGame(variant: Variant, seed: number): Delivery[][] {
  return draw(createRng(seed), (r) => Array.from({ length: 10 }, (_, frame) => bowlFrame(r, variant, frame === 9)))[0]
}

/** The score of some frames, of which the last may be cut short, by looking ahead. */
export function pencilScore(variant: Variant, frames: readonly (readonly Delivery[])[]): number {
  const rack = variant === 'five-pin' ? 15 : 10
  let total = 0
  frames.forEach((frame, index) => {
    const [a = 0, b = 0, c = 0] = frames.slice(index).flatMap((balls) => balls.map(({ value }) => value))
    const own = frame.reduce((sum, { value }) => sum + value, 0)
    const [isStrike, isSpare] = [a === rack, a < rack && a + b === rack]
    if (variant === 'current-frame') total += isStrike ? 30 : isSpare ? 10 + a : own
    else total += isStrike || isSpare ? a + b + c : own
  })
  const fouls = variant === 'five-pin' ? frames.flat().filter(({ foul }) => foul).length : 0
  return Math.max(0, total - 15 * fouls)
}

/** The first `count` balls of a game, in frames. */
export function cutAt(frames: readonly Delivery[][], count: number): Delivery[][] {
  return frames
    .map((frame, index) => frame.slice(0, Math.max(0, count - frames.slice(0, index).flat().length)))
    .filter((frame) => frame.length > 0)
}

export const anyVariant: fc.Arbitrary<Variant> = fc.constantFrom(...variants)

/** A whole game of any variant, and the same game stopped at any ball. */
export const anyGame = fc.tuple(anyVariant, fc.nat(), fc.nat(36)).map(([variant, seed, count]) => {
  const whole = bowlGame(variant, seed)
  return { variant, whole, part: cutAt(whole, count) }
})

export function inputs(frames: readonly (readonly Delivery[])[]): (number | BallInput)[] {
  return frames.flat().map(({ input }) => input)
}
