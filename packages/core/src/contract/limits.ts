/** Characters in a name or a seed. */
export const MAX_NAME_LENGTH = 256

/** Characters or bytes in a sheet, a board or any other notation: 2 MB. */
export const MAX_TEXT_LENGTH = 2_097_152

/** Actions in a record. */
export const MAX_ACTIONS = 1_000_000

/** Characters in what a player types as their move. */
export const MAX_TYPED_LENGTH = 1000
