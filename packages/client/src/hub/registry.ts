import { type CallToolResult, remember, type Tool, textResult } from '@ferrule/protocol'
import type { HubTool } from './events.js'
import { allowsTool, type Names } from './names.js'
import { oneLine, runSearch, type Searchable, ToolIndex, toolSearchDefinition } from './search.js'
import type { Supervisor } from './supervisor.js'

const MAX_LOADED = 10_000

export const keyOf = (server: string, tool: string): string => JSON.stringify([server, tool])

/** The enabled tools of all servers at one moment. A change makes a new one, which keeps what did not change. */
export class Registry {
  /** By server, then by the server's own name. */
  private readonly servers = new Map<string, Map<string, { entry: HubTool; own: Tool; about?: string }>>()
  readonly entries: readonly HubTool[]
  readonly search: Tool | undefined
  private index: ToolIndex<Searchable> | undefined = undefined

  constructor(
    supervisors: readonly Supervisor[],
    private readonly names: Names,
    previous?: Registry,
  ) {
    const tools = supervisors.flatMap(({ name: server, config, tools }) =>
      tools
        .filter(({ name }) => config.enabled && allowsTool(config, name))
        .map((own) => ({ server, name: own.name, own, deferred: config.deferred, about: config.description })),
    )
    const exposed = names.assign(tools)
    this.entries = tools.map(({ server, name: tool, own, deferred, about }, at) => {
      const name = exposed[at] as string
      const known = previous?.servers.get(server)?.get(tool)
      const same = known?.own === own && known.entry.name === name && known.entry.deferred === deferred
      const entry = same ? known.entry : { name, server, tool, definition: { ...own, name }, deferred }
      this.servers.set(server, (this.servers.get(server) ?? new Map()).set(tool, { entry, own, about }))
      return entry
    })
    const deferred = supervisors.flatMap(({ name, config }) => {
      const tools = config.deferred ? [...(this.servers.get(name)?.values() ?? [])].map(({ entry }) => entry) : []
      return tools.length > 0 ? [{ name, description: config.description, tools }] : []
    })
    const search = deferred.length > 0 ? toolSearchDefinition(deferred) : undefined
    this.search = search?.description === previous?.search?.description ? previous?.search : search
  }

  get(server: string, tool: string): HubTool | undefined {
    return this.servers.get(server)?.get(tool)?.entry
  }

  /** By its exposed name, or by one that it had earlier. */
  find(name: string): HubTool | undefined {
    const origin = this.names.resolve(name)
    return origin && this.get(origin.server, origin.name)
  }

  /** Built on the first search, since that takes far longer than anything else here. */
  readonly deferredIndex = (): ToolIndex<Searchable> => {
    this.index ??= new ToolIndex(
      [...this.servers.values()].flatMap((tools) =>
        [...tools.values()]
          .filter(({ entry }) => entry.deferred)
          .map(({ entry, own, about }) => ({ name: entry.name, server: entry.server, about, tool: own })),
      ),
    )
    return this.index
  }
}

/** What one model is offered: the tools that are not deferred, `ToolSearch`, and what its searches have loaded. */
export class Offer {
  private readonly loaded = new Map<string, HubTool>()
  private made: { registry: Registry; tools: readonly Tool[] } | undefined = undefined
  private stale = false

  /** Loaded tools come last and in order, so that a prompt's cached start stays valid. */
  tools(registry: Registry): readonly Tool[] {
    if (this.made?.registry === registry && !this.stale) return this.made.tools
    const loaded = [...this.loaded.values()]
      .map(({ server, tool }) => registry.get(server, tool))
      .filter((entry) => entry?.deferred)
    const eager = registry.entries.filter(({ deferred }) => !deferred).map(({ definition }) => definition)
    const tools = [...eager, registry.search, ...loaded.map((entry) => entry?.definition)].filter(
      (tool) => tool !== undefined,
    )
    const before = this.made?.tools
    const same = before?.length === tools.length && tools.every((tool, at) => tool === before[at])
    this.made = { registry, tools: same ? before : tools }
    this.stale = false
    return this.made.tools
  }

  search(registry: Registry, args: unknown): CallToolResult {
    return runSearch(args, registry.deferredIndex, (found) => {
      for (const { server, tool } of found) {
        const key = keyOf(server, tool.name)
        if (!this.loaded.has(key)) remember(this.loaded, key, registry.get(server, tool.name) as HubTool, MAX_LOADED)
      }
      this.stale = true
      const lines = found.map(({ name, tool }) => `- ${name}: ${oneLine(String(tool.description ?? ''), 120)}`)
      return textResult(`These tools are loaded, and can now be called:\n${lines.join('\n')}`)
    })
  }
}
