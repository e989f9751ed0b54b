import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { createBridge } from '@ferrule/bridge'
import { connect } from '@ferrule/client'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { chromiumPath, launchChromium, servePage } from '../support/browser.js'
import { send } from '../support/raw.js'
import {
  bearer,
  fetcherOf,
  listening,
  MIRROR,
  mirror,
  open,
  pathOf,
  pidOf,
  realServer,
  scratch,
  startBridge,
  stateOf,
  statusOf,
} from './support.js'

const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': 'dGhlIHNhbXBsZSBub25jZQ==',
}
const config = { mcpServers: { one: mirror('modern') } }
const stdioUrl = (...args: string[]) => `stdio://node?args=${args.map(encodeURIComponent).join(',')}`
const register = (base: string, body: object, headers = {}) =>
  statusOf(`${base}/commands`, { 'content-type': 'application/json', ...headers }, 'POST', JSON.stringify(body))

test('B4: a foreign Origin or Host gets 403 on every route, by HTTP and by upgrade', async () => {
  const { base, adminToken, processes } = await startBridge(
    { config },
    { allowedOrigins: ['https://app.test'], allowedHosts: ['mcp.test'] },
  )
  expect(base).toMatch(/^http:\/\/127\.0\.0\.1:/)
  for (const foreign of [{ origin: 'https://other.test' }, { origin: 'null' }, { host: 'other.test' }] as object[]) {
    const headers = { ...foreign, ...bearer(adminToken) }
    for (const path of [
      '/mcp',
      '/sse',
      '/servers',
      '/servers/one/mcp',
      '/servers/one/sse',
      `/proof?nonce=${'n'.repeat(16)}`,
    ])
      expect(await statusOf(base + path, headers), path).toBe(403)
    for (const path of ['/mcp', '/servers/one/mcp'])
      expect(await statusOf(base + path, { ...UPGRADE, ...headers })).toBe(403)
    expect(await register(base, { command: 'node' }, headers)).toBe(403)
  }
  expect(await statusOf(`${base}/mcp`, { ...UPGRADE, origin: 'https://app.test', host: 'mcp.test' })).toBe(101)
  expect(processes()).toEqual([0])
})

test.each([undefined, '/api'])(
  'B4: only the admin token names a command, or reaches one (base path %s)',
  async (basePath) => {
    const { base, adminToken } = await startBridge({ config }, { token: 'callers', basePath })
    const command = { command: 'node', args: [MIRROR, 'modern'] }
    const { id } = await (
      await fetch(`${base}/commands`, { method: 'POST', headers: bearer(adminToken), body: JSON.stringify(command) })
    ).json()
    const address = `${base}/commands/${id}/mcp`
    for (const headers of [{}, bearer('callers'), bearer(`${adminToken}x`)]) {
      expect(await register(base, command, headers)).toBe(401)
      expect((await send(fetcherOf(address, headers), 'tools/list')).status).toBe(401)
      expect(await statusOf(address, { ...UPGRADE, ...headers })).toBe(401)
    }
    expect((await send(fetcherOf(address, bearer(adminToken)), 'tools/list')).status).toBe(200)
  },
)

test('a command must be listed exactly, and its arguments meet no shell and no expansion', async () => {
  const { base, adminToken: token } = await startBridge({})
  for (const command of ['sh', process.execPath, './node', 'node ', 'NODE', 'node -v'])
    expect(await register(base, { command }, bearer(token)), command).toBe(403)
  for (const body of [{}, { command: 'node', args: 'x' }, { command: 'node', args: [1] }, { command: 'node', cwd: 1 }])
    expect(await register(base, body, bearer(token))).toBe(400)
  const words = ['a b', '$(echo x); echo y', `$\{PATH}`, '~', '*']
  const client = await open(stdioUrl(MIRROR, 'modern', '', ...words), 'modern', { bridge: { url: base, token } })
  expect((await stateOf(client)).argv).toEqual(['modern', '', ...words])
})

test('commands that requests name have one cap between them', async () => {
  const { base, adminToken: token } = await startBridge({ maxProcesses: 1 })
  const start = (tag: string) => open(stdioUrl(MIRROR, 'legacy', '', tag), 'legacy', { bridge: { url: base, token } })
  await (await start('first')).subscribe('mirror://note', () => {})
  await expect(start('second')).rejects.toThrow('--max-processes')
})

test('a token guards every route but /health, and failures are explained only to the admin', async () => {
  const broken = { mcpServers: { one: { command: '/private/program' } } }
  for (const options of [{ token: 'callers' }, { allowedOrigins: ['https://app.test'] }]) {
    const { base, adminToken } = await startBridge({ config: broken }, options)
    expect(await statusOf(`${base}/health`)).toBe(200)
    for (const path of options.token ? ['/mcp', '/sse', '/servers', '/servers/one/mcp', '/servers/nobody/mcp'] : [])
      expect(await statusOf(base + path), path).toBe(401)
    const { error } = await send(fetcherOf(`${base}/servers/one/mcp`, bearer('callers')), 'tools/list')
    const status = async (token: string) => (await fetch(`${base}/servers`, { headers: bearer(token) })).text()
    expect(error.message + (await status('callers'))).toMatch(/^The server "one" failed(?!.*private).*"failed"/)
    expect(await status(adminToken)).toContain('/private/program')
  }
})

