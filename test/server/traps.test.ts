// The places where the specification is easy to get wrong, or where its two eras disagree.
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { PassThrough } from 'node:stream'
import { setImmediate as turn } from 'node:timers/promises'
import { type Client, connect } from '@ferrule/client'
import { createServer, httpHandler, inMemory, memoryStore, RpcError, type Server } from '@ferrule/server'
import { listen, serveStdio } from '@ferrule/server/node'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  EVERY_QUESTION,
  type Fetcher,
  MODERN,
  messagesOf,
  modernRequest,
  openSession,
  post,
  postModern,
  send,
  until,
} from '../support/raw.js'

const TASKS = { extensions: { 'io.modelcontextprotocol/tasks': {} } }

let server: Server
let handler: ReturnType<typeof httpHandler>
const onError = vi.fn()

beforeEach(() => {
  onError.mockClear()
  server = createServer({ name: 'traps', version: '1', onError })
  server.tool('roots', {}, (_, ctx) => turn().then(() => ctx.roots().then(JSON.stringify)))
  server.resource('a://b', {}, () => 'text')
  server.prompt('greet', {}, () => 'Hello')
  handler = httpHandler(server, { store: memoryStore() })
  return () => handler.close(0)
})

/** Replaces the handler with one that knows none of its sessions. */
function restart(): Promise<void> {
  const old = handler
  handler = httpHandler(server, { store: memoryStore() })
  return old.close(0)
}

const legacy = (method: string, params?: object, id = 1) => ({ jsonrpc: '2.0', id, method, params })
const answerIn = async (response: Promise<Response>) => (await messagesOf(await response)).at(-1)

async function connected(...target: Parameters<typeof connect>): Promise<Client> {
  const client = await connect(...target)
  onTestFinished(() => client.close())
  return client
}

const through = (fetcher: Fetcher, options = {}) =>
  connected('http://127.0.0.1/mcp', { fetch: (url, init) => fetcher(new Request(url, init)), ...options })

/** Raw messages to and from the server over stdio. */
function overStdio() {
  const [input, output] = [new PassThrough(), new PassThrough()]
  const received: any[] = []
  createInterface(output).on('line', (line) => received.push(JSON.parse(line)))
  onTestFinished(serveStdio(server, { input, output }).close)
  function request(message: { id: number }): Promise<any> {
    input.write(`${JSON.stringify(message)}\n`)
    return until(() => received.find(({ id }) => id === message.id) ?? expect.unreachable())
  }
  return { request, received }
}

test('a disconnect cancels a modern HTTP call, but not a legacy one', async () => {
  const signals: AbortSignal[] = []
  server.tool('wait', {}, async (_, ctx) => {
    signals.push(ctx.signal)
    await Promise.all([ctx.notify('acme/started'), once(ctx.signal, 'abort')])
  })
  const { url, close } = await listen(server, { port: 0 })
  onTestFinished(() => close(0))
  const remote: Fetcher = async (request) =>
    fetch(url, { method: 'POST', headers: request.headers, body: await request.text() })
  const session = await openSession(remote, '2025-11-25')
  await (await session(legacy('tools/call', { name: 'wait' }))).body!.cancel()
  await (await postModern(remote, 'tools/call', { name: 'wait' })).body!.cancel()
  await until(() => expect(signals.map(({ aborted }) => aborted)).toEqual([false, true]))
  await session({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } })
  expect(signals[0]!.aborted).toBe(true)
})

