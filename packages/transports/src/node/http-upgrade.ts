import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { NodeExchange } from './http-exchange.js'

export const wantsWebSocket = ({ method, headers }: IncomingMessage): boolean =>
  method === 'GET' && headers.upgrade?.toLowerCase() === 'websocket'

const responseTo = (request: IncomingMessage): ServerResponse =>
  new (process.getBuiltinModule('node:http').ServerResponse)(request)

/** Makes `response` the last thing that is written to the socket of an upgrade. */
function answerOn(socket: Socket, response: ServerResponse): void {
  response.shouldKeepAlive = false
  response.assignSocket(socket)
  response.on('finish', () => socket.destroySoon())
  socket.on('drain', () => response.emit('drain'))
}

/**
 * Unless a server has a `shouldUpgradeCallback`, Node reports every request with an Upgrade header as an upgrade, also
 * the POSTs on which Java and curl offer h2c. Such a request goes back to the server as a plain one.
 */
export function declineUpgrade(request: IncomingMessage, stream: Duplex): void {
  const socket = request.socket as Socket & { server: Server }
  const response = responseTo(request)
  answerOn(socket, response)
  stream.on('error', () => {}).on('close', () => request.complete || request.destroy())
  // Only reading on shows that the client has left, and before the body's end that would discard the body.
  request.on('end', () => stream.on('end', () => socket.destroy()).resume())
  socket.server.emit('request', request, response)
}

/** The exchange on which a WebSocket upgrade can be refused. */
export function takeUpgrade(request: IncomingMessage, stream: Duplex, loopback?: boolean): NodeExchange {
  stream.on('error', () => stream.destroy())
  const response = responseTo(request)
  const http = new NodeExchange(request, response, loopback)
  const respond = http.respond.bind(http)
  http.respond = (status, body, headers) => {
    answerOn(request.socket, response)
    respond(status, body, headers)
  }
  return http
}
