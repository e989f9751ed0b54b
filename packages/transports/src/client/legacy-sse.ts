import { FerruleError, messageOf } from '@ferrule/jsonrpc'
import { type Dialer, excerpt, SESSION_HEADER } from '@ferrule/protocol'
import { endsSession, HttpClient, type HttpClientOptions, sessionExpired } from './http-client.js'
import { POST_HEADERS } from './streamable.js'

/**
 * HTTP+SSE, the transport of 2024-11-05: one stream brings every message, and names the address to POST to.
 * The session ends with the stream, so reconnecting, with its new handshake, is left to the caller.
 */
export const legacySseDialer =
  (url: URL, options: HttpClientOptions): Dialer =>
  (events) => {
    const http = new HttpClient(url, options, events)
    const headers: Record<string, string> = { ...POST_HEADERS }
    let found: (endpoint: URL | undefined) => void
    const endpoint = new Promise<URL | undefined>((resolve) => {
      found = resolve
    })
    let announced: string | undefined
    let closed = false
    const keepSession = ({ header }: { header(name: string): string | undefined }) => {
      const id = header(SESSION_HEADER)
      if (id) headers[SESSION_HEADER] = id
    }

    function announce(data: string, base: URL): void {
      const target = URL.canParse(data, base) ? new URL(data, base) : undefined
      if (target?.origin !== base.origin) {
        const place = excerpt(target?.origin ?? data)
        events.closed(
          new FerruleError(
            'redirect_refused',
            `The server asks for messages at another origin, ${place}, which gets none`,
          ),
        )
      } else if (announced !== undefined && announced !== data) {
        events.closed(new FerruleError('connection_lost', 'The server has begun a new session'))
      }
      announced = data
      found(closed || target?.origin !== base.origin ? undefined : target)
    }

    function open(method: string, firstFailure?: unknown): void {
      http.request(method, { accept: 'text/event-stream' }, method === 'POST' ? '' : undefined, {
        head: keepSession,
        event({ type, data }, call) {
          if (type === 'endpoint') announce(data, call.url)
          else if (type === 'message' && data !== '') events.message(data)
        },
        done(call, error) {
          // Some servers open the stream only for a POST.
          if (method === 'GET' && !error && (call.status === 404 || call.status === 405)) open('POST', call.failure)
          else if (call.parser)
            events.closed(error ?? new FerruleError('connection_lost', 'The server closed the event stream'))
          else if (!call.ok) events.closed(error ?? firstFailure ?? call.failure)
          else
            events.closed(
              new FerruleError(
                'invalid_response',
                'The server sent no event stream. Check that the URL is an MCP endpoint',
              ),
            )
        },
      })
    }

    function post(target: URL, text: string, id: number | undefined, delivered: () => void): void {
      const handler: Parameters<HttpClient['request']>[3] = {
        head: keepSession,
        event: ({ type, data }) => type === 'message' && data !== '' && events.message(data),
        done(call, error) {
          delivered()
          if (closed) return
          const failure = error ?? (call.ok ? undefined : call.failure)
          if (!failure) {
            // Some servers answer here and not on the stream.
            if (call.text.includes('"jsonrpc"')) events.message(call.text)
          } else if (id === undefined) events.diagnostic(`A message was not delivered. ${messageOf(failure)}`)
          else if (!endsSession(failure) || id === 1) events.failed(id, failure)
          else {
            const expired = sessionExpired(failure)
            events.expired(expired)
            events.failed(id, expired)
          }
        },
      }
      http.request('POST', headers, text, handler, target)
    }

    open('GET')
    return {
      kind: 'sse',
      send: (text, id) =>
        endpoint.then<unknown>(
          (target) => target && !closed && new Promise<void>((resolve) => post(target, text, id, resolve)),
        ),
      stepUp: (status, scopes) => http.credentials.stepUp(status, scopes),
      async close() {
        closed = true
        found(undefined)
        http.close()
      },
    }
  }
