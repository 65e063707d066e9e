import { timeline } from '@parlor/core'
import type { Dialect, Sitting } from './dialect'
import { DRAW, isDraw, verdictOf } from './result'
import { readTags, type Tags, tagOf, writeTags } from './tags'

const LINE_LENGTH = 80
/** The tags that say what was played. They come from the record, whatever the caller gives. */
const OWN_TAGS = ['Variant', 'Rules', 'FEN', 'Resume', 'Result']

function wrap(words: readonly string[]): string[] {
  const lines: string[] = []
  for (const word of words) {
    const line = lines.at(-1)
    if (line === undefined || line.length + 1 + word.length > LINE_LENGTH) lines.push(word)
    else lines[lines.length - 1] = `${line} ${word}`
  }
  return lines
}

/** A record cannot hold an agreed draw, so that one result is taken from the caller's tags. */
function resultOf({ outcome }: Sitting, writesScores: boolean, tags: Tags): string {
  const claimed = Object.entries<unknown>(tags).find(([name]) => name.toLowerCase() === 'result')?.[1]
  if (outcome === null) return typeof claimed === 'string' && isDraw(claimed) ? DRAW : '*'
  return writesScores && outcome.reason !== 'resignation' ? outcome.scores.join('-') : verdictOf(outcome.winner)
}

/** What a position leaves out of a state that a record goes on from, or of one that was over from the start. */
function resumeTag<State extends Sitting>(start: State, keys: readonly string[]): Tags {
  if (start.ply === 0 && start.outcome === null) return {}
  return { Resume: JSON.stringify(Object.fromEntries(keys.map((key) => [key, start[key as keyof State]]))) }
}

/** Writes one game, and checks it by playing it. */
export function writeGame<State extends Sitting, Options>(
  dialect: Dialect<State, Options>,
  record: unknown,
  tags: Tags,
): string {
  const { engine, seats } = dialect
  const given = readTags(tags, OWN_TAGS)
  const moments = timeline(engine, record)
  const start = moments.at(0)!.state
  const words: string[] = []
  let before = start
  let number = 0
  let mover: number | undefined
  for (const { state: after, action, events } of moments) {
    if (action?.type === 'sow') {
      // A number opens each turn of the player who began, however many sowings it has.
      if (before.turn === start.turn && mover !== start.turn) words.push(`${++number}.`)
      words.push(dialect.spellingsOf({ before, pit: action.pit, after, events })[0]!)
      mover = before.turn
    }
    before = after
  }
  const result = resultOf(before, dialect.writesScores, tags)
  const names = Object.fromEntries(seats.map((seat, player) => [seat, tagOf(given, seat) ?? start.players[player]!]))
  const { Variant, ...setup } = dialect.tagsOf(start)
  const header = {
    Variant: Variant!,
    ...readTags(given, seats),
    ...names,
    Result: result,
    ...setup,
    ...resumeTag(start, dialect.resumed),
  }
  return [...writeTags(header), '', ...wrap([...words, result]), ''].join('\n')
}
