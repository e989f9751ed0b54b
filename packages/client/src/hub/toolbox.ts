import { type Cancellation, FerruleError, isObject, type JsonObject, unlessAborted } from '@ferrule/jsonrpc'
import { type CallToolResult, canonicalJson, excerpt, nearest, remember, type Tool } from '@ferrule/protocol'
import type { CallOptions } from '../options.js'
import { Calls, withdrawn } from './calls.js'
import type { Events, HubTool, RegisteredTool } from './events.js'
import type { Names } from './names.js'
import { keyOf, Offer, Registry } from './registry.js'
import { TOOL_SEARCH } from './search.js'
import type { Supervisor } from './supervisor.js'

const MAX_KNOWN = 100_000

/** The hub's tools, with its own record of which deferred ones are loaded. Every provider adapter takes one. */
export interface Conversation {
  tools(): readonly Tool[]
  callTool(name: string, args?: JsonObject, options?: CallOptions): Promise<CallToolResult>
}

interface ToolboxHost {
  events: Events
  lifetime: Cancellation
  server(name: string): Supervisor | undefined
  /** Resolves when the servers that are starting have had their time. */
  ready(): Promise<void>
}

export const unknown = (noun: string, name: string, meant: string | undefined): FerruleError =>
  new FerruleError(
    `unknown_${noun}`,
    `The hub has no ${noun} "${excerpt(String(name))}"${meant ? `. Did you mean "${meant}"?` : ''}`,
  )

/** The hub's tools: calls them by their exposed names, and tells the host when they change. */
export class Toolbox {
  registry: Registry
  readonly calls: Calls
  /** The hub's own conversation, which is the one that the host's registry follows. */
  readonly main: Conversation = this.conversation()
  /** Outlasts a server's restart or update, which is when its tools are likeliest to change. */
  private readonly known = new Map<string, Tool>()
  private registered = new Map<Tool, RegisteredTool>()
  private offered: readonly Tool[]
  private publishing = false

  constructor(
    private readonly names: Names,
    private readonly host: ToolboxHost,
  ) {
    this.registry = new Registry([], names)
    this.calls = new Calls(host.events, host.lifetime, (server, tool) => this.registry.get(server, tool))
    this.offered = this.main.tools()
  }

  conversation(): Conversation {
    const offer = new Offer()
    return {
      tools: () => offer.tools(this.registry),
      callTool: (name, args, options) => this.call(offer, name, args, options),
    }
  }

  rebuild(servers: readonly Supervisor[]): void {
    const { events } = this.host
    const before = this.registry
    this.registry = new Registry(servers, this.names, before)
    for (const entry of this.registry.entries) {
      const { server, tool, name, definition } = entry
      const last = before.get(server, tool)
      if (last === entry) continue
      const previous = this.known.get(keyOf(server, tool))
      remember(this.known, keyOf(server, tool), definition, MAX_KNOWN)
      if (!last) events.emit('mcp.tool.discovered', () => entry)
      if (previous && canonicalJson({ ...previous, name }) !== canonicalJson(definition))
        events.emit('mcp.tool.definition.changed', () => ({ ...entry, previous }))
    }
    this.publish()
  }

  /** A listener may change the hub. That change is told of after the present one, so the host's registry stays in step. */
  private publish(): void {
    const { main } = this
    const { events } = this.host
    if (this.publishing) return
    const registration = (definition: Tool): RegisteredTool => {
      const { name } = definition
      return {
        ...this.registry.find(name),
        name,
        definition,
        call: (args, options) => main.callTool(name, args, options),
      }
    }
    this.publishing = true
    while (this.offered !== main.tools()) {
      const tools = main.tools()
      const before = this.registered
      this.offered = tools
      this.registered = new Map(
        tools.map((definition) => [definition, before.get(definition) ?? registration(definition)]),
      )
      for (const [definition, tool] of before)
        if (!this.registered.has(definition)) events.emit('mcp.tool.unregistered', () => tool)
      for (const [definition, tool] of this.registered)
        if (!before.has(definition)) events.emit('mcp.tool.registered', () => tool)
      events.emit('mcp.tools.changed', () => ({ tools }))
    }
    this.publishing = false
  }

  private async call(
    offer: Offer,
    name: string,
    args: JsonObject = {},
    options?: CallOptions,
  ): Promise<CallToolResult> {
    const { lifetime } = this.host
    if (lifetime.aborted) throw lifetime.reason
    if (name === TOOL_SEARCH) {
      const result = offer.search(this.registry, args)
      this.publish()
      return result
    }
    if (!isObject(args))
      throw new FerruleError('invalid_arguments', `The arguments of ${excerpt(String(name))} must be an object`)
    const entry = this.registry.find(name) ?? (await this.awaitTool(String(name), options?.signal))
    const server = this.host.server(entry.server)
    if (!server) throw withdrawn(entry.server, entry.tool)
    const timed = { ...options, timeoutMs: options?.timeoutMs ?? server.config.toolTimeoutMs }
    return this.calls.run(server, entry, args, options?.signal, (client, sent) =>
      client.callTool(entry.tool, sent, timed),
    )
  }

  /** A name that is not known may belong to a server that is still starting. */
  private async awaitTool(name: string, signal: AbortSignal | undefined): Promise<HubTool> {
    const { host, names } = this
    let stop = () => {}
    const waiting = new Promise((resolve) => {
      stop = host.events.on('mcp.tool.discovered', () => this.registry.find(name) && resolve(true))
      const owner = names.resolve(name)
      Promise.resolve(owner ? host.server(owner.server)?.started : host.ready()).then(resolve)
    })
    await unlessAborted(waiting, signal).finally(stop)
    const entry = this.registry.find(name)
    if (entry) return entry
    const owner = names.resolve(name)
    if (owner) throw withdrawn(owner.server, owner.name)
    const { entries } = this.registry
    throw unknown(
      'tool',
      name,
      entries.find(({ tool }) => tool === name)?.name ??
        nearest(
          name,
          entries.map((each) => each.name),
        ),
    )
  }
}
