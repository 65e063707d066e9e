import type { Cell, MinesweeperAction, MinesweeperStatus, Position } from '../index'
import { beside, numberAt, places } from './boards'

/** The rules, written the slow and obvious way: one mutable grid and a recursive flood. */
export class Model {
  readonly cells: Cell[][]
  status: MinesweeperStatus = 'ready'

  constructor(
    private readonly layout: readonly string[],
    private readonly questionMarks: boolean,
  ) {
    this.cells = layout.map((line) => Array.from(line, (): Cell => 'hidden'))
  }

  count(...kinds: Cell[]): number {
    return this.cells.flat().filter((cell) => kinds.includes(cell)).length
  }

  safeLeft(): number {
    return places(this.cells).filter((place) => !this.isMine(place) && typeof this.get(place) !== 'number').length
  }

  play({ type, ...place }: MinesweeperAction): void {
    const cell = this.get(place)
    const around = beside(this.cells, place)
    if (type === 'reveal') this.open(place)
    else if (type === 'chord') {
      if (cell === around.filter((other) => this.get(other) === 'flag').length)
        for (const other of around) this.open(other)
    } else if (cell === 'hidden') this.set(place, 'flag')
    else if (cell === 'flag') this.set(place, this.questionMarks ? 'question' : 'hidden')
    else if (cell === 'question') this.set(place, 'hidden')

    if (this.count('exploded') > 0) this.status = 'lost'
    else if (this.safeLeft() === 0) this.status = 'won'
    else return
    for (const other of places(this.cells)) {
      if (this.get(other) === 'flag' && !this.isMine(other)) this.set(other, 'wrong-flag')
      if (this.isMine(other) && this.isOpenable(other)) this.set(other, this.status === 'won' ? 'flag' : 'mine')
    }
  }

  private open(place: Position): void {
    if (!this.isOpenable(place)) return
    this.status = 'playing'
    this.set(place, this.isMine(place) ? 'exploded' : numberAt(this.layout, place))
    if (this.get(place) === 0) for (const other of beside(this.cells, place)) this.open(other)
  }

  private isOpenable(place: Position): boolean {
    return this.get(place) === 'hidden' || this.get(place) === 'question'
  }

  private isMine({ row, col }: Position): boolean {
    return this.layout[row]![col] === '*'
  }

  private get({ row, col }: Position): Cell {
    return this.cells[row]![col]!
  }

  private set({ row, col }: Position, cell: Cell): void {
    this.cells[row]![col] = cell
  }
}
