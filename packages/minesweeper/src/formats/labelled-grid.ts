/** A grid with letters above its columns and a number before each row, as `toText` draws it. */
import { plural } from '@parlor/core/internal'
import { columnLabel } from '../model/labels'
import { unreadable } from './notation'
import { STATUS_LINE } from './signatures'

const GAP = /[\s,;]+/

/** The text with its labels blanked, which keeps its line numbers. Text that has none is returned as it is. */
export function withoutLabels(text: string): string {
  const lines = text.split('\n')
  const isRow = (line: string): boolean => /[^\s,;]/.test(line) && !STATUS_LINE.test(line)
  const top = lines.findIndex(isRow)
  const letters = lines[top]?.toUpperCase().split(GAP).filter(Boolean)
  if (!letters?.every((label, col) => label === columnLabel(col))) return text
  let row = 0
  const strip = (line: string, index: number): string => {
    if (STATUS_LINE.test(line)) return line
    if (index <= top || !isRow(line)) return ''
    const [label, ...cells] = line.split(GAP).filter(Boolean)
    if (label !== String(++row)) unreadable(`Line ${index + 1} must begin with its row's number, ${row}.`)
    if (cells.length !== letters.length) {
      unreadable(`Line ${index + 1} has ${plural(cells.length, 'cell')}, under ${plural(letters.length, 'letter')}.`)
    }
    return cells.join(' ')
  }
  return lines.map(strip).join('\n')
}
