import type { MoveRefusal } from '@parlor/core'
import { type Refuser, refuser } from '@parlor/core/internal'

/** Every way in which a move of whack-a-mole is refused. In `params`, `label` is the hole's number from 1. */
export type WhackAMoleRefusal = MoveRefusal<{ 'no-such-hole': { hole: number; label: string; holes: number } }>

export const refuseMove: Refuser<WhackAMoleRefusal> = /* @__PURE__ */ refuser<WhackAMoleRefusal>({
  'no-such-hole': ({ label, holes }) =>
    `There is no hole ${label}: ${holes > 1 ? `the holes are numbered from 1 to ${holes}` : 'the only one is 1'}.`,
})
