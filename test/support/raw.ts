// Speaks MCP by hand to a fetch handler, for tests of what no well-behaved client would show.
import { vi } from 'vitest'

export type Fetcher = (request: Request) => Promise<Response>

export const MODERN = '2026-07-28'
export const EVERY_QUESTION = { elicitation: { form: {}, url: {} }, sampling: {}, roots: {} }

export interface RawOptions {
  capabilities?: object
  headers?: Record<string, string>
  signal?: AbortSignal
}

export const until = <T>(check: () => T) => vi.waitFor(check, { interval: 2, timeout: 20_000 })

/** For a server's `authenticate`: the caller is whoever the `x-user` header names. */
export const byUserHeader = (request: { header(name: string): string | undefined }) =>
  request.header('x-user') ? { id: request.header('x-user')!, scopes: [] } : undefined

export const post = (fetcher: Fetcher, body: unknown, { headers, signal }: RawOptions = {}) =>
  fetcher(
    new Request('http://127.0.0.1/mcp', {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
      body: JSON.stringify(body),
      signal,
    }),
  )

/** The messages of a finished reply, whether JSON or SSE. */
export async function messagesOf(response: Response): Promise<any[]> {
  const text = await response.text()
  const isStream = response.headers.get('content-type')?.includes('event-stream')
  return (isStream ? (text.match(/(?<=^data: ?)[[{].*/gm) ?? []) : [text]).map((each) => JSON.parse(each))
}

export const modernRequest = (id: number, method: string, params: any = {}, capabilities: object = EVERY_QUESTION) => ({
  jsonrpc: '2.0',
  id,
  method,
  params: {
    ...params,
    _meta: {
      'io.modelcontextprotocol/protocolVersion': MODERN,
      'io.modelcontextprotocol/clientCapabilities': capabilities,
      ...params._meta,
    },
  },
})

export function postModern(fetcher: Fetcher, method: string, params: any = {}, options: RawOptions = {}) {
  const name = params.uri ?? params.name ?? params.taskId
  const headers = { 'mcp-protocol-version': MODERN, 'mcp-method': method, ...(name && { 'mcp-name': name }) }
  const request = modernRequest(1, method, params, options.capabilities)
  return post(fetcher, request, { ...options, headers: { ...headers, ...options.headers } })
}

/** The answer to one modern request, with its HTTP status. */
export async function send(...request: Parameters<typeof postModern>) {
  const response = await postModern(...request)
  return { status: response.status, ...(await messagesOf(response)).at(-1) }
}

/** Initializes, and returns a function that posts within the session. */
export async function openSession(fetcher: Fetcher, protocolVersion: string, capabilities: object = {}) {
  const params = { protocolVersion, capabilities, clientInfo: { name: 'raw', version: '1' } }
  const response = await post(fetcher, { jsonrpc: '2.0', id: 0, method: 'initialize', params })
  const headers = { 'mcp-session-id': response.headers.get('mcp-session-id')! }
  const inSession = (body: unknown, signal?: AbortSignal) => post(fetcher, body, { headers, signal })
  return Object.assign(inSession, { initialized: (await messagesOf(response))[0].result })
}

export const textOf = (result: any): string => result.content[0].text
