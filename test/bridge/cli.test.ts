import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer as createHttpServer } from 'node:http'
import { Agent } from 'node:https'
import { connect as connectTls } from 'node:tls'
import { describe, expect, test } from 'vitest'
import { send } from '../support/raw.js'
import { openssl, selfSigned } from '../support/tls.js'
import {
  bearer,
  CLI,
  ERAS,
  fetcherOf,
  fileOf,
  gone,
  hold,
  listening,
  MIRROR,
  mirror,
  node,
  open,
  pathOf,
  pidOf,
  REVISION,
  runNode,
  serveCli,
  served,
  stateOf,
  statusOf,
  textOf,
  toolNames,
  until,
} from './support.js'

const CHILD = ['--', process.execPath, MIRROR, 'legacy']
const names = (base: string, token: string, command: string) =>
  statusOf(`${base}/commands`, bearer(token), 'POST', JSON.stringify({ command }))

test('by default it is on loopback, prints an admin token, logs no calls, and keeps its environment to itself', async () => {
  const run = await serveCli(['--env', 'GIVEN=a=b', '--env', 'PASSED', ...CHILD], { PASSED: 'yes', SECRET: 'no' })
  expect(run.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/)
  const { env } = await stateOf(await open(run.url, 'modern'))
  expect(env).toEqual({
    PATH: process.env.PATH,
    HOME: expect.any(String),
    FERRULE_PROCESS_TREE: expect.any(String),
    GIVEN: 'a=b',
    PASSED: 'yes',
  })
  const token = /Admin token.*: (\S{32})$/m.exec(run.stderr)![1]!
  const statuses = ['npx', 'node', 'python', 'python3', 'uvx'].map((command) => names(run.base, token, command))
  expect(await Promise.all(statuses)).toEqual([200, 200, 200, 200, 403])
  expect([run.stdout, run.stderr.includes('tools/call')]).toEqual(['', false])
})

describe.each([
  [
    'variables',
    [],
    {
      MCP_BRIDGE_HOST: '127.0.0.1',
      MCP_BRIDGE_VERBOSE: '1',
      MCP_BRIDGE_TOKEN: 'callers',
      MCP_BRIDGE_ADMIN_TOKEN: 'the-boss',
    },
  ],
  [
    'flags, which win',
    '--port 0 --host 127.0.0.1 --verbose --token callers --admin-token the-boss'.split(' '),
    {
      MCP_BRIDGE_PORT: 'x',
      MCP_BRIDGE_HOST: ' ',
      MCP_BRIDGE_VERBOSE: '0',
      MCP_BRIDGE_TOKEN: 'old',
      MCP_BRIDGE_ADMIN_TOKEN: 'old',
    },
  ],
])('from %s', (_, flags, env) => {
  test('come the address, the tokens and the log, and no child inherits a token', async () => {
    const run = await serveCli([...flags, '--inherit-env', ...CHILD], { ...env, SECRET: 'inherited' })
    expect(await statusOf(`${run.base}/servers`, bearer('old'))).toBe(401)
    expect(await names(run.base, 'the-boss', 'node')).toBe(200)
    const client = await open(run.url, 'modern', { headers: bearer('callers') })
    const child = (await stateOf(client)).env
    expect([child.SECRET, child.MCP_BRIDGE_TOKEN, child.MCP_BRIDGE_ADMIN_TOKEN]).toEqual([
      'inherited',
      undefined,
      undefined,
    ])
    await client.callTool('echo', { password: 'hunter2' })
    await until(() => expect(run.stderr).toMatch(/^\[server\] tools\/call echo \(2026-07-28\): ok, \d+ ms$/m))
    expect(run.stderr).not.toMatch(/hunter2|the-boss|callers/)
  })
})

test('the flags for paths, origins, hosts, commands and processes take effect', async () => {
  const flags =
    '--base-path api/ --allow-origin https://a.test,https://b.test --allow-host mcp.test --allowed-commands uvx --admin-token boss --share --max-processes 1 --timeout 300'
  const { url, base } = await serveCli([...flags.split(' '), ...CHILD])
  expect(url).toMatch(/:\d+\/api\/mcp$/)
  expect(await statusOf(`${base}/servers`, { origin: 'https://b.test', host: 'mcp.test' })).toBe(200)
  expect(await statusOf(`${base.slice(0, -4)}/servers`)).toBe(404)
  expect([await names(base, 'boss', 'uvx'), await names(base, 'boss', 'node')]).toEqual([200, 403])
  const first = await open(url, 'legacy', { transport: 'websocket' })
  await hold(first, 'busy')
  const second = await open(url, 'legacy', { transport: 'websocket' })
  const pid = await pidOf(first)
  expect(await pidOf(second)).toBe(pid)
  // A caller that can be asked needs a process of its own.
  expect((await send(fetcherOf(url), 'tools/list')).status).toBe(503)
  await Promise.all([first.close(), second.close()])
  await gone(pid)
})

