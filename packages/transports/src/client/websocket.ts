import { FerruleError, tooLarge } from '@ferrule/jsonrpc'
import { type Dialer, excerpt, type Limits } from '@ferrule/protocol'
import { type CredentialOptions, Credentials } from './credentials.js'
import { statusError } from './http-client.js'
import type { HeaderReader } from './http-send.js'

export type SocketLike = Pick<
  WebSocket,
  'send' | 'close' | 'onopen' | 'onmessage' | 'onclose' | 'onerror' | 'binaryType'
>

export interface SocketRequest {
  url: URL
  protocols: string[]
  headers: Record<string, string>
  limits: Limits
  /** Called in place of any event, where the platform shows the response that refused the upgrade. */
  onRefused(status: number, body: string, header: HeaderReader): void
}

/** Loads what it needs, and returns what opens a socket. */
export type SocketLoader = () => Promise<(request: SocketRequest) => SocketLike>

export const standardSockets: SocketLoader = async () => {
  if (typeof WebSocket === 'undefined') throw new FerruleError('missing_dependency', 'This runtime has no WebSocket')
  return ({ url, protocols, headers }) => {
    if (Object.keys(headers).length === 0) return new WebSocket(url.href, protocols)
    throw new FerruleError(
      'invalid_header',
      'A standard WebSocket cannot send headers. Connect over HTTP, or on Node install ws',
    )
  }
}

const TOO_BIG = 1009

/** WebSocket: one message per text frame. */
export const websocketDialer =
  (address: URL, options: CredentialOptions, load: SocketLoader): Dialer =>
  (events) => {
    const credentials = new Credentials(address, options, events)
    const { url } = credentials
    const { limits } = events
    let socket: SocketLike | undefined
    let queue: string[] | undefined = []
    let closed = false

    async function open(protocols: string[], attempt: number): Promise<void> {
      const [create, { all, sent }] = await Promise.all([load(), credentials.headers(url, 'GET')])
      if (closed) return
      let settled = false
      let cause: (Error & { code?: string }) | undefined
      async function refused(status: number, body: string, header: HeaderReader): Promise<void> {
        settled = true
        // Some servers refuse a subprotocol that they do not know.
        if (status === 400 && protocols.length > 0) return open([], attempt)
        const again =
          credentials.mayChallenge(status, attempt) &&
          (await credentials.challenge(url, 'GET', status, header, sent, attempt))
        if (again) return open(protocols, attempt + 1)
        throw statusError(status, body, header)
      }
      const opened = create({
        url,
        protocols,
        headers: all,
        limits,
        onRefused: (...response) => refused(...response).catch(events.closed),
      })
      socket = opened
      opened.binaryType = 'arraybuffer'
      opened.onopen = () => {
        for (const text of queue ?? []) opened.send(text)
        queue = undefined
      }
      opened.onmessage = ({ data }) => {
        const text = typeof data === 'string' ? data : new TextDecoder().decode(data)
        if (text.length > limits.maxMessageBytes) events.closed(tooLarge(limits.maxMessageBytes))
        else events.message(text)
      }
      const ended = ({ code, reason }: { code?: number; reason?: string }) => {
        if (settled || closed) return
        settled = true
        const detail = excerpt(reason || cause?.message || `code ${code}`)
        // A socket fails if the server picks none of the subprotocols offered, and many servers know none.
        if (queue && protocols.length > 0) open([], attempt).catch(events.closed)
        else if (queue)
          events.closed(
            new FerruleError(
              'connect_failed',
              `Cannot open the WebSocket (${detail}). Check the address, and that the server allows this origin`,
            ),
          )
        else if (cause?.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') events.closed(tooLarge(limits.maxMessageBytes))
        else if (code === TOO_BIG)
          events.closed(
            new FerruleError('message_too_large', "A message was over the server's size limit (maxMessageBytes)"),
          )
        else events.closed(new FerruleError('connection_lost', `The WebSocket closed (${detail})`))
      }
      opened.onclose = ended
      opened.onerror = (event) => {
        cause = (event as ErrorEvent).error
        // Not every runtime follows a failed opening with a close.
        if (queue) ended({ code: 1006 })
      }
    }

    open(['mcp'], 1).catch(events.closed)
    return {
      kind: 'websocket',
      send: (text) => (queue ? queue.push(text) : socket?.send(text)),
      async close() {
        closed = true
        credentials.close()
        socket?.close(1000)
      },
    }
  }
