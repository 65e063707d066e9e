/** One non-zero entry of a row: its column and its value. */
export type Term = readonly [column: number, value: number]

/** Weighted ridge regression on sparse rows, by the normal equations, so that its memory does not grow with the rows. */
export class LeastSquares {
  private readonly matrix: Float64Array[]
  private readonly vector: Float64Array

  constructor(size: number) {
    this.matrix = Array.from({ length: size }, () => new Float64Array(size))
    this.vector = new Float64Array(size)
  }

  /** Adds a row, and what its terms should sum to. */
  add(terms: readonly Term[], target: number, weight: number): void {
    const columns = Int32Array.from(terms, (term) => term[0])
    const values = Float64Array.from(terms, (term) => term[1])
    for (let term = 0; term < columns.length; term++) {
      const column = columns[term]!
      const row = this.matrix[column]!
      const scaled = weight * values[term]!
      this.vector[column]! += scaled * target
      // The matrix is symmetric, and `solve` reads only its lower half.
      for (let other = 0; other < columns.length; other++) {
        if (columns[other]! <= column) row[columns[other]!]! += scaled * values[other]!
      }
    }
  }

  /** Makes the rows so far count for less than those to come. */
  fade(factor: number): void {
    for (const row of [...this.matrix, this.vector])
      for (let column = 0; column < row.length; column++) row[column]! *= factor
  }

  /** The coefficients, by Cholesky decomposition. `ridge` draws those with little evidence towards 0. */
  solve(ridge: number): number[] {
    const lower = this.matrix.map((row) => row.slice())
    const solution = [...this.vector]
    for (const [index, row] of lower.entries()) {
      row[index]! += ridge
      for (let column = 0; column <= index; column++) {
        const pivot = lower[column]!
        let rest = row[column]!
        for (let earlier = 0; earlier < column; earlier++) rest -= row[earlier]! * pivot[earlier]!
        row[column] = column === index ? Math.sqrt(rest) : rest / pivot[column]!
        if (column < index) solution[index]! -= row[column]! * solution[column]!
      }
      solution[index]! /= row[index]!
    }
    for (let index = lower.length - 1; index >= 0; index--) {
      solution[index]! /= lower[index]![index]!
      for (let column = 0; column < index; column++) solution[column]! -= lower[index]![column]! * solution[index]!
    }
    return solution
  }
}
