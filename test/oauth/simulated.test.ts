// Servers that misbehave, played by an injected fetch. Nothing here opens a socket.
import {
  authorizationCode,
  clientCredentials,
  deviceCode,
  enterpriseManaged,
  memoryStore,
  type OAuth,
  type OAuthOptions,
  oauth,
  pageRedirect,
  workloadIdentity,
} from '@ferrule/client/oauth'
import { afterEach, expect, test, vi } from 'vitest'
import { send } from './send.js'

const SERVER = 'https://mcp.example/mcp'
const ISSUER = 'https://as.example'
const RESOURCE_METADATA = 'https://mcp.example/.well-known/oauth-protected-resource/mcp'
const METADATA = `${ISSUER}/.well-known/oauth-authorization-server`
const TOKEN = `${ISSUER}/token`

afterEach(() => void vi.useRealTimers())

const status = (status: number, headers: Record<string, string> = {}) => new Response(null, { status, headers })
const refusal = (error: string, error_description?: string) =>
  Response.json({ error, error_description }, { status: 400 })
const anHourLater = () => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_001 })

function simulate() {
  const seen: { url: string; form: Record<string, string>; headers: any; body: any }[] = []
  const opened: URL[] = []
  const valid = new Set<string>()
  let issued = 0
  const issue = (more = {}) => {
    valid.add(`Bearer a${++issued}`)
    return { access_token: `a${issued}`, refresh_token: `r${issued}`, token_type: 'bearer', expires_in: 3600, ...more }
  }
  const endpoints = ['authorization', 'token', 'registration', 'revocation', 'device_authorization']
  const routes: Record<string, any> = {
    [SERVER]: ({ headers }: any) => status(valid.has(headers.authorization) ? 200 : 401),
    [RESOURCE_METADATA]: { resource: SERVER, authorization_servers: [ISSUER] },
    [METADATA]: {
      issuer: ISSUER,
      code_challenge_methods_supported: ['S256'],
      ...Object.fromEntries(endpoints.map((name) => [`${name}_endpoint`, `${ISSUER}/${name}`])),
    },
    [`${ISSUER}/registration`]: { client_id: 'c1' },
    [`${ISSUER}/device_authorization`]: { device_code: 'd', user_code: 'U\x1b[2J', verification_uri: `${ISSUER}/go` },
    [TOKEN]: () => issue(),
  }
  async function fetch(url: string, { headers, body, redirect }: RequestInit) {
    if (url !== SERVER) expect(redirect).toBe('manual')
    const request = { url, headers, body, form: Object.fromEntries(new URLSearchParams(body as string)) }
    seen.push(request)
    const answer = typeof routes[url] === 'function' ? await routes[url](request) : routes[url]
    return answer instanceof Response ? answer : answer ? Response.json(answer) : status(404)
  }
  const answer = { query: 'code=k1' }
  const flow = authorizationCode({
    redirectUri: 'https://app.example/back',
    async authorize(url) {
      opened.push(url)
      return `https://app.example/back?${answer.query}&state=${url.searchParams.get('state')}`
    },
  })
  const store = memoryStore()
  return {
    seen,
    opened,
    valid,
    issue,
    routes,
    answer,
    store,
    auth: (options?: OAuthOptions) => oauth({ flow, fetch, store, ...options }),
    call: async (auth: OAuth, signal?: AbortSignal) => (await send(auth, SERVER, { fetch, signal })).status,
    grants: () => seen.filter(({ url }) => url === TOKEN).map(({ form }) => form),
  }
}
type World = ReturnType<typeof simulate>

test('O1: a reply without a refresh token keeps the old one', async () => {
  const world = simulate()
  const auth = world.auth()
  await world.call(auth)
  world.routes[TOKEN] = () => world.issue({ refresh_token: undefined })
  for (const _ of [1, 2]) {
    anHourLater()
    expect(await world.call(auth)).toBe(200)
  }
  expect(world.grants().map((form) => form.refresh_token)).toEqual([undefined, 'r1', 'r1'])
})

test.each(['refused', 'granted'])('O1: a slow refresh that is %s does not erase a newer login', async (outcome) => {
  const world = simulate()
  await world.call(world.auth())
  anHourLater()
  world.routes[TOKEN] = async ({ form }: any) => {
    if (!form.refresh_token) return world.issue()
    await world.auth().login(SERVER)
    return outcome === 'refused' ? refusal('invalid_grant') : world.issue()
  }
  expect(await world.call(world.auth({ flow: undefined }))).toBe(200)
  expect(await world.store.read()).toContain('"r2"')
})

