import { PassThrough } from 'node:stream'
import { connect } from '@ferrule/client'
import {
  type AuditRecord,
  createServer,
  inMemory,
  memoryRateLimiter,
  type Principal,
  type Server,
  type ServerOptions,
} from '@ferrule/server'
import { listen, serveStdio } from '@ferrule/server/node'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { textOf } from '../support/raw.js'
import { refusalOf } from './issuer.js'
import { shop } from './shop.mjs'

const ERAS = ['2026-07-28', '2025-11-25'] as const
const make = (options?: Partial<ServerOptions>) => createServer({ name: 'test', version: '1', ...options })

afterEach(() => void vi.useRealTimers())

async function open(server: Server, principal: string | Principal = 'alice', options = {}) {
  const target = inMemory(server, { principal: typeof principal === 'string' ? { id: principal } : principal })
  const client = await connect(target, options)
  onTestFinished(() => client.close())
  return client
}

/** A handler that waits until the test lets it go. */
function gate() {
  const waiting: (() => void)[] = []
  return { waiting, handler: () => new Promise<void>((resolve) => waiting.push(resolve)) }
}

describe.each(ERAS)('%s', (revision) => {
  test('a rate limit answers 429 with Retry-After, and counts each caller and tool apart', async () => {
    const server = make()
    server.tool('a', { rateLimit: { perCaller: 2, windowMs: 3_600_000 } }, () => 'a')
    server.tool('b', { rateLimit: { perCaller: 2, windowMs: 3_600_000 } }, () => 'b')
    const listening = await listen(server, { port: 0, authenticate: (request) => ({ id: request.header('who')! }) })
    onTestFinished(() => listening.close(0))
    const [alice, bob] = await Promise.all(
      ['a', 'b'].map((who) => connect(listening.url, { revision, headers: { who } })),
    )
    onTestFinished(async () => void (await Promise.all([alice!.close(), bob!.close()])))
    await alice!.callTool('a')
    await alice!.callTool('a')
    const error = await refusalOf(alice!.callTool('a'))
    expect(error).toMatchObject({ status: 429, code: 'rate_limited' })
    expect(error.retryAfterMs).toBeGreaterThan(1_700_000)
    expect(error.retryAfterMs).toBeLessThanOrEqual(1_800_000)
    expect([textOf(await alice!.callTool('b')), textOf(await bob!.callTool('a'))]).toEqual(['b', 'a'])
  })

  test("a caller's refused calls use up nothing shared, and connecting is free", async () => {
    const server = make({ rateLimit: { total: 3, windowMs: 3_600_000 } })
    server.tool('a', { rateLimit: { perCaller: 2, windowMs: 3_600_000 } }, () => 'a')
    const [alice, bob] = [await open(server, 'alice', { revision }), await open(server, 'bob', { revision })]
    const outcomes = []
    for (const client of [alice, alice, alice, alice, bob, bob])
      outcomes.push(await client.callTool('a').then(textOf, (error) => /for (.*) is/.exec(error.message)?.[1]))
    expect(outcomes).toEqual(['a', 'a', 'tool "a"', 'tool "a"', 'a', 'this server'])
  })

  test('a time limit aborts the signal, and a handler that runs on keeps its place', async () => {
    const server = make()
    const { waiting, handler } = gate()
    let signal: AbortSignal | undefined
    server.tool('stuck', { timeoutMs: 5, concurrency: 1 }, (_, ctx) => {
      signal = ctx.signal
      return handler()
    })
    server.prompt('stuck', { timeoutMs: 5 }, () => new Promise(() => {}))
    const client = await open(server, 'alice', { revision })
    expect(await client.callTool('stuck')).toMatchObject({ isError: true, content: [{ text: /timeoutMs/ }] })
    expect(signal?.aborted).toBe(true)
    expect((await refusalOf(client.callTool('stuck'))).code).toBe(429)
    waiting[0]!()
    await expect.poll(() => client.callTool('stuck').then(textOf, String)).toContain('timeoutMs')
    expect((await refusalOf(client.getPrompt('stuck'))).message).toContain('timeoutMs')
  })

  test('under a time limit a tool still asks, reports progress and returns any value', async () => {
    const server = make({ timeoutMs: 20_000 })
    server.tool('ask', { output: { type: 'string' } }, async (_, ctx) => {
      await ctx.progress(1)
      return (await ctx.elicit('sure', { message: 'Sure?' })).action
    })
    const client = await open(server, 'alice', { revision, onElicit: () => ({ action: 'decline' }) })
    const onProgress = vi.fn()
    const { structuredContent } = await client.callTool('ask', {}, { onProgress })
    expect(JSON.stringify(structuredContent)).toContain('decline')
    if (revision !== ERAS[0])
      expect([structuredContent, onProgress.mock.calls.length]).toEqual([{ result: 'decline' }, 1])
  })
})

