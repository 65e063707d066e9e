import { describe, type Line, plural } from '@parlor/core/internal'
import { checkSides, unreadable } from './notation'

/** Reads a grid of `*` with `.` or digits, in which spaces mean nothing, or a grid of only `*` and safe spaces. */
export function parseTextGrid(text: string): string[] {
  const spacesAreCells = !/[.\d]/.test(text)
  const lines: Line[] = []
  text.split('\n').forEach((line, index) => {
    const stray = (spacesAreCells ? /[^* ]/u : /[^*.\d \t]/u).exec(line)
    if (stray && line.trim()) {
      const place = `Line ${index + 1}, character ${stray.index + 1}`
      unreadable(`${place}: a cell must be * for a mine, or . or a digit if it is safe; got ${describe(stray[0])}.`)
    }
    const cells = spacesAreCells ? line : line.replace(/[ \t]/g, '')
    if (cells && !stray) lines.push({ number: index + 1, text: cells })
  })
  if (lines.length < 2 && !text.trim()) unreadable('The text is blank; a board needs at least one cell.')

  const cols = lines[0]!.text.length
  checkSides(lines.length, cols)
  return lines.map(({ number, text: cells }) => {
    if (cells.length !== cols) {
      const note = spacesAreCells ? ' In a grid of only * and spaces, every space is a cell.' : ''
      unreadable(`Line ${number} has ${plural(cells.length, 'cell')}, but line ${lines[0]!.number} has ${cols}.${note}`)
    }
    return cells.replace(/[^*]/g, '.')
  })
}