test('O2: a resource that is a bare origin is sent as published, in every request', async () => {
  const world = simulate()
  const resource = 'https://mcp.example'
  world.routes[RESOURCE_METADATA].resource = resource
  const auth = world.auth()
  await world.call(auth)
  anHourLater()
  await world.call(auth)
  const sent = [world.opened[0]!.searchParams.get('resource'), ...world.grants().map((form) => form.resource)]
  expect(sent).toEqual([resource, resource, resource])
})

test.each([
  'https://other.example/mcp',
  'https://mcp.example/mc',
  'https://mcp.example/mcp/x',
  'http://mcp.example',
  7,
])('O2: a resource of %s does not cover the server', async (resource) => {
  const world = simulate()
  world.routes[RESOURCE_METADATA].resource = resource
  await expect(world.call(world.auth())).rejects.toThrow('another resource')
  expect(world.opened).toEqual([])
})

const places: Record<string, (world: World, address: string) => unknown> = {
  challenge: ({ routes }, to) =>
    (routes[SERVER] = status(401, { 'www-authenticate': `Bearer resource_metadata="${to}"` })),
  issuer: ({ routes }, to) => (routes[RESOURCE_METADATA].authorization_servers = [to]),
  authorization: ({ routes }, to) => (routes[METADATA].authorization_endpoint = to),
  token: ({ routes }, to) => (routes[METADATA].token_endpoint = to),
  registration: ({ routes }, to) => (routes[METADATA].registration_endpoint = to),
  'token redirect': ({ routes }, location) => (routes[TOKEN] = status(307, { location })),
  'second redirect': ({ routes }, location) => {
    routes[METADATA] = status(302, { location: '/hop' })
    routes[`${ISSUER}/hop`] = status(302, { location })
  },
  verification: ({ routes }, to) => (routes[`${ISSUER}/device_authorization`].verification_uri = to),
}
const forbidden = [
  'javascript:alert(1)',
  'file:///tmp/page',
  'app://login',
  'http://plain.example/',
  'https://name:word@as.example/',
  'http://127.0.0.1:9/',
  'https://localhost/',
  'https://10.0.0.1/',
  'https://169.254.169.254/',
  'https://[::ffff:10.0.0.1]/',
]

