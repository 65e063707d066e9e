/** SHA-1, as FIPS 180-4 defines it. The web's own is asynchronous. It only unmasks boards, and secures nothing. */

const BLOCK = 64

function rotate(word: number, by: number): number {
  return (word << by) | (word >>> (32 - by))
}

/** The round's function of three words, plus its constant. */
function mix(round: number, b: number, c: number, d: number): number {
  if (round < 20) return ((b & c) | (~b & d)) + 0x5a827999
  if (round < 40) return (b ^ c ^ d) + 0x6ed9eba1
  if (round < 60) return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc
  return (b ^ c ^ d) + 0xca62c1d6
}

type Hash = readonly [number, number, number, number, number]

/** The hash after some whole blocks. */
function absorb(from: Hash, blocks: Uint8Array): Hash {
  const view = new DataView(blocks.buffer, blocks.byteOffset, blocks.length)
  const words = new Int32Array(80)
  let hash = from
  for (let offset = 0; offset < blocks.length; offset += BLOCK) {
    let [a, b, c, d, e] = hash
    for (let t = 0; t < 80; t++) {
      words[t] =
        t < 16
          ? view.getInt32(offset + 4 * t)
          : rotate(words[t - 3]! ^ words[t - 8]! ^ words[t - 14]! ^ words[t - 16]!, 1)
      const next = (rotate(a, 5) + mix(t, b, c, d) + e + words[t]!) | 0
      e = d
      d = c
      c = rotate(b, 30)
      b = a
      a = next
    }
    hash = [(hash[0] + a) | 0, (hash[1] + b) | 0, (hash[2] + c) | 0, (hash[3] + d) | 0, (hash[4] + e) | 0]
  }
  return hash
}

/** A function that hashes `prefix` followed by any ASCII text. The prefix is read once, however often it is called. */
export function sha1After(prefix: Uint8Array): (suffix: string) => Uint8Array {
  const whole = prefix.length - (prefix.length % BLOCK)
  const begun = absorb([0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0], prefix.subarray(0, whole))
  return (suffix) => {
    const tail = [...prefix.subarray(whole), ...Array.from(suffix, (symbol) => symbol.charCodeAt(0)), 0x80]
    const padded = new Uint8Array(Math.ceil((tail.length + 8) / BLOCK) * BLOCK)
    padded.set(tail)
    new DataView(padded.buffer).setUint32(padded.length - 4, (prefix.length + suffix.length) * 8)
    const hash = absorb(begun, padded)
    return Uint8Array.from({ length: 20 }, (_, index) => hash[index >> 2]! >> (24 - 8 * (index % 4)))
  }
}
