// A server's limits. Each case is named after its row in docs/limits.md. In full, sizes and counts are the defaults.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { PassThrough } from 'node:stream'
import { DEFAULT_LIMITS } from '@ferrule/protocol'
import { compileSchema } from '@ferrule/protocol/schema'
import { inMemory, memoryRateLimiter, memoryStore } from '@ferrule/server'
import { authenticator } from '@ferrule/server/auth'
import { jwt } from '@ferrule/server/jwt'
import { listen, serveStdio } from '@ferrule/server/node'
import WebSocket from 'ws'
import {
  basic,
  FULL,
  flood,
  initialize,
  LEGACY,
  later,
  MIB,
  MODERN,
  modern,
  never,
  open,
  pause,
  range,
  refused,
  request,
  serve,
  session,
  spread,
  textOf,
  until,
  usage,
} from './support.mjs'

const SMALL = { maxMessageBytes: MIB, maxInFlight: 50, maxQueuedBytes: 65_536, maxSessions: 20, maxReplayBytes: 65_536 }
const limits = { ...DEFAULT_LIMITS, ...(!FULL && SMALL) }
const limited = (more) => basic({ limits: { ...limits, ...more } })
const line = ({ body }, id = 1) => `${JSON.stringify({ jsonrpc: '2.0', id, ...body })}\n`

function piped(server, options) {
  const [input, output] = [new PassThrough(), new PassThrough()]
  later(serveStdio(server, { input, output, drainTimeoutMs: 1, ...options }).close)
  later(() => output.resume())
  return { input, output }
}

