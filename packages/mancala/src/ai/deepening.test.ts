import { describe, expect, it } from 'vitest'
import { createGame } from '../index'
import { bestMove } from './index'

describe('a search that runs out of nodes within a depth', () => {
  const state = createGame({ variant: 'oware' })

  it('gives the last depth that it finished, until its favourite has been rated again', () => {
    const finished = bestMove(state, { depth: 4 })
    expect(bestMove(state, { nodes: finished.nodes + 1 })).toEqual({ ...finished, nodes: finished.nodes + 1 })
  })

  it('gives the deeper line after that', () => {
    const { depth, line, exact } = bestMove(state, { nodes: bestMove(state, { depth: 5 }).nodes - 1 })
    expect([depth, line.length, exact]).toEqual([4, 5, false])
  })
})
