import { RuleError } from '@parlor/core'
import { describe, sameJson } from '@parlor/core/internal'
import { readDiagram } from '../../formats/diagram'
import { type Tags, tagOf } from '../../formats/game/tags'
import { isInRow, opponentOf, storeOf } from '../../rules/board'
import { positionText } from '../../rules/history'
import type { TogyzkumalakOptions, TogyzkumalakPosition } from '../model/options'
import type { TogyzkumalakState, TogyzkumalakVariant } from '../model/state'
import { createGame } from '../play/create'

function refuse(message: string): never {
  throw new RuleError('invalid-notation', message)
}

/** The name is spelt in many ways: Togyz Kumalak, Toguz Kumalak, Togyzqumalaq, and in Kyrgyz Toguz Korgool. */
function variantOf(name = 'Togyzkumalak'): TogyzkumalakVariant {
  if (/^\s*tog[uy]z[ -]?([kq]umala[kq]|korgool)\s*$/i.test(name)) return 'togyzkumalak'
  if (/^\s*bestemshe\s*$/i.test(name)) return 'bestemshe'
  return refuse(
    `The Variant must be "Togyzkumalak" or "Bestemshe"; got ${describe(name)}. Kalah and Oware have a parseGame of their own.`,
  )
}

function positionOf(text: string): TogyzkumalakPosition {
  const { pits, turn, marked } = readDiagram(text)
  const [white, black] = ([0, 1] as const).map((owner) => {
    const owned = marked.filter((pit) => isInRow(pits, opponentOf(owner), pit))
    return owned.length > 1 ? refuse('A row cannot have two tuzdyks.') : (owned[0] ?? null)
  })
  return { pits, turn, tuzdyks: [white as number | null, black as number | null] }
}

/** The options that a game's tags give. */
export function optionsOf(tags: Tags): TogyzkumalakOptions {
  const position = tagOf(tags, 'FEN')
  return { variant: variantOf(tagOf(tags, 'Variant')), ...(position && { position: positionOf(position) }) }
}

/** The tags for a game that begins here. A position is written as in OGN, with `X` for a tuzdyk. */
export function tagsOf({ variant, pits, tuzdyks, turn }: TogyzkumalakState): Tags {
  const Variant = variant === 'bestemshe' ? 'Bestemshe' : 'Togyzkumalak'
  const usual = createGame({ variant })
  if (sameJson([pits, turn], [usual.pits, usual.turn])) return { Variant }
  const fields = positionText(pits, turn).split('-')
  for (const pit of tuzdyks) if (pit !== null) fields[pit < storeOf(pits, 0) ? pit : pit - 1] = 'X'
  return { Variant, FEN: fields.join('-') }
}
