import type { MinesweeperAction, Position } from '../index'
import { beside, numberAt, places } from './boards'
import { Model } from './model'

/** Greedy ZiNi from its definition, which works out every premium afresh for each move. */
export function slowZini(layout: readonly string[]): MinesweeperAction[] {
  const model = new Model(layout, false)
  const isMine = ({ row, col }: Position) => layout[row]![col] === '*'
  const isHidden = ({ row, col }: Position) => model.cells[row]![col] === 'hidden'
  const isZero = (place: Position) => !isMine(place) && numberAt(layout, place) === 0
  const isLone = (place: Position) => !isMine(place) && !isZero(place) && !beside(layout, place).some(isZero)
  const order = places(layout).sort((a, b) => a.col - b.col || a.row - b.row)

  /** The board after one click on a zero tells its opening from the others. */
  function openingOf(zero: Position): string {
    const fresh = new Model(layout, false)
    fresh.play({ type: 'reveal', ...zero })
    return String(fresh.cells)
  }

  function premiumOf(place: Position): number {
    const near = [place, ...beside(layout, place)].filter(isHidden)
    const units = near.filter(isLone).length + new Set(near.filter(isZero).map(openingOf)).size
    return units - near.filter(isMine).length - 1 - Number(isHidden(place))
  }

  const actions: MinesweeperAction[] = []
  function click(type: MinesweeperAction['type'], place: Position): void {
    actions.push({ type, ...place })
    model.play({ type, ...place })
  }

  while (model.status !== 'won') {
    const offers = order
      .filter((place) => !isMine(place) && !isZero(place))
      .map((place) => ({ place, premium: premiumOf(place) }))
    const [best] = offers.filter(({ premium }) => premium >= 0).sort((a, b) => b.premium - a.premium)
    if (!best) {
      click('reveal', order.find((place) => isHidden(place) && (isZero(place) || isLone(place)))!)
      continue
    }
    if (isHidden(best.place)) click('reveal', best.place)
    const mines = beside(layout, best.place).filter((place) => isMine(place) && isHidden(place))
    for (const mine of mines.sort((a, b) => a.col - b.col)) click('flag', mine)
    click('chord', best.place)
  }
  return actions
}
