import { describe, expect, it } from 'vitest'
import { parseScores } from '../../league'
import { guesses, numbered } from '../../testing/table-cases'

it('carries the word of the first game over the bare numbers after it', () => {
  const { games } = parseScores('Name,Game 1,2,3\nAnn,150,160,170')
  expect(games.map(({ score }) => score)).toEqual([150, 160, 170])
})

describe('numbered headers', () => {
  const FRAMES = numbered(9, (frame) => `F${frame}`)
  const marks = (count) => numbered(count, (frame) => `marks${frame}`).replaceAll(',', ' ')
  guesses([
    [
      'do not count from 0 among ten others',
      'Name,Week,Date,Team,Lane,Avg,Hdcp,0,1,2\nAnn,,,,,,,,X,X',
      /unknown marks1 marks2$/,
    ],
    [
      'count on from a frame past its score',
      'Name,F1,F1 Score,2,F2 Score',
      'frame-columns: name marks1 running-total1 marks2 running-total2',
    ],
    [
      'may have the tenth’s balls after worded frames',
      `Name,${FRAMES},10a,10b,10c\nAnn,150,160`,
      `frame-columns: name ${marks(12)}`,
    ],
    ['may have them after bare numbers', `Name,${numbered(9)},10a,10b\nAnn,X`, `frame-columns: name ${marks(11)}`],
    [
      'may have the ninth first',
      `F9,${numbered(8, (frame) => `F${frame}`)},10a,10b,10c`,
      /^frame-columns: marks9 .* marks12$/,
    ],
    [
      'are boxes if another frame has them too',
      `Name,Total,F9,F1B1,F1B2,10a,10b`,
      'ball-columns: name total note marks1.1 marks1.2 marks10.1 marks10.2',
    ],
    ['have no merged tenth over two columns', `Name,${FRAMES},F10,,Total`, /marks10 unknown@12 total$/],
    ['have none over a named column', `Name,${FRAMES},F10,Total,`, /marks10 total unknown@13$/],
    ['have none without a tenth', `,,Name,${FRAMES}`, /^frame-columns: unknown@1 unknown@2 name/],
  ])
})
