import { createServer as createHttpServer, type IncomingHttpHeaders, request } from 'node:http'
import { connect } from 'node:net'
import { pathToFileURL } from 'node:url'
import { createServer } from '@ferrule/server'
import { listen, nodeHandler } from '@ferrule/server/node'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { modernRequest } from '../support/raw.js'
import { openssl, selfSigned } from '../support/tls.js'
import {
  addressOf,
  bearer,
  CLI,
  ERAS,
  fileOf,
  listening,
  open,
  pathOf,
  REVISION,
  runNode,
  serveCli,
  startBridge,
  textOf,
  until,
} from './support.js'

const TEST_NAMES = ['--import', pathToFileURL(pathOf('../fixtures/bridge/test-names.mjs')).href]

function greeter() {
  const server = createServer({ name: 'remote', version: '1.0.0' })
  server.tool('hello', {}, () => 'Hello')
  return server
}

/** A remote server that answers with `status` while that is set. */
async function remote(options = {}) {
  const handle = nodeHandler(greeter(), { allowedHosts: ['*'], ...options })
  const state = { status: 0, seen: [] as IncomingHttpHeaders[] }
  const http = createHttpServer((request, response) => {
    state.seen.push(request.headers)
    if (state.status) response.writeHead(state.status).end('Not today')
    else handle(request, response)
  }).on('upgrade', handle.upgrade)
  return Object.assign(state, await listening(http))
}

/** What `ferrule stdio` makes of one call: its text, or its error. */
async function hello(words: string[], env: Record<string, string> = {}): Promise<string> {
  const run = runNode([...TEST_NAMES, CLI, 'stdio', ...words], env)
  run.child.stdin.write(`${JSON.stringify(modernRequest(1, 'tools/call', { name: 'hello' }))}\n`)
  await until(() => expect(run.stdout).toContain('\n'))
  const { result, error } = JSON.parse(run.stdout)
  return error?.message ?? textOf(result)
}

test.each(ERAS)("a %s caller's credentials never go upstream, and --header does", async (era) => {
  const { port, seen } = await remote({ revisions: [REVISION[era]] })
  const flags = ['--token', 'mine-alone', '--header', `X-Team: blue $\{TEAM_KEY}`]
  const { url } = await serveCli([...flags, `http://127.0.0.1:${port}/mcp`], { TEAM_KEY: 'k1' })
  const headers = { ...bearer('mine-alone'), 'x-api-key': 'mine-alone', cookie: 'a=mine-alone' }
  expect(textOf(await (await open(url, era, { headers })).callTool('hello'))).toBe('Hello')
  expect(new Set(seen.map((each) => each['x-team']))).toEqual(new Set(['blue k1']))
  expect(JSON.stringify(seen)).not.toContain('mine-alone')
})

test.each(ERAS)('B2: each failure of a %s remote server gives one error with its id and cause', async (era) => {
  const server = await remote({ revisions: [REVISION[era]] })
  const run = runNode([CLI, 'stdio', `http://127.0.0.1:${server.port}/mcp`])
  const answers = () =>
    run.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
  const write = (message: object) => run.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
  async function call(id: string, method = 'tools/call', params: object = { name: 'hello' }) {
    write({ id, method, params })
    await until(() => expect(answers().at(-1)?.id).toBe(id))
    write({ method: id === 'open' ? 'notifications/initialized' : 'acme/told' })
  }
  await call('open', 'initialize', {
    protocolVersion: REVISION.legacy,
    capabilities: {},
    clientInfo: { name: 'a', version: '1' },
  })
  for (const status of [403, 503, 0]) {
    server.status = status
    await call(`at ${status}`)
  }
  server.close()
  await call('gone')
  await call('still gone')
  run.child.stdin.end()
  expect(await run.exit).toBe(0)
  const failure = (id: string, cause: RegExp) => ({ id, error: { message: expect.stringMatching(cause) } })
  expect(answers().filter((answer) => !answer.method)).toMatchObject([
    { id: 'open' },
    failure('at 403', /403/),
    failure('at 503', /503/),
    { id: 'at 0', result: { content: [{ text: 'Hello' }] } },
    failure('gone', /refused|reset|hang up|closed/i),
    failure('still gone', /refused/i),
  ])
})

