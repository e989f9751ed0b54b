import { FerruleError, tooLarge } from '@ferrule/jsonrpc'
import { type Dialer, excerpt, type Limits } from '@ferrule/protocol'
import { oversize } from '../pipe.js'
import { headersAsProtocols } from '../socket-headers.js'
import { type CredentialOptions, Credentials } from './credentials.js'
import { statusError } from './http-client.js'
import { type HeaderReader, networkError } from './http-send.js'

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

export interface SocketOpener {
  (request: SocketRequest): SocketLike
  /** Its sockets send credentials as subprotocols, and do not show why an upgrade was refused. */
  standard?: boolean
}

/** Loads what it needs, and returns what opens a socket. */
export type SocketLoader = () => Promise<SocketOpener>

export const standardSockets: SocketLoader = async () => {
  if (typeof WebSocket === 'undefined') throw new FerruleError('missing_dependency', 'This runtime has no WebSocket')
  const open = ({ url, protocols, headers }: SocketRequest) =>
    new WebSocket(url.href, [...protocols, ...headersAsProtocols(headers)])
  return Object.assign(open, { standard: true })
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
    let presented: Record<string, string> | undefined
    const probing = new AbortController()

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
        if (again) return open(create.standard ? ['mcp'] : protocols, attempt + 1)
        throw statusError(status, body, header)
      }
      /** The same request without the upgrade shows whether it was the credentials, and what they lack. */
      async function failed(detail: string): Promise<void> {
        if (create.standard) {
          const request = {
            headers: { ...all, accept: 'application/json' },
            redirect: 'manual',
            signal: probing.signal,
          } as const
          const response = await fetch(url.href.replace(/^ws/, 'http'), request).catch(() => undefined)
          response?.body?.cancel().catch(() => {})
          if (response?.status === 401 || response?.status === 403)
            return refused(response.status, '', (name) => response.headers.get(name) ?? undefined)
        }
        const failure = cause && networkError(cause)
        if (failure?.code === 'connect_failed') throw failure
        throw new FerruleError(
          'connect_failed',
          `Cannot open the WebSocket (${detail}). Check the address, and that the server allows this origin`,
        )
      }
      const opened = create({
        url,
        protocols,
        headers: all,
        limits,
        onRefused: (...response) => refused(...response).catch(events.closed),
      })
      socket = opened
      presented = sent
      opened.binaryType = 'arraybuffer'
      opened.onopen = () => {
        for (const text of queue ?? []) opened.send(text)
        queue = undefined
      }
      opened.onmessage = ({ data }) => {
        const text = typeof data === 'string' ? data : new TextDecoder().decode(data)
        const refusal = oversize(text, limits.maxMessageBytes)
        if (refusal) events.refused(refusal)
        else events.message(text)
      }
      const ended = ({ code, reason }: { code?: number; reason?: string }) => {
        if (settled || closed) return
        settled = true
        const detail = excerpt(reason || cause?.message || `code ${code}`)
        // A socket fails if the server picks none of the subprotocols offered, and many servers know none.
        const mayDrop = protocols.length > 0 && !(create.standard && Object.keys(all).length > 0)
        if (queue) (mayDrop ? open([], attempt) : failed(detail)).catch(events.closed)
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
      stepUp: (status, scopes) => credentials.stepUp(status, scopes, presented),
      async close() {
        closed = true
        probing.abort()
        credentials.close()
        socket?.close(1000)
      },
    }
  }
