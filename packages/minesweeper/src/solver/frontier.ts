/**
 * Prepares clues for counting. Cells that touch the same clues are interchangeable, so they form a group. Groups that
 * clues connect form a part, and a part is put in an order that keeps few clues half finished at a time.
 */
import type { Clue } from './board'
import { type Budget, spend } from './budget'

/** A half-finished clue needs at most 7 more mines, so it fits a slot of 3 bits, and ten slots fit a small integer. */
const SLOT_BITS = 3
const SLOTS_A_WORD = 10

/** One clue, as a group meets it. */
export interface Link {
  /** Its index among the clues. */
  readonly clue: number
  /** Whether this group is the first to meet it. */
  isFirst: boolean
  /** How many of its cells come in later groups. */
  room: number
  /** Where its slot is in a node's key. */
  word: number
  shift: number
}

/** Cells that touch the same clues. */
export interface Group {
  readonly cells: number[]
  /** The latest clue comes first. */
  readonly links: readonly Link[]
}

/** Groups that depend on the rest of the board only through the mine count. */
export interface Part {
  readonly groups: readonly Group[]
  /** How many words a node's key takes. */
  readonly words: number
}

/** Splits cells by each clue in turn. The splits form a tree, in which a cell's path lists its clues. */
function groupCells(clues: readonly Clue[], branchOf: Int32Array): Group[] {
  const parents = [0]
  const splitBy = [-1]
  const latestChild = [0]
  const touched: number[] = []
  for (let clue = 0; clue < clues.length; clue++) {
    for (const cell of clues[clue]!.cells) {
      const branch = branchOf[cell]!
      if (branch === 0) touched.push(cell)
      if (splitBy[latestChild[branch]!] !== clue) {
        latestChild[branch] = parents.length
        parents.push(branch)
        splitBy.push(clue)
        latestChild.push(0)
      }
      branchOf[cell] = latestChild[branch]!
    }
  }

  const groups: Group[] = []
  const groupAt = latestChild.fill(-1)
  for (const cell of touched) {
    const leaf = branchOf[cell]!
    branchOf[cell] = 0
    if (groupAt[leaf]! >= 0) {
      groups[groupAt[leaf]!]!.cells.push(cell)
      continue
    }
    const links: Link[] = []
    for (let branch = leaf; branch > 0; branch = parents[branch]!) {
      links.push({ clue: splitBy[branch]!, isFirst: false, room: 0, word: 0, shift: 0 })
    }
    groupAt[leaf] = groups.push({ cells: [cell], links }) - 1
  }
  return groups
}

/** How far the ordering has come with one clue. */
interface Progress {
  /** Its groups that are not yet placed. */
  readonly waiting: Group[]
  room: number
  /** -1 until one of its groups is placed. */
  slot: number
}

/** Places all the groups connected to `first`, always going on with the clue that is nearest to being finished. */
function orderPart(first: Progress, progress: readonly Progress[], budget: Budget): Part {
  const groups: Group[] = []
  const slots: (Progress | undefined)[] = []
  for (let next: Progress | undefined = first; next; ) {
    // SafeCells a free slot and the next clue scans the slots, of which a wide frontier has thousands.
    spend(budget, slots.length >> 4)
    const group: Group = next.waiting[0]!
    groups.push(group)
    for (const link of group.links) {
      const clue = progress[link.clue]!
      link.isFirst = clue.slot < 0
      if (link.isFirst) {
        clue.slot = 0
        while (slots[clue.slot]?.room) clue.slot++
        slots[clue.slot] = clue
      }
      clue.room -= group.cells.length
      const last = clue.waiting.pop()!
      if (last !== group) clue.waiting[clue.waiting.indexOf(group)] = last
      link.room = clue.room
      link.word = Math.floor(clue.slot / SLOTS_A_WORD)
      link.shift = (clue.slot % SLOTS_A_WORD) * SLOT_BITS
    }
    next = undefined
    for (const clue of slots) if (clue!.room > 0 && (!next || clue!.waiting.length < next.waiting.length)) next = clue
  }
  return { groups, words: Math.ceil(slots.length / SLOTS_A_WORD) }
}

/**
 * The independent parts of the frontier. Only the clues' cells matter here, so the parts serve for any numbers.
 * `scratch` has an entry for each cell of the board, and is all zeros before and after.
 */
export function splitFrontier(clues: readonly Clue[], scratch: Int32Array, budget: Budget): Part[] {
  const progress = clues.map(({ cells }): Progress => ({ waiting: [], room: cells.length, slot: -1 }))
  for (const group of groupCells(clues, scratch)) {
    for (const { clue } of group.links) progress[clue]!.waiting.push(group)
  }
  const parts: Part[] = []
  for (const clue of progress) if (clue.room > 0) parts.push(orderPart(clue, progress, budget))
  return parts
}
