import {
  type DecodeOptions,
  ErrorCode,
  invalidParams,
  isObject,
  isPromise,
  type Message,
  methodNotFound,
  type NotificationMessage,
  type RequestMessage,
  Roster,
  RpcError,
  startTimer,
} from '@ferrule/jsonrpc'
import {
  Call,
  type ClientFacts,
  type Deployment,
  Exchange,
  type Primitives,
  type Reply,
  type Servable,
  type Service,
  type SessionHandle,
  type Trust,
  unknownClient,
} from '../call.js'
import { busy, McpErrorCode, maskError } from '../errors.js'
import { type Limits, resolveLimits } from '../limits.js'
import { isLogLevel, LISTEN } from '../methods.js'
import type { Store } from '../store.js'
import type { ClientCapabilities, Implementation, Params, Principal } from '../types.js'
import { Answering, endWithError } from './answering.js'
import { drive } from './drive.js'
import { checkStandardHeaders, REVISION_HEADER } from './headers.js'
import { isLegacyRevision, isModern, LATEST, Meta, type Revision, resolveRevisions } from './revisions.js'

export interface EndpointOptions {
  limits?: Partial<Limits>
  /** The revisions to serve. Default: all five. */
  revisions?: readonly Revision[]
  store?: Store
  /** Secrets of 32 characters or more, the same on every instance. The first seals `requestState`; any opens it. */
  stateKeys?: readonly string[]
  /** The functions that serve on Node set this themselves. */
  primitives?: Primitives
}

const LEGACY_METHODS = /* @__PURE__ */ new Set([
  'initialize',
  'ping',
  'logging/setLevel',
  'resources/subscribe',
  'resources/unsubscribe',
])

/** MCP narrows JSON-RPC: an id is never null, and params are named. */
export function checkEnvelope({ id, params }: RequestMessage): void {
  if (id === null) throw new RpcError(ErrorCode.InvalidRequest, 'Invalid request: "id" must be a string or an integer')
  if (Array.isArray(params)) throw invalidParams('"params" must be an object')
  if (params?._meta !== undefined && params._meta !== null && !isObject(params._meta)) {
    throw invalidParams('"_meta" must be an object')
  }
}

export const shuttingDown = (): RpcError => busy('The server is shutting down. Send the request again')

/** The server's edge: one service, as every connection of one listener, handler or pipe reaches it. */
export class Endpoint implements Deployment {
  readonly limits: Limits
  readonly store: Store | undefined
  readonly stateKeys: readonly string[] | undefined
  readonly primitives: Primitives | undefined
  readonly revisions: readonly Revision[]
  readonly decoding: DecodeOptions
  /** The service as a legacy caller needs it, with its questions asked live. */
  readonly driven: Service
  /** Set for good by `drain`. */
  draining = false
  readonly running = new Roster<Answering>()
  private readonly servesModern: boolean
  private onIdle: (() => void)[] = []
  private prefix: { info: Implementation | undefined; text: string } | undefined = undefined

  constructor(
    readonly servable: Servable,
    options: EndpointOptions = {},
    readonly trust: Trust = {},
  ) {
    if (typeof servable?.service !== 'function') throw new TypeError('Expected a server, as createServer returns it')
    if (options.stateKeys && (options.stateKeys.length === 0 || !options.stateKeys.every((key) => key?.length >= 32))) {
      throw new TypeError(
        'stateKeys must list secrets of at least 32 characters. Make one with: openssl rand -base64 32',
      )
    }
    this.limits = resolveLimits(servable.limits, options.limits)
    this.store = options.store
    this.stateKeys = options.stateKeys
    this.primitives = options.primitives
    this.revisions = resolveRevisions(options.revisions)
    this.servesModern = this.revisions.some(isModern)
    this.decoding = { maxDepth: this.limits.maxDepth, verbatim: servable.verbatim }
    this.driven = drive((call) => servable.service(call), this.limits.maxInputRounds)
  }

  /** How an ordinary modern result begins. */
  get resultPrefix(): string {
    const { info } = this.servable
    if (!this.prefix || this.prefix.info !== info) {
      const text = JSON.stringify({ resultType: 'complete', _meta: info && { [Meta.serverInfo]: info } })
      this.prefix = { info, text: text.slice(0, -1) }
    }
    return this.prefix.text
  }

  /** Whether a message is to be served statelessly. `header` is its `MCP-Protocol-Version`, if it came over HTTP. */
  isModern(message: Message, header?: string): boolean {
    if (!this.servesModern || (message.kind !== 'request' && message.kind !== 'notification')) return false
    const revision = (message.params as Params | undefined)?._meta?.[Meta.revision]
    return revision === undefined
      ? header === LATEST
      : revision === LATEST || header === LATEST || !isLegacyRevision(revision)
  }

