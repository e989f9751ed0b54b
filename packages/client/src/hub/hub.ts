import { Cancellation, FerruleError, type JsonObject, messageOf, unlessAborted } from '@ferrule/jsonrpc'
import {
  type CallToolResult,
  excerpt,
  type GetPromptResult,
  type ListKind,
  nearest,
  type Prompt,
  type ReadResourceResult,
  type Resource,
  type ResourceTemplate,
  type Service,
  type Tool,
} from '@ferrule/protocol'
import { capabilitiesFor } from '../answers.js'
import type { Client } from '../client.js'
import { type ConfigBackup, type ExportOptions, exportConfig } from '../config/export.js'
import { checkSetting, normalizeConfig } from '../config/normalize.js'
import { normalizeServer } from '../config/server.js'
import type { ConfigProblem, HubConfig, HubSettings, ServerConfig } from '../config/types.js'
import type { CallOptions } from '../options.js'
import { Catalogues } from './catalogues.js'
import { Events, type HubEvents, type HubListener, type HubTool } from './events.js'
import { HubMember } from './member.js'
import { MergedService } from './merged/service.js'
import { distinct, Names } from './names.js'
import { type FromServer, type HubOptions, type HubPlatform, handlersFor } from './options.js'
import { waitForMost } from './patience.js'
import { TOOL_SEARCH } from './search.js'
import type { ServerStatus } from './status.js'
import { Supervisor, type SupervisorHost } from './supervisor.js'
import { type Conversation, Toolbox, unknown } from './toolbox.js'

const DEFAULT_GRACE_MS = 2000

const SETTING_EVENTS = {
  retryAttempts: 'mcp.retry.attempts.changed',
  retryDelayMs: 'mcp.retry.delay.changed',
  connectionTimeoutMs: 'mcp.connection.timeout.changed',
} as const
type Setting = keyof typeof SETTING_EVENTS

/** The tools, resources and prompts of many servers. `createHub` makes one. */
export class Hub implements Conversation {
  /** For where the hub is served: big numbers keep their text. */
  readonly verbatim = true
  private readonly servers = new Map<string, { server: Supervisor; member: HubMember }>()
  private readonly events = new Events((text) => this.diagnose(text))
  private readonly lifetime = new Cancellation()
  private readonly pending = new Set<Promise<unknown>>()
  private readonly host: SupervisorHost
  private readonly toolbox: Toolbox
  private readonly promptNames: Names
  private readonly merged: MergedService
  private startup: { starts: Set<Promise<boolean>>; over: Promise<void> } | undefined = undefined

  static async open(input: unknown, options: HubOptions, platform: HubPlatform): Promise<Hub> {
    const { signal, graceMs = DEFAULT_GRACE_MS } = options
    if (typeof input === 'string' || input instanceof URL || input instanceof Promise)
      throw new FerruleError(
        'invalid_config',
        'createHub takes a config. For a file, pass await loadConfig(path), from @ferrule/client/config',
      )
    if (!(graceMs >= 0)) throw new FerruleError('invalid_option', 'graceMs must be a number of milliseconds, 0 or more')
    signal?.throwIfAborted()
    const config = normalizeConfig(input, options)
    const hub = new Hub({ ...config }, options, platform)
    try {
      hub.apply(config)
      hub.startupOver()
      const required = hub.supervisors().filter(({ config }) => config.required && config.enabled)
      const checks = required.map(async (server) => {
        if (!(await server.started)) throw server.unavailable()
      })
      const started = Promise.all([hub.ready(), ...checks])
      await unlessAborted(started, signal)
      return hub
    } catch (error) {
      await hub.close()
      throw error
    }
  }