describe('HTTP statuses', () => {
  const failure = (status: number, code: number) => ({ status, id: 1, error: { code } })

  test('a modern request gets 400 or 404', async () => {
    const headers = { 'mcp-protocol-version': MODERN, 'mcp-method': 'tools/list' }
    const bare = await post(handler, legacy('tools/list'), { headers })
    expect({ status: bare.status, ...(await messagesOf(bare))[0] }).toMatchObject(failure(400, -32602))
    const mismatched = await send(handler, 'tools/list', {}, { headers: { 'mcp-method': 'prompts/list' } })
    expect(mismatched).toMatchObject(failure(400, -32020))
    const _meta = { 'io.modelcontextprotocol/protocolVersion': '2099-01-01' }
    const future = await send(handler, 'tools/list', { _meta }, { headers: { 'mcp-protocol-version': '2099-01-01' } })
    expect(future).toMatchObject(failure(400, -32022))
    for (const method of ['acme/none', 'initialize', 'ping', 'logging/setLevel', 'resources/subscribe'])
      expect(await send(handler, method)).toMatchObject(failure(404, -32601))
    expect(await send(handler, 'tools/call', { name: 'none' })).toMatchObject(failure(200, -32602))
  })

  test('a capability that is missed in the middle of a handler still gets 400', async () => {
    const reply = await send(handler, 'tools/call', { name: 'roots' }, { capabilities: {} })
    expect(reply).toMatchObject(failure(400, -32021))
    expect(reply.error.data).toEqual({ requiredCapabilities: { roots: {} } })
  })

  test('in a session, 404 means only that the session is gone', async () => {
    const session = await openSession((request) => handler(request), '2025-11-25')
    const unknown = await session(legacy('acme/none'))
    expect({ status: unknown.status, ...(await messagesOf(unknown))[0] }).toMatchObject(failure(200, -32601))
    await restart()
    expect((await session(legacy('ping'))).status).toBe(404)
  })
})

describe('era probing', () => {
  /** The server, except that its first `server/discover` gets this outcome. */
  function probedWith(outcome: (id: number) => Response): Fetcher {
    let probed = false
    return async (request) => {
      if (probed || request.headers.get('mcp-method') !== 'server/discover') return handler(request)
      probed = true
      return outcome(((await request.json()) as any).id)
    }
  }

  test('401 is reported, and is no sign of an era', async () => {
    const refusing = probedWith(() => new Response('', { status: 401 }))
    await expect(through(refusing)).rejects.toMatchObject({ code: 'unauthorized' })
  })

  test('after a 5xx the next connection probes again', async () => {
    const client = await through(probedWith(() => new Response('', { status: 500 })))
    expect(client.revision).toBe('2025-11-25')
    await restart()
    await until(() => client.ping())
    expect(client.revision).toBe(MODERN)
  })

  test('a result without supportedVersions means legacy, and is remembered', async () => {
    const client = await through(probedWith((id) => Response.json({ jsonrpc: '2.0', id, result: {} })))
    await restart()
    await until(() => client.ping())
    expect(client.revision).toBe('2025-11-25')
  })

  test('a preflight that refuses the new headers leads to legacy', async () => {
    const blocked: Fetcher = (request) =>
      request.headers.has('mcp-method') ? Promise.reject(new TypeError('Failed to fetch')) : handler(request)
    expect((await through(blocked)).revision).toBe('2025-11-25')
  })

  test.each([
    ['exits', 'process.exit(1)', 2],
    ['stays silent', 'return', 1],
  ])('a legacy child that %s on the probe is reached', async (_, reaction, starts) => {
    const script = `console.error('started')
      require('readline').createInterface(process.stdin).on('line', (line) => {
        const { id, method } = JSON.parse(line)
        if (method === 'server/discover') ${reaction}
        const result = { protocolVersion: '2024-11-05', capabilities: {} }
        if (method === 'initialize') console.log(JSON.stringify({ jsonrpc: '2.0', id, result }))
      })`
    let stderr = ''
    const onStderr = (text: string) => {
      stderr += text
    }
    const client = await connected(
      { command: process.execPath, args: ['-e', script] },
      { probeTimeoutMs: 20, onStderr },
    )
    expect(client.revision).toBe('2024-11-05')
    await until(() => expect(stderr.match(/started/g)).toHaveLength(starts))
  })
})

test('capabilities are per request, on stdio too', async () => {
  const { request } = overStdio()
  const call = (id: number, capabilities: object) =>
    request(modernRequest(id, 'tools/call', { name: 'roots' }, capabilities))
  expect((await call(1, { roots: {} })).result.resultType).toBe('input_required')
  expect((await call(2, {})).error.code).toBe(-32021)
  await request(legacy('initialize', { protocolVersion: '2025-11-25', capabilities: { roots: {} } }, 3))
  expect((await call(4, {})).error.code).toBe(-32021)
})

