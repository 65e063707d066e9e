/** Writes each replay format from its description, and shares no code with the readers. The benchmarks use it too. */

/** A kind of mouse event, its time in milliseconds, and its place in pixels. */
export type ScriptEvent = readonly [kind: string, at: number, x: number, y: number]

/** A game to be written, on cells of 16 pixels unless it says otherwise. */
export interface Script {
  readonly layout: readonly string[]
  readonly events: readonly ScriptEvent[]
  /** Text is written as UTF-8. */
  readonly name?: string | readonly number[]
  readonly marks?: boolean
  readonly mode?: number
  readonly cellSize?: number
}

type Bytes = readonly number[]

const NUMBERED = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm']

const text = (value: string | Bytes): Bytes =>
  typeof value === 'string' ? [...new TextEncoder().encode(value)] : value
const filler = (length: number, byte = 7): Bytes => Array(length).fill(byte)
const file = (...parts: (number | Bytes)[]): Uint8Array => Uint8Array.from(parts.flat())
const code = (kind: string): number => NUMBERED.indexOf(kind) + 1

/** A big-endian number. */
export function big(value: number, length: number): Bytes {
  return Array.from({ length }, (_, index) => (value >> (8 * (length - 1 - index))) & 255)
}

function minesOf(layout: readonly string[]): [x: number, y: number][] {
  return layout.flatMap((line, y) => [...line].flatMap((cell, x): [number, number][] => (cell === '*' ? [[x, y]] : [])))
}

function listedBoard(layout: readonly string[], base: number): Bytes {
  const mines = minesOf(layout)
  return [layout[0]!.length, layout.length, ...big(mines.length, 2), ...mines.flat().map((value) => value + base)]
}

/** A press and a release in the middle of a cell, 20 ms apart. */
export function clickEvents(button: string, row: number, col: number, at: number): ScriptEvent[] {
  const [x, y] = [col * 16 + 8, row * 16 + 8]
  return [
    [`${button}c`, at, x, y],
    [`${button}r`, at + 20, x, y],
  ]
}

/** RAWVF, with `header` as further lines before the size. */
export function writeRawvf({ layout, events, name = '', marks, cellSize = 16 }: Script, header = ''): string {
  const cell = (pixels: number): number => Math.floor(pixels / cellSize) + 1
  return [
    `RawVF_Version: Rev6\n${header}Player: ${name}\nWidth: ${layout[0]!.length}\nHeight: ${layout.length}`,
    `Mines: ${minesOf(layout).length}\nMarks: ${marks ? 'On' : 'Off'}\nSquareSize: ${cellSize}\nBoard:`,
    ...layout.map((line) => line.replaceAll('.', '0')),
    'Events:',
    ...events.map(([kind, at, x, y]) => `${(at / 1000).toFixed(3)} ${kind} ${cell(x)} ${cell(y)} (${x} ${y})`),
    '',
  ].join('\n')
}

const AVF_KINDS: Readonly<Record<string, number>> = { mv: 1, lc: 3, lr: 5, rc: 9, sc: 11, rr: 17, mc: 33, mr: 65 }

/** AVF, at a standard `level` or as a custom board. A kind may also be given as its number. */
export function writeAvf({ layout, events, name = '', marks }: Script, level = 6): Uint8Array {
  const mines = minesOf(layout)
  const body = events.flatMap(([kind, at, x, y]) => {
    const seconds = Math.floor(at / 1000) + 1
    return [
      AVF_KINDS[kind] ?? Number(kind),
      x >> 8,
      seconds & 255,
      x & 255,
      (at % 1000) / 10,
      y >> 8,
      seconds >> 8,
      y & 255,
    ]
  })
  return file(
    [52, 19, 7, 9, 13, level],
    level === 6 ? [layout[0]!.length - 1, layout.length - 1, ...big(mines.length, 2)] : [],
    mines.flatMap(([x, y]) => [y + 1, x + 1]),
    text('[[4|[0]x0|'),
    [marks ? 17 : 127, 56],
    text(`[${level - 3}|1.1.2020|\x01\x01\x01|T9.99]`),
    [12, 11, 2, 1, 9],
    body,
    [1, 0, 0, 0, 0, 0, 0, 0],
    text(`\r401922cs=${'\r'.repeat(17)}RealTime: 9.99\rSkin: 3.1\r`),
    text(name),
    text('\rMinesweeper Arbiter 0.52.3.'),
  )
}

