/** `1 stone`, `2 stones`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`
}

/** A chance as a whole percentage, which is 0 or 100 only for a certainty. */
export function percent(chance: number): number {
  return chance <= 0 ? 0 : chance >= 1 ? 100 : Math.min(99, Math.max(1, Math.round(chance * 100)))
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
export function isolate(name: string): string {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`
}
