import { connect } from '@ferrule/client'
import { createServer, inMemory } from '@ferrule/server'
import { authenticator } from '@ferrule/server/auth'
import { listen } from '@ferrule/server/node'
import { expect, onTestFinished, test, vi } from 'vitest'

const KEYS = { admin: 'a'.repeat(16), guest: 'g'.repeat(16) }
const signals: AbortSignal[] = []
const server = createServer({ name: 'plain', version: '1' })
server.tool('echo', {}, async (args, ctx) => {
  await ctx.log('error', 'dropped')
  return JSON.stringify(args)
})
server.tool('admin', { roles: ['admin'], rateLimit: { perCaller: 1 } }, () => 'done')
server.tool('refund', { scopes: ['refunds'] }, () => 'done')
server.tool('large', { maxResultBytes: 10 }, () => 'Too much')
server.tool('is_admin', {}, (_, ctx) => String(ctx.hasRole('admin')))
server.tool('ask', {}, async (_, ctx) => (await ctx.elicit('sure', { message: 'Sure?' })).action)
server.tool('hang', {}, (_, ctx) => new Promise(() => signals.push(ctx.signal)))

async function start(options: object = {}) {
  const apiKeys = Object.entries(KEYS).map(([name, key]) => ({ name, key, roles: [name] }))
  const authenticate = authenticator({ apiKeys })
  const listening = await listen(server, { port: 0, plainCalls: true, authenticate, ...options })
  onTestFinished(() => listening.close(0))
  return async (body: unknown, key = KEYS.guest, init: RequestInit = {}) => {
    const response = await fetch(`${listening.url}/tools/call`, {
      method: 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
      ...init,
      headers: { 'x-api-key': key, ...init.headers },
    })
    return { status: response.status, headers: response.headers, ...(await response.json()) }
  }
}

test('a plain call gets the bare result, and only where the route is on', async () => {
  const call = { name: 'echo', arguments: { a: 1 } }
  expect(await (await start())(call)).toMatchObject({ status: 200, content: [{ text: '{"a":1}' }] })
  expect(await (await start({ plainCalls: false }))(call)).toMatchObject({ status: 404 })
})

test('credentials, Origin, roles, scopes and limits cover it', async () => {
  const post = await start()
  expect(await post({ name: 'echo' }, 'wrong')).toMatchObject({ status: 401 })
  expect(await post({ name: 'echo' }, KEYS.guest, { headers: { origin: 'null' } })).toMatchObject({ status: 403 })
  expect(await post({ name: 'admin' })).toMatchObject({ status: 400, error: { message: 'Unknown tool "admin"' } })
  expect(await post({ name: 'admin' }, KEYS.admin)).toMatchObject({ status: 200 })
  const narrow = await post({ name: 'refund' })
  expect([narrow.status, narrow.headers.get('www-authenticate')]).toEqual([
    403,
    expect.stringContaining('scope="refunds"'),
  ])
  expect(await post({ name: 'large' })).toMatchObject({ status: 200, isError: true })
  const limited = await post({ name: 'admin' }, KEYS.admin)
  expect([limited.status, limited.headers.has('retry-after')]).toEqual([429, true])
})

test('a bad request gets 400, and so does a tool that must ask', async () => {
  const post = await start()
  const deep = `{"name":"echo","arguments":{"a":${'['.repeat(999)}${']'.repeat(999)}}}`
  const bodies = ['', '[]', '{},"method":"tools/list"', '{"name":"echo","args":{}}', '{}', deep, '{"name":"ask"}']
  for (const body of bodies) expect(await post(body), body).toMatchObject({ status: 400, error: {} })
  expect(await post('', KEYS.guest, { method: 'PUT' })).toMatchObject({ status: 405 })
})

test('a disconnect cancels the call', async () => {
  const leaving = new AbortController()
  const posted = (await start())({ name: 'hang' }, KEYS.guest, { signal: leaving.signal }).catch(() => {})
  await vi.waitUntil(() => signals.length, 20_000)
  leaving.abort()
  await posted
  await vi.waitFor(() => expect(signals[0]?.aborted).toBe(true), 20_000)
})

test('hasRole tells a local caller from an unknown one on the network', async () => {
  const call = { name: 'is_admin' }
  const post = await start()
  const local = await connect(inMemory(server))
  onTestFinished(() => local.close())
  const unknown = await (await start({ authenticate: undefined }))(call)
  const results = [await post(call, KEYS.admin), await post(call), unknown, await local.callTool(call.name)]
  expect(results.map(({ content }) => content[0].text)).toEqual(['true', 'false', 'false', 'true'])
})
