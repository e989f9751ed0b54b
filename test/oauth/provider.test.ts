import { fork } from 'node:child_process'
import { createHash, generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import {
  clientCredentials,
  deviceCode,
  loopback,
  type OAuth,
  type OAuthOptions,
  oauth,
  pageRedirect,
  storedLogins,
  tokenFile,
  webStore,
} from '@ferrule/client/oauth/node'
import { calculateJwkThumbprint, createRemoteJWKSet, EmbeddedJWK, jwtVerify } from 'jose'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { consent, type ProviderOptions, serve, startProvider } from '../support/oidc.js'
import { send } from './send.js'

afterEach(() => void vi.unstubAllEnvs())
// Every provider warns that it is set up for development.
vi.spyOn(console, 'warn').mockImplementation(() => {})

/** A provider, a resource that needs the scope named in each request's body, and a token file. */
async function setUp(options: ProviderOptions = {}) {
  const provider = await startProvider(options)
  const keys = createRemoteJWKSet(new URL(provider.jwksUri))
  const refused = new Set<unknown>()
  const resource = await serve(async (request, response) => {
    const scope = /^\w+$/.exec(await text(request))?.[0] ?? 'read'
    if (request.url !== '/mcp')
      return response.end(JSON.stringify({ resource: url, authorization_servers: [provider.issuer] }))
    const refuse = (status: number, challenge: string) =>
      response.writeHead(status, { 'www-authenticate': challenge, 'dpop-nonce': 'n1' }).end()
    const [scheme, token = ''] = request.headers.authorization?.split(' ') ?? []
    const claims: any = await jwtVerify(token, keys, { issuer: provider.issuer, audience: url }).then(
      ({ payload }) => payload,
      () => undefined,
    )
    if (!claims || refused.has(claims.jti)) return refuse(401, 'Bearer scope="read"')
    if (claims.cnf) {
      const { payload, protectedHeader } = await jwtVerify(`${request.headers.dpop}`, EmbeddedJWK, { typ: 'dpop+jwt' })
      if (payload.nonce !== 'n1') return refuse(401, 'DPoP error="use_dpop_nonce"')
      claims.proof = { ...payload, jkt: await calculateJwkThumbprint(protectedHeader.jwk!) }
    }
    if (!claims.scope.split(' ').includes(scope))
      return refuse(403, `Bearer error="insufficient_scope", scope="${scope}"`)
    response.end(JSON.stringify({ ...claims, scheme, hash: createHash('sha256').update(token).digest('base64url') }))
  })
  const url = `${resource.origin}/mcp`
  const directory = mkdtempSync(join(tmpdir(), 'ferrule-oauth-'))
  const file = join(directory, 'state', 'tokens.json')
  onTestFinished(() => {
    provider.close()
    resource.close()
    rmSync(directory, { recursive: true })
  })
  const opened: URL[] = []
  const open = async (page: URL) => {
    opened.push(page)
    await fetch(await consent(page))
  }
  const stored = () => Object.values<any>(JSON.parse(readFileSync(file, 'utf8')).logins)[0]
  return {
    ...provider,
    url,
    file,
    refused,
    opened,
    open,
    stored,
    person: (more?: OAuthOptions) => oauth({ flow: loopback({ open }), store: tokenFile(file), ...more }),
    unattended: (more?: OAuthOptions) => storedLogins({ store: tokenFile(file), ...more }),
    call: async (auth: OAuth, body = 'read'): Promise<any> => (await send(auth, url, { body })).json(),
    expire() {
      const saved = JSON.parse(readFileSync(file, 'utf8'))
      for (const { tokens } of Object.values<any>(saved.logins)) Object.assign(tokens, { expiresAt: 1, renewAt: 1 })
      writeFileSync(file, JSON.stringify(saved))
    },
  }
}

const callbackPort = (page?: URL) => Number(new URL(page!.searchParams.get('redirect_uri')!).port)

test('five calls share one login, which a later process finds in the default file with no traffic', async () => {
  const world = await setUp()
  const auth = world.person()
  for (const claims of await Promise.all([1, 2, 3, 4, 5].map(() => world.call(auth))))
    expect(claims).toMatchObject({ sub: 'user', aud: world.url, scope: 'read' })
  expect(world.opened).toHaveLength(1)
  expect(statSync(world.file).mode & 0o777).toBe(0o600)
  expect(statSync(dirname(world.file)).mode & 0o777).toBe(0o700)
  expect(readdirSync(dirname(world.file))).toEqual(['tokens.json'])
  const { version, logins } = JSON.parse(readFileSync(world.file, 'utf8'))
  expect([version, Object.keys(logins)]).toEqual([1, [`${world.issuer} ${world.url}`]])

  vi.stubEnv('FERRULE_TOKEN_FILE', world.file)
  const fetch = vi.fn()
  const later = storedLogins({ fetch })
  expect(await world.call(later)).toMatchObject({ sub: 'user' })
  const server = `${world.url.replace('http', 'ws')}/`
  const request = { server, url: world.url, method: 'GET', signal: new AbortController().signal }
  expect(later.headers(request)).toEqual({ authorization: `Bearer ${world.stored().tokens.access}` })
  expect(fetch).not.toHaveBeenCalled()
})

test('without a login or a flow, a call fails at once with login_required, and works after a login', async () => {
  const world = await setUp()
  const fetch = vi.fn()
  const auth = world.unattended({ fetch })
  await expect(world.call(auth)).rejects.toMatchObject({ code: 'login_required', scopes: ['read'] })
  expect(await world.person().login(world.url)).toMatchObject({ issuer: world.issuer, refreshable: true })
  expect(await world.call(auth)).toMatchObject({ sub: 'user' })
  expect(fetch).not.toHaveBeenCalled()
})

test('O1: five calls in two processes meet expiry together, and refresh exactly once', async () => {
  const world = await setUp()
  await world.person().login(world.url)
  const before = world.stored().tokens
  world.expire()
  const children = [3, 2].map((calls) => {
    const child = fork(new URL('./caller.mjs', import.meta.url), [world.url, world.file, `${calls}`], { execArgv: [] })
    onTestFinished(() => void child.kill())
    return child
  })
  await Promise.all(children.map((child) => once(child, 'message')))
  const answers = await Promise.all(children.map((child) => child.send('go') && once(child, 'message')))
  expect(answers.flatMap(([statuses]: any) => statuses)).toEqual([200, 200, 200, 200, 200])
  expect(world.count('POST /token refresh_token')).toBe(1)
  expect(world.stored().tokens.refresh).not.toBe(before.refresh)
  // The provider revokes the grant if a refresh token is used twice, so this shows that the stored one is live.
  world.expire()
  expect(await world.call(world.unattended())).toMatchObject({ sub: 'user' })
})

test('a token that the server withdraws early is refreshed, without a person', async () => {
  const world = await setUp()
  const auth = world.person()
  const { jti } = await world.call(auth)
  world.refused.add(jti)
  expect((await world.call(auth)).jti).not.toBe(jti)
  expect([world.opened.length, world.count('POST /token refresh_token')]).toEqual([1, 1])
})

test('O3: a login prefers the registered port, and registers again when it is busy', async () => {
  const world = await setUp()
  await world.person().login(world.url)
  await world.person().login(world.url)
  const port = callbackPort(world.opened[0])
  expect([callbackPort(world.opened[1]), world.count('POST /reg')]).toEqual([port, 1])
  onTestFinished((await serve(undefined, port)).close)
  await world.person().login(world.url)
  expect(callbackPort(world.opened[2])).not.toBe(port)
  expect([world.opened.length, world.count('POST /reg')]).toEqual([3, 2])
})

test('O3: a pre-registered client fails naming its busy port, and opens no browser', async () => {
  const busy = await serve()
  const redirectUri = `${busy.origin}/back`
  const client = { id: 'desk', secret: 'a b:c%d' }
  const grant_types = ['authorization_code', 'refresh_token']
  const world = await setUp({
    clients: [{ client_id: client.id, client_secret: client.secret, redirect_uris: [redirectUri], grant_types }],
  })
  const auth = world.person({ client, flow: loopback({ redirectUri, open: world.open }) })
  await expect(auth.login(world.url)).rejects.toThrow(`needs port ${new URL(redirectUri).port}`)
  expect(world.opened).toEqual([])
  busy.close()
  await auth.login(world.url)
  // Later commands are not told the client again.
  world.expire()
  expect(await world.call(world.unattended())).toMatchObject({ client_id: 'desk' })
  expect(await world.call(world.person(), 'write')).toMatchObject({ client_id: 'desk' })
  expect(world.count('POST /reg')).toBe(0)
})

test('the callback outlasts requests with a wrong state, and closes on success, timeout and abort', async () => {
  const world = await setUp()
  const callbacks: string[] = []
  const note = (page: URL) => callbacks.push(page.searchParams.get('redirect_uri')!)
  const open = async (page: URL) => {
    note(page)
    expect((await fetch(`${callbacks[0]}?code=x&state=y`)).status).toBe(404)
    await world.open(page)
  }
  await oauth({ flow: loopback({ open }) }).login(world.url)
  await expect(oauth({ flow: loopback({ open: note, timeout: 1 }) }).login(world.url)).rejects.toThrow('Nobody')
  const stop = new AbortController()
  const abandoned = oauth({ flow: loopback({ open: (page) => note(page) && stop.abort(new Error('stop')) }) })
  await expect(abandoned.login(world.url, stop)).rejects.toThrow(/^stop$/)
  expect(callbacks).toHaveLength(3)
  for (const callback of callbacks) await expect(fetch(callback)).rejects.toThrow('fetch failed')
})

test('O4: a 403 leads to a new authorization for the union of scopes, and not to a refresh', async () => {
  const world = await setUp()
  const auth = world.person()
  await world.call(auth)
  await expect(world.call(world.unattended(), 'write')).rejects.toMatchObject({
    code: 'login_required',
    scopes: expect.arrayContaining(['read', 'write']),
  })
  expect((await world.call(auth, 'write')).scope).toBe('read write')
  expect([world.opened.length, world.count('POST /token refresh_token')]).toEqual([2, 0])
  // The provider will never grant this one. The person is asked once, however often the call is made.
  for (const _ of [1, 2]) await expect(world.call(auth, 'admin')).rejects.toThrow(/refuses the token.*admin/)
  expect(world.opened).toHaveLength(3)
  expect((await world.person({ scopes: ['read'] }).login(world.url)).scopes).toEqual(['read'])
})

test('logout revokes the refresh token and forgets the login', async () => {
  const world = await setUp()
  await world.person().login(world.url)
  const copy = readFileSync(world.file)
  const auth = world.unattended()
  expect(await auth.logout(world.url)).toEqual({ forgotten: true, revoked: true })
  expect(await auth.status(world.url)).toBeUndefined()
  expect(await auth.logout(world.url)).toEqual({ forgotten: false, revoked: false })
  writeFileSync(world.file, copy)
  world.expire()
  await world.call(world.unattended())
  expect([world.count('POST /token refresh_token'), world.stored().tokens.refresh]).toEqual([1, undefined])
})

test('device code', async () => {
  const world = await setUp()
  const flow = deviceCode(async (prompt) => {
    expect(prompt.verificationUriComplete).toContain(prompt.userCode)
    await consent(prompt.verificationUriComplete!, 'remote')
  })
  await world.person({ flow, scopes: ['read', 'write'] }).login(world.url)
  world.expire()
  expect(await world.call(world.unattended(), 'write')).toMatchObject({ sub: 'remote' })
  expect(world.count('POST /token refresh_token')).toBe(1)
})

test('client credentials, by secret and by each kind of key, and none of them is stored', async () => {
  const rsa = generateKeyPairSync('rsa', { modulusLength: 2048 })
  const pairs = {
    ES256: generateKeyPairSync('ec', { namedCurve: 'P-256' }),
    EdDSA: generateKeyPairSync('ed25519'),
    PS256: rsa,
    RS256: rsa,
  }
  const machine = { grant_types: ['client_credentials'], response_types: [], redirect_uris: [] }
  const world = await setUp({
    clients: [
      { ...machine, client_id: 'job', client_secret: 'job-secret' },
      ...Object.entries(pairs).map(([client_id, { publicKey }]) => ({
        ...machine,
        client_id,
        token_endpoint_auth_method: 'private_key_jwt',
        jwks: { keys: [publicKey.export({ format: 'jwk' })] },
      })),
    ],
  })
  const clients: any[] = [{ id: 'job', secret: 'job-secret' }]
  for (const [algorithm, { privateKey }] of Object.entries(pairs))
    for (const key of [privateKey.export({ format: 'jwk' }), privateKey.export({ format: 'pem', type: 'pkcs8' })])
      clients.push({ id: algorithm, privateKey: { key, algorithm } })
  for (const client of clients) {
    const auth = world.unattended({ flow: clientCredentials(), client })
    await auth.login(world.url)
    expect(await world.call(auth, 'write')).toMatchObject({ client_id: client.id })
    expect(world.stored().client).toEqual({ id: client.id, source: 'given' })
  }
  const wrong = oauth({ flow: clientCredentials(), client: { id: 'job', secret: 'wrong' } })
  await expect(world.call(wrong)).rejects.toMatchObject({ code: 'authorization_failed', reason: 'invalid_client' })
})

test('DPoP with nonces on both servers, whose key outlives the process', async () => {
  const world = await setUp({ dpopNonce: true })
  const first = await world.call(world.person({ dpop: true }))
  world.expire()
  const second = await world.call(world.unattended())
  expect(second.jti).not.toBe(first.jti)
  for (const { scheme, proof, hash } of [first, second])
    expect({ scheme, ...proof }).toMatchObject({
      scheme: 'DPoP',
      htm: 'POST',
      htu: world.url,
      ath: hash,
      jkt: first.cnf.jkt,
    })
})

test('a redirect login survives the page load, and its answer works once', async () => {
  const world = await setUp()
  const items = new Map<string, string>()
  const storage = { getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) }
  const navigate = vi.fn()
  const redirectUri = 'http://127.0.0.1:1/app'
  const load = () => oauth({ flow: pageRedirect({ redirectUri, storage, navigate }), store: webStore(storage) })
  expect(await load().finishLogin(redirectUri)).toBeUndefined()
  await expect(world.call(load())).rejects.toMatchObject({ code: 'login_required' })
  const callback = (await consent(navigate.mock.calls[0]![0])).href
  expect(await load().finishLogin(callback.replace('state=', 'state=x'))).toBeUndefined()
  expect(await load().finishLogin(callback)).toMatchObject({ server: world.url, scopes: ['read'] })
  expect(await load().finishLogin(callback)).toBeUndefined()
  expect(await world.call(load())).toMatchObject({ sub: 'user' })
  expect(navigate).toHaveBeenCalledTimes(1)
})
