import { decode, ErrorCode, isObject, type RequestMessage, type RpcError, stringify } from '@ferrule/jsonrpc'
import { type Principal, REVISION_HEADER, RefusalError, type Reply } from '@ferrule/protocol'
import type { HttpExchange } from './http-exchange.js'
import type { HttpServer } from './http-server.js'

const RESULT_PREFIX = '{"jsonrpc":"2.0","id":0,"result":'

const badBody = (fault: string) =>
  new RefusalError(400, `The body must be a JSON object of "name" and "arguments". ${fault}`, {
    code: ErrorCode.InvalidRequest,
  })

function requestOf(body: string, { endpoint }: HttpServer): RequestMessage {
  let params: unknown
  try {
    // It is parsed alone first, so that it cannot close the envelope below and add members to it.
    params = JSON.parse(body)
  } catch {
    throw badBody('It is not JSON')
  }
  if (!isObject(params)) throw badBody('It is not an object')
  if (Object.keys(params).some((key) => key !== 'name' && key !== 'arguments')) throw badBody('It has another key')
  const message = decode(`{"jsonrpc":"2.0","id":0,"method":"tools/call","params":${body}}`, endpoint.decoding)
  if ('error' in message) throw badBody((message.error as RpcError).message)
  return message as RequestMessage
}

/** Sends the answer without its envelope, and drops what comes before it. */
function plainReply(http: HttpExchange): Reply {
  return {
    backlog: 0,
    send: () => true,
    drained: () => Promise.resolve(),
    // With a revision, the headers that mirror arguments would be required.
    header: (name) => (name === REVISION_HEADER ? undefined : http.header(name)),
    end(text, status, headers) {
      if (text === undefined) return http.destroy()
      if (text.startsWith(RESULT_PREFIX)) return http.respond(200, text.slice(RESULT_PREFIX.length, -1))
      const { error } = JSON.parse(text)
      http.respond(status ?? (error.code === ErrorCode.InvalidParams ? 400 : 500), stringify({ error }), headers)
    },
  }
}

/** Calls a tool for a caller that speaks no MCP, and that `server` has admitted. */
export function servePlainCall(server: HttpServer, http: HttpExchange, principal: Principal | undefined): void {
  if (http.method !== 'POST')
    throw new RefusalError(405, 'Send { "name", "arguments" } by POST', { headers: { allow: 'POST, OPTIONS' } })
  http.readBody(server.endpoint.limits.maxMessageBytes, (body) => {
    try {
      if (typeof body !== 'string') throw body
      server.checkStaying?.()
      const running = server.endpoint.servePlain(requestOf(body, server), plainReply(http), principal)
      if (running) http.onClose(() => running.done || running.cancel())
    } catch (error) {
      server.refuse(http, error)
    }
  })
}
