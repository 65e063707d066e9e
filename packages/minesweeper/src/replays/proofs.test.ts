import { check, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { boardStats, createGame, createStore, engine, RuleError, replay } from '../index'
import { clicks, layouts } from '../testing/boards'
import { WRITERS } from '../testing/replay-files'
import { actionsIn, GAME, GAME_ACTIONS } from '../testing/replays'
import { slowZini } from '../testing/zini'
import { formatReplay, parseReplay, zini } from './index'

/** What a file is read as, or `undefined` if it is refused as it should be: with a code, and briefly. */
function readOrRefuse(bytes: Uint8Array) {
  try {
    return parseReplay(bytes)
  } catch (error) {
    expect(error).toBeInstanceOf(RuleError)
    expect(['invalid-notation', 'too-large']).toContain((error as RuleError).code)
    expect((error as RuleError).message.length).toBeLessThan(300)
    return undefined
  }
}

describe.each(WRITERS)('%s', (_, format, write) => {
  const whole = write(GAME)

  it('is refused, or gives plain JSON that replays, however it is damaged', () => {
    const edit = fc.tuple(
      fc.nat(whole.length),
      fc.nat(3),
      fc.array(fc.oneof(fc.nat(255), fc.nat(32), fc.constant(255)), { maxLength: 3 }),
    )
    check(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), fc.boolean(), (edits, keepsLength) => {
        const bytes = [...whole]
        for (const [place, cut, noise] of edits) bytes.splice(place, keepsLength ? noise.length : cut, ...noise)
        const read = readOrRefuse(Uint8Array.from(bytes))
        if (!read) return
        expect(viaJson(read)).toEqual(read)
        replay(engine, read.record)
      }),
      300,
    )
  })

  it('never passes for another game when it is cut short', () => {
    for (let length = 0; length < whole.length; length++) {
      const actions = readOrRefuse(whole.subarray(0, length))?.record.actions
      // Text cannot tell a cut between two lines from an unfinished game.
      if (actions) expect(actions).toEqual(format === 'rawvf' ? GAME_ACTIONS.slice(0, actions.length) : GAME_ACTIONS)
    }
  })

  it('gives the clicks that the same mouse gives in RAWVF', () => {
    const [, , asText] = WRITERS.at(-1)!
    const gesture = fc.tuple(fc.constantFrom('l', 'r', 'm', 'mv'), fc.nat(50), fc.nat(70), fc.nat(70))
    check(
      fc.property(fc.array(gesture, { maxLength: 40, size: 'max' }), (gestures) => {
        const events = GAME.events.slice(0, 2)
        const held = new Set<string>()
        for (const [button, gap, x, y] of gestures) {
          const kind = button === 'mv' ? button : held.delete(button) ? `${button}r` : held.add(button) && `${button}c`
          events.push([kind, events.at(-1)![1] + gap * 10, x, y])
        }
        for (const button of held) events.push([`${button}r`, events.at(-1)![1], 0, 0])
        expect(actionsIn(write({ ...GAME, events }))).toEqual(actionsIn(asText({ ...GAME, events })))
      }),
      30,
    )
  })
})

describe('formatReplay', () => {
  it('writes any game, from its beginning or from any saved state, so that it ends on the same board', () => {
    const options = fc.record({
      layout: layouts(5, 5),
      questionMarks: fc.boolean(),
      chordFlags: fc.boolean(),
      countClicks: fc.boolean(),
    })
    const moves = fc.array(clicks(4), { maxLength: 30, size: 'max' })
    check(
      fc.property(options, moves, moves, (chosen, before, after) => {
        const store = createStore(engine, chosen)
        for (const action of before) store.dispatch(action)
        if (before.length % 2 === 1 && store.getView().status !== 'lost') store.load(store.getState())
        for (const action of after) store.dispatch(action)
        expect(replay(engine, parseReplay(formatReplay(store.save())).record).cells).toEqual(store.getView().cells)
      }),
      300,
    )
  })
})

describe('zini', () => {
  it('follows its definition, and takes no more clicks than the 3BV', () => {
    check(
      fc.property(layouts(7, 7), (layout) => {
        const { clicks: count, actions } = zini(createGame({ layout }))
        expect(actions).toEqual(slowZini(layout))
        expect(count).toBeLessThanOrEqual(boardStats(createGame({ layout }))!.bbbv)
      }),
    )
  })
})
