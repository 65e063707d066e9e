import { describe, expect, it } from 'vitest'
import { parseScores } from '../../league'
import { reads } from '../../testing/table-cases'

const fieldsOf = (text, options?) => parseScores(text, options).games[0].fields

describe('a name', () =>
  reads([
    ['is the whole one, beside both its parts', 'Name,First name,Last name,Score\nAnnie,Ann,Lee,150', 'Annie = 150'],
    ['is not a ditto mark', 'Name,Score\n〃,150', /There is no name/],
    ['is not in a row that stops before it', 'Score,Name\n150', /There is no name/],
    ...['DNB', 'Forfeit'].map((name) => [
      `loses the apostrophe before ${name}`,
      `Name,Score\n'${name},150`,
      `${name} = 150`,
    ]),
    ...['Blake', 'Spacer'].map((name) => [
      `keeps the apostrophe before ${name}`,
      `Name,Score\n'${name},150`,
      `'${name} = 150`,
    ]),
  ]))

describe('the cells of a row', () =>
  reads([
    ['may not be more than the headers', 'Name,Score\nAnn,150,,7', /4 cells under 2 headers/],
    ['may have a number for a name, if none is missing', 'Team,Name,Score\nOwls,12,150', '12 = 150'],
    ['may have one if it is the first', 'Name,Score,Note\n12,150', '12 = 150'],
    [
      'may be too few beside a name with a number',
      'Team,Name,Score,Note\nOwls,Ann 2,150\nOwls,2 Bo,140',
      ['Ann 2 = 150', '2 Bo = 140'],
    ],
  ]))

describe('the fields of a game', () => {
  it('have a header without its apostrophe only if it needed one', () => {
    const text = "Name,Score,'150,'7/,'x,'Lane,'1500,'a/,'Zx\nAnn,150,a,b,c,d,e,f,g"
    expect(Object.keys(fieldsOf(text)).sort()).toEqual(['150', '7/', 'x', 'Lane', "'1500", "'a/", "'Zx"].sort())
  })

  it('leave out a note that has no header', () => {
    const columns = [
      { header: 'Name', role: 'name' },
      { header: 'Score', role: 'score' },
      { header: '', position: 3, role: 'note' },
    ]
    expect(fieldsOf('Name,Score,\nAnn,150,late', { layout: { kind: 'totals', separator: ',', columns } })).toEqual({})
  })

  it('keep who bowled each ball', () => {
    const text = 'F1B1,F1B1 Bowler,F1B2,F1B2 Bowler\n7,Ann,2,Bo'
    expect(fieldsOf(text)).toEqual({ 'F1B1 Bowler': 'Ann', 'F1B2 Bowler': 'Bo' })
  })

  it('hold __proto__ as any other', () => {
    expect(Object.getOwnPropertyDescriptor(fieldsOf('Name,Score,__proto__\nAnn,150,a'), '__proto__')).toEqual(
      Object.getOwnPropertyDescriptor({ other: 'a' }, 'other'),
    )
  })
})
