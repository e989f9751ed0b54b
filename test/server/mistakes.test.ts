// What authors and hosts get wrong where no compiler checks them.
import { type ClientOptions, connect } from '@ferrule/client'
import { createServer, httpHandler, inMemory, memoryStore, type Server } from '@ferrule/server'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { EVERY_QUESTION, send, until } from '../support/raw.js'

let server: Server
let errors: string[]

beforeEach(() => {
  errors = []
  server = createServer({ name: 'novice', version: '1', onError: (error: any) => errors.push(error.message) })
})

async function open(options: Record<string, unknown> = {}) {
  const client = await connect(inMemory(server), options as ClientOptions)
  onTestFinished(() => client.close())
  return client
}

test.each<[string, (ctx: any) => unknown]>([
  ['ctx.elicit takes a key', (ctx) => ctx.elicit({ message: 'Sure?' })],
  ['ctx.elicit takes a key', (ctx) => ctx.elicit('a', 'Sure?')],
  ['no "requestedSchema"', (ctx) => ctx.elicit('a', { message: 'Who?', requestedSchema: { type: 'object' } })],
  ['must be absolute', (ctx) => ctx.elicit('a', { message: 'Log in', url: '/login' })],
  ['ctx.sample takes a key', (ctx) => ctx.sample('Write a poem')],
  ['maxTokens', (ctx) => ctx.sample('a', { messages: [] })],
  ['form, url, sample, roots', (ctx) => ctx.canAsk('elicit')],
  ['needs the string "text"', () => ({ content: [{ type: 'text', text: 5 }] })],
  ['in base64', () => ({ type: 'image', data: Buffer.from('a'), mimeType: 'image/png' })],
  ['"uri" and "name"', () => [{ type: 'resource_link', uri: 'a://b' }]],
  ['"text" or a base64 "blob"', () => ({ type: 'resource', resource: { uri: 'a://b' } })],
])('a tool fails unasked, and its author reads: %s', async (text, handler) => {
  const asked = vi.fn()
  server.tool('a', {}, (_, ctx) => handler(ctx) as any)
  const client = await open({ onElicit: asked, onElicitUrl: asked, onSample: asked })
  expect((await client.callTool('a')).isError).toBe(true)
  expect([errors, asked.mock.calls]).toEqual([[expect.stringContaining(text)], []])
})

test('malformed messages and contents are not sent', async () => {
  server.prompt('a', {}, () => [{ role: 'user', content: 'Hello' }] as any)
  server.resource('a://b', {}, () => ['Hello'] as any)
  const client = await open()
  await expect(client.getPrompt('a')).rejects.toMatchObject({ code: -32603 })
  await expect(client.readResource('a://b')).rejects.toMatchObject({ code: -32603 })
  expect(errors).toEqual([expect.stringContaining("A prompt's message is"), expect.stringContaining('"uri"')])
})

test.each([{ resources: [{ uri: 'a://1', name: '1' }] }, undefined, ['a://1'], [{ uri: 'a://1' }], [1]])(
  'a list of resources that is %j is not sent',
  async (value: any) => {
    server.resource('a://{id}', { list: () => value }, () => '')
    await expect((await open()).listResources()).rejects.toMatchObject({ code: -32603 })
    expect(errors).toEqual([expect.stringContaining('an array of resources')])
  },
)

test.each([[{ values: ['a'] }], ['a'], [[1]], [undefined]])(
  'suggestions that are %j are not sent',
  async (value: any) => {
    server.resource('a://{id}', { complete: { id: () => value } }, () => '')
    const completing = (await open()).complete({ type: 'ref/resource', uri: 'a://{id}' }, { name: 'id', value: '' })
    await expect(completing).rejects.toMatchObject({ code: -32603 })
    expect(errors).toEqual([expect.stringContaining('an array of strings')])
  },
)

test("a host's unknown option is refused before anything runs", async () => {
  const run = vi.fn(() => '')
  server.tool('a', {}, run)
  const unknown = (text: RegExp) => ({ code: 'invalid_option', message: expect.stringMatching(text) })
  await expect(open({ authProvider: {} })).rejects.toMatchObject(unknown(/"authProvider".* auth,/))
  const calling = (await open()).callTool('a', {}, { timeout: 20 } as any)
  await expect(calling).rejects.toMatchObject(unknown(/"timeout".* timeoutMs,/))
  expect(run).not.toHaveBeenCalled()
})

test.each([{ ttl: 5 }, { ttlMs: Infinity }, { pollIntervalMs: 0.5 }, 'required'])(
  'task: %j is refused',
  (task: any) => {
    expect(() => server.tool('a', { task }, () => '')).toThrow('task takes')
  },
)

test.each([
  ['2025-11-25', false],
  ['2026-07-28', false],
  ['2026-07-28', true],
])("a host's handler that gives no answer is named, and runs once, in %s with task: %s", async (revision, task) => {
  server.tool('onElicit', { task }, async (_, ctx) => (await ctx.elicit('a', { message: 'Sure?' })).action)
  server.tool('onSample', { task }, async (_, ctx) => (await ctx.sample('a', 'Write')).model)
  const silent = vi.fn()
  const client = await open({ revision, onElicit: silent, onSample: silent })
  for (const name of ['onElicit', 'onSample'])
    await expect(client.callTool(name)).rejects.toThrow(`${name} must return`)
  expect(silent).toHaveBeenCalledTimes(2)
})

test('a task refuses an answer that is no object, and still takes a good one', async () => {
  server.tool('a', { task: true }, async (_, ctx) => (await ctx.elicit('a', { message: 'Sure?' })).action)
  const handler = httpHandler(server, { store: memoryStore() })
  const capabilities = { ...EVERY_QUESTION, extensions: { 'io.modelcontextprotocol/tasks': {} } }
  const request = (method: string, params: object) => send(handler, method, params, { capabilities })
  const { taskId } = (await request('tools/call', { name: 'a' })).result
  const task = async () => (await request('tasks/get', { taskId })).result
  const [key] = await until(async () => Object.keys((await task()).inputRequests))
  const update = (answer: unknown) => request('tasks/update', { taskId, inputResponses: { [key!]: answer } })
  expect((await update(true)).error.code).toBe(-32602)
  await update({ action: 'accept' })
  await until(async () => expect((await task()).status).toBe('completed'))
})

test('a result is not condemned by an output schema that has since changed', async () => {
  const old = server.tool('a', { output: z.object({ old: z.number() }) }, () => ({ old: 1 }))
  const client = await open()
  await client.listTools()
  old.remove()
  server.tool('a', { output: z.object({ fresh: z.number() }) }, () => ({ fresh: 1 }))
  expect((await client.callTool('a')).structuredContent).toEqual({ fresh: 1 })
})
