import type { Agent } from 'node:http'
import { type HttpSend, networkError } from '../client/http-send.js'

/** An idle socket is dropped after this long, or a second before the server says that it will drop it. */
const IDLE_MS = 4000

/** Requests on `node:http`, which costs a fraction of `fetch`. A given agent is used as it is, and left open. */
export function nodeSend(secure: boolean, given?: Agent): { send: HttpSend; close(): void } {
  const http = secure ? process.getBuiltinModule('node:https') : process.getBuiltinModule('node:http')
  const agent = given ?? new http.Agent({ keepAlive: true, timeout: IDLE_MS })
  const send: HttpSend = ({ url, method, headers, body }, sink) => {
    let over = false
    const end = (error?: unknown) => {
      if (over) return
      over = true
      sink.end(error && networkError(error))
    }
    const hostname = url.hostname.replace(/^\[|\]$/g, '')
    const request = http.request(
      { agent, hostname, port: url.port, path: url.pathname + url.search, method, headers },
      (response) => {
        response.on('error', end).on('end', end)
        response.on('data', (chunk) => over || sink.data(chunk))
        sink.head(response.statusCode as number, (name) => response.headers[name] as string | undefined)
      },
    )
    request.on('error', end).end(body)
    return () => {
      if (over) return
      over = true
      request.destroy()
    }
  }
  return { send, close: () => given || agent.destroy() }
}
