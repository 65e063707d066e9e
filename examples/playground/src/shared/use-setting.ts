import { useState } from 'react'
import { read, write } from './storage'

/** A preference that survives a reload. The first choice is the default, and stands in for anything else in storage. */
export function useSetting<const Value extends string | boolean>(
  key: string,
  choices: readonly Value[],
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => choices.find((choice) => String(choice) === read(key)) ?? choices[0]!)
  return [
    value,
    (next) => {
      write(key, String(next))
      setValue(next)
    },
  ]
}
