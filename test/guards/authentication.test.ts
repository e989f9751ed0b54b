import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { connect } from '@ferrule/client'
import { authorizationCode, oauth } from '@ferrule/client/oauth'
import { httpHandler, type Principal } from '@ferrule/server'
import { type AuthOptions, authenticator } from '@ferrule/server/auth'
import { type JwtOptions, jwt } from '@ferrule/server/jwt'
import { listen, nodeHandler } from '@ferrule/server/node'
import * as fc from 'fast-check'
import { SignJWT, UnsecuredJWT } from 'jose'
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { chromiumPath, launchChromium, servePage } from '../support/browser.js'
import { bundle } from '../support/bundle.js'
import { consent, serve, startProvider } from '../support/oidc.js'
import { AUDIENCE, bearer, refusalOf, startIssuer } from './issuer.js'
import { shop } from './shop.mjs'

const KEY = 'a-key-that-is-long-enough'
const METADATA = 'https://shop.example/.well-known/oauth-protected-resource/mcp'
const issuer = await startIssuer()
const verifier = (more?: Partial<JwtOptions>) => jwt({ issuer: issuer.issuer, audience: AUDIENCE, ...more })
const here = (name: string) => fileURLToPath(new URL(name, import.meta.url))
afterAll(issuer.close)
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

function checker(options: AuthOptions) {
  const authenticate = authenticator(options)
  return async (headers: Record<string, string>) =>
    authenticate({ method: 'POST', url: '/mcp', header: (name) => headers[name] })
}

async function start(options: object) {
  const server = shop()
  const listening = await listen(server, { port: 0, ...options })
  onTestFinished(() => listening.close(0))
  return { server, url: listening.url }
}

const callRefund = (url: string, headers = {}) =>
  fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'tools/call',
      'mcp-name': 'refund',
      ...headers,
    },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: {
        name: 'refund',
        _meta: {
          'io.modelcontextprotocol/protocolVersion': '2026-07-28',
          'io.modelcontextprotocol/clientCapabilities': {},
        },
      },
    }),
  }).then((response) => [response.status, response.headers.get('www-authenticate')])

describe('API keys', () => {
  test('each of many keys finds its own principal, by either header, and nothing near a key does', async () => {
    const apiKeys = Array.from({ length: 500 }, (_, index) => ({ name: `n${index}`, key: `${KEY}-${index}-end` }))
    const check = checker({ apiKeys })
    for (const { name, key } of apiKeys) {
      expect((await check({ 'x-api-key': key }))?.id).toBe(`key:${name}`)
      expect((await check({ authorization: `bearer ${key}` }))?.id).toBe(`key:${name}`)
    }
    const { key } = apiKeys[0]!
    const changed = fc.tuple(fc.nat(key.length), fc.nat(3), fc.string({ maxLength: 2 }))
    await fc.assert(
      fc.asyncProperty(changed, async ([at, cut, text]) => {
        const token = key.slice(0, at) + text + key.slice(at + cut)
        fc.pre(!apiKeys.some((each) => each.key === token))
        expect((await refusalOf(check({ 'x-api-key': token }))).status).toBe(401)
      }),
    )
  })

  test('an expired key is refused and reported, and anonymous lets in only those who send nothing', async () => {
    const onRefused = vi.fn()
    const check = checker({ apiKeys: [{ name: 'old', key: KEY, expiresAt: 1 }], anonymous: true, onRefused })
    expect(await check({})).toBeUndefined()
    for (const headers of [bearer(KEY), bearer('wrong'), { authorization: 'Basic YTpi' }])
      expect((await refusalOf(check(headers))).status).toBe(401)
    expect(onRefused).toHaveBeenCalledTimes(3)
    expect(onRefused.mock.calls[0]![0]).toBe('The credentials have expired')
  })

  test.each<[any, string]>([
    [{}, 'needs apiKeys, jwt or verify'],
    [{ apikeys: [] }, 'Did you mean "apiKeys"'],
    [{ apiKeys: [{ name: 'a', key: 'short' }] }, '16 or more'],
    [{ apiKeys: [{ name: 'a', key: undefined }] }, '16 or more'],
    [{ apiKeys: [{ name: 'a', key: KEY, roles: 'admin' }] }, 'list of names'],
    [{ apiKeys: [{ name: 'a', key: KEY, expiresAt: '2030-01-01' }] }, 'milliseconds'],
    [{ apiKeys: ['a', 'b'].map((name) => ({ name, key: KEY })) }, 'are the same'],
    [{ apiKeys: [], anonymous: 'false' }, 'true or false'],
    [{ apiKeys: [], loginScopes: ['a"b'] }, 'without quotes'],
    [{ apiKeys: [], authorizationServers: ['https://as.example'] }, 'public address'],
    [{ jwt: { issuer: 'https://as.example' } }, '@ferrule/server/jwt'],
  ])('bad options %j are refused', (options, message) => {
    expect(() => authenticator(options)).toThrow(message)
  })
})

