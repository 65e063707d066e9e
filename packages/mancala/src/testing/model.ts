/** The rules again, slowly and in another shape: two rows and two stores, with the places to sow listed in advance. */
import { legalPits, type MancalaState, type RuleOptions, sow } from '../index'

/** A game in the model. */
export interface Table {
  rows: number[][]
  stores: number[]
  turn: number
  seen: string[]
  over: boolean
}

type Setup = { readonly variant: string; readonly rules: RuleOptions }

const sum = (row: number[]): number => row.reduce((a, b) => a + b, 0)
const keyOf = (table: Table): string => JSON.stringify([table.rows, table.stores, table.turn])

/** The model of a game that has just begun. */
export function tableOf({ pits, turn }: MancalaState): Table {
  const half = pits.length / 2
  const rows = [pits.slice(0, half - 1), pits.slice(half, -1)]
  return { rows, stores: [pits[half - 1]!, pits.at(-1)!], turn, seen: [], over: false }
}

/** The model's stones in the order of `state.pits`. */
export function pitsOf({ rows, stores }: Table): number[] {
  return [...rows[0]!, stores[0]!, ...rows[1]!, stores[1]!]
}

function sweep(table: Table, takers: number[]): void {
  table.rows.forEach((row, side) => {
    table.stores[takers[side]!]! += sum(row)
    row.fill(0)
  })
}

type Place = [row: number[], index: number]

/** Sows in place, from a pit on either side, and returns the array and index that got the last stone. */
function scatter({ rows, stores, turn }: Table, [row, pit]: Place, isKalah: boolean, keepOne = false): Place {
  const placesOf = (side: number[]): Place[] => side.map((_, index) => [side, index])
  const store: Place[] = isKalah ? [[stores, turn]] : []
  const ring = [...placesOf(rows[turn]!), ...store, ...placesOf(rows[1 - turn]!)]
  const origin = ring.findIndex((place) => place[0] === row && place[1] === pit)
  const lap = [...ring.slice(origin + 1), ...ring.slice(0, isKalah ? origin + 1 : origin)]
  const kept = keepOne && row[pit]! > 1 ? 1 : 0
  const path = Array.from({ length: row[pit]! - kept }, (_, index) => lap[index % lap.length]!)
  row[pit] = kept
  for (const [side, index] of path) side[index]!++
  return path.at(-1)!
}

function playKalah(table: Table, pit: number, rules: RuleOptions): Table {
  const { rows, stores, turn } = table
  let [row, last] = scatter(table, [rows[turn]!, pit], true, rules.keepOne)
  while (rules.relay && row !== stores && row[last] !== 1) [row, last] = scatter(table, [row, last], true)
  const facing = rows[0]!.length - 1 - last
  const hasPrey = rules.emptyCapture || rows[1 - turn]![facing]! > 0
  if (row === rows[turn] && row[last] === 1 && hasPrey && rules.capture !== false) {
    stores[turn]! += 1 + rows[1 - turn]![facing]!
    row[last] = rows[1 - turn]![facing] = 0
  }
  if (row === rows[1 - turn] && rules.evenCapture && row[last]! % 2 === 0) stores[turn]! += row.splice(last, 1, 0)[0]!
  if (row !== stores) table.turn = 1 - turn
  if (rules.pass) {
    table.over = sum(rows.flat()) === 0
    if (!table.over && sum(rows[table.turn]!) === 0) table.turn = 1 - table.turn
    return table
  }
  const watched = rules.end === 'no-move' ? [table.turn] : [table.turn, 1 - table.turn]
  const empty = watched.find((side) => sum(rows[side]!) === 0)
  table.over = empty !== undefined
  if (table.over && rules.leftovers !== 'uncounted')
    sweep(table, rules.leftovers === 'owner' ? [0, 1] : [empty!, empty!])
  return table
}

