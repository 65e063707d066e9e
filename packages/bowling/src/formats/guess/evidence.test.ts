import { describe, expect, it } from 'vitest'
import { guessLayouts } from '../../league'
import { guesses, numbered } from '../../testing/table-cases'
import { ONE_TO_TEN } from '../../testing/tables'

describe('with no row to go by', () =>
  guesses([
    ['a few bare numbers may be frames or games', 'Name,1,2,3\nAnn,,,', [/^frame-columns/, /^game-columns/]],
    ['ten are frames', `Name,${ONE_TO_TEN}\nAnn`, /^frame-columns/],
  ]))

describe('the style of frames', () => {
  const styleOf = (...rows) =>
    guessLayouts([`Name,${numbered(10, (frame) => `F${frame}`)}`, ...rows].join('\n'))[0].layout.frames

  it.each([
    ['has a divider if each row that shows one agrees', ['Ann,7/2,8/1', 'Bo,7'], { ten: null, divider: '/' }],
    ['has none if a row disagrees', ['Ann,X,72', 'Bo,7/2,8/1'], { ten: null, divider: null }],
    ['takes 10 from a row that shows it', ['Ann,10,X,72'], { ten: 'one-and-miss', divider: 'none' }],
    ['takes it from a frame that begins so', ['Ann,7/2,8/1,10/0'], { ten: 'strike', divider: '/' }],
    ['takes nothing from a frame that ends so', ['Ann,7/2,8/1,0/10'], { ten: null, divider: '/' }],
    [
      'leaves 10 open if two rows disagree',
      ['Ann,10,X,72', 'Bo,10,10,10,72', 'Cy,10,X,72'],
      { ten: null, divider: 'none' },
    ],
  ])('%s', (_, rows, style) => expect(styleOf(...rows)).toEqual(style))
})

describe('a handicap', () => {
  const SERIES = /series-handicap/
  const GAME = / handicap/
  const under = (header, ...rows) => [`Name,Hdcp,G1,G2,G3,${header}`, ...rows]
  const [ONCE, NEVER] = ['Ann,30,100,110,120,360', 'Bo,30,100,110,120,330']
  guesses([
    ...['Score', 'Total', 'Series', 'Pins'].map((header) => [
      `is the series’ if one ${header} counts it once`,
      under(header, ONCE, NEVER),
      SERIES,
    ]),
    ['is the series’ if one of two totals does', under('Total,Series', `${ONCE},330`), SERIES],
    ['is the series’ if the total of two games does', under('Total', 'Ann,30,100,110,,240'), SERIES],
    ['is a game’s if the total of one game does', under('Total', 'Ann,30,100,,,130'), GAME],
    ['is a game’s if it is 0', under('Total', 'Ann,0,100,110,120,330'), GAME],
    ...['Zq', 'Rank'].map((header) => [
      `is the series’ if every row counts it once under ${header}`,
      under(header, ONCE, 'Cy,,100,110,120,330'),
      SERIES,
    ]),
    ['is the series’ if they do so beside a total', under('Zq,Total', `${ONCE},330`), SERIES],
    ['is a game’s if only some rows do so', under('Zq', ONCE, NEVER), GAME],
    ['is a game’s if no row has one', under('Zq', 'Ann,,100,110,120,330'), GAME],
  ])
})
