/** What a header says of its column. */

import { MAX_HEADER } from '../model/limits'
import { WRITTEN_FRAMES } from '../model/variants'
import { plainMarks } from './marks'

/**
 * A column's meaning. An `index`, a `frame` or a `ball` is the header's number less one. Of two columns of one kind the
 * lower `rank` is used.
 */
export type Role =
  | { readonly kind: Word; readonly rank: number }
  /** A bare number: a frame, a ball or a game, as the rest of the table shows. */
  | { readonly kind: 'number' | 'frameCell' | 'nthBall' | 'gameScore' | 'frameScore'; readonly index: number }
  | {
      readonly kind: 'box' | 'boxPins' | 'boxSplit' | 'boxFoul' | 'boxBowler'
      readonly frame: number
      readonly ball: number
    }

/** The headers of each kind, without their spaces and punctuation, the surest first. */
const WORDS = {
  name: [
    /^bowlers?(name)?$/,
    /^(player|athlete)s?(name)?$/,
    /^(full)?names?$/,
    /^(member|participant|person|who|nickname|user(name)?)$/,
  ],
  firstName: [/^((first|given)name|forename)$/],
  lastName: [/^((last|family)name|surname|last)$/],
  nameId: [/^(bowler|player)(id|no|number)$/],
  scratch: [/^(scratch|scr)(score|total|game|series|pins)?$/, /^(total|game)scratch$/],
  score: [/^scores?$/, /^(game|bowler|player)score$/, /^finalscore$/],
  total: [/^total$/, /^(total(score|pins|pinfall)|(game|final|series|pins?)total|tot|ttl)$/, /^(final|series|sum)$/],
  runningTotal: [/^(accumulated|cumulative|running|cum)(score|total)?$/],
  ownHandicap: [/^cardhandicap$/],
  handicap: [/^(h(a?n)?di?ca?p|hdc|hca?p|h\/?c|hdp)(\d+%)?$/],
  frame: [/^(frame|box|fr)(no|nr|num|number|index|idx)?$/],
  ball: [
    /^(ball|roll|throw|shot|delivery|attempt)(no|nr|num|number|index|idx|inframe)$/,
    /^(ball|roll|throw|shot|delivery|attempt)$/,
  ],
  pins: [/^(num)?pins?(knocked)?(down|over)?$|^(pinshit|pinfall|pincount|knocked(down)?(pins)?)$/, /^count$/],
  marks: [/^(marks?|frames|balls|rolls|throws|notation|(score)?(sheet|card)|linescore|results?)$/],
  fill: [/^(frame10|f10)?(bonus|fill|extra)(ball|roll|throw|shot)?[12]?$/],
  foul: [/^(is)?foul$/],
  split: [/^(is)?split$/],
  game: [/^(game|gm|string)(no|nr|num|number|id|index)?$/],
  gameCount: [/^(num|no|total)?(of)?(games|gms)(played|bowled)?$|^gp$/],
  week: [/^(week|wk)(no|nr|num|number)?$/, /^(round|night|session)(no|nr|num|number|id)?$/],
  date: [/^(game|match|bowling)?date(bowled|played)?$/, /^day$/],
  team: [/^team(name)?$/, /^team(no|nr|num|number|id)$/],
  opponent: [/^(opponents?|opp|opposing|opposition|vs|versus|against)(team)?(name)?$/],
  lane: [/^lanes?(no|nr|num|number|pair)?$|^pair$/],
  average: [/^(entering|entry|book|starting|start)(average|avg|ave)$/, /^(average|avg|ave)$/],
  occasion: [
    /^(season|year|league|event|tournament|match|series|set|squad|location|venue|alley|cent(er|re)|house)(name|no|num|number|id)?$/,
  ],
  remark: [/^(notes?|comments?|(oil)?pattern|oil|time|month|weekday|dayofweek|id|strikes|spares|splits|opens)$/],
} as const

/** The kinds of column that a word names. */
export type Word = keyof typeof WORDS

