// The limits of the console's server side. Each case is named after its row in docs/limits.md.
import assert from 'node:assert/strict'
import { bridgeOf, file } from './hosts.mjs'
import { basic, FULL, later, modern, open, pause, range, request, serve, spread, until } from './support.mjs'

/** A bridge with a console, and its admin API as the page uses it. */
async function consoleOf(options) {
  const stateFile = `${file('unused', '')}.json`
  const { url, adminToken } = await bridgeOf(options, { console: { stateFile } })
  const [api, headers] = [url.replace(/mcp$/, 'admin/mcp'), { authorization: `Bearer ${adminToken}` }]
  const updates = []
  const admin = await open(api, { headers, onNotification: (_, update) => updates.push(update) })
  const ask = (name, params) => admin.request(`console/${name}`, params)
  return {
    url,
    ask,
    all: (part) => updates.flatMap((update) => update[part] ?? []),
    watch() {
      ask('watch', { traffic: true }).catch(() => {})
      return until(() => updates.length > 0)
    },
    /** A page that reads nothing yet. */
    stalled() {
      const watch = modern('console/watch', { traffic: true })
      return request(api, { ...watch, headers: { ...watch.headers, ...headers } })
    },
  }
}

/** A watched console, a client of its server, and the record of a call. */
async function recording(options) {
  const page = await consoleOf({ target: await serve(basic()), ...options })
  await page.watch()
  const client = await open(page.url)
  const ended = () => page.all('calls').filter(({ name, response }) => name === 'echo' && response)
  async function record(args) {
    const { length } = ended()
    await client.callTool('echo', args)
    await until(() => ended().length > length)
    return ended().at(-1)
  }
  return { ...page, client, record }
}

export const cases = {
  async 'Open consoles; added servers: consoles'() {
    const { ask, stalled } = await consoleOf({})
    for (const page of await Promise.all(range(20, stalled))) assert.match(page.headers['content-type'], /event-stream/)
    await assert.rejects(ask('watch'), /20 consoles are open/)
  },
  async 'Calls in the list: faster ones are only counted'() {
    const { client, all } = await recording()
    const count = FULL ? 5000 : 150
    // With the date held, all calls fall in one second, however slow the machine.
    const [{ now }, held] = [Date, Date.now() + 1000]
    later(() => (Date.now = now))
    const second = () => all('seconds').find(({ at }) => at === held)
    const { length } = all('seconds')
    Date.now = () => held
    await until(() => all('seconds').length > length && all('now').includes(held))
    await spread(count, 10, () => client.request('tools/call', { name: 'echo' }))
    Date.now = () => held + 1000
    await until(second)
    const listed = new Set(all('calls').flatMap(({ id, at }) => (at === held ? id : [])))
    assert.deepEqual([listed.size, second().unlisted, second().calls], [100, count - 100, count])
  },
  async 'A recorded request or response'() {
    const { record } = await recording()
    const size = FULL ? 8_000_000 : 100_000
    const { request, response } = await record({ text: 'x'.repeat(size), rows: range(size / 10, () => 'row') })
    for (const text of [request.params.arguments.text, response.result.content[0].text])
      assert.equal(text, `${'x'.repeat(4000)}… (${size} characters)`)
    assert.match(request.params.arguments.rows.at(-1), /^… \(\d+ more\)$/)
    assert.ok(JSON.stringify(request).length < 17_000)
  },
  async "A server's stderr"() {
    const noise = `process.stderr.write('noise\\n'.repeat(${FULL ? 1e7 : 1e4}) + 'last\\n'); process.stdin.resume()`
    const { watch, all } = await consoleOf({ target: { command: process.execPath, args: ['-e', noise] } })
    await watch()
    const shown = () => all('servers').find(({ stderr }) => stderr.endsWith('last\n'))?.stderr
    await until(shown)
    assert.equal(shown(), `${'noise\n'.repeat(Math.floor((8192 - 5) / 6))}last\n`)
  },
  ...(FULL && {
    async 'Open consoles; added servers: servers'() {
      const { ask } = await consoleOf({})
      const entry = { url: await serve(basic()), enabled: false }
      const mcpServers = Object.fromEntries(range(1001, (id) => [`s${id}`, entry]))
      const { imported, skipped } = await ask('import', { text: JSON.stringify({ mcpServers }), file: 'mcp.json' })
      assert.deepEqual([imported.length, skipped.map(({ name }) => name)], [1000, ['s1000']])
      await assert.rejects(ask('save', { name: 'more', entry }), /at most 1000 servers/)
    },
    async 'Updates for a page that lags'() {
      const { ask, stalled, client, all } = await recording()
      const page = await stalled()
      const args = { text: 'x'.repeat(4000), more: range(3, () => 'x'.repeat(4000)) }
      const ids = (calls) => new Set(calls.map(({ id }) => id)).size
      // About 30 MB of records, which is more than the system buffers for a socket.
      while (ids(all('calls')) < 1500)
        await spread(100, 10, () => client.callTool('echo', args)).then(() => pause(1000))
      await ask('configure', { retryAttempts: 7, retryDelayMs: 1000, connectionTimeoutMs: 30_000 })
      let text = ''
      page.setEncoding('utf8').on('data', (chunk) => (text += chunk))
      await until(() => text.includes('"retryAttempts":7'))
      assert.ok(new Set(text.match(/"id":\d+,"at"/g)).size < 1000)
    },
    async 'OAuth tokens that are masked'() {
      const tokens = range(4001, (id) => `token-${id}-end`)
      const logins = tokens.map((access) => ({
        servers: [],
        requested: [],
        target: { resource: access.slice(6), authority: { issuer: 'i', endpoints: {} } },
        tokens: { access },
      }))
      process.env.FERRULE_TOKEN_FILE = file('tokens.json', JSON.stringify({ version: 1, logins: { ...logins } }))
      const { response } = await (await recording()).record({ text: `${tokens[0]} ${tokens[1]} ${tokens[4000]}` })
      assert.equal(response.result.content[0].text, `${tokens[0]} •••••• ••••••`)
    },
  }),
}
