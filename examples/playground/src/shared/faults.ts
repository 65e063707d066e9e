import { RuleError } from '@parlor/core'

/** For a form about a game that is no longer the one in the store. */
export const CHANGED_ELSEWHERE = 'The game has changed in another tab. Cancel, and look at it again.'

/** A message without its advice to set an option, which only a program can follow. */
export function forPlayers(message: string): string {
  return message.replace(
    /, or \w+ [\w ]+ in (columns\.\w+|the options)(?=\.)|, or (give (a schedule|a layout|columns:)|use parseScores).*(?=\.$)| (Name it in columns\.|For [\w ]+, use parseScores).*/,
    '',
  )
}

/** What to tell someone whose text was refused. */
export function explain(error: unknown): string {
  if (error instanceof SyntaxError) return 'It is not valid JSON.'
  return error instanceof Error ? forPlayers(error.message) : String(error)
}

/** A typed number, or else the text itself, so that the rules can say what is wrong with it. */
export function typedNumber(text: string): number {
  return (/^\s*-?\d+(\.\d+)?\s*$/.test(text) ? Number(text) : text) as number
}

export interface FormField {
  /** What messages call it. */
  readonly label: string
  readonly text: string
  /** Text that is always accepted here, to try the other fields with. */
  readonly standIn: string
}

/** Messages by the `path` of their field. One that belongs to no field is under `form`. */
export type Faults = Readonly<Partial<Record<string, string>>>

/**
 * Every fault of a form, or `null` if it has none. The rules stop at the first fault and name it by its `path`, so each
 * faulty field in turn is replaced by its stand-in, and the form tried again.
 */
export function findFaults(
  fields: Readonly<Record<string, FormField>>,
  attempt: (text: (path: string) => string) => unknown,
): Faults | null {
  const faults: Record<string, string> = {}
  for (;;) {
    try {
      attempt((path) => fields[path]![path in faults ? 'standIn' : 'text'])
      return Object.keys(faults).length > 0 ? faults : null
    } catch (error) {
      if (!(error instanceof RuleError)) throw error
      const { path = '', message } = error
      const field = fields[path]
      if (!field || path in faults) return { ...faults, form: message }
      faults[path] = message.startsWith(path) ? field.label + message.slice(path.length) : message
    }
  }
}
