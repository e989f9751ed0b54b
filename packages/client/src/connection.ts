import { backoff, Cancellation, FerruleError, RpcError, sleep, startTimer, unlessAborted } from '@ferrule/jsonrpc'
import {
  type Call,
  Catalogue,
  type ClientFacts,
  excerpt,
  HttpError,
  hasCode,
  isCacheable,
  isLegacyRevision,
  isModern,
  McpErrorCode,
  type Result,
  type Revision,
  resolveRevisions,
  type TransportKind,
} from '@ferrule/protocol'
import { Link, type LinkHost } from '@ferrule/protocol/link'
import type { Route } from './target.js'

export type ConnectionEvent =
  /** `reset` is true if an earlier session or process was lost, with whatever the server kept in it. */
  | { type: 'connected'; transport: TransportKind; revision: Revision; reset: boolean }
  | { type: 'disconnected'; error: Error }
  /** Streamable HTTP was refused with `error`, and HTTP+SSE is tried next. */
  | { type: 'fallback'; error: Error }

export interface ConnectionOptions extends Omit<LinkHost, 'catalogue' | 'address' | 'onEnd'> {
  /** What `initialize` and `server/discover` say of the client. */
  client: ClientFacts
  /** The revisions to accept. Default: all. */
  revisions?: readonly Revision[]
  /** The legacy revision to ask for, if the server is legacy. */
  preferred?: Revision
  /** One deadline over starting the server and the handshake. Default: 30,000. */
  connectTimeoutMs?: number
  /** How long a silent server gets to answer `server/discover`, before `initialize` is tried. Default: 3,000. */
  probeTimeoutMs?: number
  /** Whether a call may open a new connection after the last was lost. Default: true. */
  reconnect?: boolean
  onEvent?(event: ConnectionEvent): void
}

/** A connection that lasted this long was healthy, so the next one need not wait. */
const HEALTHY_MS = 10_000

const meansOtherTransport = (error: unknown): boolean =>
  error instanceof HttpError && [400, 404, 405, 406].includes(error.status)

/** A server as a `Service`, across as many links as it takes. It reconnects when a call needs it, with backoff. */
export class Connection {
  readonly catalogue: Catalogue
  /** The newest link that was opened. It may have ended since. */
  latest: Link | undefined = undefined
  private live: Link | undefined = undefined
  private opening: Promise<Link> | undefined = undefined
  /** Every link that is not yet fully closed. */
  private readonly links = new Set<Link>()
  private readonly lifetime = new Cancellation()
  private readonly revisions: Revision[]
  private failures = 0
  private notBefore = 0
  private lost: unknown = undefined

  constructor(
    readonly route: Route,
    private readonly options: ConnectionOptions,
  ) {
    this.revisions = resolveRevisions(options.revisions)
    this.catalogue = new Catalogue(options.onDiagnostic)
  }

  get connected(): boolean {
    return this.live !== undefined
  }

  /** Resolves with a link that is up. Callers at the same time share one attempt. */
  open(): Promise<Link> {
    if (this.live) return Promise.resolve(this.live)
    if (this.lifetime.aborted) return Promise.reject(this.lifetime.reason)
    if (this.lost && this.options.reconnect === false) return Promise.reject(this.explain(this.lost, 'is disconnected'))
    this.opening ??= this.connect().finally(() => {
      this.opening = undefined
    })
    return this.opening
  }

  serve(call: Call, retried = false): Promise<Result> {
    const link = this.live
    if (link) return link.serve(call).then(undefined, (error) => this.recover(error, call, link, retried))
    return this.waitForLink(call).then(() => this.serve(call, retried))
  }

  async close(): Promise<void> {
    const closed = new FerruleError('closed', 'The connection was closed')
    this.lifetime.cancel(this.explain(closed, 'cannot be called'))
    await Promise.all([...this.links].map((link) => link.close(closed)))
  }

  /** A copy of a local error that names the server and the step. */
  explain(error: unknown, step: string, advice = ''): unknown {
    if (!(error instanceof FerruleError)) return error
    const message = `${this.route.label} ${step}: ${error.message}${advice}`
    if (!(error instanceof HttpError)) return new FerruleError(error.code, message, { cause: error })
    return new HttpError(error.status, message, { cause: error.cause as RpcError, retryAfterMs: error.retryAfterMs })
  }

