// The merged address learns its routes from what callers list. A refusal must not depend on who came before.
import { describe, expect, test } from 'vitest'
import { send } from '../support/raw.js'
import { bearer, fetcherOf, mirror, startBridge } from './support.js'

const keyOf = (name: string) => `${name}-key-0123456789abcdef`
const apiKeys = [
  { name: 'admin', key: keyOf('admin'), roles: ['admin'], scopes: ['write'] },
  { name: 'reader', key: keyOf('reader') },
]

async function start(guards: object, entry: object = {}, more: object = {}) {
  const mcpServers = { one: { ...mirror('modern'), ...entry }, ...more }
  const { url, log } = await startBridge({ config: { mcpServers, bridge: { auth: { apiKeys }, guards, audit: true } } })
  const as = (name: string) => (method: string, params?: any) =>
    send(fetcherOf(url, bearer(keyOf(name))), method, params)
  const denied = () =>
    log
      .filter((line) => line.includes('"denied"'))
      .map((line) => JSON.parse(line))
      .map(({ server, name }) => `${server} ${name}`)
  return { admin: as('admin'), reader: as('reader'), denied }
}

const told = ({ status, error, result }: any) =>
  JSON.stringify([status, error, result?.content]).replace(/\. Did you mean.*?\?/, '')
const STEP_UP = { status: 403, error: { data: { scopes: ['write'] } } }

describe.each([false, true])('with the names known from another caller: %s', (known) => {
  test('a hidden tool or prompt is refused as one that does not exist, and the audit knows better', async () => {
    const hidden = { roles: ['admin'] }
    const { admin, reader, denied } = await start(
      { tools: { crash: hidden }, prompts: { greet: hidden } },
      {},
      { two: mirror('modern') },
    )
    if (known) for (const method of ['tools/list', 'prompts/list']) await admin(method)
    for (const [method, name] of Object.entries({ 'tools/call': 'crash', 'prompts/get': 'greet' })) {
      const real = told(await reader(method, { name: `mcp__one__${name}` }))
      expect(real).toContain(`mcp__one__${name}`)
      const absent = told(await reader(method, { name: 'mcp__one__zzzzz' }))
      expect(real).toBe(absent.replace('zzzzz', name))
    }
    expect(denied()).toEqual(['one crash', 'one greet'])
  })

  test('ToolCall hides what the search hides, and names a missing scope', async () => {
    const tools = { crash: { roles: ['admin'] }, echo: { scopes: ['write'] } }
    const { admin, reader, denied } = await start({ tools }, { deferred: true })
    if (known) await admin('tools/list')
    const call = (name: string) => reader('tools/call', { name: 'ToolCall', arguments: { name } })
    expect(told(await call('crash'))).toBe(told(await call('nothing')).replace('nothing', 'crash'))
    expect(await call('echo')).toMatchObject(STEP_UP)
    expect(denied()).toEqual(['one crash', 'one echo'])
  })

  test('a read and a completion name a missing scope', async () => {
    const all = { '*': { scopes: ['write'] } }
    const { admin, reader } = await start({ resources: all, prompts: all })
    if (known) for (const method of ['resources/list', 'prompts/list']) await admin(method)
    expect(await reader('resources/read', { uri: 'mirror://note' })).toMatchObject(STEP_UP)
    const argument = { name: 'id', value: '' }
    const ref = { type: 'ref/prompt', name: 'greet' }
    expect(await reader('completion/complete', { ref, argument })).toMatchObject(STEP_UP)
  })
})

test('a caller that every server refuses is told so, and gets no empty list', async () => {
  const limited = await start({ rateLimit: { perCaller: 1, windowMs: 3_600_000 } }, { deferred: true })
  expect((await limited.reader('prompts/list')).status).toBe(200)
  for (const [method, params] of [
    ['tools/list'],
    ['tools/call', { name: 'echo' }],
    ['tools/call', { name: 'ToolSearch', arguments: { query: 'echo' } }],
    ['resources/read', { uri: 'mirror://note' }],
  ] as const)
    expect((await limited.reader(method, params)).status, method).toBe(429)
  expect(await (await start({ scopes: ['write'] })).reader('tools/list')).toMatchObject(STEP_UP)
})
