// A correct server that shares no code with Ferrule, in which one fault can be planted. On stdio: node scripted.mjs [FAULT]
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createInterface } from 'node:readline'
import { WebSocketServer } from 'ws'
import { FAULTS, MODERN } from './faults.mjs'

const LEGACY = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05']
const META = 'io.modelcontextprotocol/'
const INFO = { name: 'scripted', version: '1' }
const failure = (code, data) => ({ error: { code, message: 'Refused', data } })
const tool = (name, more) => ({
  name,
  description: 'A tool',
  inputSchema: { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } },
  ...more,
})

function outcomeOf({ method, params = {} }, modern, keeps) {
  const hints = modern && { ttlMs: 0, cacheScope: 'private' }
  const changing = () => ({ listChanged: true })
  const capabilities = { tools: changing(), resources: changing(), prompts: {}, logging: {}, completions: {} }
  const isLevel = (level) => level === 'info' || !keeps('levels')
  if (modern) {
    const requested = params._meta[`${META}protocolVersion`]
    if (requested !== MODERN && keeps('version')) return failure(-32022, { supported: [MODERN], requested })
    if (!params._meta[`${META}clientCapabilities`] && keeps('meta')) return failure(-32602)
    if (!isLevel(params._meta[`${META}logLevel`] ?? 'info')) return failure(-32602)
  }
  if (params.cursor && params.cursor !== 'next' && keeps('cursor')) return failure(-32602)
  const outputSchema = { type: 'object', properties: { sum: { type: 'number' } }, required: ['sum'] }
  const content = { type: 'text', text: '{"sum":3}' }
  const methods = {
    'tools/list': () => ({ tools: [tool('add', { outputSchema }), tool('slow')], ...hints }),
    'tools/call': () =>
      params.name === 'add' ? { content: [content], structuredContent: { sum: 3 } } : failure(-32602),
    'resources/list': () =>
      params.cursor === 'next'
        ? { resources: [{ uri: 'note://b', name: 'b' }], ...hints }
        : { resources: [{ uri: 'note://a', name: 'a' }], nextCursor: 'next', ...hints },
    'resources/templates/list': () => ({ resourceTemplates: [], ...hints }),
    'resources/read': ({ uri }) =>
      uri.startsWith('note:') ? { contents: [{ uri, blob: 'AP8=' }], ...hints } : failure(modern ? -32602 : -32002),
    'prompts/list': () => ({
      prompts: [{ name: 'plain' }, { name: 'essay', arguments: [{ name: 'topic', required: true }] }],
      ...hints,
    }),
    'prompts/get': ({ name }) => (name === 'plain' ? { messages: [{ role: 'user', content }] } : failure(-32602)),
    'completion/complete': ({ ref }) => (ref.name === 'essay' ? { completion: { values: ['a'] } } : failure(-32602)),
    ...(modern
      ? { 'server/discover': () => ({ supportedVersions: [MODERN], capabilities, ...hints }) }
      : {
          initialize: ({ protocolVersion }) =>
            keeps('legacy')
              ? {
                  protocolVersion: LEGACY.includes(protocolVersion) ? protocolVersion : LEGACY[0],
                  capabilities,
                  serverInfo: INFO,
                }
              : failure(-32022, { supported: [MODERN] }),
          ping: () => ({}),
          'logging/setLevel': ({ level }) => (isLevel(level) ? {} : failure(-32602)),
        }),
  }
  const result = methods[method]?.(params) ?? failure(-32601)
  if (result.error) return result
  return { result: { ...result, ...(modern && { resultType: 'complete', _meta: { [`${META}serverInfo`]: INFO } }) } }
}

