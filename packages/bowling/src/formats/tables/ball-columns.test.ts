import { describe } from 'vitest'
import { times } from '../../testing/play'
import { numbered, reads } from '../../testing/table-cases'
import { CELLS, eachBox, MARKS, ONE_TO_TEN } from '../../testing/tables'

const ANN = `Ann: ${MARKS}`
const BOXES = eachBox((frame, ball) => `F${frame}B${ball}`)

describe('boxes', () =>
  reads([
    ['may have a strike in the second', `Name,${BOXES}\nAnn,,X,7,2`, 'Ann: X 72'],
    ['may not in the tenth', `Name,${BOXES}\nAnn,${times(9, 'X,')},,X`, /ball before it is blank/],
    ['may not have a count there', `Name,${BOXES}\nAnn,,7`, /ball before it is blank/],
    [
      'may not have a strike and more',
      `Name,${eachBox((frame) => `F${frame}`).replace('F1,', 'F1,F1,')}\nAnn,,X,7`,
      /ball before it is blank/,
    ],
    ['may be fewer than a card has', 'Name,F1B1,F1B2,Bonus\nAnn,7,2,5', 'Ann: 72'],
    [
      'are those that finish the game, if counted',
      `Name,${numbered(21, (at) => `B${at}`)}\nAnn,10,0,${times(16, 3)},3`,
      `Ann: X -3 ${times(8, 33).join(' ')}`,
    ],
    ['are not merged if the first frame is not', 'Name,1,2,,3\nAnn,X,72,note,X', 'Ann: X 72 X'],
    ['may have four cells under the tenth', `Name,${ONE_TO_TEN},,,\nAnn,${CELLS},a,b,c`, ANN],
  ]))

describe('fill balls in columns of their own', () =>
  reads([
    [
      'may be two, as frames 11 and 12',
      [`Name,${BOXES.replace(',F10B3', '')},Bonus 1,Bonus 2`, `Ann,${times(9, 'X,')},X,,8,1`],
      `Ann: ${'X '.repeat(9)}X81`,
    ],
  ]))
