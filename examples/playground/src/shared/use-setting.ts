import { useSyncExternalStore } from 'react'
import { onWrite, read, write } from './storage'

/** Text that survives a reload, and that all tabs share. Its setter says whether the browser kept it. */
export function useText(key: string, fallback: string): [string, (text: string) => boolean] {
  return [useSyncExternalStore(onWrite, () => read(key)) ?? fallback, (text) => write(key, text)]
}

/** A preference that is kept in the same way. The first choice is the default, and stands in for anything else in storage. */
export function useSetting<const Value extends string | boolean>(
  key: string,
  choices: readonly Value[],
): [Value, (value: Value) => void] {
  const [text, setText] = useText(key, '')
  return [choices.find((choice) => String(choice) === text) ?? choices[0]!, (next) => setText(String(next))]
}
