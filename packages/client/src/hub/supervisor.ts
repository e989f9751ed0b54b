import {
  backoff,
  Cancellation,
  ErrorCode,
  FerruleError,
  messageOf,
  sleep,
  startTimer,
  type Timer,
} from '@ferrule/jsonrpc'
import {
  canonicalJson,
  changedList,
  HttpError,
  hasCode,
  type ListKind,
  type Middleware,
  type Tool,
} from '@ferrule/protocol'
import type { Client } from '../client.js'
import type { HubSettings, ServerConfig } from '../config/types.js'
import type { Subscription } from '../subscription.js'
import type { Route } from '../target.js'
import { type Catalogues, reachOf } from './catalogues.js'
import { type Dial, dial } from './dial.js'
import type { Events } from './events.js'
import { listExactly, toolTexts } from './exact.js'
import { allowsTool, distinct } from './names.js'
import type { HubOptions, HubPlatform } from './options.js'
import { failureOf, type ServerFailure, type ServerState, type ServerStatus } from './status.js'

/** A connection that lasted this long was healthy, so its loss starts the count of retries anew. */
const HEALTHY_MS = 10_000
const MAX_RETRY_DELAY_MS = 60_000
/** Keeps a server that announces a change in answer to every listing from being listed without pause. */
const RELIST_GAP_MS = 50

export interface SupervisorHost {
  readonly options: HubOptions
  readonly platform: HubPlatform
  readonly settings: HubSettings
  readonly events: Events
  readonly catalogues: Catalogues | undefined
  diagnose(text: string, server?: string): void
  onList(server: Supervisor, kind: ListKind): void
  /** Work that `close` has to wait for. */
  track(work: Promise<unknown>): void
}

interface Watch {
  uri: string
  listener(uri: string): void
  subscription?: Subscription
}

/** Errors of one call that may mean that the server is gone. A stateless server has no connection to lose. */
const isOutage = (error: unknown): boolean => hasCode(error, 'connect_failed', 'unauthorized', 'login_required')

/** Differs also where only a number does that a double cannot hold. */
function textOf(tool: Tool): string {
  const text = canonicalJson(tool)
  return text + (toolTexts.get(tool) ?? text).match(/\d{16,}/g)?.sort()
}

/** Keeps one configured server up, across as many clients as it takes. Its tools stay known while it is down. */
export class Supervisor {
  state: ServerState = 'connecting'
  /** All that the server lists, before filters. A tool is the same object for as long as it is unchanged. */
  tools: readonly Tool[] = []
  /** Set while the server is ready. */
  client: Client | undefined = undefined
  /** Whether the first attempt since the last `start` gave tools. */
  started: Promise<boolean> = Promise.resolve(false)
  /** The latest failure, until the server is ready again. */
  error: ServerFailure | undefined = undefined
  private readonly watches = new Set<Watch>()
  /** Cancelled when the present attempt, or the connection that it made, is given up. */
  private attempt = new Cancellation()
  private connecting: Promise<boolean> | undefined = undefined
  private route: Route | undefined = undefined
  private retry: { timer: Timer; at: number } | undefined = undefined
  private failures = 0
  private readyAt = 0
  /** Until when a call gets the last error and causes no new attempt. */
  private restUntil = 0
  private startupMs: number | undefined = undefined
  private listing: { again: boolean; done: Promise<void> } | undefined = undefined

  constructor(
    readonly name: string,
    public config: ServerConfig,
    private readonly host: SupervisorHost,
  ) {}

  status(): ServerStatus {
    const { name, state, config, client, error, startupMs } = this
    return {
      name,
      state,
      deferred: config.deferred,
      tools: this.tools.filter((tool) => allowsTool(config, tool.name)).length,
      transport: client?.transport ?? config.transport,
      revision: client?.revision,
      serverInfo: client?.serverInfo,
      instructions: client?.instructions,
      pid: client?.pid,
      startupMs,
      nextRetryAt: this.retry?.at,
      error,
      warnings: config.warnings,
    }
  }

  /** Begins anew. `lazily` is for a config that has just been read: its headers are fresh, and a cached catalogue will do. */
  start(lazily: boolean): Promise<boolean> {
    this.drop()
    this.failures = 0
    const { enabled, error } = this.config
    this.error = error && failureOf(new FerruleError(error.code, error.message), true)
    if (enabled && !error) this.started = this.connect(lazily)
    else {
      this.started = Promise.resolve(false)
      this.setTools([])
      this.enter(enabled ? 'failed' : 'disabled')
    }
    return this.started
  }

  /** Takes a new entry, and restarts only if that is needed. */
  update(config: ServerConfig): Promise<boolean> {
    const before = this.config
    const moved = reachOf(config) !== reachOf(before)
    const headersOf = (entry: ServerConfig) => canonicalJson(entry.url ? entry.headers : null)
    const same = !moved && config.enabled === before.enabled && headersOf(config) === headersOf(before)
    const retimed = config.startupTimeoutMs !== before.startupTimeoutMs
    this.config = config
    if (moved) {
      this.route = undefined
      this.tools = []
    }
    const settled = this.client || (this.state === 'idle' ? config.deferred && !config.required : !retimed)
    if (!same || !settled) this.start(true)
    this.host.onList(this, 'tools')
    return this.started
  }

