/**
 * Fills the endgame table, from the fewest stones up. A search comes to need most of each layer, and a whole layer is
 * far cheaper than its positions one by one: nearly all of a move depends on the mover's row alone, so it is worked out
 * once and then run against every row that the opponent may have.
 */
import type { EndgameTable } from './endgame-table'
import type { RowRanks } from './row-ranks'
import { FULL, type PackedRules, type Sowing, stonesIn } from './rules'

/** A move that banks nothing, between the ranks of two rows. It is a capture instead if the opponent has `prey`. */
interface QuietMove {
  readonly from: number
  readonly to: number
  readonly prey: number
}

/** The columns filled together. Each has its children on a line of their own, and that many lines stay in the cache. */
const STRIP = 256

/** Some of the rows that the opponent may have, all of one total. */
class Strip {
  private readonly known = new Map<number, Int32Array>()

  constructor(
    private readonly ranks: RowRanks,
    readonly rows: Int32Array,
  ) {}

  /** Their ranks once a sowing has spilled into them. There are only a few spills, so each is worked out once. */
  ranksAfter(spill: number): Int32Array {
    if (!this.known.has(spill)) {
      const ranks = this.rows.map((row) => this.ranks.rankOf(row + spill))
      this.known.set(spill, ranks)
    }
    return this.known.get(spill)!
  }
}

/** Raises an entry to `value`, without the branch that would be mispredicted. */
function raise(block: Int8Array, place: number, value: number): void {
  const surplus = (value - block[place]!) | 0
  block[place] = value - (surplus & (surplus >> 31))
}

/** Tries a sowing that reaches the store and cannot capture, against a strip. Its children are all in one block. */
function tryStoring(table: EndgameTable, block: Int8Array, place: number, strip: Strip, sowing: Sowing): void {
  const { own, spill, stored, isAgain } = sowing
  const ownStones = stonesIn(own)
  const otherStones = stonesIn(strip.rows[0]! + spill)
  const children = isAgain ? table.block(ownStones, otherStones) : table.block(otherStones, ownStones)
  const first = table.ranks.rankOf(own) * (isAgain ? table.rows[otherStones]!.length : 1)
  const stride = isAgain ? 1 : table.rows[ownStones]!.length
  const sign = isAgain ? 1 : -1
  const ranks = strip.ranksAfter(spill)
  for (let column = 0; column < ranks.length; column++) {
    const child = children[(first + Math.imul(ranks[column]!, stride)) | 0]!
    raise(block, (place + column) | 0, (stored + Math.imul(sign, child)) | 0)
  }
}

/** Tries a sowing that ends in an empty pit of the mover's, against a strip, wherever it banks something. */
function tryCapturing(table: EndgameTable, block: Int8Array, place: number, { rows }: Strip, sowing: Sowing): void {
  const { spill, stored, hunter, prey, needsPrey } = sowing
  const own = sowing.own - hunter
  const ownStones = stonesIn(own)
  const ownRank = table.ranks.rankOf(own)
  const stride = table.rows[ownStones]!.length
  for (let column = 0; column < rows.length; column++) {
    const other = (rows[column]! + spill) | 0
    if (needsPrey && (other & prey) === 0) continue
    const kept = other & ~prey
    const child = table.block(stonesIn(kept), ownStones)[Math.imul(table.ranks.rankOf(kept), stride) + ownRank]!
    raise(block, place + column, stored + 1 + stonesIn(other & prey) - child)
  }
}

/** Fills a block as far as earlier layers tell, and returns the moves that stay in this layer, in order of `from`. */
function tryBanking(table: EndgameTable, rules: PackedRules, ownStones: number, otherStones: number): QuietMove[] {
  const block = table.block(ownStones, otherStones).fill(-FULL)
  const rows = table.rows[ownStones]!
  const others = table.rows[otherStones]!
  const quiet: QuietMove[] = []
  for (let column = 0; column < others.length; column += STRIP) {
    const strip = new Strip(table.ranks, others.subarray(column, column + STRIP))
    for (let from = 0; from < rows.length; from++) {
      const place = from * others.length + column
      for (const sowing of rules.sowingsOf(rows[from]!)) {
        // A sowing that comes round to an empty pit has sown the one opposite, so it always captures.
        if (sowing.hunter !== 0) tryCapturing(table, block, place, strip, sowing)
        else if (sowing.stored > 0) tryStoring(table, block, place, strip, sowing)
        if (column === 0 && sowing.stored === 0 && (sowing.hunter === 0 || sowing.needsPrey)) {
          quiet.push({ from, to: table.ranks.rankOf(sowing.own), prey: sowing.prey })
        }
      }
    }
  }
  return quiet
}

/**
 * Fills the two blocks for a heavy row and a light one, one for each side to move. A quiet move leads from either block
 * to the other, and lowers the rank of the row that moved. So, taking the heavy rows in order, each child is complete.
 */
function fillTwins(table: EndgameTable, rules: PackedRules, more: number, fewer: number): void {
  const heavyMoves = tryBanking(table, rules, more, fewer)
  const lightMoves = more === fewer ? heavyMoves : tryBanking(table, rules, fewer, more)
  const heavyRows = table.rows[more]!
  const lightRows = table.rows[fewer]!
  const heavyToMove = table.block(more, fewer)
  const lightToMove = table.block(fewer, more)
  for (let heavy = 0, next = 0; heavy < heavyRows.length; heavy++) {
    const line = heavy * lightRows.length
    for (; next < heavyMoves.length && heavyMoves[next]!.from === heavy; next++) {
      const { to, prey } = heavyMoves[next]!
      for (let light = 0; light < lightRows.length; light++) {
        if ((lightRows[light]! & prey) !== 0) continue
        raise(heavyToMove, line + light, 0 - lightToMove[Math.imul(light, heavyRows.length) + to]!)
      }
    }
    const row = heavyRows[heavy]!
    for (let index = 0; index < lightMoves.length; index++) {
      const { from, to, prey } = lightMoves[index]!
      if ((row & prey) === 0) raise(lightToMove, Math.imul(from, heavyRows.length) + heavy, 0 - heavyToMove[line + to]!)
    }
  }
}

/** Makes the table cover one stone more. Finished games are entered too, so that no move has to look for the end. */
export function extendEndgame(table: EndgameTable, rules: PackedRules): void {
  table.addLayer()
  const stones = table.reach
  const leftovers = rules.leftoverWorth * stones
  if (rules.endsOnEitherSide) table.block(stones, 0).fill(leftovers)
  else for (const { from } of tryBanking(table, rules, stones, 0)) raise(table.block(stones, 0), from, leftovers)
  table.block(0, stones).fill(-leftovers)
  for (let fewer = 1; 2 * fewer <= stones; fewer++) fillTwins(table, rules, stones - fewer, fewer)
}
