import { once } from 'node:events'
import { createServer as createHttpServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as pause } from 'node:timers/promises'
import { connect } from '@ferrule/client'
import { type Context, createServer, httpHandler, inMemory, memoryStore, type Server } from '@ferrule/server'
import { nodeHandler } from '@ferrule/server/node'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { byUserHeader, type Fetcher, type RawOptions, send } from '../support/raw.js'

const YES = { action: 'accept' }
const OLD_KEY = 'o'.repeat(32)
const NEW_KEY = 'n'.repeat(32)

const confirm = (ctx: Context, key = 'sure', message = 'Sure?') => ctx.elicit(key, { message })
const answered = async (_: unknown, ctx: Context) => (await confirm(ctx)).action

function serverWith(handler: (args: any, ctx: Context) => any, options = {}): Server {
  const server = createServer({ name: 'asker', version: '1', onError() {} })
  server.tool('ask', options, handler)
  return server
}

const serve = (server: Server, options = {}) =>
  httpHandler(server, { store: memoryStore(), authenticate: byUserHeader, ...options })

const call = (fetcher: Fetcher, params = {}, options?: RawOptions) =>
  send(fetcher, 'tools/call', { name: 'ask', ...params }, options)

/** The params of a retry that accepts every question of a reply. */
const accepting = ({ result }: any) => ({
  requestState: result.requestState,
  inputResponses: Object.fromEntries(Object.keys(result.inputRequests).map((key) => [key, YES])),
})

const keysOf = ({ result }: any) => Object.keys(result.inputRequests ?? {})
const textOf = ({ result }: any) => result.content[0].text
const refusal = (text: string) => ({ error: { code: -32602, message: expect.stringContaining(text) } })

afterEach(() => vi.useRealTimers())

