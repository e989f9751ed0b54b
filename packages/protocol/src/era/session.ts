import {
  andThen,
  Cancellation,
  collectBatch,
  detach,
  ErrorCode,
  encodeNotification,
  encodeRequest,
  encodeResultText,
  exactId,
  FerruleError,
  type Id,
  invalidParams,
  isObject,
  type MaybePromise,
  type Message,
  messageOf,
  methodNotFound,
  type NotificationMessage,
  type RequestMessage,
  Requests,
  Roster,
  RpcError,
} from '@ferrule/jsonrpc'
import {
  type Call,
  type ClientFacts,
  Listener,
  type Reply,
  type Service,
  type SessionHandle,
  unknownClient,
} from '../call.js'
import { missingCapability } from '../errors.js'
import {
  ACKNOWLEDGED,
  CANCELLED,
  DISCOVER,
  isLogLevel,
  LIST_KINDS,
  LISTEN,
  LOG,
  listFilter,
  PROGRESS,
  wantsLog,
} from '../methods.js'
import { Outbox } from '../outbox.js'
import { lackedCapability } from '../questions.js'
import type { Params, Principal, Question, Result, ServerCapabilities, SubscriptionFilter } from '../types.js'
import { Answering, endWithError } from './answering.js'
import { checkEnvelope, type Endpoint } from './endpoint.js'
import { legacyCapabilities, legacyQuestion, withoutMeta, withoutTasks } from './project.js'
import { acceptsBatches, isLegacyRevision, Meta, type Revision } from './revisions.js'

/** Where a session's messages go when they belong to no request. */
export interface Outlet extends Reply {
  readonly connected: boolean
}

export const needsSessions = (feature: string) =>
  new RpcError(
    ErrorCode.InternalError,
    `${feature} needs a session for this client's revision, and the server keeps none. Its author can pass store: memoryStore() to httpHandler`,
  )

/**
 * One client's connection: a pipe, on which both eras can speak, or a legacy HTTP session.
 * It keeps what legacy clients expect a server to remember, so that services need not.
 */
export class Session implements SessionHandle {
  readonly lifetime = new Cancellation()
  /** Known from `initialize` on. */
  client: ClientFacts | undefined = undefined
  /** Whether `initialize` has succeeded. */
  initialized = false
  private readonly running = new Roster<Id | object, Answering>()
  /** The `subscriptions/listen` calls held for the client: one for each URI, and one, under null, for the lists. */
  protected subscriptions: Map<string | null, Listener> | undefined = undefined
  private questions: Requests<Reply> | undefined = undefined
  private outbox: Outbox | undefined = undefined

  /** Without an outlet the session lasts for one HTTP request, and knows only the revision that is `assumed`. */
  constructor(
    protected readonly endpoint: Endpoint,
    private readonly outlet: Outlet | undefined,
    assumed?: Revision,
  ) {
    if (assumed) this.client = unknownClient(assumed)
  }

  get connected(): boolean {
    return this.outlet?.connected ?? false
  }

  get busy(): boolean {
    return this.running.size > 0
  }

  /** Calls `reply.end` exactly once. */
  receive(decoded: Message | Message[], reply: Reply, principal?: Principal): void {
    if (!Array.isArray(decoded)) this.route(decoded, reply, principal)
    else if (!this.client || !acceptsBatches(this.client.revision)) {
      const message = 'Invalid request: this revision of MCP has no batches. Send one message at a time'
      endWithError(reply, null, new RpcError(ErrorCode.InvalidRequest, message), 400)
    } else {
      const member: Reply = {
        send: (text) => reply.send(text),
        end: collectBatch(decoded.length, (text) => reply.end(text)),
        drained: () => reply.drained(),
        header: reply.header?.bind(reply),
        get backlog() {
          return reply.backlog
        },
      }
      for (const message of decoded) this.route(message, member, principal)
    }
  }

  notify(method: string, params?: Params): boolean {
    if (!this.outlet || this.lifetime.aborted) return true
    if (method === LOG && !wantsLog(this.client?.logLevel, params?.level)) return true
    if (method === PROGRESS && !this.connected) {
      // A client need not open a stream of its own to follow a task.
      const waiting = this.running.values().find(({ call }) => call.method === 'tasks/result')
      if (waiting) return waiting.carry(method, params)
    }
    this.outbox ??= new Outbox(this.outlet, this.endpoint.limits.maxQueuedBytes)
    return this.outbox.push(method, encodeNotification(method, params))
  }

  ask(question: Question, signal: Cancellation): Promise<Result> {
    return this.askOn(this.outlet, question, signal)
  }

