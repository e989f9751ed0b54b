import { backoff, Cancellation, decode, FerruleError, messageOf, Roster, sleep, startTimer } from '@ferrule/jsonrpc'
import {
  type Dialer,
  excerpt,
  HttpError,
  hasCode,
  SESSION_HEADER,
  type Transport,
  type TransportEvents,
} from '@ferrule/protocol'
import type { SseEvent } from '../sse/parser.js'
import {
  endsSession,
  type HttpCall,
  HttpClient,
  type HttpClientOptions,
  type ResponseHandler,
  sessionExpired,
} from './http-client.js'

export const POST_HEADERS = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' }

/** Attempts in a row that may fail before a call, or the answer to a server's request, is given up. */
const MAX_RESUMES = 6
/** A stream that lasted this long, or brought a message, was healthy. */
const HEALTHY_MS = 5000
/** How long a stream may stay open after its answer, and how long closing waits for deliveries and for its DELETE. */
const GRACE_MS = 1000

/** Nothing listens at the address, so the process that ran the call has gone. */
const isRefused = (error: unknown): boolean =>
  hasCode(error, 'connect_failed') && (error.cause as { code?: string } | undefined)?.code === 'ECONNREFUSED'

/** The messages of one request, or those of no request, across the connections that carry them. */
class Stream implements ResponseHandler {
  private call: HttpCall | undefined = undefined
  private resuming = false
  private lastEventId = ''
  private retryMs: number | undefined = undefined
  /** Connections in a row that brought no message, and those of them that did not even open a stream. */
  private failures = 0
  private misses = 0
  private openedAt = 0
  private timer: ReturnType<typeof setTimeout> | undefined = undefined
  private readonly sessionId: string | undefined

  /** `id` is undefined for the GET stream, which calls `onOpen` once it is open or refused. */
  constructor(
    private readonly transport: StreamableTransport,
    private readonly id: number | undefined,
    private readonly onOpen?: () => void,
  ) {
    this.sessionId = transport.sessionId
  }

  post(text: string, headers: Record<string, string>): void {
    this.call = this.transport.http.request('POST', headers, text, this)
  }

  get(): void {
    const headers: Record<string, string> = { ...this.transport.sessionHeaders, accept: 'text/event-stream' }
    if (this.lastEventId) headers['last-event-id'] = this.lastEventId
    this.resuming = true
    this.openedAt = performance.now()
    this.call = this.transport.http.request('GET', headers, undefined, this)
  }

  abort(): void {
    clearTimeout(this.timer)
    this.call?.abort()
    this.transport.streamsById.delete(this.id)
    this.onOpen?.()
  }

  head(call: HttpCall): void {
    if (!this.transport.established) this.transport.sessionId = call.header(SESSION_HEADER)
    if (this.id === undefined && call.parser) this.transport.listening = true
    this.onOpen?.()
  }

  event({ type, data }: SseEvent): void {
    const { events } = this.transport
    if (type === 'endpoint' && !this.transport.established) this.fail(new HttpError(405, 'The server speaks HTTP+SSE'))
    if (type !== 'message' || data === '') return
    this.failures = 0
    events.message(data, this.id)
    if (this.id !== undefined && !this.timer && !events.isPending(this.id))
      this.timer = setTimeout(() => this.abort(), GRACE_MS)
  }

  done(call: HttpCall, error: unknown): void {
    const { id, transport } = this
    const { events } = transport
    const { parser } = call
    this.onOpen?.()
    this.misses = parser ? 0 : this.misses + 1
    if (parser) {
      this.lastEventId = parser.lastEventId
      this.retryMs = parser.retry ?? this.retryMs
    } else if (id !== undefined && call.ok && !error) {
      const { text } = call
      if (text !== '') events.message(text, id)
      // After a 202 the answer may come on the GET stream, as some servers have it.
      if (call.status === 202 && transport.listening) this.abort()
      else if (!events.isPending(id)) this.abort()
      else if (this.resuming)
        this.fail(new FerruleError('connection_lost', 'The stream broke, and the server has no more of it'))
      else
        this.fail(
          new FerruleError(
            'invalid_response',
            `HTTP ${call.status} brought no answer${text && `: ${excerpt(text)}`}. Check that the URL is an MCP endpoint`,
          ),
        )
      return
    }
    if (id !== undefined && !events.isPending(id)) this.abort()
    else if (error || parser) this.broken(error)
    else if (call.ok) this.abort()
    else this.refused(call.failure)
  }

  private refused(error: HttpError): void {
    const { id, transport } = this
    const { status } = error
    // Servers answer a first GET with 404 or 400 also when they merely offer no such stream.
    const optional = id === undefined && !transport.listening
    if (this.sessionId !== undefined && !optional && endsSession(error)) {
      const expired = sessionExpired(error)
      transport.sessionId = undefined
      transport.events.expired(expired)
      // A request that the session had accepted may have run, so it must not look like one that was turned away.
      this.fail(
        this.resuming ? new FerruleError('connection_lost', 'The server ended the session during the call') : expired,
      )
    } else if (!this.resuming) this.fail(error)
    else if ((status >= 500 && status !== 501) || status === 429 || status === 409) this.broken(error)
    else if (id === undefined && this.lastEventId) {
      transport.events.diagnostic(`Some notifications were missed: ${error.message}`)
      this.lastEventId = ''
      this.get()
    } else
      this.fail(
        new FerruleError('connection_lost', `The stream broke and could not be resumed. ${error.message}`, {
          cause: error,
        }),
      )
  }

