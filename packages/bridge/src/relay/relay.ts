import type { ServerConfig } from '@ferrule/client/config'
import { handshakeMs, type Route, routeTo } from '@ferrule/client/node/relay'
import { backoff, Cancellation, ErrorCode, FerruleError, RpcError, sleep, unlessAborted } from '@ferrule/jsonrpc'
import {
  type Call,
  type ClientCapabilities,
  type ClientFacts,
  type Implementation,
  LATEST,
  type Limits,
  type Middleware,
  type Result,
  type Revision,
  type Root,
  type SessionHandle,
  type TransportKind,
} from '@ferrule/protocol'
import { version } from '../../package.json'
import type { LoginTokens } from '../login-tokens.js'
import { type Outbound, reach } from '../outbound.js'
import { Channel } from './channel.js'
import { budgeted } from './log-budget.js'
import { ProcessCap } from './process-cap.js'
import type { Habits } from './turns.js'
import { Upstream, type UpstreamHost } from './upstream.js'

export const BRIDGE_INFO: Implementation = { name: 'ferrule-bridge', version }

/** The bridge as a server's client, where it speaks for no one caller. */
export const bridgeClient = (capabilities: ClientCapabilities): ClientFacts => ({
  revision: LATEST,
  info: BRIDGE_INFO,
  capabilities,
  logLevel: undefined,
})

export interface RelaySettings extends Outbound {
  loginTokens: LoginTokens
  limits: Limits
  maxProcesses: number
  idleMs: number
  /** Legacy sessions of one principal share a legacy server's process. */
  share: boolean
  roots: readonly Root[] | undefined
  /** Which processes hear callers' roots: all, those that serve one session, or none. */
  callerRoots: 'all' | 'own' | 'none'
  /** The operator is the only caller, as on stdio. */
  oneCaller: boolean
  /** Callers may see why a server failed, with the end of its stderr. */
  explains: boolean
  /** Wraps each server's calls, outside its guards. */
  observe: ((server: string) => Middleware) | undefined
  /** The same, set only while a console records. A site takes it up when it is next protected. */
  tap?: ((server: string) => Middleware) | undefined
  connectionTimeoutMs?: number
  /** Wrap each request that comes in, and each that goes to a server. */
  telemetry?: { inbound: Middleware; outbound: Middleware }
  log(server: string, text: string): void
}

export interface ServerStatus {
  name: string
  state: 'idle' | 'running' | 'failed' | 'disabled'
  /** Its processes, or connections. */
  processes: number
  transport?: TransportKind
  revision?: Revision
  info?: Implementation
  error?: string
}

/** Connections to one remote server. They are cheap beside processes. */
const MAX_CONNECTIONS = 1000
/** A failure this long after the one before it starts the backoff afresh. */
const HEALTHY_MS = 10_000
const MAX_STDERR_LENGTH = 8192

const sessionEnded = () => new RpcError(ErrorCode.InternalError, 'The session has ended')

const principalKey = ({ principal }: Call): string => (principal ? `:${principal.id}` : '')

/** What decides which questions a legacy server may ask, and nothing else, so that few processes are needed. */
function inputCapabilities({ elicitation, sampling, roots }: ClientCapabilities): ClientCapabilities {
  return {
    elicitation: elicitation && {
      form: elicitation.form || !elicitation.url ? {} : undefined,
      url: elicitation.url && {},
    },
    sampling: sampling && { tools: sampling.tools && {} },
    roots: roots && {},
  }
}

/** One configured server, as a service for any number of callers. It decides which of them share a process. */
export class Relay implements UpstreamHost {
  readonly cap: ProcessCap
  /** What the server last said of itself. */
  info: Implementation | undefined = undefined
  /** The latest failure of a process or a connection, even if another has come up since. */
  failure: FerruleError | undefined = undefined
  /** The last lines of its processes' stderr. A new config starts afresh, since they may hold the old one's secrets. */
  tail = { text: '' }
  private readonly upstreams = new Map<unknown, Upstream>()
  private readonly keys = new Map<Upstream, unknown>()
  private readonly closing = new Set<Promise<unknown>>()
  private readonly lifetime = new Cancellation()
  private habits: Habits = new Map()
  private route: Promise<Route> | undefined = undefined
  /** Unknown until the server has first been reached. */
  private modern: boolean | undefined = undefined
  private probing: Promise<unknown> | undefined = undefined
  private seen: Pick<ServerStatus, 'transport' | 'revision'> = {}
  private error: string | undefined = undefined
  /** A remote server's connections outlast it, since they are redialled. */
  private unreachable = false
  private failures = 0
  private failedAt = 0