describe('JWTs', () => {
  test('one name gives another id under each kind of credential and each issuer', async () => {
    const second = await startIssuer('RS256')
    onTestFinished(second.close)
    const check = checker({
      apiKeys: [{ name: 'alice', key: KEY }],
      jwt: [verifier(), verifier({ issuer: second.issuer })],
      verify: (token) => (token === 'own' ? { id: 'key:alice' } : undefined),
    })
    const byClient = await issuer.sign({ sub: undefined, client_id: 'alice' })
    const tokens = [KEY, 'own', await issuer.sign(), await second.sign(), byClient]
    expect(await Promise.all(tokens.map(async (token) => (await check(bearer(token)))?.id))).toEqual([
      'key:alice',
      'custom:key:alice',
      `jwt:${issuer.issuer}#alice`,
      `jwt:${second.issuer}#alice`,
      `jwt-client:${issuer.issuer}#alice`,
    ])
    expect((await refusalOf(check(bearer(await second.sign({ iss: issuer.issuer }))))).status).toBe(401)
  })

  test('scopes and roles come from the claims, and a broad scope includes narrower ones', async () => {
    const impliedScopes = { all: ['write'], write: ['read', 'all'] }
    const check = checker({ jwt: verifier({ rolesClaim: 'realm.roles', jwks: { keys: issuer.keys } }), impliedScopes })
    const token = await issuer.sign({ scope: 'all constructor', realm: { roles: ['admin', 7] }, roles: ['other'] })
    expect(await check(bearer(token))).toMatchObject({
      scopes: ['all', 'constructor', 'write', 'read'],
      roles: ['admin'],
    })
  })

  test('what is not a current bearer token of this issuer, for this server, is refused', async () => {
    const check = checker({ jwt: verifier() })
    const claims = { iss: issuer.issuer, aud: AUDIENCE, sub: 'alice', exp: Date.now() / 1000 + 600 }
    const publicKey = new TextEncoder().encode(JSON.stringify(issuer.keys[0]))
    const [header, , signature] = (await issuer.sign()).split('.')
    for (const token of [
      new UnsecuredJWT(claims).encode(),
      await new SignJWT(claims).setProtectedHeader({ alg: 'HS256', kid: 'one' }).sign(publicKey),
      [header, (await issuer.sign({ sub: 'bob' })).split('.')[1], signature].join('.'),
      await issuer.sign({ iss: `${issuer.issuer}/` }),
      await issuer.sign({ aud: undefined }),
      await issuer.sign({ exp: undefined }),
      await issuer.sign({ nbf: Date.now() / 1000 + 60 }),
      await issuer.sign({ sub: undefined }),
      await issuer.sign({ cnf: { jkt: 'thumbprint' } }),
      'a.b.c',
    ]) {
      const { status, headers, message } = await refusalOf(check(bearer(token)))
      expect([status, headers['www-authenticate']]).toEqual([401, expect.stringContaining('error="invalid_token"')])
      expect(message).not.toContain(token)
    }
    const narrow = checker({ jwt: verifier({ algorithms: ['RS256'] }) })
    expect((await refusalOf(narrow(bearer(await issuer.sign())))).status).toBe(401)
  })

  test('a repeated token costs no signature check, and is not remembered past its expiry', async () => {
    const signatures = vi.spyOn(crypto.subtle, 'verify')
    const check = checker({ jwt: verifier() })
    const headers = bearer(await issuer.sign({ exp: Date.now() / 1000 + 400 }))
    await Promise.all(Array.from({ length: 20 }, () => check(headers)))
    await check(headers)
    expect(signatures).toHaveBeenCalledTimes(1)
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 301_000 })
    await check(headers)
    expect(signatures).toHaveBeenCalledTimes(2)
    vi.setSystemTime(Date.now() + 110_000)
    expect((await refusalOf(check(headers))).message).toContain('expired')
  })

  test('an issuer that is down gives 503, is not asked for every request, and is used once it is back', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    vi.useFakeTimers({ toFake: ['performance'] })
    const own = await startIssuer()
    onTestFinished(own.close)
    const check = checker({ jwt: verifier({ issuer: own.issuer, jwks: `${own.issuer}/jwks` }) })
    const headers = bearer(await own.sign())
    own.state.down = true
    for (let attempt = 0; attempt < 5; attempt++) expect((await refusalOf(check(headers))).status).toBe(503)
    expect([own.state.requests, logged.mock.calls.length]).toEqual([['/jwks'], 1])
    own.state.down = false
    vi.advanceTimersByTime(1001)
    expect((await check(headers))?.id).toContain('#alice')
  })

  test("another issuer's metadata is not followed", async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const own = await startIssuer()
    onTestFinished(own.close)
    own.state.metadata = { issuer: issuer.issuer }
    const check = checker({ jwt: verifier({ issuer: own.issuer }) })
    expect((await refusalOf(check(bearer(await own.sign())))).status).toBe(503)
    expect(own.state.requests).not.toContain('/jwks')
  })

  test('options that would make the check worthless are refused', () => {
    expect(() => verifier({ audience: [] })).toThrow('needs an audience')
    expect(() => verifier({ jwks: 'http://as.example/jwks' })).toThrow('https')
    expect(() => verifier({ issuer: 'https://as.example#a' })).toThrow('without a #')
  })
})