function parse(text) {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

const isModern = (message) => !!message?.params?._meta?.[`${META}protocolVersion`]

/** The messages that answer one. `state` lasts as long as the connection. */
function answer(message, fault, state) {
  const keeps = (guard) => fault.drops !== guard
  const jsonrpc = '2.0'
  const valid = message?.jsonrpc === jsonrpc && typeof message.method === 'string' && message.id !== null
  const out = []
  const notify = (method, params) => out.push({ jsonrpc, method: `notifications/${method}`, params })
  const { id, method, params } = message ?? {}
  state.heard?.push(message)
  if (Array.isArray(message) && keeps('batch')) return [message.flatMap((each) => answer(each, fault, state))]
  if (message?.result || message?.error) return []
  if (!valid) out.push({ jsonrpc, id: id ?? null, ...failure(message === undefined ? -32700 : -32600) })
  else if (method === 'subscriptions/listen')
    notify('subscriptions/acknowledged', {
      notifications: params.notifications,
      _meta: { [`${META}subscriptionId`]: id },
    })
  else if (id !== undefined) {
    if (method === 'tools/call') notify('progress', { progressToken: params._meta.progressToken, progress: 1 })
    if (params?.name !== 'slow') out.push({ jsonrpc, id, ...outcomeOf(message, isModern(message), keeps) })
  }
  const response = out.at(-1)
  if (!fault.on || fault.on === (valid ? method : 'invalid'))
    fault.edit?.({ out, response, result: response?.result, error: response?.error, id, method, params, state })
  return out
}

const textOf = (message) => (typeof message === 'string' ? message : JSON.stringify(message))
const decoded = (value) => value?.replace(/^=\?base64\?(.*)\?=$/, (_, text) => Buffer.from(text, 'base64').toString())

function mirrors({ method, params }, headers, keeps) {
  const name = keeps('decoding') ? decoded(headers['mcp-name']) : headers['mcp-name']
  return (
    (headers['mcp-method'] === method || !keeps('method header')) &&
    (headers['mcp-protocol-version'] === params._meta[`${META}protocolVersion`] || !keeps('version header')) &&
    (name === (params.name ?? params.uri) || !keeps('name header')) &&
    (decoded(headers['mcp-param-region']) === params.arguments?.region || !keeps('param header'))
  )
}

/** Serves /mcp, as Streamable HTTP and WebSocket, and /sse. */
export async function serveScripted(fault = {}) {
  const keeps = (guard) => fault.drops !== guard
  const sessions = new Set()
  const streams = new Map()
  const state = { heard: [], events: 0 }
  const foreign = ({ origin, host }) => origin && keeps('origin') && (keeps('host') || origin !== `http://${host}`)

  function replyTo({ method, url, headers }, message, response) {
    const session = headers['mcp-session-id']
    const version = headers['mcp-protocol-version']
    const stream = { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' }
    if (foreign(headers)) return { status: 403 }
    if (url.startsWith('/sse')) {
      if (method !== 'GET') return { status: 405 }
      const path = `/post/${randomUUID()}`
      streams.set(path, response)
      return { status: 200, headers: stream, body: `event: endpoint\ndata: ${path}\n\n`, open: true }
    }
    if (streams.has(url)) {
      for (const each of answer(message, fault, state)) streams.get(url).write(`data: ${textOf(each)}\n\n`)
      return { status: 202, body: 'Accepted' }
    }
    const modern = version === MODERN || isModern(message)
    const json = (status, body) => ({ status, headers: { 'content-type': 'application/json' }, body: textOf(body) })
    if (method === 'GET' || (method === 'DELETE' && !keeps('legacy'))) return { status: 405 }
    if (isModern(message) && message.id && typeof message.method === 'string' && !mirrors(message, headers, keeps))
      return json(400, { jsonrpc: '2.0', id: message.id, ...failure(-32020) })
    if (!modern && message?.method !== 'initialize') {
      if (!sessions.has(session)) return { status: session ? 404 : 400 }
      if (version && !LEGACY.includes(version) && keeps('version header')) return { status: 400 }
      if (method === 'DELETE') return { status: keeps('delete') && sessions.delete(session) ? 204 : 200 }
    }
    const out = answer(message, fault, state)
    if (out.length === 0) return { status: 202 }
    const { error, method: pending } = out.at(-1)
    const malformed = error?.code === -32700 || error?.code === -32600
    const status = malformed ? 400 : modern && error ? (error.code === -32601 ? 404 : 400) : 200
    const events =
      (modern ? '' : `id: ${++state.events}\ndata:\n\n`) + out.map((each) => `data: ${textOf(each)}\n\n`).join('')
    const streamed = status === 200 && (out.length > 1 || pending || message.method === 'prompts/list')
    const reply = streamed ? { status, headers: stream, body: events, open: !!pending } : json(status, out.at(-1))
    if (message?.method === 'initialize' && !error) {
      reply.headers['mcp-session-id'] = fault.session?.(sessions.size) ?? randomUUID()
      sessions.add(reply.headers['mcp-session-id'])
    }
    return reply
  }

  const server = createServer(async (request, response) => {
    const message = parse(Buffer.concat(await request.toArray().catch(() => [])).toString())
    const reply = { headers: {}, body: '', ...replyTo(request, message, response) }
    fault.http?.(reply, request, message)
    response.writeHead(reply.status, reply.headers)[reply.open ? 'write' : 'end'](reply.body)
  })
  new WebSocketServer({ server, verifyClient: ({ req }, done) => done(!foreign(req.headers), 403) }).on(
    'connection',
    (socket) => {
      const own = { heard: state.heard }
      socket.on('message', (data) => {
        for (const each of answer(parse(`${data}`), fault, own)) socket.send(textOf(each))
      })
    },
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${server.address().port}`
  const close = () => server.close().closeAllConnections()
  return { http: `http://${host}/mcp`, sse: `http://${host}/sse`, ws: `ws://${host}/mcp`, heard: state.heard, close }
}

if (process.argv[1] === import.meta.filename) {
  const fault = FAULTS[process.argv[2]] ?? {}
  const state = {}
  fault.start?.()
  for await (const line of createInterface({ input: process.stdin }))
    for (const each of answer(parse(line), fault, state)) process.stdout.write(`${textOf(each)}\n`)
}
