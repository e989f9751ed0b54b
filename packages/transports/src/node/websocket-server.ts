import type { IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { messageOf } from '@ferrule/jsonrpc'
import { busy, type Principal, RefusalError, shuttingDown } from '@ferrule/protocol'
import type { WebSocket, WebSocketServer } from 'ws'
import { PipeOutlet, ServedPipe } from '../pipe.js'
import { EXPIRED } from '../server/authentication.js'
import { type HttpExchange, refuseExchange } from '../server/http-exchange.js'
import type { HttpServer } from '../server/http-server.js'
import { headerInProtocols } from '../socket-headers.js'
import { keepAlive, loadWs, maxPayloadFor } from './ws.js'

class SocketOutlet extends PipeOutlet {
  override readonly kind = 'websocket'

  constructor(
    private readonly socket: WebSocket,
    private readonly transport: Socket,
  ) {
    super()
    transport.on('drain', () => this.wake())
    socket.on('close', () => {
      this.connected = false
      this.wake()
    })
  }

  get backlog(): number {
    return this.socket.bufferedAmount
  }

  protected get congested(): boolean {
    return this.transport.writableNeedDrain
  }

  send(text: string): boolean {
    const { socket, transport } = this
    if (socket.readyState !== socket.OPEN) return true
    // The frames of one turn leave in one system call.
    if (transport.writableCorked === 0) {
      transport.cork()
      process.nextTick(() => transport.uncork())
    }
    socket.send(text)
    return !this.congested
  }
}

/** Serves WebSocket upgrades for one endpoint: one message per text frame, behind the same checks as HTTP. */
export class SocketServer {
  private server: WebSocketServer | undefined = undefined

  constructor(private readonly http: HttpServer) {}

  upgrade(exchange: HttpExchange, request: IncomingMessage, head: Buffer): void {
    const { endpoint } = this.http
    const { limits } = endpoint
    const transport = request.socket
    const header = exchange.header.bind(exchange)
    exchange.header = (name) => headerInProtocols(name, header('sec-websocket-protocol')) ?? header(name)
    this.http.admit(exchange, (principal) => {
      loadWs().then(
        ({ WebSocketServer }) => {
          this.server ??= new WebSocketServer({
            noServer: true,
            maxPayload: maxPayloadFor(limits.maxMessageBytes),
            handleProtocols: (offered) => offered.has('mcp') && 'mcp',
          })
          if (endpoint.draining) refuseExchange(exchange, shuttingDown())
          else if (this.server.clients.size >= limits.maxSessions)
            refuseExchange(exchange, busy(`${limits.maxSessions} sockets are open already (maxSessions)`))
          else this.server.handleUpgrade(request, transport, head, (socket) => this.serve(socket, transport, principal))
        },
        (error) => refuseExchange(exchange, new RefusalError(501, messageOf(error))),
      )
    })
  }

  close(): void {
    for (const socket of this.server?.clients ?? []) socket.close(1001, 'The server is shutting down')
  }

  private serve(socket: WebSocket, transport: Socket, principal: Principal | undefined): void {
    const { endpoint } = this.http
    const outlet = new SocketOutlet(socket, transport)
    const pipe = new ServedPipe(endpoint, outlet, principal, () => socket.close(1008, EXPIRED))
    keepAlive(socket, transport, endpoint.limits.keepAliveMs)
    pipe.session.lifetime.watch(() => socket.close(1000, 'The session has ended'))
    // ws closes the socket itself after an error.
    socket.on('error', () => {}).on('close', () => pipe.session.close())
    socket.on('message', (data) => {
      pipe.receiveWhole(data.toString())
      // A client that sends requests and reads no answers is made to wait.
      if (outlet.backlog <= endpoint.limits.maxQueuedBytes || socket.isPaused) return
      socket.pause()
      outlet.drained().then(() => socket.resume())
    })
  }
}
