import {
  backgroundTimer,
  type Cancellation,
  type DecodeOptions,
  decode,
  ErrorCode,
  encodeError,
  encodeNotification,
  exceedsBytes,
  FerruleError,
  type Incoming,
  isObject,
  type Message,
  messageOf,
  methodNotFound,
  Peer,
  type Pending,
  type RequestOptions,
  RpcError,
  rawJson,
  stringify,
  tooLarge,
  within,
} from '@ferrule/jsonrpc'
import { Call, type ClientFacts, Exchange } from '../call.js'
import type { Catalogue } from '../catalogue.js'
import { excerpt, HttpError, hasCode, McpErrorCode } from '../errors.js'
import type { Limits } from '../limits.js'
import { CANCELLED, DISCOVER, LISTEN, listChanged, mayAskForInput, PROGRESS } from '../methods.js'
import { allPages } from '../pages.js'
import { remember } from '../remember.js'
import type { Dialer, Transport } from '../transport.js'
import type { Params, Question, Result } from '../types.js'
import { type Handshake, type ServerFacts, shakeHands } from './handshake.js'
import { REVISION_HEADER, requestHeaders } from './headers.js'
import { LegacyServer } from './legacy-server.js'
import type { LegacyTasks } from './legacy-tasks.js'
import { withoutMeta } from './project.js'
import { isModern, LATEST, Meta } from './revisions.js'

/** What a link needs from whoever holds it. `via` is the call on whose own stream a message came, where that is known. */
export interface LinkHost {
  limits: Limits
  /** Keep the text of what arrives, so that forwarding it loses nothing. */
  verbatim?: boolean
  catalogue: Catalogue
  /** Where the server is, if it is on a network. */
  address?: { host: string; port: number }
  /** A legacy server's request. Deadlines stand still until it is answered. */
  onQuestion(question: Question, signal: Cancellation, via: Call | undefined): Promise<Result>
  /** A notification that is neither progress nor an event of a subscription. */
  onNotification(method: string, params: Params | undefined, via: Call | undefined): void
  /** A legacy server has answered a call that was cancelled, so it has finished with it. */
  onLateAnswer?(exchange: Call['exchange']): void
  onDiagnostic(text: string): void
  /** Called once, when the link can take no more calls. */
  onEnd(error: unknown): void
}

const REQUEST_META = [Meta.revision, Meta.clientInfo, Meta.capabilities, Meta.logLevel, 'progressToken']
/** How many places in a line of noise are tried as the start of a message. */
const SALVAGE_ATTEMPTS = 8
/** How many cancelled calls are remembered, in case they are answered. Most servers answer none. */
const MAX_ABANDONED = 100
/** How long the stream of a request for a task stays open after its caller has given up. */
const LATE_TASK_MS = 600_000

const modernMeta = ({ info, capabilities, logLevel }: ClientFacts) => ({
  [Meta.revision]: LATEST,
  [Meta.clientInfo]: info,
  [Meta.capabilities]: capabilities,
  [Meta.logLevel]: logLevel,
})

/** The client's edge: one connection to a server of either era, as a modern service. It does not reconnect. */
export class Link {
  readonly transport: Transport
  /** Known once `open` has resolved. */
  server!: ServerFacts
  /** How long deadlines have stood still for the transport. */
  heldMs = 0
  readonly openedAt: number = performance.now()
  private readonly peer: Peer<Call>
  private readonly decoding: DecodeOptions
  /** Which text is kept while no list of tools is awaited. */
  private verbatim: DecodeOptions['verbatim']
  private legacy: LegacyServer | undefined = undefined
  /** Set if the server has the tasks of 2025-11-25. */
  private tasks: LegacyTasks | undefined = undefined
  /** The era of the next request to be sent. It changes only during the handshake. */
  private modern = true
  private ended = false
  private readonly abandoned = new Map<unknown, Call['exchange']>()
  /** Counts also the cancelled calls that `abandoned` has had to forget. */
  private strays = 0
  private beginClosing!: () => void
  /** Resolves once the transport has closed, with any process that it started. */
  readonly closed: Promise<void> = new Promise<void>((resolve) => {
    this.beginClosing = resolve
  }).then(() => this.transport.close())
  private metaCache: { client: ClientFacts; logLevel: unknown; text: string } | undefined = undefined

