/**
 * The most that a player could capture if it were their move, judged from where each pit's last stone would fall. These
 * are terms of an estimate and no rules: they overlook rare cases, such as a grand slam, for speed.
 */
import type { Player } from '../../model/state'
import { firstPitOf, opponentOf, type Pits, widthOf } from '../../rules/board'

/** In Kalah, from an empty pit. */
export function oppositeThreat(pits: Pits, player: Player): number {
  const width = widthOf(pits)
  const ring = 2 * width + 1
  const first = firstPitOf(pits, player)
  let most = 0
  for (let offset = 0; offset < width; offset++) {
    const hand = pits[first + offset]!
    const laps = offset + hand < ring ? 0 : 1
    const last = offset + hand - laps * ring
    if (hand === 0 || hand > ring || last >= width || (last !== offset && pits[first + last] !== 0)) continue
    most = Math.max(most, pits[pits.length - 2 - first - last]! + laps)
  }
  return most
}

/** In Oware, from a run of twos and threes. */
export function runThreat(pits: Pits, player: Player): number {
  const width = widthOf(pits)
  const lap = 2 * width - 1
  const own = firstPitOf(pits, player)
  const other = firstPitOf(pits, opponentOf(player))
  let most = 0
  for (let offset = 0; offset < width; offset++) {
    let hand = pits[own + offset]!
    let drops = 1
    for (; hand > lap; hand -= lap) drops++
    let last = offset + hand - width
    if (last >= width) continue
    let taken = 0
    for (; last >= 0 && (pits[other + last]! + drops) >> 1 === 1; last--) taken += pits[other + last]! + drops
    if (taken > most) most = taken
  }
  return most
}

/**
 * From a pit that is made even, where one stone is kept.
 *
 * @param ring - The places that a lap sows.
 * @param threeIsWorth - What it counts to make a three, outside the last pit.
 */
export function evenThreat(pits: Pits, player: Player, ring: number, threeIsWorth: number): number {
  const width = widthOf(pits)
  const own = firstPitOf(pits, player)
  const other = firstPitOf(pits, opponentOf(player))
  let most = 0
  for (let offset = 0; offset < width; offset++) {
    const hand = pits[own + offset]!
    let place = offset + (hand > 1 ? hand - 1 : hand)
    let drops = 1
    for (; place >= ring; place -= ring) drops++
    const last = place - (ring - width)
    if (last < 0) continue
    const stones = pits[other + last]! + drops
    most = Math.max(most, stones % 2 === 0 ? stones : stones === 3 && last < width - 1 ? threeIsWorth : 0)
  }
  return most
}
