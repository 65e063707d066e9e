/** A 32-bit hash of `count` words from `first`, and of `seed`. Its high bits are the best mixed. */
export function hashWords(words: Int32Array, first: number, count: number, seed: number): number {
  let hash = Math.imul(seed, 0x297a2d39)
  for (let word = first; word < first + count; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ words[word]!, 0x2c1b3c6d)
  return hash
}
