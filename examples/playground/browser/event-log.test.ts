import { createGame } from '@parlor/minesweeper'
import { it } from 'vitest'
import { button, sees } from './controls'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const minesweeper = createGame({ layout: ['..*.'] })

it.each([
  ['bowling', (page) => button(page, '7').click(), /Ann.* 7.*\./],
  ['minesweeper', (page) => page.locator('#cell-0-3').click(), 'D1 opens, and touches 1 mine.'],
  ['whack-a-mole', (page) => button(page, 'Start').click(), 'Round 1 of 8 begins.'],
  ['mancala', (page) => page.getByRole('button', { name: /pit/i, disabled: false }).first().click(), /South sows/],
])("tells the events of %s in the package's own sentences", async (game, move, sentence) => {
  const page = await visit(game, { saved: { minesweeper } })
  await move(page)
  await sees(page.getByRole('region', { name: 'Events' }).locator('p'), sentence)
})
