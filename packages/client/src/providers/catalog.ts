// What every adapter shares: tools converted once, and calls that end in a result whatever goes wrong.
import { isObject, type JsonObject, messageOf } from '@ferrule/jsonrpc'
import { type CallToolResult, errorResult, nearest, type Tool } from '@ferrule/protocol'
import { TOOL_SEARCH } from '../hub/search.js'
import { typeOf } from './keywords.js'
import type { OutputOptions } from './output.js'
import { type ConvertedSchema, convertSchema, type SchemaDialect } from './schema.js'

export interface RunOptions {
  signal?: AbortSignal
}

/** Tools with provider-safe names. `tools()` returns the same array, and the same tools, until something changes. */
export interface ToolSource {
  tools(): readonly Tool[]
  callTool(name: string, args: JsonObject, options?: RunOptions): Promise<CallToolResult>
}

export interface ToolIssue {
  tool: string
  /** Whether the tool is kept from the model. Otherwise it is offered with a looser schema. */
  excluded: boolean
  message: string
}

export interface AdapterOptions extends OutputOptions {
  /** Hears once of each tool whose schema the provider cannot take as it is. */
  onIssue?(issue: ToolIssue): void
}

export interface ToolAdapter<Definition, Turn, Reply> {
  /** The request's tools. Call it for every request, because the list grows when the model loads deferred tools. */
  definitions(): Definition[]
  /**
   * Runs the tool calls of one model turn together, and returns what to append to the conversation: nothing if the
   * model called no tool. It rejects only when `signal` aborts.
   */
  run(turn: Turn, options?: RunOptions): Promise<Reply[]>
}

export type Offer = ConvertedSchema & { name: string; description: string }
type Entry<Definition> = { offer: Offer; definition: Definition }

const MAX_RETIRED = 1000

export class Catalog<Definition> {
  readonly #source: ToolSource
  readonly #convert: (tool: Tool) => Entry<Definition> | undefined
  #tools?: readonly Tool[]
  #current = new Map<string, Entry<Definition>>()
  /** Names that have left the list. The model may still use one, and the source may know it as an alias. */
  readonly #retired = new Map<string, Entry<Definition>>()

  constructor(
    source: ToolSource,
    dialect: SchemaDialect,
    options: AdapterOptions,
    define: (offer: Offer) => Definition,
  ) {
    const converted = new WeakMap<Tool, Entry<Definition> | undefined>()
    this.#source = source
    this.#convert = (tool) => {
      if (converted.has(tool)) return converted.get(tool)
      const { name } = tool
      let entry: Entry<Definition> | undefined
      let problems: string[]
      try {
        const description = tool.description || tool.title || name
        const offer = { ...convertSchema(tool.inputSchema, dialect), name, description }
        entry = { offer, definition: define(offer) }
        problems = offer.lost
      } catch (error) {
        problems = [messageOf(error)]
      }
      converted.set(tool, entry)
      const message = `Tool ${name} is ${entry ? 'changed' : 'left out'} for ${dialect}: ${problems.join('; ')}`
      if (problems.length > 0) options.onIssue?.({ tool: name, excluded: !entry, message })
      return entry
    }
  }

  /** The tools on offer now, by name. */
  current(): ReadonlyMap<string, Entry<Definition>> {
    const tools = this.#source.tools()
    if (tools === this.#tools) return this.#current
    const next = new Map<string, Entry<Definition>>()
    for (const tool of tools) {
      const entry = this.#convert(tool)
      if (entry) next.set(tool.name, entry)
      this.#retired.delete(tool.name)
    }
    for (const [name, entry] of this.#current) if (!next.has(name)) this.#retired.set(name, entry)
    for (const name of this.#retired.keys()) if (this.#retired.size > MAX_RETIRED) this.#retired.delete(name)
    this.#tools = tools
    this.#current = next
    return next
  }

  definitions(): Definition[] {
    return Array.from(this.current().values(), (entry) => entry.definition)
  }

  find(name: string): Entry<Definition> | undefined {
    return this.current().get(name) ?? this.#retired.get(name)
  }

  /** `input` is the arguments, or their JSON. A name that was never on offer does not reach the source. */
  async call(name: string, input: unknown, { signal }: RunOptions = {}): Promise<CallToolResult> {
    signal?.throwIfAborted()
    const entry = this.find(name)
    if (!entry) return this.#unknown(String(name).slice(0, 100))
    let args: unknown
    try {
      args = (typeof input === 'string' ? JSON.parse(input.trim() || '{}') : input) ?? {}
    } catch (error) {
      return errorResult(
        `${name} did not run: its arguments are not valid JSON (${messageOf(error)}). Send them again.`,
      )
    }
    if (!isObject(args))
      return errorResult(`${name} did not run: its arguments must be a JSON object, not ${typeOf(args)}.`)
    try {
      return await this.#source.callTool(name, entry.offer.restore(args), { signal })
    } catch (error) {
      signal?.throwIfAborted()
      return errorResult(`${name} failed: ${messageOf(error)}`)
    }
  }

  #unknown(name: string): CallToolResult {
    const names = [...this.#current.keys()]
    const meant = nearest(name, names) ?? names.find((other) => other.endsWith(`_${name}`))
    const more = names.length > 20 ? ` and ${names.length - 20} more` : ''
    const hint = meant ? `Did you mean ${meant}?` : `The tools are: ${names.slice(0, 20).join(', ') || 'none'}${more}.`
    const search = this.#current.has(TOOL_SEARCH) ? ` ${TOOL_SEARCH} finds and loads more.` : ''
    return errorResult(`There is no tool named ${JSON.stringify(name)}. ${hint}${search}`)
  }
}
