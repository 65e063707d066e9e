import ts from 'typescript'

const CLAIM = /^[ \t]*\/\/ => (.+)/

/** The example as JavaScript, with each `expression // => value` turned into an assertion. */
export function withAssertions(code: string, fileName: string): string {
  const source = ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest, true)
  const edits: { readonly node: ts.Node; readonly expected: string }[] = []

  function visit(node: ts.Node): void {
    const subject = ts.isExpressionStatement(node)
      ? node.expression
      : ts.isVariableStatement(node) && node.declarationList.declarations[0]?.initializer
    const expected = subject && CLAIM.exec(code.slice(node.end))?.[1]
    if (expected) edits.push({ node: subject, expected })
    else ts.forEachChild(node, visit)
  }
  visit(source)
  if (edits.length !== code.split('// =>').length - 1) throw new Error('A "// =>" does not follow a whole statement.')

  const asserted = edits.reduceRight(
    (text, { node, expected }) =>
      `${text.slice(0, node.getStart())}claim(${node.getText()}, (${expected}))${text.slice(node.end)}`,
    code,
  )
  const preamble = `import { deepStrictEqual } from 'node:assert'; const claim = (a, b) => (deepStrictEqual(a, b), a);`
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext, jsx: ts.JsxEmit.ReactJSX }
  return ts.transpileModule(preamble + asserted, { compilerOptions, fileName }).outputText
}
