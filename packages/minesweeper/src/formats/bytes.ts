import { reject } from '@parlor/core/kit'
import { unreadable } from './notation'

// Nearly every runtime has it, but the language's own types do not.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string }

/** Whether a value is a `Uint8Array`. Unlike `instanceof`, it also knows one from another realm, such as a sandbox. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === 'Uint8Array'
}

/** Bytes as text, less a byte order mark. Older versions of Hermes cannot do this, and some know only UTF-8. */
export function decode(bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding).decode(bytes)
  } catch {
    return unreadable(`Reading this file needs a TextDecoder for ${encoding}, which this runtime does not have.`)
  }
}

/** The label of an encoding that this runtime knows. */
export function readEncoding(value: unknown, path: string): string {
  try {
    if (typeof value === 'string' && new TextDecoder(value)) return value
  } catch {
    // An unknown label is refused like any other wrong value.
  }
  return reject(value, path, `an encoding that this runtime's TextDecoder knows, such as "gbk"`, {
    reason: 'unknown-encoding',
  })
}
