import { describe } from 'vitest'
import { times } from '../../testing/play'
import { accounts, given, numbered, reads } from '../../testing/table-cases'

describe('a score under an unknown header, beside the games', () => {
  const TWO = ['Ann = 150', 'Ann = 160']
  const stray = (header) => new RegExp(`^Line 2, Ann: There seems to be a game under "${header}"`)
  reads([
    ['with the next number', ['Name,Game 1,Gmae 2', 'Ann,150,160'], stray('Gmae 2')],
    ['that repeats the one game', ['Name,Game 1,Gmae 2', 'Ann,150,150'], stray('Gmae 2')],
    ['further along', ['Name,G1,Pts,G2,Pts,H3,Pts', 'Ann,150,1,160,0,170,1'], stray('H3')],
    ['with a number that is left out', ['Name,G1,Gn 2,G3,Total', 'Ann,150,160,170,'], stray('Gn 2')],
    ['that a spreadsheet has rewritten', ['Name,1,2,3E+00', 'Ann,150,160,170'], stray('3E\\+00')],
    ['that is blank', ['Name,Game 1,Game 2,', 'Ann,150,160,170'], stray('')],
    ['that lacks its number', ['Name,Game 1,Game 2,Game', 'Ann,150,160,170'], stray('Game')],
    ['beside an absence', ['Name,Game 1,Game 2,Game Thre,Total', 'Ann,150,abs,170,460'], stray('Game Thre')],
    ['that is the sum', ['Name,Game 1,Game 2,', 'Ann,110,120,230'], ['Ann = 110', 'Ann = 120']],
    ['that the total leaves out', ['Name,Game 1,Game 2,Top 3,Total', 'Ann,150,160,170,310'], TWO],
    ['that is too low', ['Name,Game 1,Game 2,', 'Ann,150,160,20'], TWO],
    ['that is too high', ['Name,Game 1,Game 2,', 'Ann,150,160,301'], TWO],
    ['that says what it is', ['Name,Game 1,Game 2,Game avg,High', 'Ann,150,160,155,160'], TWO],
    ['with the number of a game', ['Name,Game 1,Game 2,With hdcp 2', 'Ann,150,160,180'], TWO],
    ['where the games are named', ['Name,G1,G2,G3', 'Ann,150,160,170'], TWO, { columns: { games: ['G1', 'G2'] } }],
  ])
})

describe('a score beside the games, under a number', () => {
  const STRAY = /There seems to be a game under/
  reads([
    ['is a game if that is the first, and left out', 'Name,Gn 1,G2,G3\nAnn,150,160,170', STRAY, given('Name,G1,G2,G3')],
    [
      'is a game if that is the tenth',
      [`Name,${numbered(9, (at) => `G${at}`)},Pts,H10`, `Ann,${times(9, 150)},1,160`],
      STRAY,
    ],
    ['is a game if that is an ordinal', 'Name,G1,G2,Pts,Zq 3rd\nAnn,150,160,1,170', STRAY],
    ...['Top 5', 'Top 0', 'Top 3 bowlers', 'Since 2003'].map((header) => [
      `is none under ${header}`,
      `Name,G1,G2,Pts,${header}\nAnn,150,160,1,170`,
      ['Ann = 150', 'Ann = 160'],
    ]),
    ['is a game after the last of three', 'Name,G1,G2,G3,\nAnn,150,160,170,180', STRAY],
    ['is a game where all the others are blank', 'Name,G1,G2,\nAnn,,,180', STRAY],
  ])
})

describe('the total of several games', () => {
  const HEADERS = 'Name,Hdcp,G1,G2,G3,Total'
  const layout = given(HEADERS)
  accounts([
    [
      'may have the handicap of each game that was bowled',
      [HEADERS, 'Ann,20,150,160,,350'],
      ['Ann = 150', 'Ann = 160', 'Ann blank'],
    ],
    ['may have that of the blank game too', [HEADERS, 'Ann,20,150,160,,370'], ['Ann = 150', 'Ann = 160', 'Ann blank']],
    [
      'may not have part of it',
      [HEADERS, 'Ann,20,150,160,170,500'],
      /The total is 500, but the games make 480\.$/,
      layout,
    ],
    ['is no sign of a handicap if it is too low', 'Name,G1,G2,Total\nAnn,150,160,300', /the games make 310\.$/],
    ...['#DIV/0!', '-', '0'].map((cell) => [
      `may be ${cell} beside no games`,
      [HEADERS, `Ann,,,,,${cell}`],
      'no-games',
    ]),
    ['may not be words beside no games', [HEADERS, 'Ann,,,,,re-do'], /The total is "re-do"/],
    ['may not be a number beside no games', [HEADERS, 'Ann,,,,,480'], /The total is 480, but the games make 0/],
    ['may not be an error beside games', [HEADERS, 'Ann,,150,160,170,#REF!'], /The total is "#REF!"/],
    [
      'may count a game that was not bowled',
      [HEADERS, 'Ann,,150,160,DNB,450'],
      ['Ann = 150', 'Ann = 160', 'Ann blank'],
    ],
    ['may count the games of a row marked absent', [HEADERS, 'Ann (abs),,,,,450'], times(3, 'Ann absent')],
  ])
})

describe('the games of a row', () =>
  accounts([
    ['may leave out a number', 'Name,G1,G3\nAnn,150,160', ['Ann = 150', 'Ann = 160'], given('Name,G1,G2,G3')],
    ['may be one of 0', 'Name,G1,G2\nAnn,0,', ['Ann = 0', 'Ann blank']],
    ['are all absent under one merged mark', 'Name,G1,G2,G3\nAnn,abs,,', times(3, 'Ann absent')],
    ['are not if the mark is a later one', 'Name,G1,G2\nAnn,,abs', ['Ann blank', 'Ann absent']],
    ['are not if one was bowled', 'Name,G1,G2,G3\nAnn,abs,150,', ['Ann = 150', 'Ann absent', 'Ann blank']],
    ['are all absent if they are blank beside a mark', 'Name,G1,G2,Note\nAnn,,,absent', times(2, 'Ann absent')],
    [
      'are absent only where they have a score beside a mark',
      'Name,G1,G2,Note\nAnn,140,,absent',
      ['Ann absent', 'Ann blank'],
    ],
    ['are vacant only for a vacancy', 'Name,G1,G2\nAnn,v120,150\nVacant,nv,v120', [/got "v120"/, /got "nv"/]],
    ['are those of a Lane if one is 50', 'Name,G1,G2\nLane,7,50', ['Lane = 7', 'Lane = 50']],
    ['are those of a Lane who is absent', 'Name,G1,G2\nLane,abs,abs', times(2, 'Lane absent')],
    [
      'may add up those above and a row of sums',
      'Name,G1,G2\nAnn,60,70\nTotal,60,70\nBo,120,140',
      ['Ann = 60', 'Ann = 70', 'sums', 'Bo = 120', 'Bo = 140'],
    ],
  ]))
