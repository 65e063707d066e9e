/** What the games' `toText` and `describeEvent` share. */
import type { Tagged } from '../contract/engine'
import { readChoice, readObject } from '../kit/readers'

/** A sentence for each type of event. */
export type Sentences<Event extends Tagged, View> = {
  readonly [One in Event as One['type']]: (event: One, view: View) => string
}

/** The sentence for an untrusted event. */
export function tell<Event extends Tagged, View>(sentences: Sentences<Event, View>, event: Event, view: View): string {
  const byType = sentences as unknown as Record<string, (event: Event, view: View) => string>
  return byType[readChoice(readObject(event, 'event').type, 'event.type', Object.keys(byType))]!(event, view)
}

/**
 * The value itself if it is a view, and otherwise its view, so that `view` refuses what is neither.
 *
 * @param keys - Those that tell this game's view from any other object.
 */
export function viewOf<State, View extends object>(
  value: State | View,
  view: (state: State) => View,
  keys: readonly (keyof View)[],
): View {
  const fields: object = Object(value)
  return !('game' in fields) && keys.every((key) => key in fields) ? (value as View) : view(value as State)
}