  private broken(error: unknown): void {
    const { id, transport } = this
    if (this.resuming && performance.now() - this.openedAt > HEALTHY_MS) this.failures = 0
    const transient = !error || hasCode(error, 'connection_lost', 'connect_failed') || error instanceof HttpError
    // A stream that opens again shows that the server still holds the call, however often it is closed or cut.
    const hopeful = this.misses < MAX_RESUMES && !isRefused(error)
    const resumable = id === undefined || (this.lastEventId !== '' && transport.established && hopeful)
    if (id === undefined && hasCode(error, 'message_too_large')) {
      transport.events.diagnostic(`Skipped a message. ${error.message}`)
      this.lastEventId = ''
    } else if (!transient || !resumable) {
      const lost = `The stream ended before the answer${error ? `. ${messageOf(error)}` : ''}`
      this.fail(
        error && (!transient || !this.resuming) ? error : new FerruleError('connection_lost', lost, { cause: error }),
      )
      return
    }
    const wait =
      this.failures === 0
        ? (this.retryMs ?? 100)
        : Math.max(this.retryMs ?? 0, backoff(this.failures, 200, id === undefined ? 30_000 : 5000))
    this.failures++
    this.timer = startTimer(() => {
      this.timer = undefined
      this.get()
    }, wait)
  }

  private fail(error: unknown): void {
    this.abort()
    const { events, listening, sessionId } = this.transport
    if (this.id !== undefined) events.failed(this.id, error)
    else if (listening && sessionId === this.sessionId)
      events.diagnostic(`Notifications have stopped. ${messageOf(error)}`)
  }
}

class StreamableTransport implements Transport {
  readonly kind = 'streamable-http'
  readonly http: HttpClient
  readonly streamsById = new Roster<number | undefined, Stream>()
  sessionId: string | undefined = undefined
  sessionHeaders: Record<string, string> = {}
  /** Whether a legacy handshake is complete. */
  established = false
  /** Whether the GET stream has ever opened. */
  listening = false
  private postHeaders: Record<string, string> = POST_HEADERS
  /** Notifications and answers on their way, which closing waits for. */
  private readonly deliveries = new Set<Promise<void>>()
  private readonly lifetime = new Cancellation()

  readonly streams: NonNullable<Transport['streams']> = {
    abandon: (id) => this.streamsById.get(id)?.abort(),
    establish: (headers) => {
      this.established = true
      this.sessionHeaders = this.sessionId === undefined ? headers : { ...headers, [SESSION_HEADER]: this.sessionId }
      this.postHeaders = { ...POST_HEADERS, ...this.sessionHeaders }
    },
    listen: () =>
      new Promise((resolve) => {
        if (this.http.credentials.closing) return resolve()
        // An endless body would never arrive, and would only fill the platform's buffer.
        if (this.http.buffers)
          return resolve(this.events.diagnostic('This fetch cannot stream, so no changes will be announced'))
        const stream = new Stream(this, undefined, resolve)
        this.streamsById.set(undefined, stream)
        stream.get()
      }),
  }

  constructor(
    url: URL,
    options: HttpClientOptions,
    readonly events: TransportEvents,
  ) {
    this.http = new HttpClient(url, options, events)
  }

  send(text: string, id?: number, extra?: Record<string, string>): Promise<void> | undefined {
    const headers = extra ? { ...this.postHeaders, ...extra } : this.postHeaders
    if (id === undefined) return this.deliver(headers, text)
    const stream = new Stream(this, id)
    this.streamsById.set(id, stream)
    stream.post(text, headers)
    return undefined
  }

  stepUp(status: 401 | 403, scopes: readonly string[]): Promise<boolean> {
    return this.http.credentials.stepUp(status, scopes)
  }

  async close(): Promise<void> {
    for (const stream of this.streamsById.values()) stream.abort()
    this.http.credentials.closing = true
    const briefly = (work: Promise<unknown>) => Promise.race([work, sleep(GRACE_MS, this.lifetime).catch(() => {})])
    await briefly(Promise.all(this.deliveries))
    // A handshake that failed on this side has opened a session too.
    if (this.sessionId)
      await briefly(this.exchange('DELETE', { ...this.sessionHeaders, [SESSION_HEADER]: this.sessionId }))
    this.lifetime.cancel()
    this.sessionId = undefined
    this.http.close()
  }

  /** A call hangs without the answer to its question, and a repeated answer is ignored, so answers are sent again. */
  private deliver(headers: Record<string, string>, text: string): Promise<void> {
    const attempt = async (count: number): Promise<void> => {
      const error = await this.exchange('POST', headers, text)
      if (!error) return
      const passing = hasCode(error, 'connection_lost') || (error instanceof HttpError && error.status >= 502)
      const again = count < MAX_RESUMES && passing && !('method' in decode(text))
      if (!again) throw error
      await sleep(backoff(count, error instanceof HttpError ? 200 : 50), this.lifetime)
      return attempt(count + 1)
    }
    const delivery: Promise<void> = attempt(1)
      .catch((error) => this.events.diagnostic(`A message was not delivered. ${messageOf(error)}`))
      .finally(() => this.deliveries.delete(delivery))
    this.deliveries.add(delivery)
    return delivery
  }

  /** A request whose response holds no message. Resolves with its failure, if it has one. */
  private exchange(method: string, headers: Record<string, string>, text?: string): Promise<unknown> {
    return new Promise((resolve) => {
      this.http.request(method, headers, text, {
        head: (call) => call.parser && call.finish(),
        event() {},
        done: (call, error) => resolve(error ?? (call.ok ? undefined : call.failure)),
      })
    })
  }
}

/** Streamable HTTP, in both eras. */
export const streamableDialer =
  (url: URL, options: HttpClientOptions): Dialer =>
  (events) =>
    new StreamableTransport(url, options, events)
