import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createBridge } from '@ferrule/bridge'
import { createServer } from '@ferrule/server'
import { listen } from '@ferrule/server/node'
import { describe, expect, onTestFinished, test } from 'vitest'
import { home, save, start } from '../cli/support.js'
import { adminOf, eventually, freshState, KEY, open, serve, toolsAt, WORKSHOP } from './support.js'

const OMITTED = '${secret:omitted}'
const workshop = { command: 'node', args: [WORKSHOP] }

/** A bridge in this process, for tests that need no restart. */
async function bridgeWith(config: object, options = {}) {
  const bridge = await createBridge({ config, onLog() {} })
  const stateFile = join(freshState().XDG_STATE_HOME, 'state.json')
  const { url, adminToken: token } = await bridge.listen({ port: 0, console: { stateFile }, ...options })
  onTestFinished(() => bridge.close())
  const base = url.slice(0, -'/mcp'.length)
  return { bridge, base, token, stateFile, admin: await adminOf({ base, token }) }
}

async function remote() {
  const server = createServer({ name: 'remote', version: '1' })
  server.tool('header', {}, (_, ctx) => `${ctx.header('x-key')}`)
  server.tool('echo', {}, (args) => JSON.stringify(args))
  const listening = await listen(server, { port: 0 })
  onTestFinished(() => listening.close(0))
  return listening
}

describe('access', () => {
  test('the page is public and strict, and the API takes only the admin token, from its own origin', async () => {
    const { base, token } = await bridgeWith({ mcpServers: {} }, { token: 'for-callers', basePath: '/tools' })
    for (const path of ['', '/', '/console', '/console/']) {
      const page = await fetch(base + path)
      expect([page.url, page.status]).toEqual([`${base}/console/`, 200])
      expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/)
      expect(page.headers.get('content-security-policy')).not.toContain('unsafe')
    }
    expect((await fetch(`${base}/console/app.js`)).headers.get('content-type')).toContain('text/javascript')
    expect((await fetch(`${base}/console/.built`)).status).toBe(401)
    for (const headers of [{}, { authorization: 'Bearer for-callers' }])
      await expect(open(`${base}/admin/mcp`, { headers })).rejects.toMatchObject({ status: 401 })
    const foreign = { authorization: `Bearer ${token}`, origin: 'https://other.example' }
    await expect(open(`${base}/admin/mcp`, { headers: foreign })).rejects.toMatchObject({ status: 403 })
  })

  test('a chosen token is not printed, and --no-console serves neither page nor API', async () => {
    const chosen = await serve(['--admin-token', 'a-token-of-my-own'])
    expect(`${chosen.bytes('stderr')}`).not.toContain('a-token-of-my-own')
    const [, base] = await start(['serve', '--port', '0', '--no-console']).until(/at (\S+)\/mcp/)
    for (const path of ['/console/', '/admin/mcp']) expect((await fetch(base + path)).status).toBe(404)
  })

  test('an entry follows the rules for commands that requests name', async () => {
    const { admin, bridge } = await bridgeWith({ mcpServers: {} }, { allowedCommands: ['node'] })
    const refusals: [object, RegExp][] = [
      [{ command: 'sh' }, /"sh" is not allowed/],
      [{ command: '/usr/bin/node' }, /is not allowed/],
      [{ url: 'stdio://sh?args=-c,true' }, /"sh" is not allowed/],
      [{ Command: 'sh' }, /"sh" is not allowed/],
      [{ command: 'node', env: { PATH: home } }, /PATH decides what code runs/],
      [{ command: 'node', ENV: { NODE_OPTIONS: '-r x' } }, /NODE_OPTIONS decides/],
      [{ command: 'node', args: ['${HOME}'] }, /has a variable/],
      [{ command: 'node', env_file: '.env' }, /env_file reads from this machine/],
      [{ url: 'http://127.0.0.1:1/mcp', bearer_token_env_var: 'HOME' }, /reads from this machine/],
      [{ url: 'ftp://127.0.0.1' }, /must be a URL/],
    ]
    for (const [entry, message] of refusals)
      await expect(admin.ask('save', { name: 'a', entry })).rejects.toThrow(message)
    await expect(admin.ask('save', { name: '..', entry: workshop })).rejects.toThrow(/A name begins/)
    expect(bridge.status()).toEqual([])
    await admin.ask('save', { name: 'a', entry: { url: 'stdio://node?args=a%2Cb,$${c}', env: { X: '$HOME' } } })
    expect(bridge.config.servers.a).toMatchObject({ command: 'node', args: ['a,b', '${c}'], env: { X: '$HOME' } })
    await expect(admin.ask('save', { name: 'a', entry: workshop })).rejects.toThrow(/already/)
  })
})

