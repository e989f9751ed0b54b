import {
  composed,
  ErrorCode,
  encodeError,
  encodeNotification,
  encodeResultText,
  exactId,
  exceedsBytes,
  type Id,
  isObject,
  type RequestMessage,
  RpcError,
  stringify,
} from '@ferrule/jsonrpc'
import { Call, type ClientFacts, Exchange, type Reply, type SessionHandle } from '../call.js'
import { McpErrorCode, RefusalError, toRpcError } from '../errors.js'
import { DISCOVER, isCacheable, isRetry, LISTEN, LOG, PROGRESS, wantsLog } from '../methods.js'
import { Outbox } from '../outbox.js'
import type { TransportKind } from '../transport.js'
import type { Params, Principal, Result } from '../types.js'
import type { Endpoint } from './endpoint.js'
import { legacyError, legacyResult, modernOutcome } from './project.js'
import { isModern, Meta } from './revisions.js'

const MODERN_STATUS: Record<number, number> = {
  [ErrorCode.MethodNotFound]: 404,
  [McpErrorCode.HeaderMismatch]: 400,
  [McpErrorCode.MissingCapability]: 400,
  [McpErrorCode.UnsupportedRevision]: 400,
}

/** Ends a request with an error. MCP forbids `"id": null`, so an id that could not be read is left out. */
export function endWithError(reply: Reply, id: Id, error: RpcError, status?: number): void {
  const text = encodeError(id ?? undefined, error)
  if (error instanceof RefusalError) reply.end(text, error.status, error.headers)
  else reply.end(text, status)
}

/** A request that came over a transport: writes its notifications and its one answer in the caller's revision. */
export class Answering extends Exchange {
  readonly id: Id
  readonly call: Call
  /** Called once, when a request that did not finish at once is answered or cancelled. */
  onDone: (() => void) | undefined = undefined
  done = false
  private readonly token: Id | undefined
  private progress: number | undefined = undefined
  private outbox: Outbox | undefined = undefined

  constructor(
    private readonly endpoint: Endpoint,
    private readonly reply: Reply,
    request: RequestMessage,
    client: ClientFacts,
    principal: Principal | undefined,
    session?: SessionHandle,
  ) {
    super()
    const params = (request.params ?? {}) as Params
    const token = params._meta?.progressToken
    this.id = request.id
    this.token =
      token === undefined ? token : (exactId(token, request.text, 'params', '_meta', 'progressToken') ?? undefined)
    this.wantsProgress = this.token !== undefined
    this.call = new Call(request.method, params, client, this, principal, session, endpoint)
  }

  get transport(): TransportKind {
    return this.reply.kind ?? 'streamable-http'
  }

  override notify(method: string, original?: Params): boolean {
    if (this.done && !(method === PROGRESS && this.relaysTask)) return true
    let params = original
    if (method === PROGRESS) {
      const progress = params?.progress as number
      // All the rounds of a legacy call share one token, and its progress must rise across them.
      if (this.token === undefined || (this.retried && progress <= (this.progress ?? -Infinity))) return true
      this.progress = progress
      params = { ...params, progressToken: this.token }
      if (typeof this.token === 'bigint') composed(params)
      if (this.done) return this.call.session?.notify(method, params) ?? true
    } else if (this.call.method === LISTEN) params = this.tagged(params)
    else if (method === LOG && !wantsLog(this.call.client.logLevel, params?.level)) return true
    return this.carry(method, params)
  }

  /** Sends a notification on this request's stream, as it is. */
  carry(method: string, params?: Params): boolean {
    this.outbox ??= new Outbox(this.reply, this.endpoint.limits.maxQueuedBytes)
    return this.outbox.push(method, encodeNotification(method, params))
  }

  override drained(): Promise<void> {
    return this.done ? super.drained() : this.reply.drained()
  }

  override header(name: string): string | undefined {
    return this.reply.header?.(name)
  }

  override release(): void {
    if (!this.done) this.reply.release?.()
  }

  /** A cancelled request gets no answer, and nothing more is sent for it. */
  override cancel(reason?: unknown): void {
    this.outbox?.discard()
    if (this.close()) this.reply.end()
    super.cancel(reason)
  }

  succeed(result: Result): void {
    if (this.done) return
    let text: string
    try {
      if (!isObject(result)) throw new TypeError(`The result of ${this.call.method} must be an object`)
      text = isModern(this.call.client.revision) ? this.modernText(result) : stringify(legacyResult(result, this.call))
      const { maxMessageBytes } = this.endpoint.limits
      if (exceedsBytes(text, maxMessageBytes)) {
        throw new RpcError(
          ErrorCode.InternalError,
          `The result is larger than the limit of ${maxMessageBytes} bytes (maxMessageBytes)`,
        )
      }
    } catch (error) {
      this.fail(error)
      return
    }
    this.close()
    this.reply.end(encodeResultText(this.id, text))
  }

  fail(thrown: unknown): void {
    if (this.done) return
    const { servable } = this.endpoint
    let error = toRpcError(thrown, servable)
    let status: number | undefined
    if (isModern(this.call.client.revision)) {
      const outcome = modernOutcome(error, this.call)
      if (!(outcome instanceof RpcError)) {
        this.succeed(outcome)
        return
      }
      error = outcome
      status = MODERN_STATUS[error.code]
    } else error = legacyError(error, this.call.method)
    this.close()
    try {
      endWithError(this.reply, this.id, error, status)
    } catch (unwritable) {
      endWithError(this.reply, this.id, toRpcError(unwritable, servable))
    }
  }

  /** A task of 2025-11-25 reports progress after its request is answered. Only a relayed server has such tasks. */
  private get relaysTask(): boolean {
    return !!this.call.params.task && !!this.endpoint.servable.verbatim && !this.aborted
  }

  private close(): boolean {
    if (this.done) return false
    this.done = true
    this.outbox?.flush()
    this.onDone?.()
    return true
  }

  private tagged(value: Params | undefined): Params {
    return composed({ ...value, _meta: { ...value?._meta, [Meta.subscriptionId]: this.id } })
  }

  private modernText(plain: Result): string {
    const { method } = this.call
    let result = plain
    if (isCacheable(method) && result.resultType !== 'input_required') {
      const hints = isRetry(this.call.params) ? undefined : result
      result = { ...result, ttlMs: hints?.ttlMs ?? 0, cacheScope: hints?.cacheScope ?? 'private' }
      if (method === DISCOVER) result.supportedVersions = this.endpoint.revisions
    } else if (method === LISTEN) result = this.tagged(result)
    if (result._meta === undefined && result.resultType === undefined) {
      const text = stringify(result)
      return this.endpoint.resultPrefix + (text.length === 2 ? '}' : `,${text.slice(1)}`)
    }
    const { info } = this.endpoint.servable
    const _meta = info && !result._meta?.[Meta.serverInfo] ? { ...result._meta, [Meta.serverInfo]: info } : result._meta
    return stringify({ ...result, resultType: result.resultType ?? 'complete', _meta })
  }
}