test.each(Object.keys(places))('O5: no forbidden address in the %s is fetched or opened', async (place) => {
  for (const address of forbidden) {
    const world = simulate()
    places[place]!(world, address)
    const show = vi.fn()
    const auth = world.auth(place === 'verification' ? { flow: deviceCode(show) } : {})
    await expect(world.call(auth), address).rejects.toThrow(/must be an http|must not hold|internal address|use HTTPS/)
    for (const url of [...world.seen.map(({ url }) => url), ...world.opened.map(String)])
      expect(url).toMatch(/^https:\/\/(mcp|as)\.example\//)
    expect(show).not.toHaveBeenCalled()
  }
})

test('O5: trustedOrigins admits a private authorization server', async () => {
  const world = simulate()
  world.routes[METADATA].authorization_endpoint = 'https://sso.internal/login'
  expect(await world.call(world.auth({ trustedOrigins: ['https://sso.internal/'] }))).toBe(200)
  expect(world.opened[0]!.origin).toBe('https://sso.internal')
})

test.each<[string, (world: World) => unknown]>([
  ['another issuer', ({ routes }) => (routes[METADATA].issuer = 'https://other.example')],
  ['S256', ({ routes }) => (routes[METADATA].code_challenge_methods_supported = ['plain'])],
  ['iss is missing', ({ routes }) => (routes[METADATA].authorization_response_iss_parameter_supported = true)],
  ['from another issuer', ({ answer }) => (answer.query = `error=access_denied&iss=${ISSUER}/`)],
  ['state of another login', ({ answer }) => (answer.query = 'code=k1&state=other')],
  ['access_denied (no?[2J)', ({ answer }) => (answer.query = 'error=access_denied&error_description=no%1b[2J')],
  ['pass it as "client"', ({ routes }) => delete routes[METADATA].registration_endpoint],
  ['names no authorization server', ({ routes }) => (routes[RESOURCE_METADATA].authorization_servers = 'x')],
  ['HTTP 503', ({ routes }) => (routes[RESOURCE_METADATA] = status(503))],
  ['more than 5 times', ({ routes }) => (routes[METADATA] = () => status(302, { location: METADATA }))],
  ['HTTP 307', ({ routes }) => (routes[TOKEN] = status(307, { location: 'https://other.example/' }))],
  ['longer than', ({ routes }) => (routes[METADATA].padding = 'x'.repeat(2 ** 20))],
  ['usable access_token', ({ routes }) => (routes[TOKEN] = { access_token: 'a\r\nx: y' })],
  ['invalid_grant (bad ***)', ({ routes }) => (routes[TOKEN] = refusal('invalid_grant', 'bad k1'))],
  ['damaged', ({ store }) => store.write('{"version":1,"logins":{"x":{}}}')],
  ['newer Ferrule', ({ store }) => store.write('{"version":2}')],
])('a login fails with "%s", and stores nothing', async (message, spoil) => {
  const world = simulate()
  spoil(world)
  const before = await world.store.read()
  const failure = { code: 'authorization_failed', message: expect.stringContaining(message) }
  await expect(world.call(world.auth())).rejects.toMatchObject(failure)
  expect(await world.store.read()).toBe(before)
})

test('a damaged store does not stop a server that needs no login', async () => {
  const world = simulate()
  world.store.write('{')
  world.routes[SERVER] = status(200)
  expect(await world.call(world.auth())).toBe(200)
})

test('refusals that no login can mend are left standing', async () => {
  const world = simulate()
  for (const answer of [status(403), status(401, { 'www-authenticate': 'Basic realm="x"' })]) {
    world.routes[SERVER] = answer
    expect(await world.call(world.auth())).toBe(answer.status)
  }
  expect(world.seen).toHaveLength(2)
})

test('a token goes only to the origin of its server', async () => {
  const world = simulate()
  const auth = world.auth()
  await world.call(auth)
  const request = { server: SERVER, method: 'POST', signal: new AbortController().signal }
  expect(auth.headers({ ...request, url: 'https://mcp.example/messages' })).toEqual({ authorization: 'Bearer a1' })
  expect(auth.headers({ ...request, url: 'https://mcp.example.other.example/mcp' })).toEqual({})
})

test('a server that refuses every token gets one login, also across a page load', async () => {
  const world = simulate()
  world.routes[SERVER] = () => status(401)
  await expect(world.call(world.auth())).rejects.toThrow('refuses the token')
  expect(world.opened).toHaveLength(1)

  let kept: string | null = null
  const storage = { getItem: () => kept, setItem: (_: string, text: string) => (kept = text) }
  const navigate = vi.fn()
  const load = () => world.auth({ flow: pageRedirect({ redirectUri: 'https://app.example/', storage, navigate }) })
  await expect(world.call(load())).rejects.toMatchObject({ code: 'login_required' })
  const page = load()
  await page.finishLogin(`https://app.example/?code=k&state=${navigate.mock.calls[0]![0].searchParams.get('state')}`)
  await expect(world.call(page)).rejects.toThrow('refuses the token')
  expect(navigate).toHaveBeenCalledTimes(1)
})

test('a person who declines is asked once for many calls', async () => {
  const world = simulate()
  world.answer.query = 'error=access_denied'
  const auth = world.auth()
  const results = await Promise.allSettled(Array.from({ length: 50 }, () => world.call(auth)))
  expect(new Set(results.map((result: any) => result.reason.reason))).toEqual(new Set(['access_denied']))
  expect(world.opened).toHaveLength(1)
})

test('a connection that closes during a login does not fail another that waits for it', async () => {
  const world = simulate()
  const first = new AbortController()
  const authorize = vi.fn(async (url: URL) => `?code=k&state=${url.searchParams.get('state')}`)
  authorize.mockReturnValueOnce(new Promise(() => {}))
  const auth = world.auth({ flow: authorizationCode({ redirectUri: 'https://app.example/', authorize }) })
  const calls = Promise.allSettled([world.call(auth, first.signal), world.call(auth)])
  await vi.waitFor(() => expect(authorize).toHaveBeenCalled(), 10_000)
  first.abort('closed')
  expect(await calls).toMatchObject([{ reason: 'closed' }, { value: 200 }])
})

test('an outage keeps the login, and a dead refresh token ends it', async () => {
  const world = simulate()
  await world.call(world.auth())
  const auth = world.auth({ flow: undefined })
  anHourLater()
  world.routes[TOKEN] = () => status(503)
  expect(await world.call(auth)).toBe(200)
  world.valid.clear()
  await expect(world.call(auth)).rejects.toMatchObject({ code: 'authorization_failed' })
  expect(await auth.status(SERVER)).toMatchObject({ refreshable: true })
  world.routes[TOKEN] = () => refusal('invalid_client')
  await expect(world.call(auth)).rejects.toMatchObject({ code: 'login_required' })
  expect(await auth.status(SERVER)).toMatchObject({ refreshable: false })
  world.routes[TOKEN] = () => world.issue()
  world.routes[`${ISSUER}/registration`] = { client_id: 'c2' }
  await world.call(world.auth())
  expect(world.grants().at(-1)!.client_id).toBe('c2')
})

test('logout forgets even when revocation fails', async () => {
  const world = simulate()
  const auth = world.auth()
  await world.call(auth)
  expect(await auth.logout(SERVER)).toEqual({
    forgotten: true,
    revoked: false,
    problem: expect.stringContaining('404'),
  })
  expect(await world.store.read()).not.toContain('r1')
})

test("a pre-registered client's secret never reaches another issuer", async () => {
  const world = simulate()
  const client = { id: 'job', secret: 's' }
  const auth = (issuer?: string) => world.auth({ flow: clientCredentials(), client: { ...client, issuer } })
  await expect(world.call(auth('https://other.example'))).rejects.toThrow('belongs to https://other.example')
  await world.call(auth())
  world.valid.clear()
  const issuer = 'https://other.example'
  world.routes[RESOURCE_METADATA].authorization_servers = [issuer]
  world.routes[`${issuer}/.well-known/openid-configuration`] = { issuer, token_endpoint: TOKEN }
  await expect(world.call(auth())).rejects.toThrow(`belongs to ${ISSUER}`)
  expect(world.grants()).toHaveLength(1)
})

test('a workload reads its identity anew, and renews before the server has to refuse', async () => {
  const world = simulate()
  world.routes[TOKEN] = () => world.issue({ refresh_token: undefined })
  let reads = 0
  const auth = world.auth({ flow: workloadIdentity(({ issuer }) => `${issuer}/${++reads}\n`) })
  await world.call(auth)
  anHourLater()
  world.seen.length = 0
  await world.call(auth)
  expect(world.seen).toMatchObject([
    { form: { assertion: `${ISSUER}/2` } },
    { headers: { authorization: 'Bearer a2' } },
  ])
})

test('enterprise-managed: the ID token goes only to the identity provider', async () => {
  const world = simulate()
  const tokenEndpoint = 'https://idp.example/token'
  world.routes[tokenEndpoint] = { access_token: 'jag', issued_token_type: 'urn:ietf:params:oauth:token-type:id-jag' }
  const flow = enterpriseManaged({
    issuer: 'https://idp.example',
    tokenEndpoint,
    client: { id: 'app' },
    token: 'who-i-am',
  })
  const auth = world.auth({ flow, client: { id: 'c', secret: 's' } })
  expect(await world.call(auth)).toBe(200)
  const exchange = { url: tokenEndpoint, form: { audience: ISSUER, resource: SERVER, client_id: 'app' } }
  expect(world.seen.filter(({ body }) => body?.includes('who-i-am'))).toMatchObject([exchange])
  expect(world.grants()).toMatchObject([{ assertion: 'jag' }])
  expect(auth.extensions).toEqual({ 'io.modelcontextprotocol/enterprise-managed-authorization': {} })
})

test('device polling keeps the interval, slows down when told, and ends with the code', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'], now: 0 })
  const world = simulate()
  world.routes[`${ISSUER}/device_authorization`].expires_in = 30
  const polls: number[] = []
  world.routes[TOKEN] = () => refusal(polls.push(Date.now()) === 2 ? 'slow_down' : 'authorization_pending')
  const show = vi.fn()
  let failure: Error | undefined
  world.call(world.auth({ flow: deviceCode(show) })).catch((error) => (failure = error))
  while (!failure) {
    await new Promise(setImmediate)
    vi.advanceTimersToNextTimer()
  }
  expect(failure.message).toContain('expired')
  expect(polls).toEqual([0, 5000, 15_000, 25_000])
  expect(show.mock.calls).toMatchObject([[{ userCode: 'U?[2J' }]])
})
