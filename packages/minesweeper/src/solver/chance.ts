/** The largest double below 1. */
const ALMOST_ONE = 1 - Number.EPSILON / 2

/** Stands in for a weight too small for a double, so that what is possible never becomes impossible. */
export const TINY = 1e-300

function binomial(n: number, k: number): number {
  let ways = 1
  for (let i = Math.min(k, n - k); i > 0; i--) ways *= n - i + 1
  for (let i = Math.min(k, n - k); i > 1; i--) ways /= i
  return ways
}

/** {@link binomial} at `n * 9 + k`, for the up to eight cells that one clue sees. */
const SMALL_BINOMIALS = /* @__PURE__ */ Uint8Array.from({ length: 81 }, (_, at) => binomial(Math.floor(at / 9), at % 9))

/** The ways to lay `k` mines on `n` cells. */
export function choose(n: number, k: number): number {
  return n <= 8 ? SMALL_BINOMIALS[n * 9 + k]! : binomial(n, k)
}

/** The share that `mined` has of the two weights. It is 0 or 1 only if one of them is nothing, never by rounding. */
export function riskOf(mined: number, clear: number): number {
  return clear === 0 ? 1 : Math.min(mined / (mined + clear), ALMOST_ONE)
}
