// A client's limits, against servers that misbehave. Each case is named after its row in docs/limits.md.
import assert from 'node:assert/strict'
import { mock as mocking } from 'node:test'
import { connect } from '@ferrule/client'
import { clientCredentials, oauth } from '@ferrule/client/oauth'
import { loopback } from '@ferrule/client/oauth/node'
import { inMemory } from '@ferrule/server'
import {
  basic,
  FULL,
  flood,
  json,
  LEGACY,
  MIB,
  MODERN,
  mock,
  open,
  pause,
  range,
  skip,
  spread,
  until,
} from './support.mjs'

const { timers } = mocking
const limits = FULL ? {} : { maxMessageBytes: MIB, maxInFlight: 50 }
const DISCOVERED = { supportedVersions: [MODERN], capabilities: { tools: {} } }
const EVENTS = { 'content-type': 'text/event-stream' }
const result = (response, { id }, body, headers) => json(response, { jsonrpc: '2.0', id, result: body }, headers)

/** A modern server that answers its handshake, and leaves the rest to `handle`. */
const scripted = (handle) =>
  mock((response, message) =>
    message?.method === 'server/discover' ? result(response, message, DISCOVERED) : handle(response, message),
  )

/** A process that answers its handshake, reads no more, and runs `code`. */
function child(code) {
  const answer = JSON.stringify(`${JSON.stringify({ jsonrpc: '2.0', id: 1, result: DISCOVERED })}\n`)
  const script = `process.stdin.once('data', () => { process.stdin.pause(); ${code}; process.stdout.write(${answer}) })`
  return { command: process.execPath, args: ['-e', `${script}; setTimeout(() => {}, 60000)`] }
}

const deafTo = (method, options) => (events) => {
  const transport = inMemory(basic(), options)(events)
  return { ...transport, send: (text) => text.includes(method) || transport.send(text) }
}

/** A server of 2025-11-25 with tasks, which leaves its tools to `handle`. */
const withTasks = (handle) =>
  mock((response, message) => {
    const capabilities = { tools: {}, tasks: { requests: { tools: { call: {} } } } }
    if (message?.method === 'initialize') result(response, message, { protocolVersion: LEGACY, capabilities })
    else if (message?.method === 'tools/call') handle(response, message)
    else response.writeHead(message ? 202 : 405).end()
  })

function answering(answer) {
  const server = basic().use((next) => (call) => (call.method === 'server/discover' ? next(call) : answer(call)))
  return open(inMemory(server))
}

/** A server that wants a token, and its authorization server, whose token endpoint is `handle`. */
async function guarded(handle) {
  const url = await mock((response, _, { url: path }) => {
    const { origin: issuer } = new URL(url)
    if (path === '/token') handle(response)
    else if (path.includes('oauth-protected-resource'))
      json(response, { resource: url, authorization_servers: [issuer] })
    else if (path === '/mcp') response.writeHead(401, { 'www-authenticate': 'Bearer' }).end()
    else {
      const endpoints = { token_endpoint: `${issuer}/token`, authorization_endpoint: `${issuer}/authorize` }
      json(response, {
        issuer,
        ...endpoints,
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
      })
    }
  })
  const client = { id: 'limits', secret: 'secret', issuer: new URL(url).origin }
  return (options) => connect(url, { auth: oauth({ flow: clientCredentials(), client, ...options }) })
}

