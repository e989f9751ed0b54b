import type { Agent, ClientRequest, RequestOptions } from 'node:http'
import type { Socket } from 'node:net'

/** How long an idle socket is kept, if the server does not say how long it keeps its end. Many close after five. */
const IDLE_MS = 4000
const MAX_IDLE_MS = 60_000
/** A socket is given up this long before the server would close it, so that no request meets the close. */
const MARGIN_MS = 1000
const MAX_FREE = 256
/** A host that computes or blocks for this long may not have read that the server closed a socket meanwhile. */
const RECHECK_MS = 100

export interface SocketPool extends Agent {
  /** Takes a response's `Keep-Alive` header. */
  heed(keepAlive: string | undefined): void
}

/**
 * A keep-alive agent for one origin. Node's own, being for any number of origins, copies the options, builds a name
 * and resets a timer for each request, which together cost more than all of MCP.
 */
export function socketPool(Base: typeof Agent): SocketPool {
  const pool = new Base({ keepAlive: true }) as Agent & { createConnection(options: object): Socket }
  const open = new Set<Socket>()
  const free: { socket: Socket; since: number }[] = []
  let idleMs = IDLE_MS
  let hint: string | undefined
  let sweeper: NodeJS.Timeout | undefined

  function sweep(): void {
    const now = performance.now()
    while (free[0] && now - free[0].since >= idleMs) free.shift()?.socket.destroy()
    sweeper = free.length > 0 ? setTimeout(sweep, idleMs).unref() : undefined
  }

  function connect({ host, port }: RequestOptions): Socket {
    // A server name may not be an address.
    const servername = process.getBuiltinModule('node:net').isIP(host as string) ? undefined : host
    const socket = pool.createConnection({
      host,
      port,
      servername,
      noDelay: true,
      keepAlive: true,
      keepAliveInitialDelay: 30_000,
    })
    open.add(socket)
    // A request has its own listener for errors, and an idle socket's concern nobody.
    socket.on('error', () => {}).on('close', () => open.delete(socket))
    return socket.on('free', () => {
      if (!socket.writable || free.length >= MAX_FREE) socket.destroy()
      else {
        free.push({ socket: Object.assign(socket.unref(), { _httpMessage: null }), since: performance.now() })
        sweeper ??= setTimeout(sweep, idleMs).unref()
      }
    })
  }

  function addRequest(request: ClientRequest, options: RequestOptions, rechecked = false): void {
    if (request.destroyed) return
    for (let idle = free.pop(); idle; idle = free.pop()) {
      const { socket, since } = idle
      const age = performance.now() - since
      if (!socket.writable || !socket.readable || age >= idleMs) {
        socket.destroy()
        continue
      }
      if (age < RECHECK_MS || rechecked) {
        request.reusedSocket = true
        request.onSocket(socket.ref())
      } else {
        free.push(idle)
        // Between two immediates the event loop reads its sockets. This is the real one, also where tests fake the global.
        const { setImmediate } = process.getBuiltinModule('node:timers')
        setImmediate(() => setImmediate(addRequest, request, options, true))
      }
      return
    }
    request.onSocket(connect(options))
  }

  return Object.assign(pool, {
    addRequest,
    heed(keepAlive: string | undefined) {
      if (keepAlive === hint) return
      hint = keepAlive
      const seconds = /timeout=(\d+)/.exec(keepAlive ?? '')?.[1]
      idleMs = seconds ? Math.min(Math.max(Number(seconds) * 1000 - MARGIN_MS, 0), MAX_IDLE_MS) : IDLE_MS
    },
    destroy() {
      clearTimeout(sweeper)
      for (const socket of open) socket.destroy()
    },
  })
}