/** What only RMV has. */
export interface RmvSettings {
  readonly isUtf8?: boolean
  /** Goes between the mouse events and the end. */
  readonly extra?: Bytes
  readonly end?: Bytes
}

/** RMV. The format has no first press, so that is left out. Version 2 writes a small move in its short form. */
export function writeRmv(
  script: Script,
  version: number,
  { isUtf8, extra = [], end = [16] }: RmvSettings = {},
): Uint8Array {
  const { layout, events, name = '', marks, mode = 0, cellSize = 16 } = script
  const flags = events.filter(([kind]) => kind === 'pf').flatMap(([, , x, y]) => [x / cellSize, y / cellSize])
  const [left, top] = version === 1 ? [12, 56] : [0, 0]
  const mouse = events.filter(([kind]) => kind !== 'pf').slice(1)
  const body = mouse.flatMap(([kind, at, x, y], index) => {
    const [, lastAt, lastX, lastY] = mouse[index - 1] ?? ['', 0, Infinity, Infinity]
    const isSmall = kind === 'mv' && at - lastAt < 256 && [x - lastX, y - lastY].every((by) => by >= -8 && by < 8)
    if (version === 2 && isSmall) return [28, at - lastAt, ((x - lastX) << 4) | ((y - lastY) & 15)]
    return [code(kind), ...big(at, 3), 99, ...big(x + left, 2), ...big(y + top, 2)]
  })
  const short = [
    ...(version === 1 ? [text('result')] : []),
    text('program'),
    name.length === 0 ? [0, 0] : [0, 2, text(name).length, ...text(name), 6, ...text('secret')],
    [...filler(4), ...listedBoard(layout, 0)],
    flags.length === 0 ? [] : [...big(flags.length / 2, 2), ...flags],
    [Number(!!marks), 1, mode, 3, ...(version === 2 ? [0, 0, cellSize] : isUtf8 === undefined ? [] : [Number(isUtf8)])],
    ...(version === 2 ? [filler(5)] : []),
  ]
  const moves = [...body, ...extra, ...end]
  const lengths = [...short.flatMap(({ length }) => big(length, 2)), ...big(moves.length, 4), 0, 3]
  return file(text('*rmv'), big(version, 2), filler(version === 2 ? 6 : 4), lengths, short.flat(), moves, filler(3))
}

/** What only EVF has. */
export interface EvfSettings {
  readonly flags?: number
  /** Goes before the mouse events. */
  readonly extra?: Bytes
  readonly end?: number
}

/** EVF. Version 4 writes a long gap as pauses. */
export function writeEvf(
  script: Script,
  version: number,
  { flags = 0xf0, extra = [], end = 0 }: EvfSettings = {},
): Uint8Array {
  const { layout, events, name = '', mode = 0, cellSize = 16 } = script
  const strings = (count: number): Bytes => text('other\0'.repeat(count))
  const bits = layout.join('').replaceAll('.', '0').replaceAll('*', '1')
  const bitmap = bits.match(/.{1,8}/g)!.map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2))
  const size = [layout.length, layout[0]!.length, ...big(minesOf(layout).length, 2), cellSize, ...big(mode, 2), 0, 9]
  const head = [version, flags, ...(version >= 3 ? [255] : []), ...size]
  if (version < 4) {
    const body = events.flatMap(([kind, at, x, y]) => [code(kind), ...big(at, 3), ...big(x, 2), ...big(y, 2)])
    return file(head, [0, 0, 0], strings(1), text(name), 0, strings(version >= 2 ? 6 : 5), bitmap, extra, body, end)
  }
  const body = events.flatMap(([kind, at, x, y], index) => {
    const [, lastAt, lastX, lastY] = events[index - 1] ?? ['', 0, 0, 0]
    const gap = at - lastAt
    const pause = gap > 255 ? [255, ...big(gap - 200, 2)] : []
    return [...pause, code(kind), gap > 255 ? 200 : gap, ...big(x - lastX, 2), ...big(y - lastY, 2)]
  })
  const names = [...strings(flags & 8 ? 3 : 1), ...text(name), 0, ...strings(2), 0, 3, 0, 0, 0]
  return file(head, filler(22, 0), names, bitmap, [0, 2], strings(2), extra, body, end)
}