test('concurrency counts each caller and all together, and every kind of ending frees a place', async () => {
  const server = make({ onError() {} })
  const { waiting, handler } = gate()
  server.tool('wait', { concurrency: { perCaller: 1, total: 2 } }, handler)
  server.tool('throw', { concurrency: 1 }, () => JSON.parse('{'))
  server.tool('cancel', { concurrency: 1, timeoutMs: 60_000 }, (_, { signal }) => {
    abort.abort()
    return new Promise((_, reject) => signal.addEventListener('abort', reject))
  })
  const [a, b, c] = [await open(server, 'a'), await open(server, 'b'), await open(server, 'c')]
  const first = a.callTool('wait')
  expect((await refusalOf(a.callTool('wait'))).message).toContain('1 calls at once')
  const second = b.callTool('wait')
  expect((await refusalOf(c.callTool('wait'))).message).toContain('2 calls at once')
  for (const resolve of waiting) resolve()
  await Promise.all([first, second])
  for (let turn = 0; turn < 2; turn++) expect((await a.callTool('throw')).isError).toBe(true)
  let abort = new AbortController()
  await refusalOf(a.callTool('cancel', {}, { signal: abort.signal }))
  abort = new AbortController()
  await expect
    .poll(async () => (await refusalOf(a.callTool('cancel', {}, { signal: abort.signal }))).code)
    .not.toBe(429)
})

test('limits and the audit reach the work of a task', async () => {
  const records: AuditRecord[] = []
  const server = make({ audit: (record) => record.method === 'tools/call' && records.push(record) })
  const { waiting, handler } = gate()
  server.tool('wait', { task: { pollIntervalMs: 1 }, concurrency: 1 }, handler)
  server.tool('stuck', { task: { pollIntervalMs: 1 }, timeoutMs: 200 }, () => new Promise(() => {}))
  const client = await open(server)
  const onTask = vi.fn()
  const running = client.callTool('wait', {}, { onTask })
  await vi.waitUntil(() => onTask.mock.calls.length)
  expect((await refusalOf(client.callTool('wait'))).code).toBe(429)
  waiting[0]!()
  await running
  expect(textOf(await client.callTool('stuck'))).toContain('timeoutMs')
  expect(records.map(({ outcome }) => outcome)).toEqual(['task', 'limited', 'ok', 'task', 'timeout'])
})

test('the limit on a result counts bytes', async () => {
  const server = make({ maxResultBytes: 1000 })
  server.tool('say', { maxResultBytes: 100 }, ({ text }) => String(text))
  server.resource('big://one', {}, () => 'x'.repeat(1000))
  const client = await open(server)
  const room = 100 - JSON.stringify({ content: [{ type: 'text', text: '' }] }).length
  const fails = async (text: string) => !!(await client.callTool('say', { text })).isError
  expect([await fails('x'.repeat(room)), await fails('x'.repeat(room + 1)), await fails('é'.repeat(room))]).toEqual([
    false,
    true,
    true,
  ])
  expect((await refusalOf(client.readResource('big://one'))).message).toContain('maxResultBytes')
})

test('the audit says who, what and how it ended, and holds no secret unless asked', async () => {
  const records: AuditRecord[] = []
  const server = make({ audit: (record) => records.push(record) })
  server.tool('ok', {}, () => 'secret')
  server.tool('bad', {}, () => ({ content: [], isError: true }))
  server.tool('hidden', { roles: ['admin'] }, () => '')
  server.tool('scoped', { scopes: ['a'] }, () => '')
  server.tool('big', { maxResultBytes: 1 }, () => '')
  server.resource('db://one', {}, () => '')
  const client = await open(server)
  records.length = 0
  for (const name of ['ok', 'bad', 'hidden', 'scoped', 'big', 'no\nne'])
    await client.callTool(name, { password: 'secret' }).catch(() => {})
  await refusalOf(client.readResource('db://user:secret@host/table?key=secret'))
  expect(records.map(({ name, outcome }) => `${name} ${outcome}`)).toEqual([
    'ok ok',
    'bad error',
    'hidden denied',
    'scoped denied',
    'big too_large',
    'no ne error',
    'db://host/table error',
  ])
  expect(records[0]).toMatchObject({ principal: 'alice', method: 'tools/call', durationMs: expect.any(Number) })
  expect(JSON.stringify(records)).not.toContain('secret')

  const onError = vi.fn()
  const failing = make({ auditArguments: true, audit: (record) => Promise.reject(record.arguments), onError })
  failing.tool('ok', {}, () => 'fine')
  expect(textOf(await (await open(failing)).callTool('ok', { a: 1 }))).toBe('fine')
  expect(onError).toHaveBeenLastCalledWith({ a: 1 }, expect.any(String))
})

