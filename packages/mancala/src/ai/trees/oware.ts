import { parsePosition } from '../../formats/position'
import type { OwareRules, OwareState, Player } from '../../model/state'
import { sweep } from '../../rules/banking'
import { opponentOf, type Pits } from '../../rules/board'
import { owareEnding, owareObjection, playOware } from '../../rules/oware'
import { ENDED, ILLEGAL, type Node, PASSED, QUARTERS, type Sequel, Tree } from './tree'

/** Oware, for a search. A repetition is looked for along the line, and on back through the game's own history. */
export class OwareTree extends Tree {
  private readonly rules: OwareRules
  private readonly history: readonly Pits[]

  constructor(state: OwareState) {
    super(state, state.history.length)
    this.rules = state.rules
    this.history = state.history.map((text) => parsePosition(text).pits)
  }

  protected sow(child: Node, player: Player, pit: number, ply: number): Sequel {
    const { pits } = child
    const { rules, total } = this
    if (owareObjection(pits, player, pit, rules) !== undefined) return ILLEGAL
    const quiet = playOware(pits, player, pit, rules) ? 0 : this.nodes[ply - 1]!.quiet + 1
    const isRepeated = this.isRepeated(pits, ply, quiet)
    child.quiet = quiet
    if (owareEnding(pits, opponentOf(player), rules, { total, quiet, isRepeated }) === undefined) return PASSED
    sweep(pits, undefined)
    return ENDED
  }

  /** The stores count, because a majority ends the game. */
  contextOf(node: Node): number {
    return node.lead
  }

  estimate(node: Node): number {
    return node.lead * QUARTERS + (this.surplus(node) >> 1)
  }

  isPathFree(node: Node): boolean {
    return node.quiet === 0
  }

  private isRepeated(pits: Pits, ply: number, quiet: number): boolean {
    for (let earlier = ply - 2; earlier >= ply - quiet; earlier -= 2) {
      const before = earlier >= 0 ? this.nodes[earlier]!.pits : this.history[this.history.length + earlier]!
      let place = 0
      while (place < pits.length && before[place] === pits[place]) place++
      if (place === pits.length) return true
    }
    return false
  }
}
