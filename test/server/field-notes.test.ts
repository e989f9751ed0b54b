import { connect, REVISIONS } from '@ferrule/client'
import { createServer, httpHandler, inMemory } from '@ferrule/server'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { send } from '../support/raw.js'
import { Wire } from '../support/wire.js'

const ERAS = ['2025-11-25', '2026-07-28'] as const
const info = { name: 'notes', version: '1' }

async function connected(...target: Parameters<typeof connect>) {
  const client = await connect(...target)
  onTestFinished(() => client.close())
  return client
}

test('M3: a call without arguments runs the tool with an empty object, and our client always sends one', async () => {
  const server = createServer(info)
  server.tool('list', { input: z.object({ limit: z.number().default(10) }) }, ({ limit }) => `limit ${limit}`)
  server.tool('find', { input: z.object({ query: z.string() }) }, () => 'found')
  for (const params of [{ name: 'list' }, { name: 'list', arguments: null }])
    expect((await send(httpHandler(server), 'tools/call', params)).result.content).toMatchObject([{ text: 'limit 10' }])
  expect((await send(httpHandler(server), 'tools/call', { name: 'find' })).result.isError).toBe(true)

  const wire = new Wire('2026-07-28')
  await (await connected(wire.tap(inMemory(server)))).callTool('list')
  expect(wire.sent('tools/call')[0].params.arguments).toEqual({})
})

test.each(ERAS)('X9: the text of an error goes to the log, and a reference to a caller of %s', async (revision) => {
  const error = new Error('Cannot reach postgres://app:hunter2@db')
  const fail = () => {
    throw error
  }
  const onError = vi.fn()
  const server = createServer({ ...info, onError })
  server.tool('now', {}, fail)
  server.tool('later', {}, async () => fail())
  server.tool('step', {}, (_, ctx) => ctx.step('connect', fail))
  server.tool('task', { task: true }, fail)
  server.prompt('prompt', { complete: { a: fail } }, fail)
  server.resource('a://{b}', { list: fail }, fail)
  server.method('acme/fail', fail)
  server.use((next) => (call) => (call.params.name === 'middleware' ? fail() : next(call)))
  const wire = new Wire(revision)
  const client = await connected(wire.tap(inMemory(server)), { revision })

  const uses = [
    ...['now', 'later', 'step', 'task', 'middleware'].map((name) => () => client.callTool(name)),
    () => client.getPrompt('prompt'),
    () => client.complete({ type: 'ref/prompt', name: 'prompt' }, { name: 'a', value: '' }),
    () => client.readResource('a://b'),
    () => client.listResources(),
    () => client.request('acme/fail'),
  ]
  for (const use of uses) {
    onError.mockClear()
    const told = await use().then(JSON.stringify, String)
    expect(onError.mock.calls).toEqual([[error, expect.stringMatching(/^\w+$/)]])
    expect(told).toContain(`under reference ${onError.mock.lastCall![1]}`)
  }
  expect(JSON.stringify(wire.messages)).not.toContain('hunter2')
})

describe('R5: requests alternate between two isolates with no store', () => {
  function alternating(options = {}) {
    const isolates = ['one', 'two'].map((name) => {
      const server = createServer({ ...info, pageSize: 1 })
      server.tool('where', {}, (_, ctx) => ctx.progress(1).then(() => name))
      server.tool('look', { annotations: { readOnlyHint: true } }, async (_, ctx) => {
        return `${await ctx.step('began', () => name)} ${(await ctx.roots()).length} ${name}`
      })
      server.tool('act', {}, async (_, ctx) => String(await ctx.roots()))
      server.tool('job', { task: true }, () => 'done')
      server.resource('a://b', {}, () => 'text')
      return httpHandler(server, options)
    })
    let turn = 0
    return (revision: (typeof REVISIONS)[number]) =>
      connected('http://127.0.0.1/mcp', {
        revision,
        roots: [],
        fetch: (url, init) => isolates[turn++ % 2]!(new Request(url, init)),
      })
  }
  const textOf = ({ content }: any) => content[0].text

  test.each(REVISIONS)('R5: a client of %s lists, calls and reads', async (revision) => {
    const client = await alternating()(revision)
    expect((await client.listTools()).map(({ name }) => name)).toEqual(['where', 'look', 'act', 'job'])
    const onProgress = vi.fn()
    const results = await Promise.all([1, 2].map(() => client.callTool('where', {}, { onProgress })))
    expect(results.map(textOf).sort()).toEqual(['one', 'two'])
    expect(onProgress).toHaveBeenCalledTimes(2)
    expect((await client.readResource('a://b')).contents).toMatchObject([{ text: 'text' }])
  })

  test('R5: with shared keys, a question from one is answered at the other', async () => {
    const client = await alternating({ stateKeys: ['k'.repeat(32)] })('2026-07-28')
    expect(textOf(await client.callTool('look'))).toMatch(/^(one 0 two|two 0 one)$/)
    await expect(client.callTool('act')).rejects.toThrow('can pass store to httpHandler')
  })

  test('R5: what needs memory names the option', async () => {
    const [modern, legacy] = [await alternating()('2026-07-28'), await alternating()('2025-11-25')]
    await expect(modern.callTool('look')).rejects.toThrow('can pass stateKeys')
    await expect(modern.callTool('job')).rejects.toThrow('can pass store')
    await expect(legacy.callTool('look')).rejects.toThrow('can pass store')
    expect(legacy.capabilities.resources).toEqual({})
  })
})

test.each(ERAS)('X11: all of a list of 300 pages is listed in %s', async (revision) => {
  const server = createServer({ ...info, pageSize: 2 })
  const names = Array.from({ length: 600 }, (_, index) => `tool-${index}`)
  for (const name of names) server.tool(name, {}, () => name)
  const wire = new Wire(revision)
  const client = await connected(wire.tap(inMemory(server)), { revision })
  expect((await client.listTools()).map(({ name }) => name)).toEqual(names)
  expect(wire.sent('tools/list')).toHaveLength(300)
})

test('a cursor stays good while tools come and go', async () => {
  const server = createServer({ ...info, pageSize: 2 })
  const [, second] = ['a', 'b', 'c'].map((name) => server.tool(name, {}, () => name))
  const { nextCursor: cursor } = (await send(httpHandler(server), 'tools/list')).result
  second!.remove()
  server.tool('d', {}, () => 'd')
  expect((await send(httpHandler(server), 'tools/list', { cursor })).result.tools).toMatchObject([
    { name: 'c' },
    { name: 'd' },
  ])
})