  /** Whether the client answers a ping sent on `reply`. An open connection alone may be half open. */
  responds(reply: Reply, timeoutMs: number): Promise<boolean> {
    return this.requests()
      .open('ping', undefined, { timeoutMs }, reply)
      .then(
        () => true,
        (error) => error instanceof RpcError,
      )
  }

  /** The client will send nothing more, so its open and later questions fail at once. Running calls go on. */
  endInput(): void {
    this.requests().close(new FerruleError('closed', 'it has closed its end, and cannot answer'))
  }

  close(reason: unknown = new FerruleError('closed', 'The session has ended')): void {
    if (this.lifetime.aborted) return
    const error = reason instanceof RpcError ? reason : new RpcError(ErrorCode.InternalError, 'The session has ended')
    for (const exchange of this.running.values()) {
      exchange.fail(error)
      exchange.cancel(reason)
    }
    for (const listener of this.subscriptions?.values() ?? []) listener.cancel(reason)
    this.questions?.close(reason)
    this.lifetime.cancel(reason)
  }

  protected route(message: Message, reply: Reply, principal: Principal | undefined): void {
    if (message.kind === 'request') this.request(message, reply, principal)
    else if (message.kind === 'notification') {
      this.notice(message, principal)
      reply.end()
    } else if (this.questions?.answer(message) || message.kind !== 'invalid') reply.end()
    else endWithError(reply, message.id, message.error, 400)
  }

  private notice(message: NotificationMessage, principal: Principal | undefined): void {
    if (message.method === CANCELLED) {
      const id = exactId((message.params as Params | undefined)?.requestId, message.text, 'params', 'requestId')
      if (id !== undefined) this.running.get(id)?.cancel()
    } else if (message.method !== 'notifications/initialized') {
      this.endpoint.notice(message, this.client, principal, this.client && this.outlet && this)
    }
  }

  private request(request: RequestMessage, reply: Reply, principal: Principal | undefined): void {
    const { endpoint, running } = this
    let key: Id | object = request.id
    const forget = () => running.delete(key)
    const exchange = endpoint.isModern(request)
      ? endpoint.serveModern(request, reply, principal, forget)
      : this.serveLegacy(request, reply, principal, forget)
    if (!exchange) return
    // A client that reuses the id of a running request gets both answers, and can cancel the first.
    if (running.get(key)) key = exchange
    running.set(key, exchange)
  }

  private serveLegacy(
    request: RequestMessage,
    reply: Reply,
    principal: Principal | undefined,
    onDone: () => void,
  ): Answering | undefined {
    const { endpoint } = this
    try {
      checkEnvelope(request)
      if (request.method === 'initialize') this.client = this.negotiate((request.params ?? {}) as Params)
      else if (request.method === 'ping') {
        reply.end(encodeResultText(request.id, '{}'))
        return undefined
      }
      if (!this.client) throw endpoint.unopened()
    } catch (error) {
      endWithError(reply, request.id, error as RpcError, 400)
      return undefined
    }
    const exchange = new Answering(endpoint, reply, request, this.client, principal, this.outlet && this)
    exchange.ask = this.askOn.bind(this, reply)
    return endpoint.run(exchange, this.serviceFor(request.method), onDone)
  }

  protected serviceFor(method: string): Service {
    switch (method) {
      case 'tools/call':
        return this.endpoint.driven
      case 'initialize':
        return (call) => this.initialize(call)
      case 'logging/setLevel':
        return (call) => this.setLevel(call)
      case 'resources/subscribe':
      case 'resources/unsubscribe':
        return (call) => this.subscribe(call)
      case DISCOVER:
      case LISTEN:
        return () => {
          throw methodNotFound(method)
        }
      default:
        return this.endpoint.driven
    }
  }

  private negotiate({ protocolVersion, capabilities, clientInfo }: Params): ClientFacts {
    const offered = this.endpoint.revisions.filter(isLegacyRevision)
    const revision = offered.find((each) => each === protocolVersion) ?? offered[0]
    if (!revision) throw this.endpoint.unsupported(protocolVersion)
    return {
      revision,
      info: isObject(clientInfo) ? (clientInfo as ClientFacts['info']) : undefined,
      capabilities: legacyCapabilities(isObject(capabilities) ? capabilities : {}, revision),
      logLevel: this.outlet ? 'info' : undefined,
    }
  }