  /** The client, once there is one. A call is reason enough to try now, also after the retries have run out. */
  async open(): Promise<Client> {
    const { enabled, error } = this.config
    const may = enabled && !error && this.state !== 'closed' && performance.now() >= this.restUntil
    if (may && !this.client && !this.connecting) this.connect(false)
    while (this.connecting) await this.connecting
    if (this.client) return this.client
    if (this.state === 'idle') return this.open()
    throw this.unavailable()
  }

  unavailable(): FerruleError {
    const { name, state, error } = this
    if (!error || state === 'closed' || state === 'disabled')
      return new FerruleError(state === 'closed' ? 'closed' : 'server_unavailable', `The server ${name} is ${state}`)
    const code = typeof error.code === 'string' ? error.code : 'server_unavailable'
    const message = error.message.startsWith(name) ? error.message : `${name}: ${error.message}`
    return new FerruleError(code, `${message.replace(/\.?\s*$/, '.')} ${error.guidance}`)
  }

  /** Lists the tools again. Changes announced meanwhile lead to one more listing, so the last is the newest. */
  relist(): Promise<void> {
    const { client, attempt } = this
    if (!client) return Promise.resolve()
    if (this.listing) {
      this.listing.again = true
      return this.listing.done
    }
    const listing = { again: false, done: Promise.resolve() }
    const run = async () => {
      do {
        if (listing.again) await sleep(RELIST_GAP_MS)
        listing.again = false
        try {
          const tools = await client.listTools({ refresh: true, timeoutMs: this.config.startupTimeoutMs })
          if (!attempt.aborted && this.setTools(tools)) this.save()
        } catch (error) {
          if (attempt.aborted) return
          if (isOutage(error) || !client.connected) this.fail(error, false)
          else this.diagnose(`Its tools could not be listed again, so the last list stands: ${messageOf(error)}`)
        }
      } while (listing.again && !attempt.aborted)
      if (this.listing === listing) this.listing = undefined
    }
    this.listing = listing
    listing.done = run()
    return listing.done
  }

  /** A subscription that lasts across reconnections. */
  async subscribe(uri: string, listener: (uri: string) => void): Promise<{ close(): void }> {
    const client = await this.open()
    const watch: Watch = { uri, listener, subscription: await client.subscribe(uri, listener) }
    this.watches.add(watch)
    return {
      close: () => {
        this.watches.delete(watch)
        watch.subscription?.close()
      },
    }
  }

  /** Resolves once the server's processes have ended. */
  close(): Promise<unknown> {
    const { connecting, client } = this
    this.drop()
    this.watches.clear()
    this.tools = []
    this.enter('closed')
    return Promise.all([connecting, client?.close()])
  }

  private connect(lazily: boolean): Promise<boolean> {
    this.drop()
    const { attempt } = this
    const work = this.reach(attempt, lazily).catch((error) => {
      if (this.attempt === attempt) this.fail(error, true)
      return false
    })
    this.connecting = work
    this.host.track(work)
    this.enter('connecting')
    return work
  }

  private async reach(attempt: Cancellation, lazily: boolean): Promise<boolean> {
    const { name, host } = this
    const { options, platform, catalogues } = host
    const cached = lazily && this.config.deferred && !this.config.required && catalogues?.read(this.config)
    const known = await Promise.resolve(cached).catch((error) =>
      this.diagnose(`Its cached catalogue is unreadable: ${messageOf(error)}`),
    )
    if (attempt.aborted) return false
    if (known || (lazily && options.lazy && !this.config.required)) {
      this.connecting = undefined
      this.setTools(known || [])
      if (!attempt.aborted) this.enter('idle')
      return true
    }
    const since = performance.now()
    const missed = new Set<ListKind>()
    const changed = (kind: ListKind) => {
      if (attempt.aborted) return
      if (!this.client) missed.add(kind)
      else if (kind === 'tools') this.relist()
      else host.onList(this, kind)
    }
    const { client, route, tools } = await dial({
      ...{ name, options, platform, attempt },
      config: this.config as Dial['config'],
      connectionTimeoutMs: host.settings.connectionTimeoutMs,
      stale: !lazily,
      previous: this.route,
      hooks: this.hooks(attempt, changed),
    })
    if (attempt.aborted || !client.connected) {
      await client.close()
      throw attempt.reason ?? new FerruleError('connection_lost', `${name} disconnected as soon as it had started`)
    }
    Object.assign(this, { client, route, connecting: undefined, error: undefined, readyAt: performance.now() })
    this.startupMs = Math.round(this.readyAt - since)
    this.setTools(tools)
    // A listener may have removed or disabled the server.
    if (attempt.aborted) return false
    this.save()
    this.enter('ready')
    if (!attempt.aborted) this.resume(client, attempt, changed, missed)
    return true
  }

