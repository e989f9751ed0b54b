import { describe, expect, test } from 'vitest'
import {
  ADAPTERS,
  answerTo,
  event,
  fake,
  json,
  LEGACY,
  MODERN,
  open,
  pause,
  proxy,
  SSE,
  serve,
  stopClock,
  textOf,
  until,
} from './harness.js'

const legacy = { revision: LEGACY } as const
const rpcError = (code: number, message: string, data?: object) => ({
  jsonrpc: '2.0',
  id: null,
  error: { code, message, data },
})
/** A server that answers `tools/call` in its own way. */
const onCall = (answer: (response: any, message: any) => unknown) =>
  fake(({ message }, response) => message.method === 'tools/call' && (answer(response, message) ?? true))

describe.each(ADAPTERS)('the %s client', (adapter) => {
  test.each([MODERN, LEGACY] as const)(
    'T1: a %s subscription outlives the deadline of calls, and comments',
    async (revision) => {
      const { url, server } = await serve(adapter)
      const advance = stopClock()
      const client = await open(adapter, url, { revision, maxTimeoutMs: 60_000 })
      const seen: string[] = []
      await client.subscribe('note://1', (uri) => seen.push(uri))
      await Promise.all([expect(client.callTool('wait')).rejects.toMatchObject({ code: 'timeout' }), advance(100_000)])
      server.resourceUpdated('note://1')
      await until(() => expect(seen).toEqual(['note://1']))
      expect(client.diagnostics).toEqual([])
    },
  )

  test.each(['\n', '\r', '\r\n'])('T2: a message on two lines that end in %j arrives byte by byte', async (end) => {
    const { url } = await onCall(async (response, { id }) => {
      const lines = [
        'id: 1',
        'data:',
        '',
        `data: {"id":${id},"jsonrpc":"2.0",`,
        'data: "result":{"content":[{"type":"text","text":"🦊"}]}}',
        '',
        '',
      ]
      response.writeHead(200, SSE)
      for (const byte of Buffer.from(lines.join(end)))
        await new Promise((done) => response.write(Buffer.of(byte), done))
      response.end()
    })
    const client = await open(adapter, url, legacy)
    expect([textOf(await client.callTool('a')), client.diagnostics]).toEqual(['🦊', []])
  })

  test('T2: the id of an empty event is remembered, and retry is respected', async () => {
    let call: any
    let closedAt = 0
    let waited = 0
    const { url } = await fake(({ message, headers }, response) => {
      if (headers['last-event-id'] === 'primed') {
        waited = performance.now() - closedAt
        return response.writeHead(200, SSE).end(event(answerTo(call)))
      }
      if (message.method !== 'tools/call') return false
      call = message
      closedAt = performance.now()
      return response.writeHead(200, SSE).end('id: primed\nretry: 200\ndata:\n\n')
    })
    expect(textOf(await (await open(adapter, url, legacy)).callTool('a'))).toBe('done')
    expect(waited).toBeGreaterThan(190)
  })

  test('T3: a GET that is not offered is not tried again', async () => {
    const attempts = [400, 404, 405, 501, 200].map(async (status) => {
      const { url, seen } = await fake(
        ({ method }, response) => method === 'GET' && response.writeHead(status).end('no session stream'),
      )
      const client = await open(adapter, url, legacy)
      await until(() => expect(seen('GET')).toHaveLength(1))
      await pause(250)
      return [textOf(await client.callTool('a')), seen('GET').length, seen('initialize').length]
    })
    for (const outcome of await Promise.all(attempts)) expect(outcome).toEqual(['done', 1, 1])
  })

  test('T3: a stream that closes at once is reopened with growing waits', async () => {
    const times: number[] = []
    const { url } = await fake(
      ({ method }, response) => method === 'GET' && times.push(performance.now()) && response.writeHead(200, SSE).end(),
    )
    await open(adapter, url, legacy)
    await until(() => expect(times.length).toBeGreaterThan(3))
    for (const [at, least] of [95, 195, 395].entries()) expect(times[at + 1]! - times[at]!).toBeGreaterThan(least)
  })

  test('T4: every POST accepts both formats, and a session carries its headers to the DELETE', async () => {
    const { url, log, seen } = await fake()
    const client = await open(adapter, url)
    await client.callTool('a')
    await client.close()
    for (const { method, headers } of log)
      if (method === 'POST') expect(headers.accept).toBe('application/json, text/event-stream')
    for (const { headers } of log.slice(2))
      expect(headers).toMatchObject({ 'mcp-session-id': 's1', 'mcp-protocol-version': LEGACY })
    expect(seen('DELETE')).toHaveLength(1)
  })

  test.each([307, 308])(
    'T5: a %i that adds a slash is followed with body and headers, and remembered',
    async (status) => {
      const { url, log, seen } = await fake(
        (each, response) => each.url === '/mcp' && response.writeHead(status, { location: '/mcp/' }).end(),
      )
      const client = await open(adapter, url, { ...legacy, headers: { 'x-key': 'k' } })
      expect(textOf(await client.callTool('a'))).toBe('done')
      expect(seen('initialize')[1]!.headers['x-key']).toBe('k')
      expect(log.filter((each) => each.url === '/mcp')).toHaveLength(1)
    },
  )

  test('T5: another origin, a lost body and a loop are refused', async () => {
    const other = await fake()
    for (const [status, location, reason] of [
      [307, other.url, 'another origin'],
      [302, '/b', 'drop the body'],
      [307, '/mcp', 'other redirects'],
    ] as const) {
      const { url } = await fake((_, response) => response.writeHead(status, { location }).end())
      await expect(open(adapter, url, { headers: { 'x-key': 'k' } })).rejects.toMatchObject({
        code: 'redirect_refused',
        message: expect.stringContaining(reason),
      })
    }
    expect(other.log).toEqual([])
  })

  test.each([404, 400])('R1: five calls that get %i for their session share one new handshake', async (status) => {
    const { url, seen } = await fake(
      ({ headers, message }, response) =>
        message.method === 'tools/call' &&
        headers['mcp-session-id'] === 's1' &&
        json(response, status, rpcError(-32000, 'No valid session ID')),
    )
    const events: any[] = []
    const client = await open(adapter, url, { onConnection: (each) => events.push(each) })
    const results = await Promise.all([1, 2, 3, 4, 5].map(() => client.callTool('a')))
    expect(results.map(textOf)).toEqual(Array(5).fill('done'))
    expect(seen('initialize').map(({ headers }) => headers['mcp-session-id'])).toEqual([undefined, undefined])
    expect(seen('tools/call')).toHaveLength(10)
    expect(events).toMatchObject([{ reset: false }, { type: 'disconnected' }, { reset: true }])
  })

  test('R1: a call is retried once, and never after its session had accepted it', async () => {
    const always = await onCall((response) => response.writeHead(404).end())
    await expect((await open(adapter, always.url, legacy)).callTool('a')).rejects.toMatchObject({
      code: 'session_expired',
    })
    expect(always.seen('tools/call')).toHaveLength(2)
    const late = await fake(({ message, headers }, response) => {
      if (headers['last-event-id']) return response.writeHead(404).end()
      return message.method === 'tools/call' && response.writeHead(200, SSE).end('id: 1\nretry: 1\ndata:\n\n')
    })
    await expect((await open(adapter, late.url, legacy)).callTool('a')).rejects.toThrow('The tool may have run')
    expect(late.seen('tools/call')).toHaveLength(1)
  })

  test.each<[string, (response: any, id: number) => unknown, string]>([
    ['404 with text', (response) => response.writeHead(404).end('Not Found'), LEGACY],
    ['400 with -32000', (response) => json(response, 400, rpcError(-32000, 'Bad Request')), LEGACY],
    ['200 with -32601', (response, id) => json(response, 200, { ...rpcError(-32601, 'Unknown'), id }), LEGACY],
    ['an empty result', (response, id) => json(response, 200, { jsonrpc: '2.0', id, result: {} }), LEGACY],
    ['202', (response) => response.writeHead(202).end(), LEGACY],
    [
      '-32022',
      (response) => json(response, 400, rpcError(-32022, 'No', { supported: ['2099-01-01', '2025-06-18'] })),
      '2025-06-18',
    ],
  ])('R3: a probe that gets %s leads to initialize', async (_, answer, revision) => {
    const { url } = await fake(
      ({ message }, response) => message.method === 'server/discover' && answer(response, message.id),
    )
    expect(await open(adapter, url)).toMatchObject({ revision, transport: 'streamable-http' })
  })

  test('R3: a 401 starts authorization, and settles no era', async () => {
    const { url, log } = await fake(({ headers }, response) => !headers.authorization && response.writeHead(401).end())
    await expect(open(adapter, url)).rejects.toMatchObject({ code: 'unauthorized' })
    expect(log).toHaveLength(1)
    let headers = {}
    const challenge = async () => {
      headers = { authorization: 'Bearer t' }
      return true
    }
    await open(adapter, url, { auth: { headers: () => headers, challenge } })
    expect(log.slice(1, 4).map(({ message }) => message.method)).toEqual([
      'server/discover',
      'server/discover',
      'initialize',
    ])
  })

  test.each([
    ['a declared body', 200, { 'content-length': `${256 << 20}` }, 'message_too_large'],
    ['a chunked body', 200, {}, 'message_too_large'],
    ['an event', 200, SSE, 'message_too_large'],
    ['an error page', 502, {}, 'http_error'],
  ])('X5: %s of 256 MB is cut off at the limit', async (_, status, headers, code) => {
    let written = 0
    let closed = false
    const { url } = await onCall(async (response) => {
      response.on('close', () => {
        closed = true
      })
      response.writeHead(status, headers).write('data: ')
      const chunk = Buffer.alloc(1 << 16, 'x')
      for (; written < 255 << 20; written += chunk.length)
        if (await new Promise((done) => response.write(chunk, done))) break
    })
    const client = await open(adapter, url, { ...legacy, limits: { maxMessageBytes: 100_000 } })
    await expect(client.callTool('a')).rejects.toMatchObject({ code })
    await until(() => expect(closed).toBe(true))
    expect(written).toBeLessThan(64 << 20)
    expect(client.connected).toBe(true)
  })

  // The deadline of a call is longer than that of a test, so none of these can pass by waiting it out.
  test.each<[string, (response: any) => unknown, string]>([
    ['a stream that ends with no id', (response) => response.writeHead(200, SSE).end(': bye\n\n'), 'connection_lost'],
    [
      'a stream that cannot be resumed',
      (response) => response.writeHead(200, SSE).end('id: 1\nretry: 1\n\n'),
      'connection_lost',
    ],
    ['a reset', (response) => response.destroy(), 'connection_lost'],
    ['202', (response) => response.writeHead(202).end(), 'invalid_response'],
    ['a web page', (response) => response.end('<html>'), 'invalid_response'],
    [
      'the answer to another request',
      (response) => json(response, 200, { jsonrpc: '2.0', id: 99, result: {} }),
      'invalid_response',
    ],
    ['503', (response) => response.writeHead(503).end(), 'http_error'],
  ])('a call that gets %s fails at once', async (_, answer, code) => {
    const { url, seen } = await onCall(answer)
    await expect((await open(adapter, url, legacy)).callTool('a')).rejects.toMatchObject({ code })
    expect(seen('tools/call')).toHaveLength(1)
  })

  test('a legacy call fails on its first resumption if nothing listens any more', async () => {
    const { url, stop } = await proxy((await serve(adapter)).port)
    const client = await open(adapter, url, legacy)
    const result = client.callTool('wait', {}, { onProgress: stop, timeoutMs: 4000 })
    await expect(result).rejects.toMatchObject({
      code: 'connection_lost',
      message: expect.stringContaining('ECONNREFUSED'),
    })
  })

  test("an answer to the server's request is sent again if its connection breaks", async () => {
    let finish: () => void
    let answers = 0
    const { url } = await fake(({ message }, response) => {
      if (message.id === 'q') return ++answers === 1 ? response.destroy() : finish()
      if (message.method !== 'tools/call') return false
      finish = () => void response.end(event(answerTo(message)))
      response.writeHead(200, SSE).write(event({ jsonrpc: '2.0', id: 'q', method: 'ping' }))
      return true
    })
    expect([textOf(await (await open(adapter, url, legacy)).callTool('a')), answers]).toEqual(['done', 2])
  })

  test('a session whose revision the client refuses is deleted', async () => {
    const { url, seen } = await fake(({ message }) => {
      if (message.method === 'initialize') message.params.protocolVersion = '1999-01-01'
    })
    await expect(open(adapter, url, legacy)).rejects.toMatchObject({ code: 'unsupported_revision' })
    expect(seen('DELETE')).toMatchObject([{ headers: { 'mcp-session-id': 's1' } }])
  })
})

describe.each([MODERN, LEGACY] as const)('where fetch cannot stream a body, on %s', (revision) => {
  test('JSON and finite SSE replies work, and no endless request is left open', async () => {
    const { url } = await serve('node')
    const methods: string[] = []
    // As on React Native: the promise waits for the whole body, and the response has no stream.
    const buffering = async (input: any, init: any) => {
      methods.push(init.method)
      const response = await fetch(input, init)
      const text = await response.text()
      return { status: response.status, headers: response.headers, text: async () => text } as Response
    }
    const client = await open('fetch', url, { revision, fetch: buffering })
    const seen: number[] = []
    expect(textOf(await client.callTool('echo'))).toBe('hello')
    expect(
      textOf(await client.callTool('count', { to: 3 }, { onProgress: ({ progress }) => seen.push(progress) })),
    ).toBe('counted')
    expect(seen).toEqual([1, 2, 3])
    expect(methods).not.toContain('GET')
    expect(client.diagnostics).toEqual(revision === LEGACY ? [expect.stringContaining('cannot stream')] : [])
  })
})