describe('replay', () => {
  test.each(['2025-11-25', '2026-07-28'] as const)(
    'runs the handler again, and a step once, in %s',
    async (revision) => {
      const trace: string[] = []
      const server = serverWith(async (_, ctx) => {
        trace.push('run')
        const when = await ctx.step('when', () => trace.push('step') && new Date(0))
        await confirm(ctx, 'first')
        await confirm(ctx, 'second')
        return `${typeof when} ${when}`
      })
      const client = await connect(inMemory(server), { revision, onElicit: () => ({ action: 'accept' }) })
      expect((await client.callTool('ask')).content).toMatchObject([{ text: 'string 1970-01-01T00:00:00.000Z' }])
      expect(trace).toEqual(['run', 'step', 'run', 'run'])
      await client.close()
    },
  )

  test.each<[string, (ctx: Context) => unknown]>([
    ['returns', (ctx) => confirm(ctx).catch(() => 'swallowed')],
    ['throws another error', (ctx) => confirm(ctx).catch(() => Promise.reject(new Error('other')))],
    ['never awaits it', (ctx) => confirm(ctx) && 'ignored'],
  ])('a question is still asked if the handler %s', async (_, handler) => {
    expect(keysOf(await call(serve(serverWith((_, ctx) => handler(ctx)))))).toEqual(['sure'])
  })

  test('a handler that catches its question runs no step after it', async () => {
    const act = vi.fn()
    const handler = serve(
      serverWith((_, ctx) =>
        confirm(ctx)
          .then(null, () => {})
          .then(() => ctx.step('act', act)),
      ),
    )
    const first = await call(handler)
    expect(act).not.toHaveBeenCalled()
    await call(handler, accepting(first))
    expect(act).toHaveBeenCalledOnce()
  })

  test('Promise.all makes one round, and only what is unanswered comes again', async () => {
    const handler = serve(
      serverWith(async (_, ctx) =>
        (await Promise.all([confirm(ctx, 'a'), confirm(ctx, 'b')])).map((each) => each.action),
      ),
    )
    const first = await call(handler)
    expect(keysOf(first)).toEqual(['a', 'b'])
    const second = await call(handler, { ...accepting(first), inputResponses: { a: { action: 'decline' }, c: YES } })
    expect(keysOf(second)).toEqual(['b'])
    const third = await call(handler, { ...accepting(second), inputResponses: { a: YES, b: YES } })
    expect(textOf(third)).toBe('["decline","accept"]')
  })

  const afterTicks = async (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) await null
  }
  const together = (step: Promise<unknown>, question: Promise<unknown>) => Promise.all([step, question])
  test.each<[string, () => Promise<unknown>, (step: Promise<unknown>, ctx: Context) => Promise<unknown>]>([
    ['at once', () => pause(10), (step, ctx) => together(step, confirm(ctx))],
    ['at once, and settled with it', () => pause(10), (step, ctx) => Promise.allSettled([step, confirm(ctx)])],
    [
      'later',
      () => pause(10),
      (step, ctx) =>
        together(
          step,
          pause(1).then(() => confirm(ctx)),
        ),
    ],
    [
      'later, and caught',
      () => pause(50),
      (step, ctx) =>
        together(
          step,
          afterTicks(3).then(() => confirm(ctx)),
        ).catch(() => {}),
    ],
    [
      'as it ends',
      () => afterTicks(3),
      (step, ctx) =>
        together(
          step,
          afterTicks(2).then(() => confirm(ctx)),
        ),
    ],
  ])('a step is not run again for a question that is asked beside it %s', async (_, wait, ask) => {
    const work = vi.fn(() => wait().then(() => 'done'))
    const handler = serve(
      serverWith(async (_, ctx) => {
        const step = ctx.step('slow', work)
        return (await ask(step, ctx)) ? step : 'failed'
      }),
    )
    expect(textOf(await call(handler, accepting(await call(handler))))).toBe('done')
    expect(work).toHaveBeenCalledOnce()
  })

  test.each<[string, (ctx: Context) => unknown]>([
    ['after other work', (ctx) => ctx.step('inner', () => 1).then(() => answered({}, ctx))],
    ['and catches the interruption', (ctx) => answered({}, ctx).catch(() => 'fallback')],
    ['after an await, and catches the interruption', (ctx) => pause(1).then(() => answered({}, ctx).catch(() => 'no'))],
    ['a moment later, and catches it', (ctx) => Promise.resolve().then(() => answered({}, ctx).catch(() => 'no'))],
  ])('a step that asks %s runs again with the answer, and is then kept', async (_, ask) => {
    const work = vi.fn(ask)
    const handler = serve(
      serverWith((_, ctx) => ctx.step('outer', () => work(ctx)).then((kept) => confirm(ctx, 'last').then(() => kept))),
    )
    let reply = await call(handler)
    while (keysOf(reply).length > 0) reply = await call(handler, accepting(reply))
    expect(textOf(reply)).toBe('accept')
    expect(work).toHaveBeenCalledTimes(2)
  })

  test('the roots may be read twice, but one confirmation does not count twice', async () => {
    const twice = (ask: (ctx: Context) => Promise<unknown>) =>
      serve(serverWith(async (_, ctx) => JSON.stringify([await ask(ctx), await ask(ctx)])))
    const inputResponses = { roots: { roots: [] }, sure: YES }
    expect(
      textOf(
        await call(
          twice((ctx) => ctx.roots()),
          { inputResponses },
        ),
      ),
    ).toBe('[[],[]]')
    expect((await call(twice(confirm), { inputResponses })).result.isError).toBe(true)
  })

  test('a step that failed is not remembered, and may be tried again', async () => {
    const work = vi.fn().mockRejectedValueOnce(new Error('busy')).mockResolvedValue('done')
    const handler = serve(serverWith((_, ctx) => ctx.step('a', work).catch(() => ctx.step('a', work))))
    expect(textOf(await call(handler))).toBe('done')
  })

  test('a key that is used twice is an error for the author', async () => {
    const onError = vi.fn()
    const server = createServer({ name: 'asker', version: '1', onError })
    server.tool('ask', {}, async (_, ctx) => String([await ctx.step('a', () => 1), await ctx.step('a', () => 2)]))
    expect((await call(serve(server))).result.isError).toBe(true)
    expect(onError.mock.calls[0]![0].message).toContain('"a" is used for two steps')
  })

  test('a changed question is asked again', async () => {
    let price = 5
    const handler = serve(serverWith(async (_, ctx) => (await confirm(ctx, 'pay', `Pay ${price}?`)) && `Paid ${price}`))
    const first = await call(handler)
    price = 500
    const second = await call(handler, accepting(first))
    expect(second.result.inputRequests.pay.params.message).toBe('Pay 500?')
    expect(textOf(await call(handler, accepting(second)))).toBe('Paid 500')
  })

  test('an answer without state counts, but not after a step has run', async () => {
    const inputResponses = { sure: YES }
    expect(textOf(await call(serve(serverWith(answered)), { inputResponses }))).toBe('accept')
    const stepping = serverWith((_, ctx) => ctx.step('quote', () => 5).then(() => answered(_, ctx)))
    expect(keysOf(await call(serve(stepping), { inputResponses }))).toEqual(['sure'])
  })

  test('with state, an answer to what has not been asked yet is ignored', async () => {
    const handler = serve(serverWith((_, ctx) => confirm(ctx, 'first').then(() => answered(_, ctx))))
    const retry = { ...accepting(await call(handler)), inputResponses: { first: YES, sure: YES } }
    expect(keysOf(await call(handler, retry))).toEqual(['sure'])
  })

  test.each([['text'], [[]], [{ sure: 1 }], [{ sure: { action: 'maybe' } }]])('refuses the answers %j', async (bad) => {
    expect((await call(serve(serverWith(answered)), { inputResponses: bad })).error.code).toBe(-32602)
  })

  test.each(['2025-11-25', '2026-07-28'] as const)(
    'a question that never settles ends at the limit in %s',
    async (revision) => {
      let runs = 0
      const server = serverWith((_, ctx) => confirm(ctx, 'sure', `Run ${++runs}`))
      const onElicit = vi.fn(() => ({ action: 'accept' as const }))
      const client = await connect(inMemory(server, { limits: { maxInputRounds: 3 } }), { revision, onElicit })
      await expect(client.callTool('ask')).rejects.toThrow('after 3 rounds (maxInputRounds)')
      expect(onElicit).toHaveBeenCalledTimes(3)
      await client.close()
    },
  )

  test('a result that depends on answers may not be cached', async () => {
    const server = serverWith(answered)
    server.resource('a://b', { cache: { ttlMs: 60_000, cacheScope: 'public' } }, answered)
    const handler = serve(server)
    const retry = accepting(await send(handler, 'resources/read', { uri: 'a://b' }))
    const { result } = await send(handler, 'resources/read', { uri: 'a://b', ...retry })
    expect(result).toMatchObject({ contents: [{ text: 'accept' }], ttlMs: 0, cacheScope: 'private' })
  })
})

