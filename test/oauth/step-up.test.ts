import { connect } from '@ferrule/client'
import { authorizationCode, oauth } from '@ferrule/client/oauth'
import { RpcError } from '@ferrule/jsonrpc'
import { createServer } from '@ferrule/server'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { consent, serve, startProvider } from '../support/oidc.js'
import { serveProtected } from '../support/protected.js'

// Every provider warns that it is set up for development.
vi.spyOn(console, 'warn').mockImplementation(() => {})

async function setUp(transport: 'websocket' | 'sse' | 'streamable-http', revision: string, anonymous = false) {
  const provider = await startProvider()
  const server = createServer({ name: 'vault', version: '1' })
  for (const scope of ['write', 'never']) {
    server.tool(scope, {}, async (_, ctx) => {
      // The stream has begun after this, so no status can carry the refusal.
      await ctx.progress(1)
      ctx.requireScopes(scope)
      return ctx.principal?.scopes?.join(' ') ?? ''
    })
  }
  server.resource('vault://log', {}, () => 'Log')
  const listening = await serveProtected(server, provider.issuer, { anonymous })
  onTestFinished(() => listening.close(0).then(provider.close))
  const authorize = vi.fn((url: URL) => consent(url))
  const client = await connect(transport === 'sse' ? listening.url.replace(/mcp$/, 'sse') : listening.url, {
    transport,
    revision: revision as never,
    auth: oauth({ flow: authorizationCode({ redirectUri: 'http://127.0.0.1:1/callback', authorize }) }),
  })
  onTestFinished(() => client.close())
  const call = async (name: string) => ((await client.callTool(name, {}, { onProgress() {} })).content[0] as any).text
  return { server, client, call, authorize }
}

describe.each([
  ['websocket', '2026-07-28'],
  ['websocket', '2025-11-25'],
  ['sse', '2025-11-25'],
  ['streamable-http', '2026-07-28'],
  ['streamable-http', '2025-11-25'],
] as const)('a refusal that is no HTTP status, over %s in %s', (transport, revision) => {
  test('calls share one step-up, subscriptions go on, and a scope that is not granted is asked for once', async () => {
    const { server, client, call, authorize } = await setUp(transport, revision)
    const heard = vi.fn()
    await client.subscribe('vault://log', heard)
    expect(await Promise.all([call('write'), call('write')])).toEqual(['read write', 'read write'])
    expect(authorize).toHaveBeenCalledTimes(2)
    heard.mockClear()
    const updated = () => {
      server.resourceUpdated('vault://log')
      return heard.mock.calls.length
    }
    await expect.poll(updated, { timeout: 10_000 }).toBeGreaterThan(0)
    for (const _ of [1, 2]) await expect(call('never')).rejects.toThrow('never')
    expect(authorize).toHaveBeenCalledTimes(3)
  })

  test('an anonymous caller logs in', async () => {
    const { call, authorize } = await setUp(transport, revision, true)
    expect(authorize).not.toHaveBeenCalled()
    expect(await call('write')).toBe('write')
  })
})

test('only the scopes are taken from an error, which a server behind a bridge may have written', async () => {
  const seen = vi.fn((_, response) => response.end())
  const other = await serve(seen)
  onTestFinished(other.close)
  const { server, call } = await setUp('websocket', '2026-07-28')
  const challenge = `Bearer error="insufficient_scope", scope="write", resource_metadata="${other.origin}"`
  server.use((next) => (call) => {
    if (call.principal?.scopes?.includes('write')) return next(call)
    throw new RpcError(403, 'No', { scopes: ['write', `", resource_metadata="${other.origin}`], challenge })
  })
  expect(await call('write')).toBe('read write')
  expect(seen).not.toHaveBeenCalled()
})
