/** Each game's moves against the last release's: the same games, by `step` and by the move's own function. */
import { deepStrictEqual } from 'node:assert/strict'
import { type AnyEngine, createRng, draw, type Tagged } from '@parlor/core'
import { importReleased } from '../released'
import { duration, report, table } from '../report'
import { race } from '../timing'

type Module = { readonly engine: AnyEngine } & Record<string, (state: unknown, input: unknown) => unknown>

const GAMES = 10

/** Each entry point, its options, and the field that its move's function takes bare, if it has one. */
const SUBJECTS: readonly (readonly [entry: string, options: object, bare?: string])[] = [
  ['bowling', { players: ['Ann', 'Bo'] }, 'pins'],
  ['minesweeper', { rows: 16, cols: 30, mines: 40, seed: 1 }],
  ['whack-a-mole', { difficulty: 'arcade', seed: 1 }],
  ['mancala', {}, 'pit'],
  ['mancala', { variant: 'oware' }, 'pit'],
  ['mancala/togyzkumalak', {}, 'pit'],
]

function randomGame(engine: AnyEngine, options: object, seed: number): Tagged[] {
  return draw(createRng(seed), (r) => {
    const actions: Tagged[] = []
    for (let state = engine.createGame(options); !engine.isOver(state); ) {
      actions.push(r.pick(engine.legalActions(state)))
      state = Object(engine.step(state, actions.at(-1))).state
    }
    return actions
  })[0]
}

table('Moves, in the time of the last release')
for (const [entry, options, bare] of SUBJECTS) {
  const builds: [Module, Module] = [await import(`@parlor/${entry}`), await importReleased(entry)]
  const games = Array.from({ length: GAMES }, (_, seed) => randomGame(builds[0].engine, options, seed))
  const moves = games.flat().length
  const ways = {
    step: ({ engine }: Module, state: unknown, action: Tagged): unknown => Object(engine.step(state, action)).state,
    function: (build: Module, state: unknown, action: Tagged): unknown =>
      build[action.type]!(state, bare ? Object(action)[bare] : action),
  }
  for (const [way, move] of Object.entries(ways)) {
    const [now, before] = builds.map((build) => {
      const start = build.engine.createGame(options)
      return (): unknown => games.map((actions) => actions.reduce((state, action) => move(build, state, action), start))
    }) as [() => unknown, () => unknown]
    deepStrictEqual(now(), before())
    const ns = await race({ now, before })
    const work = `${'variant' in options ? options.variant : entry}, by ${way}`
    const detail = `${duration(ns.now / moves)} against ${duration(ns.before / moves)}`
    report({ work, value: ns.now / ns.before, unit: '×', atMost: 1.05, detail })
  }
}
