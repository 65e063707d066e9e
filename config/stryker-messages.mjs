/**
 * Keeps Stryker off the wording of messages, which is free to change. Codes, paths and event types have no space in
 * them, so they are still mutated.
 *
 * @param {{ node: { type: string, value?: string, quasis?: { value: { raw: string } }[] } }} path
 * @returns {string | undefined}
 */
function shouldIgnore({ node }) {
  const text = node.type === 'StringLiteral' ? node.value : node.quasis?.map((part) => part.value.raw).join('x')
  return /[a-z][,.:;]? | [a-z]/i.test(text ?? '') ? 'The wording of a message.' : undefined
}

export const strykerPlugins = [{ kind: 'Ignore', name: 'messages', value: { shouldIgnore } }]
