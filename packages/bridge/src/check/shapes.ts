// What each result and notification holds. Unknown fields pass, and so does a field from a later revision.
import type { JsonObject } from '@ferrule/jsonrpc'
import { isModern, Meta, type Revision } from '@ferrule/protocol'
import { compileSchema, type Issue } from '@ferrule/protocol/schema'

type Fields = Record<string, JsonObject>

const string = { type: 'string' }
const number = { type: 'number' }
const integer = { type: 'integer' }
const boolean = { type: 'boolean' }
const id = { type: ['string', 'integer'] }
const uri = { type: 'string', pattern: '^[A-Za-z][A-Za-z0-9+.-]*:' }
const oneOf = (...values: string[]) => ({ enum: values })
const list = (items: JsonObject) => ({ type: 'array', items })
const object = (required: Fields = {}, optional: Fields = {}) => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
})
const each = (names: string, shape: JsonObject): Fields =>
  Object.fromEntries(names.split(' ').map((name) => [name, shape]))

function shapesOf(revision: Revision): Fields {
  const since = (date: Revision, fields: Fields) => (revision >= date ? fields : {})
  const before = (date: Revision, fields: Fields) => (revision < date ? fields : {})
  const meta = since('2025-06-18', { _meta: object() })
  const title = since('2025-06-18', { title: string })
  const icon = object({ src: uri }, { mimeType: string, sizes: list(string), theme: oneOf('light', 'dark') })
  const icons = since('2025-11-25', { icons: list(icon) })
  const described = { description: string, ...title, ...icons, ...meta }
  const role = oneOf('user', 'assistant')
  const priority = { ...number, minimum: 0, maximum: 1 }
  const annotations = object({}, { audience: list(role), priority, ...since('2025-06-18', { lastModified: string }) })
  const resource = object({ uri, name: string }, { ...described, annotations, mimeType: string, size: integer })
  const template = object({ uriTemplate: string, name: string }, { ...described, annotations, mimeType: string })
  const contents = {
    ...object({ uri }, { mimeType: string, ...meta }),
    anyOf: [object({ text: string }), object({ blob: string })],
  }
  const media = object({ data: string, mimeType: string })
  const blocks: Fields = {
    text: object({ text: string }),
    image: media,
    resource: object({ resource: contents }),
    ...since('2025-03-26', { audio: media }),
    ...since('2025-06-18', { resource_link: resource }),
  }
  const block = {
    ...object({ type: oneOf(...Object.keys(blocks)) }, { annotations, ...meta }),
    allOf: Object.entries(blocks).map(([type, shape]) => ({ if: { not: object({ type: oneOf(type) }) }, else: shape })),
  }
  const objectSchema = object(
    { type: oneOf('object') },
    before('2026-07-28', { properties: object(), required: list(string) }),
  )
  const hints = object(
    {},
    { title: string, ...each('readOnlyHint destructiveHint idempotentHint openWorldHint', boolean) },
  )
  const execution = object({}, { taskSupport: oneOf('forbidden', 'optional', 'required') })
  const tool = object(
    { name: string, inputSchema: objectSchema },
    {
      ...described,
      ...since('2025-03-26', { annotations: hints }),
      ...since('2025-06-18', { outputSchema: isModern(revision) ? object() : objectSchema }),
      ...since('2025-11-25', before('2026-07-28', { execution })),
    },
  )
  const argument = object({ name: string }, { description: string, required: boolean, ...title })
  const prompt = object({ name: string }, { ...described, arguments: list(argument) })
  const implementation = object(
    { name: string, version: string },
    { ...title, ...icons, ...since('2025-11-25', { description: string, websiteUrl: uri }) },
  )
  const capabilities = object(
    {},
    {
      ...each('tools prompts', object({}, { listChanged: boolean })),
      resources: object({}, each('listChanged subscribe', boolean)),
      ...each('logging experimental', object()),
      ...since('2025-03-26', { completions: object() }),
      ...since('2026-07-28', {
        extensions: {
          ...object(),
          additionalProperties: object(),
          propertyNames: { pattern: '^[A-Za-z][A-Za-z0-9.-]*/' },
        },
      }),
    },
  )
  const result = (required: Fields, optional?: Fields) =>
    object(required, { _meta: object({}, since('2026-07-28', { [Meta.serverInfo]: implementation })), ...optional })
  const page = (key: string, item: JsonObject) => result({ [key]: list(item) }, { nextCursor: string })
  const structured = since('2025-06-18', before('2026-07-28', { structuredContent: object() }))
  const level = oneOf('debug', 'info', 'notice', 'warning', 'error', 'critical', 'alert', 'emergency')
  return {
    initialize: result({ protocolVersion: string, capabilities, serverInfo: implementation }, { instructions: string }),
    'server/discover': result({ supportedVersions: list(string), capabilities }, { instructions: string }),
    'tools/list': page('tools', tool),
    'tools/call': result({ content: list(block) }, { isError: boolean, ...structured }),
    'resources/list': page('resources', resource),
    'resources/templates/list': page('resourceTemplates', template),
    'resources/read': result({ contents: list(contents) }),
    'prompts/list': page('prompts', prompt),
    'prompts/get': result({ messages: list(object({ role, content: block })) }, { description: string }),
    'completion/complete': result({
      completion: object({ values: { ...list(string), maxItems: 100 } }, { total: integer, hasMore: boolean }),
    }),
    'notifications/message': object({ level, data: {} }, { logger: string }),
    'notifications/progress': object(
      { progressToken: id, progress: number },
      { total: number, ...since('2025-03-26', { message: string }) },
    ),
    'notifications/resources/updated': object({ uri }),
    'notifications/subscriptions/acknowledged': object({ notifications: object() }),
  }
}

const compiled = new Map<string, ReturnType<typeof compileSchema>>()

/** How a method's result, or a notification's params, departs from its shape. */
export function issuesIn(revision: Revision, method: string, value: unknown): Issue[] | undefined {
  const key = `${revision} ${method}`
  if (!compiled.has(key)) {
    const shapes = shapesOf(revision)
    if (!Object.hasOwn(shapes, method)) return undefined
    compiled.set(key, compileSchema(shapes[method] as JsonObject))
  }
  return compiled.get(key)?.(value)
}