  private constructor(
    /** Its `servers` are not kept up to date: each supervisor holds its own entry. */
    private readonly base: HubConfig,
    private readonly options: HubOptions,
    platform: HubPlatform,
  ) {
    const { alwaysPrefix } = base
    const store = options.cache ?? platform.cache
    const capabilities = capabilitiesFor(handlersFor('', options))
    const scope = (config: ServerConfig) => [capabilities, config.transport === 'stdio' && (config.cwd ?? platform.cwd)]
    this.promptNames = new Names({ alwaysPrefix, verbatim: true })
    this.toolbox = new Toolbox(new Names({ alwaysPrefix, reserved: [TOOL_SEARCH, ...(options.builtinTools ?? [])] }), {
      events: this.events,
      lifetime: this.lifetime,
      server: (name) => this.servers.get(name)?.server,
      ready: () => this.ready(this.patienceMs),
    })
    this.merged = new MergedService({ alwaysPrefix, onDiagnostic: (text) => this.diagnose(text) })
    this.host = {
      options: {
        ...options,
        onStderr:
          options.onStderr && ((text, from) => this.events.safely('stderr', () => options.onStderr?.(text, from))),
      },
      platform,
      settings: base,
      events: this.events,
      catalogues: store ? new Catalogues(store, scope) : undefined,
      diagnose: (text, server) => this.diagnose(text, server),
      onList: (server, kind) => this.listChanged(server, kind),
      track: (work) => {
        const done = () => this.pending.delete(tracked)
        const tracked: Promise<unknown> = work.then(done, done)
        this.pending.add(tracked)
      },
    }
    if (options.onRegister) this.on('mcp.tool.registered', options.onRegister)
    if (options.onUnregister) this.on('mcp.tool.unregistered', options.onUnregister)
    for (const [name, listener] of Object.entries(options.on ?? {}))
      this.on(name as keyof HubEvents, listener as () => undefined)
  }

  /** All servers as one, for `listen`, `serveStdio` or `httpHandler`. Filters and approvals apply. */
  get service(): Service {
    return this.merged.service
  }

  /** The config's warnings. Those about one server are in its status. */
  get warnings(): readonly ConfigProblem[] {
    return this.base.warnings
  }

  /** The config as it is now. It holds secrets: store `exportConfig()` instead. */
  get config(): HubConfig {
    const servers = Object.fromEntries(this.supervisors().map(({ name, config }) => [name, config]))
    return { ...this.base, servers: Object.setPrototypeOf(servers, null) }
  }

  /** Returns a function that removes the listener. */
  on<Name extends keyof HubEvents>(name: Name, listener: HubListener<Name>): () => void {
    return this.events.on(name, listener)
  }

  /** Resolves when every server has started or failed, or `graceMs` after the latest one started. `Infinity` waits for all. */
  ready(graceMs: number = this.options.graceMs ?? DEFAULT_GRACE_MS): Promise<void> {
    return waitForMost(
      this.supervisors().map(({ started }) => started),
      graceMs,
    )
  }

  status(): ServerStatus[]
  status(server: string): ServerStatus
  status(server?: string): ServerStatus | ServerStatus[] {
    return server === undefined ? this.supervisors().map((each) => each.status()) : this.server(server).status()
  }

  /** What to offer the model now. It is the same array until something changes. */
  tools(): readonly Tool[] {
    return this.toolbox.main.tools()
  }

  /** Every enabled tool with its origin, deferred or not. */
  allTools(): readonly HubTool[] {
    return this.toolbox.registry.entries
  }

  /** The enabled tool that has this exposed name, or had it earlier. */
  resolve(name: string): HubTool | undefined {
    return this.toolbox.registry.find(name)
  }

  /** A tool's own failure is a result with `isError`. Any other failure, and a refusal, rejects. */
  callTool(name: string, args?: JsonObject, options?: CallOptions): Promise<CallToolResult> {
    return this.toolbox.main.callTool(name, args, options)
  }

  /** For a host with several chats, so that what one loads stays out of the others' prompts. */
  conversation(): Conversation {
    return this.toolbox.conversation()
  }

  /** The resources of the servers that are ready. */
  listResources(options?: CallOptions): Promise<(Resource & FromServer)[]> {
    return this.gather('uri', (client) => client.listResources(options), options)
  }

  listResourceTemplates(options?: CallOptions): Promise<(ResourceTemplate & FromServer)[]> {
    return this.gather('uriTemplate', (client) => client.listResourceTemplates(options), options)
  }

  /** Prompts are named as tools are. `prompt` is the server's own name for each. */
  async listPrompts(options?: CallOptions): Promise<(Prompt & FromServer & { prompt: string })[]> {
    const prompts = await this.gather('name', (client) => client.listPrompts(options), options)
    const names = this.promptNames.assign(prompts)
    return prompts.map((prompt, at) => ({ ...prompt, name: names[at] as string, prompt: prompt.name }))
  }

  async getPrompt(name: string, args?: Record<string, string>, options?: CallOptions): Promise<GetPromptResult> {
    const listed = this.promptNames.resolve(name) ? [] : await this.listPrompts({ signal: options?.signal })
    const origin = this.promptNames.resolve(name)
    if (!origin)
      throw unknown(
        'prompt',
        name,
        listed.find(({ prompt }) => prompt === name)?.name ??
          nearest(
            name,
            listed.map((each) => each.name),
          ),
      )
    return (await this.client(origin.server, options)).getPrompt(origin.name, args, options)
  }

