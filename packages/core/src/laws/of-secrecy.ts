import * as fc from 'fast-check'
import type { Accepted, Tagged } from '../contract/engine'
import { isRng } from '../random/rng'
import { expectPlainJson, expectSame, expectThat } from './expect'
import { expectSound, play, scripts } from './games'
import { type Clause, clause, type LawSubject } from './subject'

/** Four pits or four clocks are words too, so a generator is known by its key, or by words that look drawn at random. */
function isGenerator(value: unknown, key: string): boolean {
  if (!isRng(value)) return false
  return /rng|random|generator/i.test(key) || (Math.max(...value) >= 2 ** 31 && Math.min(...value) >= 2 ** 16)
}

/** Every generator in a value, as text. */
function generatorsIn(value: unknown, key = ''): string[] {
  if (isGenerator(value, key)) return [JSON.stringify(value)]
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([name, part]) => generatorsIn(part, name))
}

function withoutGenerators(value: unknown): string {
  return JSON.stringify(value, (key, part) => (isGenerator(part, key) ? null : part))
}

/** Enough that a fair choice between two moves never comes out the same every time. */
const SEEDS = /* @__PURE__ */ Array.from({ length: 50 }, (_, index) => `resample ${index}`)

function expectNone(generators: readonly string[], value: unknown, what: string): void {
  const text = generators.length > 0 ? JSON.stringify(value) : ''
  expectThat(!generators.some((generator) => text.includes(generator)), what)
}

/** What must hold of what players are shown. These can catch a leak, and cannot prove that there is none. */
export function lawsOfSecrecy<State, Action extends Tagged, Options>(
  subject: LawSubject<State, Action, Options>,
): Clause[] {
  const { engine } = subject
  const { viewFor, eventFor, resample, playerOf } = engine
  const games = scripts(subject)
  const playersIn = (state: State): readonly number[] => engine.players?.(state).map((_, player) => player) ?? [0]

  /** All that a player can learn from a state. */
  function knownTo(player: number, state: State): Record<string, unknown> {
    const movers = engine.toMove?.(state) ?? null
    const isTheirs = (action: Action): boolean =>
      playerOf ? playerOf(state, action) === player : `${movers}` === `${player}`
    return {
      "the spectator's view": engine.view(state),
      [`the view of player ${player}`]: viewFor ? viewFor(state, player) : null,
      [`the legal actions of player ${player}`]: engine.legalActions(state).filter(isTheirs),
      'who is to move': movers,
    }
  }

  /** All that a player learns from an action: what they hear, and what they then know. */
  function learnt(player: number, state: State, action: Action): { readonly next: State; readonly known: string } {
    const result = engine.step(state, action) as Accepted<State, Tagged>
    const heard = result.events.map((event) => (eventFor ? eventFor(event, player) : event))
    return { next: result.state, known: JSON.stringify([heard, knownTo(player, result.state)]) }
  }

  /** Where two actions of others look the same to a player, `resample` must not always keep the one that was played. */
  function expectMoveHidden(state: State, player: number): void {
    const theirs = engine.legalActions(state).filter((action) => playerOf?.(state, action) !== player)
    if (theirs.length < 2) return
    const [one, other] = [learnt(player, state, theirs[0]!), learnt(player, state, theirs[1]!)]
    const real = withoutGenerators(one.next)
    if (one.known !== other.known || engine.isOver(one.next) || real === withoutGenerators(other.next)) return
    const isRedrawn = SEEDS.some((seed) => withoutGenerators(resample!(one.next, player, seed)) !== real)
    expectThat(isRedrawn, `resample to draw afresh a move that player ${player} did not see, or a bot would know it`)
  }

  return [
    clause(
      'keeps the generator out of every view',
      15,
      fc.property(games, (game) => {
        for (const state of play(engine, game).states) {
          const views = [
            engine.view(state),
            ...(viewFor ? playersIn(state).map((player) => viewFor(state, player)) : []),
          ]
          expectPlainJson(views, 'a view')
          expectNone(generatorsIn(state), views, 'no view to hold the generator, which tells every roll to come')
        }
      }),
    ),
    eventFor &&
      clause(
        'gives each listener an event or null, with no generator, and tells all of the end',
        15,
        fc.property(games, (game) => {
          for (const { before, result } of play(engine, game).turns) {
            const generators = generatorsIn([before, result.state])
            for (const player of [null, ...playersIn(result.state)]) {
              for (const event of result.events) {
                const heard = eventFor(event, player)
                expectPlainJson(heard, 'what eventFor returns')
                expectThat(heard === null || typeof heard.type === 'string', 'eventFor to give an event or null')
                expectThat(event.type !== 'gameOver' || heard?.type === 'gameOver', 'everyone to hear gameOver')
                expectNone(generators, heard, 'no event to hold the generator, which tells every roll to come')
              }
            }
          }
        }),
      ),
    resample &&
      clause(
        'resamples a state into one that the player cannot tell from it, with a new generator',
        15,
        fc.property(games, fc.nat(), (game, number) => {
          play(engine, game).states.forEach((state, index) => {
            // No game was begun from this seed, so it cannot give the real generator back by chance.
            const seed = `resample ${number} ${index}`
            for (const player of playersIn(state)) {
              if (viewFor && playerOf) expectMoveHidden(state, player)
              const other = resample(state, player, seed)
              expectSame(resample(state, player, seed), other, 'the same seed to resample the same state')
              if (other !== state) expectSound(engine, other)
              const after = knownTo(player, other)
              for (const [what, before] of Object.entries(knownTo(player, state))) {
                expectSame(after[what], before, `${what} to be the same after resample, so as to tell no secret`)
              }
              expectNone(generatorsIn(state), other, 'resample to replace the generator, or a bot would know its rolls')
            }
          })
        }),
      ),
  ].filter((law) => law !== undefined)
}