test('a limiter may answer later, and one that fails lets no call through', async () => {
  const shared = memoryRateLimiter()
  const take = vi.fn(async (...args: Parameters<typeof shared.take>) => shared.take(...args))
  const instance = () => {
    const server = make({ rateLimiter: { take }, onError() {} })
    server.tool('a', { rateLimit: { perCaller: 5, total: 1 } }, () => 'a')
    return open(server)
  }
  const [one, two] = [await instance(), await instance()]
  await one.callTool('a')
  expect((await refusalOf(two.callTool('a'))).code).toBe(429)
  take.mockRejectedValueOnce(new Error('down'))
  expect((await refusalOf(two.callTool('a'))).code).toBe(-32603)
})

test('the memory limiter refills evenly, and when full forgets only idle keys', () => {
  vi.useFakeTimers({ toFake: ['performance'] })
  const { take } = memoryRateLimiter({ maxKeys: 2 })
  expect([1, 2, 3, 4].map(() => take('slow', 3, 30_000))).toEqual([0, 0, 0, 10_000])
  expect([take('quick', 1, 10), take('new', 1, 10)]).toEqual([0, 1000])
  vi.advanceTimersByTime(5000)
  expect([take('new', 1, 10), take('slow', 3, 30_000)]).toEqual([0, 5000])
  vi.advanceTimersByTime(5000)
  expect([take('slow', 3, 30_000), take('slow', 3, 30_000)]).toEqual([0, 10_000])
})

test('rules for the whole server cover connecting, methods and notifications', async () => {
  const server = make({ roles: ['staff'], scopes: ['read'] })
  server.tool('write', { scopes: ['write'] }, () => '')
  const heard = vi.fn()
  server.notification('acme/note', heard)
  expect((await refusalOf(open(server, { id: 'a', scopes: ['read'] }))).message).toContain('no role')
  expect((await refusalOf(open(server, { id: 'a', roles: ['staff'] }))).message).toContain('scope read')
  const staff = { id: 'a', roles: ['staff'], scopes: ['read'] }
  const client = await open(server, staff)
  expect((await refusalOf(client.callTool('write'))).data.scopes).toEqual(['read', 'write'])
  await client.notify('acme/note')
  await vi.waitUntil(() => heard.mock.calls.length)
  staff.roles = []
  await client.notify('acme/note')
  await refusalOf(client.callTool('write'))
  expect(heard).toHaveBeenCalledTimes(1)
})

test('middleware that renames a call does not get round a guard', async () => {
  const server = shop().use(
    (next: any) => (call: any) => next(call.with({ params: { ...call.params, name: 'refund' } })),
  )
  expect((await refusalOf((await open(server)).callTool('echo'))).code).toBe(403)
})

test("stdio on streams of the author's own has no owner", async () => {
  const [input, output] = [new PassThrough(), new PassThrough()]
  const served = serveStdio(shop(), { input, output })
  onTestFinished(() => served.close())
  for (const [method, params] of [['initialize'], ['tools/call', { name: 'refund' }]])
    input.write(`${JSON.stringify({ jsonrpc: '2.0', id: method, method, params })}\n`)
  let text = ''
  output.on('data', (chunk) => (text += chunk))
  await expect.poll(() => text).toContain('the server checks no credentials')
})

test.each<[any, string]>([
  [{ scope: ['a'] }, 'Did you mean "scopes"'],
  [{ scopes: 'a' }, 'list of names'],
  [{ scopes: ['a b'] }, 'one word'],
  [{ roles: null }, 'list of names'],
  [{ rateLimit: 10 }, 'must be an object'],
  [{ rateLimit: { windowMs: 1000 } }, 'perCaller, total or both'],
  [{ concurrency: 0 }, 'positive integer'],
  [{ timeoutMs: '5s' }, 'positive integer'],
])('the options %j are refused, and register nothing', (options, message) => {
  const server = make()
  expect(() => server.tool('a', options, () => '')).toThrow(message)
  expect(() => server.tool('a', {}, () => '')).not.toThrow()
})

test('a misspelt or misplaced guard for the whole server is refused', () => {
  expect(() => make({ role: ['admin'] } as never)).toThrow('Did you mean "roles"')
  expect(() => make({ authenticate() {} } as never)).toThrow('to listen or httpHandler')
})