test("with no allowed commands, the page cannot change how the config's own command runs", async () => {
  const { admin, bridge } = await bridgeWith({ mcpServers: { a: workshop } }, { allowedCommands: [] })
  const edit = (change: object) => admin.ask('save', { name: 'a', previous: 'a', entry: { ...workshop, ...change } })
  for (const change of [{ args: ['other.js'] }, { env: { MODE: 'other' } }, { cwd: home }])
    await expect(edit(change)).rejects.toThrow(/"node" is not allowed/)
  await edit({ description: 'Mine' })
  expect(bridge.config.servers.a).toMatchObject({ ...workshop, description: 'Mine' })
})

describe('secrets', () => {
  test('they survive an edit, reach the page nowhere, and follow no server to another origin', async () => {
    const [first, second] = [await remote(), await remote()]
    const mcpServers = {
      web: { url: `${first.url}?key=query-secret`, headers: { 'x-key': KEY } },
      local: { ...workshop, args: [WORKSHOP, '--token', 'argument-secret'], env: { API_KEY: 'env-secret' } },
    }
    const { admin, base, bridge } = await bridgeWith({ mcpServers })
    await admin.watch(true)
    const [web, local] = [admin.server('web').entry, admin.server('local').entry]
    expect(web.headers).toEqual({ 'x-key': OMITTED })
    await admin.ask('save', { name: 'site', previous: 'web', entry: { ...web, description: 'Renamed' } })
    await admin.ask('save', {
      name: 'local',
      previous: 'local',
      entry: { ...local, args: ['--no-warnings', ...local.args] },
    })
    expect(bridge.config.servers.local.args).toEqual(['--no-warnings', ...mcpServers.local.args])
    const unflagged = { ...local, args: [WORKSHOP, OMITTED] }
    await expect(admin.ask('save', { name: 'local', previous: 'local', entry: unflagged })).rejects.toThrow(
      /would show/,
    )
    for (const moved of [{ url: second.url }, { httpUrl: second.url }]) {
      const saving = admin.ask('save', { name: 'site', previous: 'site', entry: { ...web, ...moved } })
      await expect(saving).rejects.toThrow(/Type the hidden value/)
    }

    const client = await open(`${base}/mcp`)
    expect((await client.callTool('header')).content[0].text).toBe(KEY)
    expect((await client.callTool('key')).content[0].text).toContain('env-secret')
    await client.callTool('echo', { password: 'typed-secret', long: 'x'.repeat(1e6) })
    const backup = await admin.ask('export')
    await eventually(() => {
      const seen = JSON.stringify([admin.updates, backup])
      for (const text of ['Started with ***', 'The key is ••••••', '(1000000 characters)']) expect(seen).toContain(text)
      expect(seen).not.toMatch(/swordfish|(query|argument|env|typed)-secret/)
    })
    expect(JSON.stringify(admin.updates).length).toBeLessThan(100_000)
  })

  test("an import keeps stored secrets, and says what it lacks or can't take", async () => {
    const { admin, bridge } = await bridgeWith({ mcpServers: { local: { ...workshop, env: { API_KEY: KEY } } } })
    const text = JSON.stringify((await admin.ask('export')).backup)
    expect(await admin.ask('import', { text, file: 'b.json' })).toMatchObject({ imported: ['local'], skipped: [] })
    expect(bridge.config.servers.local.env).toEqual({ API_KEY: KEY })

    const other = await bridgeWith({ mcpServers: {} })
    expect(await other.admin.ask('import', { text, file: 'b.json' })).toMatchObject({ incomplete: ['local'] })
    await other.admin.ask('save', { name: 'local', previous: 'local', entry: { ...workshop, env: { API_KEY: 'new' } } })
    const cursor = `\ufeff{ // mine\r\n "mcpServers": { "shell": { "command": "sh" }, "__proto__": { "command": "node" },
      "ré": { "command": "node", "disabled": true }, "home": { "command": "node", "env": { "A": "\${HOME}" } }, } }`
    expect(await other.admin.ask('import', { text: cursor, file: 'mcp.json' })).toMatchObject({
      imported: ['__proto__', 'ré'],
      incomplete: ['home'],
      skipped: [{ name: 'shell', reason: expect.stringContaining('not allowed') }],
    })
    const states = other.bridge.status().map(({ name, state }) => `${name} ${state}`)
    expect(states).toEqual(['local idle', '__proto__ idle', 'ré disabled', 'home failed'])
    await expect(admin.ask('import', { text: '{\n,', file: 'x.json' })).rejects.toThrow(
      /x.json: syntax error at line 2/,
    )
  })
})

