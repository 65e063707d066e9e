import type { Variant } from '@parlor/mancala'

export const VARIANTS: Readonly<Record<Variant, { name: string; summary: string }>> = {
  kalah: {
    name: 'Kalah',
    summary:
      'Pick a pit on your side to sow its stones counter-clockwise. End in your store to move again, or in an empty pit of yours to capture the stones opposite. The fuller store wins.',
  },
  oware: {
    name: 'Oware',
    summary:
      'Pick a pit on your side to sow its stones counter-clockwise. End by making two or three on the far side to capture them, and any such pits just before. An empty side must be fed.',
  },
}
