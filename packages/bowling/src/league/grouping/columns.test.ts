import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { groupSeason, parseScores } from '..'

describe('a row with only a name, in a sheet with no column of teams', () => {
  const [ANN, BO, CY, DI] = ['1,1,Ann,171,180', '1,1,Bo,148,150', '1,2,Cy,196,201', '1,2,Di,135,120']
  const group = (rows, options?) => groupSeason(parseScores(['Week,Lane,Name,Avg,G1', ...rows].join('\n')), options)
  const headed = ['1,1,Owls,,', ANN, BO, ',,Foxes,,', CY, DI]

  it.each([
    ['over each group', headed, 2, 'Owls'],
    ['over groups of two sizes', [...headed, '1,2,Eve,140,130'], 2, 'Owls'],
    ['over each group, week after week', [...headed, ...headed.map((row) => row.replace(/^1/, '2'))], 2, 'Owls'],
    ['between two groups of one size', headed.slice(1), 4, 'Foxes'],
  ])('could be a team if it stands %s', (_, rows, line, name) => {
    expect(refusal(() => group(rows))).toMatchObject({ reason: 'team-heading', params: { line, name } })
  })

  it.each([
    ['has an average', [ANN, BO, '1,2,Eve,140,', CY, DI]],
    ['stands over all the bowlers', ['1,1,Singles,,', ANN, BO, CY, DI]],
    ['stands over one bowler', ['1,1,Eve,,', ANN, BO, CY, '1,2,Flo,,', DI]],
    ['stands between groups of two sizes', [ANN, BO, '1,2,Eve,,', CY, DI, '1,3,Flo,140,130', '1,3,Gus,140,130']],
    [
      'stands over the next week',
      [ANN, BO, '2,1,Night two,,', '2,1,Ann,171,180', '2,1,Bo,148,150', '2,2,Cy,196,201', '2,2,Di,135,120'],
    ],
  ])('is none if it %s', (_, rows) => {
    expect(group(rows).teams.map(({ name }) => name)).toEqual(expect.arrayContaining(['Ann', 'Bo', 'Cy', 'Di']))
  })

  it('is none if the options say that there are no teams', () => {
    expect(group(headed, { columns: { team: null } }).teams).toHaveLength(4)
  })
})