  private async waitForLink({ exchange }: Call): Promise<void> {
    const patience = new Cancellation()
    const { timeoutMs = Infinity } = exchange
    const late = new FerruleError('timeout', `No connection within ${timeoutMs} ms (timeoutMs)`)
    const timer = startTimer(() => patience.cancel(this.explain(late, 'did not reconnect')), timeoutMs)
    await unlessAborted(unlessAborted(this.open(), patience), exchange).finally(() => clearTimeout(timer))
  }

  private recover(error: unknown, call: Call, link: Link, retried: boolean): Promise<Result> {
    const { method, params } = call
    if (call.exchange.aborted) throw call.exchange.reason
    if (!retried && error instanceof RpcError && (error.code === 401 || error.code === 403))
      return this.stepUp(error, call, link)
    const hints = method === 'tools/call' ? this.catalogue.get(params.name)?.annotations : undefined
    const reads =
      hints?.readOnlyHint || isCacheable(method) || /^(prompts\/get|completion\/complete|tasks\/get|ping)$/.test(method)
    const harmless = reads || hints?.idempotentHint
    const modern = isModern(link.server.revision)
    const replaced = modern && hasCode(error, McpErrorCode.UnsupportedRevision)
    if (replaced) link.retire(new FerruleError('unsupported_revision', 'The server now speaks other revisions'))
    // A legacy call outlives its connection, so it would run beside its repeat. It also belongs to its session.
    const repeatable = modern ? harmless : reads && this.live === link
    // The first two never reached a handler.
    const again = replaced || hasCode(error, 'session_expired') || (repeatable && hasCode(error, 'connection_lost'))
    if (again && !retried && this.options.reconnect !== false) return this.serve(call, true)
    const unsure =
      method === 'tools/call' && !harmless && hasCode(error, 'connection_lost', 'process_exited', 'timeout')
    const step = typeof params.name === 'string' ? `${method} "${excerpt(params.name)}"` : method
    throw this.explain(error, `failed ${step}`, unsure ? '. The tool may have run' : '')
  }

  /** A socket, or a stream that has begun, has no status to refuse with, so the error itself names the scopes. */
  private async stepUp(refusal: RpcError, call: Call, link: Link): Promise<Result> {
    const { transport } = link
    const { scopes, challenge } = (refusal.data ?? {}) as { scopes?: unknown; challenge?: unknown }
    // A socket shows its credentials once, and a session that began without any belongs to nobody.
    const reopens = transport.kind === 'websocket' || refusal.code === 401
    if (!challenge || !Array.isArray(scopes) || !transport.stepUp || (reopens && this.options.reconnect === false))
      throw refusal
    const asking = transport.stepUp(refusal.code as 401 | 403, scopes.map(String))
    const granted = await unlessAborted(asking, call.exchange).catch((error) => this.recover(error, call, link, true))
    if (!granted) throw refusal
    if (reopens) link.retire(new FerruleError('session_expired', 'The credentials have changed'))
    return this.serve(call, true)
  }

  private async connect(): Promise<Link> {
    const wait = this.notBefore - performance.now()
    if (wait > 0) await sleep(wait, this.lifetime)
    const { route } = this
    const timeoutMs = this.options.connectTimeoutMs ?? 30_000
    const clock = { end: performance.now() + timeoutMs }
    try {
      const { known } = route
      route.known = undefined
      const attempt = known?.legacy ? this.dial(known.way, true, clock) : this.explore(clock, known !== undefined)
      const link = await attempt.catch((error) => {
        // What was learnt may no longer hold.
        if (known?.legacy && (error instanceof RpcError || meansOtherTransport(error))) return this.explore(clock)
        route.known = known
        throw error
      })
      const reset = this.latest !== undefined
      this.latest = link
      this.catalogue.current = false
      this.options.onEvent?.({
        type: 'connected',
        transport: link.transport.kind,
        revision: link.server.revision,
        reset,
      })
      return link
    } catch (error) {
      if (this.lifetime.aborted) throw this.lifetime.reason
      this.backOff()
      let cause = error
      if (error instanceof RpcError)
        cause = new FerruleError('handshake_failed', `${excerpt(error.message, 400)} (code ${error.code})`, {
          cause: error,
        })
      throw this.explain(cause, 'failed to connect')
    }
  }

