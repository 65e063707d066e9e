import { figure } from '@parlor/core/internal'
import { layListedMines, type MineList } from '../formats/mine-list'
import { unreadable } from '../formats/notation'

/** Reads a file, or a section of one, from front to back, and refuses to read past its end. Numbers are big-endian. */
export class ByteReader {
  constructor(
    readonly bytes: Uint8Array,
    /** The format's name, for messages. */
    private readonly format: string,
    public offset = 0,
    private readonly end = bytes.length,
  ) {}

  /** How many bytes are still to be read. */
  get left(): number {
    return this.end - this.offset
  }

  /** Refuses the file, for a fault that was met just before the place reached. */
  refuse(fault: string): never {
    return unreadable(`This ${this.format} replay ${fault}, at byte ${figure(this.offset)}.`)
  }

  /** Moves on, and returns the offset that it left. */
  skip(length: number): number {
    if (length > this.left) {
      this.offset = this.end
      this.refuse(
        this.end === this.bytes.length
          ? 'is cut short or damaged: it ends too soon'
          : 'is damaged: a section ends too soon',
      )
    }
    this.offset += length
    return this.offset - length
  }

  /** Moves on to the first offset that passes `test`. */
  seek(test: (offset: number) => boolean): void {
    while (!test(this.offset)) this.skip(1)
  }

  /** Whether some ASCII text stands at an offset. */
  has(text: string, offset: number): boolean {
    for (let index = 0; index < text.length; index++)
      if (this.bytes[offset + index] !== text.charCodeAt(index)) return false
    return true
  }

  byte(): number {
    return this.bytes[this.skip(1)]!
  }

  unsigned(length: number): number {
    let value = 0
    for (let offset = this.skip(length); offset < this.offset; offset++) value = value * 256 + this.bytes[offset]!
    return value
  }

  /** Two bytes in two's complement. */
  signed(): number {
    return (this.unsigned(2) << 16) >> 16
  }

  /** The next bytes, which are not copied. */
  take(length: number): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.offset)
  }

  /** The bytes up to the next 0, which is passed too. */
  terminated(): Uint8Array {
    const first = this.offset
    this.seek((offset) => this.bytes[offset] === 0)
    return this.bytes.subarray(first, this.skip(1))
  }

  /** A reader of just the next bytes. */
  section(length: number): ByteReader {
    return new ByteReader(this.bytes, this.format, this.skip(length), this.offset)
  }

  /** The layout that the next `count` mines give, two bytes each. */
  mines(count: number, list: Omit<MineList, 'offset'>): string[] {
    const { offset } = this
    return layListedMines(this.take(2 * count), { ...list, offset })
  }

  /** A board as RMV and MVF hold it: the width, the height, the mine count, and each mine's column and row. */
  board(base: 0 | 1): string[] {
    const [cols, rows] = [this.byte(), this.byte()]
    return this.mines(this.unsigned(2), { rows, cols, base })
  }
}
