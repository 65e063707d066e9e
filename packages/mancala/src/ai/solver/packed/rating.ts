import { rateOtherPit, rateOwnPit } from '../ordering'
import { sumOver, tabulate } from './pit-sums'

/** The same as `rateRows`, for packed rows. */
export class PackedRating {
  private readonly own: Int32Array
  private readonly other: Int32Array

  constructor(width: number) {
    this.own = tabulate((pit, stones) => (pit < width ? rateOwnPit(stones, width - pit) : 0))
    this.other = tabulate((pit, stones) => (pit < width ? rateOtherPit(stones, width - pit) : 0))
  }

  rate(own: number, other: number): number {
    return sumOver(this.own, own) + sumOver(this.other, other)
  }
}
