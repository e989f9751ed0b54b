// What every backend owes, and what instances do on top of one. All of it runs on memory and on Redis.
import { connect } from '@ferrule/client'
import { busy } from '@ferrule/protocol'
import { httpHandler } from '@ferrule/server'
import { type Backend, clusterStore } from '@ferrule/transports/cluster'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { redisBackend } from '../../packages/server/src/redis/backend.js'
import { http, post, rpc, settled, textOf, toolCall, until } from '../http/harness.js'
import { MODERN, messagesOf, modernRequest, openSession, send } from '../support/raw.js'
import { memoryBackends } from './memory-backend.js'
import { hasRedis, instance, roam, sharedRedis, shop, TASKS } from './support.js'

const redis = await sharedRedis()
const LONG = 60_000
const ACCEPT = { action: 'accept', content: {} }

const KINDS: Record<string, () => () => Backend | Promise<Backend>> = {
  memory: memoryBackends,
  redis() {
    const prefix = `${crypto.randomUUID()}:`
    return () => redisBackend(redis.url, { prefix })
  },
}

describe.each(hasRedis ? ['memory', 'redis'] : ['memory'])('on %s', (kind) => {
  let open: () => Backend | Promise<Backend>
  beforeEach(() => {
    open = KINDS[kind]!()
  })

  async function backends() {
    const both = await Promise.all([open(), open()])
    onTestFinished(async () => void (await Promise.all(both.map((each) => each.close()))))
    return both
  }
  const join = async () => clusterStore(await open(), (error) => expect.fail(String(error)))
  const node = async (name?: string) => instance(await join(), shop(name))
  const pair = () => Promise.all([node(), node()])

  test('keys are shared, hold any text, and expire unless touched', async () => {
    const [a, b] = await backends()
    const text = 'é 😀\r\n\0'
    await Promise.all([a.set(text, text, Infinity), a.set('kept', '', LONG), a.set('brief', 'x', LONG)])
    expect([await b.get(text), await b.touch('kept', LONG), await b.touch('brief', 0.5)]).toEqual([text, '', 'x'])
    await until(async () => expect(await b.get('brief')).toBeUndefined())
    expect([await a.get('kept'), await a.touch('brief', LONG)]).toEqual(['', undefined])
  })

  test('one of many racing claims wins, until it expires', async () => {
    const both = await backends()
    const won = await Promise.all(Array.from({ length: 20 }, (_, at) => both[at % 2]!.add('claim', `${at}`, LONG)))
    expect(won.filter(Boolean)).toHaveLength(1)
    expect(await both[0].get('claim')).toBe(`${won.indexOf(true)}`)
    await both[0].add('brief', '', 1)
    await until(async () => expect(await both[1].add('brief', '', 1)).toBe(true))
  })

  test('the event log keeps order, ignores repeats, trims, shows gaps and expires', async () => {
    const [a, b] = await backends()
    const read = async (from: number) => (await b.read('log', from)).join(' ')
    await a.append('log', 1, ['a', 'b'], 1, LONG)
    await a.append('log', 2, ['again', 'c'], 1, LONG)
    expect([await read(1), await read(3), await read(4)]).toEqual(['1,a 2,b 3,c', '3,c', ''])
    await a.append('log', 10, ['j', ''], 3, LONG)
    expect(await read(1)).toBe('3,c 10,j 11,')
    await a.append('log', 12, ['l'], 3, 1)
    await until(async () => expect(await read(1)).toBe(''))
  })

  test('the bus keeps order, and counts who was reached', async () => {
    const [a, b] = await backends()
    const heard: string[] = []
    const leave = await b.subscribe(['one', 'two'], { message: (text) => heard.push(text), down() {}, up() {} })
    const sent = Array.from({ length: 50 }, (_, at) => `é${at}`)
    expect(await Promise.all(sent.map((text, at) => a.publish(at % 2 ? 'one' : 'two', text)))).toEqual(
      sent.map(() => 1),
    )
    await until(() => expect(heard).toEqual(sent))
    await leave()
    expect(await a.publish('one', '')).toBe(0)
  })

  test('a bucket gives its limit and no more, and refills', async () => {
    const both = await backends()
    const take = (at: number, key: string, limit: number, windowMs: number) =>
      both[at % 2]!.rateLimiter!.take(key, limit, windowMs)
    const waits = await Promise.all(Array.from({ length: 20 }, (_, at) => take(at, 'key', 7, 7 * LONG)))
    expect(waits.filter((wait) => wait === 0)).toHaveLength(7)
    expect(Math.max(...waits)).toBeLessThanOrEqual(LONG)
    expect(await take(0, 'other', 1, 20)).toBe(0)
    await until(async () => expect(await take(1, 'other', 1, 20)).toBe(0))
  })

  test('a session works on another instance, for its own principal and server, until it is ended', async () => {
    const [[a, b], other] = await Promise.all([pair(), node('other')])
    const session = await roam(a.url, { 'x-user': 'ann' })
    await session.post(b, rpc('logging/setLevel', { level: 'debug' }))
    const { messages } = await (await session.post(b, toolCall('log'))).read()
    expect(messages).toMatchObject([{ params: { data: 'detail' } }, { result: { content: [{ text: 'logged' }] } }])
    expect((await session.post(b, rpc('ping'), { 'x-user': 'bob' })).status).toBe(404)
    expect((await session.post(other, rpc('ping'))).status).toBe(404)
    const stream = await session.get(a)
    expect((await session.delete(b)).status).toBe(204)
    await stream.read()
    for (const each of [a, b]) expect((await session.post(each, rpc('ping'))).status).toBe(404)
  })

  test('httpHandler keeps sessions too', async () => {
    const stores = await Promise.all([join(), join()])
    onTestFinished(async () => void (await Promise.all(stores.map((store) => store.close()))))
    const handlers = stores.map((store) => httpHandler(shop().server, { store }))
    let turn = 0
    const session = await openSession((request) => handlers[turn++ % 2]!(request), '2025-11-25')
    const [answer] = await messagesOf(await session(rpc('resources/subscribe', { uri: 'shop://stock' })))
    expect(answer.result).toEqual({})
  })

  test('a stream resumes on another instance: live, and from the log once its own has gone', async () => {
    const [a, b] = await pair()
    const session = await roam(a.url, { 'x-user': 'ann' })
    const first = await session.post(a, toolCall('hold'))
    await first.message()
    first.response.destroy()
    const position = first.parser.lastEventId
    expect((await session.get(b, position, { 'x-user': 'bob' })).status).toBe(404)
    const live = await session.get(b, position)
    a.state.release()
    const rest = [{ params: { progress: 2 } }, { id: 1, result: { content: [{ text: 'done' }] } }]
    expect((await live.read()).messages).toMatchObject(rest)
    await a.stop()
    const logged = await (await session.get(b, position)).read()
    expect(logged.messages).toMatchObject(rest)
    expect((await session.get(b, logged.parser.lastEventId)).status).toBe(204)
    expect(a.state.runs + b.state.runs).toBe(1)
  })

  test('a reader that stalls at another instance holds up the tool, and then misses nothing', async () => {
    const [a, b] = await pair()
    const session = await roam(a.url)
    const first = await session.post(a, toolCall('flood'))
    await first.message()
    const stalled = await session.get(b, first.parser.lastEventId)
    a.state.release()
    expect(await settled(() => a.state.runs)).toBeLessThan(200)
    const steps = (await stalled.read()).messages.map(({ params }) => params?.progress)
    expect(steps).toEqual([...Array.from({ length: 200 }, (_, at) => at + 1), undefined])
  })

  test('a call whose instance was lost is answered with an error after what the log has', async () => {
    const [a, b] = await pair()
    const session = await roam(b.url)
    const first = await session.post(a, { ...toolCall('hold'), id: 'my-id' })
    await first.message()
    await a.store.close()
    const resumed = await (await session.get(b, first.parser.lastEventId.replace(/-1$/, '-0'))).read()
    expect(resumed.messages).toMatchObject([
      { params: { progress: 1 } },
      { id: 'my-id', error: { message: expect.stringContaining('may have taken effect') } },
    ])
  })

  test('a client that resumes after its answer gets no second one, though the log lacks the first', async () => {
    const [a, b] = await pair()
    const session = await roam(b.url)
    const first = await session.post(a, toolCall('hold'))
    await first.message()
    await a.store.close()
    a.state.release()
    expect(textOf((await first.last()).result)).toBe('done')
    expect((await session.get(b, first.parser.lastEventId)).status).toBe(204)
  })

  test('answers and cancellations find their call', async () => {
    const [a, b] = await pair()
    const session = await roam(a.url)
    const calls = await Promise.all([session.post(a, toolCall('ask', {}, 1)), session.post(b, toolCall('ask', {}, 2))])
    const [fromA, fromB] = await Promise.all(calls.map((call) => call.message()))
    await session.post(b, { jsonrpc: '2.0', id: fromA.id, result: ACCEPT })
    await session.post(a, { jsonrpc: '2.0', id: fromB.id, result: { action: 'decline' } })
    for (const [at, call] of calls.entries()) expect(textOf((await call.last()).result)).toBe(at ? 'decline' : 'accept')

    await (await session.post(b, toolCall('hold', {}, 3))).message()
    await session.post(a, { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 3 } })
    await until(() => expect(b.state.cancelled).toBe(1))
  })

  test('changes cross instances, to their own principal and server only', async () => {
    const [[a, b], other] = await Promise.all([pair(), node('other')])
    const session = await roam(a.url, { 'x-user': 'ann' })
    await session.post(b, rpc('resources/subscribe', { uri: 'shop://stock' }))
    const stream = await session.get(b)
    const client = await connect(a.url)
    onTestFinished(() => client.close())
    const updates: string[] = []
    await client.subscribe('shop://stock', (uri) => updates.push(uri))

    other.server.listChanged('resources')
    b.server.resourceUpdated('shop://stock', { principalId: 'bob' })
    b.server.tool('new', {}, () => '')
    await stream.message()
    b.server.resourceUpdated('shop://stock')
    await stream.message(1)
    expect(stream.messages.map(({ method }) => method)).toEqual([
      'notifications/tools/list_changed',
      'notifications/resources/updated',
    ])
    await until(() => expect(updates).toEqual(['shop://stock']))
  })

  test('subscriptions outlast the instance that held them, and say that anything may have changed', async () => {
    const [a, b] = await pair()
    const session = await roam(a.url)
    await session.post(a, rpc('resources/subscribe', { uri: 'shop://stock' }))
    const first = await session.get(b)
    a.server.resourceUpdated('shop://stock')
    await first.message()
    await Promise.all([a.stop(), first.read()])
    const second = await session.get(b, first.parser.lastEventId)
    await second.message(2)
    b.server.resourceUpdated('shop://stock')
    await second.message(3)
    expect(second.messages.map(({ method }) => method.slice('notifications/'.length))).toEqual([
      'tools/list_changed',
      'resources/list_changed',
      'resources/updated',
      'resources/updated',
    ])
  })

  test('the POSTs of HTTP+SSE reach the instance that has the stream', async () => {
    const [a, b] = await pair()
    const stream = await http(a.url.replace(/mcp$/, 'sse'), 'GET', { accept: 'text/event-stream' })
    stream.read()
    const query = await until(() => stream.events[0]!.data)
    expect((await post(b.url.replace(/mcp$/, `sse${query}`), rpc('ping'))).status).toBe(202)
    expect(await stream.message()).toMatchObject({ id: 1, result: {} })
  })

  test('instances agree on a sealing key; state works once, and only for its server', async () => {
    const [[a, b], other] = await Promise.all([pair(), node('other')])
    const { requestState } = (await send(a.fetch, 'tools/call', { name: 'ask' })).result
    const retry = { name: 'ask', requestState, inputResponses: { sure: ACCEPT } }
    expect((await send(other.fetch, 'tools/call', retry)).error.message).toMatch('another call or server')
    expect(textOf((await send(b.fetch, 'tools/call', retry)).result)).toBe('accept')
    expect((await send(a.fetch, 'tools/call', retry)).error.message).toMatch('used already')
  })

  test('a rate limit counts the calls of every instance', async () => {
    const [a, b] = await pair()
    const statuses = []
    for (const each of [a, b, a, b]) statuses.push((await send(each.fetch, 'tools/call', { name: 'limited' })).status)
    expect(statuses).toEqual([200, 200, 429, 429])
  })

  test('a task is read, answered and cancelled anywhere, but not at another server', async () => {
    const [[a, b], other] = await Promise.all([pair(), node('other')])
    const start = async (name: string) => ({
      taskId: (await send(a.fetch, 'tools/call', { name }, TASKS)).result.taskId,
    })
    const get = (id: object, at = b) => send(at.fetch, 'tasks/get', id, TASKS)
    const held = await start('hold')
    expect((await get(held)).result.status).toBe('working')
    expect((await get(held, other)).error.message).toMatch('no such task')
    await send(b.fetch, 'tasks/cancel', held, TASKS)
    await until(() => expect(a.state.cancelled).toBe(1))

    const asking = await start('ask-later')
    const [key] = await until(async () => Object.keys((await get(asking)).result.inputRequests))
    await a.stop()
    await send(b.fetch, 'tasks/update', { ...asking, inputResponses: { [key!]: ACCEPT } }, TASKS)
    await until(async () => expect(textOf((await get(asking)).result.result)).toBe('accept'))
  })

  test('a task goes on, once, if the reply to the claim on its next round is lost', async () => {
    const a = await node()
    const { taskId } = (await send(a.fetch, 'tools/call', { name: 'ask-later' }, TASKS)).result
    const get = async () => (await send(a.fetch, 'tasks/get', { taskId }, TASKS)).result
    const [key] = await until(async () => Object.keys((await get()).inputRequests))
    const { add } = a.store
    a.store.add = async (name, ...rest) => {
      const added = await add(name, ...rest)
      if (added && name.includes(':round:')) throw busy('Lost')
      return added
    }
    expect((await send(a.fetch, 'tasks/update', { taskId, inputResponses: { [key!]: ACCEPT } }, TASKS)).status).toBe(
      503,
    )
    await until(async () => expect((await get()).status).toBe('completed'))
    expect(a.state.runs).toBe(1)
  })

  test('a task fails once its instance is lost, also for a caller that only listens', async () => {
    const [a, b] = await pair()
    const start = async () => (await send(a.fetch, 'tools/call', { name: 'hold' }, TASKS)).result.taskId
    const [polled, watched] = [await start(), await start()]
    const request = modernRequest(
      1,
      'subscriptions/listen',
      { notifications: { taskIds: [watched] } },
      TASKS.capabilities,
    )
    const stream = await post(b.url, request, { 'mcp-protocol-version': MODERN, 'mcp-method': request.method })
    await stream.message()
    await a.store.close()
    const failed = { status: 'failed', statusMessage: expect.stringContaining('was lost') }
    await until(async () =>
      expect((await send(b.fetch, 'tasks/get', { taskId: polled }, TASKS)).result).toMatchObject(failed),
    )
    expect((await stream.message(1)).params).toMatchObject({ ...failed, taskId: watched })
    a.state.release()
  })

  test('an instance that closes gives up its port at once, and sees its calls and tasks through', async () => {
    const [a, b] = await pair()
    const session = await roam(a.url)
    const { taskId } = (await send(a.fetch, 'tools/call', { name: 'hold' }, TASKS)).result
    const call = await session.post(a, toolCall('ask'))
    const { id } = await call.message()
    const stopped = a.stop(LONG)
    await until(() => expect(http(a.url, 'OPTIONS')).rejects.toThrow('ECONNREFUSED'))
    await session.post(b, { jsonrpc: '2.0', id, result: ACCEPT })
    expect(textOf((await call.last()).result)).toBe('accept')
    a.state.release()
    await stopped
    expect((await send(b.fetch, 'tasks/get', { taskId }, TASKS)).result.status).toBe('completed')
  })
})
