import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import type { Http2Session } from 'node:http2'
import type { AddressInfo, Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import type { SecureContextOptions } from 'node:tls'
import { FerruleError, type MaybePromise, messageOf } from '@ferrule/jsonrpc'
import { maskError, memoryStore, type Principal, RefusalError, type Servable, shuttingDown } from '@ferrule/protocol'
import { DRAIN_TIMEOUT_MS, pollUntil } from '../server/drain.js'
import type { HttpExchange, HttpRequest } from '../server/http-exchange.js'
import { type HttpServer, type HttpServerOptions, httpServer } from '../server/http-server.js'
import { servePlainCall } from '../server/plain-call.js'
import { isLoopbackAddress, NodeExchange } from './http-exchange.js'
import { takeUpgrade, wantsWebSocket } from './http-upgrade.js'
import { primitives } from './primitives.js'
import { SocketServer } from './websocket-server.js'

export interface ListenOptions extends HttpServerOptions {
  /** Default: 3000. With 0 the system picks one. */
  port?: number
  /** Default: 127.0.0.1. */
  host?: string
  /** Put before every path, as in `/api` for `/api/mcp`. */
  basePath?: string
  /** The `key` and `cert` with which to serve HTTPS. */
  tls?: SecureContextOptions
  /** Offer HTTP/2 beside HTTP/1.1. It needs `tls`. */
  http2?: boolean
  /** Also take `POST /mcp/tools/call` of `{ name, arguments }`, for callers such as curl that speak no MCP. */
  plainCalls?: boolean
  /** Decides what `/ready` answers, until the listener closes. Anyone can ask, unless it throws a `RefusalError`. */
  ready?(request: HttpRequest): MaybePromise<boolean>
  /** More servers on this port: the one to serve at `PREFIX/mcp` and `PREFIX/sse`, if any. */
  mount?(prefix: string): Servable | undefined
  /** Gets requests for other paths, after the Origin, Host and credential checks. False means not found. */
  onRequest?(http: HttpExchange, path: string, principal: Principal | undefined): boolean
}

export interface Listening {
  /** The address of the MCP endpoint. */
  readonly url: string
  readonly port: number
  /** Ends the sessions and sockets of a server that `mount` no longer returns, once its calls have finished. */
  unmount(server: Servable, timeoutMs?: number): Promise<void>
  /** Refuses new calls, lets running ones finish for up to `timeoutMs` (10,000), then closes the port and every connection. */
  close(timeoutMs?: number): Promise<void>
}

interface Site {
  http: HttpServer
  sockets: SocketServer
}

type Handler = (request: IncomingMessage, response: ServerResponse) => void

/** The least time that the last answers get to leave, and the most that a peer gets to hang up. */
const FLUSH_TIMEOUT_MS = 1000
/** How long a proxy gets to close the connections that it keeps for reuse. */
const PROXY_IDLE_MS = 3000

// Node's modules load only here, so that a server on stdio does not pay for them at start.
function createListener({ tls, http2 }: ListenOptions, handler: Handler): Server {
  if (http2 && !tls) throw new TypeError('http2 needs tls, because clients choose HTTP/2 in the TLS handshake')
  if (!tls) return process.getBuiltinModule('node:http').createServer(handler)
  try {
    if (!http2) return process.getBuiltinModule('node:https').createServer(tls, handler)
    return process
      .getBuiltinModule('node:http2')
      .createSecureServer({ ...tls, allowHTTP1: true }, handler as never) as never
  } catch (cause) {
    const message = `The TLS certificate and key must be PEM, and belong together (${messageOf(cause)})`
    throw new FerruleError('listen_failed', message, { cause })
  }
}

function bind(listener: Server, port: number, host: string): Promise<AddressInfo> {
  return new Promise((resolve, reject) => {
    // It stays, so that a later failure to accept a connection does not end the process.
    listener.on('error', (cause: NodeJS.ErrnoException) => {
      const reason = cause.code === 'EADDRINUSE' ? 'the port is in use. Choose another' : cause.message
      reject(new FerruleError('listen_failed', `Cannot listen on ${host}:${port}: ${reason}`, { cause }))
    })
    listener.listen(port, host, () => resolve(listener.address() as AddressInfo))
  })
}

/** Serves Streamable HTTP and WebSocket at `/mcp`, HTTP+SSE at `/sse`, `/health` and `/ready`, on one port. */
export async function listen(server: Servable, options: ListenOptions = {}): Promise<Listening> {
  const base = `/${options.basePath ?? ''}/`.replace(/\/+/g, '/').slice(0, -1)
  const mainPath = `${base}/mcp`
  const settings = { primitives, ...options, store: options.store ?? memoryStore() }
  const sites = new Map<Servable, Site>()
  const main = siteOf(server)
  const connections = new Set<Socket>()
  const multiplexed = new Set<Http2Session>()
  let loopback = true
  let refusesReuse = false
  let draining = false
  let closing: Promise<void> | undefined

  const notFound = () => new RefusalError(404, `Not found. The MCP endpoint is at ${mainPath}`)

  function siteOf(servable: Servable, prefix = ''): Site {
    const http = sites.get(servable)?.http ?? httpServer(servable, settings, prefix)
    if (!sites.has(servable)) sites.set(servable, { http, sockets: new SocketServer(http) })
    return sites.get(servable) as Site
  }

  /** The path below the base, with no query and no trailing slash. */
  function pathOf(url: string): string | undefined {
    const path = url.replace(/\/?(\?.*)?$/s, '')
    return `${path}/`.startsWith(`${base}/`) ? path.slice(base.length) : undefined
  }

  function route(url: string): Site | undefined {
    if (url === mainPath) return main
    const prefix = /^(.*)\/(?:mcp|sse)$/.exec(pathOf(url) ?? '')?.[1]
    const servable = prefix === '' ? server : prefix && options.mount?.(prefix)
    if (servable && draining && !sites.has(servable)) {
      // Among several instances, a site that drains sends every request elsewhere.
      if (settings.store.cluster) return main
      throw shuttingDown()
    }
    return servable ? siteOf(servable, prefix) : undefined
  }

  function serveOther(http: NodeExchange): void {
    const path = pathOf(http.url)
    // Probes come with any Host and no credentials, so the answer tells nothing more.
    if (path === '/health' || path === '/mcp/health') {
      main.http.guard.check(http) // For its CORS headers alone.
      http.respond(closing ? 503 : 200, `{"status":"${closing ? 'draining' : 'ok'}"}`, { 'cache-control': 'no-store' })
      return
    }
    if (path === '/ready') {
      const check = async () => !closing && (!options.ready || (await options.ready(http))) && !closing
      check()
        .catch((error) => (error instanceof RefusalError ? error : void maskError(error, server)))
        .then((ready) => {
          if (ready instanceof RefusalError) return main.http.refuse(http, ready)
          const status = ready ? 'ok' : closing ? 'draining' : 'unavailable'
          http.respond(ready ? 200 : 503, `{"status":"${status}"}`, { 'cache-control': 'no-store' })
        })
      return
    }
    main.http.admit(http, (principal) => {
      if (options.plainCalls && path === '/mcp/tools/call') servePlainCall(main.http, http, principal)
      else if (path === undefined || !options.onRequest?.(http, path, principal)) throw notFound()
    })
  }

  const listener = createListener(options, (request, response) => {
    const http = new NodeExchange(request, response, loopback)
    try {
      if (refusesReuse && request.httpVersionMajor === 1) response.setHeader('connection', 'close')
      const site = route(http.url)
      if (site) site.http.handle(http)
      else serveOther(http)
    } catch (error) {
      main.http.refuse(http, error)
    }
  })
  // Longer than the idle timeouts of common proxies and clients, so that they close first and no request meets a reset.
  listener.keepAliveTimeout = 76_000
  const track =
    <Each extends Socket | Http2Session>(open: Set<Each>) =>
    (each: Each) => {
      open.add(each)
      each.on('close', () => open.delete(each))
    }
  listener.on('connection', track(connections))
  listener.on('secureConnection', track(connections))
  listener.on('session', track(multiplexed))
  // A request that offers h2c is a plain one. HTTP/2's server takes this as a property, and not as an option.
  Object.assign(listener, { shouldUpgradeCallback: wantsWebSocket })
  listener.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const http = takeUpgrade(request, socket, loopback)
    try {
      const site = route(http.url)
      if (site) site.sockets.upgrade(http, request, head)
      // Only those who are let in may learn which servers exist.
      else main.http.admit(http, () => main.http.refuse(http, notFound()))
    } catch (error) {
      main.http.refuse(http, error)
    }
  })

  async function unmount(servable: Servable, timeoutMs?: number): Promise<void> {
    const site = sites.get(servable)
    await site?.http.drain(timeoutMs)
    site?.sockets.close()
    sites.delete(servable)
  }

  /**
   * One of several instances closes its port, which sends a proxy elsewhere, and serves the connections that it has.
   * Answers, cancellations and resumptions reach it through the others.
   */
  async function stepAside(timeoutMs: number): Promise<void> {
    // HTTP's own close() would also cut idle connections, on which a request may be on its way.
    process.getBuiltinModule('node:net').Server.prototype.close.call(listener)
    refusesReuse = true
    const lingered = performance.now() + FLUSH_TIMEOUT_MS
    const done = () =>
      [...sites.values()].filter(({ http }) => !http.windDown?.()).length === 0 &&
      (connections.size === 0 || performance.now() > lingered)
    await pollUntil(done, timeoutMs)
  }

  /** Alone, the port stays open while calls run, because their answers, cancellations and resumptions need connections. */
  async function shutDown(timeoutMs: number): Promise<void> {
    const deadline = performance.now() + timeoutMs
    // Calls on a WebSocket or a pinned session may never stop coming, so the last half is for refusing them.
    if (settings.store.cluster) await stepAside(timeoutMs / 2)
    draining = refusesReuse = true
    const left = Math.max(deadline - performance.now(), 0)
    await Promise.all([...sites.keys()].map((servable) => unmount(servable, left)))
    for (const session of multiplexed) session.close()
    // Node's close() cuts a connection whose response has ended, even if most of it is still unsent.
    const flushed = () => multiplexed.size === 0 && [...connections].every((socket) => socket.writableLength === 0)
    await pollUntil(flushed, Math.max(deadline - performance.now(), FLUSH_TIMEOUT_MS))
    // A proxy reuses the connection of a stream that has just ended, and would lose a request if this side closed first.
    if (settings.store.cluster) await pollUntil(() => connections.size === 0, Math.min(PROXY_IDLE_MS, timeoutMs / 2))
    const closed = new Promise((resolve) => listener.close(resolve))
    for (const socket of connections) socket.end()
    await pollUntil(() => connections.size === 0, FLUSH_TIMEOUT_MS)
    for (const socket of connections) socket.destroy()
    await closed
  }

  // An empty host, as from an unset variable, would mean every interface to Node.
  const { address, port } = await bind(listener, options.port ?? 3000, options.host || '127.0.0.1')
  loopback = isLoopbackAddress(address)
  const host =
    address === '0.0.0.0' || address === '::' ? '127.0.0.1' : address.includes(':') ? `[${address}]` : address
  return {
    url: `${options.tls ? 'https' : 'http'}://${host}:${port}${mainPath}`,
    port,
    unmount,
    close(timeoutMs = DRAIN_TIMEOUT_MS) {
      closing ??= shutDown(timeoutMs)
      return closing
    },
  }
}
