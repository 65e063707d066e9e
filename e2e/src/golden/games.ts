import { type BowlingAction, type BowlingOptions, type BowlingState, turn, variants } from '@parlor/bowling'
import type { Random, Tagged, TimedAction, TimedOptions, TimedState } from '@parlor/core'
import { legalPits, type MancalaAction, type MancalaOptions, type MancalaState, presets } from '@parlor/mancala'
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'
import {
  layout,
  levels,
  type MinesweeperAction,
  type MinesweeperOptions,
  type MinesweeperState,
} from '@parlor/minesweeper'
import {
  difficulties,
  modes,
  view,
  type WhackAMoleAction,
  type WhackAMoleOptions,
  type WhackAMoleState,
} from '@parlor/whack-a-mole'

/** A game to store: how it begins, and how to choose an action, which may be refused. */
export interface Script {
  readonly name: string
  readonly options: unknown
  readonly choose: (state: never, r: Random, played: number) => Tagged
}

function bowl(state: BowlingState, r: Random, played: number): BowlingAction {
  const { pinsLeft, standing } = turn(state)!
  if (played === 9) return { type: 'updatePlayer', player: 0, name: 'Zoë', handicap: 12 }
  if (played === 15) return { type: 'correct', player: 0, frame: 0, balls: [0, state.variant === 'five-pin' ? 15 : 10] }
  if (r.int(0, 2) === 0) return { type: 'roll', pins: pinsLeft }
  if (standing && r.int(0, 1) === 0) return { type: 'roll', standing: standing.filter(() => r.int(0, 2) === 0) }
  return { type: 'roll', pins: r.int(0, pinsLeft), ...(r.int(0, 5) === 0 && { foul: true }) }
}

function bowlInLeague(state: BowlingState, r: Random, played: number): BowlingAction {
  if (played === 20) return { type: 'addPlayer', name: 'Cy', handicap: 30 }
  if (played === 34 || played === 40) return { type: 'updatePlayer', player: 1, withdrawn: played === 34 }
  if (played === 50) return { type: 'updatePlayer', player: 2, withdrawn: true }
  return bowl(state, r, played)
}

function bowlWithLateTeam(state: BowlingState, r: Random, played: number): BowlingAction {
  return played === 6 ? { type: 'addPlayer', name: 'Foxes', lineup: ['Di', 'Ed'] } : bowl(state, r, played)
}

function sweep(careless: boolean): Script['choose'] {
  return (state: MinesweeperState, r: Random, played: number): MinesweeperAction => {
    const click = {
      row: r.int(0, state.cells.length - 1),
      col: r.int(0, state.cells[0]!.length - 1),
      at: played * 750.5,
    }
    if (typeof state.cells[click.row]![click.col] === 'number') return { type: 'chord', ...click }
    const isMine = layout(state)?.[click.row]?.[click.col] === '*'
    const flags = careless ? r.int(0, 2) === 0 || (isMine && played < 12) : isMine
    return { type: flags ? 'flag' : 'reveal', ...click }
  }
}

function swing(state: WhackAMoleState, r: Random): WhackAMoleAction {
  const { holes, time } = view(state)
  const [hole, at] = [holes.findIndex(Boolean), time + r.int(1000, 6000) / 10]
  if (hole < 0) return { type: 'tick', at }
  return { type: 'whack', hole: r.int(0, 7) === 0 ? r.int(0, holes.length - 1) : hole, at }
}

function sow(state: MancalaState, r: Random): MancalaAction {
  return { type: 'sow', pit: r.pick(legalPits(state)) }
}

function sowFirst(state: MancalaState): MancalaAction {
  return { type: 'sow', pit: legalPits(state)[0]! }
}

function sowOnTheSteppe(state: togyzkumalak.TogyzkumalakState, r: Random): MancalaAction {
  return r.pick(togyzkumalak.legalActions(state))
}