  constructor(
    dial: Dialer,
    private readonly host: LinkHost,
  ) {
    const { limits } = host
    const peer = new Peer<Call>({
      maxInFlight: limits.maxInFlight,
      timeoutMs: Infinity,
      cancellation: { method: CANCELLED, key: 'requestId', silent: true },
      send: (text, request) => this.write(text, request),
      onRequest: (method, params, request) => this.answer({ method, params: params as Params }, request),
      onNotification: (method, params, via) => this.notice(method, params as Params | undefined, via),
      onInvalid: ({ error }) => host.onDiagnostic(`Skipped a message. ${error.message}`),
      onError: (error) => host.onDiagnostic(excerpt(messageOf(error))),
      onAbandon: (request, reason) => this.abandon(request, reason),
      onLateAnswer: (id, result) => {
        this.tasks?.answeredLate(id, result)
        const exchange = this.abandoned.get(id)
        if (!exchange) return
        this.abandoned.delete(id)
        this.strays--
        host.onLateAnswer?.(exchange)
      },
      onIdle: () => this.ended && queueMicrotask(() => this.close()),
    })
    const decoding = { maxDepth: limits.maxDepth, verbatim: host.verbatim }
    this.decoding = decoding
    this.verbatim = host.verbatim
    this.peer = peer
    this.transport = dial({
      limits,
      message: (text, via) => {
        const decoded = decode(text, decoding)
        const request = via === undefined ? via : peer.requests.get(via)
        if (Array.isArray(decoded) || decoded.kind === 'result') peer.accept(decoded, request)
        else this.sift(decoded, text, request)
      },
      refused: (message) => {
        if (message.maybeResponse) peer.requests.reject(message.id, tooLarge(limits.maxMessageBytes))
        // A legacy server's question, which it would otherwise wait on.
        else if (this.legacy && message.id !== null) this.transport.send(encodeError(message.id, message.error))
        host.onDiagnostic(`Skipped a message. ${message.error.message}`)
      },
      failed: (id, error) => peer.requests.reject(id, error),
      isPending: (id) => peer.requests.get(id) !== undefined || !!this.tasks?.isCreating(id),
      expired: (error) => this.retire(error),
      closed: (error) => this.close(error),
      diagnostic: (text) => host.onDiagnostic(text),
      hold: () => {
        const since = performance.now()
        const release = peer.requests.hold()
        return () => {
          this.heldMs += performance.now() - since
          release()
        }
      },
    })
  }

  get address(): LinkHost['address'] {
    return this.host.address
  }

  /** Settles the era and the revision. `deadline` gives each request what is left of the time. */
  async open(handshake: Omit<Handshake, 'request'>, deadline: () => RequestOptions): Promise<void> {
    const { transport } = this
    const request = (method: string, params: Params, modern: boolean) => {
      this.modern = modern
      return this.request(new Call(method, params, handshake.client, new Exchange()), deadline())
    }
    const server = await shakeHands({ ...handshake, request })
    // A probe that was never answered must not stay pending for the life of the link.
    for (const { id } of this.peer.requests.values()) {
      this.peer.requests.resolve(id, {})
      transport.streams?.abandon(id)
    }
    this.server = server
    this.modern = isModern(server.revision)
    if (this.modern) return
    transport.streams?.establish({ [REVISION_HEADER]: server.revision })
    // Both are worth waiting for, but not worth failing over.
    const delivered = transport.send(encodeNotification('notifications/initialized'))
    await within(delivered, Math.min(deadline().timeoutMs ?? Infinity, 30_000))
    const listening = within(transport.streams?.listen(), 1000)
    this.legacy = new LegacyServer(
      { send: (call) => this.send(call), nextId: () => this.peer.requests.nextId, listening: () => listening },
      server,
      this.host.catalogue,
    )
    this.tasks = this.legacy.tasks
  }

  /** Whether a legacy server may still be at work on a cancelled call. Known only to a host with `onLateAnswer`. */
  get hasStrays(): boolean {
    return this.strays > 0
  }

  /** The link as a `Service`. */
  serve(call: Call): Promise<Result> {
    if (this.legacy) return this.legacy.serve(call)
    return call.method === 'ping' ? this.send(call.with({ method: DISCOVER })).then(() => ({})) : this.send(call)
  }

