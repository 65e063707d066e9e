/** What a numbered header means that only the headers beside it can show. */

import { BALLS_COUNTED, FRAMES, TENTH } from '../model/variants'
import type { Role } from './headers'

export type Roles = readonly (Role | undefined)[]

/** A program may count its columns from 0, as in `roll_0`. Among a few bare numbers, a 0 is more likely a miss. */
export function countedFromOne(roles: Roles): Roles {
  const shifts = new Map<string, number>()
  const shift = (kind: Role['kind'], key: 'index' | 'frame' | 'ball'): number => {
    if (!shifts.has(kind + key))
      shifts.set(kind + key, Number(roles.some((role) => role?.kind === kind && Reflect.get(role, key) < 0)))
    return shifts.get(kind + key)!
  }
  const hasFewNumbers = roles.filter((role) => role?.kind === 'number').length < FRAMES
  return roles.map((role) => {
    if (!role || 'rank' in role) return role
    if ('frame' in role)
      return { ...role, frame: role.frame + shift(role.kind, 'frame'), ball: role.ball + shift(role.kind, 'ball') }
    if (role.kind === 'number' && hasFewNumbers) return role.index < 0 ? undefined : role
    return { ...role, index: role.index + shift(role.kind, 'index') }
  })
}

/** In `Frame 1, 2, 3` or `Game 1, 2, 3`, the word holds for the bare numbers that count on from it. */
export function withWordCarried(roles: Roles): Roles {
  const worded = new Set(roles.map((role) => role && 'index' in role && `${role.kind} ${role.index}`))
  let last: Extract<Role, { index: number }> | undefined
  return roles.map((role) => {
    if (!role || !('index' in role) || role.kind === 'frameScore') return role
    const countsOn = role.kind === 'number' && last?.index === role.index - 1
    last = countsOn && !worded.has(`${last!.kind} ${role.index}`) ? { ...role, kind: last!.kind } : role
    return last
  })
}

function frameIn(role: Role | undefined): number | undefined {
  return role?.kind === 'number' || role?.kind === 'frameCell' ? role.index : undefined
}

/** A frame's header that was merged over its boxes is saved as that header and blanks, or as several of it. */
export function withMergedFrames(headers: readonly string[], roles: Roles): Roles {
  const goesOn = (at: number, frame: number): boolean => headers[at] === '' || frameIn(roles[at]) === frame
  const first = roles.findIndex((role) => frameIn(role) === 0)
  if (first < 0 || !goesOn(first + 1, 0)) return roles
  let last: { readonly frame: number; readonly ball: number } | undefined
  return roles.map((role, at) => {
    const frame = frameIn(role)
    if (last && last.ball + 1 < BALLS_COUNTED && goesOn(at, last.frame))
      last = { frame: last.frame, ball: last.ball + 1 }
    else last = frame === undefined ? undefined : { frame, ball: 0 }
    return last ? { kind: 'box', ...last } : role
  })
}

/** Where only the tenth has a column for each ball (`10a`, `10b`, or `10` over all three), those are frames 10 to 12. */
export function withWideTenth(headers: readonly string[], roles: Roles): Roles {
  const ninth = roles.findIndex((role) => frameIn(role) === TENTH - 1)
  if (ninth < 0 || roles.some((role) => role?.kind === 'box' && role.frame !== TENTH)) return roles
  const { kind } = roles[ninth] as { kind: 'number' | 'frameCell' }
  const tenth = roles.findIndex((role) => frameIn(role) === TENTH)
  const goesOn = (ball: number): boolean => headers[tenth + ball] === '' || frameIn(roles[tenth + ball]) === TENTH
  const isMerged = tenth >= 0 && goesOn(1) && goesOn(2) && !goesOn(BALLS_COUNTED)
  return roles.map((role, at) => {
    if (role?.kind === 'box') return { kind, index: TENTH + role.ball }
    return isMerged && at > tenth && at < tenth + BALLS_COUNTED ? { kind, index: TENTH + at - tenth } : role
  })
}
