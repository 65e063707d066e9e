import {
  checkBoolean,
  checkChoice,
  checkFields,
  checkInteger,
  checkItems,
  checkList,
  checkName,
  type Fields,
  reject,
} from '@parlor/core/internal'
import type { KalahRules, MancalaState, OwareRules, Player, Position, Variant } from '../model/state'
import { checkStones, checkWidth, countStones, widthOf } from '../rules/board'
import { settleKalah } from '../rules/kalah'
import { settleOware } from '../rules/oware'

/** House rules. A switch of the other variant is refused. */
export interface RuleOptions {
  /** Kalah: bank a last stone in your own empty pit even when the pit opposite is empty. Off by default. */
  readonly emptyCapture?: boolean | undefined
  /** Kalah: end when either row is empty (the default), or only when the player to move has no stones. */
  readonly end?: KalahRules['end'] | undefined
  /** Kalah: the stones left at the end go to their row's owner (the default), to the other player, or to nobody. */
  readonly leftovers?: KalahRules['leftovers'] | undefined
  /** Oware: a move that would capture the whole row takes nothing (the default), takes it all, or is forbidden. */
  readonly grandSlam?: OwareRules['grandSlam'] | undefined
}

/** What {@link createGame} takes. With nothing given, the game is Kalah with six pits of six stones. */
export interface MancalaOptions {
  /** `'kalah'` (the default), or `'oware'` for the Abapa rules. */
  readonly variant?: Variant | undefined
  /** The pits in each row, from 1 to 24. The default is 6. */
  readonly pitsPerSide?: number | undefined
  /** What each pit starts with: 6 in Kalah and 4 in Oware by default. A board holds at most 4,800 stones. */
  readonly stonesPerPit?: number | undefined
  /** Exactly two names, player 0's first. The default is `['South', 'North']`. */
  readonly players?: readonly string[] | undefined
  /** Departures from the variant's standard rules. */
  readonly rules?: RuleOptions | undefined
  /**
   * Starts from here, and sets the board's size: `stonesPerPit` must be left out, and `pitsPerSide` may only agree. A
   * position in which the game is over is swept at once.
   */
  readonly position?: Position | undefined
}

const INVALID = 'invalid-options'

function readRules(value: unknown, foreign: readonly (keyof RuleOptions)[]): Fields<keyof RuleOptions> {
  const rules = checkFields(INVALID, value, 'rules', ['emptyCapture', 'end', 'leftovers', 'grandSlam'])
  for (const key of foreign) {
    if (rules[key] !== undefined) reject(INVALID, rules[key], `rules.${key}`, 'left out: it is for the other variant')
  }
  return rules
}

function readKalahRules(value: unknown): KalahRules {
  const { emptyCapture = false, end = 'either-side', leftovers = 'owner' } = readRules(value, ['grandSlam'])
  return {
    emptyCapture: checkBoolean(INVALID, emptyCapture, 'rules.emptyCapture'),
    end: checkChoice(INVALID, end, 'rules.end', ['either-side', 'no-move']),
    leftovers: checkChoice(INVALID, leftovers, 'rules.leftovers', ['owner', 'finisher', 'uncounted']),
  }
}

function readOwareRules(value: unknown): OwareRules {
  const { grandSlam = 'no-capture' } = readRules(value, ['emptyCapture', 'end', 'leftovers'])
  return { grandSlam: checkChoice(INVALID, grandSlam, 'rules.grandSlam', ['no-capture', 'capture', 'illegal']) }
}

function readPlayers(value: unknown): [string, string] {
  const names = checkList(INVALID, value, 'players')
  if (names.length !== 2) reject(INVALID, names, 'players', 'two names')
  return checkItems(names, 'players', (name, path) => checkName(INVALID, name, path)) as [string, string]
}

/** A fresh position from untrusted fields, whose paths begin with `prefix`. */
export function readPosition(fields: Fields<keyof Position>, prefix: string): Position {
  const path = `${prefix}pits`
  const list = checkList(INVALID, fields.pits, path)
  if (list.length < 4 || list.length % 2 !== 0) reject(INVALID, list, path, 'two equal rows, each with its store')
  checkWidth(list.length / 2 - 1, path)
  const pits = checkItems(list, path, (stones, itemPath) => checkInteger(INVALID, stones, itemPath, 0))
  checkStones(countStones(pits), path)
  return { pits, turn: checkInteger(INVALID, fields.turn, `${prefix}turn`, 0, 1) as Player }
}

function readStart({ variant, pitsPerSide, stonesPerPit, position }: Fields<keyof MancalaOptions>): Position {
  if (position !== undefined) {
    const start = readPosition(checkFields(INVALID, position, 'position', ['pits', 'turn']), 'position.')
    if (stonesPerPit !== undefined) reject(INVALID, stonesPerPit, 'stonesPerPit', 'left out when position is given')
    if (pitsPerSide !== undefined && pitsPerSide !== widthOf(start.pits)) {
      reject(INVALID, pitsPerSide, 'pitsPerSide', `left out, or ${widthOf(start.pits)} as in position`)
    }
    return start
  }
  const width = pitsPerSide === undefined ? 6 : checkInteger(INVALID, pitsPerSide, 'pitsPerSide', 1)
  const usual = variant === 'oware' ? 4 : 6
  const stones = stonesPerPit === undefined ? usual : checkInteger(INVALID, stonesPerPit, 'stonesPerPit', 1)
  checkWidth(width, 'pitsPerSide')
  checkStones(2 * width * stones, 'stonesPerPit')
  const pits: number[] = []
  for (let pit = 1; pit <= 2 * width + 2; pit++) pits.push(pit % (width + 1) === 0 ? 0 : stones)
  return { pits, turn: 0 }
}

/** A game at ply 0 from untrusted settings, not yet checked for being over. */
export function setUp(settings: Fields<'variant' | 'rules' | 'players'>, { pits, turn }: Position): MancalaState {
  const { variant: name = 'kalah', rules: switches = {}, players: names = ['South', 'North'] } = settings
  const variant = checkChoice(INVALID, name, 'variant', ['kalah', 'oware'])
  const players = readPlayers(names)
  if (variant === 'kalah') {
    const rules = readKalahRules(switches)
    return { game: 'mancala', version: 1, variant, rules, players, pits, turn, ply: 0, outcome: null }
  }
  const rules = readOwareRules(switches)
  return { game: 'mancala', version: 1, variant, rules, players, pits, turn, ply: 0, outcome: null, history: [] }
}

/** The same state if play goes on, or else the finished game. */
export function settle(state: MancalaState): MancalaState {
  return state.variant === 'kalah' ? settleKalah(state) : settleOware(state)
}

/**
 * The first state of a game.
 *
 * @throws `invalid-options`, naming the option at fault; `too-large` past 24 pits a side, 4,800 stones or 256
 * characters in a name.
 * @example
 * ```ts
 * import { createGame } from '@parlor/mancala'
 *
 * createGame({ pitsPerSide: 3, stonesPerPit: 4 }).pits // => [4, 4, 4, 0, 4, 4, 4, 0]
 * createGame({ variant: 'oware', players: ['Ama', 'Kofi'] }).rules // => { grandSlam: 'no-capture' }
 * ```
 */
export function createGame(options: MancalaOptions = {}): MancalaState {
  const keys = ['variant', 'pitsPerSide', 'stonesPerPit', 'players', 'rules', 'position'] as const
  const fields = checkFields(INVALID, options, '', keys)
  return settle(setUp(fields, readStart(fields)))
}