  async readResource(server: string, uri: string, options?: CallOptions): Promise<ReadResourceResult> {
    return (await this.client(server, options)).readResource(uri, options)
  }

  /** Calls `listener` when a resource has changed, or may have changed while its server was down. */
  async subscribe(server: string, uri: string, listener: (uri: string) => void): Promise<{ close(): void }> {
    return this.server(server).subscribe(uri, listener)
  }

  /** A server's present client, for anything else. It skips filters and approvals, and a reconnection replaces it. */
  async client(server: string, { signal }: CallOptions = {}): Promise<Client> {
    return unlessAborted(this.server(server).open(), signal)
  }

  /** `entry` is in any dialect, or a URL. This and the next four resolve with the status after the first attempt. */
  async addServer(name: string, entry: unknown): Promise<ServerStatus> {
    if (this.servers.has(name))
      throw new FerruleError(
        'duplicate_server',
        `The hub has a server named "${excerpt(name)}". Use updateServer to change it`,
      )
    return this.put(name, this.normalize(name, entry))
  }

  /** Replaces a server's entry. It restarts only if the way to reach it has changed. */
  async updateServer(name: string, entry: unknown): Promise<ServerStatus> {
    return this.put(this.server(name).name, this.normalize(name, entry))
  }

  async enableServer(name: string): Promise<ServerStatus> {
    return this.put(name, { ...this.server(name).config, enabled: true })
  }

  async disableServer(name: string): Promise<ServerStatus> {
    return this.put(name, { ...this.server(name).config, enabled: false })
  }

  /** Connects anew and at once, as after a login. */
  async reconnect(name: string): Promise<ServerStatus> {
    const server = this.server(name)
    await server.start(false)
    return server.status()
  }

  /** Resolves once the server's processes have ended. */
  async removeServer(name: string): Promise<void> {
    const server = this.server(name)
    this.servers.delete(name)
    const closing = server.close()
    this.toolbox.rebuild(this.supervisors())
    this.serversChanged('mcp.server.deleted', server)
    await closing
  }

  /** `tool` is the server's own name for it. The change is made to the server's filters, and so is in a backup. */
  setToolEnabled(server: string, tool: string, enabled: boolean): void {
    const { config } = this.server(server)
    const excludeTools = [...(config.excludeTools ?? []).filter((name) => name !== tool), ...(enabled ? [] : [tool])]
    const includeTools =
      config.includeTools && enabled ? [...new Set([...config.includeTools, tool])] : config.includeTools
    this.put(server, { ...config, excludeTools, includeTools })
  }

  /** Lists the tools again, for servers that do not announce their changes. */
  async refresh(): Promise<void> {
    await Promise.all(this.supervisors().map((server) => server.relist()))
  }

  /** A value out of range throws, and then nothing changes. */
  configure(settings: Partial<Pick<HubSettings, Setting>>): void {
    const given = Object.entries(settings).filter(([, value]) => value !== undefined)
    const checked = given.map(([name, value]) => {
      if (Object.hasOwn(SETTING_EVENTS, name)) return [name as Setting, checkSetting(name as Setting, value)] as const
      throw new FerruleError('invalid_option', `"${name}" cannot be set. Use ${Object.keys(SETTING_EVENTS).join(', ')}`)
    })
    for (const [name, value] of checked) {
      const previous = this.base[name]
      this.base[name] = value
      if (value !== previous) this.events.emit(SETTING_EVENTS[name], () => ({ value, previous }))
    }
  }

  exportConfig(options?: ExportOptions): ConfigBackup {
    return exportConfig(this.config, options)
  }

  /** Replaces the whole config, from a backup or any dialect. Servers whose entries are the same stay connected. */
  async importConfig(input: unknown): Promise<void> {
    const config = normalizeConfig(input, this.options)
    const gone = this.supervisors().filter(({ name }) => !(name in config.servers))
    const removed = gone.map(({ name }) => this.removeServer(name))
    this.apply(config)
    await Promise.all([...removed, this.ready()])
  }

  /** Fails the calls in flight, and resolves once every server's processes have ended. */
  async close(): Promise<void> {
    if (!this.lifetime.aborted) {
      this.lifetime.cancel(new FerruleError('closed', 'The hub is closed'))
      for (const server of this.supervisors()) server.close()
      this.merged.setMembers([])
      this.toolbox.rebuild(this.supervisors())
    }
    while (this.pending.size > 0) await Promise.all(this.pending)
  }