describe('resultType and cache hints', () => {
  const lists = ['tools/list', 'prompts/list', 'resources/list', 'resources/templates/list']

  test('are in modern results, with safe defaults', async () => {
    for (const method of ['server/discover', 'resources/read', ...lists]) {
      const { result } = await send(handler, method, { uri: 'a://b' })
      expect(result).toMatchObject({ resultType: 'complete', ttlMs: 0, cacheScope: 'private' })
    }
    server.method('acme/empty', () => undefined)
    for (const method of ['prompts/get', 'acme/empty']) {
      const { result } = await send(handler, method, { name: 'greet' })
      expect([result.resultType, result.ttlMs]).toEqual(['complete', undefined])
    }
  })

  test('are in no legacy result', async () => {
    const capabilities = { tools: {}, prompts: {}, resources: {} }
    const cached = createServer({ name: 'cached', version: '1', cache: { ttlMs: 5000 }, capabilities })
    const fetcher = httpHandler(cached, { store: memoryStore() })
    const session = await openSession(fetcher, '2025-11-25')
    expect(Object.keys(session.initialized).sort()).toEqual(['capabilities', 'protocolVersion', 'serverInfo'])
    for (const method of lists) {
      expect((await send(fetcher, method)).result).toMatchObject({ ttlMs: 5000, cacheScope: 'private' })
      expect(Object.values((await answerIn(session(legacy(method)))).result)).toEqual([[]])
    }
    await fetcher.close(0)
  })

  test.each([{ ttlMs: -1 }, { ttlMs: 0.5 }, { ttlMs: Infinity }, { cacheScope: 'shared' }, { ttl: 5 }, 5])(
    'the hints %j are refused where they are given',
    (cache: any) => {
      expect(() => createServer({ name: 'a', version: '1', cache })).toThrow('cache takes ttlMs')
      expect(() => server.resource('a://c', { cache }, () => '')).toThrow('cache takes ttlMs')
    },
  )
})

describe('input_required', () => {
  test('comes from no other method than the three', async () => {
    server.method('acme/ask', async (_, ctx) => ({ roots: await ctx.roots() }))
    server.resource('b://{c}', { list: (ctx) => ctx.roots().then(() => []) }, () => '')
    for (const method of ['acme/ask', 'resources/list']) {
      expect((await send(handler, method)).error.code).toBe(-32603)
      expect(onError.mock.lastCall![0].message).toContain(`and this is ${method}`)
    }
  })

  test('is retried under a new id', async () => {
    const ids: number[] = []
    const spying: Fetcher = async (request) => {
      if (request.headers.get('mcp-method') === 'tools/call') ids.push(((await request.clone().json()) as any).id)
      return handler(request)
    }
    await (await through(spying, { roots: [] })).callTool('roots')
    expect(new Set(ids).size).toBe(2)
  })

  test('can be answered before it is asked, so an answer proves nothing', async () => {
    const { result } = await send(handler, 'tools/call', { name: 'roots', inputResponses: { roots: { roots: [] } } })
    expect(result.content).toMatchObject([{ text: '[]' }])
  })
})

describe('x-mcp-header', () => {
  const input = (type: string) => ({ type: 'object', properties: { zone: { type, 'x-mcp-header': 'Zone' } } })

  test('must agree with the arguments', async () => {
    server.tool('zoned', { input: input('integer') }, () => 'ran')
    const status = async (args: object, headers: Record<string, string>) =>
      (await send(handler, 'tools/call', { name: 'zoned', arguments: args }, { headers })).status
    expect(await status({ zone: 1 }, { 'mcp-param-zone': '1' })).toBe(200)
    expect(await status({ zone: 1 }, { 'mcp-param-zone': '2' })).toBe(400)
    expect(await status({ zone: 1 }, {})).toBe(400)
    expect(await status({}, { 'mcp-param-zone': '1' })).toBe(400)
  })

  test('if misused, is refused by our server, and hides the tool from an HTTP client', async () => {
    expect(() => server.tool('bad', { input: input('object') }, () => '')).toThrow('x-mcp-header "Zone" must be on')
    const tools = ['string', 'object'].map((name) => ({ name, inputSchema: input(name) }))
    server.use((next) => (call) => (call.method === 'tools/list' ? { tools } : next(call)))
    const client = await through(handler)
    expect(await client.listTools()).toEqual([tools[0]])
    expect(client.diagnostics).toEqual([expect.stringContaining('Tool "object"')])
    expect(await (await connected(inMemory(server))).listTools()).toEqual(tools)
  })
})

