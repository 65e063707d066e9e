/** What one mark means. */
import type { BallInput } from '../../model/actions'
import { isWeighted, type Rules } from '../../model/variants'
import type { Rack } from '../../rules/rack'
import { refuseText } from './misreading'

const BEFORE_CIRCLED_ONE = 0x245f
const FULL_WIDTH_OFFSET = 0xfee0

/** Five-pin's letters for a first ball: head pin, split, chop-off, aces, and the left or right corner pin standing. */
const FIRST_BALLS = /* @__PURE__ */ new Map<string, number | BallInput>([
  ['H', 5],
  ['HP', 5],
  ['S', { pins: 8, split: true }],
  ['HS', { pins: 8, split: true }],
  ['C', 10],
  ['CO', 10],
  ['A', 11],
  ['L', 13],
  ['R', 13],
])

/** Marks as a keyboard types them: no full-width forms, one kind of dash and cross, and no `.0` after a count. */
export function plainMarks(text: string): string {
  // Printable ASCII without a full stop is plain already.
  if (!/[^ -\-/-~]/.test(text)) return text
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/[×✕✗]/g, 'X')
    .replace(/(\d)\.0+(?![\d.])/g, '$1')
}

/** Whether a word is a whole number up to a full rack, without a leading zero. */
export function isCount(rules: Rules, word: string): boolean {
  return /^(?:0|[1-9]\d?)$/.test(word) && Number(word) <= rules.rack
}

/** Whether a word is the mark of one ball. */
export function isBall(rules: Rules, word: string): boolean {
  if (isCount(rules, word) || /^(?:[XFG/①-⑮-]|S *\d|\( *\d *\))$/i.test(word)) return true
  return isWeighted(rules) && (/^(?:[FS] *\d\d?|\( *\d\d *\))$/i.test(word) || FIRST_BALLS.has(word.toUpperCase()))
}

/** Whether a word has nothing in it but what marks are made of. */
export function isMarks(word: string): boolean {
  return /^(?:[XFG/()\d①-⑮-]|S(?=\d))+$/i.test(plainMarks(word))
}

function readRareMark(rules: Rules, rack: Rack, mark: string): number | BallInput {
  const upper = mark.toUpperCase()
  if (upper === 'G') return 0
  if (upper === 'F') return { foul: true }
  if (/^[①-⑮]$/.test(mark)) return { pins: mark.charCodeAt(0) - BEFORE_CIRCLED_ONE, split: true }
  const lettered = isWeighted(rules) && FIRST_BALLS.get(upper)
  if (lettered) return rack.shot === 0 ? lettered : refuseText('That letter stands for a first ball at a full rack.')
  const [, prefix, digits] = /^([FS(]?) *(0|[1-9]\d?) *\)?$/.exec(upper) ?? []
  if (!digits) refuseText('A mark is a count, X, /, - for a miss, F for a foul, or a split such as (8).')
  const pins = Number(digits)
  if (!prefix) return pins
  return prefix === 'F' ? { pins, foul: true } : { pins, split: true }
}

/** The ball that a plain mark stands for at these pins. It has still to be judged. */
export function readMark(rules: Rules, rack: Rack, mark: string): number | BallInput {
  if (mark.length === 1 && mark >= '0' && mark <= '9') return Number(mark)
  switch (mark) {
    case 'X':
    case 'x':
      return rack.shot === 1 ? refuseText('A second ball that clears the rack is a spare, written /.') : rack.left
    case '/':
      return rack.shot === 1 ? rack.left : refuseText('Only the second ball at a rack can be a spare.')
    case '-':
      return 0
    default:
      return readRareMark(rules, rack, mark)
  }
}
