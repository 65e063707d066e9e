import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, it, vi } from 'vitest'
import { GAMES } from './games'

vi.setConfig({ testTimeout: 120_000 })

const file = (name) => fileURLToPath(new URL(name, import.meta.url))

function run(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', 'tsx', file('main.ts'), ...args], {
    input,
    encoding: 'utf8',
  })
  return { status, stdout, stderr, last: stdout.trimEnd().split('\n').at(-1) }
}

/** A whole game as it would be typed, by a player who takes the last legal action, or the first of those of a type. */
function typed({ game }, options, type) {
  const lines = []
  let state = game.engine.createGame(options)
  while (!game.engine.isOver(state)) {
    const legal = game.engine.legalActions(state)
    const action = legal.find((one) => one.type === type) ?? legal.at(-1)
    lines.push(game.formatAction(state, action))
    state = game.engine.step(state, action).state
  }
  return { input: lines.join('\r\n'), board: game.toText(state) }
}

it.each([
  [
    'bowling',
    { players: ['Ann', { name: 'Bo $&', handicap: 1 }] },
    undefined,
    'Ann bowls a strike.',
    'The winner is Bo $&.',
  ],
  ['bowling', { players: ['Ann', 'Bo'] }, undefined, 'Ann and Bo tie with 300.', 'It is a draw between Ann and Bo.'],
  ['minesweeper', { layout: ['...', '..*'] }, 'reveal', '4 cells open, beginning with A1.', 'The winner is Player 1.'],
  ['minesweeper', { layout: ['.*.'] }, 'reveal', 'The mine at B1 explodes.', 'Player 1 loses.'],
  ['whack-a-mole', { seed: 1 }, 'whack', 'Round 2 of', 'The winner is Player 1.'],
  ['mancala', {}, 'sow', 'South wins', 'The winner is South.'],
  ['togyzkumalak', {}, 'sow', 'Black wins', 'The winner is Black.'],
])('plays %s to its end from a pipe', (name, options, type, event, result) => {
  const { input, board } = typed(GAMES.get(name), options, type)
  const { status, stdout, last } = run([name, '--options', JSON.stringify(options)], input)
  expect([status, last]).toEqual([0, result])
  expect(stdout).toContain(event)
  expect(stdout).toContain(board.split('\n').slice(0, -1).join('\n'))
})

it.each([...GAMES.keys()])('begins %s with no options, and stops at the end of the input', (name) => {
  expect(run([name])).toMatchObject({ status: 0, last: 'The game is left unfinished.' })
})

it('gives a share of the score where a game for one has no winner', () => {
  const difficulty = { holes: 2, rounds: 1, molesPerRound: { min: 2, max: 2 }, roundMs: { start: 9, end: 9 } }
  expect(run(['whack-a-mole', '--options', JSON.stringify({ seed: 1, difficulty })], '1\nwait 9').last).toBe(
    'Player 1 scores 50%.',
  )
})

it('prints a refusal and asks again, playing none of the line', () => {
  const { stdout } = run(['mancala'], 'hello\nA A\nA\nresign\n')
  expect(stdout).toMatch(
    /South> hello\nCannot read "hello".*\nSouth> A A\nPit A is empty\.\nSouth> A\nSouth sows 6 stones/,
  )
})

it('lets a bot play every seat but the first, for which no one else may type', () => {
  const { stdout, last } = run(['mancala', '--bot'], `F a\n${'1\n2\n3\n4\n5\n6\n'.repeat(100)}`)
  expect(stdout).toContain("South> F a\nIt is North's turn.")
  expect(stdout).not.toContain('North>')
  expect(last).toMatch(/^The winner is|^It is a draw/)
})

it.each([
  [[], 'Name one game.'],
  [['constructor'], 'Name one game.'],
  [['mancala', '--fast'], '--fast'],
  [['minesweeper', '--bot'], 'no resample'],
  [['mancala', '--options', '{'], 'JSON'],
  [['mancala', '--options', '{"pits":3}'], 'Unknown field "pits"'],
])('says what is wrong with the arguments %j', (args, cause) => {
  const { status, stderr } = run(args)
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)])
  expect(stderr).toContain('Usage: pnpm play <bowling|')
})

it('names a game only in its table', () => {
  for (const name of ['main.ts', 'play.ts'])
    expect(readFileSync(file(name), 'utf8')).not.toMatch(new RegExp([...GAMES.keys()].join('|'), 'i'))
})