describe('over HTTP', () => {
  test('metadata is public, and each challenge points to it', async () => {
    const { url } = await start({ authenticate: authenticator({ jwt: verifier(), loginScopes: ['read'] }) })
    for (const path of ['', '/mcp']) {
      const address = new URL(`/.well-known/oauth-protected-resource${path}`, url)
      const response = await fetch(address, { headers: { origin: 'https://page.example' } })
      expect(response.headers.get('access-control-allow-origin')).toBe('*')
      expect(await response.json()).toEqual({
        resource: AUDIENCE,
        authorization_servers: [issuer.issuer],
        scopes_supported: ['read'],
        bearer_methods_supported: ['header'],
      })
    }
    const base = `Bearer resource_metadata="${METADATA}"`
    expect(await callRefund(url)).toEqual([401, `${base}, scope="read"`])
    expect(await callRefund(`${url}?access_token=${await issuer.sign()}`)).toEqual([401, `${base}, scope="read"`])
    expect(await callRefund(url, bearer('x'))).toEqual([401, expect.stringContaining(`${base}, error="invalid_token"`)])
    const stepUp = `${base}, error="insufficient_scope", scope="refunds"`
    expect(await callRefund(url, bearer(await issuer.sign()))).toEqual([403, stepUp])
  })

  test('an anonymous caller is asked to log in only for what is guarded', async () => {
    const { url } = await start({ authenticate: authenticator({ jwt: verifier(), anonymous: true }) })
    const client = await connect(url)
    onTestFinished(() => client.close())
    expect((await client.callTool('echo')).isError).toBeUndefined()
    expect(await callRefund(url)).toEqual([401, `Bearer resource_metadata="${METADATA}", scope="refunds"`])
  })

  test.each<[unknown, number]>([
    [false, 500],
    [null, 500],
    [{ scopes: ['refunds'] }, 500],
    [{ id: 'a', expiresAt: 1 }, 401],
    [{ id: 'a', expiresAt: Number.NaN }, 401],
  ])("an author's own function that gives %j lets nobody in", async (principal, status) => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const handler = httpHandler(shop(), { authenticate: async () => principal as Principal })
    expect((await handler(new Request('http://127.0.0.1/mcp', { method: 'POST', body: '{}' }))).status).toBe(status)
  })

  test('a socket closes with its token, and what is sent after that does not run', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const expiresAt = Date.now() + 20
    const { server, url } = await start({ authenticate: () => ({ id: 'a', expiresAt }) })
    const handler = vi.fn()
    server.tool('spy', {}, handler)
    const socket = new WebSocket(url.replace('http', 'ws'))
    await once(socket, 'open')
    const request = (method: string, params: object) => JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })
    socket.send(request('initialize', { protocolVersion: '2025-11-25' }))
    await once(socket, 'message')
    // This runs as the server's closing frame arrives, while the socket can still send.
    const close = socket.close.bind(socket)
    socket.close = (...reason) => {
      socket.send(request('tools/call', { name: 'spy' }))
      close(...reason)
    }
    vi.setSystemTime(expiresAt)
    expect((await once(socket, 'close'))[0]).toBe(1008)
    expect(handler).not.toHaveBeenCalled()
  })

  test('our client finds a real authorization server, logs in and steps up', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    const provider = await startProvider({ scopes: ['read', 'refunds'] })
    const site = await serve()
    onTestFinished(provider.close)
    onTestFinished(site.close)
    const audience = `${site.origin}/mcp`
    const authenticate = authenticator({ jwt: jwt({ issuer: provider.issuer, audience }), loginScopes: ['read'] })
    site.server.on('request', nodeHandler(shop(), { authenticate }))
    const authorize = vi.fn((page: URL) => consent(page))
    const flow = authorizationCode({ redirectUri: `${site.origin}/callback`, authorize })
    const client = await connect(audience, { auth: oauth({ flow }) })
    onTestFinished(() => client.close())
    expect((await client.listTools()).map(({ name }) => name)).not.toContain('refund')
    expect((await client.callTool('refund')).content).toMatchObject([{ text: 'refund' }])
    expect(authorize).toHaveBeenCalledTimes(2)
  })
})

