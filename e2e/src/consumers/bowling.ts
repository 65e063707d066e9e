import { createGame, isOver, roll, score } from '@parlor/bowling'
import { stats } from '@parlor/bowling/analysis'

const game = Array.from({ length: 12 }, () => 10).reduce(roll, createGame())

export const played: boolean = isOver(game) && score(game) === 300 && stats([game]).cleanGames === 1