  constructor(
    readonly name: string,
    public config: ServerConfig,
    private readonly settings: RelaySettings,
    sharedCap?: ProcessCap,
  ) {
    this.cap =
      sharedCap ?? new ProcessCap(() => (this.config.url === undefined ? settings.maxProcesses : MAX_CONNECTIONS))
  }

  get idleMs(): number {
    return this.settings.idleMs
  }

  /** Whether it holds no process, connection or subscription. */
  get unused(): boolean {
    return this.keys.size === 0
  }

  get busy(): boolean {
    return [...this.keys.keys()].some((upstream) => upstream.busy)
  }

  get status(): ServerStatus {
    const processes = [...this.keys.keys()].filter(({ channel }) => channel?.ready).length
    const error = this.config.error?.message ?? this.error
    const state = !this.config.enabled
      ? 'disabled'
      : processes > 0 && !this.unreachable
        ? 'running'
        : error
          ? 'failed'
          : 'idle'
    return { name: this.name, state, processes, ...this.seen, info: this.info, error }
  }

  /** With `endsWithProcess`, a legacy session ends when its process does, so that its client knows of the loss. */
  serve(call: Call, endsWithProcess: boolean): Promise<Result> {
    if (this.modern === undefined) return this.probe(call).then(() => this.serve(call, endsWithProcess))
    return this.upstreamFor(call)
      .serve(call, endsWithProcess)
      .then(this.unreachable ? this.reached : undefined, this.rethrow)
  }

  /** Passes on a caller's notification, if its process is running. */
  notify(call: Call): void {
    const { method, params, session } = call
    // A modern notification names no capabilities, so any process that its principal shares may be the caller's.
    const upstreams = session
      ? [this.upstreams.get(session) ?? this.upstreams.get(this.keyOf(call))]
      : [...this.keys.keys()].filter((each) => !each.owner && each.principalKey === principalKey(call))
    for (const upstream of upstreams) {
      if (upstream?.channel?.ready && (upstream.owner || !method.startsWith('notifications/roots/')))
        upstream.channel.connection.latest?.notify(method, params)
    }
  }

  /** Tells the callers who listen that its tools have changed, as they do when its filters have. */
  announceTools(): void {
    for (const upstream of this.keys.keys()) upstream.announceTools()
  }

  /** Running calls finish where they are. New ones go to the server as it is now configured. */
  reconfigure(config: ServerConfig): void {
    if (config !== this.config) [this.tail, this.info] = [{ text: '' }, undefined]
    this.config = config
    this.route = this.modern = this.error = undefined
    this.habits = new Map()
    this.failures = 0
    for (const upstream of [...this.keys.keys()]) upstream.renew()
  }

  /** Resolves once every process has ended, with its descendants. */
  async close(): Promise<void> {
    const reason = new RpcError(ErrorCode.InternalError, `The server "${this.name}" has been shut down`)
    this.lifetime.cancel(reason)
    for (const upstream of [...this.keys.keys()]) upstream.close(reason)
    while (this.closing.size > 0) await Promise.all(this.closing)
  }

  readonly log = budgeted((text) => this.settings.log(this.name, text))

  async createChannel({ client, owner }: Upstream, onLost: (error: Error) => void): Promise<Channel> {
    const wait = this.failures < 2 ? 0 : this.failedAt + backoff(this.failures - 1, 100, 5000) - performance.now()
    if (wait > 0) await sleep(wait, this.lifetime)
    const { config, habits, log, tail } = this
    const { limits, roots, oneCaller } = this.settings
    this.route ??= reach(config, this.settings, this.name).then(([target, options]) =>
      routeTo(target, {
        ...options,
        name: `The server "${this.name}"`,
        onStderr: (text) => this.hearStderr(tail, text),
      }),
    )
    return new Channel({
      route: await this.route,
      limits,
      connectTimeoutMs: handshakeMs(config, this.settings.connectionTimeoutMs ?? Infinity),
      client,
      session: owner,
      roots,
      habits,
      oneCaller,
      outbound: this.settings.telemetry?.outbound,
      log,
      onLost,
    })
  }

