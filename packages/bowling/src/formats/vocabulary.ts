/** The one list of the words that sheets use, for headers and for the labels of rows. */

import { cleanText } from '@parlor/core/internal'
import { MAX_HEADER } from '../model/limits'
import { WRITTEN_FRAMES } from '../model/variants'
import { plainMarks } from './marks/marks'

/**
 * The usual headers of each kind of column, the surest first, as patterns over a header with no case, accents, spaces or
 * punctuation. `#` stands for any ending that says "number", and `%` for any word for a handicap.
 */
const VOCABULARY = {
  name: [
    '(bowler|spieler(in)?|joueur|jugador|jogador|giocatore|speler)s?(name)?',
    '(player|athlete)s?(name)?',
    '(full)?names?|nom|nombre|nome|naam|namn',
    'member|participant|person|who|nickname|user(name)?',
  ],
  'first-name': ['(first|given)name|forename|vorname|prenom'],
  'last-name': ['(last|family)name|surname|last|nachname|apellidos?'],
  id: ['(bowler|player)#'],
  score: [
    '(scratch|scr)(score|total|game|series|pins)?|(total|game)scratch',
    'scores?',
    '(game|bowler|player|final)score',
  ],
  total: [
    'totals?|tota(al|le)|gesamt',
    'total(score|pins|pinfall)|(game|final|series|pins?)total|tot|ttl',
    'final|sum|summe|somme|suma',
  ],
  series: ['series|serie'],
  'running-total': ['(accumulated|cumulative|running|cum)(score|total)?'],
  'card-handicap': ['cardhandicap'],
  'series-handicap': ['%(for|per|/)series'],
  handicap: ['(game)?%(\\d+pct|(per|/)(game|gm))?|spot'],
  'frame-number': ['(frame|box|fr)#?'],
  'ball-number': ['(ball|roll|throw|shot|delivery|attempt)(#|inframe)', 'ball|roll|throw|shot|delivery|attempt'],
  pins: ['(num)?pins?(knocked)?(down|over)?|pinshit|pinfall|pincount|knocked(down)?(pins)?', 'count'],
  marks: ['marks?|frames|balls|rolls|throws|notation|(score)?(sheet|card)|linescore|results?'],
  fill: ['(frame10|f10)?(bonus|fill|extra)(ball|roll|throw|shot)?[12]?'],
  foul: ['(is)?foul'],
  split: ['(is)?split'],
  absent: ['(is)?(absent|absentee|abs|blind)(/(blind|absent)|scores?|bowler)?'],
  substitute: ['(is)?(sub|substitute)'],
  'game-number': ['(game|gm|string|spiel|partie|partida)#?'],
  'game-count': ['(num|no|total)?(of)?(games|gms)(played|bowled)?|gp'],
  week: ['(week|wk|woche|spieltag|semaine|semana|jornada)#?', '(round|night|session)#?'],
  date: ['(game|match|bowling)?date(bowled|played)?|datum|fecha', 'day'],
  team: ['teamname', 'team|mannschaft|equip[eo]', 'team#'],
  opponent: ['(opponents?|opp|opposing|opposition|vs|versus|against|gegner|adversaire)(team)?(name|#)?'],
  lane: ['(start(ing)?)?lanes?(#|pair)?|pair|bahn|pist[ae]'],
  match: ['match#?'],
  average: [
    '(ent|enter(ing)?|entry|book|bk|start(ing)?|initial)(average|avg|ave)',
    'averages?|avg|ave|schnitt|moyenne|promedio',
  ],
  position: ['pos(ition)?|order|lineup'],
  season: ['(season|league)(name|#)?'],
  event: ['(year|event|tournament|series|set|squad|location|venue|alley|cent(er|re)|house)(name|#)?'],
  /** Figures that decide nothing here. */
  figure: [
    '(points?|pts)(won|lost)?|punkte|puntos|diff(erence)?|mean|median|base|m(ax|in)imum|(high?|hi|low|best)(est)?(game|series|score)',
    '%(total|series|score|pins|(game|gm|g)\\d)|(total|series|score|pins)(w/?|with|\\+|incl)%|(game|gm|g)\\d(w/?|with|\\+|incl)?%',
  ],
  /** What a line above a sheet may tell. */
  detail: ['notes?|comments?|remarks?|(oil)?pattern|oil|time|played|bowled|updated|printed|when|where'],
  /** What a heading may say. */
  heading: ['standings|finals|weeks|tonight|today|yesterday|bowling|(mon|tues|wednes|thurs|fri|satur|sun)day'],
  note: [
    'month|weekday|dayofweek|(usbc|member)?#|age|sex|gender|rank|place|won|lost|paid|fees?|dues|status',
    '(num)?(strike|spare|split|open|foul|gutter)s?(cnt|count)?|max(score|possible)?|high|low|best|hg|hs|ss|(ball)?weight',
  ],
} as const

