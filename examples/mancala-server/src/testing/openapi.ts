import { ok } from 'node:assert/strict'
import { Ajv2020 } from 'ajv/dist/2020.js'
import type { Reply } from './server'

interface Described {
  readonly headers?: Readonly<Record<string, unknown>>
  readonly content: Readonly<Record<string, { readonly schema: object }>>
}

/** The parts of an OpenAPI document that describe replies. */
export interface OpenApi {
  readonly paths: Record<string, Record<string, { readonly responses: Record<number, Described> }>>
  readonly components: object
}

/** Makes a check that throws unless a reply is one that the document describes. */
export function replyChecker({ paths, components }: OpenApi): (method: string, path: string, reply: Reply) => void {
  const ajv = new Ajv2020({ strict: false })
  const schemas = new Map<object, object>()

  function validate(schema: object, body: unknown, what: string): void {
    if (!schemas.has(schema)) schemas.set(schema, { ...schema, components })
    ok(ajv.validate(schemas.get(schema)!, body), `${what} breaks the OpenAPI document: ${ajv.errorsText()}`)
  }

  const problem = { $ref: '#/components/schemas/Problem' }
  return (method, path, { status, headers, body }) => {
    if (path === '/openapi.json' && status === 200) return
    const what = `${status} to ${method} ${path}`
    const operation = paths[path.replace(/^\/games\/[^/]+/, '/games/{id}')]?.[method.toLowerCase()]
    if (!operation) return validate(problem, body, what)
    const described = operation.responses[status]
    const content = described?.content[headers.get('content-type')!]
    ok(described && content, `The OpenAPI document has no ${what}`)
    validate(content.schema, body, what)
    for (const name of ['Location', 'Retry-After']) {
      ok(headers.has(name) === name in (described.headers ?? {}), `${what} and the document disagree on ${name}`)
    }
  }
}
