import { MergedService } from '@ferrule/client'
import { type HubConfig, loadConfig, normalizeConfig, normalizeServer, type ServerConfig } from '@ferrule/client/config'
import { FerruleError, messageOf } from '@ferrule/jsonrpc'
import {
  type Call,
  type Implementation,
  type Limits,
  type Root,
  resolveLimits,
  type Servable,
  type Service,
} from '@ferrule/protocol'
import { watchConfig } from './config-watch.js'
import { entryGuards } from './entry-guards.js'
import { checkExposure, type Exposure, exposureOf, isPrivate } from './exposure.js'
import { type BridgeListening, type BridgeListenOptions, listenBridge } from './listen.js'
import { LoginTokens } from './login-tokens.js'
import { observeCalls } from './observe/calls.js'
import { callLog, createLog, type LogFormat } from './observe/log.js'
import { Metrics } from './observe/metrics.js'
import { isReady } from './observe/readiness.js'
import type { Outbound } from './outbound.js'
import { Policy } from './policy.js'
import { BRIDGE_INFO, Relay, type RelaySettings, type ServerStatus } from './relay/relay.js'
import { Site } from './site.js'

export interface BridgeOptions extends Outbound {
  /** One server, served as it is: a URL, `{ command, args }`, or any entry of a config. */
  target?: string | URL | object
  /** Many servers, served merged: a config in any dialect, or the path of one. */
  config?: string | object
  /** Apply edits of the config's file as they are saved. */
  watch?: boolean
  /** For each server. Default: 10. */
  maxProcesses?: number
  /** How long a process or a session may be idle. Default: 300,000, and no limit if `local`. */
  idleTimeoutMs?: number
  /** Let a principal's legacy sessions share one process of a legacy server. */
  share?: boolean
  /** What legacy servers get as roots, in place of any caller's. */
  roots?: readonly Root[]
  /** Pass callers' roots on to every process, shared ones too. */
  callerRoots?: boolean
  /** The one caller is the operator, as on stdio. Its roots are passed on, and a lost process is restarted unseen. */
  local?: boolean
  limits?: Partial<Limits>
  /** Log each call. */
  verbose?: boolean
  /** With `json`, each line of the log is an object. Default: `text`. */
  logFormat?: LogFormat
  /** Count calls, and have `listen` serve `/metrics` for Prometheus. */
  metrics?: boolean
  /** What `telemetry()` of `@ferrule/bridge/otel` returns. */
  telemetry?: RelaySettings['telemetry']
  /** Gets the bridge's log, and what servers write to stderr. Default: `console.error`. */
  onLog?(line: string): void
}

/** How long running calls get when the bridge closes. */
const DRAIN_TIMEOUT_MS = 3000
/** How long they get when their server is taken out of the config. */
const REMOVAL_TIMEOUT_MS = 600_000

/** The part of a config that a running process or connection depends on. */
export function launchOf(server: ServerConfig): string {
  if (server.error) return ''
  const { command, url, transport } = server
  return JSON.stringify(
    transport === 'stdio'
      ? [command, server.args, server.env, server.cwd]
      : [url, transport, server.headers, server.oauth],
  )
}

const filtersOf = ({ includeTools, excludeTools }: ServerConfig) => JSON.stringify([includeTools, excludeTools])

/** Relays any client to any server. It can be served like a server, but `listen` adds its routes and its safeguards. */
export class Bridge implements Servable {
  readonly verbatim = true
  readonly pinned = true
  readonly limits: Limits
  readonly service: Service
  readonly metrics: Metrics | undefined
  readonly settings: RelaySettings
  /** The config in force. */
  config: HubConfig
  /** The config as it was given, without the console's changes. */
  base: HubConfig
  readonly policy: Policy
  readonly log: (line: string) => void
  readonly sites = new Map<string, Site>()
  /** Taken out of the config. True while one keeps its address, for the answers that its running calls wait for. */
  private readonly leaving = new Map<Site, boolean>()
  /** The target, for as long as no other server is beside it. */
  private single: Site | undefined = undefined
  private amendment = (base: HubConfig) => base
  private readonly merged: MergedService
  private readonly listeners = new Set<BridgeListening>()
  private readonly exposures = new Set<Exposure>()
  private unwatch: (() => void) | undefined = undefined
  private closing: Promise<void> | undefined = undefined

