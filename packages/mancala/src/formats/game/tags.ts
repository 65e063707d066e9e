import { describe, readObject, rejectType } from '@parlor/core/internal'
import { checkLimit, reject } from '@parlor/core/kit'
import { refuseAt, type Source } from './split'
import type { Token } from './tokens'

/** The header of a game's text, by name: `Event`, `Site`, `Date` and so on. */
export type Tags = Readonly<Record<string, string>>

/** What `parseGame` reads. */
export interface ParsedGame<Played> {
  /** Every tag, as the text has it. `Result` holds the result that stood after the moves, if no tag gave one. */
  readonly tags: Tags
  /** The game, for `replay`, `timeline`, `loadStore` or `review`. */
  readonly record: Played
}

/** What `parseGames` reads. */
export interface ParsedGames<Played> {
  /** The games that were read, in order, each with the line on which it begins, from 1. */
  readonly games: readonly (ParsedGame<Played> & { readonly line: number })[]
  /** The others, each with the line on which it begins, and what is wrong with it. */
  readonly refused: readonly { readonly line: number; readonly message: string }[]
}

const MAX_TAGS = 100
/** It leaves room for those that a record adds. */
const MAX_GIVEN_TAGS = 90
const MAX_VALUE_LENGTH = 10_000

/** The value of a tag, whatever the case of its name. A blank or a `?` says that it is not known. */
export function tagOf(tags: Tags, name: string): string | undefined {
  const value = Object.entries(tags).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1]
  return value === undefined || /^\s*\??\s*$/.test(value) ? undefined : value
}

/** The tags with the result that stood after the moves, unless they give one already. */
export function withResult(tags: Tags, result: string | undefined): Tags {
  if (result === undefined) return tags
  const tagged = tagOf(tags, 'Result')
  const others = Object.entries(tags).filter(([name]) => name === 'Result' || name.toLowerCase() !== 'result')
  return { ...Object.fromEntries(others), Result: tagged === undefined || tagged.trim() === '*' ? result : tagged }
}

/** Reads the tags at the head of a text, and returns them with the token that follows. */
export function takeTags(source: Source, tokens: Iterator<Token, undefined>): [Tags, Token | undefined] {
  const entries = new Map<string, [string, string]>()
  let token = tokens.next().value
  for (; token?.kind === 'tag'; token = tokens.next().value) {
    const { name, value, at } = token
    if (entries.has(name.toLowerCase())) refuseAt(source, at, `the tag ${describe(name)} comes twice in one game.`)
    entries.set(name.toLowerCase(), [name, value])
    checkLimit(entries.size, MAX_TAGS, '', 'tags')
  }
  return [Object.fromEntries(entries.values()), token]
}

/** Checks the tags that a caller wants written. Those that are in `reserved`, in any case, are left out. */
export function readTags(value: unknown, reserved: readonly string[]): Tags {
  const fields = readObject(value, 'tags')
  const seen = new Set<string>()
  const names = Object.keys(fields).filter((name) => !reserved.some((own) => own.toLowerCase() === name.toLowerCase()))
  checkLimit(names.length, MAX_GIVEN_TAGS, 'tags', 'tags')
  const readTag = (name: string): [string, string] => {
    if (!/^[A-Za-z]\w{0,63}$/.test(name) || seen.has(name.toLowerCase())) {
      const wanted = 'named with up to 64 letters, digits and _, beginning with a letter, and each only once'
      reject(name, 'tags', wanted, { reason: 'bad-tag-name', params: { maxLength: 64 } })
    }
    seen.add(name.toLowerCase())
    const text = fields[name]
    if (typeof text !== 'string') return rejectType(text, `tags.${name}`, 'text', { expected: 'string' })
    checkLimit(text.length, MAX_VALUE_LENGTH, `tags.${name}`, 'characters in a tag')
    return /[\n\r\u0085\u2028\u2029]/.test(text)
      ? reject(text, `tags.${name}`, 'text on one line', { reason: 'line-break' })
      : [name, text]
  }
  return Object.fromEntries(names.map(readTag))
}

/** A line for each tag. */
export function writeTags(tags: Tags): string[] {
  return Object.entries(tags).map(([name, value]) => `[${name} "${value.replace(/["\\]/g, '\\$&')}"]`)
}
