import { refusal, viaJson } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { fault } from '../testing/play'
import { given } from '../testing/table-cases'
import { boxes, eachBox, MARKS, readBack } from '../testing/tables'
import { groupSeason, guessLayouts, parseScores } from '.'

const layoutOf = (text, options?) => viaJson(guessLayouts(text, options)[0].layout)
const withRole = (layout, header, role) => ({
  ...layout,
  columns: layout.columns.map((column) => (column.header === header ? { header, role } : column)),
})

it('gives each column a role by its header, or by its position if it has none of its own', () => {
  expect(guessLayouts('Spring\n;Team #;Team Name;Zq;Zq;1G;2G\nAnn;1;Owls;;;150;160')).toEqual([
    {
      description: 'Each row has the scores of several games, in 2 columns, "1G" to "2G".',
      layout: {
        kind: 'game-columns',
        separator: ';',
        columns: [
          { header: '', position: 1, role: 'name' },
          { header: 'Team #', role: 'note' },
          { header: 'Team Name', role: 'team' },
          { header: 'Zq', position: 4, role: 'unknown' },
          { header: 'Zq', position: 5, role: 'unknown' },
          { header: '1G', role: 'score', game: 1 },
          { header: '2G', role: 'score', game: 2 },
        ],
      },
    },
  ])
})

it('finds none in text that is no table', () => expect(guessLayouts('See you on Tuesday, at eight.')).toEqual([]))

describe('a layout', () => {
  const lastWeek = given('Name,Avg,1,2,3\nAnn,170,181,172,190')

  it.each([
    ['Name,Avg,1,2,3\nBo,,81,72,90', ['Bo = 81', 'Bo = 72', 'Bo = 90']],
    ['Week 2\n2,Zq,1,NAME\n72,x,81,Bo', ['Bo = 81', 'Bo = 72']],
    ['Name,1,2,3,Absent\nBo,81,72,90,yes', [expect.stringContaining('may mean that these scores do not count')]],
    ['Name,1,2,3,4\nBo,81,72,90,99', [expect.stringContaining('There seems to be a game under "4"')]],
  ])('reads next week’s %j', (text, games) => expect(readBack(text, lastWeek())).toEqual(games))

  it('says which headers it lacks', () => {
    expect(refusal(() => parseScores('Bowler,Score\nAnn,150', lastWeek())).message).toBe(
      'No row has the headers of this layout, divided by ",": "Name", "Avg", "1", "2", "3". Guess a layout for this file.',
    )
  })

  it('does not follow columns that it knows by position once they have moved', () => {
    const frames = eachBox((frame, ball) => (ball === 1 ? frame : ''))
    const merged = layoutOf(`Name,${frames}\nAnn,${boxes()}`)
    expect(readBack(`Name,${frames}\nAnn,${boxes()}`, { layout: merged })).toEqual([`Ann: ${MARKS}`])
    expect(fault(() => parseScores(`Name,A,B,${frames}\nAnn,,,${boxes()}`, { layout: merged }))).toBe(
      'invalid-notation',
    )
  })

  it('leaves open what no row has settled, until a person does', () => {
    const open = layoutOf('Name,F1,F2\nAnn,X,7/')
    const settled = { ...open, frames: { ten: 'strike' } }
    expect(open.frames).toEqual({ ten: null, divider: 'none' })
    expect([open, settled].flatMap((some) => readBack('Name,F1,F2\nBo,10,72', { layout: some }))).toEqual([
      expect.stringContaining('This could be a strike'),
      'Bo: X 72',
    ])
  })

  it('refuses a tenth whose slash could be a spare or a divider, where that is open', () => {
    const rows = (tenth, total = '') => ['Name,1,2,3,4,5,6,7,8,9,10,Total', `Ann,${'X,'.repeat(9)}${tenth},${total}`]
    const open = { layout: { ...layoutOf(rows('XXX').join('\n')), frames: {} } }
    expect(readBack(rows('7/2'), open)).toEqual([expect.stringContaining('could be a mark, or only divide two counts')])
    expect([...readBack(rows('7/2', 265), open), ...readBack(rows('8/9'), open)].map((game) => game.slice(-3))).toEqual(
      [' 72', '8/9'],
    )
  })

  it('tells groupSeason what each column is', () => {
    const text = 'Week,Name,Zq,,G1\n1,Ann,171,Owls,150'
    const guessed = withRole(layoutOf(text), 'Zq', 'average')
    const edited = { ...guessed, columns: guessed.columns.with(3, { header: '', position: 4, role: 'team' }) }
    expect(groupSeason(parseScores(text, { layout: edited })).teams).toEqual([
      { name: 'Owls', bowlers: [{ name: 'Ann', average: 171 }] },
    ])
    expect(groupSeason(parseScores(text, { layout: withRole(guessed, 'Zq', 'note') })).teams[0].bowlers).toEqual([
      { name: 'Ann' },
    ])
  })

  it.each([
    [{ kind: 'cards' }, 'layout.kind'],
    [{ separator: ':' }, 'layout.separator'],
    [{ kind: 'frame-rows' }, 'layout.columns'],
    [{ columns: [{ header: 1, role: 'name' }] }, 'layout.columns[0].header'],
    [{ columns: [{ header: 'A', role: 'score', game: 0 }] }, 'layout.columns[0].game'],
    [{ frames: { ten: 10 } }, 'layout.frames.ten'],
    [{ rows: 2 }, 'layout.rows'],
  ])('is refused with %j', (changes, path) => {
    expect(fault(() => parseScores('Name,1', { layout: { ...lastWeek().layout, ...changes } }))).toBe(
      `invalid-options ${path}`,
    )
  })
})

