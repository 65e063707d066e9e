import { type GameRecord, RuleError } from '@parlor/core'
import { cleanText, describe, readObject } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import type { MancalaAction, SowAction } from '../../model/actions'
import { opponentOf, type Pits } from '../../rules/board'
import { type Dialect, type Played, type Sitting, unswept } from './dialect'
import { winnerBy } from './result'
import { refuseAt, type Source, splitGames } from './split'
import { type ParsedGame, type ParsedGames, type Tags, tagOf, takeTags, withResult } from './tags'
import { type Token, tokensOf } from './tokens'

const MAX_COLLECTION_LENGTH = 2 ** 23
const MAX_GAMES = 100_000

type Beginning<State, Options> = { readonly options: Options } | { readonly start: State }

/** Whatever is wrong with what the tags say is the text's fault, but a limit stays a limit. */
function fromTags<T>(work: () => T): T {
  try {
    return work()
  } catch (error) {
    const code = error instanceof RuleError && error.code === 'too-large' ? error.code : 'invalid-notation'
    const why = error instanceof SyntaxError ? 'The Resume tag is damaged.' : (error as Error).message
    throw new RuleError(code, `The tags describe no game. ${why}`)
  }
}

function begin<State extends Sitting, Options>(
  dialect: Dialect<State, Options>,
  tags: Tags,
  given: Options,
): [Beginning<State, Options>, State] {
  const { engine, seats, resumed } = dialect
  const options = { ...given, players: seats.map((seat) => tagOf(tags, seat) ?? seat) }
  const state = engine.createGame(options)
  const resume = tagOf(tags, 'Resume')
  if (resume === undefined) return [{ options }, state]
  const saved = readObject(JSON.parse(resume), 'Resume')
  const kept = Object.entries(saved).filter(([key]) => resumed.includes(key))
  const start = engine.restore({ ...state, ...Object.fromEntries(kept) })
  return [{ start }, start]
}

/** Plays a move as it is written, or says what is wrong with it. */
function playWord<State extends Sitting, Options>(
  dialect: Dialect<State, Options>,
  before: State,
  word: string,
): Played<State> | string {
  const { engine } = dialect
  const actions = engine.legalActions(before) as SowAction[]
  const initials = actions.map(({ pit }) => dialect.initialOf(before, pit))
  const action = actions[initials.indexOf(word[0]!)]
  if (actions.length === 0) return 'comes after the end of the game'
  const result = action && engine.step(before, action)
  if (!result?.ok) return `cannot be played: ${before.players[before.turn]} may sow ${initials.join(', ')}`
  const played = { before, pit: action!.pit, after: result.state, events: result.events }
  const spellings = dialect.spellingsOf(played)
  return spellings.includes(dialect.tidy(word)) ? played : `disagrees with the board, where it is ${spellings[0]}`
}

/** The resignation that a decisive result of an unfinished game stands for. */
function resignationsBy(results: readonly string[], end: Sitting, lastBoard: Pits): MancalaAction[] {
  const [winner, ...others] = results.map((word) => winnerBy(word, end, lastBoard)).filter((one) => one !== undefined)
  if (others.some((other) => other !== winner)) {
    throw new RuleError(
      'invalid-notation',
      `The Result tag says ${describe(results[0])}, but the moves end with ${describe(results[1])}.`,
    )
  }
  return end.outcome === null && typeof winner === 'number' ? [{ type: 'resign', player: opponentOf(winner) }] : []
}

/** The tokens of a game, without its move numbers. Those must run on, which catches a lost line. */
function* partsOf(source: Source, move: RegExp): Generator<Token, undefined> {
  let previous: number | undefined
  for (const token of tokensOf(source.text, move)) {
    if (token.kind !== 'number') {
      yield token
      continue
    }
    const { number, at } = token
    if (previous !== undefined && number !== previous && number !== previous + 1) {
      const why = `move number ${previous} is followed by ${describe(number)}, so moves are missing or from another game.`
      refuseAt(source, at, why)
    }
    previous = number
  }
  return undefined
}

function refuseEmpty(): never {
  throw new RuleError('invalid-notation', 'The text holds no game: it has no tags and no moves.')
}

function readUnder<State extends Sitting, Options>(
  dialect: Dialect<State, Options>,
  source: Source,
  retried?: Options,
): ParsedGame<GameRecord<State, MancalaAction, Options>> {
  const tokens = partsOf(source, dialect.move)
  let [tags, token] = takeTags(source, tokens)
  if (token === undefined && Object.keys(tags).length === 0) refuseEmpty()
  let [beginning, state] = fromTags(() => begin(dialect, tags, retried ?? dialect.optionsOf(tags)))
  let last: Played<State> | undefined
  const actions: MancalaAction[] = []
  for (; token?.kind === 'move'; token = tokens.next().value) {
    const options = state.outcome && dialect.playOn?.(state, tags)
    if (options) return readUnder(dialect, source, options)
    const played = playWord(dialect, state, token.word)
    if (typeof played === 'string') refuseAt(source, token.at, `the move ${describe(token.word)} ${played}.`)
    actions.push({ type: 'sow', pit: played.pit })
    last = played
    state = played.after
  }
  const result = token?.kind === 'result' ? token.word : undefined
  const rest = result === undefined ? token : tokens.next().value
  if (rest) refuseAt(source, rest.at, rest.kind === 'fault' ? rest.why : 'the text goes on after the result.')
  const results = [tagOf(tags, 'Result'), result].filter((word) => word !== undefined)
  actions.push(...resignationsBy(results, state, last ? unswept(last) : state.pits))
  const { game, version } = dialect.engine
  return { tags: withResult(tags, result), record: { game, version, ...beginning, actions } }
}

/** Reads one game, and checks every move, mark and result by playing it. */
export function readGame<State extends Sitting, Options>(
  dialect: Dialect<State, Options>,
  text: string,
): ParsedGame<GameRecord<State, MancalaAction, Options>> {
  const [first = refuseEmpty(), second] = splitGames(cleanText(text), dialect.move)
  const game = readUnder(dialect, first)
  if (second === undefined) return game
  const why = 'a second game begins here. Give one game at a time; if this is one, number its moves without a break.'
  return refuseAt(second, 0, why)
}

/** Reads each game of a collection, and lists those that are refused. */
export function readGames<State extends Sitting, Options>(
  dialect: Dialect<State, Options>,
  text: string,
): ParsedGames<GameRecord<State, MancalaAction, Options>> {
  const sources: Source[] = []
  for (const source of splitGames(cleanText(text, MAX_COLLECTION_LENGTH), dialect.move)) {
    checkLimit(sources.push(source), MAX_GAMES, '', 'games in a text')
  }
  const games = []
  const refused = []
  for (const source of sources) {
    try {
      games.push({ line: source.line, ...readUnder(dialect, source) })
    } catch (error) {
      if (!(error instanceof RuleError)) throw error
      refused.push({ line: source.line, message: error.message })
    }
  }
  return { games, refused }
}