  constructor(
    config: HubConfig,
    private readonly options: BridgeOptions,
  ) {
    const { maxProcesses = 10, local = false, onLog = console.error } = options
    const { idleTimeoutMs = local ? Infinity : 300_000 } = options
    if (!(maxProcesses >= 1)) throw new TypeError('maxProcesses must be at least 1')
    const write = createLog(onLog, options.logFormat)
    const log = (server: string, text: string) => {
      for (const line of text.split('\n')) if (line.trim()) write(line, { server })
    }
    this.log = (line) => write(line)
    this.policy = new Policy(this.log, onLog)
    this.metrics = options.metrics ? new Metrics() : undefined
    const observers = [this.metrics ?? [], options.verbose ? callLog(write) : []].flat()
    const route: Service = (call) => {
      const { single } = this
      return single ? (local ? single.resilient(call) : single.direct(call)) : this.merged.service(call)
    }
    this.service = options.telemetry?.inbound(route) ?? route
    this.limits = resolveLimits({ sessionIdleMs: idleTimeoutMs }, options.limits)
    this.settings = {
      env: options.env,
      inheritEnv: options.inheritEnv,
      ca: options.ca,
      loginTokens: new LoginTokens(),
      limits: this.limits,
      maxProcesses,
      idleMs: idleTimeoutMs,
      share: options.share ?? false,
      roots: options.roots,
      callerRoots: 'none',
      oneCaller: false,
      explains: false,
      observe: observers.length > 0 ? (server) => observeCalls(server, observers) : undefined,
      telemetry: options.telemetry,
      log,
    }
    this.merged = new MergedService({
      alwaysPrefix: config.alwaysPrefix,
      onDiagnostic: this.log,
      formerMember: (server) => this.server(server)?.service,
      onUnlisted: (server, call) => this.policy.refuseUnlisted(server, call),
    })
    this.config = this.base = config
    this.apply(config)
    const { file } = config.source
    if (options.watch && file) this.unwatch = watchConfig(file, () => this.reload(file))
  }

  get info(): Implementation {
    return this.single?.info ?? BRIDGE_INFO
  }

  status(): ServerStatus[] {
    return Object.entries(this.config.servers).map(
      ([name, { enabled, error }]) =>
        this.sites.get(name)?.relay.status ?? {
          name,
          state: enabled ? 'failed' : 'disabled',
          processes: 0,
          error: error?.message,
        },
    )
  }

  /** Whether the one target, or else each enabled server that is `required`, answers. It starts those that it must. */
  async ready(): Promise<boolean> {
    const needed = Object.entries(this.config.servers).filter(
      ([name, { enabled, required }]) => enabled && (required || name === this.single?.relay.name),
    )
    const relays = needed.map(([name]) => this.sites.get(name)?.relay)
    return (await Promise.all(relays.map((relay) => relay && isReady(relay)))).every(Boolean)
  }

  /** One of the configured servers alone, if it is enabled and sound, or has left and is finishing its calls. */
  server(name: string): Servable | undefined {
    return this.sites.get(name) ?? [...this.leaving].findLast(([{ relay }, open]) => open && relay.name === name)?.[0]
  }

  /** Replaces the config. Running calls finish, and a server whose entry has become broken keeps its last good one. */
  update(config: object): void {
    if (this.options.target !== undefined) throw new TypeError('A bridge with one target has no config to update')
    this.apply(normalizeConfig(config))
  }

  /** Lays changes over the config, now and after each reload. */
  amend(amendment: (base: HubConfig) => HubConfig): void {
    this.apply(this.base, amendment)
  }

  async listen(options: BridgeListenOptions = {}): Promise<BridgeListening> {
    const exposure = await exposureOf(options)
    checkExposure(exposure, this.policy.needsCredentials)
    this.exposures.add(exposure)
    this.assessTrust()
    const listening = await listenBridge(this, options, exposure).catch((error) => {
      this.exposures.delete(exposure)
      throw error
    })
    this.listeners.add(listening)
    return listening
  }

  /** Lets running calls finish for up to `timeoutMs`, and resolves once every process has ended. */
  close(timeoutMs = DRAIN_TIMEOUT_MS): Promise<void> {
    this.unwatch?.()
    this.closing ??= Promise.all([...this.listeners].map((listening) => listening.close(timeoutMs))).then(async () => {
      await Promise.all([...this.sites.values(), ...this.leaving.keys()].map(({ relay }) => relay.close()))
      await this.policy.audited
    })
    return this.closing
  }

