// The limits of the command line. Each case is named after its row in docs/limits.md.
import assert from 'node:assert/strict'
import { serveScripted } from '../check/scripted.mjs'
import { file } from './hosts.mjs'
import { basic, FULL, ferrule, flood, later, MIB, MODERN, mock, range, serve } from './support.mjs'

const LOG = { jsonrpc: '2.0', method: 'notifications/message', params: { level: 'info', data: 'x'.repeat(10_000) } }

/** The report on a correct server, in which `edit` changes the answers to `method`. */
async function check(method, edit, ...flags) {
  const server = await serveScripted({ on: method, edit })
  later(server.close)
  const { stdout } = await ferrule(['check', '--json', '--revision', MODERN, ...flags, server.http])
  return JSON.parse(stdout).servers[0]
}

async function bench(tool, ...flags) {
  const server = basic()
  server.tool('load', {}, tool)
  return JSON.parse((await ferrule(['bench', 'load', '--json', ...flags, await serve(server)])).stdout)
}

export const cases = {
  async 'Arguments on stdin'() {
    const { code, stderr } = await ferrule(['call', 'echo', '-', await serve(basic())], flood)
    assert.equal(code, 2)
    assert.match(stderr, /32 MiB|33554432/)
  },
  async 'A list that the check reads'() {
    for (const [length, pages] of FULL
      ? [
          [1, 1000],
          [MIB, 64],
        ]
      : [[1, 1000]]) {
      let page = 0
      const { notes } = await check('resources/list', ({ out, response }) => {
        if (length > 1) out.push(LOG)
        const resources = [{ uri: `note://${++page}`, name: 'n', description: 'x'.repeat(length) }]
        const result = { resultType: 'complete', ttlMs: 0, cacheScope: 'private', resources, nextCursor: `${page}` }
        Object.assign(response, { result, error: undefined })
      })
      assert.ok(notes.includes(`Only the first ${pages} pages of resources/list were read`), `${notes}`)
    }
  },
  async 'Findings of one rule and level'() {
    const tools = range(FULL ? 10_000 : 100, (id) => ({
      name: `t${id}`,
      inputSchema: { type: 'object', properties: { [`not a name ${id}`]: {} } },
    }))
    const { findings, notes } = await check('tools/list', ({ result }) => result && Object.assign(result, { tools }))
    assert.equal(findings.filter(({ rule }) => rule === 'provider-schema').length, 20)
    assert.ok(notes.includes('Only the first 20 findings of provider-schema are shown'), `${notes}`)
  },
  ...(FULL && {
    async 'One exchange in a finding'() {
      const { findings } = await check('prompts/list', ({ out, response }) => {
        out.unshift(...range(1000, () => LOG))
        if (response.result) response.result.prompts = 'Last'
      })
      const { exchange } = findings.find(({ message }) => message.includes('prompts/list'))
      assert.deepEqual([exchange.length, exchange[5].length, /Last/.test(exchange[11])], [12, '…'.length + 600, true])
    },
    async 'A request of the check'() {
      const { findings } = await check('prompts/list', ({ out }) => out.splice(0, 1, LOG), '--timeout', '2000')
      const { exchange } = findings.find(({ message }) => message === 'prompts/list got no response')
      assert.equal(exchange.at(-1), '< (nothing in 2000 ms)')
    },
    async 'Waiting for other servers, once one has the name'() {
      const servers = { quick: { url: await serve(basic()) }, mute: { url: await mock(() => {}) } }
      const { code, stderr } = await ferrule([
        'call',
        'echo',
        '--config',
        file('mcp.json', JSON.stringify({ servers })),
      ])
      assert.deepEqual([code, stderr], [0, 'ferrule: Not waiting for mute to start\n'])
    },
    async 'A run of `bench`'() {
      assert.ok((await bench(() => '', '--duration', '1')).seconds >= 1)
      const { code, stderr } = await ferrule(['bench', 'echo', '--duration', '3601', await serve(basic())])
      assert.deepEqual([code, /3,?600/.test(stderr)], [2, true])
    },
    async 'Kinds of error that `bench` lists'() {
      let calls = 0
      const failing = () => ({
        content: [{ type: 'text', text: `${calls}`.padEnd(10_000, '.') }],
        isError: calls++ > 0,
      })
      const { errors } = await bench(failing, '--calls', '1000', '--duration', '3600')
      assert.deepEqual([errors.length, errors[0]], [20 + 1, { message: '(other errors)', count: 980 }])
    },
  }),
}
