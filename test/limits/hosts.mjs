// The limits of configs, the hub, the providers and the bridge. Each case is named after its row in docs/limits.md.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createBridge } from '@ferrule/bridge'
import { createHub, MergedService } from '@ferrule/client'
import { loadConfig, normalizeServer } from '@ferrule/client/config'
import { anthropicTools, geminiTools, ToolIndex } from '@ferrule/client/providers'
import { inMemory } from '@ferrule/server'
import {
  basic,
  FULL,
  flood,
  LEGACY,
  later,
  MIB,
  mock,
  modern,
  never,
  open,
  range,
  refused,
  request,
  serve,
  session,
  spread,
  textOf,
  until,
} from './support.mjs'

const CHILD = {
  command: process.execPath,
  args: [fileURLToPath(new URL('peer.mjs', import.meta.url)), '{"stdio":true}'],
}
const ANY = { type: 'object' }

function file(name, text) {
  const directory = mkdtempSync(join(tmpdir(), 'ferrule-limits-'))
  later(() => rmSync(directory, { recursive: true }))
  writeFileSync(join(directory, name), text)
  return join(directory, name)
}

async function hubOf(config, options) {
  const hub = await createHub(config, { cache: false, auth: false, ...options })
  later(() => hub.close())
  return hub
}

async function shown(content) {
  const tools = anthropicTools({ tools: () => [{ name: 't', inputSchema: ANY }], callTool: async () => ({ content }) })
  const [message] = await tools.run([{ type: 'tool_use', id: '1', name: 't', input: {} }])
  return message.content[0].content
}

async function bridgeOf(options, listening) {
  const bridge = await createBridge({ onLog() {}, ...options })
  later(() => bridge.close(0))
  return { bridge, ...(await bridge.listen({ port: 0, ...listening })) }
}

const as = (key, name) => {
  const call = modern('tools/call', { name }, { progressToken: 1 })
  return { ...call, headers: { ...call.headers, authorization: `Bearer ${key}` } }
}