describe('changes', () => {
  test("they outlast a restart, leave the user's file alone, and give way to later edits of it", async () => {
    const toml = (description: string) => `# Mine\nunknown = 1\n[mcp.servers.a]\ncommand = '${process.execPath}'
args = ['${WORKSHOP}'] # why\ndescription = "${description}"\n[mcp.servers.b]\ncommand = "node"\n`
    const [file, env] = [save('mine.toml', toml('First')), freshState()]
    const first = await serve(['--config', file], env)
    let admin = await adminOf(first)
    await admin.ask('remove', { name: 'b' })
    await admin.watch()
    await admin.ask('save', { name: 'a', previous: 'a', entry: { ...admin.server('a').entry, description: 'Mine' } })
    await Promise.all(['crash', 'slow'].map((tool) => admin.ask('enable', { name: 'a', tool, enabled: false })))
    const settings = { retryAttempts: 7, retryDelayMs: 600, connectionTimeoutMs: 25_000 }
    await expect(admin.ask('configure', { ...settings, retryAttempts: 11 })).rejects.toThrow(/from 0 to 10/)
    await admin.ask('configure', settings)
    expect(readFileSync(file, 'utf8')).toBe(toml('First'))
    const directory = join(env.XDG_STATE_HOME, 'ferrule/console')
    expect(readdirSync(directory).map((name) => statSync(join(directory, name)).mode & 0o777)).toEqual([0o600])

    const second = await first.again()
    expect(await toolsAt(second.base)).toSatisfy((names) => names.includes('order') && !names.includes('crash'))
    admin = await adminOf(second)
    await admin.watch()
    expect(admin.updates[0]).toMatchObject({ names: ['a'], overview: { settings } })
    expect(admin.server('a')).toMatchObject({ origin: 'edited', entry: { description: 'Mine' } })
    writeFileSync(file, toml('Second'))
    await eventually(() =>
      expect(admin.server('a')).toMatchObject({ entry: { description: 'Second' }, toolsOff: ['slow', 'crash'] }),
    )
    await admin.ask('revert')
    await eventually(() => expect(admin.updates.findLast(({ names }) => names).names).toEqual(['a', 'b']))
  })

  test('a command is served as it is, until the console adds a server beside it', async () => {
    const first = await serve(['--', process.execPath, WORKSHOP])
    const admin = await adminOf(first)
    const client = await open(`${first.base}/mcp`)
    const changes: string[] = []
    await client.watchLists((kind) => changes.push(kind))
    await admin.ask('enable', { name: 'server', tool: 'key', enabled: false })
    await expect(client.callTool('key')).rejects.toThrow(/Unknown tool/)
    await eventually(() => expect(changes).toEqual(['tools']))
    expect((await open(`${first.base}/mcp`)).serverInfo.name).toBe('workshop')
    await admin.ask('save', { name: 'web', entry: { url: (await remote()).url } })
    await admin.ask('save', { name: 'more', entry: workshop })

    // The list of allowed commands holds for what the console added earlier, too.
    const second = await first.again(['--allowed-commands', 'npx', '--', process.execPath, WORKSHOP])
    await second.until(/"node" is not allowed/)
    expect(await toolsAt(second.base)).toSatisfy((names) => ['order', 'header'].every((name) => names.includes(name)))
    expect(await toolsAt(second.base)).not.toContain('key')
  })

  test.each([
    ['{"ferruleConsole":2}', /a newer Ferrule wrote it/],
    [`{"ferruleConsole":1,"servers":{"${KEY}`, /it is damaged/],
  ])('a file that holds %s is named and left alone', async (text, message) => {
    const stateFile = save('unusable.json', text)
    await expect(bridgeWith({ mcpServers: {} }, { console: { stateFile } })).rejects.toThrow(message)
    expect(readFileSync(stateFile, 'utf8')).toBe(text)
  })

  test('a change that cannot be stored is not made', async () => {
    const stateFile = join(save('a-file', ''), 'state.json')
    const { admin, bridge } = await bridgeWith({ mcpServers: {} }, { console: { stateFile } })
    await expect(admin.ask('save', { name: 'a', entry: workshop })).rejects.toThrow(/Cannot write .*state.json/)
    expect(bridge.status()).toEqual([])
  })
})

