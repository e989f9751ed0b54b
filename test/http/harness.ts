import { once } from 'node:events'
import { createServer as createHttpServer, type IncomingMessage, type RequestListener, request } from 'node:http'
import { type AddressInfo, createServer as createTcpServer, connect as dial, type Server, type Socket } from 'node:net'
import { type ClientOptions, connect } from '@ferrule/client'
import { createServer, type HttpServerOptions, httpHandler, memoryStore } from '@ferrule/server'
import { listen } from '@ferrule/server/node'
import { type SseEvent, SseParser } from '@ferrule/transports/sse'
import { getRequestListener } from '@hono/node-server'
import { onTestFinished, vi } from 'vitest'

export { textOf } from '../support/raw.js'

export const MODERN = '2026-07-28'
export const LEGACY = '2025-11-25'
export const ADAPTERS = ['node', 'fetch'] as const
export type Adapter = (typeof ADAPTERS)[number]
type Headers = Record<string, string | undefined>

export const until = <T>(check: () => T | Promise<T>): Promise<T> => vi.waitFor(check, { timeout: 15_000, interval: 5 })
export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

/** Lets the test move the clock of client and server forward, while the sockets stay real. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'], shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
  return (ms: number) => vi.advanceTimersByTimeAsync(ms)
}

/** Resolves with a count once it has stopped rising. */
export async function settled(read: () => number): Promise<number> {
  for (let before = 0; ;) {
    await pause(100)
    if (before > 0 && read() === before) return before
    before = read()
  }
}

/** A server whose `wait` tools run until the test finishes them. */
export function fixture() {
  const server = createServer({ name: 'fixture', version: '1' })
  const calls: { finish(text: string): void; ctx: any }[] = []
  const flood = { sent: 0, done: false }
  const wait = ({ quiet }: any, ctx: any) =>
    new Promise<string>((finish) => {
      calls.push({ finish, ctx })
      if (!quiet) ctx.progress(0)
    })
  const input = { type: 'object' } as const
  server.tool('echo', { input }, ({ text = 'hello' }: any) => text)
  server.tool('big', { input }, ({ bytes }: any) => {
    flood.sent++
    return 'x'.repeat(bytes)
  })
  server.tool('wait', { input }, wait)
  server.tool('wait-read', { input, annotations: { readOnlyHint: true } }, wait)
  server.tool('wait-idempotent', { input, annotations: { idempotentHint: true } }, wait)
  server.tool('ask', {}, async (_, ctx) => (await ctx.elicit('sure', { message: 'Sure?' })).action)
  server.tool('count', { input }, async ({ to, bytes = 0, patient = true }: any, ctx) => {
    for (let step = 1; step <= to && !ctx.signal.aborted; step++) {
      const room = ctx.progress(step, to, 'x'.repeat(bytes))
      flood.sent++
      if (patient) await room
    }
    flood.done = true
    return 'counted'
  })
  server.resource('note://{id}', {}, ({ id }) => id)
  const started = async (index = 0) => {
    await until(() => calls[index]!.ctx)
    return calls[index]!
  }
  return { server, calls, started, flood }
}

/** Binds a server to a free loopback port until the test ends. */
export async function bind(server: Server) {
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const cut = () => {
    for (const socket of sockets) socket.destroy()
  }
  const stop = () => {
    server.close()
    cut()
  }
  onTestFinished(stop)
  return { url: `http://127.0.0.1:${port}/mcp`, port, sockets, cut, stop }
}

export const host = (listener: RequestListener) => bind(createHttpServer(listener))

/** The fixture on a real port, behind either server adapter. */
export async function serve(adapter: Adapter, options: HttpServerOptions = {}) {
  const made = fixture()
  if (adapter === 'node') {
    const listening = await listen(made.server, { port: 0, ...options })
    onTestFinished(() => listening.close(0))
    return { ...made, url: listening.url, port: listening.port, close: listening.close }
  }
  const handler = httpHandler(made.server, { store: memoryStore(), ...options })
  const { url, port } = await host(getRequestListener((each) => handler(each), { overrideGlobalObjects: false }))
  onTestFinished(() => handler.close(0))
  return { ...made, url, port, close: handler.close }
}

/** A client on either client adapter, closed when the test ends. */
export async function open(adapter: Adapter, url: string, options: ClientOptions & { agent?: any } = {}) {
  const client = await connect(url, { ...(adapter === 'fetch' && { fetch }), ...options })
  onTestFinished(() => client.close())
  return client
}

/** A TCP proxy. `pass` may return how many bytes of a chunk from the server get through before the connection is cut. */
export function proxy(port: number, pass: (chunk: Buffer) => number | undefined = () => undefined) {
  return bind(
    createTcpServer({ noDelay: true }, (near) => {
      const far = dial({ port, host: '127.0.0.1', noDelay: true })
      near.on('error', () => {}).on('close', () => far.destroy())
      far.on('error', () => {}).on('close', () => near.end())
      near.pipe(far)
      far.on('data', (chunk: Buffer) => {
        const bytes = pass(chunk)
        near.write(chunk.subarray(0, bytes))
        if (bytes !== undefined) far.destroy()
      })
    }),
  )
}

/** A response that is read only on request. */
export class Raw {
  readonly events: SseEvent[] = []
  readonly parser = new SseParser({ onEvent: (event) => this.events.push(event), onError() {} })
  body = ''
  private readonly decoder = new TextDecoder()
  private ended: Promise<this> | undefined

