/** A binary heap of numbers, which gives the least first. */
export class Heap {
  private readonly items: number[] = []

  push(item: number): void {
    const { items } = this
    let place = items.length
    for (let parent = (place - 1) >> 1; place > 0 && items[parent]! > item; parent = (place - 1) >> 1) {
      items[place] = items[parent]!
      place = parent
    }
    items[place] = item
  }

  pop(): number | undefined {
    const { items } = this
    const item = items.pop()
    if (item === undefined || items.length === 0) return item
    const least = items[0]
    let place = 0
    for (let child = 1; child < items.length; child = 2 * place + 1) {
      if (child + 1 < items.length && items[child + 1]! < items[child]!) child++
      if (items[child]! >= item) break
      items[place] = items[child]!
      place = child
    }
    items[place] = item
    return least
  }
}