describe('a subscription', () => {
  test('is acknowledged before any event, and ends with a result at shutdown', async () => {
    const notifications = { toolsListChanged: true, resourceSubscriptions: ['a://b', 'other://c'] }
    const response = await postModern(handler, 'subscriptions/listen', { notifications })
    server.resourceUpdated('a://b')
    server.listChanged('prompts')
    await turn()
    await handler.close()
    const _meta = { 'io.modelcontextprotocol/subscriptionId': 1 }
    const granted = { toolsListChanged: true, resourceSubscriptions: ['a://b'] }
    expect(await messagesOf(response)).toMatchObject([
      { method: 'notifications/subscriptions/acknowledged', params: { notifications: granted, _meta } },
      { method: 'notifications/resources/updated', params: { uri: 'a://b', _meta } },
      { id: 1, result: { resultType: 'complete', _meta } },
    ])
  })

  test.each<[string, (id: number) => object]>([
    ['a result', (id) => ({ id, result: { resultType: 'complete' } })],
    ['a cancellation', (requestId) => ({ method: 'notifications/cancelled', params: { requestId } })],
  ])('that the server ends with %s is opened again', async (_, ending) => {
    let end!: () => void
    const client = await connected((events) => {
      const transport = inMemory(server)(events)
      const send = (text: string, id?: number) => {
        end = () => events.message(JSON.stringify({ jsonrpc: '2.0', ...ending(id!) }))
        return transport.send(text)
      }
      return { ...transport, send }
    })
    const onResume = vi.fn()
    await client.listen({ toolsListChanged: true }, () => {}, onResume)
    end()
    await until(() => expect(onResume).toHaveBeenCalledOnce())
  })
})

test('logs go only to a request that carries a level', async () => {
  server.tool('log', {}, ({ who }, ctx) => turn().then(() => ctx.log('warning', who)))
  const { request, received } = overStdio()
  const calls = [undefined, 'info', 'error'].map((level, id) => {
    const _meta = { 'io.modelcontextprotocol/logLevel': level }
    return request(modernRequest(id, 'tools/call', { name: 'log', arguments: { who: level }, _meta }))
  })
  await Promise.all(calls)
  expect(received.filter(({ method }) => method).map(({ params }) => params.data)).toEqual(['info'])
})

describe('legacy error codes', () => {
  const url = 'https://pay.example/1'
  const elicitations = [{ mode: 'url', message: 'Pay', url, elicitationId: 'e1' }]

  test('-32002 is for legacy callers alone', async () => {
    server.resource('a://gone', {}, () => Promise.reject(new RpcError(-32002, 'Gone')))
    const session = await openSession(handler, '2025-11-25')
    for (const uri of ['a://gone', 'a://none']) {
      expect((await send(handler, 'resources/read', { uri })).error.code).toBe(-32602)
      expect((await answerIn(session(legacy('resources/read', { uri })))).error.code).toBe(-32002)
    }
  })

  test.each([MODERN, '2025-11-25'] as const)('-32042 from a server of %s becomes a question', async (revision) => {
    let paid = false
    server.tool('buy', {}, () => (paid ? 'bought' : Promise.reject(new RpcError(-32042, 'Pay', { elicitations }))))
    const unable = await connected(inMemory(server), { revision })
    await expect(unable.callTool('buy')).rejects.toMatchObject({ code: -32021 })

    const onElicitUrl = vi.fn().mockReturnValueOnce({ action: 'decline' })
    const client = await connected(inMemory(server), { revision, onElicitUrl })
    await expect(client.callTool('buy')).rejects.toThrow('the user did not accept')
    onElicitUrl.mockImplementation(() => {
      paid = true
      return { action: 'accept' }
    })
    expect((await client.callTool('buy')).content).toMatchObject([{ text: 'bought' }])
    expect(onElicitUrl.mock.calls.map(([question]) => question.url)).toEqual([url, url])
  })

  test('each legacy URL elicitation has an id of its own', async () => {
    server.tool('pay', {}, async (_, ctx) => (await ctx.elicit('pay', { message: 'Pay', url })).action)
    const ids = new Set<unknown>()
    const onElicitUrl = (question: any) => ids.add(question.elicitationId) && ({ action: 'accept' } as const)
    const client = await connected(inMemory(server), { revision: '2025-11-25', onElicitUrl })
    await Promise.all([client.callTool('pay'), client.callTool('pay')])
    expect([...ids]).toEqual([expect.any(String), expect.any(String)])
  })
})

