import { concatBytes } from '@ferrule/jsonrpc'
import type { RefusalError, Servable } from '@ferrule/protocol'
import { Gate } from '../gate.js'
import { bodyConsumed, bodyTooLarge, type HeaderMap, type HttpExchange, parsedBodyText } from './http-exchange.js'
import { type HttpServerOptions, httpServer } from './http-server.js'

const HIGH_WATER_BYTES = 64 * 1024
/** Bun cuts a response that has been silent for about ten seconds. */
const KEEP_ALIVE_MS = 5000

class FetchExchange implements HttpExchange {
  readonly method: string
  readonly url: string
  /** A fetch handler is not told where it listens. */
  readonly loopback = undefined
  extraHeaders: HeaderMap | undefined = undefined
  private readonly host: string
  private controller: ReadableStreamDefaultController<Uint8Array> | undefined = undefined
  private closed = false
  private listeners: (() => void)[] | undefined = undefined
  private readonly room = new Gate()

  constructor(
    private readonly request: Request,
    private readonly parsedBody: unknown,
    private readonly resolve: (response: Response) => void,
  ) {
    const { url } = request
    const start = url.indexOf('//') + 2
    const path = url.indexOf('/', start)
    this.method = request.method
    this.host = url.slice(start, path)
    this.url = url.slice(path)
  }

  get backlog(): number {
    return this.closed ? 0 : HIGH_WATER_BYTES - (this.controller?.desiredSize ?? HIGH_WATER_BYTES)
  }

  header(name: string): string | undefined {
    return this.request.headers.get(name) ?? (name === 'host' ? this.host : undefined)
  }

  headers(): HeaderMap {
    return Object.fromEntries(this.request.headers)
  }

  readBody(maxBytes: number, done: (body: string | RefusalError) => void): void {
    if (this.parsedBody !== undefined) done(parsedBodyText(this.parsedBody, maxBytes))
    else if (this.request.bodyUsed) done(bodyConsumed())
    else this.read(maxBytes).then(done, () => this.respond(400))
  }

  respond(status: number, body?: string, headers?: HeaderMap): void {
    const all = { ...(body !== undefined && { 'content-type': 'application/json' }), ...this.extraHeaders, ...headers }
    this.resolve(new Response(body, { status, headers: all }))
    this.close()
  }

  open(headers: HeaderMap): void {
    const body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          this.controller = controller
          if (this.closed) controller.close()
        },
        pull: () => this.room.open(),
        cancel: () => this.close(),
      },
      { highWaterMark: HIGH_WATER_BYTES, size: (chunk) => chunk.length },
    )
    this.resolve(new Response(body, { headers: { ...this.extraHeaders, ...headers } }))
  }

  write(text: string): boolean {
    if (!this.closed) this.controller?.enqueue(new TextEncoder().encode(text))
    return this.backlog < HIGH_WATER_BYTES
  }

  end(): void {
    if (!this.closed) this.controller?.close()
    this.close()
  }

  destroy(): void {
    this.end()
  }

  drained(): Promise<void> {
    return this.backlog < HIGH_WATER_BYTES ? Promise.resolve() : this.room.wait()
  }

  onClose(listener: () => void): void {
    if (this.request.signal.aborted) this.end()
    if (this.closed) listener()
    else if (this.listeners) this.listeners.push(listener)
    else {
      this.listeners = [listener]
      this.request.signal.addEventListener('abort', () => this.end(), { once: true })
    }
  }

  private async read(maxBytes: number): Promise<string | RefusalError> {
    const { request } = this
    const declared = Number(this.header('content-length') ?? Number.NaN)
    if (declared > maxBytes) return bodyTooLarge(maxBytes)
    // The runtime holds a body to its declared length, and reads it whole far faster than as a stream.
    if (declared >= 0 || !request.body) return request.text()
    const reader = request.body.getReader()
    const chunks: Uint8Array[] = []
    let size = 0
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length
      if (size > maxBytes) {
        reader.releaseLock()
        return bodyTooLarge(maxBytes)
      }
      chunks.push(next.value)
    }
    return new TextDecoder().decode(concatBytes(chunks, size))
  }

  private close(): void {
    this.closed = true
    this.room.open()
    for (const listener of this.listeners?.splice(0) ?? []) listener()
  }
}

export interface HandlerContext {
  /** The body, if the framework has read it already. */
  parsedBody?: unknown
}

export interface HttpHandler {
  /** Runtimes pass their own second argument, which is ignored. */
  (request: Request, context?: HandlerContext | object): Promise<Response>
  /** Lets running calls finish for up to `timeoutMs`, then ends every session. */
  close(timeoutMs?: number): Promise<void>
}

/**
 * A fetch handler that serves MCP at whatever path it is mounted on. It may run in many isolates, so it assumes no
 * memory between requests unless it is given `store: memoryStore()`.
 */
export function httpHandler(server: Servable, options: HttpServerOptions = {}): HttpHandler {
  const keepAliveMs = options.limits?.keepAliveMs ?? server.limits?.keepAliveMs ?? KEEP_ALIVE_MS
  const http = httpServer(server, { ...options, limits: { ...options.limits, keepAliveMs } })
  const handle = (request: Request, context?: HandlerContext) =>
    new Promise<Response>((resolve) => http.handle(new FetchExchange(request, context?.parsedBody, resolve)))
  return Object.assign(handle, { close: (timeoutMs?: number) => http.drain(timeoutMs) })
}
