import { once } from 'node:events'
import { request } from 'node:http'
import { httpHandler, RefusalError } from '@ferrule/server'
import { describe, expect, test } from 'vitest'
import {
  ADAPTERS,
  fixture,
  http,
  initialize,
  LEGACY,
  MODERN,
  modern,
  open,
  POST_HEADERS,
  post,
  postModern,
  rpc,
  serve,
  session,
  settled,
  textOf,
  toolCall,
  until,
} from './harness.js'

const LISTEN = rpc('subscriptions/listen', { notifications: { toolsListChanged: true } })

describe.each(ADAPTERS)('the %s server', (adapter) => {
  test('T1: every quiet stream gets comments, and tells proxies not to buffer', async () => {
    const { url } = await serve(adapter, { limits: { keepAliveMs: 10 } })
    const legacy = await session(url)
    const streams = await Promise.all([
      postModern(url, LISTEN),
      postModern(url, toolCall('wait', { quiet: true })),
      legacy.get(),
      legacy.post(toolCall('wait', { quiet: true })),
      http(url, 'GET', { accept: 'text/event-stream' }),
    ])
    for (const stream of streams) {
      expect(stream.headers).toMatchObject({ 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' })
      stream.read()
      await until(() => expect(stream.body).toContain(':\n\n:\n\n'))
    }
  })

  test('T3: a GET gets an event stream or 405', async () => {
    const headers = { accept: 'text/event-stream', 'mcp-protocol-version': LEGACY }
    for (const options of [{}, { revisions: [MODERN] as const }]) {
      const { url } = await serve(adapter, options)
      const refused = await http(url, 'GET', headers)
      expect([refused.status, refused.headers.allow]).toEqual([405, 'POST, OPTIONS'])
      expect((await http(url, 'GET', { accept: 'text/html,*/*' })).status).toBe(405)
      expect((await http(url, 'DELETE')).status).toBe(405)
    }
  })

  test.each([
    ['application/json', 'application/json'],
    ['text/event-stream', 'text/event-stream'],
    ['application/json;q=0, */*', 'text/event-stream'],
    ['APPLICATION/*', 'application/json'],
    ['*/*', undefined],
    [undefined, undefined],
  ])('T4: Accept %s gets a format that it allows', async (accept, type) => {
    const { url } = await serve(adapter)
    const legacy = await session(url, LEGACY, { accept })
    for (const [call, text] of [
      [toolCall('echo'), 'hello'],
      [toolCall('count', { to: 2 }), 'counted'],
    ] as const) {
      for (const reply of [await postModern(url, call, { accept }), await legacy.post(call)]) {
        expect(reply.headers['content-type']).toBe(
          type ?? (text === 'hello' ? 'application/json' : 'text/event-stream'),
        )
        expect(textOf((await reply.last()).result)).toBe(text)
      }
    }
  })

  test('T4: 406 comes only when no format fits', async () => {
    const { url } = await serve(adapter)
    expect((await postModern(url, toolCall('echo'), { accept: 'text/html' })).status).toBe(406)
    expect((await postModern(url, LISTEN, { accept: 'application/json' })).status).toBe(406)
    const notification = { jsonrpc: '2.0', method: 'notifications/initialized' }
    expect((await (await session(url)).post(notification, { accept: 'text/html' })).status).toBe(202)
  })

  test('T5: the path works with a trailing slash and a query', async () => {
    const { url } = await serve(adapter)
    for (const end of ['/', '?a=1', '/?a=1']) expect((await postModern(url + end, toolCall('echo'))).status).toBe(200)
  })

  test('T7: a preflight needs no credentials, and errors show their headers to the page', async () => {
    const origin = 'https://app.example.com'
    const authenticate = () => {
      throw new RefusalError(401, 'Log in', { headers: { 'www-authenticate': 'Bearer' } })
    }
    const { url } = await serve(adapter, { allowedOrigins: [origin], authenticate })
    const asked = 'authorization, mcp-session-id, mcp-param-region'
    const preflight = await http(url, 'OPTIONS', { origin, 'access-control-request-headers': asked })
    expect(preflight.status).toBe(204)
    expect(preflight.headers).toMatchObject({
      'access-control-allow-origin': origin,
      'access-control-allow-headers': asked,
    })
    const refused = await post(url, initialize(), { origin })
    expect(refused.status).toBe(401)
    expect(refused.headers['access-control-allow-origin']).toBe(origin)
    expect(refused.headers['access-control-expose-headers']).toMatch(/Mcp-Session-Id.*WWW-Authenticate/)
  })

  test('B4: a foreign Origin gets 403 on every method, and no call runs', async () => {
    const { url, port, flood } = await serve(adapter)
    for (const origin of [
      'https://other.example',
      'null',
      `http://127.0.0.1:${port}.other.example`,
      'http://127.0.0.1:1',
    ]) {
      for (const method of ['GET', 'DELETE', 'OPTIONS']) expect((await http(url, method, { origin })).status).toBe(403)
      const refused = await postModern(url, toolCall('big', { bytes: 1 }), { origin })
      expect([refused.status, refused.headers['access-control-allow-origin']]).toEqual([403, undefined])
      expect((await refused.last()).error.message).toContain('allowedOrigins')
    }
    expect(flood.sent).toBe(0)
    expect((await post(url, initialize(), { origin: `http://127.0.0.1:${port}` })).status).toBe(200)
  })

  test('B4: Host is checked against a list, and by default on a loopback listener', async () => {
    const status = async (url: string, name: string) => (await post(url, initialize(), { host: name })).status
    const listed = await serve(adapter, { allowedHosts: ['mcp.example.com'] })
    expect(await status(listed.url, 'mcp.example.com:8443')).toBe(200)
    expect(await status(listed.url, 'localhost')).toBe(200)
    for (const name of ['other.example', 'localhost.other.example', '127.0.0.1.other.example'])
      expect(await status(listed.url, name)).toBe(403)
    // A fetch handler is not told where it listens.
    expect(await status((await serve(adapter)).url, 'other.example')).toBe(adapter === 'node' ? 403 : 200)
  })

  test('B4: by default, a page whose own name leads to the server runs no call', async () => {
    const { url, flood } = await serve(adapter)
    const from = (origin: string, at = url) =>
      postModern(at, toolCall('big', { bytes: 1 }), { origin, host: new URL(origin).host })
    for (const origin of ['http://other.example:3000', 'http://other.example', 'http://10.0.0.1.other.example']) {
      const refused = await from(origin)
      expect([refused.status, (await refused.last()).error?.message]).toEqual([
        403,
        expect.stringContaining('allowedHosts'),
      ])
    }
    expect(flood.sent).toBe(0)
    if (adapter === 'node') return
    for (const origin of ['https://mcp.example.com', 'http://192.0.2.1:3000', 'http://[2001:db8::1]'])
      expect((await from(origin)).status).toBe(200)
    for (const options of [{ allowedHosts: ['intranet'] }, { allowedOrigins: ['http://intranet'] }])
      expect((await from('http://intranet', (await serve(adapter, options)).url)).status).toBe(200)
  })

  test('M4: two overlapping requests with one id each get their own result', async () => {
    const { url, started } = await serve(adapter)
    const legacy = await session(url)
    const replies = [await legacy.post(toolCall('wait')), await legacy.post(toolCall('wait'))]
    ;(await started(1)).finish('second')
    expect(textOf((await replies[1]!.last()).result)).toBe('second')
    ;(await started(0)).finish('first')
    expect(textOf((await replies[0]!.last()).result)).toBe('first')
  })

  test.each([MODERN, LEGACY] as const)('B3: two %s clients with the same ids do not meet', async (revision) => {
    const { url, started } = await serve(adapter)
    const clients = [await open(adapter, url, { revision }), await open(adapter, url, { revision })]
    const progress: number[][] = [[], []]
    const stop = new AbortController()
    const first = clients[0]!.callTool(
      'wait',
      {},
      { signal: stop.signal, onProgress: (each) => progress[0]!.push(each.progress) },
    )
    const a = await started(0)
    const second = clients[1]!.callTool('wait', {}, { onProgress: (each) => progress[1]!.push(each.progress) })
    const b = await started(1)
    expect(a.ctx.params._meta.progressToken).toBe(b.ctx.params._meta.progressToken)
    a.ctx.progress(1)
    b.ctx.progress(2)
    await until(() =>
      expect(progress).toEqual([
        [0, 1],
        [0, 2],
      ]),
    )
    stop.abort(new Error('stop'))
    await expect(first).rejects.toThrow('stop')
    await until(() => expect(a.ctx.signal.aborted).toBe(true))
    expect(b.ctx.signal.aborted).toBe(false)
    b.finish('mine')
    expect(textOf(await second)).toBe('mine')
  })

  test('a disconnect cancels a modern call, before its stream opens and after', async () => {
    const { url, started } = await serve(adapter)
    ;(await postModern(url, toolCall('wait'))).response.destroy()
    const [body, headers] = modern(toolCall('wait', { quiet: true }))
    const early = request(url, { method: 'POST', headers })
      .on('error', () => {})
      .end(JSON.stringify(body))
    const calls = [await started(0), await started(1)]
    early.destroy()
    await until(() => expect(calls.map(({ ctx }) => ctx.signal.aborted)).toEqual([true, true]))
  })

  describe.each(['modern', 'legacy'])('X6: while a %s client reads nothing', (era) => {
    const start = async (args: object) => {
      const served = await serve(adapter, { limits: { maxQueuedBytes: 100_000 } })
      const call = toolCall('count', { to: 2000, bytes: 20_000, ...args })
      return {
        ...served,
        reply: await (era === 'modern' ? postModern(served.url, call) : (await session(served.url)).post(call)),
      }
    }

    test('awaited progress waits, and others are served', async () => {
      const { url, flood, reply } = await start({})
      const held = await settled(() => flood.sent)
      expect(held).toBeLessThan(1000)
      expect((await postModern(url, toolCall('echo'))).status).toBe(200)
      reply.response.resume()
      await until(() => expect(flood.done).toBe(true))
    })

    test('progress that is not awaited is coalesced to the newest', async () => {
      const { reply } = await start({ patient: false })
      const { messages } = await reply.read()
      expect(messages.length).toBeLessThan(1000)
      expect(messages.at(-2).params.progress).toBe(2000)
      expect(textOf(messages.at(-1).result)).toBe('counted')
    })
  })

  test.each([{ 'content-length': '1000000000' }, { 'transfer-encoding': 'chunked' }])(
    'an oversize body with %j is refused before it ends',
    async (framing) => {
      const { url } = await serve(adapter, { limits: { maxMessageBytes: 1000 } })
      const sent = request(url, { method: 'POST', headers: { ...POST_HEADERS, ...framing } }).on('error', () => {})
      sent.write('x'.repeat(2000))
      const [response] = await once(sent, 'response')
      expect(response.statusCode).toBe(413)
      expect(`${await response.toArray()}`).toContain('maxMessageBytes')
      sent.destroy()
      expect((await postModern(url, toolCall('echo'))).status).toBe(200)
    },
  )

  test.each([
    [
      'too deep',
      `{"jsonrpc":"2.0","id":1,"method":"ping","params":{"a":${'['.repeat(1e6)}${']'.repeat(1e6)}}}`,
      /maxDepth/,
    ],
    ['cut short', '{"jsonrpc":', /JSON/],
    ['empty', '', /JSON/],
    ['no message', '{}', /Invalid/],
  ])('a body that is %s gets 400', async (_, body, message) => {
    const reply = await post((await serve(adapter)).url, body)
    expect(reply.status).toBe(400)
    expect((await reply.last()).error.message).toMatch(message)
  })

  test('a modern request has no session, and its errors have their statuses', async () => {
    const { url } = await serve(adapter)
    const reply = await postModern(url, toolCall('count', { to: 1 }), {
      'mcp-session-id': 'stale',
      'last-event-id': '1-1',
    })
    expect([reply.status, reply.headers['mcp-session-id']]).toEqual([200, undefined])
    expect((await reply.read()).body).not.toMatch(/^id:/m)
    expect((await postModern(url, rpc('no/such'))).status).toBe(404)
    const mismatch = await postModern(url, toolCall('echo'), { 'mcp-name': 'other' })
    expect([mismatch.status, (await mismatch.last()).error.code]).toEqual([400, -32020])
  })
})

test('a fetch handler without a store serves legacy clients without sessions', async () => {
  const { url } = await serve('fetch', { store: undefined })
  expect((await post(url, initialize())).headers['mcp-session-id']).toBeUndefined()
  expect((await http(url, 'GET', { accept: 'text/event-stream' })).status).toBe(405)
  expect(textOf(await (await open('fetch', url, { revision: LEGACY })).callTool('count', { to: 2 }))).toBe('counted')
})

test('a fetch handler ends the body of a request that was aborted', async () => {
  const { server, started } = fixture()
  const [body, headers] = modern(toolCall('wait', { quiet: true }))
  const stop = new AbortController()
  const sent = new Request('http://localhost/mcp', {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
    signal: stop.signal,
  })
  const response = httpHandler(server)(sent)
  const { ctx } = await started()
  stop.abort()
  expect(await (await response).text()).toBe('')
  expect([sent.signal.aborted, ctx.signal.aborted]).toEqual([true, true])
})