test.skipIf(!openssl)('with TLS files it serves HTTPS, and HTTP/2 on request', async () => {
  const { key, cert } = selfSigned('IP:127.0.0.1')
  const { url } = await serveCli([
    '--tls-key',
    fileOf('key.pem', key),
    '--tls-cert',
    fileOf('cert.pem', cert),
    '--http2',
    ...CHILD,
  ])
  expect(await toolNames(await open(url, 'modern', { agent: new Agent({ ca: cert }) }))).toContain('echo')
  const socket = connectTls({ host: '127.0.0.1', port: Number(new URL(url).port), ca: cert, ALPNProtocols: ['h2'] })
  await once(socket, 'secureConnect')
  expect(socket.alpnProtocol).toBe('h2')
  socket.destroy()
})

test.each([
  ['--port 70000', '--port must be a whole number from 0 to 65535'],
  ['--max-proceses 2', 'Did you mean --max-processes?'],
  ['--env UNSET', 'names a variable that is not set'],
  ['--tls-cert cert.pem', 'both --tls-cert and --tls-key'],
  ['--tls-cert package.json --tls-key package.json', 'must be PEM'],
  ['--allow-origin app.test', 'is not an origin'],
  ['--config missing.json', 'missing.json'],
  ['--token same --admin-token same', 'must differ'],
  [`--header A:$\{UNSET} http://127.0.0.1/mcp`, 'UNSET'],
])('serve %s is refused in one line', async (words, message) => {
  const run = runNode([CLI, 'serve', ...words.split(' ')], { MCP_BRIDGE_PORT: '0' })
  await until(() => expect(run.stderr).toContain('\n'))
  expect(run.stderr).toContain(message)
  expect([await run.exit, run.stderr]).toEqual([expect.toBeOneOf([1, 2]), expect.stringMatching(/^ferrule: .*\n$/)])
})

test('MCP_BRIDGE_HOST beyond loopback needs a token, and a taken MCP_BRIDGE_PORT is named', async () => {
  await expect(serveCli([], { MCP_BRIDGE_HOST: '0.0.0.0' })).rejects.toThrow('callers need credentials')
  const { port } = await listening(createHttpServer())
  await expect(serveCli([], { MCP_BRIDGE_PORT: `${port}` })).rejects.toThrow(`127.0.0.1:${port}: the port is in use`)
})

test('--help has examples, and the manual has each of its flags and variables', async () => {
  const run = runNode([CLI, 'serve', '--help'])
  expect([await run.exit, run.stdout]).toEqual([0, expect.stringContaining('Examples:\n  ferrule serve')])
  const pages = readdirSync(pathOf('../../docs')).filter((name) => name.endsWith('.md'))
  const manual = pages.map((name) => readFileSync(pathOf(`../../docs/${name}`), 'utf8')).join()
  const words = run.stdout.match(/--[a-z][\w-]+|MCP_BRIDGE_\w+/g)!
  expect(words.filter((word) => !manual.includes(word))).toEqual([])
})

describe('ferrule stdio', () => {
  test.each(ERAS)('merges a config for a %s host, and restarts a lost process unseen', async (era) => {
    const file = fileOf('mcp.json', JSON.stringify({ mcpServers: { a: mirror('legacy'), b: mirror('modern', 'x_') } }))
    const client = await open(node(CLI, 'stdio', '--config', file), era)
    const other = await pidOf(client, 'x_')
    await expect(client.callTool('crash')).rejects.toThrow('The disk is on fire')
    const pid = await pidOf(client)
    expect(await pidOf(client, 'x_')).toBe(other)
    await client.close()
    await gone(pid, other)
  })

  test('answers what was piped in before it exits, and writes only messages to stdout', async () => {
    const run = runNode([CLI, 'stdio', '--verbose', ...CHILD])
    const params = { protocolVersion: REVISION.legacy, capabilities: {}, clientInfo: { name: 'pipe', version: '1' } }
    const lines = [
      { id: 1, method: 'initialize', params },
      { method: 'notifications/initialized' },
      { id: 2, method: 'tools/list' },
    ]
    run.child.stdin.end(lines.map((line) => `${JSON.stringify({ jsonrpc: '2.0', ...line })}\r\n`).join(''))
    expect(await run.exit).toBe(0)
    expect(
      run.stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { id: 1, result: { serverInfo: { name: 'mirror' } } },
      { id: 2, result: { tools: expect.any(Array) } },
    ])
  })
})

test('npm start serves the example, or the command that it is given', async () => {
  const start = (...args: string[]) =>
    served(runNode([pathOf('../../scripts/start.mjs'), ...args], { MCP_BRIDGE_PORT: '0' }))
  const example = await start()
  expect(example.stderr).toContain('Try: npm run -s ferrule -- call time')
  expect(textOf(await (await open(example.url, 'legacy')).callTool('time', { zone: 'Asia/Tokyo' }))).toMatch(/\d:\d\d/)
  expect(await toolNames(await open((await start(...CHILD.slice(1))).url, 'modern'))).toContain('descend')
})
