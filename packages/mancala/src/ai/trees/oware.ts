import type { OwareRules, OwareState, Player } from '../../model/state'
import { opponentOf, type Pits } from '../../rules/board'
import { pitsOfText } from '../../rules/history'
import { owareEnding, owareObjection, playOware, sweepOware } from '../../rules/oware'
import { runThreat } from '../judgement/threats'
import { ENDED, ILLEGAL, type Node, PASSED, type Sequel, Tree } from './tree'

/** Oware, for a search. A repetition is looked for along the line, and on back through the game's own history. */
export class OwareTree extends Tree {
  private readonly rules: OwareRules
  private readonly history: readonly Pits[]

  constructor(state: OwareState) {
    super(state, state.history.length)
    this.rules = state.rules
    this.history = state.history.map(pitsOfText)
  }

  protected sow(child: Node, player: Player, pit: number, ply: number): Sequel {
    const { pits } = child
    const { rules, total } = this
    if (owareObjection(pits, player, pit, rules) !== undefined) return ILLEGAL
    const quiet = playOware(pits, player, pit, rules) ? 0 : this.nodes[ply - 1]!.quiet + 1
    const isRepeated = this.isRepeated(pits, ply, quiet)
    child.quiet = quiet
    const reason = owareEnding(pits, opponentOf(player), rules, { total, quiet, isRepeated })
    if (reason === undefined) return PASSED
    sweepOware(pits, reason, rules)
    return ENDED
  }

  threatOf({ pits }: Node, player: Player): number {
    return runThreat(pits, player)
  }

  override isPathFree(node: Node): boolean {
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
