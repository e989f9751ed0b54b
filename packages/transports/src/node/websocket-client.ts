import type { Agent } from 'node:http'
import { type SocketLike, type SocketLoader, standardSockets } from '../client/websocket.js'
import { keepAlive, loadWs, maxPayloadFor } from './ws.js'

/** `ws` can send headers, bound a message and show why an upgrade was refused. Without it, Node's own socket serves. */
export const nodeSockets =
  (agent?: Agent): SocketLoader =>
  async () => {
    const ws = await loadWs().catch(() => {})
    if (!ws) return standardSockets()
    return ({ url, protocols, headers, limits, onRefused }) => {
      const options = {
        headers,
        agent,
        maxPayload: maxPayloadFor(limits.maxMessageBytes),
        perMessageDeflate: false,
        closeTimeout: 1000,
      }
      const socket = new ws.WebSocket(url, protocols, options)
      socket.on('upgrade', (response) => keepAlive(socket, response.socket, limits.keepAliveMs))
      socket.on('unexpected-response', (_, response) => {
        let body = ''
        response.setEncoding('utf8').on('error', () => {})
        response.on('data', (text) => {
          body += text
          if (body.length > 64 * 1024) response.destroy()
        })
        response.on('close', () => {
          onRefused(response.statusCode as number, body, (name) => response.headers[name] as string | undefined)
          socket.terminate()
        })
      })
      return socket as unknown as SocketLike
    }
  }
