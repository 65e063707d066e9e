/** A layout on its way back in, perhaps after a person has edited it. */

import { rejectType } from '@parlor/core/internal'
import { optional, readBoolean, readChoice, readFields, readInteger, readList } from '@parlor/core/kit'
import { KINDS, type Layout, type LayoutColumn, ROLES, SEPARATORS } from '../formats/tables/layout'
import { holdsGames } from '../formats/tables/sections'
import { MAX_COLUMNS, MAX_HEADINGS, MAX_MATCH_GAMES } from '../model/limits'
import { BALLS_COUNTED } from '../model/variants'
import { refuseSeason } from './refusals'

/** An object without the fields that were left out, so that a layout comes back as it was given. */
function given<T>(fields: { [Key in keyof T]-?: T[Key] | undefined }): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T
}

function readColumn(value: unknown, path: string): LayoutColumn {
  const fields = readFields(value, path, ['header', 'position', 'role', 'game', 'frame', 'ball'])
  const count = (key: keyof typeof fields, most: number): number | undefined =>
    optional(fields[key], `${path}.${key}`, (number, at) => readInteger(number, at, 1, most))
  const { header } = fields
  return given<LayoutColumn>({
    header: typeof header === 'string' ? header : rejectType(header, `${path}.header`, 'text', { expected: 'string' }),
    position: count('position', MAX_COLUMNS),
    role: readChoice(fields.role, `${path}.role`, ROLES),
    game: count('game', MAX_MATCH_GAMES),
    frame: count('frame', MAX_MATCH_GAMES),
    ball: count('ball', fields.frame === undefined ? MAX_MATCH_GAMES : BALLS_COUNTED),
  })
}

function readFrameStyle(value: unknown, path: string): NonNullable<Layout['frames']> {
  const { ten = null, divider = null } = readFields(value, path, ['ten', 'divider'])
  return {
    ten: readChoice(ten, `${path}.ten`, ['strike', 'one-and-miss', null]),
    divider: readChoice(divider, `${path}.divider`, ['/', '-', 'none', null]),
  }
}

export function readLayout(value: unknown): Layout {
  const fields = readFields(value, 'layout', [
    'kind',
    'separator',
    'columns',
    'frames',
    'headerRows',
    'firstFrame',
    'newestFirst',
  ])
  const kind = readChoice(fields.kind, 'layout.kind', KINDS)
  const hasHeaders = !kind.endsWith('lines')
  const layout = given<Layout>({
    kind,
    separator: hasHeaders ? readChoice(fields.separator, 'layout.separator', SEPARATORS) : undefined,
    columns: readList(fields.columns, 'layout.columns', 0, MAX_COLUMNS * (MAX_HEADINGS + 1), readColumn),
    frames: optional(fields.frames, 'layout.frames', readFrameStyle),
    headerRows: optional(fields.headerRows, 'layout.headerRows', (rows, path) => readChoice(rows, path, [1, 2])),
    firstFrame: optional(fields.firstFrame, 'layout.firstFrame', (first, path) => readChoice(first, path, [0, 1])),
    newestFirst: optional(fields.newestFirst, 'layout.newestFirst', readBoolean),
  })
  if (hasHeaders && !layout.columns.some((column) => holdsGames(column, layout)))
    refuseSeason('no-column-of-games', 'layout.columns', { kind })
  return layout
}
