import { Cancellation } from './cancellation.js'
import { ErrorCode, FerruleError, methodNotFound, RpcError } from './errors.js'
import {
  collectBatch,
  type DecodeOptions,
  decode,
  encodeError,
  encodeNotification,
  encodeRequest,
  encodeResult,
  exactId,
  type Id,
  type InvalidMessage,
  type Message,
  type NotificationMessage,
  type RequestMessage,
  type RpcParams,
} from './message.js'
import { type Pending, type RequestOptions, Requests } from './requests.js'
import { Roster } from './roster.js'
import { isPromise, type JsonObject } from './values.js'

/** A request being handled. Its `signal` aborts when the sender cancels it or the peer closes. */
export class Incoming<Context = undefined> extends Cancellation {
  readonly id: Id
  /** The request of ours on whose behalf this arrived, if the transport knows one. */
  readonly via: Pending<Context> | undefined

  constructor(id: Id, via: Pending<Context> | undefined) {
    super()
    this.id = id
    this.via = via
  }
}

export interface CancellationStyle {
  /** The notification that cancels a request. */
  method: string
  /** The member of its params that holds the request's id. */
  key: string
  /** A cancelled request gets no answer, as in MCP. By default it gets one, as JSON-RPC requires. */
  silent?: boolean
}

export interface PeerOptions<Context = undefined> extends DecodeOptions {
  /** Writes one message. Returning false, as a Node stream does, says that the reader has fallen behind. */
  send(text: string, request?: Pending<Context>): unknown
  /** Returns the result, or throws. Only an `RpcError` reaches the other side; other errors go to `onError`. */
  onRequest?(method: string, params: RpcParams | undefined, request: Incoming<Context>): unknown
  onNotification?(method: string, params: RpcParams | undefined, via?: Pending<Context>): unknown
  /** Gets the failures of handlers, and errors from the other side that belong to no request. */
  onError?(error: unknown): void
  /** Replaces the error response that an invalid message gets. */
  onInvalid?(message: InvalidMessage): void
  /** Replaces the cancellation that is sent when a request is aborted or times out. */
  onAbandon?(request: Pending<Context>, reason: unknown): void
  /** Gets an answer that nothing waits for, as when its request was abandoned. An error has no `result`. */
  onLateAnswer?(id: Id, result?: unknown): void
  /** Called when no request of ours is left unanswered. */
  onIdle?(): void
  /** JSON-RPC defines no cancellation. Default: `$/cancelRequest` with `id`, as in the Language Server Protocol. */
  cancellation?: CancellationStyle
  /** Default: 60,000. */
  timeoutMs?: number
  /** The most unanswered requests in each direction. Default: 50,000. */
  maxInFlight?: number
}

/** The Language Server Protocol's code for a request that was cancelled. */
const REQUEST_CANCELLED = -32800

type Respond = (text?: string) => void

/** One end of a two-way JSON-RPC connection, over anything that carries whole messages. */
export class Peer<Context = undefined> {
  readonly requests: Requests<Context>
  private readonly options: PeerOptions<Context>
  private readonly cancellation: CancellationStyle
  private readonly maxInFlight: number
  private readonly running = new Roster<unknown, Incoming<Context>>()
  private congestion: { drained: Promise<void>; end(): void } | undefined = undefined
  private closed = false
  private readonly respond: Respond = (text) => text !== undefined && this.write(text)

  constructor(options: PeerOptions<Context>) {
    this.options = options
    this.cancellation = options.cancellation ?? { method: '$/cancelRequest', key: 'id' }
    this.maxInFlight = options.maxInFlight ?? 50_000
    this.requests = new Requests({
      timeoutMs: options.timeoutMs ?? 60_000,
      maxInFlight: this.maxInFlight,
      onIdle: options.onIdle,
      send: (request, params) => this.write(encodeRequest(request.id, request.method, params as RpcParams), request),
      onAbandon:
        options.onAbandon ?? (({ id }) => this.notify(this.cancellation.method, { [this.cancellation.key]: id })),
    })
  }

  request<Result = unknown>(
    method: string,
    params?: RpcParams,
    options?: RequestOptions,
    context?: Context,
  ): Promise<Result> {
    return this.requests.open(method, params, options, context as Context) as Promise<Result>
  }

  /** False when the reader has fallen behind: await `drained()` before sending more. */
  notify(method: string, params?: RpcParams): boolean {
    return this.write(encodeNotification(method, params))
  }