  /** A modern server takes no notifications of the core protocol. */
  notify(method: string, params?: Params): void {
    if (this.legacy) this.peer.notify(method, params && withoutMeta(params, REQUEST_META))
    else if (method !== 'notifications/roots/list_changed') this.peer.notify(method, params)
  }

  /** Keeps the text of the answer to the `tools/list` that is being sent. */
  keepToolList(): void {
    this.decoding.verbatim ||= this.keeps.bind(this)
  }

  /** Takes no more calls, and closes once those in flight have their outcomes. */
  retire(error: unknown): void {
    this.end(error)
    const { requests } = this.peer
    for (const { id, method } of requests.values()) if (method === LISTEN) requests.reject(id, error)
    if (requests.size === 0) this.close(error)
  }

  close(error: unknown = new FerruleError('closed', 'The connection was closed')): Promise<void> {
    // A process finishes its running calls when its input ends, unless it knows that nobody waits for them.
    if (this.server && this.transport.kind === 'stdio')
      for (const request of this.peer.requests.values()) this.abandon(request, error)
    this.beginClosing()
    this.end(error)
    this.peer.close(error)
    return this.closed
  }

  private end(error: unknown): void {
    if (this.ended) return
    this.ended = true
    this.host.onEnd(error)
    this.legacy?.close(error)
  }

  private send(call: Call, relisted = false): Promise<Result> {
    const { exchange } = call
    return this.request(call, {
      signal: exchange,
      timeoutMs: exchange.timeoutMs,
      maxTimeoutMs: exchange.maxTimeoutMs,
    }).then(
      (result) => {
        if (!isObject(result)) {
          // Some servers answer a request that returns nothing with null.
          if (result === null) return {}
          throw new FerruleError('invalid_response', `The result of ${call.method} is not an object`)
        }
        if (call.method !== 'tools/list') return result
        if (!this.peer.requests.values().some(({ method }) => method === call.method))
          this.decoding.verbatim = this.verbatim
        return this.host.catalogue.learn(call.params, result, this.modern && this.transport.streams !== undefined)
      },
      (thrown) => this.recover(thrown, call, relisted),
    )
  }

  private async recover(thrown: unknown, call: Call, relisted: boolean): Promise<Result> {
    const error =
      thrown instanceof HttpError && thrown.cause && [400, 404, 500].includes(thrown.status) ? thrown.cause : thrown
    if (this.legacy && error instanceof RpcError) return this.legacy.recover(error, call)
    if (relisted || call.method !== 'tools/call' || !hasCode(error, McpErrorCode.HeaderMismatch)) throw error
    // The tool mirrors arguments in headers, and its schema was not known or has changed. It has not run.
    await allPages('tools', (params) => this.send(call.with({ method: 'tools/list', params })))
    return this.send(call, true)
  }

  private request(call: Call, options: RequestOptions): Promise<unknown> {
    if (call.deployment) this.decoding.verbatim = this.verbatim ||= this.keeps.bind(this)
    return this.peer.request(call.method, this.paramsOf(call), options, call)
  }

  /** The answer to a call that came in through an endpoint goes out through it again, so its text is kept. */
  private keeps(id: unknown): boolean {
    const call = this.peer.requests.get(id)?.context
    return call?.deployment !== undefined || call?.method === 'tools/list'
  }

  /** The caller's params, with the `_meta` that this server needs. The progress token is the request's id. */
  private paramsOf({ params, client, exchange }: Call): Params {
    const progressToken = exchange.wantsProgress ? this.peer.requests.nextId : undefined
    if (params._meta !== undefined) {
      const plain = withoutMeta(params, REQUEST_META)
      if (!this.modern && progressToken === undefined) return plain
      return { ...plain, _meta: { ...plain._meta, ...(this.modern && modernMeta(client)), progressToken } }
    }
    let meta = progressToken === undefined ? '' : `"progressToken":${progressToken}`
    if (this.modern) {
      if (this.metaCache?.client !== client || this.metaCache.logLevel !== client.logLevel) {
        this.metaCache = { client, logLevel: client.logLevel, text: JSON.stringify(modernMeta(client)).slice(1, -1) }
      }
      meta = meta ? `${this.metaCache.text},${meta}` : this.metaCache.text
    } else if (!meta) return params
    const text = stringify(params)
    return rawJson(`${text.length === 2 ? '{' : `${text.slice(0, -1)},`}"_meta":{${meta}}}`)
  }