export const cases = {
  async 'One message: a response that does not end'() {
    for (const [type, start] of [
      ['application/json', '"'],
      ['text/event-stream', 'data: '],
    ]) {
      const url = await scripted(
        (response) => response.writeHead(200, { 'content-type': type }).write(start) && flood(response),
      )
      await assert.rejects((await open(url, { limits })).callTool('any'), { code: 'message_too_large' })
    }
  },
  async 'Unanswered calls: on one connection'() {
    const client = await open(deafTo('tools/call'), { limits })
    range(limits.maxInFlight ?? 50_000, () => client.callTool('hang').catch(() => {}))
    await assert.rejects(client.callTool('echo'), { code: 'overloaded' })
  },
  async 'Starting a server and the handshake'() {
    await assert.rejects(connect(await mock(() => {}), { connectTimeoutMs: 30 }), /connectTimeoutMs/)
  },
  async "A server's silence on `server/discover`"() {
    const deaf = deafTo('server/discover', { revisions: [LEGACY] })
    assert.equal((await open(deaf, { probeTimeoutMs: 20 })).revision, LEGACY)
  },
  async 'A call with no answer or progress'() {
    await assert.rejects((await open(inMemory(basic()))).callTool('hang', {}, { timeoutMs: 20 }), /\(timeoutMs/)
  },
  async 'A call in all, less its questions'() {
    const server = basic()
    server.tool('busy', {}, async (_, ctx) => {
      for (let step = 1; !ctx.signal.aborted; step++) await pause(2).then(() => ctx.progress(step))
    })
    await assert.rejects((await open(inMemory(server))).callTool('busy', {}, { maxTimeoutMs: 30 }), /maxTimeoutMs/)
  },
  async 'Failed polls of a task, in a row'() {
    let polls = 0
    const task = { resultType: 'task', taskId: 't', status: 'working', pollIntervalMs: 1 }
    const url = await scripted((response, message) => {
      if (message.method === 'tools/call') return result(response, message, task)
      if (message.method === 'tasks/get') polls++
      response.writeHead(502).end()
    })
    await assert.rejects((await open(url)).callTool('job'), { status: 502 })
    assert.equal(polls, 1 + 10)
  },
  async 'Idle HTTP connections of one client, on Node'() {
    const sockets = new Set()
    const held = []
    let [together, keepAlive] = [300, 'timeout=86400']
    const url = await scripted((response, message) => {
      const { socket } = response
      if (!sockets.has(socket)) sockets.add(socket.on('close', () => sockets.delete(socket)))
      socket.server.keepAliveTimeout = 0
      held.push(() => result(response, message, {}, keepAlive && { 'keep-alive': keepAlive }))
      if (held.length === together) for (const answer of held.splice(0)) answer()
    })
    const client = await open(url)
    await spread(300, 300, () => client.request('any'))
    await until(() => sockets.size <= 256)
    assert.equal(sockets.size, 256)
    together = 1
    keepAlive = undefined
    for (const idleMs of [60_000, 4000]) {
      const before = [...sockets]
      skip(idleMs)
      await client.request('any')
      assert.ok(
        [...sockets].some((socket) => !before.includes(socket)),
        'An old connection was used',
      )
      await until(() => !before.some((socket) => sockets.has(socket)))
    }
  },
  async 'Open tasks of 2025-11-25 on one connection'() {
    const tokens = []
    const url = await withTasks((response, message) => {
      if (message.params.task) {
        tokens.push(message.params._meta.progressToken)
        return result(response, message, { task: { taskId: `${tokens.length}`, status: 'working' } })
      }
      const progress = (progressToken) => ({ method: 'notifications/progress', params: { progressToken, progress: 1 } })
      const messages = [...tokens.slice(0, 2).map(progress), { id: message.id, result: { content: [] } }]
      const events = messages.map((each) => `data: ${JSON.stringify({ jsonrpc: '2.0', ...each })}\n\n`)
      response.writeHead(200, EVENTS).end(events.join(''))
    })
    const client = await open(url, { revision: LEGACY })
    const heard = []
    const create = (at) => client.request('tools/call', { name: 'a', task: {} }, { onProgress: () => heard.push(at) })
    await spread(2, 1, create)
    if (FULL) await spread(9999, 10, () => create())
    await client.request('tools/call', { name: 'report', task: undefined })
    assert.deepEqual(heard, FULL ? [1] : [0, 1])
  },
  async 'The stream of an abandoned request for such a task'() {
    const stop = new AbortController()
    let closed = false
    const url = await withTasks((response) => {
      response
        .on('close', () => (closed = true))
        .writeHead(200, EVENTS)
        .flushHeaders()
      timers.enable({ apis: ['setTimeout'] })
      stop.abort()
    })
    const client = await open(url, { revision: LEGACY })
    await assert.rejects(client.request('tools/call', { name: 'a', task: {} }, { signal: stop.signal }))
    const settle = () => fetch(url).then((response) => response.text())
    timers.tick(599_999)
    await settle()
    const early = closed
    timers.tick(1)
    timers.reset()
    assert.equal(early, false)
    await until(() => closed)
  },
  async 'Redirects of one request'() {
    let requests = 0
    const url = await scripted((response) => response.writeHead(307, { location: `/mcp?hop=${++requests}` }).end())
    await assert.rejects((await open(url)).callTool('any'), { code: 'redirect_refused' })
    assert.equal(requests, 1 + 3)
  },
  async 'One list'() {
    for (const size of FULL ? [1, 1000] : [1]) {
      let pages = 0
      const client = await answering(() => ({
        resources: range(size, () => ({ uri: 'a:b', name: 'c' })),
        nextCursor: `${++pages}`,
      }))
      await assert.rejects(client.listResources(), { code: 'invalid_response' })
      assert.equal(pages, size === 1 ? 10_001 : 1001)
    }
  },
  async 'Cached results'() {
    for (const [count, length] of FULL
      ? [
          [10_001, 1],
          [33, MIB],
        ]
      : [[33, MIB]]) {
      let reads = 0
      const client = await answering(() => ++reads && { contents: [{ text: 'x'.repeat(length) }], ttlMs: 3_600_000 })
      await spread(count, 1, (id) => client.readResource(`note://${id}`))
      for (const id of [count - 1, 0]) await client.readResource(`note://${id}`)
      assert.equal(reads, count + 1)
    }
  },
  async '`client.diagnostics`'() {
    const client = await open(
      child(
        "process.stdout.write('noise\\n'.repeat(2000) + 'last\\n'); process.stdin.resume().on('end', process.exit)",
      ),
    )
    assert.equal(client.diagnostics.length, 100)
    assert.match(client.diagnostics.at(-1), /last/)
  },
  async '`client.stderr`'() {
    const client = await open(
      child("process.stderr.write('noise\\n'.repeat(1e6) + 'last\\n'); process.stdin.resume().on('end', process.exit)"),
    )
    await until(() => client.stderr.includes('last'))
    assert.ok(client.stderr.length <= 4096)
  },
  // These wait out fixed pauses.
  ...(FULL && {
    async 'Input that a child does not read'() {
      const client = await open(child(''), { limits: { maxMessageBytes: MIB } })
      const text = 'x'.repeat(MIB / 2)
      const calls = range(100, () => client.callTool('any', { text }))
      await assert.rejects(Promise.race(calls), { code: 'overloaded' })
    },
    async "A child's time to end, once its stdin is closed"() {
      const client = await open(child("process.on('SIGTERM', () => {})"))
      const { pid } = client
      await client.close()
      assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' })
    },
    async 'Failed resumptions of a stream, in a row'() {
      let resumptions = 0
      const opened = { protocolVersion: LEGACY, capabilities: {}, serverInfo: { name: 'mock', version: '1' } }
      const url = await mock((response, message, { headers }) => {
        if (message?.method === 'initialize') result(response, message, opened, { 'mcp-session-id': 's' })
        else if (message?.method === 'tools/call') response.writeHead(200, EVENTS).end('id: 1\nretry: 1\ndata:\n\n')
        else response.writeHead(headers['last-event-id'] ? ++resumptions && 502 : message ? 202 : 405).end()
      })
      await assert.rejects((await open(url, { revision: LEGACY })).callTool('any'), { code: 'connection_lost' })
      assert.equal(resumptions, 6)
    },
  }),
  async 'A request to an authorization server'() {
    await assert.rejects((await guarded(() => {}))({ timeout: 100 }), /no answer in 100 ms/)
  },
  async 'Its answer'() {
    await assert.rejects((await guarded((response) => flood(response.writeHead(200))))(), /longer than 1048576 bytes/)
  },
  async "A person's time to log in"() {
    const flow = loopback({ timeout: 20, open() {} })
    await assert.rejects((await guarded(() => {}))({ flow }), /timeout|timed out|within/i)
  },
}
