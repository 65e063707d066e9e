import { describe, expect, it } from 'vitest'
import { guessLayouts } from '../../league'
import { accounts, guesses, NO_TABLE, numbered, reads } from '../../testing/table-cases'
import { boxes, eachBox, MARKS, ONE_TO_TEN } from '../../testing/tables'

describe('a row of headers', () =>
  reads([
    ['may have two numbers beside a name', 'Name,1,2\nAnn,X,72', 'Ann: X 72'],
    ['needs more than one', 'Name,1\nAnn,X', NO_TABLE],
    ['has no marks beside those two', 'Name,1,2,X\nAnn,X,72', NO_TABLE],
    ['may have one beside two words', 'Name,Lane,1\nAnn,3,150', 'Ann = 150'],
    ['needs a word for a score or a number', 'Name,Lane\nAnn,3', NO_TABLE],
    ['may be six bare numbers', '1,2,3,4,5,6\nX,72', 'X 72'],
    ['may be three after a blank corner', ',1,2,3\nAnn,X,72', 'Ann: X 72'],
    ['is not five', '1,2,3,4,5\nX,72', NO_TABLE],
    ['is not six out of order', '2,1,3,4,5,6\nX,72', NO_TABLE],
    ['may be ten fouls', `${numbered(10, (frame) => `F${frame}`)}\nX,72`, 'X 72'],
    ['is not nine', `${numbered(9, (frame) => `F${frame}`)}\nX,72`, NO_TABLE],
    ['may repeat each bare number', `${eachBox((frame) => frame)}\n${boxes()}`, MARKS],
    ['has no frame 0 among a few', 'Name,0,1,2,3\nAnn,5,X,72', 'Ann: X 72'],
    ['may follow fifty titles', `${'title\n'.repeat(50)}Name,Score\nAnn,150`, 'Ann = 150'],
    ['may be named with other spacing', 'Name,"My   Pins"\nAnn,150', 'Ann = 150', { columns: { score: 'my pins' } }],
    ['gives way to the named games', 'Name,G1,A\nAnn,99,150', 'Ann = 150', { columns: { games: ['A'] } }],
    ['must have what is named', 'Name,Score\nAnn,150', /with "Plus"/, { columns: { handicap: 'Plus' } }],
    ['is cut where the text says', 'sep=;\nName;Score\nLee, Ann;150', 'Lee, Ann = 150'],
    ['is cut so that it has names', 'Week;Score\nName,Score\nAnn,150', 'Ann = 150'],
    ['is the first that has them', 'Name,Score\nAnn,150\nName;Score\nBo;140', ['Ann = 150', /Line 4/]],
    ['is the first without, if none has', 'Date,Score\n3/4,150\nDate;Score\n3/5;140', ['Player 1 = 150', /Line 4/]],
  ]))

describe('a header', () =>
  guesses([
    [
      'of pins is a note beside one for the ball',
      'Name,F1B1,F1B1 Pins,F1B2\nAnn,7,3,2',
      'ball-columns: name marks1.1 note marks1.2',
    ],
    [
      'is a first name only as the word First',
      'First,Last,First ever,My first,Score',
      'totals: first-name last-name unknown unknown score',
    ],
    [
      'that is named goes before a usual one',
      'Name,Team,Zq,Score\nAnn,Owls,Bo,150',
      'totals: note team name score',
      { columns: { name: 'Zq' } },
    ],
    [
      'of pins gives way to the named score',
      'Name,Pins,Zq\nAnn,180,150',
      'totals: name note score',
      { columns: { score: 'Zq' } },
    ],
    [
      'of pins stays if they are named too',
      'Name,Frame,Zp,Zq\nAnn,1,7,7',
      'ball-rows: name frame-number marks score',
      { columns: { score: 'Zq', pins: 'Zp' } },
    ],
    ['of pins stays beside a named name', 'Wer,Pins\nAnn,150', 'totals: name pins', { columns: { name: 'Wer' } }],
    ['alone is no table', 'Score\n150\nAnn,Bo', [], { columns: { name: null } }],
    ['of a frame’s pins makes no row of headers', 'Name,F1B1 Split', []],
    ['may be one of ten bare numbers', `${ONE_TO_TEN}\nX,72`, /^frame-columns/],
    ['is not among fouls and counts', '1,2,3,4,5,6,F1\nX,72', []],
    ...['games', 'frames', 'balls'].map((key) => [
      `may be the only one of several that is named in ${key}`,
      'Zq,1,2,3,Lane\n,,,,',
      key === 'balls' ? /No column has scores/ : /columns: unknown \w+1 note note lane$/,
      { columns: { name: null, [key]: ['1'] } },
    ]),
    ['that is named away makes no row of headers', 'Name,Score\nAnn,150', [], { columns: { score: null } }],
  ]))

