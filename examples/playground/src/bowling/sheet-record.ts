import type { BowlingRecord, BowlingState, RollAction } from '@parlor/bowling'

/** Names that differ only in case or spacing are one bowler. */
export const nameKey = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase()

/** The handicap that each of a sheet's bowlers has on the card: by name, or by place if the sheet names no one. */
export function cardHandicaps(sheet: BowlingState, card: BowlingState): number[] {
  const isNameless = sheet.players.every(({ name }, index) => name === `Player ${index + 1}`)
  return sheet.players.map(({ name }, index) => {
    const same = isNameless
      ? card.players[index]
      : card.players.find((player) => nameKey(player.name) === nameKey(name))
    return same?.handicap ?? 0
  })
}

/** A sheet's game as a record, ball by ball in bowling order, so that it can be undone and watched like any other. */
export function recordOf(
  { game, version, variant, players }: BowlingState,
  handicaps: readonly number[],
): BowlingRecord {
  const actions = Array.from({ length: 10 }, (_, frame) =>
    players.flatMap(({ frames, current }, player) =>
      ([...frames, current][frame] ?? []).map(
        (ball): RollAction => ({ type: 'roll', player, ...(typeof ball === 'number' ? { pins: ball } : ball) }),
      ),
    ),
  ).flat()
  const options = { variant, players: players.map(({ name }, index) => ({ name, handicap: handicaps[index]! })) }
  return { game, version, options, actions }
}
