import type { IncomingMessage, ServerResponse } from 'node:http'
import type { RefusalError } from '@ferrule/protocol'
import {
  bodyConsumed,
  bodyTooLarge,
  type HeaderMap,
  type HttpExchange,
  parsedBodyText,
} from '../server/http-exchange.js'

/** How long the rest of a refused body is read and dropped. Closing at once could destroy the refusal on its way. */
const LINGER_MS = 2000
const LONG_BODY = 65_536

export const isLoopbackAddress = (address: string | undefined): boolean =>
  /^(?:::1$|(?:::ffff:)?127\.)/.test(address ?? '')

/** Adapts `node:http`, and the compatibility API of `node:http2`. */
export class NodeExchange implements HttpExchange {
  readonly method: string
  readonly url: string
  extraHeaders: HeaderMap | undefined = undefined
  /** The events of one tick leave as one chunk. */
  private pending = ''
  private draining: Promise<void> | undefined = undefined

  constructor(
    private readonly request: IncomingMessage,
    private readonly response: ServerResponse,
    /** Whether the listener is bound to loopback, if that is known. */
    private readonly boundToLoopback?: boolean,
    private readonly parsedBody?: unknown,
  ) {
    this.method = request.method as string
    this.url = request.url as string
  }

  get loopback(): boolean {
    return this.boundToLoopback ?? isLoopbackAddress(this.request.socket.localAddress)
  }

  get backlog(): number {
    return this.response.writableLength + this.pending.length
  }

  private get gone(): boolean {
    const { response } = this
    return (
      response.writableEnded ||
      (response.destroyed ?? (response as { stream?: { destroyed: boolean } }).stream?.destroyed)
    )
  }

  header(name: string): string | undefined {
    const { headers } = this.request
    return (headers[name] ?? (name === 'host' ? headers[':authority'] : undefined)) as string | undefined
  }

  headers(): HeaderMap {
    return this.request.headers as HeaderMap
  }

  readBody(maxBytes: number, done: (body: string | RefusalError) => void): void {
    const { request } = this
    if (this.parsedBody !== undefined || request.readableEnded) {
      const body = this.parsedBody ?? (request as { body?: unknown }).body
      done(body === undefined ? bodyConsumed() : parsedBodyText(body, maxBytes))
      return
    }
    const refuse = () => {
      request.removeAllListeners('data').removeAllListeners('end').resume()
      const linger = setTimeout(() => request.complete || request.destroy(), LINGER_MS).unref()
      request.on('close', () => clearTimeout(linger))
      done(bodyTooLarge(maxBytes))
    }
    const declared = Number(request.headers['content-length'])
    if (declared > maxBytes) {
      refuse()
      return
    }
    const chunks: Buffer[] = []
    let size = 0
    const finish = () => {
      const text = (chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks, size)).toString()
      chunks.length = 0
      done(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text)
    }
    request.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size > maxBytes) return refuse()
      chunks.push(chunk)
      if (size === declared) finish()
    })
    if (!(declared > 0)) request.on('end', finish)
  }

  respond(status: number, text?: string, headers?: HeaderMap): void {
    const { response } = this
    if (this.gone || response.headersSent) return
    // Of long text, Node would copy the whole to put the headers in front, and count the bytes a second time.
    const body = text && text.length > LONG_BODY ? Buffer.from(text) : text
    let all: HeaderMap = {}
    if (body !== undefined) all = { 'content-type': 'application/json', 'content-length': `${Buffer.byteLength(body)}` }
    else if (status !== 204) all = { 'content-length': '0' }
    response.writeHead(status, headers || this.extraHeaders ? { ...all, ...this.extraHeaders, ...headers } : all)
    if (body) {
      // `end(body)` adds an empty chunk, and two chunks take a slower way to the socket than one.
      response.cork()
      response.write(body)
      response.uncork()
    }
    response.end()
  }

  open(headers: HeaderMap): void {
    if (this.gone) return
    const { response } = this
    response.writeHead(200, { ...this.extraHeaders, ...headers })
    // The first event takes the headers along, if it comes in this turn.
    process.nextTick(() => {
      NodeExchange.flush(this)
      if (!this.gone) response.flushHeaders()
    })
  }

  write(text: string): boolean {
    if (this.gone) return true
    const { response } = this
    if (this.pending === '') process.nextTick(NodeExchange.flush, this)
    this.pending += text
    return this.backlog < response.writableHighWaterMark || NodeExchange.flush(this)
  }

  end(): void {
    NodeExchange.flush(this)
    if (!this.gone) this.response.end()
  }

  destroy(): void {
    this.response.destroy()
  }

  drained(): Promise<void> {
    const { response } = this
    NodeExchange.flush(this)
    if (this.gone || response.writableLength < response.writableHighWaterMark) return Promise.resolve()
    this.draining ??= new Promise((resolve) => {
      const done = () => {
        response.off('drain', done).off('close', done)
        this.draining = undefined
        resolve()
      }
      response.on('drain', done).on('close', done)
    })
    return this.draining
  }

  onClose(listener: () => void): void {
    if (this.gone) listener()
    else this.response.on('close', listener)
  }

  private static flush(exchange: NodeExchange): boolean {
    const text = exchange.pending
    exchange.pending = ''
    return text === '' || exchange.gone || exchange.response.write(text)
  }
}
