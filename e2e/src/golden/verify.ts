/** Holds the built packages to the stored games. It uses nothing of Node's, so that any runtime can run it. */
import { loadStore, replay, type Tagged } from '@parlor/core'
import { engines, type Fixture } from './fixture'

/** Whether `now` has all that `stored` has, with the same values. A later release may add fields. */
function keeps(now: unknown, stored: unknown): boolean {
  if (typeof stored !== 'object' || stored === null) return Object.is(now, stored)
  if (typeof now !== 'object' || now === null) return false
  if (Array.isArray(stored) && (now as unknown[]).length !== stored.length) return false
  return Object.entries(stored).every(([key, value]) => keeps((now as Record<string, unknown>)[key], value))
}

const same = (a: unknown, b: unknown): boolean => keeps(a, b) && keeps(b, a)

function faultsIn({ record, checkpoints }: Fixture): string[] {
  const engine = engines[record.game]!
  const replayed = (length: number): unknown => replay(engine, { ...record, actions: record.actions.slice(0, length) })
  const end = replayed(record.actions.length)
  const claims: [string, boolean][] = [
    ['the record ends the game', engine.isOver(end)],
    ['the record loads whole', keeps(loadStore(engine, record).save().actions, record.actions)],
  ]
  for (const { after, state, view, events } of checkpoints) {
    const restored = engine.restore(state)
    const last = after > 0 ? engine.step(replayed(after - 1), record.actions[after - 1]!) : undefined
    // A later release may add types of event.
    const known = last?.ok ? last.events.filter(({ type }: Tagged) => events.some((event) => event.type === type)) : []
    const rest = { game: record.game, version: record.version, start: state, actions: record.actions.slice(after) }
    claims.push(
      [`state ${after} opens whole`, keeps(restored, state)],
      [`state ${after} is what the record replays to`, same(replayed(after), restored)],
      [`state ${after} plays on to the same end`, same(replay(engine, rest), end)],
      [`state ${after} has the same view`, keeps(engine.view(restored), view)],
      [`action ${after} has the same events`, keeps(known, events)],
    )
  }
  return claims.filter(([, holds]) => !holds).map(([claim]) => `not true that ${claim}`)
}

/** How many games were checked, and what was wrong with them. */
export function verify(fixtures: readonly Fixture[]): { readonly checked: number; readonly faults: string[] } {
  const faults = fixtures.flatMap((fixture) => {
    try {
      return faultsIn(fixture).map((fault) => `${fixture.name}: ${fault}`)
    } catch (error) {
      return `${fixture.name}: ${error}`
    }
  })
  return { checked: fixtures.length, faults }
}
