// Modern values, as a legacy peer can take them. What needs no change is returned as it is, so it keeps its text.
// Fields that an old revision does not know stay, because every revision lets a peer ignore them.
import {
  composed,
  detachItems,
  ErrorCode,
  invalidParams,
  isObject,
  type JsonObject,
  RpcError,
  rawJson,
  stringifyMember,
  withSource,
} from '@ferrule/jsonrpc'
import type { Call } from '../call.js'
import { missingCapability } from '../errors.js'
import { isCacheable, mayAskForInput, TASKS_EXTENSION } from '../methods.js'
import { ELICIT, SAMPLE } from '../questions.js'
import type { ClientCapabilities, Params, Question, Result, ServerCapabilities } from '../types.js'
import { DATA_KEYWORDS, SCHEMA_MAPS } from './headers.js'
import {
  hasAudio,
  hasElicitation,
  hasResourceLinks,
  hasRichQuestions,
  hasStructuredOutput,
  Meta,
  type Revision,
} from './revisions.js'

const RESOURCE_NOT_FOUND = -32002
const URL_ELICITATION_REQUIRED = -32042
const URL_KEY = 'url-elicitation-'

/** `object` with one member mapped, or `object` itself if nothing changed. */
function update<T extends JsonObject>(object: T, key: string, change: (value: unknown) => unknown): T {
  const value = change(object[key])
  return value === object[key] ? object : { ...object, [key]: value }
}

/** Maps the objects of an array, and returns the array itself if nothing changed. */
const each = (change: (item: JsonObject) => JsonObject) => (items: unknown) => {
  if (!Array.isArray(items)) return items
  const changed = items.map((item) => (isObject(item) ? change(item) : item))
  return changed.some((item, index) => item !== items[index]) ? changed : items
}

/** `object` without these keys of its `_meta`. */
export function withoutMeta<T extends Result>(object: T, keys: readonly string[]): T {
  const meta = object._meta
  if (!isObject(meta) || !keys.some((key) => key in meta)) return object
  const kept = Object.entries(meta).filter(([key]) => !keys.includes(key))
  return { ...object, _meta: kept.length > 0 ? Object.fromEntries(kept) : undefined }
}

function block(content: JsonObject, revision: Revision): JsonObject {
  const asText = (text: string) => ({ type: 'text', text, annotations: content.annotations })
  if (content.type === 'audio' && !hasAudio(revision)) {
    return asText(`[Audio (${content.mimeType}) is left out: MCP ${revision} cannot carry it]`)
  }
  if (content.type === 'resource_link' && !hasResourceLinks(revision)) {
    return asText(`Resource "${content.name}": ${content.uri}${content.description ? ` (${content.description})` : ''}`)
  }
  return content
}

/** Points a schema's own references at its new place. A subschema with an `$id` is its own root. */
function moveReferences(schema: unknown, isMap = false): unknown {
  if (Array.isArray(schema)) return schema.map((item) => moveReferences(item))
  if (!isObject(schema) || typeof schema.$id === 'string') return schema
  const move = (key: string, value: unknown) => {
    if (isMap) return moveReferences(value)
    if (key === '$ref' && typeof value === 'string') return value.replace(/^#(?=\/|$)/, '#/properties/result')
    return DATA_KEYWORDS.includes(key) ? value : moveReferences(value, SCHEMA_MAPS.includes(key))
  }
  return { ...schema, ...Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, move(key, value)])) }
}

/** Legacy schemas describe objects, and each of their properties by an object. */
function objectSchema(schema: unknown): unknown {
  if (!isObject(schema) || !isObject(schema.properties)) return schema
  let { properties } = schema
  for (const name in properties) {
    if (typeof properties[name] === 'boolean')
      properties = { ...properties, [name]: properties[name] ? {} : { not: {} } }
  }
  return update(schema, 'properties', () => properties)
}

const needsWrapping = (schema: unknown): boolean => isObject(schema) && schema.type !== 'object'

function wrappedSchema(text: string): JsonObject {
  const { $schema, ...inner } = withSource(JSON.parse(text), text)
  return { $schema, type: 'object', properties: { result: moveReferences(inner) }, required: ['result'] }
}

const tools = /* @__PURE__ */ each((tool) =>
  update(update(tool, 'inputSchema', objectSchema), 'outputSchema', (schema) =>
    needsWrapping(schema) ? wrappedSchema(stringifyMember(tool, 'outputSchema')) : objectSchema(schema),
  ),
)
const projectedTools = /* @__PURE__ */ new WeakMap<object, unknown>()

function toolList(page: Result): unknown {
  const list = page.tools
  if (!Array.isArray(list)) return list
  if (!projectedTools.has(list)) {
    // A schema that is wrapped leaves its place, so it must take its text along.
    const moves = list.some((tool) => needsWrapping(tool?.outputSchema))
    projectedTools.set(list, tools(moves ? detachItems(page, 'tools') : list))
  }
  return projectedTools.get(list)
}

function toolResult(modern: Result, call: Call): Result {
  const { revision } = call.client
  const old = !hasResourceLinks(revision)
  let result = old
    ? update(
        modern,
        'content',
        each((content) => block(content, revision)),
      )
    : modern
  const value = result.structuredContent
  if (value === undefined) return result
  if (!hasStructuredOutput(revision) && !(result.content as unknown[] | undefined)?.length) {
    result = { ...result, content: [{ type: 'text', text: stringifyMember(result, 'structuredContent') }] }
  }
  if (isObject(value) && !call.exchange.wrapsOutput) return result
  return composed({
    ...result,
    structuredContent: rawJson(`{"result":${stringifyMember(result, 'structuredContent')}}`),
  })
}