describe('watching', () => {
  test('nothing starts and nothing is tapped until a page watches, and the tap goes when it does', async () => {
    const { admin, base, bridge } = await bridgeWith({ mcpServers: { web: { url: (await remote()).url } } })
    expect([bridge.status()[0].state, bridge.settings.tap]).toEqual(['idle', undefined])
    const client = await open(`${base}/mcp`)
    await client.callTool('echo', { at: 'before' })
    const watching = await admin.watch(true)
    await Promise.all(Array.from({ length: 250 }, () => client.callTool('echo', { at: 'during' })))
    const all = (key: string) => admin.updates.flatMap((update) => update[key] ?? [])
    const sum = (key: string) => all('seconds').reduce((total, second) => total + second[key], 0)
    await eventually(() => expect(sum('calls')).toBe(250))
    expect(new Set(all('calls').map(({ id }) => id)).size + sum('unlisted')).toBe(250)
    expect(JSON.stringify(admin.updates)).not.toContain('before')
    watching.abort()
    await eventually(() => expect(bridge.settings.tap).toBeUndefined())
  })

  test('a fallback to SSE is shown, and retries end in a failure with guidance', async () => {
    const [live, dead] = [await remote(), await remote()]
    await dead.close(0)
    const mcpServers = { down: { url: dead.url }, web: { url: live.url }, old: { url: await sseOnly(live.url) } }
    const { admin } = await bridgeWith({ mcpServers, retryDelayMs: 30_000 })
    await admin.watch()
    await eventually(() => {
      expect(admin.server('web')).toMatchObject({
        state: 'ready',
        transport: 'streamable-http',
        fellBack: false,
        tools: 2,
      })
      expect(admin.server('old')).toMatchObject({ state: 'ready', transport: 'sse', fellBack: true })
      expect(admin.server('down')).toMatchObject({ state: 'retrying', retry: { attempt: 1 } })
    })
    await admin.ask('configure', { retryAttempts: 0, retryDelayMs: 500, connectionTimeoutMs: 30_000 })
    await admin.ask('restart', { name: 'down' })
    const error = { kind: 'network', guidance: expect.stringContaining('Check the address') }
    await eventually(() => expect(admin.server('down')).toMatchObject({ state: 'failed', error }))
  })

  test('the connection timeout ends a silent start', async () => {
    const { admin } = await bridgeWith({
      mcpServers: { mute: { command: 'node', args: ['-e', 'process.stdin.resume()'] } },
    })
    await admin.ask('configure', { retryAttempts: 0, retryDelayMs: 500, connectionTimeoutMs: 1000 })
    await admin.watch()
    const error = { kind: 'timeout', message: expect.stringContaining('1000 ms') }
    await eventually(() => expect(admin.server('mute')).toMatchObject({ state: 'failed', error }))
  })
})

/** A front for a server that refuses Streamable HTTP, as one from before it does. */
async function sseOnly(url: string): Promise<string> {
  const http = await import('node:http')
  const front = http.createServer((request, response) => {
    if (request.method === 'POST' && !request.url.includes('sessionId')) return response.writeHead(405).end()
    const { method, headers } = request
    const onward = http.request(new URL(request.url, url), { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
    request.pipe(onward).on('error', () => response.destroy())
  })
  await new Promise((resolve) => front.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => front.close().closeAllConnections())
  return `http://127.0.0.1:${front.address().port}/sse`
}
