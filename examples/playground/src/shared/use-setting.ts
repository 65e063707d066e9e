import { useSyncExternalStore } from 'react'
import { onWrite, read, write } from './storage'

/**
 * A preference that survives a reload, and that all tabs share. The first choice is the default, and stands in for
 * anything else in storage.
 */
export function useSetting<const Value extends string | boolean>(
  key: string,
  choices: readonly Value[],
): [Value, (value: Value) => void] {
  const text = useSyncExternalStore(onWrite, () => read(key))
  return [choices.find((choice) => String(choice) === text) ?? choices[0]!, (next) => write(key, String(next))]
}
