/** The mask that Simon Tatham's Mines puts over a game ID's bitmap, so that a glance at it spoils nothing. */
import { unpackBits } from './bitmap'
import { sha1After } from './sha1'

const DIGEST = 20

/** XORs `target` with the hashes of `key` followed by 0, 1, 2 and so on. */
function applyStream(target: Uint8Array, key: Uint8Array): void {
  const hash = sha1After(key)
  for (let block = 0; block * DIGEST < target.length; block++) {
    const part = target.subarray(block * DIGEST, (block + 1) * DIGEST)
    const digest = hash(String(block))
    for (let index = 0; index < part.length; index++) part[index]! ^= digest[index]!
  }
}

/** The true cells of masked ones, both as lists in which 1 is a mine. */
export function unmask(bits: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(bits.length / 8))
  bits.forEach((bit, index) => {
    bytes[index >> 3]! |= bit << (7 - (index % 8))
  })
  const [first, second] = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)]
  applyStream(second, first)
  bytes[bytes.length - 1]! &= 0xff << (bytes.length * 8 - bits.length)
  applyStream(first, second)
  return unpackBits(bytes, bits.length)
}