function giveUp(state: MancalaState, r: Random, played: number): MancalaAction {
  if (played === 6) return { type: 'resign', player: 1 }
  return { type: 'sow', pit: r.pick(legalPits(state)), player: state.turn, ply: state.ply }
}

function giveUpOnTheSteppe(state: togyzkumalak.TogyzkumalakState, r: Random, played: number): MancalaAction {
  return played === 6 ? { type: 'resign', player: 0 } : sowOnTheSteppe(state, r)
}

/** Plays `choose`'s moves with a second between them, among ticks, a pause, a restart and an offer that lapses. */
function inTime(choose: Script['choose'], last?: TimedAction<MancalaAction>[]): Script['choose'] {
  return ({ inner, now }: TimedState<never>, r, played): TimedAction<Tagged> => {
    const at = (now ?? 1_700_000_000_000) + r.int(0, 1000)
    if (played === 3 || played === 6) return played === 3 ? { type: 'offerDraw', player: 1, at } : { type: 'pause', at }
    if (played === 7) return { type: 'resume', at: 50 }
    const ending = last?.[played - 14]
    if (ending) return { ...ending, at: at + ending.at }
    return played % 5 === 4 ? { type: 'tick', at } : { type: 'play', action: choose(inner, r, played), at }
  }
}

function scripts<Options>(choose: Script['choose'], games: Record<string, Options>): Script[] {
  return Object.entries(games).map(([name, options]) => ({ name, options, choose }))
}

function each<Name extends string, Options>(
  names: Record<Name, unknown> | readonly Name[],
  make: (name: Name) => Options,
): Record<string, Options> {
  const list = (Array.isArray(names) ? names : Object.keys(names)) as Name[]
  return Object.fromEntries(list.map((name) => [name, make(name)]))
}

const seed = 'golden'