describe('a second row', () =>
  accounts([
    ['may number the games under a merged header', 'Name,Game,\n,1,2\nAnn,150,160', ['Ann = 150', 'Ann = 160']],
    ['may number them beside a last name', 'Zq,Surname,Game,\n,,1,2\n,Lee,150,160', ['Lee = 150', 'Lee = 160']],
    [
      'may number them under a title that has names',
      'Surname,Game,\n,1,2\nLee,150,160\nName,Score\nBo,140',
      ['Lee = 150', 'Lee = 160', 'headers', /^Line 5/],
    ],
    ['is a game if it has one number', 'Name,Score,\n,1,\nAnn,150,', [/There is no name/, 'Ann = 150']],
    ['is a game if its numbers do not count up', 'Name,Score,\n,1,3\nAnn,150,', [/There is no name/, 'Ann = 150']],
    [
      'is a game if each number has a header',
      'Name,G1,G2\n,1,2\nAnn,150,160',
      [/There is no name/, 'Ann = 150', 'Ann = 160'],
    ],
    ['is a game if it begins in the first column', 'Score,,Name\n1,2,\n150,,Ann', [/There is no name/, 'Ann = 150']],
    ['is a game in a table with no names', 'Date,Score,\n,1,2\n3/4,150,', ['Player 1 = 1', 'Player 1 = 150']],
  ]))

describe('the separator', () => {
  const separatorOf = (text) => guessLayouts(text)[0]?.layout.separator

  it.each([
    ['|Name|Score|\n|Ann|150|', 'markdown'],
    ['  | Name | Score |  \n|Ann|150|', 'markdown'],
    ['Name | Score\n--- | ---', 'markdown'],
    ['Title\n\nName | Score\n--- | ---', 'markdown'],
    ['Name|Score', '|'],
    ['Name|Score|\nAnn|150|', '|'],
    ['Zq|Name|Score|\nAnn|150|', '|'],
    ['|Name|Score\n|Ann|150', '|'],
    ['|"Name"|Score|\n|Ann|150|', '|'],
    ['Name|Score\nAnn-Marie|150', '|'],
    ['Name|Score\n|', '|'],
    ['Name,Score\n---', ','],
    ['sep=;\nName,Score\nName;Score', ';'],
    ['Use sep=;\nName,Score\nName;Score', ','],
    ['sep=;;\nName,Score\nName;Score', ','],
    ['Name;Score;Zq,Bowler,Avg,G1', ','],
    ['Zq,Name,Score,Zr;Bowler;Avg;G1', ';'],
  ])('of %j is %j', (text, separator) => expect(separatorOf(text)).toBe(separator))

  it('is found after fifty titles, however many blank lines and fences stand among them', () => {
    const titles = 'title\n,\n```\n'.repeat(50)
    expect(guessLayouts(`${titles}Name,Game,\n,1,2\nAnn,150,160`)[0].layout.headerRows).toBe(2)
    expect(separatorOf(`${titles}title\nName,G1,G2`)).toBeUndefined()
  })
})