  onNotification(notification: Call): void {
    for (const site of this.sites.values()) site.onNotification(notification)
  }

  onError(error: unknown, reference: string): void {
    this.log(`Error ${reference}: ${error instanceof Error ? error.stack : error}`)
  }

  /** Where only this machine can call, and without credentials, every caller is taken for the operator. */
  private assessTrust(): void {
    const { local, callerRoots } = this.options
    const exposures = [...this.exposures]
    const operator = exposures.length > 0 ? !this.policy.authenticate && exposures.every(isPrivate) : !!local
    this.settings.oneCaller = !!local && exposures.length === 0
    this.settings.explains = operator
    this.settings.callerRoots = callerRoots || (local && operator) ? 'all' : operator ? 'own' : 'none'
  }

  private async reload(file: string): Promise<void> {
    try {
      const config = await loadConfig(file)
      if (Object.keys(config.servers).length === 0 && config.warnings.length > 0) throw config.warnings[0]?.message
      if (this.closing) return
      this.apply(config)
      this.log(`Reloaded ${file}`)
    } catch (error) {
      this.log(`Keeping the last good config. ${messageOf(error)}`)
    }
  }

  /** It throws before it has changed anything. */
  private apply(base: HubConfig, amendment = this.amendment): void {
    const next = amendment(base)
    const policy = this.policy.prepare(next)
    for (const exposure of this.exposures) checkExposure(exposure, policy.needsCredentials)
    const servers: HubConfig['servers'] = Object.create(null)
    for (const { message } of next.warnings) this.log(message)
    for (const [name, server] of Object.entries(next.servers)) {
      const kept = server.error && server.enabled ? this.sites.get(name)?.relay.config : undefined
      for (const { message } of server.warnings) this.log(message)
      if (server.error && server.enabled)
        this.log(kept ? `Keeping the last good entry. ${server.error.message}` : server.error.message)
      servers[name] = kept ?? server
    }
    Object.assign(this, { base, amendment, config: { ...next, servers } })
    this.settings.connectionTimeoutMs = next.connectionTimeoutMs
    policy.commit()
    this.assessTrust()
    for (const [name, site] of this.sites) if (!servers[name]?.enabled) this.remove(name, site)
    const changed = new Set<Site>()
    const members = Object.entries(servers)
      .filter(([, { enabled, error }]) => enabled && !error)
      .map(([name, config]) => {
        const site = this.sites.get(name) ?? new Site(new Relay(name, config, this.settings), this.settings)
        this.sites.set(name, site)
        if (filtersOf(site.relay.config) !== filtersOf(config)) changed.add(site)
        if (launchOf(site.relay.config) === launchOf(config)) site.relay.config = config
        else site.relay.reconfigure(config)
        site.protect([...this.policy.guardsFor(name), ...entryGuards(config)])
        return { name, config, service: site.member }
      })
    this.merged.setMembers(members)
    const [target = ''] = this.options.target === undefined ? [] : Object.keys(base.servers)
    const single = this.sites.size === 1 ? this.sites.get(target) : undefined
    if (this.single && this.single !== single) changed.add(this.single)
    this.single = single
    for (const { relay } of changed) relay.announceTools()
  }

  private async remove(name: string, site: Site): Promise<void> {
    this.sites.delete(name)
    this.leaving.set(site, true)
    site.retire()
    const deadline = performance.now() + REMOVAL_TIMEOUT_MS
    while (site.relay.busy && performance.now() < deadline)
      await new Promise((resolve) => setTimeout(resolve, 50).unref())
    this.leaving.set(site, false)
    await Promise.all([...this.listeners].map((listening) => listening.unmount(site, DRAIN_TIMEOUT_MS)))
    await site.relay.close()
    this.leaving.delete(site)
  }
}

/** Reads the config, and starts nothing: a server starts when it is first called. */
export async function createBridge(options: BridgeOptions = {}): Promise<Bridge> {
  const { target, config = { mcpServers: {} } } = options
  if (target === undefined)
    return new Bridge(typeof config === 'string' ? await loadConfig(config) : normalizeConfig(config), options)
  if (options.config !== undefined) throw new TypeError('Give createBridge a target or a config, not both')
  const server = normalizeServer('server', target, { variables: 'none' })
  if (server.error) throw new FerruleError('invalid_config', server.error.message)
  return new Bridge(normalizeConfig({ mcpServers: { server } }), options)
}