  private async explore(clock: { end: number }, wasModern = false): Promise<Link> {
    try {
      return await this.dial(0, false, clock, wasModern)
    } catch (error) {
      const { ways } = this.route
      if (!this.revisions.some(isLegacyRevision)) throw error
      // Some legacy servers exit, or drop the socket, on a request that they do not know.
      const piped = ways[0]?.kind === 'stdio' || ways[0]?.kind === 'websocket'
      if (piped && this.revisions.some(isModern) && hasCode(error, 'process_exited', 'connection_lost'))
        return this.dial(0, true, clock).catch((second) => {
          // The server is modern after all, and had another reason to exit.
          if (hasCode(second, McpErrorCode.UnsupportedRevision)) return this.dial(0, false, clock, true)
          throw second
        })
      if (!ways[1] || !meansOtherTransport(error)) throw error
      this.options.onEvent?.({ type: 'fallback', error: error as Error })
      return this.dial(1, true, clock).catch((second) => {
        throw meansOtherTransport(second) || hasCode(second, 'invalid_response') ? error : second
      })
    }
  }

  private async dial(way: number, legacyOnly: boolean, clock: { end: number }, wasModern = false): Promise<Link> {
    const { options, route } = this
    const { dial, kind } = route.ways[way] as Route['ways'][number]
    if (this.lifetime.aborted) throw this.lifetime.reason
    // HTTP+SSE is older than the modern era, and its servers take the probe badly.
    const legacy = legacyOnly || kind === 'sse' ? this.revisions.filter(isLegacyRevision) : []
    let ended: unknown
    const link: Link = new Link(dial, {
      ...options,
      catalogue: this.catalogue,
      address: route.address,
      onEnd: (error) => {
        ended = error
        link.closed.then(() => this.links.delete(link))
        if (this.live === link) this.lose(error, performance.now() - link.openedAt)
      },
    })
    this.links.add(link)
    const { connectTimeoutMs = 30_000 } = options
    // An HTTP server always answers, and so does a modern one: their silence is more likely a cold start or a login.
    const patient = route.interactive ? Infinity : connectTimeoutMs / 2
    const usual = kind === 'streamable-http' || route.interactive ? patient : Math.min(3000, patient)
    const probeTimeoutMs = Math.max(options.probeTimeoutMs ?? usual, wasModern ? patient : 0)
    const handshake = {
      client: options.client,
      preferred: options.preferred,
      probeTimeoutMs,
      revisions: legacy.length > 0 ? legacy : this.revisions,
    }
    try {
      await link.open(handshake, () => ({ timeoutMs: Math.max(clock.end + link.heldMs - performance.now(), 1) }))
      if (ended) throw ended
    } catch (error) {
      const stderr = excerpt(link.transport.stderr?.().slice(-400) ?? '', 400)
      link.close()
      if (!hasCode(error, 'timeout')) throw error
      throw new FerruleError(
        'timeout',
        `No handshake within ${connectTimeoutMs} ms (connectTimeoutMs)${stderr && `. Its stderr ended: ${stderr}`}`,
      )
    } finally {
      clock.end += link.heldMs
    }
    if (link.server.certain) route.known = { way, legacy: !isModern(link.server.revision) }
    else if (link.server.alsoModern)
      options.onDiagnostic(
        `${route.label} did not answer the probe within ${probeTimeoutMs} ms (probeTimeoutMs), so MCP ${link.server.revision} is used, though it has a newer revision`,
      )
    this.live = link
    return link
  }

  private lose(error: unknown, livedMs: number): void {
    this.live = undefined
    this.lost = error
    if (this.lifetime.aborted) return
    if (livedMs > HEALTHY_MS) this.failures = 0
    this.backOff()
    this.options.onEvent?.({ type: 'disconnected', error: this.explain(error, 'disconnected') as Error })
  }

  private backOff(): void {
    this.notBefore = this.failures === 0 ? 0 : performance.now() + backoff(this.failures, 100, 5000)
    this.failures++
  }
}
