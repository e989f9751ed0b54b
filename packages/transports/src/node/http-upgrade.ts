import type { IncomingMessage, Server } from 'node:http'
import type { Socket } from 'node:net'
import { NodeExchange } from './http-exchange.js'

export const wantsWebSocket = ({ method, headers }: IncomingMessage): boolean =>
  method === 'GET' && headers.upgrade?.toLowerCase() === 'websocket'

/**
 * Once a server listens for upgrades, Node takes every request with an Upgrade header off its parser, also the POSTs on
 * which Java and curl offer h2c. Such a request is put back on its socket without the offer, for the server to read anew.
 */
function decline(request: IncomingMessage, head: Buffer): void {
  const socket = request.socket as Socket & { server: Server; encrypted?: boolean }
  const lines = request.rawHeaders.flatMap((name, at, all) =>
    at % 2 === 1 || /^(connection|upgrade|http2-settings)$/i.test(name) ? [] : `${name}: ${all[at + 1]}\r\n`,
  )
  // Closing afterwards keeps the server's connection listeners from piling up on one socket.
  const text = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${lines.join('')}Connection: close\r\n\r\n`
  socket.unshift(Buffer.concat([Buffer.from(text, 'latin1'), head]))
  socket.server.emit(socket.encrypted ? 'secureConnection' : 'connection', socket)
}

/** For a WebSocket upgrade, returns the exchange on which it can be refused. Any other upgrade is declined. */
export function takeUpgrade(request: IncomingMessage, head: Buffer, loopback?: boolean): NodeExchange | undefined {
  if (!wantsWebSocket(request)) {
    decline(request, head)
    return undefined
  }
  const { socket } = request
  socket.on('error', () => socket.destroy())
  const response = new (process.getBuiltinModule('node:http').ServerResponse)(request)
  const http = new NodeExchange(request, response, loopback)
  const respond = http.respond.bind(http)
  http.respond = (status, body, headers) => {
    response.assignSocket(socket)
    response.on('finish', () => socket.destroySoon())
    respond(status, body, { ...headers, connection: 'close' })
  }
  return http
}
