import type { CallToolResult } from '@ferrule/protocol'
import { type AdapterOptions, Catalog, type ToolSource } from './catalog.js'
import { IMAGES, mediaOf, type Part, PDF, renderer, textOf } from './output.js'
import type { SchemaDialect } from './schema.js'

export interface AiSdkOptions<Own> extends AdapterOptions {
  /** Whose schema rules to follow. The default, `anthropic`, suits OpenAI too. */
  dialect?: SchemaDialect
  /** The host's own tools. Give them here: spreading the returned set into another would stop it from growing. */
  tools?: Own
}

type ContentPart =
  | { type: 'text'; text: string }
  | { type: 'image-data'; data: string; mediaType: string }
  | { type: 'file-data'; data: string; mediaType: string }
type ModelOutput = { type: 'text' | 'error-text'; value: string } | { type: 'content'; value: ContentPart[] }

export type AiSdkTool = {
  type: 'dynamic'
  description: string
  strict: boolean
  /** A lazy schema. The SDK's type for its result is branded with a symbol that cannot be named without the SDK. */
  inputSchema: () => never
  execute(input: unknown, options: { abortSignal?: AbortSignal }): Promise<CallToolResult>
  toModelOutput(options: { output: unknown }): ModelOutput
}

function contentPart(part: Part): ContentPart {
  if (typeof part === 'string') return { type: 'text', text: part }
  return { type: part.mimeType === PDF ? 'file-data' : 'image-data', data: part.data, mediaType: part.mimeType }
}

/**
 * The `tools` of the AI SDK's `generateText` and `streamText`. The SDK takes one object for a whole loop, so this
 * one is a live view of the source: a tool that `ToolSearch` loads in one step is on offer in the next.
 */
export function aiSdkTools<Own extends object = Record<never, never>>(
  source: ToolSource,
  options: AiSdkOptions<Own> = {},
): Own & Record<string, AiSdkTool> {
  const render = renderer(options, [...IMAGES, PDF])
  const renderError = renderer(options, [])
  const toModelOutput = ({ output }: { output: unknown }): ModelOutput => {
    const result = output as CallToolResult
    if (result.isError) return { type: 'error-text', value: textOf(renderError(result).parts) }
    const { parts } = render(result)
    if (mediaOf(parts).length === 0) return { type: 'text', value: textOf(parts) }
    return { type: 'content', value: parts.map(contentPart) }
  }
  const catalog: Catalog<AiSdkTool> = new Catalog(source, options.dialect ?? 'anthropic', options, (offer) => ({
    type: 'dynamic',
    description: offer.description,
    strict: offer.strict,
    inputSchema: () =>
      ({ [Symbol.for('vercel.ai.schema')]: true, jsonSchema: offer.schema, validate: undefined }) as never,
    execute: (input, { abortSignal }) => catalog.call(offer.name, input, { signal: abortSignal }),
    toModelOutput,
  }))
  // With no prototype, a model that calls "constructor" finds no tool.
  const own: Record<string | symbol, unknown> = Object.assign(Object.create(null), options.tools)
  const get = (_: unknown, name: string | symbol): unknown => own[name] ?? catalog.find(name as string)?.definition
  return new Proxy(own, {
    get,
    has: (_, name) => get(own, name) !== undefined,
    ownKeys: () => [...new Set([...Reflect.ownKeys(own), ...catalog.current().keys()])],
    getOwnPropertyDescriptor(_, name) {
      const value = get(own, name)
      return value === undefined ? undefined : { value, enumerable: true, configurable: true, writable: true }
    },
  }) as Own & Record<string, AiSdkTool>
}
