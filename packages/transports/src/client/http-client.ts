import { concatBytes, decode, FerruleError, isPromise, Roster, type RpcError, tooLarge } from '@ferrule/jsonrpc'
import { excerpt, HttpError, type TransportEvents } from '@ferrule/protocol'
import { type SseEvent, SseParser } from '../sse/parser.js'
import { type CredentialOptions, Credentials } from './credentials.js'
import type { HeaderReader, HttpSend, ResponseSink } from './http-send.js'

export interface HttpClientOptions extends CredentialOptions {
  /** Called once for each connection. */
  createSend(): { send: HttpSend; close?(): void }
}

/** Where one exchange reports to. After `abort`, it reports nothing. */
export interface ResponseHandler {
  head?(exchange: HttpCall): void
  event(event: SseEvent, exchange: HttpCall): void
  /** `error` is a failure of the network or a limit. An error status is in `exchange.failure`. */
  done(exchange: HttpCall, error: unknown): void
}

const MAX_REDIRECTS = 3
const MAX_ERROR_BYTES = 64 * 1024
const NO_HEADERS: HeaderReader = () => undefined
const utf8 = /* @__PURE__ */ new TextDecoder()

const REMEDIES: Record<number, string> = {
  401: '. Send credentials with the headers or auth option',
  404: '. Check the path of the URL',
}

export function statusError(status: number, body: string, header: HeaderReader): HttpError {
  const message = decode(body)
  const cause: RpcError | undefined = !Array.isArray(message) && message.kind === 'error' ? message.error : undefined
  const said = excerpt(cause?.message ?? (/^\s*</.test(body) ? '' : body), 400).replace(/\.$/, '')
  const after = header('retry-after') ?? ''
  const wait = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now()
  const retryAfterMs = Number.isNaN(wait) ? undefined : Math.max(wait, 0)
  return new HttpError(status, `HTTP ${status}${said && `: ${said}`}${REMEDIES[status] ?? ''}`, { cause, retryAfterMs })
}

/** A missing session gets 404. Some servers send a 400 that blames it. */
export const endsSession = (error: unknown): boolean =>
  error instanceof HttpError && (error.status === 404 || (error.status === 400 && /session/i.test(error.message)))

export const sessionExpired = (cause: unknown): FerruleError =>
  new FerruleError('session_expired', 'The server has ended the session', { cause })

/** One request, through its redirects and challenges, with its response read as events or as text. */
export class HttpCall implements ResponseSink {
  status = 0
  header: HeaderReader = NO_HEADERS
  /** Set if the response is an event stream. */
  parser: SseParser | undefined = undefined
  private chunks: Uint8Array[] = []
  private size = 0
  private redirects = 0
  private challenges = 0
  private sent: Record<string, string> | undefined = undefined
  private stop: (() => void) | undefined = undefined
  private over = false

  constructor(
    private readonly client: HttpClient,
    public url: URL,
    private readonly method: string,
    private readonly headers: Record<string, string>,
    private readonly body: string | undefined,
    private readonly handler: ResponseHandler,
  ) {}

  get ok(): boolean {
    return this.status >= 200 && this.status < 300
  }

  get text(): string {
    return utf8.decode(concatBytes(this.chunks, this.size))
  }

  get failure(): HttpError {
    return statusError(this.status, this.text, this.header)
  }

  start(): void {
    if (this.over) return
    this.status = this.size = 0
    this.chunks = []
    try {
      const headers = this.client.credentials.headers(this.url, this.method)
      if (isPromise(headers)) headers.then((ready) => this.send(ready)).catch((error) => this.finish(error))
      else this.send(headers)
    } catch (error) {
      queueMicrotask(() => this.finish(error))
    }
  }

  abort(): void {
    this.over = true
    this.client.open.delete(this)
    this.stop?.()
  }

  head(status: number, header: HeaderReader): void {
    this.status = status
    this.header = header
    const { maxMessageBytes } = this.client.events.limits
    if (!this.ok) return
    if (/^text\/event-stream/i.test(header('content-type') ?? '')) {
      this.parser = new SseParser({
        maxEventBytes: maxMessageBytes,
        lastEventId: this.headers['last-event-id'],
        onEvent: (event) => this.over || this.handler.event(event, this),
        onError: () => this.finish(tooLarge(maxMessageBytes)),
      })
    }
    this.handler.head?.(this)
    if (!this.parser && Number(header('content-length')) > maxMessageBytes) this.finish(tooLarge(maxMessageBytes))
  }

