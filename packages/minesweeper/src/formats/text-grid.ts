/** A board as people type it or paste it from a spreadsheet. What is not cells must never pass for them. */
import { type Line, plural } from '@parlor/core/internal'
import { minesAround } from '../rules/grid'
import { checkRectangle, checkSymbols, gridLines, isFilled, packed, sheetLines } from './grid-lines'
import { unreadable } from './notation'

const CELL_RULE = '* for a mine, or . or a digit if it is safe'

function layoutOf(lines: readonly Line[]): string[] {
  return lines.map(({ text }) => text.replace(/[^*]/g, '.'))
}

function noteOn(symbol: string): string {
  return /[?#hf■⚑]/i.test(symbol) ? ' If this is a game in progress, parseView reads it.' : ''
}

/** Whether every safe cell shows its number, with anything but a digit for 0. Then it is surely all cells. */
function isNumbered(lines: readonly Line[]): boolean {
  const layout = layoutOf(lines)
  return lines.every(({ text }, row) => {
    for (let col = 0; col < text.length; col++) {
      if (text[col] !== '*' && (Number(text[col]) || 0) !== minesAround(layout, row, col)) return false
    }
    return true
  })
}

/** Whether ignoring spaces could move a cell: there are some between cells, or the lines are indented unequally. */
function hasInnerSpace(lines: readonly Line[]): boolean {
  const filled = lines.filter(isFilled)
  const indents = new Set(filled.map(({ text }) => text.search(/\S/)))
  return indents.size > 1 || filled.some(({ text }) => text.trim().includes(' '))
}

/** Refuses a size, column numbers or row numbers. Checking the digits against the mines would miss a few of them. */
function checkNoLabels(lines: readonly Line[], rows: readonly Line[]): void {
  if (rows.length < 2) return
  const [first, second] = rows as [Line, Line]
  const sides = /^\s*(\d+)\s+(\d+)(?:\s+\d+)?\s*$/.exec(lines.find(isFilled)!.text)?.slice(1).map(Number)
  if (sides?.includes(rows.length - 1) && sides.includes(second.text.length)) {
    unreadable(`Line ${first.number} looks like the board's size, and not like cells. Leave it out.`)
  }
  if (/^(?:012?$|12$|0123|123)/.test(first.text) && !/\D/.test(first.text)) {
    unreadable(`Line ${first.number} looks like column numbers, and not like cells. Leave it out.`)
  }
  if ([0, 1].some((base) => rows.every(({ text }, row) => text.startsWith(String(base + row))))) {
    unreadable('The lines seem to begin with row numbers, and not with cells. Leave those out.')
  }
}

/** Refuses a digit that the mines contradict. A 0 is allowed, since many write it for any safe cell. */
function checkDigits(rows: readonly Line[], layout: readonly string[]): void {
  rows.forEach(({ number, text }, row) => {
    for (let col = 0; col < text.length; col++) {
      const shown = Number(text[col])
      if (!shown || shown === minesAround(layout, row, col)) continue
      const touched = plural(minesAround(layout, row, col), 'mine')
      unreadable(
        `Line ${number}, cell ${col + 1} shows ${shown}, but touches ${touched}. Each mine must be written as *.`,
      )
    }
  })
}

/** In a sheet whose blanks are not cells, they may only be whole rows and columns, as around a pasted range. */
function checkBlanksAlign(sheet: readonly Line[]): void {
  const shapeOf = ({ text }: Line): string => text.trimEnd().replace(/\S/g, 'x')
  const filled = sheet.filter(isFilled)
  const shape = shapeOf(filled[0]!)
  const odd = filled.find((line) => shapeOf(line) !== shape)
  if (odd) {
    unreadable(
      `Line ${odd.number} has blanks in other columns than line ${filled[0]!.number}, and they cannot all be cells that show 0. Write . or its number in each safe cell, and nothing around the board.`,
    )
  }
}

/**
 * Reads `*` for each mine. A blank is a safe cell where nothing else stands for one, or where all the numbers agree
 * that it is a 0. Otherwise blanks mean nothing.
 */
export function parseGridLines(given: readonly Line[]): string[] {
  const sheet = sheetLines(given)
  const lines = sheet ?? given
  const uses = (symbols: RegExp): boolean => lines.some(({ text }) => symbols.test(text))
  checkSymbols(lines, uses(/[.\d]/) ? /[^*.\d \t]/u : /[^* ]/u, CELL_RULE, noteOn)

  if (!uses(/[.\d]/)) {
    const spaced = lines.filter(({ text }) => !/[^* ]/.test(text))
    checkRectangle(spaced, ' In a grid of only * and spaces, every space is a cell.')
    return layoutOf(spaced)
  }
  if (!uses(/[.0\t]/) && (sheet || hasInnerSpace(lines)) && isNumbered(lines)) {
    checkRectangle(lines, ' The numbers show that each blank is a cell.')
    return layoutOf(lines)
  }

  const rows = packed(lines)
  if (!rows.every(({ text }) => text.length === rows[0]!.text.length) || !isNumbered(rows)) checkNoLabels(lines, rows)
  if (sheet) checkBlanksAlign(sheet)
  checkRectangle(rows)
  const layout = layoutOf(rows)
  checkDigits(rows, layout)
  return layout
}

/** Reads clean text that is nothing but a grid. */
export function parseTextGrid(text: string): string[] {
  return parseGridLines(gridLines(text))
}