test.skipIf(!chromiumPath)("a page's WebSocket authenticates with no token in its URL", async () => {
  const [site, browser] = await Promise.all([servePage(here('page.mjs')), launchChromium()])
  onTestFinished(() => browser.close())
  onTestFinished(site.close)
  const inner = authenticator({ apiKeys: [{ name: 'a', key: KEY, scopes: ['refunds'] }], jwt: verifier() })
  const urls = new Set<string>()
  const authenticate: typeof inner = (request) => {
    urls.add(request.url)
    return inner(request)
  }
  const { url } = await start({ authenticate, allowedOrigins: [site.origin] })
  const page = await browser.newPage()
  await page.goto(site.origin)
  const run = (name: string, value: unknown) =>
    page.evaluate(`app.${name}(${JSON.stringify(url.replace('http', 'ws'))}, ${JSON.stringify(value)})`)
  const token = await issuer.sign({ scope: 'refunds' })
  expect(await run('withHeaders', bearer(token))).toBe('refund')
  expect(await run('withHeaders', { 'X-API-Key': KEY })).toBe('refund')
  expect(await run('withHeaders', bearer('wrong'))).toBe('unauthorized')
  expect(await run('withHeaders', {})).toBe('unauthorized')
  expect(await run('withHeaders', { 'x-tenant': 'a' })).toBe('invalid_header')
  expect(await run('afterChallenge', token)).toEqual(['refund', expect.stringContaining(METADATA)])
  expect([...urls]).toEqual(['/mcp'])
})

test('a server with no authentication bundles none of it, nor the rules by pattern', async () => {
  const stdin = { contents: "export { createServer, httpHandler } from '@ferrule/server'", resolveDir: here('.') }
  const code = await bundle('', { entryPoints: undefined, stdin })
  expect(code).toContain('insufficient_scope')
  expect(code).not.toMatch(/jose|x-api-key|bearer_methods_supported|must be spelt/)
})
