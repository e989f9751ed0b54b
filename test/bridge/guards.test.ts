import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createBridge } from '@ferrule/bridge'
import { exportJWK, generateKeyPair, SignJWT } from 'jose'
import { describe, expect, test } from 'vitest'
import { send } from '../support/raw.js'
import {
  bearer,
  ERAS,
  type Era,
  fetcherOf,
  fileOf,
  mirror,
  node,
  open,
  pidOf,
  realServer,
  startBridge,
  stateOf,
  textOf,
  toolNames,
  until,
} from './support.js'

const keyOf = (name: string) => `${name}-key-0123456789abcdef`
const as = (name: string) => ({ headers: bearer(keyOf(name)) })
const entry = (name: string, more = {}) => ({ name, key: keyOf(name), ...more })
const apiKeys = [entry('admin', { roles: ['admin'] }), entry('reader')]
const guarded = (bridge: object, era: Era = 'legacy') => ({
  mcpServers: { one: mirror(era) },
  bridge: { auth: { apiKeys }, ...bridge },
})

test('a TOML file puts keys, roles, limits and an audit before the real filesystem server', async () => {
  const file = fileOf(
    'ferrule.toml',
    `[mcp.servers.files]
command = '${process.execPath}'
args = ['${realServer('filesystem')}', '\${workspaceFolder}']

[bridge]
audit = "audit.jsonl"
auth.api_keys = [
  { name = "admin", key = "${keyOf('admin')}", roles = ["admin"] },
  { name = "reader", key = "\${READER_KEY:-${keyOf('reader')}}", expires_at = 2999-01-01 },
  { name = "former", key = "${keyOf('former')}", expires_at = 2020-01-01T00:00:00Z },
]

[bridge.servers.files.tools]
"*" = { roles = ["admin"], except = ["read_*"] }
read_media_file = { rate_limit = { per_caller = 1, window_ms = 3600000 } }
`,
  )
  const { url, base, bridge } = await startBridge({ config: file })
  const path = join(dirname(file), 'note.txt')
  for (const headers of [{}, as('nobody').headers, as('former').headers])
    expect((await send(fetcherOf(url, headers), 'tools/list')).status).toBe(401)
  await (await open(url, 'modern', as('admin'))).callTool('write_file', { path, content: 'Kept' })

  const own = `${base}/servers/files`
  for (const [address, era, transport] of [
    [url, 'modern'],
    [`${own}/mcp`, 'modern'],
    [`${own}/mcp`, 'modern', 'websocket'],
    [`${own}/sse`, 'legacy', 'sse'],
  ] as const) {
    const reader = await open(address, era, { ...as('reader'), transport })
    expect((await toolNames(reader)).filter((name) => !name.startsWith('read_'))).toEqual([])
    await expect(reader.callTool('write_file', { path, content: 'Lost' })).rejects.toThrow('Unknown tool')
    expect(textOf(await reader.callTool('read_text_file', { path }))).toBe('Kept')
  }
  const limited = (address: string) =>
    send(fetcherOf(address, as('reader').headers), 'tools/call', { name: 'read_media_file', arguments: { path } })
  expect([(await limited(url)).status, (await limited(`${own}/mcp`)).status]).toEqual([200, 429])

  await bridge.close(0)
  const audit = readFileSync(join(dirname(file), 'audit.jsonl'), 'utf8')
  const writes = audit
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ name }) => name === 'write_file')
  expect(writes.map(({ server, principal, outcome }) => `${server} ${principal} ${outcome}`)).toEqual([
    'files key:admin ok',
    ...Array(4).fill('files key:reader denied'),
  ])
  expect(audit).not.toMatch(/Kept|0123456789abcdef/)
})

test("a bridged server's own scopes are open, since the bridge is its trusted caller", async () => {
  const script = `const server = require('@ferrule/server').createServer({ name: 'shop', version: '1' })
    server.tool('refund', { scopes: ['refunds'] }, () => 'Refunded')
    require('@ferrule/server/node').serveStdio(server)`
  const { url } = await startBridge(
    { target: { ...node('-e', script), cwd: import.meta.dirname } },
    { token: keyOf('any') },
  )
  expect(textOf(await (await open(url, 'modern', as('any'))).callTool('refund'))).toBe('Refunded')
})

test('a JWT brings its scopes, and a caller who lacks one is told which', async () => {
  const { publicKey, privateKey } = await generateKeyPair('ES256')
  const jwt = {
    issuer: 'https://login.test',
    audience: 'https://mcp.test',
    jwks: { keys: [await exportJWK(publicKey)] },
  }
  const { url, base } = await startBridge({
    config: guarded({ auth: { jwt }, guards: { tools: { echo: { scopes: ['write'] } } } }),
  })
  async function call(scope: string, name = 'echo') {
    const claims = { iss: jwt.issuer, aud: jwt.audience, sub: 'ada', scope }
    const token = await new SignJWT(claims)
      .setProtectedHeader({ alg: 'ES256' })
      .setExpirationTime('1h')
      .sign(privateKey)
    return send(fetcherOf(url, bearer(token)), 'tools/call', { name })
  }
  for (const name of ['echo', 'mcp__one__echo'])
    expect(await call('read', name)).toMatchObject({ status: 403, error: { data: { scopes: ['write'] } } })
  expect((await call('read', 'nothing')).error.message).toContain('Unknown tool')
  expect((await call('write')).status).toBe(200)
  const metadata = await (await fetch(`${base}/.well-known/oauth-protected-resource`)).json()
  expect(metadata.authorization_servers).toEqual([jwt.issuer])
})