  private hooks(attempt: Cancellation, changed: (kind: ListKind) => void): Dial['hooks'] {
    const watchOutages: Middleware = (next) => (call) => {
      if (call.method === 'tools/list') return listExactly(next, call)
      return Promise.resolve(next(call)).catch((error) => {
        // The failure may be this call's alone, as with a missing scope. A listing tells.
        if (isOutage(error)) changed('tools')
        throw error
      })
    }
    return {
      middleware: [watchOutages],
      onDiagnostic: (text) => this.diagnose(text),
      onNotification: (method) => {
        const kind = changedList(method)
        if (kind) changed(kind)
      },
      onConnection: (event) => {
        if (event.type === 'fallback') {
          this.host.events.emit('mcp.server.transport.fallback', () => ({
            server: this.name,
            from: 'streamable-http',
            to: 'sse',
            error: event.error,
          }))
        } else if (event.type === 'disconnected') {
          // The calls in flight get their own error first. An expired session is the client's to replace.
          queueMicrotask(() => {
            if (hasCode(event.error, 'session_expired', 'unsupported_revision')) changed('tools')
            else if (this.client && !attempt.aborted) this.fail(event.error, false)
          })
        }
      },
    }
  }

  /** Subscribes on a new connection. The tools did not wait for this, so what changed meanwhile is asked for again. */
  private resume(
    client: Client,
    attempt: Cancellation,
    changed: (kind: ListKind) => void,
    missed: Set<ListKind>,
  ): void {
    const report = (what: string) => (error: unknown) => {
      if (!attempt.aborted && !hasCode(error, ErrorCode.MethodNotFound))
        this.diagnose(`Could not subscribe to ${what}: ${messageOf(error)}`)
    }
    const { tools, prompts, resources } = client.capabilities
    if (prompts) missed.add('prompts')
    if (resources) missed.add('resources')
    for (const kind of missed) changed(kind)
    if (tools?.listChanged || prompts?.listChanged || resources?.listChanged)
      client.watchLists(changed).then(() => tools?.listChanged && changed('tools'), report('list changes'))
    for (const watch of this.watches) {
      client.subscribe(watch.uri, watch.listener).then((subscription) => {
        watch.subscription = subscription
        if (this.watches.has(watch)) this.host.events.safely('a resource', () => watch.listener(watch.uri))
        else subscription.close()
      }, report('a resource again'))
    }
  }

  private fail(cause: unknown, starting: boolean): void {
    const { retryAttempts, retryDelayMs } = this.host.settings
    const now = performance.now()
    if (!starting && now - this.readyAt > HEALTHY_MS) this.failures = 0
    this.drop()
    const error = failureOf(cause, starting)
    this.error = error
    this.restUntil = starting ? now + retryDelayMs : 0
    // Trying again mends neither a config nor a login, unless a helper can print new headers.
    const renewable = !starting && this.config.url !== undefined && this.config.headersHelper
    const hopeless =
      (error.kind === 'config' && error.code !== 'headers_helper') || (error.kind === 'authentication' && !renewable)
    if (hopeless || this.failures >= retryAttempts) {
      this.enter(hasCode(cause, 'login_required', 'unauthorized') ? 'login_required' : 'failed')
      return
    }
    const asked = Math.min((cause instanceof HttpError && cause.retryAfterMs) || 0, MAX_RETRY_DELAY_MS)
    const delayMs = Math.round(Math.max(backoff(this.failures, retryDelayMs, MAX_RETRY_DELAY_MS), asked))
    const attempt = ++this.failures
    this.retry = { timer: startTimer(() => this.connect(false), delayMs), at: Date.now() + delayMs }
    this.enter('retrying')
    this.host.events.emit('mcp.server.retry', () => ({ server: this.name, attempt, delayMs, error }))
  }

  /** Gives up whatever is running or planned. */
  private drop(): void {
    clearTimeout(this.retry?.timer)
    this.attempt.cancel(new FerruleError('closed', `The connection to ${this.name} was closed`))
    if (this.client) this.host.track(this.client.close())
    this.attempt = new Cancellation()
    this.client = this.connecting = this.retry = this.listing = undefined
    this.restUntil = 0
  }

  private enter(state: ServerState): void {
    this.state = state
    this.host.events.emit('mcp.server.connection.changed', () => this.status())
  }

  /** Returns whether anything changed. */
  private setTools(listed: readonly Tool[]): boolean {
    const before = new Map(this.tools.map((tool) => [tool.name, tool]))
    const tools = distinct(listed, 'name').map((tool) => {
      const known = before.get(tool.name)
      return known && textOf(known) === textOf(tool) ? known : tool
    })
    if (tools.length === this.tools.length && tools.every((tool, at) => tool === this.tools[at])) return false
    this.tools = tools
    this.host.onList(this, 'tools')
    return true
  }

  private save(): void {
    const { config, host } = this
    if (config.deferred && host.catalogues && this.client)
      host.track(
        host.catalogues
          .write(config, this.tools)
          .catch((error) => this.diagnose(`Its catalogue is not cached: ${messageOf(error)}`)),
      )
  }

  private diagnose(text: string): void {
    this.host.diagnose(text, this.name)
  }
}
