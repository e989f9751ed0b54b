import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import type { SecureContextOptions } from 'node:tls'
import { FerruleError } from '@ferrule/jsonrpc'
import { busy, memoryStore, RefusalError, type Servable } from '@ferrule/protocol'
import { refuseExchange } from '../server/http-exchange.js'
import { HttpServer, type HttpServerOptions } from '../server/http-server.js'
import { isLoopbackAddress, NodeExchange } from './http-exchange.js'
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
  /** More servers on this port: the one to serve at `PREFIX/mcp` and `PREFIX/sse`, if any. */
  mount?(prefix: string): Servable | undefined
  /** Gets requests for other paths, after the Origin, Host and credential checks. False means not found. */
  onRequest?(request: IncomingMessage, response: ServerResponse, path: string): boolean
}

export interface Listening {
  /** The address of the MCP endpoint. */
  readonly url: string
  readonly port: number
  /** Ends the sessions and sockets of a server that `mount` no longer returns, once its calls have finished. */
  unmount(server: Servable, timeoutMs?: number): Promise<void>
  /** Takes no new connections, lets running calls finish for up to `timeoutMs` (10,000), and closes the rest. */
  close(timeoutMs?: number): Promise<void>
}

interface Site {
  http: HttpServer
  sockets: SocketServer
}

type Handler = (request: IncomingMessage, response: ServerResponse) => void

const DRAIN_TIMEOUT_MS = 10_000
/** How long the last answers get to leave, before their connections are cut. */
const FLUSH_TIMEOUT_MS = 1000

// Node's modules load only here, so that a server on stdio does not pay for them at start.
function createListener({ tls, http2 }: ListenOptions, handler: Handler): Server {
  if (http2 && !tls) throw new TypeError('http2 needs tls, because clients choose HTTP/2 in the TLS handshake')
  if (!tls) return process.getBuiltinModule('node:http').createServer(handler)
  if (!http2) return process.getBuiltinModule('node:https').createServer(tls, handler)
  return process
    .getBuiltinModule('node:http2')
    .createSecureServer({ ...tls, allowHTTP1: true }, handler as never) as never
}

function bind(listener: Server, port: number, host: string): Promise<AddressInfo> {
  return new Promise((resolve, reject) => {
    listener.once('error', (cause: NodeJS.ErrnoException) => {
      const reason = cause.code === 'EADDRINUSE' ? 'the port is in use. Choose another' : cause.message
      reject(new FerruleError('listen_failed', `Cannot listen on ${host}:${port}: ${reason}`, { cause }))
    })
    listener.listen(port, host, () => resolve(listener.address() as AddressInfo))
  })
}

/** Serves Streamable HTTP and WebSocket at `/mcp`, HTTP+SSE at `/sse`, and `/health`, on one port. */
export async function listen(server: Servable, options: ListenOptions = {}): Promise<Listening> {
  const base = `/${options.basePath ?? ''}/`.replace(/\/+/g, '/').slice(0, -1)
  const mainPath = `${base}/mcp`
  const settings = { ...options, store: options.store ?? memoryStore() }
  const sites = new Map<Servable, Site>()
  const main = siteOf(server)
  const connections = new Set<Socket>()
  let loopback = true
  let closing: Promise<void> | undefined

  function siteOf(servable: Servable): Site {
    const http = sites.get(servable)?.http ?? new HttpServer(servable, settings)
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
    return servable ? siteOf(servable) : undefined
  }

  function serveOther(http: NodeExchange, request: IncomingMessage, response: ServerResponse): void {
    const path = pathOf(http.url)
    // Probes come with any Host and no credentials, so the answer tells nothing more.
    if (path === '/health' || path === '/mcp/health') {
      http.respond(closing ? 503 : 200, `{"status":"${closing ? 'draining' : 'ok'}"}`, { 'cache-control': 'no-store' })
      return
    }
    main.http.admit(http, () => {
      if (path !== undefined && options.onRequest?.(request, response, path)) return
      throw new RefusalError(404, `Not found. The MCP endpoint is at ${mainPath}`)
    })
  }

  const listener = createListener(options, (request, response) => {
    const http = new NodeExchange(request, response, loopback)
    const site = route(http.url)
    if (closing && request.httpVersionMajor === 1) response.setHeader('connection', 'close')
    // While it drains, a connection that is open already may still bring answers and cancellations.
    if (site) site.http.handle(http)
    else serveOther(http, request, response)
  })
  // Longer than the idle timeouts of common proxies and clients, so that they close first and no request meets a reset.
  listener.keepAliveTimeout = 76_000
  listener.on('connection', (socket: Socket) => {
    connections.add(socket.on('close', () => connections.delete(socket)))
  })
  listener.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    socket.on('error', () => socket.destroy())
    const response = new (process.getBuiltinModule('node:http').ServerResponse)(request)
    const http = new NodeExchange(request, response, loopback)
    const respond = http.respond.bind(http)
    http.respond = (status, body, headers) => {
      response.assignSocket(socket)
      response.on('finish', () => socket.end())
      respond(status, body, { ...headers, connection: 'close' })
    }
    const site = route(http.url)
    if (closing) refuseExchange(http, busy('The server is shutting down'))
    else if (site) site.sockets.upgrade(http, request, socket, head)
    else refuseExchange(http, new RefusalError(404, `Not found. The MCP endpoint is at ${mainPath}`))
  })

  async function unmount(servable: Servable, timeoutMs = DRAIN_TIMEOUT_MS): Promise<void> {
    const site = sites.get(servable)
    await site?.http.drain(timeoutMs)
    site?.sockets.close()
    sites.delete(servable)
  }

  async function shutDown(timeoutMs: number): Promise<void> {
    const closed = new Promise((resolve) => listener.close(resolve))
    await Promise.all([...sites.keys()].map((servable) => unmount(servable, timeoutMs)))
    const sweep = setInterval(() => listener.closeIdleConnections?.(), 10)
    const cut = setTimeout(() => {
      for (const socket of connections) socket.destroy()
    }, FLUSH_TIMEOUT_MS)
    await closed
    clearInterval(sweep)
    clearTimeout(cut)
  }

  const { address, port } = await bind(listener, options.port ?? 3000, options.host ?? '127.0.0.1')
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