test('without the token, no answer shows which servers exist, or the base path', async () => {
  const options = { token: 'callers', basePath: '/hush', console: { stateFile: join(scratch(), 'state.json') } }
  const { base, processes } = await startBridge({ config }, options)
  for (const path of ['/servers/one/mcp', '/servers/nobody/mcp', '/ready', '/metrics', '/admin/mcp', '/commands']) {
    const url = base + path
    expect([await statusOf(url), await statusOf(url, UPGRADE), await statusOf(url, {}, 'POST')], path).toEqual([
      401, 401, 401,
    ])
  }
  const preflight = async (name: string) => {
    const { status, headers } = await fetch(`${base}/servers/${name}/mcp`, { method: 'OPTIONS' })
    return [status, [...headers].filter(([header]) => header !== 'date')]
  }
  expect(await preflight('one')).toEqual(await preflight('nobody'))
  expect(await statusOf(new URL('/', base).href)).toBe(401)
  expect([await statusOf(`${base}/console/`), await statusOf(`${base}/console/`, {}, 'POST')]).toEqual([200, 401])
  expect(await statusOf(`${base}/servers/nobody/mcp`, { ...UPGRADE, ...bearer('callers') })).toBe(404)
  expect(processes()).toEqual([0])
})

test.each([{}, { bridge: { auth: { anonymous: true, apiKeys: [{ name: 'a', key: 'k'.repeat(16) }] } } }])(
  'with %j the bridge refuses to listen beyond loopback',
  async (more) => {
    const bridge = await createBridge({ config: { ...config, ...more } })
    onTestFinished(() => bridge.close())
    await expect(bridge.listen({ host: '0.0.0.0', port: 0 })).rejects.toThrow('callers need credentials')
    await expect(bridge.listen({ host: '0.0.0.0', port: 0, token: ' ' })).rejects.toThrow('is empty')
  },
)

describe('finding the bridge', () => {
  const target = stdioUrl(MIRROR, 'modern')

  test('a full URL comes before a host and port, and those before a search', async () => {
    const { url, port, adminToken: token } = await startBridge({})
    const other = await listening(createServer((_, response) => response.writeHead(500).end()))
    const ways = [
      { url, port: other.port },
      { host: '127.0.0.1', port, ports: [other.port] },
      { ports: [other.port, port] },
    ]
    const pids = await Promise.all(
      ways.map(async (way) => pidOf(await open(target, 'modern', { bridge: { token, ...way } }))),
    )
    expect(new Set(pids).size).toBe(1)
  })

  test("the token goes to no listener that lacks it, even one that passes on a real bridge's proof", async () => {
    const { base, adminToken: token } = await startBridge({})
    const stranger = await startBridge({})
    const seen: unknown[] = []
    const relay = await listening(
      createServer(async ({ url, headers }, response) => {
        seen.push(url, headers)
        response.end(await (await fetch(base + url)).text())
      }),
    )
    await expect(connect(target, { bridge: { token, ports: [relay.port, stranger.port] } })).rejects.toThrow(
      'proved that it has the admin token',
    )
    expect(seen[0]).toMatch(/^\/proof/)
    expect(JSON.stringify(seen)).not.toContain(token)
  })

  test('the ports are 3001, 8080, 3000 and 8000 by default', async () => {
    const hosts = new Set<string>()
    const fetch = async (url: any) => hosts.add(new URL(url).host) && new Response('{}')
    await expect(connect(target, { bridge: { token: 'x' }, fetch })).rejects.toThrow('No bridge')
    expect([...hosts]).toEqual([3001, 8080, 3000, 8000].map((port) => `127.0.0.1:${port}`))
  })

  test('a short admin token gives no proof to try guesses against', async () => {
    const { base } = await startBridge({}, { adminToken: 'short' })
    expect(await statusOf(`${base}/proof?nonce=${'n'.repeat(16)}`)).toBe(404)
  })
})

describe.skipIf(!chromiumPath)('in Chromium', () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>
  let origin: string
  beforeAll(async () => {
    const [launched, site] = await Promise.all([launchChromium(), servePage(pathOf('../fixtures/bridge/page.mjs'))])
    browser = launched
    origin = site.origin
    return () => Promise.all([browser.close(), site.close()])
  }, 60_000)

  test('a page reads a file through a stdio URL, unless its origin is not allowed', async () => {
    const directory = scratch()
    const path = join(directory, 'note.txt')
    writeFileSync(path, 'Hello from the disk')
    const page = await browser.newPage()
    await page.goto(origin)
    const read = (bridge: object) =>
      page.evaluate(
        (args) => (globalThis as any).app.readFile(...args),
        [stdioUrl(realServer('filesystem'), directory), bridge, path],
      )

    const allowing = await startBridge({}, { allowedOrigins: [origin], token: 'callers' })
    expect(await read({ token: allowing.adminToken, ports: [allowing.port] })).toBe('Hello from the disk')
    await expect(read({ token: 'callers', url: allowing.url })).rejects.toThrow('admin token')

    const { adminToken: token, port, url, log } = await startBridge({}, { allowedOrigins: ['https://app.test'] })
    await expect(read({ token, url })).rejects.toThrow('allows this origin')
    await expect(read({ token, ports: [port] })).rejects.toThrow('--allow-origin')
    // The server announces itself on stderr when it starts.
    expect([allowing.log.length > 0, log]).toEqual([true, []])
  })
})