const CARDINALS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth']
// These match a key whose words for a frame and a ball have been cut to `f` and `b`.
const BOX = /^f?(\d\d?)(?:[b.]([0-3])|([abc]))(pins|score|count|split|foul|bowler|player)?$/
const BOX_BALL_FIRST = /^b([123])f(\d\d?)$/
const NUMBERED = [
  ['number', /^(\d\d?)$/],
  ['frameCell', /^f(\d\d?)$/],
  ['frameScore', /^f(\d\d?)(?:score|total)$/],
  ['nthBall', /^(?:b|pins)(\d\d?)(?:pins|score|count|result|pinfall)?$/],
  ['gameScore', /^(?:game|gm|g|string|score)(\d\d?)(?:score|scratch)?$/],
] as const
const BOX_KINDS = {
  pins: 'boxPins',
  score: 'boxPins',
  count: 'boxPins',
  split: 'boxSplit',
  foul: 'boxFoul',
  bowler: 'boxBowler',
  player: 'boxBowler',
} as const

/** A word with any number that it spells turned to digits. */
function inDigits(word: string): string {
  if (ORDINALS.includes(word)) return ` ${ORDINALS.indexOf(word) + 1}th`
  return CARDINALS.includes(word) ? `${CARDINALS.indexOf(word) + 1}` : word
}

/** A header in lower case, without punctuation but for a dot between numbers, and with `1st ball` turned to `ball1`. */
function keyOf(header: string): string {
  return plainMarks(header)
    .toLowerCase()
    .replace(/(first|second|third)(?!name)(?=[a-z])/, '$1 ')
    .replace(/[a-z]+(?![a-z]|[^a-z]*name)/g, inDigits)
    .replace(/(\d+)(?:st|nd|rd|th)[^a-z\d]*(ball|roll|throw|shot|[a-z]*)/g, '$2$1')
    .replace(/(\d)[^\p{L}\d]+(?=\d)/gu, '$1.')
    .replace(/[^\p{L}\d.%+/]|(?<!\d)\.|\.(?!\d)/gu, '')
}

function boxRole(key: string): Role | undefined {
  const [, ballFirst, frameLast] = BOX_BALL_FIRST.exec(key) ?? []
  const [, frame = frameLast, ball = ballFirst, letter, about] = BOX.exec(key) ?? []
  if (!frame || Number(frame) > WRITTEN_FRAMES) return undefined
  return {
    kind: BOX_KINDS[about as keyof typeof BOX_KINDS] ?? 'box',
    frame: Number(frame) - 1,
    ball: letter ? 'abc'.indexOf(letter) : Number(ball) - 1,
  }
}

/** The end of a bowler's line such as `Lane, B: 1`, when it is cut at the name's comma. */
const INITIAL_AND_MARKS = /^(?:\p{L}\.?)? *[:：] *\S/u

/** The meaning of a usual header. One behind an apostrophe has none, nor has a row that was cut at the wrong separator. */
export function roleOf(header: string): Role | undefined {
  if (header === '' || header.length > MAX_HEADER || /^'|[",;|\t]/.test(header)) return undefined
  if (INITIAL_AND_MARKS.test(header)) return undefined
  const key = keyOf(header)
  const short = key
    .replace(/(?<![a-z])(?:frame|frm|fr|box)(?=\d)/g, 'f')
    .replace(/(?<![a-z])(?:ball|throw|roll|shot|delivery|bowl|attempt|try|t|r|s)(?=\d)/g, 'b')
  for (const [kind, shape] of NUMBERED) {
    const number = Number(shape.exec(short)?.[1])
    if (number >= 0) return { kind, index: number - 1 }
  }
  for (const kind of Object.keys(WORDS) as Word[]) {
    const rank = WORDS[kind].findIndex((shape: RegExp) => shape.test(key))
    if (rank >= 0) return { kind, rank }
  }
  return boxRole(short)
}

/** Whether a header is a usual one. */
export function hasRole(header: string): boolean {
  return roleOf(header) !== undefined
}

const SUMMARY =
  /^(?:(?:team|grand|sub|league|scratch|handicap|hdcp|season) ?)?(?:totals?|sum|averages?|avg|mean|median|handicap|hdcp|scratch|points):?$| (?:totals?|average):?$|^totals? (?:for|pins|with|w\/)/i

/** Whether a cell labels a row of sums rather than naming a bowler. */
export function isSummary(cell: string): boolean {
  return SUMMARY.test(cell)
}

/** Whether what stands in a table's column of names labels figures about the bowlers. */
export function namesFigures(cell: string): boolean {
  return isSummary(cell) || /^(?:team|(?:high|low|best)(?:est)? (?:game|series|score)|m(?:ax|in)imum):?$/i.test(cell)
}

/** Whether a cell could make its row pass for one of headers. */
export function isNameHeader(cell: string): boolean {
  return /^name$/i.test(cell)
}
