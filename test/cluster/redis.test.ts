import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { redisStore } from '@ferrule/server/redis'
import { createClient } from 'redis'
import { describe, expect, onTestFinished, test } from 'vitest'
import { initialize, post, rpc, textOf, toolCall, until } from '../http/harness.js'
import { bundle } from '../support/bundle.js'
import { send } from '../support/raw.js'
import { freePort, scratch, startRedis } from '../support/services.mjs'
import { openssl, selfSigned } from '../support/tls.js'
import { hasRedis, instance, openStore, roam, shop, TASKS } from './support.js'

const ANSWER = { sure: { action: 'accept', content: {} } }

async function ownRedis(...settings: string[]) {
  const redis = await startRedis(...settings)
  onTestFinished(() => redis.stop())
  return redis
}

async function setUp(options?: Parameters<typeof redisStore>[1]) {
  const redis = await ownRedis()
  const node = async () => instance(await openStore(redis.url, options), shop())
  const [a, b] = await Promise.all([node(), node()])
  return { redis, a, b }
}

async function inspect(url: string) {
  const client = await createClient({ url })
    .on('error', () => {})
    .connect()
  onTestFinished(() => client.destroy())
  return client
}

test('the default entry points bring neither Redis nor the code for several instances', async () => {
  for (const entry of ['index', 'node']) {
    const path = new URL(`../../packages/server/dist/${entry}.js`, import.meta.url).pathname
    expect(await bundle(path, { platform: 'node', external: ['ws'] })).not.toMatch(/redis|ClusterServer|Tunnels/i)
  }
})

test.each([
  'localhost:6379',
  'http://a:hunter2@127.0.0.1',
  'redis://:hunter2@127.0.0.1/zero',
  'redis://:hunter2%@127.0.0.1:1',
])('the URL %s is refused, and not quoted', async (url) => {
  const { message } = await redisStore(url).catch((error) => error)
  expect(message).toMatch('must have the form')
  expect(message).not.toMatch('hunter2')
})

