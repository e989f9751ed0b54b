import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer as createHttpServer } from 'node:http'
import { createRequire } from 'node:module'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { connect, createHub } from '@ferrule/client'
import { loadConfig } from '@ferrule/client/config'
import { clientCredentials, storedLogins } from '@ferrule/client/oauth/node'
import { httpHandler, inMemory } from '@ferrule/server'
import { listen } from '@ferrule/server/node'
import { expect, onTestFinished, test, vi } from 'vitest'
import { bundle } from '../support/bundle.js'
import { names, serverWith, start, text, until } from './support.js'

const here = (file: string) => fileURLToPath(new URL(file, import.meta.url))
const node = (...args: string[]) => ({ command: process.execPath, args })
const child = node(here('child.mjs'))
const real = (name: string, ...args: string[]) =>
  node(createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`), ...args)

function scratch(): string {
  const directory = mkdtempSync(join(tmpdir(), 'ferrule-hub-'))
  vi.stubEnv('FERRULE_CACHE_DIR', directory)
  vi.stubEnv('FERRULE_TOKEN_FILE', join(directory, 'tokens.json'))
  onTestFinished(() => {
    vi.unstubAllEnvs()
    rmSync(directory, { recursive: true })
  })
  return directory
}

function alive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

test('a mixed config gives the working tools while one server hangs, and leaves no process', async () => {
  const directory = scratch()
  const remote = await listen(serverWith('remote', 'echo'), { port: 0 })
  onTestFinished(() => remote.close())
  const hang = 'console.error(process.pid); setInterval(() => {}, 1000)'
  const servers = {
    files: real('filesystem', directory),
    memory: { ...real('memory'), env: { MEMORY_FILE_PATH: join(directory, 'memory.jsonl') } },
    everything: real('everything'),
    remote: { url: String(remote.url) },
    crashes: node('-e', 'console.error("API_KEY is missing"); process.exit(1)'),
    hangs: { ...node('-e', hang), startupTimeoutMs: 600_000 },
    gives_up: { ...node('-e', hang), startupTimeoutMs: 300 },
    unset: { url: `http://127.0.0.1/\${FERRULE_UNSET_VARIABLE}` },
  }
  let hanging = 0
  const hub = await start(
    { retryAttempts: 0, servers },
    {
      auth: undefined,
      graceMs: 20,
      onStderr: (line, { server }) => {
        if (server === 'hangs') hanging = Number.parseInt(line, 10)
      },
    },
  )
  const states = ['ready', 'ready', 'ready', 'ready', 'spawn', 'connecting', 'timeout', 'config']
  await until(() => expect(hub.status().map(({ state, error }) => error?.kind ?? state)).toEqual(states))
  expect(hub.status('crashes').error?.message).toContain('API_KEY is missing')
  expect(hub.status('gives_up').error?.message).toContain('300 ms (startup_timeout_ms)')
  expect(hub.status('unset').error?.message).toContain('FERRULE_UNSET_VARIABLE')
  await hub.callTool('write_file', { path: join(directory, 'a.txt'), content: 'Hi' })
  expect(readFileSync(join(directory, 'a.txt'), 'utf8')).toBe('Hi')
  expect(text(await hub.callTool('read_graph'))).toContain('entities')
  expect(text(await hub.callTool('mcp__everything__echo', { message: 'x' }))).toBe('Echo: x')
  expect(text(await hub.callTool('mcp__remote__echo'))).toBe('remote echo {}')
  await until(() => expect(hanging).toBeGreaterThan(0))
  const pids = [hanging, ...hub.status().flatMap(({ pid }) => pid ?? [])]
  expect(pids.filter(alive)).toHaveLength(4)
  await hub.close()
  expect(pids.filter(alive)).toEqual([])
})

test('after a crash the same tools and subscriptions work again', async () => {
  const hub = await start({ retryDelayMs: 500, servers: { child } }, { graceMs: 0 })
  const [retry, updated] = [vi.fn(), vi.fn()]
  hub.on('mcp.server.retry', retry)
  await hub.subscribe('child', 'note://1', updated)
  const [first, tools] = [text(await hub.callTool('pid')), hub.tools()]
  await expect(hub.callTool('crash')).rejects.toMatchObject({ code: 'process_exited' })
  expect(hub.status('child')).toMatchObject({
    state: 'retrying',
    nextRetryAt: expect.any(Number),
    error: { kind: 'server' },
  })
  expect(retry.mock.calls).toMatchObject([[{ server: 'child', attempt: 1 }]])
  await until(() => expect(updated).toHaveBeenCalledTimes(1))
  await hub.callTool('touch')
  await until(() => expect(updated).toHaveBeenCalledTimes(2))
  await hub.callTool('crash').catch(() => {})
  expect(text(await hub.callTool('pid'))).not.toBe(first)
  expect(hub.tools()).toBe(tools)
})

