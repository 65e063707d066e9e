/** `pnpm test:examples [path…]`: type-checks every example in the docs against the built packages, and runs it. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import ts from 'typescript'
import { fromRoot } from '../root'
import { withAssertions } from './claims'
import { type Example, findExamples } from './find'

const STRICT: ts.CompilerOptions = {
  strict: true,
  noUncheckedIndexedAccess: true,
  exactOptionalPropertyTypes: true,
  experimentalDecorators: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.ReactJSX,
  types: ['node'],
}

const examples = findExamples(process.argv.slice(2))
const failed = new Set<Example>()

function fail(example: Example, problem: string, offset = 0): void {
  failed.add(example)
  console.error(`${example.file}:${example.line + offset}: ${problem}`)
}

// Inside this package, so that the examples find its dependencies.
mkdirSync(fromRoot('e2e/.cache'), { recursive: true })
const folder = mkdtempSync(fromRoot('e2e/.cache/examples-'))
process.on('exit', () => rmSync(folder, { recursive: true }))
const files = examples.map(({ extension }, index) => join(folder, `${index}.${extension}`))
for (const [index, file] of files.entries()) writeFileSync(file, examples[index]!.code)

const program = ts.createProgram(files, STRICT)
const { log } = console
console.log = console.table = (): void => {}
for (const [index, example] of examples.entries()) {
  const source = program.getSourceFile(files[index]!)!
  for (const { start = 0, messageText } of [
    ...program.getSyntacticDiagnostics(source),
    ...program.getSemanticDiagnostics(source),
  ]) {
    fail(
      example,
      ts.flattenDiagnosticMessageText(messageText, '\n'),
      source.getLineAndCharacterOfPosition(start).line + 1,
    )
  }
  if (!example.runs || failed.has(example)) continue
  try {
    const script = join(folder, `${index}.run.mjs`)
    writeFileSync(script, withAssertions(example.code, source.fileName))
    await import(pathToFileURL(script).href)
  } catch (error) {
    fail(example, String(error))
  }
}

log(`examples: ${examples.length - failed.size} passed, ${failed.size} failed`)
process.exit(examples.length > 0 && failed.size === 0 ? 0 : 1)