  /** A host that does not wait at the start still wants its calls and lists to. */
  private get patienceMs(): number {
    return Math.max(this.options.graceMs ?? 0, DEFAULT_GRACE_MS)
  }

  /** Servers get their time to start once, and not again for each caller of `service`. */
  private startupOver(): Promise<void> {
    const starts = this.supervisors().map(({ started }) => started)
    if (!this.startup || starts.some((start) => !this.startup?.starts.has(start)))
      this.startup = { starts: new Set(starts), over: waitForMost(starts, this.patienceMs) }
    return this.startup.over
  }

  private supervisors(): Supervisor[] {
    return Array.from(this.servers.values(), ({ server }) => server)
  }

  private server(name: string): Supervisor {
    const found = this.servers.get(name)
    if (!found) throw unknown('server', name, nearest(String(name), [...this.servers.keys()]))
    return found.server
  }

  private normalize(name: string, entry: unknown): ServerConfig {
    return normalizeServer(name, entry, {
      ...this.options,
      workspace: this.options.workspace ?? this.base.source.workspace,
    })
  }

  private apply({
    servers,
    extra,
    warnings,
    source,
    alwaysPrefix,
    retryAttempts,
    retryDelayMs,
    connectionTimeoutMs,
  }: HubConfig): void {
    if (this.lifetime.aborted) throw this.lifetime.reason
    if (alwaysPrefix !== this.base.alwaysPrefix)
      this.diagnose('The change to always_prefix takes effect in the next hub that is created')
    Object.assign(this.base, { extra, warnings, source, alwaysPrefix })
    this.configure({ retryAttempts, retryDelayMs, connectionTimeoutMs })
    for (const { message } of warnings) this.diagnose(message)
    for (const [name, config] of Object.entries(servers)) this.put(name, config)
  }

  private put(name: string, config: ServerConfig): Promise<ServerStatus> {
    if (this.lifetime.aborted) throw this.lifetime.reason
    const known = this.servers.get(name)?.server
    const server = known ?? new Supervisor(name, config, this.host)
    if (config.warnings !== known?.config.warnings)
      for (const { message } of config.warnings) this.diagnose(message, name)
    if (!known)
      this.servers.set(name, {
        server,
        member: new HubMember(server, this.toolbox, this.events, () => this.startupOver()),
      })
    const started = known ? server.update(config) : server.start(true)
    this.serversChanged(known ? 'mcp.server.updated' : 'mcp.server.added', server)
    return started.then(() => server.status())
  }

  private serversChanged(event: `mcp.server.${'added' | 'updated' | 'deleted'}`, server: Supervisor): void {
    this.merged.setMembers(
      Array.from(this.servers, ([name, { server, member }]) => ({
        name,
        config: server.config,
        service: member.service,
      })),
    )
    this.events.emit(event, () => server.status())
    this.events.emit('mcp.servers.changed', () => ({ servers: this.status() }))
  }

  private listChanged(server: Supervisor, kind: ListKind): void {
    if (kind === 'tools') this.toolbox.rebuild(this.supervisors())
    else this.events.emit(`mcp.${kind}.changed`, () => ({ server: server.name }))
    this.servers.get(server.name)?.member.announce(kind)
  }

  /** One list from each server that is ready. One that fails or lags is left out, with a diagnostic. */
  private async gather<Item>(
    key: keyof Item & string,
    list: (client: Client) => Promise<Item[]>,
    options?: CallOptions,
  ): Promise<(Item & FromServer)[]> {
    const ready = this.supervisors().filter(({ client }) => client)
    const lists = new Map<string, (Item & FromServer)[]>()
    const outcomes = ready.map(async ({ name: server, client }) => {
      const items = await list(client as Client).catch((error) =>
        this.diagnose(`It is left out of a list: ${messageOf(error)}`, server),
      )
      lists.set(
        server,
        distinct(items ?? [], key).map((item) => ({ ...item, server })),
      )
      return !!items?.length
    })
    await waitForMost(outcomes, this.patienceMs)
    options?.signal?.throwIfAborted()
    for (const { name } of ready)
      if (!lists.has(name)) this.diagnose('It is left out of a list, as it has not answered yet', name)
    return ready.flatMap(({ name }) => lists.get(name) ?? [])
  }

  private diagnose(text: string, server?: string): void {
    // There is nowhere left to report that reporting failed.
    new Promise((resolve) => resolve(this.options.onDiagnostic?.(text, { server }))).catch(() => {})
  }
}