describe('sealed state', () => {
  const foreign = refusal('belongs to another call')

  test('hides what steps return, and refuses a change to any part', async () => {
    const handler = serve(serverWith((_, ctx) => ctx.step('key', () => 'hunter2').then(() => answered(_, ctx))))
    const retry = accepting(await call(handler))
    const bytes = Buffer.from(retry.requestState.slice('v1.'.length), 'base64')
    expect(bytes.includes('hunter2')).toBe(false)
    const flipped = [0, 12, bytes.length - 1].map(
      (at) => `v1.${Buffer.from(bytes.map((byte, index) => (index === at ? byte ^ 1 : byte))).toString('base64')}`,
    )
    for (const requestState of [...flipped, retry.requestState.slice(0, -8), '', 'v1.', 'v1.!', 7, {}])
      expect(await call(handler, { ...retry, requestState })).toMatchObject(foreign)
    expect(textOf(await call(handler, retry))).toBe('accept')
  })

  test('is bound to the principal, the method, the name and the arguments', async () => {
    const server = serverWith(answered)
    server.tool('other', {}, answered)
    server.prompt('ask', {}, answered)
    const handler = serve(server)
    const ada = { headers: { 'x-user': 'ada' } }
    const own = { name: 'ask', arguments: { a: '1', b: '2' } }
    const retry = { ...own, ...accepting(await call(handler, own, ada)) }
    expect(await call(handler, retry, { headers: { 'x-user': 'bob' } })).toMatchObject(foreign)
    expect(await call(handler, retry)).toMatchObject(foreign)
    expect(await send(handler, 'prompts/get', retry, ada)).toMatchObject(foreign)
    expect(await call(handler, { ...retry, name: 'other' }, ada)).toMatchObject(foreign)
    expect(await call(handler, { ...retry, arguments: { a: '1', b: '3' } }, ada)).toMatchObject(foreign)
    expect(textOf(await call(handler, { ...retry, arguments: { b: '2', a: '1' } }, ada))).toBe('accept')
  })

  test.each([{}, { name: 'stray' }])('is bound to the URI, beside the params %j', async (stray) => {
    const server = serverWith(answered)
    server.resource('file:///{name}', {}, answered)
    const read = serve(server)
    const retry = accepting(await send(read, 'resources/read', { ...stray, uri: 'file:///a' }))
    expect(await send(read, 'resources/read', { ...stray, ...retry, uri: 'file:///b' })).toMatchObject(foreign)
  })

  test('expires', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const handler = serve(serverWith(answered), { limits: { inputTimeoutMs: 1000 } })
    const [early, late] = [accepting(await call(handler)), accepting(await call(handler))]
    vi.setSystemTime(Date.now() + 999)
    expect(textOf(await call(handler, early))).toBe('accept')
    vi.setSystemTime(Date.now() + 1)
    expect(await call(handler, late)).toMatchObject(refusal('expired (inputTimeoutMs)'))
  })

  test('is sealed by the first key, and opened by any', async () => {
    const server = serverWith(answered, { annotations: { readOnlyHint: true } })
    const [before, during, after] = [[OLD_KEY], [NEW_KEY, OLD_KEY], [NEW_KEY]].map((stateKeys) =>
      httpHandler(server, { stateKeys }),
    ) as [Fetcher, Fetcher, Fetcher]
    const old = accepting(await call(before))
    expect(textOf(await call(during, old))).toBe('accept')
    expect(await call(after, old)).toMatchObject(foreign)
    const fresh = accepting(await call(during))
    expect(textOf(await call(after, fresh))).toBe('accept')
    expect(await call(before, fresh)).toMatchObject(foreign)
    expect(() => httpHandler(server, { stateKeys: ['short'] })).toThrow('at least 32 characters')
  })

  test("is the same under Node's cipher as under the web's", async () => {
    const server = serverWith(answered, { annotations: { readOnlyHint: true } })
    const web = httpHandler(server, { stateKeys: [NEW_KEY] })
    const http = createHttpServer(nodeHandler(server, { stateKeys: [NEW_KEY] })).listen(0, '127.0.0.1')
    onTestFinished(() => void http.close())
    await once(http, 'listening')
    const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`
    const node: Fetcher = async (request) =>
      fetch(url, { method: 'POST', headers: request.headers, body: await request.text() })
    expect(textOf(await call(web, accepting(await call(node))))).toBe('accept')
    const retry = accepting(await call(web))
    expect(textOf(await call(node, retry))).toBe('accept')
    expect(await call(node, { ...retry, arguments: { other: 1 } })).toMatchObject(foreign)
    const state: string = retry.requestState
    const flipped = state.slice(0, 30) + (state[30] === 'A' ? 'B' : 'A') + state.slice(31)
    for (const requestState of [flipped, state.slice(0, -4), state.slice(0, 23), `${state}!`, 'v1.'])
      expect(await call(node, { ...retry, requestState })).toMatchObject(foreign)
  })

  test('has a key of its own in each process that is given none', async () => {
    const server = serverWith(answered)
    expect(await call(serve(server), accepting(await call(serve(server))))).toMatchObject(foreign)
  })

  test('works once, even for retries that reach two instances together', async () => {
    const act = vi.fn(() => 'acted')
    const shared = { store: { ...memoryStore(), local: false }, stateKeys: [NEW_KEY] }
    const instances = [0, 1].map(() =>
      serve(
        serverWith((_, ctx) => confirm(ctx).then(act)),
        shared,
      ),
    )
    const retry = accepting(await call(instances[0]!))
    const replies = await Promise.all([...instances, ...instances].map((instance) => call(instance, retry)))
    expect(replies.filter(({ error }) => error)).toMatchObject(Array(3).fill(refusal('used already')))
    expect(act).toHaveBeenCalledOnce()
  })

  test.each(['readOnlyHint', 'idempotentHint'])('works twice for a tool with %s', async (hint) => {
    const handler = serve(serverWith(answered, { annotations: { [hint]: true } }))
    const retry = accepting(await call(handler))
    expect([textOf(await call(handler, retry)), textOf(await call(handler, retry))]).toEqual(['accept', 'accept'])
  })
})