describe('a row', () => {
  const told = (text) => {
    const { games, absences, refused, skipped } = parseScores(text)
    const last = (list) => list.filter(({ line }) => line === text.split('\n').length)
    const marks = absences.map(({ line, name, blank }) => ({ line, name, score: blank ? 'blank' : 'absent' }))
    return [
      ...last([...games, ...marks]).map(({ name, score }) => `${name} ${score}`),
      ...last(refused).map(({ message }) => message),
      ...last(skipped).map(({ reason }) => reason),
    ].join()
  }
  const GAMES = 'Team,Name,G1,G2,Note\nOwls,Ann,120,130,\nOwls,Bo,140,150,\n'

  it.each([
    [`${GAMES}Owls,HCP,60,60,`, 'handicap'],
    [`${GAMES},Hdcp,20,20,\n,Razem,280,300,`, /sum of the 3 rows above/],
    ...[',Opponent,250,270,', ',Lane,7,8,', 'High scores', 'Standings,,,,'].map((row) => [GAMES + row, /Remove/]),
    [`${GAMES},Lane,70,80,`, 'Lane 70,Lane 80'],
    [`${GAMES},Cy,DNB,150,`, 'Cy 150,Cy blank'],
    ...[
      'Status\nCy,140,A',
      'Present\nCy,140,N',
      'Forfeit?\nCy,140,yes',
      'Note\nCy,140,Forfeit',
      'Note\nCy (pacer),140,',
    ].map((rest) => [`Name,G1,${rest}`, /may mean that these/]),
    ['Name,Blind,G1\nCy,140,190', 'Cy 190'],
    ['| Name | G1 |\n|-|-|\n| Ann | 130 |\n|-|-|', 'rule'],
    ...['Summe', 'Punkte', 'Owls Total'].map((label) => [`${GAMES}Owls,${label},60,60,`, 'sums']),
    [`${GAMES}Owls total,,260,280,`, 'sums'],
    [`${GAMES},Owls Total,260,280,`, /could label figures/],
    [`${GAMES},Razem,260,280,`, /looks like the sum of the 2 rows above/],
    [`${GAMES},Cy,260,281,`, 'Cy 260,Cy 281'],
    [`${GAMES},Cy,0,0,`, /Every game is 0/],
    [`${GAMES},Cy,,,`, 'no-games'],
    [`${GAMES}Cy;150;160`, /not divided as the headers are/],
    [`${GAMES}Cy,150,160`, /3 cells under 5 headers/],
    [`${GAMES},Cy,150,,`, 'Cy 150,Cy blank'],
    [`${GAMES},Cy,BL,150,`, 'Cy 150,Cy absent'],
    [`${GAMES},Cy,140,140,blind`, 'Cy absent,Cy absent'],
    [`${GAMES},Cy,140,140,"absent, ill"`, /may mean that these scores do not count/],
    ...['Blind (Cy)', 'Cy - absent', 'Absent: Cy'].map((name) => [`${GAMES},${name},140,140,`, 'Cy absent,Cy absent']),
    ...[',Cy Blind,140,140,', ',Cy,140,140,used the blind score', ',Cy,140,140,BL'].map((row) => [
      GAMES + row,
      /may mean that these/,
    ]),
    [`${GAMES}Blind Mice,'Cy Blind,140,141,`, 'Cy Blind 140,Cy Blind 141'],
    [`${GAMES},Vacant,v120,v120,`, 'Vacant absent,Vacant absent'],
    [`${GAMES}Owls,Owls,140,150,`, /sum of the 1 row above/],
    [`${GAMES}Cy,150`, /2 cells under 5 headers/],
    ['Name,Avg,Game,,Total\n,,1,2,\nAnn,171,180,165,345', 'Ann 180,Ann 165'],
    [`Name,1,2,3,4,5,6,7,8,9,10,Bonus\nAnn,${MARKS.replaceAll(' ', ',')},45`, 'Ann 167'],
    ['Name,Scores,,\nAnn,180,165,172', /another game under a blank header/],
    ['Name,Game,Game,Total\nAnn,80,65,145', /that of several games/],
    ['Name,G1,G2,Total\nAnn,180,165,433', /If it has a handicap in it/],
    [`${GAMES}TEAM,NAME,G1,G2,NOTE`, 'headers'],
    [`${GAMES}Team,Won,Lost\nOwls,12,4`, /under the headers of another table, in line 4/],
    [`${GAMES}Name,Gm 1,Gm 2,Gm 3\nCy,90,91,92`, 'Cy 90,Cy 91,Cy 92'],
    ['Name,Absent?,G1\nCy,TRUE,140', 'Cy absent'],
    ['Name,Absent?,G1\nCy,no,140', 'Cy 140'],
    ['Name,Absent?,G1\nCy,2,140', /Write yes or no under "Absent\?"/],
    ['Week,Name,Score\nFinal,Cy,140', 'Cy 140'],
    ['Week,Name,Score\nAverage,Cy,140', 'sums'],
    ['Name,Pins,Hdcp,Score\nAnn,150,30,180', /The score is 180, but the pins are 150/],
    ['Name,Rd 1,Rd 2,Score\nAnn,120,110,230', /that of several games/],
    ['Name,Hcp,Avg,Gms,Pins\nAnn,40,155,0,0', /counts no games/],
    ['Bowler,Name,Score\n1,Ann,150', 'Ann 150'],
    ['Name,First name,Score\nLee,Ann,150', 'Ann Lee 150'],
    ['Name,First name,Score\nAnn Lee,Ann,150', 'Ann Lee 150'],
    ['| Name | Hcp | Score |\n|-|-|-|\nA\\|B | 40 | 181 |', 'A|B 181'],
    ['Team|Name|Score\n|"Lee|Ann"|181', 'Lee|Ann 181'],
  ])('at the end of %j is %s', (text, expected) => {
    if (expected instanceof RegExp) expect(told(text)).toMatch(expected)
    else expect(told(text)).toBe(expected)
  })

  it('above the headers is refused if it has scores', () => {
    expect(readBack('Base,220\nBo,150\nName,Score\nAnn,160')).toEqual([
      'Ann = 160',
      'Line 2: There are scores above the row of headers.',
    ])
  })
})