test.each(['streamable-http', 'sse', 'websocket'])(
  'a server on %s that restarts is shown as failed, and is then reached unseen',
  async (transport) => {
    const start = async (port: number) => {
      const server = await listen(greeter(), { port, revisions: [REVISION.legacy] })
      onTestFinished(() => server.close(0))
      return server
    }
    const first = await start(0)
    const { url, bridge, log } = await startBridge(
      { target: { url: addressOf(first.url, transport), transport } },
      { token: 'mine' },
    )
    const client = await open(url, 'legacy', { headers: bearer('mine') })
    await client.callTool('hello')
    await first.close(0)
    await until(() =>
      expect(client.callTool('hello')).rejects.toThrow("(connect_failed). The bridge's log has the details"),
    )
    expect([bridge.status()[0]?.state, log.join()]).toEqual(['failed', expect.stringContaining('ECONNREFUSED')])
    await start(first.port)
    expect(textOf(await client.callTool('hello'))).toBe('Hello')
    expect(bridge.status()).toMatchObject([{ state: 'running', error: undefined }])
  },
)

test('plain HTTP beyond loopback works, and its 401 is not taken for a fault of OAuth', async () => {
  const server = await remote()
  const url = `http://mcp.test:${server.port}/mcp`
  expect(await hello([url])).toBe('Hello')
  server.status = 401
  expect(await hello([url])).toMatch(/401.*Not today/)
})

describe.skipIf(!openssl)('through a proxy', () => {
  let tls: ReturnType<typeof selfSigned>
  let port: number
  beforeAll(async () => {
    tls = selfSigned('DNS:mcp.test')
    const server = await listen(greeter(), { port: 0, tls, allowedHosts: ['mcp.test'] })
    port = server.port
    return () => server.close(0)
  })

  /** It leads to this port of loopback, whatever it is asked for. */
  async function proxyTo(port: number) {
    const asked = new Set<string>()
    const note = ({ method, url, headers }: any) =>
      asked.add(`${method} ${url} ${atob(headers['proxy-authorization'].slice(6))}`)
    const server = createHttpServer((incoming, response) => {
      note(incoming)
      const { method, headers } = incoming
      const onward = request({ host: '127.0.0.1', port, path: '/mcp', method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
      )
      incoming.pipe(onward.on('error', () => response.destroy()))
    }).on('connect', (incoming, socket) => {
      note(incoming)
      const onward = connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'))
      socket.pipe(onward.on('error', () => socket.destroy())).pipe(socket)
    })
    return { asked, url: `http://me:pw@127.0.0.1:${(await listening(server)).port}` }
  }

  test.each(['https://mcp.test/mcp', 'wss://mcp.test/mcp', '--transport sse https://mcp.test/sse'])(
    '%s goes by HTTPS_PROXY, and --ca holds in the tunnel',
    async (words) => {
      const { url, asked } = await proxyTo(port)
      expect(await hello(['--ca', fileOf('ca.pem', tls.cert), ...words.split(' ')], { HTTPS_PROXY: url })).toBe('Hello')
      expect([...asked]).toEqual(['CONNECT mcp.test:443 me:pw'])
    },
  )

  test('an unknown certificate is refused, and NO_PROXY and NODE_EXTRA_CA_CERTS are honoured', async () => {
    const { url, asked } = await proxyTo(port)
    const target = [`https://mcp.test:${port}/mcp`]
    const env = { https_proxy: url, NO_PROXY: 'other.test,.test', NODE_EXTRA_CA_CERTS: fileOf('ca.pem', tls.cert) }
    expect([await hello(target, env), asked.size]).toEqual(['Hello', 0])
    expect(await hello(target, { HTTPS_PROXY: url })).toMatch(/self.signed certificate/)
  })

  test('plain HTTP goes by HTTP_PROXY, and loopback never does', async () => {
    const plain = await remote()
    const { url, asked } = await proxyTo(plain.port)
    for (const host of ['mcp.test', `127.0.0.1:${plain.port}`])
      expect(await hello([`http://${host}/mcp`], { HTTP_PROXY: url })).toBe('Hello')
    expect(await hello(['ws://mcp.test/mcp'], { HTTP_PROXY: url })).toBe('Hello')
    expect([...asked]).toEqual(['POST http://mcp.test/mcp me:pw', 'CONNECT mcp.test:80 me:pw'])
  })
})