describe.each(ERAS)('with %s callers', (era) => {
  test('principals never share a process, even with share', async () => {
    const { url } = await startBridge({ config: guarded({}, era), share: true })
    const [admin, reader, again] = await Promise.all(
      ['admin', 'reader', 'reader'].map(async (name) => pidOf(await open(url, era, as(name)))),
    )
    expect([admin === reader, again === reader]).toEqual([false, true])
  })

  test.each(['/mcp', '/servers/one/mcp'])('a method sent without an id passes the same guards at %s', async (path) => {
    const methods = { 'acme/wipe': { roles: ['admin'] }, 'acme/rare': { rateLimit: { perCaller: 1 } } }
    const { base } = await startBridge({ config: guarded({ guards: { methods } }) })
    const delivered = ['admin', 'reader'].map(async (name) => {
      const client = await open(base + path, era, as(name))
      await pidOf(client)
      for (const method of ['acme/wipe', 'acme/rare', 'acme/rare', 'tools/call', 'acme/last'])
        await client.notify(method, { name: 'crash' })
      const notices = async () =>
        (await stateOf(client)).notices.map((line: string) => JSON.parse(line).method).slice(1)
      await until(async () => expect(await notices()).toContain('acme/last'))
      return notices()
    })
    expect(await Promise.all(delivered)).toEqual([
      ['acme/wipe', 'acme/rare', 'acme/last'],
      ['acme/rare', 'acme/last'],
    ])
  })

  test('a key that leaves the config stops working on an open socket, and the others go on', async () => {
    const { base, bridge } = await startBridge({ config: guarded({}) })
    const [admin, reader] = await Promise.all(
      ['admin', 'reader'].map((name) => open(`${base}/servers/one/mcp`, era, { ...as(name), transport: 'websocket' })),
    )
    bridge.update(guarded({ auth: { apiKeys: apiKeys.slice(0, 1) } }))
    await expect(reader!.callTool('echo')).rejects.toThrow('credentials have changed')
    expect(await pidOf(admin!)).toBeGreaterThan(0)
  })
})

test('a search finds no deferred tool that its caller may not use', async () => {
  const config = guarded({ guards: { tools: { crash: { roles: ['admin'] } } } })
  const { url } = await startBridge({
    config: { ...config, mcpServers: { one: { ...mirror('modern'), deferred: true } } },
  })
  const [admin, reader] = await Promise.all(['admin', 'reader'].map((name) => open(url, 'modern', as(name))))
  const finds = async (client: any) =>
    textOf(await client.callTool('ToolSearch', { query: 'crash' })).includes('"name":"crash"')
  expect([await finds(admin), await finds(reader)]).toEqual([true, false])
  expect(textOf(await reader!.callTool('ToolCall', { name: 'crash' }))).toContain('is not a tool')
})

test("a time limit cancels the server's call, and a result can be too large", async () => {
  const { url } = await startBridge({
    config: guarded({ guards: { tools: { hold: { timeout_ms: 50 }, echo: { max_result_bytes: 10 } } } }),
  })
  const client = await open(url, 'modern', as('reader'))
  expect(textOf(await client.callTool('echo'))).toContain('over 10 bytes')
  expect((await client.callTool('hold', { tag: 'slow' })).isError).toBe(true)
  expect((await stateOf(client)).cancelled).toEqual(['slow'])
})

test.each([
  [{ brigde: {} }, 'Did you mean "bridge"'],
  [{ bridge: { gaurds: {} } }, 'Did you mean "guards"'],
  [{ bridge: { servers: { onee: {} } } }, 'Did you mean "one"'],
  [{ bridge: { guards: { tools: { echo: { role: ['admin'] } } } } }, 'Did you mean "roles"'],
  [{ bridge: { auth: { api_keys: [{ name: 'short', key: 'abc' }] } } }, '16 or more'],
  [{ bridge: { auth: { api_keys: [{ name: 'a', key: `$\{FERRULE_TEST_UNSET}` }] } } }, 'FERRULE_TEST_UNSET'],
  [{ bridge: 'on' }, 'table'],
])('%j is refused at start, and an update to it changes nothing', async (slip, message) => {
  const config = { mcpServers: { one: mirror('legacy') }, ...slip }
  await expect(createBridge({ config })).rejects.toThrow(message)
  const { url, bridge } = await startBridge({ config: guarded({}) })
  expect(() => bridge.update(config)).toThrow(message)
  expect((await send(fetcherOf(url), 'tools/list')).status).toBe(401)
})