export type Word = keyof typeof VOCABULARY

/** What a header says of its column. Games, frames and balls are numbered as it has them. */
export interface Meaning {
  /** A bare `number` is that of a frame, a ball or a game, as the rest of the table shows. */
  readonly word: Word | 'number'
  /** Of two columns with one word, the lower is the surer. */
  readonly rank?: number
  readonly number?: number
  readonly game?: number
  readonly frame?: number
  readonly ball?: number
}

function compile(patterns: readonly string[]): RegExp {
  const source = patterns
    .join('|')
    .replaceAll('#', '(no|nr|num|number|id|index|idx)')
    .replaceAll('%', '(h(a?n)?di?ca?p|hdc|hca?p|h/?c|hdp|vorgabe)')
  return new RegExp(`^(${source})$`)
}

function compileAll(): (readonly [RegExp, Meaning])[] {
  return Object.entries(VOCABULARY).flatMap(([word, ranks]) =>
    ranks.map((pattern, rank) => [compile([pattern]), { word: word as Word, rank }] as const),
  )
}

function compileWords(words: readonly Word[], ...more: readonly string[]): RegExp {
  return compile([...words.flatMap((word) => VOCABULARY[word]), ...more])
}

function anywhere({ source }: RegExp): RegExp {
  return new RegExp(`${source.slice(1, -1)}|game|^(team|frame|w[oi]n|w/l|lost|opp)`)
}

const HEADERS = /* @__PURE__ */ compileAll()
const FIGURE = /* @__PURE__ */ compileWords(
  ['score', 'total', 'series', 'running-total', 'handicap', 'average', 'figure'],
  'subtotals?|pins|pinfall',
)
/** A quick test that most names fail. */
const MAY_LABEL = /* @__PURE__ */ anywhere(FIGURE)
const SUM = /* @__PURE__ */ compileWords(['total', 'handicap', 'average'])
/** What may stand beside the word for a figure in its label, as in `Grand total` or `Totals w/ hdcp`. */
const QUALIFIER = /* @__PURE__ */ compileWords(
  ['team', 'week', 'season', 'game-number', 'game-count', 'match', 'substitute'],
  'grand|weekly|high(est)?|low(est)?|best|with|w|incl|plus|per|for|of|won|lost|\\d+',
)

const CARDINALS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth']
const MONTHS = [
  ...['jan(uary?|vier|v)?|ene(ro)?', 'feb(ruary?|rero)?|fev(r|rier)?', 'mar(ch|z|s|zo)?|mrz', 'apr(il)?|a[bv]r(il)?'],
  ...['ma[yi]o?', 'jun(e|io?)?|juin', 'jul(y|io?)?|juil(let)?', 'aug(ust)?|ago(sto)?|aout', 'sept?(i?emb(er|re))?'],
  ...['o[ck]t(ober|[ou]bre)?', 'nov(i?emb(er|re))?', 'd[ei][cz](i?emb(er|re))?'],
]
const MONTH = /* @__PURE__ */ MONTHS.map((month) => compile([month]))

