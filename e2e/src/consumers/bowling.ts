import { createGame, isOver, roll, score } from '@parlor/bowling'
import { stats } from '@parlor/bowling/analysis'
import { groupSeason, parseScores, scoreSeason } from '@parlor/bowling/league'

const game = Array.from({ length: 12 }, () => 10).reduce(roll, createGame())
const table = parseScores('Week,Team,Bowler,Score\n1,Owls,Ann,180\n1,Foxes,Cy,170')
const [leader] = scoreSeason({ rules: { base: 200, percent: 0 }, ...groupSeason(table) }).standings

export const played: boolean =
  isOver(game) && score(game) === 300 && stats([game]).cleanGames === 1 && leader?.team === 'Owls'
