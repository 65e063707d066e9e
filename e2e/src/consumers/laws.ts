import type { Engine } from '@parlor/core'
import { type Move, type Rules, readFields, readInteger, runRestore, runStep } from '@parlor/core/kit'
import { laws } from '@parlor/core/laws'
import * as fc from 'fast-check'

interface Fuse {
  readonly game: 'fuse'
  readonly version: 1
  readonly left: number
}

type GameOver = { readonly type: 'gameOver'; readonly outcome: 'bang' }

const rules: Rules<Fuse> = { game: 'fuse', version: 1, isOver: ({ left }) => left === 0 }
const fuseOf = (left: number): Fuse => ({ game: 'fuse', version: 1, left })

const burning: Move<Fuse, null, GameOver> = {
  type: 'burn',
  keys: [],
  read: () => null,
  play({ left }, _, events) {
    if (left === 1) events?.push({ type: 'gameOver', outcome: 'bang' })
    return fuseOf(left - 1)
  },
}

const sound: Engine<Fuse, { type: 'burn' }, GameOver, { length: number }, Fuse, 'bang'> = {
  ...rules,
  createGame: (options) => fuseOf(readInteger(readFields(options, '', ['length']).length, 'length', 1, 9)),
  step: (state, action) => runStep(rules, [burning], state, action),
  legalActions: ({ left }) => (left === 0 ? [] : [{ type: 'burn' }]),
  outcome: ({ left }) => (left === 0 ? 'bang' : null),
  view: (state) => state,
  restore: (data) => runRestore(rules, data, ['left'], ({ left }) => fuseOf(readInteger(left, 'left', 0, 9))),
}

function obeys(engine: typeof sound): boolean {
  const options = fc.record({ length: fc.integer({ min: 1, max: 9 }) })
  try {
    for (const { run } of laws({ engine, options })) run()
    return true
  } catch {
    return false
  }
}

export const played: boolean = obeys(sound) && !obeys({ ...sound, outcome: () => null })
