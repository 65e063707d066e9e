import { parseSheet } from '@parlor/bowling'
import { field } from '../controls'
import { press, type Scene } from './scene'

const bowling = { bowling: parseSheet('Ann: X 7/ 9- X X (8)1 9/\nBo: 9/ X (7)/ 81 X F9 7') }

export const bowlingScenes = {
  bowling: { route: 'bowling', saved: bowling, arrange: (page) => page.getByText('Heading for').first().waitFor() },
  'bowling on the pin deck': {
    route: 'bowling',
    saved: { bowling: parseSheet('X X', { players: [{ name: 'Ann', handicap: 12 }] }), 'bowling.entry': 'deck' },
    arrange: (page) => press('Pin 7')(page).then(() => press('Pin 10')(page)),
  },
  'five-pin bowling': {
    route: 'bowling',
    saved: { bowling: parseSheet('X | 10 3 2 | F5 5 2 | 13', { variant: 'five-pin' }) },
  },
  'bowling, over': {
    route: 'bowling',
    saved: { bowling: parseSheet('Ann: XXXXXXXXXXXX\nBo: X 7/ 9- X -8 8/ -6 X X X81') },
  },
  'bowling, new game': { route: 'bowling', arrange: press('New game') },
  'bowling, correction': { route: 'bowling', saved: bowling, arrange: press(/^Frame 2/) },
  'bowling, sheet': { route: 'bowling', saved: bowling, arrange: press('Paste a sheet') },
  'five-pin bowling on the pin deck': {
    route: 'bowling',
    saved: { bowling: parseSheet('X', { variant: 'five-pin' }), 'bowling.entry': 'deck' },
  },
  'bowling, sheet previewed': {
    route: 'bowling',
    saved: { bowling: parseSheet('X', { players: [{ name: 'Ann', handicap: 12 }] }) },
    arrange: (page) => press('Paste a sheet')(page).then(() => field(page, 'Sheet').fill('Ann: X 7/ 9-\nCy: 81 X')),
  },
  'bowling, correction refused': {
    route: 'bowling',
    saved: { ...bowling, 'bowling.entry': 'deck' },
    arrange: (page) => press(/^Frame 2/)(page).then(() => press('Save')(page)),
  },
  'bowling, player': { route: 'bowling', saved: bowling, arrange: press('Edit Bo') },
  'bowling, late arrival': { route: 'bowling', saved: bowling, arrange: press('Late arrival') },
  'bowling, watched': {
    route: 'bowling',
    saved: {
      bowling: { game: 'bowling', version: 1, options: {}, actions: Array(12).fill({ type: 'roll', pins: 10 }) },
    },
    arrange: (page) => press('Watch')(page).then(() => page.getByRole('slider').fill('5')),
  },
  'bowling league, empty': { route: 'bowling/league' },
  'bowling league': { route: 'bowling/league', arrange: press('Take the sample') },
  'bowling league, averages': {
    route: 'bowling/league',
    arrange: (page) =>
      press('Take the sample')(page).then(() =>
        page.getByRole('table', { name: 'Averages' }).evaluate((table) => table.scrollIntoView()),
      ),
  },
} satisfies Record<string, Scene>