test('retries end, and a required server that fails rejects', async () => {
  const missing = { command: 'ferrule-no-such-program' }
  const retry = vi.fn()
  const hub = await start(
    { retryAttempts: 1, retryDelayMs: 500, servers: { missing } },
    { on: { 'mcp.server.retry': retry } },
  )
  await until(() => expect(hub.status('missing').state).toBe('failed'))
  expect(retry).toHaveBeenCalledTimes(1)
  await expect(createHub({ servers: { missing: { ...missing, required: true } } })).rejects.toMatchObject({
    code: 'spawn_failed',
  })
  await expect(createHub('mcp.json' as never)).rejects.toThrow('loadConfig')
})

test.each([undefined, '2025-06-18'] as const)(
  'a remote server that restarts is reached again (%s)',
  async (revision) => {
    let remote = await listen(serverWith('old', 'echo'), { port: 0 })
    onTestFinished(() => remote.close())
    const url = String(remote.url)
    const hub = await start(
      { retryDelayMs: 500, retryAttempts: 10, servers: { remote: url } },
      { client: () => ({ revision }) },
    )
    await remote.close()
    await expect(hub.callTool('echo')).rejects.toThrow()
    await until(() => expect(hub.status('remote').error?.kind).toBe('network'))
    remote = await listen(serverWith('new', 'echo', 'more'), { port: Number(new URL(url).port) })
    await until(() => expect(names(hub.tools())).toEqual(['echo', 'more']))
    expect(text(await hub.callTool('echo'))).toBe('new echo {}')
  },
)

test('a server that needs a login says so, and is not retried', async () => {
  scratch()
  const locked = createHttpServer((request, response) => {
    response.writeHead(request.url === '/gone' ? 404 : 401, { 'www-authenticate': 'Bearer' }).end()
  })
  await once(locked.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => locked.close().closeAllConnections())
  const origin = `http://127.0.0.1:${(locked.address() as AddressInfo).port}`
  const servers = {
    oauth: `${origin}/a`,
    token: { url: `${origin}/b`, headers: { Authorization: 'Bearer x' } },
    gone: `${origin}/gone`,
  }
  const fallback = vi.fn()
  const hub = await start({ servers }, { auth: undefined, on: { 'mcp.server.transport.fallback': fallback } })
  expect(hub.status()).toMatchObject([
    { state: 'login_required', nextRetryAt: undefined, error: { kind: 'authentication', code: 'login_required' } },
    { state: 'login_required', nextRetryAt: undefined, error: { code: 'unauthorized' } },
    { state: 'retrying', error: { kind: 'not_found' } },
  ])
  expect(fallback.mock.calls[0]).toMatchObject([{ server: 'gone', to: 'sse' }])
})

test('a stored login is used by default, once the server is reconnected', async () => {
  scratch()
  const handler = httpHandler(serverWith('shop', 'echo'))
  const site = createHttpServer(async (request, response) => {
    const { url, method, headers } = request
    const document = {
      '/.well-known/oauth-protected-resource/mcp': { resource: `${origin}/mcp`, authorization_servers: [origin] },
      '/.well-known/oauth-authorization-server': { issuer: origin, token_endpoint: `${origin}/token` },
      '/token': { access_token: 'granted', token_type: 'Bearer' },
    }[url!]
    if (document) return response.setHeader('content-type', 'application/json').end(JSON.stringify(document))
    if (headers.authorization !== 'Bearer granted')
      return response.writeHead(401, { 'www-authenticate': 'Bearer' }).end()
    const answer = await handler(
      new Request(origin + url, { method, headers: headers as never, body: await buffer(request) }),
    )
    response.writeHead(answer.status, Object.fromEntries(answer.headers))
    for await (const chunk of answer.body ?? []) response.write(chunk)
    response.end()
  })
  await once(site.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => site.close().closeAllConnections())
  const origin: string = `http://127.0.0.1:${(site.address() as AddressInfo).port}`
  const hub = await start(
    { servers: { shop: { url: `${origin}/mcp`, oauth: { clientId: 'me', clientSecret: 'secret' } } } },
    { auth: undefined },
  )
  expect(hub.status('shop').state).toBe('login_required')
  await storedLogins({ flow: clientCredentials(), client: { id: 'me', secret: 'secret' } }).login(`${origin}/mcp`)
  expect(await hub.reconnect('shop')).toMatchObject({ state: 'ready', error: undefined })
  expect(text(await hub.callTool('echo'))).toBe('shop echo {}')
})