  constructor(readonly response: IncomingMessage) {
    response.on('error', () => {})
  }

  get status() {
    return this.response.statusCode
  }

  get headers() {
    return this.response.headers
  }

  get messages(): any[] {
    if (this.headers['content-type'] === 'application/json') return [JSON.parse(this.body)]
    return this.events.filter(({ type, data }) => type === 'message' && data).map(({ data }) => JSON.parse(data))
  }

  /** Begins to read, and resolves at the end. */
  read(): Promise<this> {
    this.ended ??= new Promise((resolve) => {
      if (this.response.destroyed) resolve(this)
      this.response.on('close', () => resolve(this))
      this.response.on('data', (chunk) => {
        this.body += this.decoder.decode(chunk, { stream: true })
        this.parser.push(chunk)
      })
    })
    return this.ended
  }

  async message(index = 0) {
    this.read()
    await until(() => this.messages[index].jsonrpc)
    return this.messages[index]
  }

  async last() {
    return (await this.read()).messages.at(-1)
  }
}

export function http(url: string, method: string, given: Headers = {}, body?: unknown): Promise<Raw> {
  const headers = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined))
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers, agent: false }, (response) => resolve(new Raw(response)))
    sent.on('error', reject).end(typeof body === 'object' ? JSON.stringify(body) : body)
    onTestFinished(() => void sent.destroy())
  })
}

export const POST_HEADERS = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' }
export const post = (url: string, body: unknown, headers?: Headers) =>
  http(url, 'POST', { connection: 'keep-alive', ...POST_HEADERS, ...headers }, body)

export const rpc = (method: string, params?: object, id: number = 1) => ({ jsonrpc: '2.0', id, method, params })
export const toolCall = (name: string, args: object = {}, id = 1) =>
  rpc('tools/call', { name, arguments: args, _meta: { progressToken: id } }, id)
export const initialize = (protocolVersion = LEGACY) =>
  rpc('initialize', { protocolVersion, capabilities: {}, clientInfo: { name: 'raw', version: '1' } })

/** The body and the headers of a request as 2026-07-28 has it. */
export function modern(message: any): [any, Record<string, string>] {
  const { method, params } = message
  const _meta = {
    ...params?._meta,
    'io.modelcontextprotocol/protocolVersion': MODERN,
    'io.modelcontextprotocol/clientCapabilities': {},
  }
  const headers = {
    'mcp-protocol-version': MODERN,
    'mcp-method': method,
    ...(params?.name && { 'mcp-name': params.name }),
  }
  return [{ ...message, params: { ...params, _meta } }, headers]
}

export function postModern(url: string, message: object, extra?: Headers) {
  const [body, headers] = modern(message)
  return post(url, body, { ...headers, ...extra })
}

/** A legacy session, driven one request at a time. */
export async function session(url: string, revision = LEGACY, extra?: Headers) {
  const opened = await (await post(url, initialize(revision), extra)).read()
  const id = opened.headers['mcp-session-id'] as string
  const headers = { 'mcp-session-id': id, 'mcp-protocol-version': revision, ...extra }
  const send = (body: unknown, more?: Headers) => post(url, body, { ...headers, ...more })
  return {
    id,
    headers,
    post: send,
    get: (lastEventId?: string) =>
      http(url, 'GET', { ...headers, accept: 'text/event-stream', 'last-event-id': lastEventId }),
    delete: () => http(url, 'DELETE', headers),
    status: async () => (await send(rpc('ping'))).status,
  }
}

export interface Seen {
  method: string
  url: string
  headers: IncomingMessage['headers']
  message: any
}

export const SSE = { 'content-type': 'text/event-stream' }
export const event = (message: object) => `data: ${JSON.stringify(message)}\n\n`
export const json = (response: any, status: number, body: object, headers?: object) =>
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))

/** What a plain legacy server answers to a request. */
export function answerTo({ id, method, params }: any) {
  const results: Record<string, object> = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {}, resources: { subscribe: true } },
      serverInfo: { name: 'fake', version: '1' },
    },
    'tools/call': { content: [{ type: 'text', text: 'done' }] },
    'resources/subscribe': {},
  }
  const result = results[method]
  return { jsonrpc: '2.0', id, ...(result ? { result } : { error: { code: -32601, message: 'Method not found' } }) }
}

/** A legacy Streamable HTTP server. `quirk` answers a request in its place by returning something truthy. */
export async function fake(quirk: (seen: Seen, response: any) => unknown = () => false) {
  const log: Seen[] = []
  let sessions = 0
  const bound = await host(async (incoming, response) => {
    const body = Buffer.concat(await incoming.toArray()).toString()
    const { method = '', url = '', headers } = incoming
    const seen = { method, url, headers, message: body ? JSON.parse(body) : {} }
    log.push(seen)
    if (quirk(seen, response)) return
    const { message } = seen
    if (method !== 'POST') response.writeHead(405).end()
    else if (message.id === undefined || !message.method) response.writeHead(202).end()
    else if (message.method !== 'initialize') json(response, 200, answerTo(message))
    else json(response, 200, answerTo(message), { 'mcp-session-id': `s${++sessions}` })
  })
  return { ...bound, log, seen: (name: string) => log.filter((each) => (each.message.method ?? each.method) === name) }
}