export const cases = {
  async 'A config file'() {
    const path = file('mcp.json', '{')
    truncateSync(path, 1024 * MIB)
    await assert.rejects(loadConfig(path), { code: 'config_unreadable' })
  },
  async 'Retries of a server'() {
    const url = await mock((response) => response.writeHead(502).end())
    const hub = await hubOf({ servers: { down: url }, retryAttempts: 1, retryDelayMs: 500 })
    await until(() => hub.status('down').state === 'failed')
  },
  async 'Connecting to a server'() {
    const hub = await hubOf({ servers: { mute: await mock(() => {}) }, connectionTimeoutMs: 1000, retryAttempts: 0 })
    await until(() => hub.status('mute').error)
    assert.match(hub.status('mute').error.message, /connection_timeout_ms/)
  },
  async "A server's start, up to its list of tools"() {
    const server = basic().use((next) => (call) => (call.method === 'tools/list' ? never() : next(call)))
    const config = { servers: { slow: { command: 'unused', startupTimeoutMs: 100 } }, retryAttempts: 0 }
    const hub = await hubOf(config, { client: () => ({ target: inMemory(server) }) })
    await until(() => hub.status('slow').error)
    assert.match(hub.status('slow').error.message, /startup_timeout_ms/)
  },
  async "`createHub`'s wait after the latest server became ready"() {
    const hub = await hubOf({ servers: { quick: await serve(basic()), mute: await mock(() => {}) } }, { graceMs: 20 })
    assert.deepEqual([hub.tools().length, hub.status('mute').error], [2, undefined])
  },
  async "A member's answer for a merged list"() {
    const merged = new MergedService({ timeoutMs: 20 })
    const members = Object.entries({ quick: basic().service, mute: never })
    merged.setMembers(members.map(([name, service]) => ({ name, service, config: normalizeServer(name, CHILD) })))
    assert.equal((await (await open(inMemory({ service: merged.service }))).listTools()).length, 2)
  },
  async 'A merged tool name'() {
    const server = basic()
    for (const end of 'ab') server.tool(end.padStart(128, 'x'), {}, () => end)
    const hub = await hubOf(
      { servers: { one: { command: 'unused' } } },
      { client: () => ({ target: inMemory(server) }) },
    )
    const { name } = hub.tools().at(-1)
    assert.equal(name.length, 64)
    assert.equal((await hub.callTool(name)).content[0].text, 'b')
  },
  async 'Results of a tool search'() {
    const server = basic()
    for (const id of range(100)) server.tool(`bill${id}`, { description: 'Sends an invoice' }, () => '')
    const config = { servers: { one: { command: 'unused', deferred: true } } }
    const hub = await hubOf(config, { client: () => ({ target: inMemory(server) }) })
    await hub.callTool('ToolSearch', { query: 'invoice' })
    assert.equal(hub.tools().length, 1 + 5)
    assert.match((await hub.callTool('ToolSearch', { query: 'invoice', limit: 21 })).content[0].text, /from 1 to 20/)
  },
  async 'Text that a tool search reads'() {
    const description = `early ${'filler '.repeat(MIB)} zebra`
    const index = new ToolIndex([{ name: 't', server: 's', tool: { name: 't', description, inputSchema: ANY } }])
    const found = ['early', 'zebra', `${'other '.repeat(MIB)} early`].map((query) => index.search(query).length)
    assert.deepEqual(found, [1, 0, 0])
  },
  async 'Text in a result for a model'() {
    const text = JSON.stringify(await shown([{ type: 'text', text: `start${'x'.repeat(30 * MIB)}end` }]))
    assert.ok(text.length < 101_000 && text.includes('start') && text.includes('end'))
  },
  async 'Media in a result for a model'() {
    const image = (bytes) => ({ type: 'image', mimeType: 'image/png', data: 'iVBORw0KGgo'.padEnd(bytes, 'A') })
    for (const [count, bytes, kept] of [
      [10_000, 100, 20],
      [10, 2 * MIB, 2],
    ]) {
      const blocks = await shown(range(count, () => image(bytes)))
      assert.equal(blocks.filter(({ type }) => type === 'image').length, kept)
      assert.match(blocks.find(({ type }) => type === 'text').text, /media budget/)
    }
  },
  async 'A schema for a provider'() {
    const deep = range(200).reduce((inner) => ({ ...ANY, properties: { inner } }), ANY)
    // Written out, it has 2^40 leaves.
    const twice = (level) => ({
      ...ANY,
      properties: { a: { $ref: `#/$defs/${level + 1}` }, b: { $ref: `#/$defs/${level + 1}` } },
    })
    const wide = { ...twice(-1), $defs: { ...range(40, twice), 40: ANY } }
    const tools = () => Object.entries({ deep, wide, fine: ANY }).map(([name, inputSchema]) => ({ name, inputSchema }))
    const excluded = []
    geminiTools({ tools }, { onIssue: (issue) => issue.excluded && excluded.push(issue.tool) }).definitions()
    assert.deepEqual(excluded, ['deep', 'wide'])
  },
  async 'Processes of one server'() {
    const [token, adminToken] = ['caller', 'admin']
    const { url, bridge } = await bridgeOf({ target: CHILD, maxProcesses: 1 }, { token, adminToken })
    await refused(request(url, as(adminToken, 'echo')), 200, /"result"/)
    await request(url, as(token, 'hang'))
    await refused(request(url, as(adminToken, 'echo')), 503)
    assert.equal(bridge.status()[0].processes, 1)
  },
  async 'An idle process or session'() {
    const { url, bridge } = await bridgeOf({ target: CHILD, idleTimeoutMs: 50 })
    await refused(request(url, as('', 'echo')), 200, /"result"/)
    await until(() => bridge.status()[0].processes === 0)
  },
  async 'Commands named by requests'() {
    const { url, adminToken } = await bridgeOf({})
    const headers = { authorization: `Bearer ${adminToken}` }
    const ids = []
    await spread(FULL ? 5000 : 101, 1, async (index) => {
      const body = JSON.stringify({ command: 'node', args: [`${index}`] })
      ids.push(JSON.parse(await textOf(await request(url.replace(/mcp$/, 'commands'), { body, headers }))).id)
    })
    await refused(request(url.replace(/mcp$/, `commands/${ids.at(-101)}/mcp`), as(adminToken, 'echo')), 404)
  },
  async "One server's output in the bridge's log"() {
    let logged = 0
    const noise = "process.stderr.write('noise\\n'.repeat(1e6), () => import(process.argv[1]))"
    const target = { ...CHILD, args: ['-e', noise, new URL('peer.mjs', import.meta.url).href, '{"stdio":true}'] }
    const since = performance.now()
    const { url } = await bridgeOf({ target, onLog: (line) => (logged += line.length) })
    await refused(request(url, as('', 'echo')), 200, /"result"/)
    assert.ok(logged > 0 && logged < 65_536 * (1 + (performance.now() - since) / 1000), `${logged} characters`)
  },
  async 'Arguments on stdin'() {
    const cli = fileURLToPath(new URL('../../packages/bridge/dist/cli.js', import.meta.url))
    const child = spawn(process.execPath, [cli, 'call', 'echo', '-', await serve(basic())])
    flood(child.stdin)
    const [stderr, [code]] = await Promise.all([textOf(child.stderr), once(child, 'exit')])
    assert.equal(code, 2)
    assert.match(stderr, /32 MiB|33554432/)
  },
  async 'Running calls when the bridge closes'() {
    const { url, bridge } = await bridgeOf({ target: CHILD })
    const running = await request(url, as('', 'hang'))
    assert.match((await Promise.all([textOf(running), bridge.close(20)]))[0], /shut down/)
  },
  ...(FULL && {
    async 'Connections to one remote server'() {
      const { url, bridge } = await bridgeOf({ target: await serve(basic(), { revisions: [LEGACY] }) })
      const first = await session(url)
      await spread(1050, 10, () => session(url))
      assert.ok(bridge.status()[0].processes <= 1000)
      await refused(request(url, { body: { method: 'tools/list' }, headers: first }), 404)
    },
    async 'A `headersHelper` command'() {
      const headersHelper = `exec "${process.execPath}" -e "setTimeout(() => {}, 60000)"`
      const path = file(
        'mcp.json',
        JSON.stringify({ mcpServers: { slow: { url: await mock(() => {}), headersHelper } } }),
      )
      assert.match((await loadConfig(path, { headersHelper: true })).servers.slow.error.message, /10 s|10000|in time/)
    },
  }),
}
