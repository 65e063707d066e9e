/** Tests that are lists of cases: a name, a text, what should come of it, and any options. */
import { RuleError } from '@parlor/core'
import { expect, it } from 'vitest'
import { formatSheet, parseSheet } from '..'
import { guessLayouts, type LayoutColumn, type ParseScoresOptions, parseScores } from '../league'
import { readBack } from './tables'

type Text = string | readonly string[]
type Case = readonly [
  name: string,
  text: Text,
  expected: string | RegExp | readonly (string | RegExp)[],
  options?: object | (() => object),
]

export const NO_TABLE = /There is no table of scores/
export const TWO_WAYS = /can be read in 2 ways/

export function numbered(count: number, header = (number: number): unknown => number): string {
  return Array.from({ length: count }, (_, at) => header(at + 1)).join()
}

/** The option of the layout that a text has. It is guessed as the test runs, so that Stryker knows which test needs it. */
export const given = (text: string) => (): ParseScoresOptions => ({ layout: guessLayouts(text)[0]!.layout })

/** Where the whole text is refused, the result is that one message. */
function casesOf(read: (text: string, options?: ParseScoresOptions) => string[]): (cases: readonly Case[]) => void {
  const attempt = (text: Text, options: object | undefined): string[] => {
    try {
      return read([text].flat().join('\n'), options)
    } catch (error) {
      if (error instanceof RuleError && error.code === 'invalid-notation') return [error.message]
      throw error
    }
  }
  return (cases) => {
    for (const [name, text, expected, options] of cases) {
      const items = [expected].flat().map((item) => (item instanceof RegExp ? expect.stringMatching(item) : item))
      it(name, () => expect(attempt(text, typeof options === 'function' ? options() : options)).toEqual(items))
    }
  }
}

/** The games, and then the refusals. */
export const reads = casesOf(readBack)

/** What became of each line but the first headers, in order: a game, an absence, a refusal or why it was skipped. */
export const accounts = casesOf((text, options) => {
  const { games, absences, refused, skipped } = parseScores(text, options)
  const first = skipped.find(({ reason }) => reason === 'headers')
  return [
    ...games.map(({ line, name, score, state }) => ({ line, told: state ? formatSheet(state) : `${name} = ${score}` })),
    ...absences.map(({ line, name, blank }) => ({ line, told: `${name} ${blank ? 'blank' : 'absent'}` })),
    ...refused.map(({ line, message }) => ({ line, told: message })),
    ...skipped.filter((row) => row !== first).map(({ line, reason }) => ({ line, told: reason })),
  ]
    .sort((a, b) => a.line - b.line)
    .map(({ told }) => told)
})

/** The lines of the one game that `parseSheet` reads. */
export const readsAsSheet = casesOf((text, options) => formatSheet(parseSheet(text, options)).split('\n'))

function shortly({ role, game, frame, ball, position }: LayoutColumn): string {
  return role + [game, frame, ball].filter(Boolean).join('.') + (position ? `@${position}` : '')
}

/** Each layout that is guessed, as `kind: role role…`. A role is followed by its numbers, and by `@` and any position. */
export const guesses = casesOf((text, options) =>
  guessLayouts(text, options).map(({ layout }) => `${layout.kind}: ${layout.columns.map(shortly).join(' ')}`),
)
