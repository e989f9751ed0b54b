import { describe, expect, test } from 'vitest'
import {
  ADAPTERS,
  http,
  initialize,
  LEGACY,
  open,
  post,
  type Raw,
  rpc,
  serve,
  session,
  stopClock,
  textOf,
  toolCall,
  until,
} from './harness.js'

const IDLE_MS = 30 * 60_000
const PING_MS = 10_000

const progressIn = ({ messages }: Raw) => messages.flatMap(({ params }) => params?.progress ?? [])

describe.each(ADAPTERS)('a legacy session on the %s server', (adapter) => {
  test('R1: it needs its id, and is 404 once deleted, with its calls and streams ended', async () => {
    const { url, started } = await serve(adapter)
    const legacy = await session(url)
    expect((await post(url, rpc('tools/list'))).status).toBe(400)
    const [stream, call] = [await legacy.get(), await legacy.post(toolCall('wait'))]
    expect((await legacy.delete()).status).toBe(204)
    expect((await call.last()).error.message).toBe('The session has ended')
    expect((await started()).ctx.signal.aborted).toBe(true)
    expect((await stream.read()).response.complete).toBe(true)
    expect([await legacy.status(), (await legacy.get()).status, (await legacy.delete()).status]).toEqual([
      404, 404, 404,
    ])
  })

  test('an unknown revision header gets 400 on every method', async () => {
    const { url } = await serve(adapter)
    const legacy = await session(url)
    const headers = { ...legacy.headers, 'mcp-protocol-version': '1999-01-01' }
    expect((await post(url, rpc('ping'), headers)).status).toBe(400)
    for (const method of ['GET', 'DELETE']) expect((await http(url, method, headers)).status).toBe(400)
    expect((await legacy.post(rpc('ping'), { 'mcp-protocol-version': undefined })).status).toBe(200)
  })

  test('it belongs to its principal', async () => {
    const { url } = await serve(adapter, { authenticate: (request) => ({ id: request.header('x-user')!, scopes: [] }) })
    const legacy = await session(url, LEGACY, { 'x-user': 'a' })
    for (const method of ['GET', 'DELETE'])
      expect((await http(url, method, { ...legacy.headers, 'x-user': 'b' })).status).toBe(404)
    expect(await legacy.status()).toBe(200)
  })

  test('it expires when idle, also behind an open stream that answers no ping', async () => {
    const { url, started } = await serve(adapter)
    const advance = stopClock()
    const [idle, halfOpen, used] = [await session(url), await session(url), await session(url)]
    const stream = await halfOpen.get()
    await halfOpen.post(toolCall('wait'))
    await advance(IDLE_MS / 2)
    await used.status()
    await advance(IDLE_MS / 2 + PING_MS + 1)
    expect((await stream.read()).messages[0].method).toBe('ping')
    expect((await started()).ctx.signal.aborted).toBe(true)
    expect([await idle.status(), await halfOpen.status(), await used.status()]).toEqual([404, 404, 200])
  })

  test('it stays for a quiet client that answers pings, or that waits for JSON', async () => {
    let requests = 0
    const { url, started } = await serve(adapter, { authenticate: () => void requests++ })
    const advance = stopClock()
    const events: string[] = []
    const options = { revision: LEGACY, onConnection: ({ type }: any) => events.push(type) } as const
    const clients = [await open('node', url, options), await open('node', url, { ...options, transport: 'sse' })]
    await clients[0]!.subscribe('note://1', () => {})
    const plain = (await session(url, LEGACY, { accept: 'application/json' })).post(toolCall('wait', { quiet: true }))
    const waiting = await started()
    // Its GET stream is dead, and the stream of its call is not.
    const mixed = await session(url)
    await mixed.get()
    const call = await mixed.post(toolCall('wait'))
    for (const round of [1, 2]) {
      requests = 0
      await advance(IDLE_MS + PING_MS / 10)
      await mixed.post({ jsonrpc: '2.0', id: (await call.message(round)).id, result: {} })
      await until(() => expect(requests).toBe(3))
      expect(await mixed.status()).toBe(200)
    }
    await advance(2 * PING_MS)
    for (const client of clients) await client.ping()
    expect([events, await mixed.status()]).toEqual([['connected', 'connected'], 200])
    waiting.finish('kept')
    expect(textOf((await (await plain).last()).result)).toBe('kept')
  })

  test('at the cap the longest unused one makes way, and those in use do not', async () => {
    const { url } = await serve(adapter, { limits: { maxSessions: 2 } })
    const [a, b] = [await session(url), await session(url)]
    await a.status()
    const c = await session(url)
    expect([await a.status(), await b.status()]).toEqual([200, 404])
    await Promise.all([a.get(), c.post(toolCall('wait'))])
    const refused = await post(url, initialize())
    expect([refused.status, refused.headers['retry-after']]).toEqual([503, '1'])
    expect((await refused.last()).error.message).toContain('maxSessions')
    expect((await http(url, 'GET', { accept: 'text/event-stream' })).status).toBe(503)
  })

  test('the GET stream carries changes, keeps them while it is down, and moves to the newest connection', async () => {
    const { url, server } = await serve(adapter)
    const legacy = await session(url)
    for (const id of [1, 2, 3]) await (await legacy.post(rpc('resources/subscribe', { uri: `note://${id}` }))).read()
    server.resourceUpdated('note://1')
    const first = await legacy.get()
    expect((await first.message()).params).toEqual({ uri: 'note://1' })
    server.resourceUpdated('note://2')
    await first.message(1)
    const second = await legacy.get(first.events[1]!.id)
    await first.read()
    server.resourceUpdated('note://3')
    await second.message(1)
    expect(second.messages.map(({ params }) => params.uri)).toEqual(['note://2', 'note://3'])
  })

  test('a disconnect cancels nothing, and Last-Event-ID resumes that stream alone', async () => {
    const { url, started } = await serve(adapter)
    const legacy = await session(url)
    const [cut, other] = [await legacy.post(toolCall('wait', {}, 1)), await legacy.post(toolCall('wait', {}, 2))]
    await cut.message()
    cut.response.destroy()
    await legacy.status()
    const [a, b] = [await started(0), await started(1)]
    a.ctx.progress(1)
    b.ctx.progress(7)
    a.finish('a')
    b.finish('b')
    const resumed = await (await legacy.get(cut.parser.lastEventId)).read()
    expect(a.ctx.signal.aborted).toBe(false)
    expect(resumed.messages).toMatchObject([{ params: { progress: 1 } }, { id: 1 }])
    const ids = [cut, await other.read(), resumed].flatMap(({ events }) => events.map(({ id }) => id))
    expect(new Set(ids).size).toBe(ids.length)
    expect((await legacy.get(resumed.parser.lastEventId)).status).toBe(204)
  })

  test('a notification cancels a call, which then gets no answer', async () => {
    const { url, started } = await serve(adapter)
    const legacy = await session(url)
    const call = await legacy.post(toolCall('wait'))
    await legacy.post({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } })
    expect((await call.last()).method).toBe('notifications/progress')
    expect((await started()).ctx.signal.aborted).toBe(true)
  })

  test.each([
    [LEGACY, true],
    ['2025-06-18', false],
  ])('on %s, empty priming events and released connections: %s', async (revision, polls) => {
    const { url, started } = await serve(adapter)
    const call = await (await session(url, revision)).post(toolCall('wait', { quiet: true }))
    const { ctx, finish } = await started()
    ctx.releaseConnection()
    finish('late')
    const { events, messages, parser } = await call.read()
    expect([events[0]!.data === '', messages.length === 0]).toEqual([polls, polls])
    expect(parser).toMatchObject({ retry: 500, lastEventId: expect.stringMatching(/./) })
  })

  test('history is bounded, and what was trimmed is reported', async () => {
    const { url } = await serve(adapter, { limits: { maxReplayBytes: 3000 } })
    const legacy = await session(url)
    const { events } = await (await legacy.post(toolCall('count', { to: 30, bytes: 200 }))).read()
    const held = []
    for (const [position, { id }] of events.slice(0, -1).entries()) {
      const resumed = await (await legacy.get(id)).read()
      if (resumed.status === 410) expect(resumed.body).toContain('maxReplayBytes')
      else {
        expect(progressIn(resumed)).toEqual(Array.from({ length: 30 - position }, (_, at) => position + at + 1))
        held.push(resumed.body.length)
      }
    }
    expect(held.length).toBeGreaterThan(1)
    expect(Math.max(...held)).toBeLessThan(3500)
    for (const id of ['nonsense', '99-0', '1-999']) expect((await legacy.get(id)).status).toBe(410)
  })

  test('all streams share one bound, and the oldest delivered ones go first', async () => {
    const { url } = await serve(adapter, { limits: { maxReplayBytes: 1000 } })
    const legacy = await session(url)
    const owed = await legacy.post(toolCall('wait'))
    await owed.message()
    const starts = []
    for (let count = 0; count < 30; count++)
      starts.push((await (await legacy.post(toolCall('count', { to: 1, bytes: 400 }))).read()).events[0]!.id)
    const statuses = [starts[0], starts.at(-1), owed.events[0]!.id].map(async (id) => (await legacy.get(id)).status)
    expect(await Promise.all(statuses)).toEqual([410, 200, 200])
  })

  test('only 2025-03-26 takes batches', async () => {
    const { url } = await serve(adapter)
    const notification = { jsonrpc: '2.0', method: 'notifications/initialized' }
    const batch = [rpc('ping', {}, 1), notification, toolCall('echo', {}, 2)]
    const legacy = await session(url, '2025-03-26')
    expect(await (await legacy.post(batch)).last()).toMatchObject([{ id: 1 }, { id: 2 }])
    expect((await legacy.post([notification])).status).toBe(202)
    const streamed = await (await legacy.post([toolCall('count', { to: 1 }, 3), rpc('ping', {}, 4)])).last()
    expect(streamed.map(({ id }: any) => id).sort()).toEqual([3, 4])
    expect((await legacy.post([])).status).toBe(400)
    for (const revision of ['2024-11-05', '2025-06-18', LEGACY])
      expect((await (await session(url, revision)).post(batch)).status).toBe(400)
    expect((await post(url, batch, { 'mcp-protocol-version': '2026-07-28' })).status).toBe(400)
  })
})
