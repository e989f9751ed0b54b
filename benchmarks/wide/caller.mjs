// The caller of the wide rows. It is slower than harness/caller.mjs, but takes any method, notifications and questions.
import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { WebSocket } from 'ws'
import { baseHeaders, clientInfo, revisions } from '../harness/caller.mjs'
import { readLines } from '../harness/lines.mjs'

/** Calls `onEvent(data, id)` for each event. Every server here puts a message on one line. */
function readEvents(response, onEvent) {
  let data, id
  readLines(response, (line) => {
    if (line.startsWith('data:')) data = line.slice(5).trim()
    else if (line.startsWith('id:')) id = line.slice(3).trim()
    else if (line === '' && data) {
      onEvent(data, id)
      data = undefined
    }
  })
}

async function httpTo(measured, scope, fail) {
  const port = await measured.next('listening')
  const agent = new Agent({ keepAlive: true })
  scope.push(() => agent.destroy())
  const send = (path, headers, body) =>
    new Promise((resolve) => {
      const options = { host: '127.0.0.1', port, path, agent, headers: { ...baseHeaders, ...headers } }
      request({ ...options, method: body ? 'POST' : 'GET' }, (response) => {
        if (response.statusCode < 300) resolve(response)
        else response.toArray().then((text) => fail(new Error(`HTTP ${response.statusCode}: ${text}`)), fail)
      })
        .on('error', fail)
        .end(body)
    })
  // Idle connections would race their closing during the other contestants' turns.
  const rest = () =>
    Object.values(agent.freeSockets)
      .flat()
      .map((socket) => socket.destroy())
  return { send, rest }
}

/** Each gives `{ send(text, headers) }`, and passes what arrives to `receive(text, eventId)`. */
const links = {
  stdio({ child: { stdin, stdout } }, _, receive) {
    readLines(stdout, receive)
    return {
      send(text) {
        stdin.cork()
        stdin.write(`${text}\n`)
        process.nextTick(() => stdin.uncork())
      },
    }
  },
  async http(measured, scope, receive, fail) {
    const { send, rest } = await httpTo(measured, scope, fail)
    let session
    return {
      rest,
      async send(text, headers) {
        const response = await send('/mcp', { ...headers, ...session }, text)
        const { 'mcp-session-id': id, 'content-type': type = '' } = response.headers
        if (id) session = { 'mcp-session-id': id }
        if (type.includes('event-stream')) readEvents(response, receive)
        else response.toArray().then((chunks) => type.includes('json') && receive(`${Buffer.concat(chunks)}`), fail)
        return response
      },
    }
  },
  async sse(measured, scope, receive, fail) {
    const { send, rest } = await httpTo(measured, scope, fail)
    const stream = await send('/sse')
    const endpoint = await new Promise((found) =>
      readEvents(stream, (data) => (data[0] === '{' ? receive : found)(data)),
    )
    const { pathname, search } = new URL(endpoint, 'http://127.0.0.1/sse')
    return { rest, send: async (text) => (await send(pathname + search, {}, text)).resume() }
  },
  async websocket(measured, scope, receive, fail) {
    const socket = new WebSocket(`ws://127.0.0.1:${await measured.next('listening')}/mcp`, 'mcp')
    scope.push(() => socket.terminate())
    socket.on('message', (data) => receive(`${data}`)).on('error', fail)
    await once(socket, 'open')
    return { send: (text) => socket.send(text) }
  },
}

const accept = ({ message }) => ({ action: 'accept', content: { reason: message, copies: 2 } })

/** Connects to the process `measured`. `failed` rejects when the process or a connection does. */
export async function connect(measured, scope, transport, era, capabilities = {}) {
  const pending = new Map()
  const caller = { onNotification() {} }
  let fail
  caller.failed = Promise.race([measured.died, new Promise((_, reject) => (fail = reject))])
  caller.failed.catch(() => {})
  let headers = {}
  let lastId = 0
  const send = (message, extra) => link.send(JSON.stringify({ jsonrpc: '2.0', ...message }), { ...headers, ...extra })
  const answer = (id) => new Promise((resolve) => pending.set(id, resolve))

  function receive(text, eventId) {
    if (!text) return
    const { id, method, params, result, error } = JSON.parse(text)
    if (error) fail(new Error(JSON.stringify(error)))
    else if (!method) {
      pending.get(id)?.(result)
      pending.delete(id)
    } else if (id === undefined) caller.onNotification(method, params, eventId)
    else send({ id, result: method === 'ping' ? {} : accept(params) })
  }
  const link = await Promise.race([links[transport](measured, scope, receive, fail), caller.failed])

  const modern = era === 'modern' && {
    'io.modelcontextprotocol/protocolVersion': revisions.modern,
    'io.modelcontextprotocol/clientInfo': clientInfo,
    'io.modelcontextprotocol/clientCapabilities': capabilities,
  }
  async function ask(method, params) {
    const id = ++lastId
    const name = params.name ?? params.uri
    const answered = answer(id)
    if (!modern) send({ id, method, params })
    else {
      const routing = { 'mcp-method': method, ...(name && { 'mcp-name': name }) }
      send({ id, method, params: { ...params, _meta: { ...params._meta, ...modern } } }, routing)
    }
    const result = await answered
    if (result.resultType !== 'input_required') return result
    const answers = Object.entries(result.inputRequests).map(([key, question]) => [key, accept(question.params)])
    return ask(method, { ...params, inputResponses: Object.fromEntries(answers), requestState: result.requestState })
  }

  /** Gets the last request's answer again, from the stream that had the event `eventId`. */
  async function resume(eventId) {
    const answered = answer(lastId)
    const response = await link.send(undefined, { ...headers, 'last-event-id': eventId })
    return answered.finally(() => response.destroy())
  }

  const greeting = { protocolVersion: revisions.legacy, capabilities, clientInfo }
  const agreed = modern || (await Promise.race([ask('initialize', greeting), caller.failed]))
  headers = { 'mcp-protocol-version': agreed.protocolVersion ?? revisions.modern }
  if (!modern) await Promise.race([send({ method: 'notifications/initialized' }), caller.failed])
  return Object.assign(caller, { ask, resume, rest: link.rest })
}
