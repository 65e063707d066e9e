import { type GameRecord, RuleError } from '@parlor/core'
import { cleanText, describe, readObject } from '@parlor/core/internal'
import type { MancalaAction, SowAction } from '../../model/actions'
import { opponentOf, type Pits } from '../../rules/board'
import { type Dialect, type Played, type Sitting, unswept } from './dialect'
import { winnerBy } from './result'
import { type ParsedGame, type Tags, tagOf, takeTags } from './tags'
import { refuseAt, refuseWord, type Token, tokensOf } from './tokens'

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

function refuseRest(text: string, token: Token): never {
  if (token.kind === 'stray') refuseWord(text, token.at)
  const what = token.kind === 'tag' ? 'a second game begins here' : 'the text goes on after the result'
  return refuseAt(text, token.at, `${what}. Give one game at a time.`)
}

function readUnder<State extends Sitting, Options>(
  dialect: Dialect<State, Options>,
  text: string,
  retried?: Options,
): ParsedGame<GameRecord<State, MancalaAction, Options>> {
  const tokens = tokensOf(text, dialect.move)
  let [tags, token] = takeTags(text, tokens)
  if (token === undefined && Object.keys(tags).length === 0)
    throw new RuleError('invalid-notation', 'The text holds no game: it has no tags and no moves.')
  let [beginning, state] = fromTags(() => begin(dialect, tags, retried ?? dialect.optionsOf(tags)))
  let last: Played<State> | undefined
  const actions: MancalaAction[] = []
  for (; token?.kind === 'move'; token = tokens.next().value) {
    const options = state.outcome && dialect.playOn?.(state, tags)
    if (options) return readUnder(dialect, text, options)
    const played = playWord(dialect, state, token.word)
    if (typeof played === 'string') refuseAt(text, token.at, `the move ${describe(token.word)} ${played}.`)
    actions.push({ type: 'sow', pit: played.pit })
    last = played
    state = played.after
  }
  const results = [tagOf(tags, 'Result'), token?.kind === 'result' ? token.word : undefined].filter(
    (word) => word !== undefined,
  )
  const rest = token?.kind === 'result' ? tokens.next().value : token
  if (rest) refuseRest(text, rest)
  actions.push(...resignationsBy(results, state, last ? unswept(last) : state.pits))
  return { tags, record: { game: dialect.engine.game, version: dialect.engine.version, ...beginning, actions } }
}

/** Reads one game, and checks every move, mark and result by playing it. */
export function readGame<State extends Sitting, Options>(
  dialect: Dialect<State, Options>,
  text: string,
): ParsedGame<GameRecord<State, MancalaAction, Options>> {
  return readUnder(dialect, cleanText(text))
}
