import { mkdirSync, writeFileSync } from 'node:fs'
import { findExamples } from '../examples/find'
import { fromRoot } from '../root'

/** Writes the example in a guide that exports `name` to a file that can be imported, so that a test runs the guide's own code. */
export function exampleFile(guide: string, name: string): string {
  const exports = new RegExp(`^export \\w+ ${name}\\b`, 'm')
  const example = findExamples([guide]).find(({ code }) => exports.test(code))
  if (!example) throw new Error(`No example in ${guide} exports ${name}.`)
  mkdirSync(fromRoot('e2e/.cache/recipes'), { recursive: true })
  const file = fromRoot('e2e/.cache/recipes', `${name}.${example.extension}`)
  writeFileSync(file, example.code)
  return file
}