// These match a key whose words for a frame and a ball have been cut to `f` and `b`.
const BOX = /^f?(\d\d?)(?:[b.]([0-3])|([abc]))(pins|score|count|split|foul|bowler|player)?$/
const NUMBERED = [
  ['number', 'number', /^(\d\d?)$/],
  ['marks', 'frame', /^f(\d\d?)$/],
  ['running-total', 'frame', /^f(\d\d?)(?:score|total)$/],
  ['marks', 'ball', /^(?:b|pins)(\d\d?)(?:pins|score|count|result|pinfall)?$/],
  [
    'score',
    'game',
    /^(?:scratch|scr)?(?:game|gm?|string|score|sp|spiel|partie|partida|juego)(\d\d?)(?:score|scratch|scr)?$/,
  ],
  ['score', 'game', /^(\d\d?)(?:game|gm?|spiel)$/],
] as const

/** A name without the differences that no one sees. */
export function plainName(name: string): string {
  return cleanText(name).normalize().trim().replace(/ +/g, ' ')
}

/** What names have in common that differ only in case or spacing. */
export function nameKey(name: string): string {
  return plainName(name).normalize('NFKC').toLowerCase()
}

/** Text in lower case, without accents or doubled spaces. */
export function fold(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim().toLowerCase()
  return plainMarks(text).normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim().toLowerCase()
}

/** A word with any number that it spells turned to digits. */
function inDigits(word: string): string {
  if (ORDINALS.includes(word)) return ` ${ORDINALS.indexOf(word) + 1}th`
  return CARDINALS.includes(word) ? `${CARDINALS.indexOf(word) + 1}` : word
}

