import { obeysTheLaws } from '@parlor/testing'
import fc from 'fast-check'
import * as game from './index'
import { chord, engine, flag, type MinesweeperOptions, reveal } from './index'
import { clicks, layouts, places } from './testing/boards'

const switches = { questionMarks: fc.boolean(), chordFlags: fc.boolean() }
const random = { seed: fc.nat(), firstClick: fc.constantFrom('opening', 'safe', 'any'), ...switches }
const side = fc.integer({ min: 2, max: 5 })
const options: fc.Arbitrary<MinesweeperOptions> = fc.oneof(
  {
    weight: 1,
    arbitrary: fc.record({
      level: fc.constant('beginner'),
      start: fc.constantFrom(undefined, { row: 4, col: 4 }),
      ...random,
    }),
  },
  {
    weight: 5,
    arbitrary: fc
      .record({ rows: side, cols: side, mines: fc.nat(), ...random })
      .map((size) => ({ ...size, mines: 1 + (size.mines % (size.rows * size.cols - 1)) })),
  },
  {
    weight: 5,
    arbitrary: fc.tuple(layouts(4, 5), fc.record(switches), fc.boolean()).map(([layout, chosen, hasStart]) => ({
      layout,
      ...chosen,
      ...(hasStart && { start: places(layout).find(({ row, col }) => layout[row]![col] === '.') }),
    })),
  },
)

obeysTheLaws({ engine, options, verbs: { reveal, flag, chord }, otherActions: clicks(4), game })
