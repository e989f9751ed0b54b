// The limits of configs, the hub, the providers and the bridge. Each case is named after its row in docs/limits.md.
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createBridge } from '@ferrule/bridge'
import { createHub, MergedService } from '@ferrule/client'
import { loadConfig, normalizeServer } from '@ferrule/client/config'
import { anthropicTools, geminiTools, ToolIndex } from '@ferrule/client/providers'
import { Call, Exchange } from '@ferrule/protocol'
import { inMemory } from '@ferrule/server'
import {
  basic,
  FULL,
  LEGACY,
  later,
  MIB,
  mock,
  modern,
  never,
  open,
  pause,
  range,
  refused,
  request,
  serve,
  session,
  skip,
  spread,
  textOf,
  until,
} from './support.mjs'

const CHILD = {
  command: process.execPath,
  args: [fileURLToPath(new URL('peer.mjs', import.meta.url)), '{"stdio":true}'],
}
const ANY = { type: 'object' }

export function file(name, text) {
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

export async function bridgeOf(options, listening) {
  const bridge = await createBridge({ onLog() {}, ...options })
  later(() => bridge.close(0))
  return { bridge, ...(await bridge.listen({ port: 0, ...listening })) }
}

const as = (key, name) => {
  const call = modern('tools/call', { name }, { progressToken: 1 })
  return { ...call, headers: { ...call.headers, authorization: `Bearer ${key}` } }
}

/** A merged service of one member, and a way to call it as a principal. */
function mergedOf(service) {
  const merged = new MergedService()
  merged.setMembers([{ name: 'one', service, config: normalizeServer('one', CHILD) }])
  const client = { revision: LEGACY, capabilities: {} }
  return {
    merged,
    ask: (method, params, id) => merged.service(new Call(method, params, client, new Exchange(), { id })),
  }
}

const DEFERRED = { servers: { one: { command: 'unused', deferred: true } } }

/** A client of a bridge to stubborn.mjs, and the text of a call. The bridge has seen that `hold` does not ask. */
async function stubborn(options) {
  const { url } = await bridgeOf({
    target: { ...CHILD, args: [fileURLToPath(new URL('stubborn.mjs', import.meta.url))] },
  })
  const client = await open(url, { onElicit: () => ({ action: 'decline' }), ...options })
  const call = async (...given) => (await client.callTool(...given)).content[0].text
  await call('hold', { briefly: true })
  return call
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
    await until(() => hub.tools().length > 0)
    assert.deepEqual([hub.tools().length, hub.status('mute').error], [2, undefined])
  },
  async "A member's answer for a merged list"() {
    const merged = new MergedService({ timeoutMs: 20 })
    const members = Object.entries({ quick: basic().service, mute: never })
    merged.setMembers(members.map(([name, service]) => ({ name, service, config: normalizeServer(name, CHILD) })))
    assert.equal((await (await open(inMemory({ service: merged.service }))).listTools()).length, 2)
  },
  async 'The pause before a retry: a server asks for a day'() {
    const url = await mock((response) => response.writeHead(503, { 'retry-after': 86_400 }).end())
    const delays = []
    await hubOf({ servers: { down: url } }, { on: { 'mcp.server.retry': ({ delayMs }) => delays.push(delayMs) } })
    await until(() => delays.length > 0)
    assert.deepEqual(delays, [60_000])
  },
  async "The age of a deferred server's stored tools"() {
    const stored = new Map()
    const server = basic()
    const options = { cache: stored, client: () => ({ target: inMemory(server) }) }
    const first = await hubOf(DEFERRED, options)
    await until(() => stored.size > 0)
    await first.close()
    server.tool('added', {}, () => '')
    const [[key, text]] = stored
    for (const [days, found] of [
      [6.9, /No tool matches/],
      [7.1, /- added/],
    ]) {
      stored.set(key, JSON.stringify({ ...JSON.parse(text), savedAt: Date.now() - days * 86_400_000 }))
      const hub = await hubOf(DEFERRED, options)
      assert.match((await hub.callTool('ToolSearch', { query: 'added' })).content[0].text, found)
    }
  },
  async 'Resource URIs whose server is remembered'() {
    const { merged, ask } = mergedOf(({ method, params }) =>
      method === 'tools/list'
        ? { tools: [{ name: 't' }] }
        : { content: params.uris.map((uri) => ({ type: 'resource_link', uri })) },
    )
    const link = (principal, uris) => ask('tools/call', { name: 't', uris }, principal)
    const known = (...asked) => asked.map((uri) => !!merged.resolve('resource', uri))
    const [longest, tooLong] = [2048, 2049].map((length) => 'a:'.padEnd(length, 'x'))
    const count = FULL ? 500_000 : 5000
    await link('first', [...range(count, (id) => `a:${id}`), longest, tooLong])
    assert.deepEqual(known(`a:${count - 2000}`, `a:${count - 1999}`, longest, tooLong), [false, true, true, false])
    await spread(256, 1, (id) => link(`${id}`, [`b:${id}`]))
    assert.deepEqual(known(longest, 'b:0'), [false, true])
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
    const hub = await hubOf(DEFERRED, { client: () => ({ target: inMemory(server) }) })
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
  async "A legacy child's cancelled calls whose answers are awaited"() {
    const heard = []
    const call = await stubborn({ onLog: (line) => heard.push(line) })
    const pid = await call('ask')
    for (const count of [100, 101]) {
      await spread(count, 10, () => {
        const stop = new AbortController()
        return assert.rejects(call('hold', {}, { signal: stop.signal, onProgress: () => stop.abort() }))
      })
      await until(async () => (await call('cancelled')) === `${count}`)
      await call('release')
      // While a call may still be running, a log line may be its own, and one that asks gets a fresh process.
      await call('log')
      assert.equal(heard.splice(0).length, count === 100 ? 1 : 0)
      assert.equal((await call('ask')) === pid, count === 100)
    }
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
  async 'Running calls when the bridge closes'() {
    const { url, bridge } = await bridgeOf({ target: CHILD })
    const running = await request(url, as('', 'hang'))
    assert.match((await Promise.all([textOf(running), bridge.close(20)]))[0], /shut down/)
  },
  async 'Running calls when their server leaves the config'() {
    const { url, bridge } = await bridgeOf({ config: { servers: { one: await serve(basic()) } } })
    const running = await request(url, as('', 'hang'))
    bridge.update({ servers: {} })
    skip(540_000)
    await pause(120)
    assert.ok(bridge.server('one'))
    skip(60_000)
    assert.match(await textOf(running), /connection was closed/)
  },
  ...(FULL && {
    async 'Names in the labels of [metrics]'() {
      const server = basic().use((next) => (call) => (/^good/.test(call.params.name) ? { content: [] } : next(call)))
      const { url } = await bridgeOf({ target: await serve(server), metrics: true })
      for (const kind of ['good', 'bad']) await spread(1500, 10, (id) => request(url, as('', kind + id)).then(textOf))
      const text = await textOf(await request(url.replace(/mcp$/, 'metrics'), {}))
      // The method takes one of the places.
      assert.deepEqual(
        [/name="good/g, /name="bad/g].map((name) => text.match(name).length),
        [999, 100],
      )
      assert.match(text, /name="_OTHER",outcome="ok"} 501\n.*name="_OTHER",outcome="error"} 1400\n/s)
    },
    async 'Tool names that a hub remembers'() {
      let listed = 0
      const { merged, ask } = mergedOf(() => ({ tools: range(10_000, () => ({ name: `t${listed++}` })) }))
      await spread(51, 1, () => ask('tools/list', {}))
      assert.deepEqual(
        ['t9999', 't10050'].map((name) => !!merged.resolve('tool', name)),
        [false, true],
      )
    },
    async 'Deferred tools that one conversation has loaded'() {
      const server = basic()
      for (const id of range(10_020)) server.tool(`t${id}`, {}, () => '')
      const talk = (await hubOf(DEFERRED, { client: () => ({ target: inMemory(server) }) })).conversation()
      const select = (page) => `select:${range(20, (at) => `t${20 * page + at}`)}`
      await spread(501, 1, (page) => talk.callTool('ToolSearch', { query: select(page), limit: 20 }))
      assert.deepEqual([talk.tools().length, talk.tools()[1].name], [1 + 10_000, 't20'])
    },
    async "A shared child's question that several calls could own"() {
      const call = await stubborn()
      await new Promise((onProgress) => call('hold', {}, { onProgress }).catch(() => {}))
      assert.match(await call('hold', { asks: true }), /several calls are running/)
    },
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
