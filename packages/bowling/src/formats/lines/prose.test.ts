import { describe, expect, it } from 'vitest'
import { isDetail, isFigure, isHeading, isTimeOfDay, isTitle, withoutChatStamp } from './prose'

describe("a chat's stamp", () => {
  it.each([
    ...['[10:32] ', '  [25/12/2026, 10:32:11 pm]  ', '9:05 ', '19:05:59 ', '9:05pm ', '9:05 AM - '],
    ...['1/2/26 9:05 ', '25.12.2026, 10:32 - '],
  ])('may be %j', (stamp) => {
    for (const line of ['Ann: X', 'A: X', '#1 fan: X']) expect(withoutChatStamp(stamp + line)).toBe(line)
  })

  it.each(['Ann 9:05 Bo: X', '9:05 Ann X', '9:05 7: X', '[lane 3] Ann: X', '9:5 Ann: X', '9:05Ann: X', 'x9:05 Ann: X'])(
    'is not in %j',
    (line) => expect(withoutChatStamp(line)).toBe(line),
  )
})

describe('a time of day', () => {
  const isTime = (text: string) => isTimeOfDay(...text.split('^'))

  it.each(['7^30', 'at 19^05 sharp', '(7^30)', 'Time:7^30', 'The player 2^30', 'Team 2 at 7^30', 'at 7^30 pm'])(
    'is at the caret in %j',
    (text) => expect(isTime(text)).toBe(true),
  )

  it.each([
    ...['Ann7^30', 'at 37^30', 'at 7 Ann^30', 'at 7^72', 'at 7^ 30', 'at 7^3', 'at 7^301', 'at 7^30X', 'at 7^30  9-'],
    ...['Player 2^30', 'Team 12^30'],
  ])('is not at the caret in %j', (text) => expect(isTime(text)).toBe(false))
})

describe('a title', () => {
  it.each([
    ...[
      'Owls',
      '周',
      '===',
      'Week 12',
      'Lanes 11-12',
      'No 4',
      'No. 4',
      'March 4',
      'Sept. 4',
      '4 March',
      'Owls - Larks',
    ],
    ...['Owls --- Larks', 'Owls 1999', 'Owls (2026)', 'Owls 2026-3-4', 'Owls 2026-03-14', 'Owls 3/4/26'],
    ...['Owls 12/25/2026', '12/25/2026', ' 2026-03-14 ', '3.4.2026'],
  ])('may be %j', (line) => expect(isTitle(line)).toBe(true))

  it.each([
    ...['', 'A', '=', 'A===', 'XX', 'Owls 3', 'Midweek 3', 'Weekly 3', '4 Omar', 'Week X3', 'Week 3X', 'Week 3/'],
    ...['Owls X2026', 'Owls 2026X', 'Owls 3/4', 'Owls 1899', '3/4/26', '2026', 'X 3/4/2026', '3/4/2026 X'],
  ])('is not %j', (line) => expect(isTitle(line)).toBe(false))
})

describe('a name', () => {
  it.each([
    ...['Our lot', 'Ann Lee again', 'Ann vans', 'Ann ivan', 'Score', 'scores', 'Result', 'Results', 'Game', 'Games'],
    ...['Week', 'Weeks', 'Final', 'Finals', 'Tuesday', 'Lane 12', 'Owls 3/14'],
  ])('reads as a heading in %j', (name) => expect(isHeading(name)).toBe(true))

  it.each([
    ...['Ann', 'our lot', 'mcDonald lot', 'Ann Lee', 'Ann de Wit', 'Ana del Rio', 'Ana da Silva', 'Ann la Rue'],
    ...['Ann ter Horst', 'Ann mcKay', 'Penny Lane 2', 'Lane 2b', 'Ann 3/4 Lee'],
  ])('reads as a bowler in %j', (name) => expect(isHeading(name)).toBe(false))

  it('labels a detail or a figure only as a whole', () => {
    expect(['Note', 'Notes', 'Centre', 'Keynote', 'Weeks'].filter(isDetail)).toEqual(['Note', 'Notes', 'Centre'])
    expect(['Lane', 'Frame', 'Total', 'Elane', 'Laney'].filter(isFigure)).toEqual(['Lane', 'Frame', 'Total'])
  })
})
