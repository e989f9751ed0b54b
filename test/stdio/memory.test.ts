import { getEventListeners } from 'node:events'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { REVISIONS } from '@ferrule/client'
import { createServer, inMemory } from '@ferrule/server'
import { describe, expect, test } from 'vitest'
import { failure, open, textOf, until } from './support.js'

function shop() {
  const server = createServer({ name: 'shop', version: '1.0.0' })
  const aborted: unknown[] = []
  server.tool('inspect', {}, (args, ctx) => `${ctx.principal?.id} ${typeof args.when}`)
  server.tool('ask', {}, async (_, ctx) => (await ctx.elicit('sure', { message: 'Sure?' })).action)
  server.tool('wait', {}, async ({ who }, ctx) => {
    ctx.signal.addEventListener('abort', () => aborted.push(who))
    await ctx.progress(1)
    return new Promise<string>(() => {})
  })
  return { server, aborted }
}

describe.each(REVISIONS)('the in-memory pair in %s', (revision) => {
  test('carries text, and names the principal', async () => {
    const client = await open(inMemory(shop().server, { principal: { id: 'ada', scopes: [] } }), { revision })
    expect([client.transport, client.revision]).toEqual(['memory', revision])
    expect(textOf(await client.callTool('inspect', { when: new Date() }))).toBe('ada string')
  })

  test('keeps two clients apart, through an abort and a close', async () => {
    const { server, aborted } = shop()
    const target = inMemory(server)
    const [one, two] = [await open(target, { revision }), await open(target, { revision })]
    const controller = new AbortController()
    const second = failure(two.callTool('wait', { who: 2 }))
    const options = { signal: controller.signal, onProgress: () => controller.abort('enough') }
    expect(await failure(one.callTool('wait', { who: 1 }, options))).toBe('enough')
    await until(() => expect(aborted).toEqual([1]))
    await two.close()
    expect([(await second).code, aborted]).toEqual(['closed', [1, 2]])
    await one.ping()
  })
})

test.each(REVISIONS.slice(0, 2))('the time that a user takes to answer does not count in %s', async (revision) => {
  const onElicit = () => new Promise<any>((resolve) => setTimeout(resolve, 800, { action: 'decline' }))
  const client = await open(inMemory(shop().server), { revision, onElicit, timeoutMs: 700, maxTimeoutMs: 700 })
  expect(textOf(await client.callTool('ask'))).toBe('decline')
})

test("a host's listeners may fail, and its middleware may throw", async () => {
  const { server } = shop()
  const fail = () => Promise.reject(new Error('oops'))
  const client = await open(inMemory(server), {
    middleware: [
      (next) => (call) => {
        if (call.params.name === 'forbidden') throw new Error('refused')
        return next(call)
      },
    ],
  })
  await client.watchLists(fail)
  server.listChanged('tools')
  await failure(client.callTool('wait', {}, { onProgress: fail, timeoutMs: 10 }))
  await until(() => expect(client.diagnostics).toEqual(Array(2).fill('A listener failed: oops')))
  await expect(client.callTool('forbidden')).rejects.toThrow('refused')
})

test('M5: listing the same tools 10,000 times with one signal leaves nothing behind', async () => {
  setFlagsFromString('--expose-gc')
  const gc = runInNewContext('gc')
  const server = createServer({ name: 'shop', version: '1.0.0' })
  server.tool('count', { output: { type: 'object', properties: { n: { type: 'number' } } } }, () => ({ n: 1 }))
  const client = await open(inMemory(server))
  const { signal } = new AbortController()
  async function heapAfter(lists: number): Promise<number> {
    for (let count = 0; count < lists; count++) await client.listTools({ signal })
    gc()
    return process.memoryUsage().heapUsed
  }
  const before = await heapAfter(3000)
  // A hundred bytes kept for each listing would show.
  expect((await heapAfter(10_000)) - before).toBeLessThan(1_000_000)
  expect(getEventListeners(signal, 'abort')).toHaveLength(1)
})