/** A folded header without punctuation, but for a dot between numbers, and with `1st ball` turned to `ball1`. */
function keyOf(header: string): string {
  return fold(plainMarks(header))
    .replace(/#(?! ?\d)/, 'no')
    .replace('%', 'pct')
    .replace(/(first|second|third)(?!name)(?=[a-z])/, '$1 ')
    .replace(/[a-z]+(?![a-z]|[^a-z]*name)/g, inDigits)
    .replace(/(\d+)(?:st|nd|rd|th)[^a-z\d]*(ball|roll|throw|shot|[a-z]*)/g, '$2$1')
    .replace(/(\d)[^\p{L}\d]+(?=\d)/gu, '$1.')
    .replace(/[^\p{L}\d.+/]|(?<!\d)\.|\.(?!\d)/gu, '')
}

function boxMeaning(key: string): Meaning | undefined {
  const [, frame, ball, letter, about] = BOX.exec(key.replace(/^(b[123])(f\d\d?)$/, '$2$1')) ?? []
  if (!frame || Number(frame) > WRITTEN_FRAMES) return undefined
  const word = !about ? 'marks' : about === 'split' || about === 'foul' ? about : /er$/.test(about) ? 'name' : 'pins'
  return { word, frame: Number(frame), ball: letter ? 'abc'.indexOf(letter) + 1 : Number(ball) }
}

/** The end of a bowler's line such as `Lane, B: 1`, when it is cut at the name's comma. */
const INITIAL_AND_MARKS = /^(?:\p{L}\.?)? *[:：] *\S/u

/** The meaning of a usual header. One behind an apostrophe has none, nor has a row that was cut at the wrong separator. */
export function meaningOf(header: string): Meaning | undefined {
  if (header === '' || header.length > MAX_HEADER || /^'|[",;|\t]/.test(header)) return undefined
  if (INITIAL_AND_MARKS.test(header)) return undefined
  const key = keyOf(header)
  const short = key
    .replace(/(?<![a-z])(?:frame|frm|fr|box)(?=\d)/g, 'f')
    .replace(/(?<![a-z])(?:ball|throw|roll|shot|delivery|bowl|attempt|try|t|r|s)(?=\d)/g, 'b')
  for (const [word, counted, shape] of NUMBERED) {
    const number = Number(shape.exec(short)?.[1])
    if (number >= 0) return { word, [counted]: number }
  }
  return HEADERS.find(([shape]) => shape.test(key))?.[1] ?? boxMeaning(short)
}

/** Whether some text is a usual header of one of these kinds, with no number in it. */
export function means(text: string, ...words: readonly Word[]): boolean {
  const meaning = meaningOf(text)
  return meaning?.rank !== undefined && words.includes(meaning.word as Word)
}

/**
 * Whether a cell labels a figure: `'wholly'`, as `Team total`, `HCP` and `Frame 1` do, or `'partly'`, as `Owls total` and
 * `Joe Average` do. A cell behind an apostrophe labels nothing.
 */
export function labelsFigure(cell: string): 'wholly' | 'partly' | undefined {
  if (cell[0] === "'" || cell.length > MAX_HEADER) return undefined
  const folded = fold(cell)
  if (!MAY_LABEL.test(folded)) return undefined
  const words = folded.replace('h/c', 'hc').match(/[\p{L}\d]+/gu) ?? []
  if (/^(?:team|frame ?\d\d?):?$/.test(folded)) return 'wholly'
  // As a header it is the last score, but in a cell it is the last round.
  if (words.at(-1) === 'final') return undefined
  if (!words.some((word) => FIGURE.test(word))) {
    if (words.length === 2 && FIGURE.test(words.join(''))) return 'wholly'
    return /^(?:won|lost|wins?|w\/l|opp(?:onents?)?|game)$/.test(folded) ? 'partly' : undefined
  }
  if (words.every((word) => FIGURE.test(word) || QUALIFIER.test(word))) return 'wholly'
  return SUM.test(words.at(-1)!) || (SUM.test(words[0]!) && QUALIFIER.test(words[1]!)) ? 'partly' : undefined
}

/** Whether a whole cell says that its row's bowler was away. */
export function saysAbsent(cell: string): boolean {
  return /^\W?(?:is.?)?(?:abs|bli)/i.test(cell) && means(cell, 'absent')
}

/** Whether a cell stands in place of a game's score, perhaps with the score that was given for it: `abs`, `BL`, `b150`. */
export function marksAbsence(cell: string): boolean {
  if (cell.length > MAX_HEADER || !/[abdf]/i.test(cell)) return false
  const word = /^\(?(?:\d+ ?)?\(?([a-z][a-z .]*?)\)?[ .:-]*\(?\d*\)?$/i.exec(cell)?.[1] ?? ''
  return /^(?:ab?|bl?d?|forfeit|abwesend|fehlt|ausente)$/i.test(word) || saysAbsent(word)
}

/** Whether a cell only says that there is no score, as it may for a bowler on the bench. */
export function marksNoGame(cell: string): boolean {
  return /^(?:-+|dn[bp]\.?)$/i.test(cell)
}

/** What a name stands for that is no bowler's: an empty place, someone who is away, or a team's missing opponent. */
export function standsFor(name: string): 'vacancy' | 'absentee' | 'bye' | undefined {
  const word = name.replace(/ #?\d+$/, '')
  if (/^vacan(?:t|cy)$/i.test(word)) return 'vacancy'
  if (/^bye(?: week| team)?$/i.test(word)) return 'bye'
  return /^dummy$/i.test(word) || saysAbsent(word) ? 'absentee' : undefined
}

/** The number of the month that a word names, from 1, or else 0. */
export function monthOf(word: string): number {
  const key = fold(word).replace(/\.$/, '')
  return MONTH.findIndex((month) => month.test(key)) + 1
}

/** Whether a cell says yes, no or neither, in a column of ticks. */
export function tickIn(cell: string): boolean | undefined {
  if (/^(?:1(?:\.0)?|y|yes|t|true|x|[✓✔]|foul|split|s|sub|substitute)$/i.test(cell)) return true
  return /^(?:0(?:\.0)?|n|no|f|false|-|n\/?a|)$/i.test(cell) ? false : undefined
}

/** Whether a cell says that it is as the one above. */
export function isDitto(cell: string): boolean {
  return cell.length < 6 && /^(?:["“”„〃]|ditto)$/i.test(cell)
}
