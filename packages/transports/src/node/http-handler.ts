import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import { memoryStore, type Servable } from '@ferrule/protocol'
import type { HandlerContext } from '../server/fetch-handler.js'
import { type HttpServerOptions, httpServer } from '../server/http-server.js'
import { NodeExchange } from './http-exchange.js'
import { declineUpgrade, takeUpgrade, wantsWebSocket } from './http-upgrade.js'
import { primitives } from './primitives.js'
import { SocketServer } from './websocket-server.js'

export interface NodeHandler {
  /** Express passes its own third argument, which is ignored. A body that it has parsed is found in `request.body`. */
  (request: IncomingMessage, response: ServerResponse, context?: HandlerContext | object): void
  /** For the server's `upgrade` event. A request that offers anything but WebSocket goes back to the server as a plain one. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void
  /** Refuses new calls, lets running ones finish for up to `timeoutMs` (10,000), then ends every session and WebSocket. */
  close(timeoutMs?: number): Promise<void>
}

/** A handler for `node:http`, Express or Fastify, which serves MCP at whatever path it is mounted on. */
export function nodeHandler(server: Servable, options: HttpServerOptions = {}): NodeHandler {
  const http = httpServer(server, { primitives, ...options, store: options.store ?? memoryStore() })
  const sockets = new SocketServer(http)
  const handle = (request: IncomingMessage, response: ServerResponse, context?: HandlerContext) =>
    http.handle(new NodeExchange(request, response, undefined, context?.parsedBody))
  return Object.assign(handle, {
    upgrade(request: IncomingMessage, socket: Duplex, head: Buffer) {
      if (wantsWebSocket(request)) sockets.upgrade(takeUpgrade(request, socket), request, head)
      else declineUpgrade(request, socket)
    },
    close: (timeoutMs?: number) => http.drain(timeoutMs).then(() => sockets.close()),
  })
}