/** A game of every variant, preset and rule switch. */
export const SCRIPTS: Readonly<Record<string, readonly Script[]>> = {
  bowling: [
    ...scripts<BowlingOptions>(bowl, {
      ...each(variants, (variant) => ({ variant, players: ['Ann', { name: 'Bo', handicap: 20 }] })),
      defaults: {},
      baker: {
        players: [
          { name: 'Owls', lineup: ['Ann', 'Bo', 'Cy'] },
          { name: 'Foxes', lineup: ['Di', 'Ed'], handicap: 9 },
        ],
      },
    }),
    ...scripts<BowlingOptions>(bowlInLeague, { 'late-and-withdrawn': { players: ['Ann', 'Bo'] } }),
    ...scripts<BowlingOptions>(bowlWithLateTeam, {
      'late-baker': { players: [{ name: 'Owls', lineup: ['Ann', 'Bo'] }] },
    }),
  ],
  minesweeper: [
    ...scripts<MinesweeperOptions>(sweep(false), {
      ...each(levels, (level) => ({ level, seed })),
      layout: { layout: ['..*..', '.....', '*...*', '.*...'], start: { row: 0, col: 0 } },
      crowded: { rows: 5, cols: 5, mines: 19, seed },
      daily: { level: 'beginner', seed, start: { row: 4, col: 4 }, startedAt: 0 },
      'timed-layout': { layout: ['..*..', '.....', '*...*', '.*...'], start: { row: 0, col: 0 }, startedAt: -1500 },
      'count-clicks': { level: 'beginner', seed, countClicks: true },
      'chord-flags': { level: 'beginner', seed, chordFlags: true },
    }),
    ...scripts<MinesweeperOptions>(
      sweep(true),
      each(['opening', 'safe', 'any'] as const, (firstClick) => ({
        rows: 8,
        cols: 11,
        mines: 16,
        seed: 7,
        firstClick,
        questionMarks: true,
      })),
    ),
  ],
  'whack-a-mole': scripts<WhackAMoleOptions>(swing, {
    ...each(difficulties, (difficulty) => ({ difficulty, seed })),
    'time-attack': { difficulty: modes.timeAttack, seed },
    survival: { difficulty: modes.survival, seed },
    'lives-and-own-times': {
      difficulty: {
        ...difficulties.arcade,
        lives: 12,
        kinds: [{ name: 'slow' }, { name: 'quick', upMs: { min: 200, max: 600 } }],
      },
      seed,
    },
    'shorter-stays': { difficulty: { ...modes.survival, rounds: 3, lives: 0, upMsEnd: { min: 300, max: 600 } }, seed },
    'hopping-stream': { difficulty: { ...difficulties.arcade, rounds: 2, maxUp: 5 }, seed },
    custom: {
      difficulty: { holes: 5, rounds: 3, molesPerRound: { min: 0, max: 5 }, roundMs: { start: 900, end: 1500 } },
      seed: 7,
    },
  }),
  mancala: [
    ...scripts<MancalaOptions>(sow, {
      kalah: {},
      'kalah-small': { pitsPerSide: 4, stonesPerPit: 3, players: ['Ann', 'Bo'], rules: { emptyCapture: true } },
      'kalah-finisher': { rules: { leftovers: 'finisher' } },
      'kalah-no-move': { rules: { end: 'no-move', leftovers: 'uncounted' } },
      'kalah-position': { position: { pits: [0, 14, 1, 3, 2, 0, 5, 1], turn: 1 } },
      ...presets,
      'kalah-relay': { stonesPerPit: 3, rules: { relay: true } },
      'kalah-no-capture': { rules: { capture: false } },
      'kalah-pass': { rules: { pass: true } },
      'kalah-keep-one': { rules: { keepOne: true } },
      'kalah-even-capture': { rules: { evenCapture: true } },
      'oware-keep': { variant: 'oware', rules: { majority: 'keep' } },
      'oware-play-on': { variant: 'oware', rules: { majority: 'play-on', repetition: 'both-sides' } },
      oware: { variant: 'oware' },
      'oware-capture': { variant: 'oware', rules: { grandSlam: 'capture' } },
      'oware-illegal': { variant: 'oware', rules: { grandSlam: 'illegal' } },
    }),
    // Played so, the first position to come up again has an empty row.
    ...scripts<MancalaOptions>(sowFirst, {
      'oware-both-sides': {
        variant: 'oware',
        rules: { repetition: 'both-sides' },
        position: { pits: [1, 0, 0, 0, 1, 0, 22, 0, 2, 0, 0, 0, 0, 22], turn: 0 },
      },
    }),
    ...scripts<MancalaOptions>(giveUp, { resigned: { variant: 'oware' } }),
  ],
  togyzkumalak: [
    ...scripts<togyzkumalak.TogyzkumalakOptions>(sowOnTheSteppe, {
      togyzkumalak: {},
      bestemshe: { variant: 'bestemshe', players: ['Ann', 'Bo'] },
      position: {
        position: { pits: [2, 5, 0, 1, 7, 3, 0, 2, 4, 58, 1, 6, 2, 9, 0, 2, 1, 3, 5, 51], turn: 1, tuzdyks: [14, 2] },
      },
    }),
    ...scripts<togyzkumalak.TogyzkumalakOptions>(giveUpOnTheSteppe, { resigned: {} }),
  ],
  'mancala+clocks': [
    ...scripts<TimedOptions<MancalaOptions>>(inTime(sow), {
      increment: { game: { stonesPerPit: 3 }, initialMs: 60_000, incrementMs: 500, startedAt: 0 },
    }),
    ...scripts<TimedOptions<MancalaOptions>>(
      inTime(sow, [{ type: 'play', action: { type: 'sow', pit: 0 }, at: 9000 }]),
      {
        'lost-on-time': { game: { variant: 'oware' }, moveMs: 5000 },
      },
    ),
  ],
  'togyzkumalak+clocks': scripts<TimedOptions<togyzkumalak.TogyzkumalakOptions>>(
    inTime(
      sowOnTheSteppe,
      [0, 1].map((player) => ({ type: 'offerDraw', player, at: 0 })),
    ),
    { agreed: { game: {}, initialMs: 60_000, moveMs: 10_000 } },
  ),
}
