import { MAX_DELAY_MS } from '@ferrule/jsonrpc'
import { missingPackage } from '@ferrule/protocol'
import type { WebSocket } from 'ws'

/** A longer message might not fit in a string. */
const MAX_STRING_BYTES = 500_000_000

/** `ws` cannot skip a message, only close its socket. So one somewhat over the limit is read, and fails its call alone. */
export const maxPayloadFor = (maxMessageBytes: number): number => Math.min(2 * maxMessageBytes, MAX_STRING_BYTES)

export async function loadWs(): Promise<typeof import('ws')> {
  try {
    return await import('ws')
  } catch (cause) {
    throw missingPackage('WebSocket on Node', 'ws', cause)
  }
}

/**
 * Pings at each interval, and cuts a socket from which nothing has come for three. Bytes count, because a pong can
 * wait behind a long message. Bun's `ws` shows no bytes, so pongs count too.
 */
export function keepAlive(socket: WebSocket, transport: { bytesRead: number } | null, intervalMs: number): void {
  let heard = transport?.bytesRead
  let silent = 0
  socket.on('pong', () => {
    heard = Number.NaN
  })
  const timer = setInterval(
    () => {
      silent = transport?.bytesRead === heard ? silent + 1 : 0
      heard = transport?.bytesRead
      if (silent > 2) socket.terminate()
      else if (socket.readyState === socket.OPEN) socket.ping()
    },
    Math.min(intervalMs, MAX_DELAY_MS),
  ).unref()
  socket.on('close', () => clearInterval(timer))
}
