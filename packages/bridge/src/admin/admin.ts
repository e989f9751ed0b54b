// The console's server side. It runs a timer, and taps the traffic, only while a page is open.
import { fileURLToPath } from 'node:url'
import { exportConfig, type HubConfig } from '@ferrule/client/config'
import { allowsTool, failureOf } from '@ferrule/client/node/relay'
import { FerruleError, invalidParams, type JsonObject, methodNotFound } from '@ferrule/jsonrpc'
import { type Call, DISCOVER, excerpt, type Params, type Result } from '@ferrule/protocol'
import { BRIDGE_INFO } from '../relay/relay.js'
import { type AdminApi, type Overview, SERVER_HEADER, type ServerView, type Settings, type Update } from './api.js'
import { Editor } from './editor.js'
import { entryOf } from './edits.js'
import { forward } from './forward.js'
import { Masker } from './masking.js'
import { Monitor } from './monitor.js'
import type { ConsoleHost } from './mount.js'
import { Traffic } from './traffic.js'

const TICK_MS = 200
const MAX_WATCHERS = 20

interface Watcher {
  call: Call
  traffic: boolean
  /** The JSON of what it last got, by part. */
  sent: Map<string, string>
  /** It is not reading, so it gets nothing until it has caught up. */
  behind: boolean
  end(): void
}

type Methods = { [Name in keyof AdminApi]: (params: Params, call: Call) => unknown }

function text(params: Params, key: string): string {
  if (typeof params[key] !== 'string') throw invalidParams(`"${key}" must be a string`)
  return params[key]
}
const optional = (params: Params, key: string) => (params[key] === undefined ? undefined : text(params, key))

export class Admin {
  private readonly editor: Editor
  private readonly watchers = new Set<Watcher>()
  private readonly monitors = new Map<string, Monitor>()
  private readonly traffic = new Traffic(() => this.shown.masker)
  private timer: NodeJS.Timeout | undefined = undefined
  private derived: { config: HubConfig; masker: Masker; entries: Map<string, JsonObject> } | undefined = undefined

  constructor(private readonly host: ConsoleHost) {
    this.editor = new Editor(host)
  }

  private readonly methods: Methods = {
    watch: (params, call) => this.watch(call, params.traffic === true),
    lists: (params) => this.shown.masker.lists(this.monitorOf(params).lists).shown,
    save: (params) => this.editor.save(text(params, 'name'), optional(params, 'previous'), params.entry),
    remove: (params) => this.editor.remove(text(params, 'name')),
    enable: (params) => this.editor.enable(text(params, 'name'), optional(params, 'tool'), params.enabled === true),
    restart: (params) => {
      this.monitorOf(params).stop()
      this.monitors.delete(text(params, 'name'))
      const relay = this.relayOf(text(params, 'name'))
      relay?.reconfigure(relay.config)
    },
    configure: (params) => this.editor.configure(params as Settings),
    revert: (params) => this.editor.revert(optional(params, 'name')),
    export: () => ({ backup: exportConfig(this.host.bridge.config, { tables: [] }) }),
    import: (params) => this.editor.import(text(params, 'text'), excerpt(text(params, 'file'))),
  }

