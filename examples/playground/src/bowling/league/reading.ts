/** How the screen comes by a spreadsheet's layout: from a choice that was made here before, or else by guessing. */
import type { Variant } from '@parlor/bowling'
import { type GuessedLayout, guessLayouts, type Layout, type ParsedScores, parseScores } from '@parlor/bowling/league'
import { explain } from '../../shared/faults'

export interface Reading {
  readonly guesses: readonly GuessedLayout[]
  /** Missing while there is a choice to make, or a `refusal`. */
  readonly table?: ParsedScores
  readonly isChosen?: boolean
  readonly refusal?: string
}

function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** What is in storage is not trusted: `parseScores` checks the layout. */
export function recall(text: string): Layout | undefined {
  const layout = unlessRefused(() => JSON.parse(text))
  return Array.isArray(layout?.columns) ? layout : undefined
}

const keyOf = ({ header, position }: Layout['columns'][number]): string => `${position} ${header.toLowerCase()}`

/** A guessed layout with the roles that were given before to the same headers, if the two are of one table. */
function withRolesOf(before: Layout, guess: Layout): Layout | undefined {
  const roles = new Map(before.columns.map((column) => [keyOf(column), column]))
  const shared = guess.columns.filter((column) => roles.has(keyOf(column)))
  if (shared.length < Math.max(guess.columns.length, before.columns.length) * 0.7) return undefined
  const columns = guess.columns.map((column) => roles.get(keyOf(column)) ?? column)
  const frames = {
    ten: before.frames?.ten ?? guess.frames?.ten ?? null,
    divider: guess.frames?.divider ?? before.frames?.divider ?? null,
  }
  return { ...guess, kind: before.kind, columns, ...(guess.frames && { frames }) }
}

/** A layout that was `chosen` goes before any guess. The `last` that was used only settles a choice between several. */
export function readSheet(
  text: string,
  variant: Variant,
  chosen: Layout | undefined,
  last: Layout | undefined,
): Reading {
  const guesses = unlessRefused(() => guessLayouts(text, { variant })) ?? []
  const areScores = ({ kind }: Layout): boolean => kind === 'totals' || kind === 'game-columns'
  for (const before of [chosen, guesses.length > 1 ? last : undefined]) {
    const isLike = ({ layout }: GuessedLayout): boolean =>
      layout.kind === before!.kind || (guesses.length === 1 && areScores(layout) && areScores(before!))
    const guess = before && guesses.find(isLike)
    const layout = guess && unlessRefused(() => withRolesOf(before, guess.layout))
    const table = layout && unlessRefused(() => parseScores(text, { variant, layout }))
    if (table) return { guesses, table, isChosen: before === chosen }
  }
  if (guesses.length > 1) return { guesses }
  try {
    return { guesses, table: parseScores(text, { variant, layout: guesses[0]?.layout }) }
  } catch (error) {
    return { guesses, refusal: explain(error) }
  }
}
