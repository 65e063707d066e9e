/** Spreadsheets of any size, in which a few hundred games come round again. */
import { type BowlingState, createGame, formatSheet, roll, score } from '@parlor/bowling'
import { schedule } from '@parlor/bowling/league'
import { leagueBalls } from './games'

const CARDS = Array.from({ length: 200 }, (_, seed) => leagueBalls(seed).reduce(roll, createGame()))

function card(game: number): BowlingState {
  return CARDS[game % CARDS.length]!
}

/** Twelve cells a row: the name, ten frames of marks and the total. */
export function cellAFrame(games: number): string {
  const cells = CARDS.map((state) => `${formatSheet(state).replaceAll(' ', ',')},${score(state)}`)
  const rows = Array.from({ length: games }, (_, game) => `Bowler ${game},${cells[game % cells.length]}`)
  return ['Name,1,2,3,4,5,6,7,8,9,10,Total', ...rows].join('\n')
}

export function rowABall(games: number): string {
  const rows = Array.from({ length: games }, (_, game) =>
    card(game).players[0]!.frames.map((balls, frame) =>
      balls.map((pins, ball) => `Ann,${game},${frame + 1},${ball + 1},${pins}`),
    ),
  )
  return ['Name,Game,Frame,Ball,Pins', ...rows.flat(2)].join('\n')
}

/** Teams of four, who bowl some games a week. */
export function season(teams: number, weeks: number, games = 3): string {
  const names = Array.from({ length: teams }, (_, team) => `Team ${team}`)
  const numbers = Array.from({ length: games }, (_, game) => game)
  const points = CARDS.map((state) => score(state))
  const rows = [`Week,Lane,Team,Bowler,${numbers.map((game) => `Game ${game + 1}`)}`]
  schedule(names, weeks).forEach((fixtures, week) => {
    for (const fixture of fixtures) {
      fixture.teams.forEach((team, side) => {
        for (const bowler of 'ABCD') {
          const scores = numbers.map((game) => points[(rows.length * games + game) % points.length])
          rows.push(`${week + 1},${fixture.lanes[side]},${team},${bowler} of ${team},${scores}`)
        }
      })
    }
  })
  return rows.join('\n')
}