function playOware(table: Table, pit: number, rules: RuleOptions): Table | undefined {
  const { rows, stores, turn } = table
  const other = rows[1 - turn]!
  table.seen.push(keyOf(table))
  const [row, last] = scatter(table, [rows[turn]!, pit], false)
  if (sum(other) === 0) return undefined
  const left = [...other]
  for (let index = last; row === other && [2, 3].includes(left[index]!); index--) left[index] = 0
  if (sum(left) === 0 && rules.grandSlam === 'illegal') return undefined
  if (sum(left) > 0 || rules.grandSlam === 'capture') {
    stores[turn]! += sum(other) - sum(left)
    rows[1 - turn] = left
  }
  table.turn = 1 - turn
  return table
}

function attempt(before: Table, pit: number, { variant, rules }: Setup): Table | undefined {
  if (before.over || before.rows[before.turn]![pit] === 0) return undefined
  const table = {
    ...before,
    rows: before.rows.map((row) => [...row]),
    stores: [...before.stores],
    seen: [...before.seen],
  }
  return variant === 'kalah' ? playKalah(table, pit, rules) : playOware(table, pit, rules)
}

/** The legal pits, as offsets in the mover's row. */
export function modelMoves(table: Table, setup: Setup): number[] {
  return [...table.rows[0]!.keys()].filter((pit) => attempt(table, pit, setup))
}

/** The table after a legal move. */
export function modelSow(before: Table, pit: number, setup: Setup): Table {
  const table = attempt(before, pit, setup)!
  if (setup.variant === 'kalah') return table
  const { majority, repetition } = setup.rules
  const hasMajority = majority !== 'play-on' && table.stores.some((store) => store > sum(pitsOf(table)) / 2)
  const isRepeated =
    table.seen.includes(keyOf(table)) && (repetition !== 'both-sides' || table.rows.every((row) => sum(row) > 0))
  const isStale = table.seen.length >= 1000 && String(JSON.parse(table.seen.at(-1000)!)[1]) === String(table.stores)
  table.over = hasMajority || isRepeated || isStale || modelMoves(table, setup).length === 0
  if (table.over && !(hasMajority && majority === 'keep')) sweep(table, [0, 1])
  return table
}

/** The final margin of `player` with perfect play, by trying everything. */
export function minimax(state: MancalaState, player: number = state.turn): number {
  if (state.outcome) return state.outcome.scores[player]! - state.outcome.scores[1 - player]!
  const values = legalPits(state).map((pit) => minimax(sow(state, pit), player))
  return state.turn === player ? Math.max(...values) : Math.min(...values)
}

/** How many lines of that many sowings there are. */
export function perft(state: MancalaState, depth: number): number {
  const pits = legalPits(state)
  return depth === 1 ? pits.length : pits.reduce((count, pit) => count + perft(sow(state, pit), depth - 1), 0)
}

/** The same as {@link minimax} for Kalah, in which a position's value does not depend on the way there. */
export function memoMinimax(state: MancalaState, known = new Map<string, number>()): number {
  const [south, north] = [state.pits[state.pits.length / 2 - 1]!, state.pits.at(-1)!]
  const lead = state.turn === 0 ? south - north : north - south
  if (state.outcome) return lead
  const key = `${state.turn} ${tableOf(state).rows}`
  if (!known.has(key)) {
    const children = legalPits(state).map((pit) => sow(state, pit))
    const values = children.map((child) => (child.turn === state.turn ? 1 : -1) * memoMinimax(child, known))
    known.set(key, Math.max(...values) - lead)
  }
  return lead + known.get(key)!
}

/** The margin of the player to move at the end of a line, or `undefined` if it stops short of the end. */
export function marginAfter(state: MancalaState, line: readonly { readonly pit: number }[]): number | undefined {
  const scores = line.map(({ pit }) => pit).reduce(sow, state).outcome?.scores
  return scores && scores[state.turn]! - scores[1 - state.turn]!
}
