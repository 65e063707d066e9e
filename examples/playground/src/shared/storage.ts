/** `localStorage` that never throws. What the browser refuses to keep lasts until the page closes. */
const unsaved = new Map<string, string>()
const listeners = new Set<(key: string, fromAfar: boolean) => void>()
const PREFIX = 'parlor.'

export function read(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key)!
  try {
    return localStorage.getItem(PREFIX + key)
  } catch {
    return null
  }
}

/** Parsed JSON of any shape, or `undefined` if there is none. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(read(key) ?? '')
  } catch {
    return undefined
  }
}

/** Returns whether the browser kept it: storage may be full or blocked. */
export function write(key: string, text: string): boolean {
  unsaved.delete(key)
  try {
    localStorage.setItem(PREFIX + key, text)
  } catch {
    unsaved.set(key, text)
  }
  for (const notify of listeners) notify(key, false)
  return !unsaved.has(key)
}

/** Tells of each write, and whether another tab made it. Returns a function that stops it. */
export function onWrite(notify: (key: string, fromAfar: boolean) => void): () => void {
  listeners.add(notify)
  return () => listeners.delete(notify)
}

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(PREFIX)) for (const notify of listeners) notify(key.slice(PREFIX.length), true)
})