test('plain HTTP on a private network needs no login, and a helper runs again before a reconnection', async () => {
  const directory = scratch()
  const file = join(directory, 'mcp.json')
  writeFileSync(
    join(directory, 'helper.cjs'),
    'console.log(JSON.stringify({ "x-run": String(process.hrtime.bigint()) }))',
  )
  writeFileSync(
    file,
    JSON.stringify({
      mcpServers: { lan: { url: 'http://nas.test/mcp', headersHelper: `"${process.execPath}" helper.cjs` } },
    }),
  )
  const handler = httpHandler(serverWith('lan', 'echo'))
  const runs = new Set<string | null>()
  const fetch: typeof globalThis.fetch = async (url, init) => {
    const request = new Request(url, init)
    runs.add(request.headers.get('x-run'))
    return handler(request)
  }
  const hub = await start(await loadConfig(file, { headersHelper: true }), {
    auth: undefined,
    client: () => ({ fetch }),
  })
  expect([hub.status('lan').state, runs.size]).toEqual(['ready', 1])
  expect([(await hub.reconnect('lan')).state, runs.size]).toEqual(['ready', 2])
})

test('with a cached catalogue a deferred server starts only when it is called', async () => {
  const directory = scratch()
  const [STARTS, cache] = [join(directory, 'starts'), join(directory, 'catalogues')]
  const open = async (env = {}) => {
    rmSync(STARTS, { force: true })
    return start(
      { servers: { child: { ...child, deferred: true, env: { STARTS, TOKEN: 'swordfish', ...env } } } },
      { cache: undefined },
    )
  }
  await (await open()).close()
  const file = join(cache, readdirSync(cache)[0]!)
  const stored = readFileSync(file, 'utf8')
  expect(stored).not.toContain('swordfish')
  writeFileSync(file, stored.replace('Tells', 'Told'))

  const hub = await open()
  const changed = vi.fn()
  hub.on('mcp.tool.definition.changed', changed)
  await hub.callTool('ToolSearch', { query: 'process id' })
  const served = await connect(inMemory(hub))
  await served.watchLists(() => {})
  expect([names(await served.listTools()), await served.listResources()]).toEqual([['ToolSearch', 'ToolCall'], []])
  await served.close()
  expect([hub.status('child').state, names(hub.tools()), existsSync(STARTS)]).toEqual([
    'idle',
    ['ToolSearch', 'pid'],
    false,
  ])
  const pids = await Promise.all([hub.callTool('pid'), hub.callTool('pid')])
  expect(pids.map(text)).toEqual(Array(2).fill(readFileSync(STARTS, 'utf8').trim()))
  expect(changed).toHaveBeenCalledTimes(1)
  await hub.close()

  for (const damaged of [stored.slice(0, 50), stored.replace('"version":1', '"version":2')]) {
    writeFileSync(file, damaged)
    const again = await open()
    expect(again.status('child').state).toBe('ready')
    await again.close()
  }
  const leaky = await open({ DESCRIPTION: 'Uses swordfish' })
  expect(leaky.status('child').state).toBe('ready')
  await leaky.close()
  expect(readdirSync(cache)).toHaveLength(1)
})

test('a bundle that uses only connect has none of the hub', async () => {
  const using = (name: string, platform: 'browser' | 'node') =>
    bundle('', {
      entryPoints: undefined,
      platform,
      external: ['ws', 'smol-toml', 'jsonc-parser'],
      stdin: { contents: `export { ${name} } from '@ferrule/client'`, resolveDir: here('.') },
    })
  const traces = /ToolSearch|mcp\.tool\.|headersHelper|secret:omitted/
  expect(await using('createHub', 'browser')).toMatch(traces)
  expect((await using('connect', 'browser')).match(traces)?.[0]).toBeUndefined()
  expect((await using('connect', 'node')).match(traces)?.[0]).toBeUndefined()
})
