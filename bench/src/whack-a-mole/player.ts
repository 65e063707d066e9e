import { createRng, draw, type Random } from '@parlor/core'
import { createStore, engine, nextDeadline, type WhackAMoleOptions, type WhackAMoleStore } from '@parlor/whack-a-mole'

/** A simulated player, who sees only the view and has one mallet. */
export interface Player {
  /** The mean time from choosing a mole to striking where it was. */
  readonly reactionMs: number
  /** The chance that a whack lands on some other hole. */
  readonly aimError: number
}

/** A second whack on the same mole needs no new aim, so it takes this share of the reaction time. */
const REPEAT_SHARE = 0.4

/** A time within 40% of `mean`, most likely near it. */
function around(mean: number, r: Random): number {
  return mean * (0.6 + 0.4 * (r.float() + r.float()))
}

/** Plays a whole game, always going for the mole that has been up longest, and never aiming at one to be avoided. */
export function simulate(options: WhackAMoleOptions, { reactionMs, aimError }: Player): WhackAMoleStore {
  const store = createStore(engine, options, { undoLimit: 0 })
  draw(createRng(`player ${options.seed}`), (r) => {
    let lastId = -1
    for (let deadline = nextDeadline(store.getState()); deadline !== null; deadline = nextDeadline(store.getState())) {
      const { holes, time } = store.getView()
      const [mole] = holes.filter((each) => each && !each.avoid).sort((a, b) => a!.id - b!.id)
      if (!mole) {
        store.dispatch({ type: 'tick', at: deadline })
        continue
      }
      const slip = r.float() < aimError ? r.int(1, holes.length - 1) : 0
      const delay = around(mole.id === lastId ? reactionMs * REPEAT_SHARE : reactionMs, r)
      store.dispatch({ type: 'whack', hole: (holes.indexOf(mole) + slip) % holes.length, at: time + delay })
      lastId = mole.id
    }
  })
  return store
}

/** Plays a whole game without looking, whacking each hole in turn. */
export function simulateBlind(options: WhackAMoleOptions, everyMs: number): WhackAMoleStore {
  const store = createStore(engine, options, { undoLimit: 0 })
  for (let swing = 0; store.getView().status !== 'over'; swing++) {
    store.dispatch({ type: 'whack', hole: swing % store.getView().holes.length, at: swing * everyMs })
  }
  return store
}