const MODERN_RESULT_META = [Meta.serverInfo, Meta.subscriptionId]

export function legacyResult(modern: Result, call: Call): Result {
  let result = modern._meta === undefined ? modern : withoutMeta(modern, MODERN_RESULT_META)
  if (result.resultType !== undefined) result = { ...result, resultType: undefined }
  if (call.method === 'tools/call') return toolResult(result, call)
  if ((result.ttlMs ?? result.cacheScope) !== undefined && (isCacheable(call.method) || call.method === 'initialize'))
    result = { ...result, ttlMs: undefined, cacheScope: undefined }
  if (call.method === 'tools/list') return update(result, 'tools', () => toolList(result))
  if (call.method !== 'prompts/get') return result
  const content = (value: unknown) => (isObject(value) ? block(value, call.client.revision) : value)
  return update(
    result,
    'messages',
    each((message) => update(message, 'content', content)),
  )
}

export const legacyError = (error: RpcError, method: string): RpcError =>
  method === 'resources/read' && error.code === ErrorCode.InvalidParams && isObject(error.data) && 'uri' in error.data
    ? new RpcError(RESOURCE_NOT_FOUND, error.message, error.data)
    : error

/** The error for a retry whose user has turned down a step in the browser. */
export function declinedUrl({ inputResponses }: Params): RpcError | undefined {
  const answers = Object.entries(inputResponses ?? {})
  if (!answers.some(([key, answer]) => key.startsWith(URL_KEY) && answer?.action !== 'accept')) return undefined
  return invalidParams('The call needs a step in the browser, which the user did not accept')
}

/** An error as a modern caller expects it. One legacy error is a question, and so becomes a result. */
export function modernOutcome(error: RpcError, { method, params, client }: Call): RpcError | Result {
  if (error.code === RESOURCE_NOT_FOUND) return invalidParams(error.message, error.data)
  if (error.code !== URL_ELICITATION_REQUIRED) return error
  if (!client.capabilities.elicitation?.url) return missingCapability({ elicitation: { url: {} } })
  const asked = (error.data as JsonObject | undefined)?.elicitations
  if (!Array.isArray(asked) || asked.length === 0 || !mayAskForInput(method))
    return new RpcError(ErrorCode.InternalError, error.message, error.data)
  const questions = asked.map((each, index) => [
    URL_KEY + index,
    { method: ELICIT, params: { mode: 'url', message: each?.message, url: each?.url } },
  ])
  return declinedUrl(params) ?? { resultType: 'input_required', inputRequests: Object.fromEntries(questions) }
}

/** The tasks extension is modern; 2025-11-25 has other methods under the same names. */
export function withoutTasks<T extends ClientCapabilities | ServerCapabilities>(capabilities: T): T {
  if (!capabilities.extensions?.[TASKS_EXTENSION]) return capabilities
  const { [TASKS_EXTENSION]: _, ...extensions } = capabilities.extensions
  return { ...capabilities, extensions: Object.keys(extensions).length > 0 ? extensions : undefined }
}

/** What a legacy client can really do: its declaration counts only as far as its revision goes. */
export function legacyCapabilities(declared: ClientCapabilities, revision: Revision): ClientCapabilities {
  const capabilities = withoutTasks(declared)
  if (hasRichQuestions(revision)) return capabilities
  const { elicitation, sampling } = capabilities
  const forms = hasElicitation(revision) && elicitation && (elicitation.form || !elicitation.url)
  return { ...capabilities, elicitation: forms ? {} : undefined, sampling: sampling && {} }
}

function formField(field: unknown, name: string, revision: Revision): unknown {
  if (!isObject(field)) return field
  if (field.type === 'array') {
    throw new RpcError(
      ErrorCode.InternalError,
      `The form field "${name}" is a multiple choice, which a client of MCP ${revision} cannot show`,
    )
  }
  if (!Array.isArray(field.oneOf)) return field
  const choices = field.oneOf as JsonObject[]
  const enumNames = choices.map((choice) => choice.title ?? choice.const)
  return { ...field, oneOf: undefined, enum: choices.map((choice) => choice.const), enumNames }
}

export function legacyQuestion({ method, params }: Question, revision: Revision): Question {
  if (!params) return { method }
  if (method === ELICIT && params.mode === 'url') {
    return { method, params: update(params, 'elicitationId', (id) => id ?? crypto.randomUUID()) }
  }
  if (hasRichQuestions(revision)) return { method, params }
  const { requestedSchema: form, messages } = params
  if (method === ELICIT && isObject(form) && isObject(form.properties)) {
    const fields = Object.entries(form.properties).map(([name, field]) => [name, formField(field, name, revision)])
    return {
      method,
      params: { ...params, mode: undefined, requestedSchema: { ...form, properties: Object.fromEntries(fields) } },
    }
  }
  if (method !== SAMPLE || !Array.isArray(messages)) return { method, params }
  // Before 2025-11-25 a message holds one block.
  const single = (messages as JsonObject[]).flatMap((message) =>
    [message.content].flat().map((content) => update(message, 'content', () => block(content as JsonObject, revision))),
  )
  return { method, params: composed({ ...params, messages: single }) }
}