/** Each event as a sample: its time, its place, and the buttons that are down after it. */
function samplesOf(
  events: readonly ScriptEvent[],
  bits: Readonly<Record<string, number>>,
): [number, number, number, number][] {
  let held = 0
  return events.map(([kind, at, x, y]) => {
    if (kind !== 'mv') held = kind[1] === 'c' ? held | bits[kind[0]!]! : held & ~bits[kind[0]!]!
    return [at, x, y, held]
  })
}

function shuffleOf(key: number, size: number): number[] {
  const [a, b] = [Math.sqrt(key), Math.sqrt(key + 1000)]
  const [c, d] = [Math.sqrt(a + 1000), Math.sqrt(b + 1000)]
  const sources = [
    Math.cos(c + 1000),
    Math.sin(Math.sqrt(b)),
    Math.cos(c),
    Math.sin(Math.sqrt(a) + 1000),
    Math.cos(d),
    Math.sin(d),
  ]
  const eightDigits = (value: number): string =>
    Math.abs(value) > 0.999999995 ? '10000000' : Math.abs(value).toFixed(8).slice(2)
  const digits = [...sources.slice(0, size).map(eightDigits).join('')]
  return [...'0123456789'].flatMap((wanted) => digits.flatMap((digit, place) => (digit === wanted ? [place] : [])))
}

/** MVF of 0.97 (`'5'`), 2006 (`'6'`) or 2007 (`'7'`). */
export function writeMvf(
  { layout, events, name = '', marks, mode = 1 }: Script,
  version: string,
  key = 12_345,
): Uint8Array {
  const is097 = version === '5'
  const size = is097 ? 5 : 6
  const places = shuffleOf(key, size)
  const samples = samplesOf(events, { r: 1, m: 2, l: 4 }).flatMap(([at, x, y, held]) => {
    const value = is097
      ? held + y * 2 ** 3 + x * 2 ** 12 + ((at % 1000) / 10) * 2 ** 21 + Math.floor(at / 1000) * 2 ** 28
      : held + (y + 32) * 2 ** 3 + (x + 32) * 2 ** 14 + at * 2 ** 25
    const bytes = [...filler(size, 0)]
    places.forEach((place, bit) => {
      bytes[place >> 3]! |= (Math.floor(value / 2 ** bit) % 2) << (place % 8)
    })
    return bytes
  })
  return file(
    [0x11, 0x4d, ...filler(25), ...text(version), ...filler(is097 ? 46 : 43)],
    [...filler(8), mode, ...filler(is097 ? 13 : 3), Number(!!marks)],
    listedBoard(layout, 1),
    [text(name).length, ...text(name), ...big(key, 2), ...big(events.length, 3)],
    samples,
  )
}

/** MVF of 0.8 to 0.96, which ends at `finalTime` or else with its last event. */
export function writeOldMvf(
  { layout, events, name = '', marks }: Script,
  noise: Bytes = [],
  finalTime = events.at(-1)?.[1] ?? 0,
): Uint8Array {
  const samples = samplesOf(events, { l: 1, m: 2, r: 4 }).flatMap(([at, x, y, held]) => [
    ...[Math.floor(at / 1000), (at % 1000) / 10, held],
    ...[...big(x, 2), ...big(y, 2), 5],
  ])
  return file(
    [...listedBoard(layout, 0), Number(!!marks), 9],
    samples,
    noise,
    [...big(Math.floor(finalTime / 1000), 2), (finalTime % 1000) / 10],
    [...text(name), ...filler(100 - text(name).length, 32), 0, ...filler(20), 0],
  )
}

/** Every format and version, each with the name that `parseReplay` gives it. */
export const WRITERS: readonly (readonly [title: string, format: string, write: (script: Script) => Uint8Array])[] = [
  ['AVF', 'avf', (script) => writeAvf(script)],
  ...[1, 2].map((version) => [`RMV ${version}`, 'rmv', (script: Script) => writeRmv(script, version)] as const),
  ...[0, 1, 2, 3, 4].map(
    (version) => [`EVF ${version}`, 'evf', (script: Script) => writeEvf(script, version)] as const,
  ),
  ['MVF 0.96', 'mvf', (script) => writeOldMvf(script)],
  ['MVF 0.97', 'mvf', (script) => writeMvf(script, '5')],
  ['MVF 2006', 'mvf', (script) => writeMvf(script, '6')],
  ['MVF 2007', 'mvf', (script) => writeMvf(script, '7')],
  ['RAWVF', 'rawvf', (script) => file(text(writeRawvf(script)))],
]