describe.skipIf(!hasRedis)('with Redis', () => {
  test('a wrong password or a closed port fails at start, and shows no password', async () => {
    const redis = await ownRedis('--requirepass', 'p@ss')
    const withPassword = (password: string) => redis.url.replace('//', `//:${password}@`)
    await openStore(withPassword('p%40ss'))
    await expect(redisStore(redis.url)).rejects.toThrow('it needs a password')
    await expect(redisStore(withPassword('hunter2'))).rejects.toThrow(
      /^Cannot connect to Redis at 127(?!.*hunter2).*WRONGPASS/,
    )
    await redis.stop()
    await expect(redisStore(withPassword('hunter2'))).rejects.toThrow(/^Cannot connect(?!.*hunter2).*ECONNREFUSED/)
  })

  test.skipIf(!openssl)('rediss:// checks the certificate', async () => {
    const { key, cert } = selfSigned('IP:127.0.0.1')
    const [file, port] = [join(scratch(), 'tls.pem'), await freePort()]
    writeFileSync(file, key + cert)
    await ownRedis('--tls-port', `${port}`, '--tls-cert-file', file, '--tls-key-file', file, '--tls-auth-clients', 'no')
    const url = `rediss://127.0.0.1:${port}`
    await expect(redisStore(url)).rejects.toThrow(/self.signed/)
    expect(await (await openStore(url, { tls: { ca: cert } })).add('key', '', 1000)).toBe(true)
  })

  test('a prefix or a database keeps deployments apart, on the bus too', async () => {
    const { redis, a, b } = await setUp()
    const stores = await Promise.all([openStore(`${redis.url}/1`), openStore(redis.url, { prefix: 'other:' })])
    const stream = await (await roam(a.url)).get(a)
    await a.store.set('key', '', 60_000)
    for (const store of stores) {
      ;(await instance(store, shop())).server.listChanged('resources')
      expect(await store.get('key')).toBeUndefined()
      await store.get('flushed')
    }
    b.server.listChanged('tools')
    expect((await stream.message()).method).toBe('notifications/tools/list_changed')
  })

  test('every key expires and has a format version, and a record of another version is not read', async () => {
    const { redis, a, b } = await setUp()
    const session = await roam(a.url)
    await (await session.post(b, toolCall('hold'))).message()
    const { requestState } = (await send(a.fetch, 'tools/call', { name: 'ask' })).result
    await send(b.fetch, 'tools/call', { name: 'ask', requestState, inputResponses: ANSWER })
    await send(a.fetch, 'tools/call', { name: 'limited' })
    const { taskId } = (await send(a.fetch, 'tools/call', { name: 'hold' }, TASKS)).result
    await send(b.fetch, 'tasks/cancel', { taskId }, TASKS)

    const client = await inspect(redis.url)
    const keys = await client.keys('*')
    const kinds = new Set(keys.map((key) => /^ferrule:v1:([\w-]+)/.exec(key)?.[1]))
    expect([...kinds].sort()).toEqual(['epoch', 'events', 'node', 'rate', 'sealing-key', 'session', 'state', 'task'])
    for (const key of keys) expect(await client.pTTL(key), key).toBeGreaterThan(0)
    for (const key of keys.filter((key) => /:(session|task):[^:]+$/.test(key))) {
      const record = JSON.parse((await client.get(key)) as string)
      expect(record.version).toBe(1)
      await client.set(key, JSON.stringify({ ...record, version: 2 }))
    }
    expect((await session.post(b, rpc('ping'))).status).toBe(404)
    expect((await send(b.fetch, 'tasks/get', { taskId }, TASKS)).error.message).toMatch('no such task')
  })

  test('an ordinary modern call sends no command, and one under a rate limit sends one', async () => {
    const { redis, a } = await setUp()
    const [monitor, client] = await Promise.all([inspect(redis.url), inspect(redis.url)])
    const commands: string[] = []
    const isUpkeep = /lua\]|"ferrule:v1:(node:\w+|epoch|sealing-key)"/
    await monitor.monitor((line) => isUpkeep.test(line) || commands.push(/\] "(\w+)/.exec(line)![1]!))
    for (const name of ['echo', 'log', 'ask', 'limited'])
      expect((await send(a.fetch, 'tools/call', { name })).status).toBe(200)
    await send(a.fetch, 'tools/list')
    await Promise.all([a.store.get('end'), client.ping()])
    await until(() => expect(commands.sort()).toEqual(['EVAL', 'GET', 'PING']))
  })

  test('while Redis is down, what needs it gets 503 and the rest works; then all recovers', async () => {
    const { redis, a, b } = await setUp()
    const session = await roam(a.url)
    await session.post(a, rpc('resources/subscribe', { uri: 'shop://stock' }))
    const stream = await session.get(a)
    const { taskId } = (await send(a.fetch, 'tools/call', { name: 'hold' }, TASKS)).result
    const { requestState } = (await send(a.fetch, 'tools/call', { name: 'ask' })).result
    const needy = async () => [
      (await post(b.url, initialize())).status,
      (await session.post(b, rpc('ping'))).status,
      (await send(b.fetch, 'tools/call', { name: 'limited' }, { headers: { 'x-user': crypto.randomUUID() } })).status,
      (await send(b.fetch, 'tasks/get', { taskId }, TASKS)).status,
    ]
    const retry = () => send(b.fetch, 'tools/call', { name: 'ask', requestState, inputResponses: ANSWER })

    await redis.stop('SIGTERM')
    expect([...(await needy()), (await retry()).status]).toEqual([503, 503, 503, 503, 503])
    const refusal = await post(b.url, initialize())
    expect([refusal.headers['retry-after'], refusal.headers['mcp-session-id']]).toEqual(['1', undefined])
    expect(textOf((await send(b.fetch, 'tools/call', { name: 'echo' })).result)).toBe('hi')
    expect(textOf((await (await session.post(a, toolCall('echo'))).last()).result)).toBe('hi')
    a.state.release()
    b.server.resourceUpdated('shop://stock')

    await redis.start()
    await until(async () => expect(await needy()).toEqual([200, 200, 200, 200]))
    expect(textOf((await retry()).result)).toBe('accept')
    await until(async () =>
      expect((await send(b.fetch, 'tasks/get', { taskId }, TASKS)).result.status).toBe('completed'),
    )
    expect((await stream.message(2)).method).toBe('notifications/resources/updated')
  })

  test('a Redis that stops answering counts as down', async () => {
    const { redis, a } = await setUp({ timeoutMs: 500 })
    redis.signal('SIGSTOP')
    expect((await post(a.url, initialize())).status).toBe(503)
    redis.signal('SIGCONT')
    await until(async () => expect((await post(a.url, initialize())).status).toBe(200))
  })

  test('a session that makes way at maxSessions keeps its record for a minute, unless it is used', async () => {
    const redis = await ownRedis()
    const a = await instance(await openStore(redis.url), shop(), { limits: { maxSessions: 1 } })
    const b = await instance(await openStore(redis.url), shop())
    const client = await inspect(redis.url)
    const lasting = async () => {
      const lifetimes = await Promise.all((await client.keys('*:session:*')).map((key) => client.pTTL(key)))
      return lifetimes.filter((ms) => ms > 60_000).length
    }
    const first = await roam(a.url)
    for (let count = 0; count < 5; count++) await roam(a.url)
    expect(await lasting()).toBe(1)
    expect((await first.post(b, rpc('ping'))).status).toBe(200)
    expect(await lasting()).toBe(2)
  })

  test('a full Redis gives 503 for new sessions, and keeps the old', async () => {
    const { redis, a, b } = await setUp()
    const session = await roam(a.url)
    await (await inspect(redis.url)).configSet('maxmemory', '1')
    expect((await post(a.url, initialize())).status).toBe(503)
    expect((await session.post(b, rpc('ping'))).status).toBe(200)
  })

  test('when Redis comes back empty, sessions are put back, and used state cannot be used again', async () => {
    const { redis, a, b } = await setUp()
    const session = await roam(a.url)
    const { requestState } = (await send(a.fetch, 'tools/call', { name: 'ask' })).result
    const retry = () => send(b.fetch, 'tools/call', { name: 'ask', requestState, inputResponses: ANSWER })
    await retry()
    await redis.stop()
    redis.wipe()
    await redis.start()
    await until(async () => expect((await session.post(b, rpc('ping'))).status).toBe(200))
    expect((await retry()).error.message).toMatch('was reset')
    expect(b.state.runs).toBe(1)
  })
})
