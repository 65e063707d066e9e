import { obeysTheLaws } from '@parlor/testing'
import fc from 'fast-check'
import { chord, engine, flag, type MinesweeperOptions, reveal, toText } from './index'
import { clicks, layouts, places } from './testing/boards'

const questionMarks = fc.boolean()
const random = { seed: fc.nat(), firstClick: fc.constantFrom('opening', 'safe', 'any'), questionMarks }
const side = fc.integer({ min: 2, max: 5 })
const options: fc.Arbitrary<MinesweeperOptions> = fc.oneof(
  { weight: 1, arbitrary: fc.record({ level: fc.constant('beginner'), ...random }) },
  {
    weight: 5,
    arbitrary: fc
      .record({ rows: side, cols: side, mines: fc.nat(), ...random })
      .map((size) => ({ ...size, mines: 1 + (size.mines % (size.rows * size.cols - 1)) })),
  },
  {
    weight: 5,
    arbitrary: fc.tuple(layouts(4, 5), questionMarks, fc.boolean()).map(([layout, marks, hasStart]) => ({
      layout,
      questionMarks: marks,
      ...(hasStart && { start: places(layout).find(({ row, col }) => layout[row]![col] === '.') }),
    })),
  },
)

obeysTheLaws({ engine, options, verbs: { reveal, flag, chord }, otherActions: clicks(4), toText })