  unsupported(requested: unknown): RpcError {
    const supported = this.revisions
    const message = `Unsupported protocol version. This server speaks ${supported.join(', ')}`
    // The code marks a server as modern, and would keep a client from falling back to `initialize`.
    if (!this.servesModern) return new RpcError(ErrorCode.InvalidRequest, message)
    return new RpcError(McpErrorCode.UnsupportedRevision, message, {
      supported,
      requested: String(requested).slice(0, 100),
    })
  }

  /** The error for a request that neither has modern `_meta` nor follows an `initialize`. */
  unopened(): RpcError {
    if (!this.servesModern) return new RpcError(ErrorCode.InvalidRequest, 'Send initialize first')
    return invalidParams(
      `Send "${Meta.revision}" and "${Meta.capabilities}" in params._meta, or initialize a session first`,
    )
  }

  /** Serves a modern request. Returns its exchange if it is still running. */
  serveModern(
    request: RequestMessage,
    reply: Reply,
    principal?: Principal,
    onDone?: () => void,
  ): Answering | undefined {
    let client: ClientFacts
    try {
      checkEnvelope(request)
      client = this.factsOf(request, reply)
    } catch (error) {
      endWithError(reply, request.id, error as RpcError, 400)
      return undefined
    }
    if (request.method !== 'tools/call' && LEGACY_METHODS.has(request.method)) {
      endWithError(reply, request.id, methodNotFound(request.method), 404)
      return undefined
    }
    return this.run(new Answering(this, reply, request, client, principal), this.servable.service, onDone)
  }

  /** Serves a request from a caller that speaks no MCP, and so has no capabilities. */
  servePlain(request: RequestMessage, reply: Reply, principal?: Principal): Answering | undefined {
    checkEnvelope(request)
    const client = unknownClient(LATEST)
    return this.run(new Answering(this, reply, request, client, principal), this.servable.service)
  }

  /** Runs a call and sees that it is answered. Returns the exchange if it is still running. */
  run(exchange: Answering, service: Service, onDone?: () => void): Answering | undefined {
    try {
      const { maxInFlight } = this.limits
      if (this.draining) throw shuttingDown()
      if (this.running.size >= maxInFlight) throw busy(`${maxInFlight} calls are running already (maxInFlight)`)
      const result = service(exchange.call)
      if (!isPromise(result)) {
        exchange.succeed(result)
        return undefined
      }
      this.running.add(exchange)
      exchange.onDone = this.finish.bind(this, exchange, onDone)
      result.then(
        (value) => exchange.succeed(value),
        (error) => exchange.fail(error),
      )
      return exchange
    } catch (error) {
      exchange.fail(error)
      return undefined
    }
  }

  notice(
    { method, params }: NotificationMessage,
    client?: ClientFacts,
    principal?: Principal,
    session?: SessionHandle,
  ): void {
    if (Array.isArray(params)) return
    const facts = client ?? unknownClient(LATEST)
    try {
      this.servable.onNotification?.(new Call(method, params ?? {}, facts, new Exchange(), principal, session, this))
    } catch (error) {
      maskError(error, this.servable)
    }
  }

  /** Refuses new calls, ends each subscription, and resolves once the other calls are answered. Late ones are failed. */
  async drain(timeoutMs: number): Promise<void> {
    this.draining = true
    const end = (exchange: Answering) => {
      if (exchange.call.method === LISTEN) exchange.succeed({})
      else exchange.fail(busy('The server shut down before the call finished. It may have taken effect'))
      exchange.cancel()
    }
    for (const exchange of this.running.values()) if (exchange.call.method === LISTEN) end(exchange)
    if (this.running.size === 0) return
    const timer = startTimer(() => this.running.values().forEach(end), timeoutMs)
    await new Promise<void>((resolve) => this.onIdle.push(resolve))
    clearTimeout(timer)
  }

  private finish(exchange: Answering, onDone: (() => void) | undefined): void {
    this.running.delete(exchange)
    onDone?.()
    if (this.draining && this.running.size === 0) for (const resolve of this.onIdle.splice(0)) resolve()
  }

  private factsOf({ method, params = {} }: RequestMessage, reply: Reply): ClientFacts {
    const meta = (params as Params)._meta
    const revision = meta?.[Meta.revision]
    if (!meta || typeof revision !== 'string') throw invalidParams(`params._meta must have "${Meta.revision}"`)
    // A later revision may have other rules for its headers, so only their agreement is checked before it is refused.
    if (revision !== LATEST && (reply.header?.(REVISION_HEADER) ?? revision) === revision)
      throw this.unsupported(revision)
    checkStandardHeaders(reply, revision, method, params as Params)
    const capabilities = meta[Meta.capabilities]
    if (!isObject(capabilities)) throw invalidParams(`params._meta must have the object "${Meta.capabilities}"`)
    const logLevel = meta[Meta.logLevel] ?? undefined
    if (logLevel !== undefined && !isLogLevel(logLevel)) throw invalidParams(`"${Meta.logLevel}" is not a log level`)
    const info = meta[Meta.clientInfo] as Implementation | undefined
    return { revision: LATEST, info, capabilities: capabilities as ClientCapabilities, logLevel }
  }
}