  opened(upstream: Upstream, channel: Channel): void {
    const link = channel.connection.latest
    this.seen = { transport: link?.transport.kind, revision: link?.server.revision }
    this.info = link?.server.info
    this.error = undefined
    this.unreachable = false
    this.modern = channel.modern
    const shared = upstream.principalKey
    if (!channel.modern || this.upstreams.has(shared)) return
    // A modern server keeps nothing per client, so all of a principal's callers can have this process.
    this.upstreams.delete(this.keys.get(upstream))
    upstream.owner = undefined
    this.place(shared, upstream)
  }

  failed(error: unknown): unknown {
    if (!(error instanceof FerruleError)) return error
    const now = performance.now()
    this.failures = now - this.failedAt > HEALTHY_MS ? 1 : this.failures + 1
    this.failedAt = now
    this.failure = error
    this.error = error.message
    this.log(error.message)
    return this.forCaller(error)
  }

  forget(upstream: Upstream): void {
    if (this.upstreams.get(this.keys.get(upstream)) === upstream) this.upstreams.delete(this.keys.get(upstream))
    this.keys.delete(upstream)
  }

  track(closing: Promise<unknown>): void {
    this.closing.add(closing)
    closing.then(() => this.closing.delete(closing))
  }

  private hearStderr(tail: Relay['tail'], text: string): void {
    const all = tail.text + text
    // Half a line could hold half a secret, which nothing would recognize.
    tail.text = all.length > MAX_STDERR_LENGTH ? all.slice(-MAX_STDERR_LENGTH).replace(/^.*\n?/, '') : all
    this.log(text)
  }

  private readonly reached = (result: Result): Result => {
    this.unreachable = false
    this.error = undefined
    return result
  }

  private readonly rethrow = (error: unknown): never => {
    if (!(error instanceof FerruleError)) throw error
    if (!this.settings.explains && error.code !== 'cancelled' && error.message !== this.error) this.log(error.message)
    if (error.code === 'connect_failed') {
      this.unreachable = true
      this.error = error.message
    }
    throw this.forCaller(error)
  }

  /** The bridge's own errors are about the server, not secrets of it, except for what they quote. */
  private forCaller(cause: FerruleError): RpcError {
    const { code, message } = cause
    const text = this.settings.explains
      ? message
      : `The server "${this.name}" failed (${code}). The bridge's log has the details`
    return Object.assign(new RpcError(ErrorCode.InternalError, text, { reason: code }), { cause })
  }

  /** The first caller's process shows which era the server speaks, and so who may share it. The others wait. */
  private probe(call: Call): Promise<unknown> {
    if (call.session?.lifetime.aborted) return Promise.reject(sessionEnded())
    this.probing ??= (async () => this.upstreamFor(call).open())()
      .then(
        (channel) => {
          this.modern ??= channel.modern
        },
        (error) => {
          // If the first caller has left, the next takes its place.
          if (!call.session?.lifetime.aborted) throw error
        },
      )
      .finally(() => {
        this.probing = undefined
      })
    return unlessAborted(this.probing, call.exchange)
  }

  private keyOf(call: Call): SessionHandle | string {
    const { session, client } = call
    const who = principalKey(call)
    if (this.modern) return who
    if (session && !this.settings.share) return session
    return JSON.stringify(this.capabilitiesFor(client.capabilities, false)) + who
  }

  /** The filesystem server replaces its allowed directories with the roots that it is given, so callers' are not safe. */
  private capabilitiesFor(declared: ClientCapabilities, own: boolean): ClientCapabilities {
    const { roots, callerRoots } = this.settings
    const capabilities = own ? declared : inputCapabilities(declared)
    if (roots) return { ...capabilities, roots: {} }
    return callerRoots === 'all' || (callerRoots === 'own' && own)
      ? capabilities
      : { ...capabilities, roots: undefined }
  }

  private upstreamFor(call: Call): Upstream {
    const { session, client } = call
    const known = (session && this.upstreams.get(session)) ?? this.upstreams.get(this.keyOf(call))
    if (known) return known
    if (this.lifetime.aborted) throw this.lifetime.reason
    const key = this.keyOf(call)
    const owner = key === session ? session : undefined
    const capabilities = this.capabilitiesFor(client.capabilities, !!owner)
    const facts: ClientFacts = owner
      ? { ...client, info: client.info ?? BRIDGE_INFO, capabilities }
      : bridgeClient(capabilities)
    const upstream = new Upstream(this, facts, principalKey(call), owner)
    this.place(key, upstream)
    owner?.lifetime.watch(() => upstream.owner && upstream.close(sessionEnded()))
    return upstream
  }

  private place(key: unknown, upstream: Upstream): void {
    this.upstreams.set(key, upstream)
    this.keys.set(upstream, key)
  }
}