  /** Resolves once there is room to send, or the peer has closed. */
  drained(): Promise<void> {
    return this.congestion?.drained ?? Promise.resolve()
  }

  /** Tells the peer that there is room again, after `send` returned false. */
  drain(): void {
    this.congestion?.end()
    this.congestion = undefined
  }

  /** Takes the text of one message or batch. It never throws. */
  receive(text: string, via?: Pending<Context>): void {
    this.accept(decode(text, this.options), via)
  }

  /** Takes what has been decoded already. */
  accept(decoded: Message | Message[], via?: Pending<Context>): void {
    if (this.closed) return
    if (Array.isArray(decoded)) {
      const respond = collectBatch(decoded.length, this.respond)
      for (const message of decoded) this.route(message, respond, via)
    } else this.route(decoded, this.respond, via)
  }

  /** Fails what is unanswered, and cancels what is being handled. */
  close(reason: unknown = new FerruleError('closed', 'The connection is closed')): void {
    this.closed = true
    this.requests.close(reason)
    for (const request of this.running.values()) request.cancel(reason)
    this.drain()
  }

  private write(text: string, request?: Pending<Context>): boolean {
    if (this.closed) return false
    try {
      if (this.options.send(text, request) !== false) return true
    } catch (error) {
      if (request) throw error
      this.options.onError?.(error)
      return false
    }
    if (!this.congestion) {
      let end = () => {}
      const drained = new Promise<void>((resolve) => {
        end = resolve
      })
      this.congestion = { drained, end }
    }
    return false
  }

  private route(message: Message, respond: Respond, via: Pending<Context> | undefined): void {
    if (message.kind === 'request') {
      this.handle(message, respond, via)
      return
    }
    let answer: string | undefined
    if (message.kind === 'notification') this.notice(message, via)
    else if (!this.requests.answer(message)) {
      if (message.kind === 'error' && message.id === null) this.options.onError?.(message.error)
      else if (message.kind === 'invalid') {
        if (this.options.onInvalid) this.options.onInvalid(message)
        else {
          // A broken answer that came late bears an id of ours, which may also be that of a request of theirs.
          const ours = message.maybeResponse && typeof message.id === 'number' && message.id < this.requests.nextId
          answer = encodeError(ours ? null : message.id, message.error)
        }
      } else this.options.onLateAnswer?.(message.id, message.kind === 'result' ? message.result : undefined)
    }
    respond(answer)
  }

  private notice({ method, params, text }: NotificationMessage, via: Pending<Context> | undefined): void {
    if (method === this.cancellation.method) {
      const { key } = this.cancellation
      const id = exactId((params as JsonObject | undefined)?.[key], text, 'params', key)
      this.running.get(id)?.cancel()
    }
    try {
      const done = this.options.onNotification?.(method, params, via)
      if (isPromise(done)) done.then(undefined, (error) => this.options.onError?.(error))
    } catch (error) {
      this.options.onError?.(error)
    }
  }

  private handle({ id, method, params }: RequestMessage, respond: Respond, via: Pending<Context> | undefined): void {
    const request = new Incoming(id, via)
    let answer: string
    try {
      if (!this.options.onRequest) throw methodNotFound(method)
      if (this.running.size >= this.maxInFlight) {
        throw new RpcError(ErrorCode.InternalError, `${this.maxInFlight} requests are running already (maxInFlight)`)
      }
      const result = this.options.onRequest(method, params, request)
      if (isPromise(result)) {
        this.await(request, result, respond)
        return
      }
      answer = encodeResult(id, result)
    } catch (error) {
      answer = this.failure(id, error)
    }
    respond(answer)
  }

  private async await(request: Incoming<Context>, result: Promise<unknown>, respond: Respond): Promise<void> {
    // A sender that reuses the id of a running request gets both answers, and can cancel the first.
    const key = this.running.get(request.id) ? request : request.id
    this.running.set(key, request)
    let answer: string
    try {
      answer = encodeResult(request.id, await result)
    } catch (error) {
      answer = this.failure(request.id, request.aborted ? new RpcError(REQUEST_CANCELLED, 'Cancelled') : error)
    }
    this.running.delete(key)
    respond(request.aborted && this.cancellation.silent ? undefined : answer)
  }

  private failure(id: Id, error: unknown): string {
    try {
      if (error instanceof RpcError) return encodeError(id, error)
      throw error
    } catch (cause) {
      this.options.onError?.(cause)
      return encodeError(id, new RpcError(ErrorCode.InternalError, 'Internal error'))
    }
  }
}
