/** What people call a cell: its column's letters, as in a spreadsheet, and then its row's number from 1. */

const A = 65

/** `A` for column 0, and after `Z` comes `AA`. */
export function columnLabel(col: number): string {
  return (col < 26 ? '' : columnLabel(Math.floor(col / 26) - 1)) + String.fromCharCode(A + (col % 26))
}

/** The column that some letters name, in either case. */
export function columnOf(letters: string): number {
  return [...letters.toUpperCase()].reduce((count, letter) => count * 26 + letter.charCodeAt(0) - A + 1, 0) - 1
}

/** `B4` for row 3, column 1. */
export function cellLabel(row: number, col: number): string {
  return `${columnLabel(col)}${row + 1}`
}