test('output that may be other than an object is always wrapped for legacy callers, as is its schema', async () => {
  const tree = { anyOf: [{ const: { $ref: '#' } }, { type: 'array', items: { $ref: '#' } }] }
  server.tool('tree', { output: tree }, ({ value }) => value as never)
  const [modern, old] = [await through(handler), await through(handler, { revision: '2025-11-25' })]
  await Promise.all([modern.listTools(), old.listTools()])
  for (const value of [{ $ref: '#' }, [[], [{ $ref: '#' }]]]) {
    expect((await modern.callTool('tree', { value })).structuredContent).toEqual(value)
    expect((await old.callTool('tree', { value })).structuredContent).toEqual({ result: value })
  }
})

test('after a broken modern stream, only what is harmless is issued again', async () => {
  const runs = vi.fn(() => 'ran')
  for (const hint of ['readOnlyHint', 'idempotentHint', 'destructiveHint'])
    server.tool(hint, { annotations: { [hint]: true } }, runs)
  const broken = new Set<string>()
  const client = await through(async (request) => {
    const name = request.headers.get('mcp-name')
    const response = await handler(request)
    if (!name || broken.has(name)) return response
    broken.add(name)
    return new Response(': cut\n\n', { headers: { 'content-type': 'text/event-stream' } })
  })
  await client.listTools()
  expect((await client.readResource('a://b')).contents).toMatchObject([{ text: 'text' }])
  for (const name of ['readOnlyHint', 'idempotentHint'])
    expect((await client.callTool(name)).content).toMatchObject([{ text: 'ran' }])
  await expect(client.callTool('destructiveHint')).rejects.toThrow('The tool may have run')
  expect(runs).toHaveBeenCalledTimes(5)
})

describe('what one revision has and the next has not', () => {
  test.each([
    ['2025-03-26', 200],
    ['2025-06-18', 400],
    ['2025-11-25', 400],
  ])('a batch in %s gets %i', async (revision, status) => {
    const response = await (await openSession(handler, revision))([legacy('ping'), legacy('tools/list', {}, 2)])
    expect(response.status).toBe(status)
    expect((await messagesOf(response))[0]).toMatchObject(status === 200 ? [{ id: 1 }, { id: 2 }] : { error: {} })
  })

  test('a modern batch is refused', async () => {
    const headers = { 'mcp-protocol-version': MODERN, 'mcp-method': 'tools/list' }
    expect((await post(handler, [modernRequest(1, 'tools/list')], { headers })).status).toBe(400)
  })

  test.each(['2025-06-18', '2025-11-25', MODERN])('a stream in %s is primed only if it may be', async (revision) => {
    server.tool('stream', {}, (_, ctx) => ctx.notify('acme/note'))
    const response = await (revision === MODERN
      ? postModern(handler, 'tools/call', { name: 'stream' })
      : (await openSession(handler, revision))(legacy('tools/call', { name: 'stream' })))
    const text = await response.text()
    expect(/^data: ?$/m.test(text)).toBe(revision === '2025-11-25')
    expect(/^id:/m.test(text)).toBe(revision !== MODERN)
  })

  test('a legacy client gets no task, whatever it declares or asks for', async () => {
    server.tool('job', { task: { required: true } }, () => 'done')
    const session = await openSession(handler, '2025-11-25', { ...TASKS, tasks: {} })
    expect(session.initialized.capabilities).not.toHaveProperty('extensions')
    const { result } = await answerIn(session(legacy('tools/call', { name: 'job', task: { ttl: 1000 } })))
    expect(result).toEqual({ content: [{ type: 'text', text: 'done' }] })

    const created = await send(handler, 'tools/call', { name: 'job' }, { capabilities: TASKS })
    expect(created.result.resultType).toBe('task')
    expect((await answerIn(session(legacy('tasks/get', { taskId: created.result.taskId })))).error).toBeDefined()
    expect((await send(handler, 'tools/call', { name: 'job' }, { capabilities: EVERY_QUESTION })).error.code).toBe(
      -32021,
    )
  })
})