  data(chunk: Uint8Array, buffered?: boolean): void {
    if (buffered) this.client.buffers = true
    if (this.parser) {
      this.parser.push(chunk)
      return
    }
    this.chunks.push(chunk)
    this.size += chunk.length
    const { maxMessageBytes } = this.client.events.limits
    if (this.ok) {
      if (this.size > maxMessageBytes) this.finish(tooLarge(maxMessageBytes))
    } else if (this.size > MAX_ERROR_BYTES) {
      this.stop?.()
      this.end()
    }
  }

  end(error?: unknown): void {
    this.stop = undefined
    const { status, client } = this
    if (this.ok || status === 0) this.finish(error)
    else if (status >= 300 && status < 400 && this.header('location')) this.redirect(this.header('location') as string)
    else if (client.credentials.mayChallenge(status, ++this.challenges)) {
      client.credentials.challenge(this.url, this.method, status, this.header, this.sent, this.challenges).then(
        (again) => (again ? this.start() : this.finish()),
        (failure) => this.finish(failure),
      )
    } else this.finish()
  }

  private send({ all, sent }: { all: Record<string, string>; sent?: Record<string, string> }): void {
    if (this.over) return
    this.sent = sent
    this.stop = this.client.send(
      { url: this.url, method: this.method, headers: { ...all, ...this.headers }, body: this.body },
      this,
    )
  }

  /** Only within the origin: any header, and the body, may hold what no other origin should see. */
  private redirect(location: string): void {
    const { url, client, status } = this
    const target = URL.canParse(location, url) ? new URL(location, url) : undefined
    let fault: string | undefined
    if (url.protocol === 'https:' && target?.protocol === 'http:') {
      fault = 'which would give up TLS. Behind a proxy, this often means that the URL lacks a trailing slash'
    } else if (target?.origin !== url.origin)
      fault = 'another origin, which gets no credentials. If you trust it, connect to it directly'
    else if (status !== 307 && status !== 308 && this.method !== 'GET')
      fault = 'which would drop the body. Connect to it directly'
    else if (++this.redirects > MAX_REDIRECTS) fault = `after ${MAX_REDIRECTS} other redirects`
    if (fault || !target) {
      const place = target ? target.origin + target.pathname : 'an invalid address'
      this.finish(new FerruleError('redirect_refused', `HTTP ${status} redirects to ${excerpt(place)}, ${fault}`))
      return
    }
    if (url === client.url && (status === 308 || target.pathname === `${url.pathname}/`)) client.url = target
    this.url = target
    this.start()
  }

  finish(error?: unknown): void {
    if (this.over) return
    this.abort()
    this.handler.done(this, error)
  }
}

/** The HTTP side of one connection, which Streamable HTTP and HTTP+SSE share. */
export class HttpClient {
  url: URL
  readonly credentials: Credentials
  readonly send: HttpSend
  readonly open = new Roster<HttpCall>()
  /** Whether the platform has shown that it cannot stream a body. */
  buffers = false
  private closed: FerruleError | undefined = undefined
  private readonly closeSend: (() => void) | undefined

  constructor(
    address: URL,
    options: HttpClientOptions,
    readonly events: TransportEvents,
  ) {
    this.credentials = new Credentials(address, options, events)
    this.url = this.credentials.url
    const { send, close } = options.createSend()
    this.send = send
    this.closeSend = close
  }

  request(
    method: string,
    headers: Record<string, string>,
    body: string | undefined,
    handler: ResponseHandler,
    url: URL = this.url,
  ): HttpCall {
    const call = new HttpCall(this, url, method, headers, body, handler)
    this.open.add(call)
    if (this.closed) queueMicrotask(() => call.finish(this.closed))
    else call.start()
    return call
  }

  close(): void {
    this.credentials.close()
    this.closed = new FerruleError('closed', 'The connection was closed')
    for (const call of this.open.values()) call.finish(this.closed)
    this.closeSend?.()
  }
}