  async serve(call: Call): Promise<Result> {
    const server = call.exchange.header(SERVER_HEADER)
    if (server !== undefined) {
      const name = decodeURIComponent(server)
      return forward(this.host, this.shown.masker, name, call, this.monitors.get(name)?.lists)
    }
    if (call.method === DISCOVER) return { capabilities: {} }
    const name = call.method.replace(/^console\//, '') as keyof AdminApi
    if (name === call.method || !Object.hasOwn(this.methods, name)) throw methodNotFound(call.method)
    await this.editor.loaded
    try {
      const result = await this.methods[name](call.params, call)
      this.tick()
      return { ...(result as object) }
    } catch (error) {
      throw error instanceof FerruleError || error instanceof TypeError ? invalidParams(error.message) : error
    }
  }

  close(): void {
    for (const watcher of this.watchers) watcher.end()
  }

  /** What the page may see of the config in force. */
  private get shown() {
    const { config, settings } = this.host.bridge
    if (this.derived?.config !== config) {
      const entries = new Map(Object.keys(config.servers).map((name) => [name, entryOf(config, name, false) ?? {}]))
      const masker = new Masker(config, this.host.tokens, settings)
      this.derived = { config, masker, entries }
    }
    return this.derived
  }

  private relayOf(name: string) {
    return this.host.bridge.sites.get(name)?.relay
  }

  private monitorOf(params: Params): Monitor {
    const monitor = this.monitors.get(text(params, 'name'))
    if (!monitor) throw invalidParams(`The server "${excerpt(text(params, 'name'))}" is not being watched`)
    return monitor
  }

  private watch(call: Call, traffic: boolean): Promise<void> {
    if (this.watchers.size >= MAX_WATCHERS) throw invalidParams(`${MAX_WATCHERS} consoles are open already. Close one`)
    return new Promise((resolve) => {
      const end = () => {
        this.watchers.delete(watcher)
        resolve()
      }
      const watcher: Watcher = { call, traffic, sent: new Map(), behind: false, end }
      this.watchers.add(watcher)
      call.exchange.watch(end)
      this.tick()
    })
  }

  private tick(): void {
    const { bridge } = this.host
    const watched = this.watchers.size > 0
    const tap = [...this.watchers].some(({ traffic }) => traffic) ? this.traffic.tap : undefined
    const traffic = this.traffic.take()
    if (tap !== bridge.settings.tap) {
      bridge.settings.tap = tap
      for (const site of this.host.sites()) site.protect()
    }
    for (const [name, monitor] of this.monitors) {
      if (watched && monitor.follows(this.relayOf(name))) monitor.tick()
      else if (this.monitors.delete(name)) monitor.stop()
    }
    clearTimeout(this.timer)
    if (!watched) return
    this.timer = setTimeout(() => this.tick(), TICK_MS).unref()
    for (const [name, { relay }] of bridge.sites)
      if (!this.monitors.has(name)) this.monitors.set(name, new Monitor(relay, this.host))
    const names = Object.keys(bridge.config.servers)
    const [overview, servers] = [this.overview(), names.map((name) => this.view(name))]
    for (const watcher of this.watchers)
      if (!watcher.behind) this.send(watcher, { overview, names, servers, ...traffic })
  }

  private send(watcher: Watcher, { overview, names, servers, calls, seconds }: Required<Omit<Update, 'now'>>): void {
    const before = watcher.sent
    watcher.sent = new Map()
    const changed = (key: string, value: unknown) =>
      watcher.sent.set(key, JSON.stringify(value)).get(key) !== before.get(key)
    const some = <Item>(items: Item[]) => (items.length > 0 ? items : undefined)
    const update: Omit<Update, 'now'> = {
      overview: changed('overview', overview) ? overview : undefined,
      names: changed('names', names) ? names : undefined,
      servers: some(servers.filter((server) => changed(`/${server.name}`, server))),
      ...(watcher.traffic && { calls: some(calls), seconds: some(seconds) }),
    }
    if (!Object.values(update).some(Boolean) || watcher.call.notify('console/update', { ...update, now: Date.now() }))
      return
    watcher.behind = true
    watcher.call.exchange.drained().then(() => Object.assign(watcher, { behind: false }))
  }

  private overview(): Overview {
    const { bridge, stateFile, allowedCommands } = this.host
    const { retryAttempts, retryDelayMs, connectionTimeoutMs, source } = bridge.config
    const { servers, settings } = this.editor.edits
    return {
      version: BRIDGE_INFO.version,
      configFile: source.file,
      stateFile,
      edited: servers.size + Object.keys(settings).length > 0,
      allowedCommands,
      needsToken: !!this.host.principal(),
      launcher: [process.execPath, fileURLToPath(new URL('cli.js', import.meta.url))],
      settings: { retryAttempts, retryDelayMs, connectionTimeoutMs },
    }
  }

  private view(name: string): ServerView {
    const { config, masker, entries } = this.shown
    const server = config.servers[name] as HubConfig['servers'][string]
    const monitor = this.monitors.get(name)
    const relay = this.relayOf(name)
    const { transport = server.transport, revision, info, processes = 0 } = relay?.status ?? {}
    const problem = server.enabled ? server.error : undefined
    const error = problem ? failureOf(new FerruleError(problem.code, problem.message), true) : monitor?.error
    const tools = monitor?.lists.tools ?? []
    const changed = this.editor.edits.servers.has(name)
    const brief = (value: unknown, length: number) => excerpt(masker.whole(String(value)), length)
    return {
      name,
      state: monitor?.state ?? (server.enabled ? 'failed' : 'disabled'),
      entry: entries.get(name) ?? {},
      origin: this.host.bridge.base.servers[name] ? (changed ? 'edited' : 'config') : 'console',
      transport,
      fellBack: transport === 'sse' && !server.transport,
      revision,
      info: info && { name: brief(info.name, 60), version: brief(info.version, 30) },
      processes,
      tools: tools.length,
      toolsOff: tools.filter((tool) => !allowsTool(server, tool.name)).map((tool) => tool.name),
      listed: monitor?.listed ?? 0,
      retry: monitor?.retry,
      error: error && { ...error, message: masker.text(error.message) },
      stderr: masker.text(relay?.tail.text ?? ''),
    }
  }
}