  private write(text: string, request: Pending<Call> | undefined): void {
    const { transport } = this
    const { limits, catalogue } = this.host
    if (exceedsBytes(text, limits.maxMessageBytes)) throw tooLarge(limits.maxMessageBytes)
    request?.context.exchange.onSent?.(this, request.id)
    if (!transport.streams || !this.modern) transport.send(text, request?.id)
    else if (!request) transport.send(text, undefined, { [REVISION_HEADER]: LATEST })
    else {
      const { method, params } = request.context
      const tool = method === 'tools/call' ? catalogue.get(params.name) : undefined
      transport.send(text, request.id, requestHeaders(LATEST, method, params, tool))
    }
  }

  /** Closing its stream cancels a modern HTTP request. Everywhere else that takes a notification. */
  private abandon({ id, method, context }: Pending<Call>, reason: unknown): void {
    const { streams } = this.transport
    // Only `tasks/cancel` may stop a request for a task, and that needs the id which the answer brings.
    const isTask = this.tasks?.isCreating(id)
    if (!isTask) streams?.abandon(id)
    else if (streams) backgroundTimer(() => streams.abandon(id), LATE_TASK_MS)
    if (!this.server || (streams && this.modern) || method === 'initialize') return
    if (this.legacy && this.host.onLateAnswer && mayAskForInput(method)) {
      this.strays++
      remember(this.abandoned, id, context.exchange, MAX_ABANDONED)
    }
    if (!isTask)
      this.peer.notify(CANCELLED, { requestId: id, reason: hasCode(reason, 'timeout') ? 'Timed out' : undefined })
  }

  /** Sorts out what is not a plain result: noise on stdout, a message behind noise, an error that names no request. */
  private sift(message: Message, text: string, via: Pending<Call> | undefined): void {
    const { peer, host, decoding } = this
    if (message.kind === 'error' && message.id === null && via) peer.requests.reject(via.id, message.error)
    else if (message.kind !== 'invalid' || message.id !== null) peer.accept(message, via)
    else {
      let at = message.error.code === ErrorCode.ParseError ? text.indexOf('{"', 1) : -1
      for (let attempt = 0; at !== -1 && attempt < SALVAGE_ATTEMPTS; attempt++, at = text.indexOf('{"', at + 1)) {
        const rest = decode(text.slice(at), decoding)
        if (Array.isArray(rest) || rest.kind === 'invalid' || !text.includes('"jsonrpc"', at)) continue
        // A server that logs what it receives. Answering that would be logged too, and pass for the server's answer.
        if (rest.kind === 'request' && peer.requests.get(rest.id)?.method === rest.method) break
        host.onDiagnostic(`Skipped output that is not JSON-RPC: ${excerpt(text.slice(0, at))}`)
        peer.accept(rest, via)
        return
      }
      host.onDiagnostic(`Skipped output that is not JSON-RPC: ${excerpt(text)}`)
    }
  }

  private async answer(question: Question, request: Incoming<Call>): Promise<Result> {
    if (question.method === 'ping') return {}
    if (this.server && this.modern) throw methodNotFound(question.method)
    const release = this.peer.requests.hold(request.via && [request.via])
    try {
      return await this.host.onQuestion(question, request, request.via?.context)
    } finally {
      release()
    }
  }

  private notice(method: string, params: Params | undefined, via: Pending<Call> | undefined): void {
    const { requests } = this.peer
    if (method === PROGRESS) {
      const request = requests.get(params?.progressToken)
      const caller = request?.context ?? this.tasks?.callerOf(params?.progressToken)
      if (request) requests.extend(request)
      caller?.notify(method, params)
      return
    }
    if (method === CANCELLED) {
      const ended = this.modern ? requests.get(params?.requestId) : undefined
      if (ended?.method === LISTEN) requests.resolve(ended.id, {})
      return
    }
    if (method === 'notifications/tasks/status') this.tasks?.observe(params)
    if (method === listChanged('tools')) this.host.catalogue.current = false
    const subscriptionId = params?._meta?.[Meta.subscriptionId]
    const subscription = subscriptionId === undefined ? via : requests.get(subscriptionId)
    if (subscription?.method === LISTEN) subscription.context.notify(method, params)
    else if (subscriptionId === undefined && !this.legacy?.dispatch(method, params))
      this.host.onNotification(method, params, via?.context)
  }
}
