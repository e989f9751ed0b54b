import type { Agent, ClientRequest, IncomingMessage, OutgoingHttpHeaders } from 'node:http'
import { type HttpSend, networkError } from '../client/http-send.js'
import { socketPool } from './socket-pool.js'

/** Node writes a list out as it is, where it would first store each header of an object under two names. */
function headerList(headers: Record<string, string>, host: string, bytes: number | undefined): OutgoingHttpHeaders {
  const list = 'host' in headers ? [] : ['host', host]
  for (const name in headers) if (name !== 'content-length') list.push(name, headers[name] as string)
  if (bytes !== undefined) list.push('content-length', `${bytes}`)
  return list as unknown as OutgoingHttpHeaders
}

/** Without a listener, Node drops the socket and tells nobody. */
function refuseUpgrade(this: ClientRequest, response: IncomingMessage): void {
  response.socket.destroy()
  this.emit('error', new Error('HTTP 101 switches to a protocol that was not asked for'))
}

/** Requests on `node:http`, which costs a fraction of `fetch`. A given agent is used as it is, and left open. */
export function nodeSend(secure: boolean, given?: Agent): { send: HttpSend; close(): void } {
  const http = secure ? process.getBuiltinModule('node:https') : process.getBuiltinModule('node:http')
  const pool = given ? undefined : socketPool(http.Agent)
  const agent = given ?? pool
  let place: { url: URL; host: string; hostname: string; port: string; path: string } | undefined

  const send: HttpSend = ({ url, method, headers, body }, sink) => {
    let over = false
    const end = (error?: unknown) => {
      if (over) return
      over = true
      sink.end(error && networkError(error))
    }
    if (place?.url !== url) {
      place = {
        url,
        host: url.host,
        hostname: url.hostname.replace(/^\[|\]$/g, ''),
        port: url.port,
        path: url.pathname + url.search,
      }
    }
    const bytes = body === undefined ? body : Buffer.byteLength(body)
    const request = http.request(
      // A proxy's agent changes the headers, which it cannot do to a list.
      {
        agent,
        hostname: place.hostname,
        port: place.port,
        path: place.path,
        method,
        headers: pool ? headerList(headers, place.host, bytes) : headers,
      },
      (response) => {
        pool?.heed(response.headers['keep-alive'] as string | undefined)
        response.on('error', end).on('end', end)
        response.on('data', (chunk) => over || sink.data(chunk))
        sink.head(response.statusCode as number, (name) => response.headers[name] as string | undefined)
      },
    )
    request.on('error', end).on('upgrade', refuseUpgrade)
    // Node writes the headers in the encoding of a text body, and theirs is Latin-1. ASCII is the same in both.
    request.end(bytes === body?.length ? body : Buffer.from(body as string), 'latin1')
    return () => {
      if (over) return
      over = true
      request.destroy()
    }
  }
  return { send, close: () => pool?.destroy() }
}
