import { describe, expect, it } from 'vitest'
import { guessLayouts } from '../../league'
import { guesses } from '../../testing/table-cases'

describe('further rows of headers', () => {
  const framesOf = (...lines) => guessLayouts(lines.join('\n')).map(({ layout }) => layout.frames)

  guesses([
    [
      'add their new columns to the layout',
      'Name,G1\nAnn,150\nName,G1,G2\nBo,150,160',
      'game-columns: name score1 score2',
    ],
    ['are told apart by their cells', 'Name,G1,2\nAnn,150,160\nName,G12,G1\nBo,150,160', /score12$/],
    ['add no layout of another kind', 'Name,G1\nAnn,150\nName,F1,F2\nBo,X,X', 'game-columns: name score1'],
    ['add nothing if they cannot be read', 'Name,G1\nAnn,150\nName,G1,Game 1\nBo,150,150', 'game-columns: name score1'],
    [
      'add their columns to the layout of their own kind',
      'Name,1,2\nAnn,72,81\nName,Lane,1,2\nBo,3,150,160',
      ['frame-columns: name marks1 marks2', 'game-columns: name score1 score2 lane'],
    ],
    ['may be the first of two rows', 'Name,Game,\n,1,2\nAnn,150,160', 'game-columns: name score1 score2'],
  ])

  it('leave the style of frames open if they differ on it', () => {
    const first = 'Name,F1,F2\nAnn,X,72'
    expect(framesOf(first, 'Name,Lane,F1,F2\nBo,3,X,81')).toEqual([{ ten: null, divider: 'none' }])
    expect(framesOf(first, 'Name,Lane,F1,F2\nBo,3,7/2,8/1')).toEqual([{ ten: null, divider: null }])
  })

  it('add columns fifty times, and no more', () => {
    const headers = Array.from({ length: 52 }, (_, at) => `Name,Score,Zq${at}z`)
    expect(guessLayouts(headers.join('\n'))[0].layout.columns).toHaveLength(2 + 51)
  })

  it('take no evidence from a fence or a rule under them', () => {
    expect(framesOf('Name,F1,F2', '--,--,--', '```')).toEqual([{ ten: null, divider: null }])
    expect(framesOf('F1,F2,Date', '7,2,3/4', '--,--,')).toEqual([{ ten: null, divider: 'none' }])
  })
})