export const cases = {
  async 'One message: an HTTP body that does not end'() {
    const url = await serve(limited())
    await refused(request(url, { body: flood }), 413, /maxMessageBytes/)
    await refused(request(url, { body: (sent) => sent.flushHeaders(), headers: { 'content-length': 2 ** 40 } }), 413)
  },
  async 'One message: a line of eight times the limit'() {
    const { input, output } = piped(limited())
    const chunk = Buffer.alloc(MIB, 'x')
    input.write('{"jsonrpc":"2.0","id":7,"method":"m","params":{"a":"')
    for (let sent = 0; sent < 8 * limits.maxMessageBytes; sent += MIB) input.write(Buffer.from(chunk))
    assert.match(`${await once(output, 'data')}`, /"id":7.*maxMessageBytes/)
    input.write(`"}}\n${line(modern('tools/list'))}`)
    assert.match(`${await once(output, 'data')}`, /"echo"/)
  },
  async 'One message: a WebSocket frame'() {
    const client = await open(await serve(limited()), { transport: 'websocket', limits: { maxMessageBytes: 2 ** 30 } })
    const text = 'x'.repeat(limits.maxMessageBytes)
    await assert.rejects(client.callTool('echo', { text }), /maxMessageBytes/)
  },
  async 'One message: in memory, in both directions and counted in bytes'() {
    const small = { limits: { maxMessageBytes: 2000 } }
    const toSmall = await open(inMemory(basic(small)))
    await assert.rejects(toSmall.callTool('echo', { text: '€'.repeat(700) }), /2000 bytes \(maxMessageBytes/)
    const server = basic()
    server.tool('wide', {}, () => '€'.repeat(700))
    const fromLarge = await open(inMemory(server), small)
    await assert.rejects(fromLarge.callTool('wide'), { code: 'message_too_large' })
    for (const client of [toSmall, fromLarge]) await client.callTool('echo', { text: 'x'.repeat(1400) })
  },
  async 'A WebSocket message that is read in order to be refused'() {
    const socket = new WebSocket((await serve(limited())).replace(/^http/, 'ws')).on('error', () => {})
    await once(socket, 'open')
    socket.send(Buffer.alloc(2 * limits.maxMessageBytes + 1, 'x'))
    assert.equal((await once(socket, 'close'))[0], 1009)
  },
  async 'Nesting in a message'() {
    const body = `{"jsonrpc":"2.0","id":1,"method":"m","params":${'['.repeat(limits.maxMessageBytes - 100)}`
    const url = await serve(limited())
    await refused(request(url, { body }), 400, /maxDepth/)
    const wide = `[${'0,'.repeat(limits.maxMessageBytes / 2 - 300)}${'['.repeat(300)}`
    await refused(request(url, { body: wide }), 400, /maxDepth/)
  },
  async 'Messages in a batch'() {
    const url = await serve(limited())
    const body = `[${'{},'.repeat(limits.maxMessageBytes / 3 - 10)}{}]`
    await refused(request(url, { body, headers: await session(url, '2025-03-26') }), 400, /more than 1000 messages/)
  },
  async 'Unanswered calls: at a server'() {
    const { input, output } = piped(limited())
    const call = modern('tools/call', { name: 'hang' })
    input.write(range(limits.maxInFlight + 1, (id) => line(call, id)).join(''))
    assert.match(`${await once(output, 'data')}`, new RegExp(`^[^\\n]*"id":${limits.maxInFlight},.*503.*maxInFlight`))
  },
  async 'Unanswered calls: running tasks'() {
    const server = limited({ maxInFlight: 50 })
    server.tool('job', { task: true }, never)
    const url = await serve(server)
    const extensions = { 'io.modelcontextprotocol/tasks': {} }
    const call = modern('tools/call', { name: 'job' }, { 'io.modelcontextprotocol/clientCapabilities': { extensions } })
    await spread(50, 5, () => refused(request(url, call), 200, /taskId/))
    await refused(request(url, call), 503, /maxInFlight/)
  },
  async 'Output that waits for one slow reader'() {
    const server = limited()
    const count = 32_768
    server.tool('chatter', {}, (_, ctx) => {
      for (let index = 1; index <= count; index++)
        void [ctx.log('info', 'x'.repeat(FULL ? 2000 : 10)), ctx.progress(index)]
      return never()
    })
    const { input, output } = piped(server)
    const before = await usage()
    input.write(
      line(modern('tools/call', { name: 'chatter' }, { 'io.modelcontextprotocol/logLevel': 'info', progressToken: 1 })),
    )
    await until(() => output.readableLength > 0)
    const held = (await usage()).held - before.held
    assert.ok(held < 3 * limits.maxQueuedBytes + MIB, `${held} bytes wait`)
    let text = ''
    output.on('data', (chunk) => (text += chunk))
    await until(() => /\d+ log messages were dropped/.test(text))
    assert.ok(text.includes(`"progress":${count},`))
  },
  async 'Output that waits for one slow reader: a loop on progress leaves room for timers and cancellation'() {
    const server = limited()
    let ended = 0
    server.tool('spin', {}, async (_, ctx) => {
      // The bound only lets a failure end.
      for (let index = 1; index < 3e6 && !ctx.signal.aborted; index++) await ctx.progress(index)
      ended += ctx.signal.aborted ? 1 : Infinity
    })
    const client = await open(inMemory(server))
    await assert.rejects(client.callTool('spin', {}, { signal: AbortSignal.timeout(5) }))
    // This caller asks for no progress, so nothing is ever written.
    const { input } = piped(server)
    input.write(line(modern('tools/call', { name: 'spin' })))
    await pause(5)
    input.write('{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}}\n')
    await until(() => ended >= 2)
    assert.equal(ended, 2)
  },
  async 'Rounds of questions in one call'() {
    const server = limited()
    server.tool('nag', {}, async (_, ctx) => {
      for (let index = 0; ; index++) await ctx.elicit(`q${index}`, { message: 'Again?' })
    })
    for (const revision of [MODERN, LEGACY]) {
      let asked = 0
      const client = await open(inMemory(server), { revision, onElicit: () => ++asked && { action: 'decline' } })
      await assert.rejects(client.callTool('nag'), /maxInputRounds/)
      assert.equal(asked, limits.maxInputRounds)
    }
  },
  async 'Silence on an open stream or socket'() {
    const url = await serve(limited({ keepAliveMs: 20 }))
    const stream = await request(url, { headers: await session(url) })
    await new Promise((resolve) => stream.on('data', (chunk) => /^:/m.test(chunk) && resolve()))
    await once(new WebSocket(url.replace(/^http/, 'ws'), { autoPong: false }), 'close')
  },
  async 'A JSON Schema'() {
    const deep = range(10_000).reduce((not) => ({ not }), {})
    for (const schema of [
      { title: 'x'.repeat(1e6) },
      deep,
      { anyOf: range(10_001, () => ({})) },
      { pattern: '(a{999}){999}' },
    ])
      assert.throws(() => compileSchema(schema), { code: 'invalid_schema' })
  },
  async 'Faults reported for one value'() {
    assert.equal(compileSchema({ items: { type: 'string' } })(range(1e6)).length, 10)
  },
  async "The wait for a question's answer"() {
    const server = limited({ inputTimeoutMs: 20 })
    server.tool('ask', {}, (_, ctx) => ctx.elicit('sure', { message: 'Sure?' }).then(() => 'answered'))
    for (const revision of [MODERN, LEGACY]) {
      const client = await open(inMemory(server), {
        revision,
        onElicit: () => pause(100).then(() => ({ action: 'decline' })),
      })
      await assert.rejects(client.callTool('ask'), /expired|No answer/)
    }
  },
  async 'Legacy HTTP sessions, and WebSockets: unused sessions make way'() {
    const url = await serve(limited())
    const first = await session(url)
    await spread(1.5 * limits.maxSessions, 10, () => session(url))
    await refused(request(url, { body: { method: 'ping' }, headers: first }), 404)
  },
  async 'Legacy HTTP sessions, and WebSockets: all are in use'() {
    const url = await serve(limited({ maxSessions: 20 }))
    const socket = () => once(new WebSocket(url.replace(/^http/, 'ws')), 'open')
    await spread(20, 5, async () => Promise.all([request(url, { headers: await session(url) }), socket()]))
    await refused(request(url, initialize()), 503, /maxSessions/)
    await assert.rejects(socket(), /503/)
  },
  async 'A legacy session with no sign of its client'() {
    const server = limited({ sessionIdleMs: 20 })
    const ended = new Promise((resolve) =>
      server.use((next) => (call) => call.session.lifetime.watch(resolve) ?? next(call)),
    )
    const url = await serve(server)
    const headers = await session(url)
    await ended
    await refused(request(url, { body: { method: 'ping' }, headers }), 404)
  },
  async 'Resources that one session or subscription watches'() {
    const client = await open(inMemory(limited()))
    const uris = range(30_000, (id) => `note://${id}`)
    await assert.rejects(
      client.listen({ resourceSubscriptions: uris }, () => {}),
      /maxSubscriptions/,
    )
    const legacy = await open(inMemory(limited()), { revision: LEGACY })
    for (const uri of uris.slice(0, 1000)) await legacy.subscribe(uri, () => {})
    await assert.rejects(legacy.request('resources/subscribe', { uri: uris[1000] }), /maxSubscriptions/)
  },
  async 'History for resuming one stream'() {
    const server = limited()
    server.tool('talk', {}, async (_, ctx) => {
      for (let sent = 0; sent < 4 * limits.maxReplayBytes; sent += 8192) await ctx.log('info', 'x'.repeat(8192))
      return 'done'
    })
    const url = await serve(server)
    const headers = await session(url)
    const text = await textOf(await request(url, { body: { method: 'tools/call', params: { name: 'talk' } }, headers }))
    const [, first] = /^id: ?(.*)/m.exec(text)
    await refused(request(url, { headers: { ...headers, 'last-event-id': first } }), 410, /maxReplayBytes/)
  },
  async 'Entries in a page of a list'() {
    const server = limited()
    for (const index of range(1000)) server.tool(`tool${index}`, {}, () => '')
    const client = await open(inMemory(server))
    assert.deepEqual(
      [(await client.request('tools/list')).tools.length, (await client.listTools()).length],
      [1000, 1002],
    )
  },
  async 'Suggestions for one argument'() {
    const server = limited()
    server.resource('day://{day}', { complete: { day: () => range(100_000, String) } }, () => '')
    const client = await open(inMemory(server))
    const { values, hasMore } = await client.complete(
      { type: 'ref/resource', uri: 'day://{day}' },
      { name: 'day', value: '' },
    )
    assert.deepEqual([values.length, hasMore], [100, true])
  },
  async 'A URI that a template matches'() {
    const client = await open(inMemory(limited()))
    await client.readResource('note://'.padEnd(65_536, 'a'))
    for (const length of [65_537, limits.maxMessageBytes / 4])
      await assert.rejects(client.readResource('note://'.padEnd(length, 'a')), /not found/i)
  },
  async 'Parts of a URI template'() {
    assert.throws(() => limited().resource(`x://${'{a}/'.repeat(10_000)}`, {}, () => ''), /over 128 parts/)
  },
  async 'The life of a task and its result'() {
    const server = limited()
    server.tool('job', { task: { ttlMs: 50, pollIntervalMs: 10 } }, never)
    await assert.rejects((await open(inMemory(server))).callTool('job'), /task/i)
  },
  async '`memoryStore`'() {
    const store = memoryStore(FULL ? {} : { maxBytes: MIB })
    const value = 'x'.repeat(1000)
    assert.throws(() => range(FULL ? 300_000 : 2000, (key) => store.set(`${key}`, value, 60_000)), { status: 503 })
    assert.equal(store.get('0'), value)
  },
  async 'Running calls at `close()`'() {
    const listening = await listen(limited(), { port: 0 })
    const client = await open(listening.url)
    await assert.rejects(client.callTool('hang', {}, { onProgress: () => listening.close(20) }), /shut down/)
    await listening.close()
  },
  async 'Running calls once stdin has ended'() {
    const { input, output } = piped(limited(), { drainTimeoutMs: 20 })
    input.end(line(modern('tools/call', { name: 'hang' })))
    assert.match(`${await once(output, 'data')}`, /shut down/)
  },
  async 'Call rate, calls at once, call time, result size'() {
    const server = limited()
    server.tool('rare', { rateLimit: { total: 1 } }, () => '')
    server.tool('alone', { concurrency: { total: 1 } }, never)
    server.tool('slow', { timeoutMs: 10 }, never)
    server.tool('large', { maxResultBytes: 1000 }, () => 'x'.repeat(limits.maxMessageBytes))
    const client = await open(inMemory(server))
    const outcome = (name) => client.callTool(name).then(JSON.stringify, String)
    for (const name of ['rare', 'alone']) outcome(name)
    for (const [name, option] of Object.entries({
      rare: 'rateLimit',
      alone: 'concurrency',
      slow: 'timeoutMs',
      large: 'maxResultBytes',
    }))
      assert.match(await outcome(name), new RegExp(option))
  },
  async 'Counters in `memoryRateLimiter`'() {
    const limiter = memoryRateLimiter()
    const waits = range(200_000, (key) => limiter.take(`${key}`, 1, 3_600_000))
    assert.equal(waits.filter((wait) => wait === 0).length, 100_000)
  },
  async 'A JWT'() {
    const verifier = jwt({ issuer: 'http://127.0.0.1', audience: 'http://127.0.0.1/mcp', jwks: { keys: [] } })
    const authenticate = authenticator({ jwt: verifier, resource: 'http://127.0.0.1/mcp' })
    const header = (name) => (name === 'authorization' ? `Bearer e30.${'a'.repeat(8 * MIB)}.a` : undefined)
    await assert.rejects(async () => authenticate({ method: 'POST', url: '/mcp', header }), { status: 401 })
  },
}
