/** `localStorage` that never throws. What the browser refuses to keep lasts until the page closes. */
const unsaved = new Map<string, string>()

export function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`parlor.${key}`)
  } catch {
    return null
  }
}

/** Returns whether the browser kept it: storage may be full or blocked. */
export function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(`parlor.${key}`, text)
    unsaved.delete(key)
    return true
  } catch {
    unsaved.set(key, text)
    return false
  }
}
