/** Bowls a line's marks onto a card. */
import { RuleError } from '@parlor/core'
import { describe } from '@parlor/core/internal'
import type { BallInput } from '../model/actions'
import { copyPlayer } from '../model/copy'
import type { Player, StoredBall } from '../model/state'
import { FRAMES, type Rules, TENTH } from '../model/variants'
import { judgeBall } from '../rules/ball'
import { knock, type Rack, setUp } from '../rules/rack'
import type { Gap, Token } from './tokens'

const BEFORE_CIRCLED_ONE = 0x245f

function refuse(message: string): never {
  throw new RuleError('invalid-notation', message)
}

function readRareMark(mark: string): number | BallInput {
  if (/^[G\p{Pd}\u2212]$/iu.test(mark)) return 0
  if (/^[①-⑮]$/.test(mark)) return { pins: mark.charCodeAt(0) - BEFORE_CIRCLED_ONE, split: true }
  if (/^F$/i.test(mark)) return { foul: true }
  const [, prefix, digits] = /^([FS(]?) *(0|[1-9]\d?) *\)?$/i.exec(mark) ?? []
  if (!digits)
    refuse('A mark is a count, X, /, - for a miss, F for a foul, or a split such as (8). A name ends in a colon.')
  const pins = Number(digits)
  if (!prefix) return pins
  return /F/i.test(prefix) ? { pins, foul: true } : { pins, split: true }
}

function readMark(rules: Rules, rack: Rack, mark: string): number | BallInput {
  if (mark.length === 1 && mark >= '0' && mark <= '9') return Number(mark)
  switch (mark) {
    case 'X':
    case 'x':
    case '×':
      return rack.shot === 1 ? refuse('A second ball that clears the rack is a spare, written /.') : rules.rack
    case '/':
      return rack.shot === 1 ? rack.left : refuse('Only the second ball at a rack can be a spare.')
    case '-':
      return 0
    default:
      return readRareMark(mark)
  }
}

/**
 * Whether the gap before a ball agrees with the frames. `opening` is the gap before the frame's first ball, and
 * `wasSpaced` whether the frame, or at its start the one before, has a separator inside it.
 */
function fits(rack: Rack, gap: Gap, opening: Gap, wasSpaced: boolean, ballsHaveCells: boolean): boolean {
  if (rack.ball === 0) return gap !== 'slash' && gap !== 'fill' && !(gap === 'none' && wasSpaced)
  if (rack.earned || gap === 'none' || gap === 'slash') return true
  return opening !== 'none' && (gap === 'space' || (gap === 'cell' && ballsHaveCells))
}

/**
 * The empty card `player` with the tokens bowled onto it. `place` says where they were found, and is only called for a
 * message.
 */
export function bowlTokens(rules: Rules, player: Player, tokens: readonly Token[], place: () => string): Player {
  const frames: StoredBall[][] = []
  const ballsHaveCells = tokens.every(({ gap }) => gap !== 'none')
  let current: StoredBall[] = []
  let rack = setUp(rules, 0)
  let opening: Gap | undefined
  let wasSpaced = false
  for (const { mark, gap } of tokens) {
    try {
      if (frames.length === FRAMES) refuse('The tenth frame is finished, so nothing can follow.')
      const input = readMark(rules, rack, mark)
      if (rack.ball === 0) opening = gap
      if (!fits(rack, gap, opening!, wasSpaced, ballsHaveCells)) {
        refuse(
          `The separators disagree with the frames: this is ball ${rack.ball + 1} of its frame. Write a miss as -.`,
        )
      }
      wasSpaced = rack.ball > 0 && (wasSpaced || gap !== 'none')
      const ball = judgeBall(rules, rack, current, input, '')
      current.push(ball)
      knock(rules, rack, ball)
    } catch (error) {
      const frame = Math.min(frames.length, TENTH) + 1
      refuse(`${place()}, frame ${frame}, mark ${describe(mark)}: ${(error as RuleError).message}`)
    }
    if (rack.done) {
      frames.push(current)
      current = []
      rack = setUp(rules, frames.length)
    }
  }
  return copyPlayer(player, frames, current)
}