  private initialize(call: Call): MaybePromise<Result> {
    const { servable } = this.endpoint
    return andThen(servable.service(call.with({ method: DISCOVER, params: {} })), (found) => {
      let capabilities = withoutTasks(found.capabilities as ServerCapabilities)
      if (!this.outlet) {
        // Without a session there is nowhere to send a change, or to remember a log level.
        const lists = LIST_KINDS.map((kind) => [kind, capabilities[kind] && {}])
        capabilities = { ...capabilities, ...Object.fromEntries(lists), logging: undefined }
      } else if (LIST_KINDS.some((kind) => capabilities[kind])) {
        // A server that has no changes to announce may refuse.
        this.listen(
          call,
          null,
          listFilter((kind) => capabilities[kind]),
        ).catch(() => {})
      }
      this.initialized = true
      const serverInfo = detach(detach(found, '_meta') ?? {}, Meta.serverInfo) ??
        servable.info ?? { name: 'unnamed', version: '0' }
      return { ...found, supportedVersions: undefined, protocolVersion: call.client.revision, capabilities, serverInfo }
    })
  }

  private setLevel(call: Call): Result {
    const { level } = call.params
    if (!isLogLevel(level)) throw invalidParams('"level" is not a log level')
    if (!this.outlet) throw needsSessions('Logging')
    call.client.logLevel = level
    return {}
  }

  private subscribe(call: Call): MaybePromise<Result> {
    const { uri } = call.params
    const { maxSubscriptions } = this.endpoint.limits
    if (typeof uri !== 'string') throw invalidParams('"uri" must be a string')
    if (!this.outlet) throw needsSessions('Subscribing')
    if (call.method === 'resources/unsubscribe') {
      this.subscriptions?.get(uri)?.cancel()
      return {}
    }
    if (this.subscriptions?.has(uri)) return {}
    if ((this.subscriptions?.size ?? 0) > maxSubscriptions) {
      throw invalidParams(`This session watches ${maxSubscriptions} resources already (maxSubscriptions)`)
    }
    return this.listen(call, uri, { resourceSubscriptions: [uri] }).then((granted) => {
      if (granted?.resourceSubscriptions?.includes(uri)) return {}
      this.subscriptions?.get(uri)?.cancel()
      throw invalidParams('The server offers no subscription to this resource', { uri })
    })
  }

  /** Holds a `subscriptions/listen` for the client. Resolves with what the service acknowledged. */
  protected listen(
    origin: Call,
    key: string | null,
    notifications: SubscriptionFilter,
  ): Promise<SubscriptionFilter | undefined> {
    this.subscriptions ??= new Map()
    const { subscriptions } = this
    return new Promise((resolve, reject) => {
      const exchange = new Listener((method, params) => {
        if (method === ACKNOWLEDGED) return resolve(params.notifications as SubscriptionFilter)
        const plain = withoutMeta(params, [Meta.subscriptionId])
        return this.notify(method, Object.values(plain).some((value) => value !== undefined) ? plain : undefined)
      })
      subscriptions.get(key)?.cancel()
      subscriptions.set(key, exchange)
      exchange.watch((reason) => {
        subscriptions.delete(key)
        reject(reason)
      })
      if (this.lifetime.aborted) exchange.cancel()
      const call = origin.with({ method: LISTEN, params: { notifications }, exchange })
      new Promise((start) => start(this.endpoint.servable.service(call))).then(
        () => exchange.cancel(),
        (error) => exchange.cancel(error),
      )
    })
  }

  protected questionId(id: number): Id {
    return id
  }

  private requests(): Requests<Reply> {
    this.questions ??= new Requests<Reply>({
      timeoutMs: this.endpoint.limits.inputTimeoutMs,
      maxInFlight: this.endpoint.limits.maxInFlight,
      send: ({ id, method, context }, params) =>
        context.send(encodeRequest(this.questionId(id), method, params as Params)),
      onAbandon: ({ id }) => this.notify(CANCELLED, { requestId: this.questionId(id) }),
    })
    return this.questions
  }

  private async askOn(reply: Reply | undefined, question: Question, signal: Cancellation): Promise<Result> {
    if (!reply || !this.outlet || !this.client) throw needsSessions('Asking the client')
    const lacked = lackedCapability(question, this.client.capabilities)
    if (lacked) throw missingCapability(lacked)
    const { method, params: plain } = legacyQuestion(question, this.client.revision)
    const { key } = question
    const params = key === undefined ? plain : { ...plain, _meta: { ...plain?._meta, [Meta.questionKey]: key } }
    try {
      return (await this.requests().open(method, params, { signal }, reply)) as Result
    } catch (error) {
      throw error instanceof FerruleError
        ? new RpcError(ErrorCode.InternalError, `The client: ${messageOf(error)}`)
        : error
    }
  }
}
