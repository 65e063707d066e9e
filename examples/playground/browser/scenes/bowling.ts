import { parseSheet } from '@parlor/bowling'
import { field } from '../controls'
import { press, type Scene } from './scene'

const bowling = { bowling: parseSheet('Ann: X 7/ 9- X X (8)1 9/\nBo: 9/ X (7)/ 81 X F9 7') }

const league = (text: string, heading: string): Scene => ({
  route: 'bowling/league',
  arrange: async (page) => {
    await field(page, 'Spreadsheet').fill(text)
    await page
      .getByRole('heading', { name: heading, exact: true })
      .evaluate((title) => title.closest('.card')!.scrollIntoView())
  },
})

export const bowlingScenes = {
  'bowling, long names': {
    route: 'bowling',
    saved: {
      bowling: parseSheet('', {
        players: [{ name: 'Christopher Lee', handicap: 40 }, 'Maximiliana Wolfeschlegelsteinhausen the Third'],
      }),
    },
  },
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
  'bowling league, refused': league('Week,Team,Name,Zq,G1,G2\n1,Owls,Ann,171,1800,165\n,,Bo,148,abs,abs', 'Standings'),
  'bowling league, two readings': league('Name,1,2,3\nAnn,81,72,90', 'How it was read'),
  'bowling league, recap': {
    route: 'bowling/league',
    arrange: async (page) => {
      await press('Take the sample')(page)
      await field(page, 'Week').selectOption('Week 3')
      await page.getByRole('region', { name: 'Recap' }).evaluate((recap) => recap.scrollIntoView())
    },
  },
  'bowling league, averages': {
    route: 'bowling/league',
    arrange: (page) =>
      press('Take the sample')(page).then(() =>
        page.getByRole('table', { name: 'Averages' }).evaluate((table) => table.scrollIntoView()),
      ),
  },
} satisfies Record<string, Scene>
