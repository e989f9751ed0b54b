import { expect, test, vi } from 'vitest'
import { ferrule, save, start } from '../cli/support.js'
import { FAULTS } from './faults.mjs'
import { check, found, scripted } from './support.js'

const ONE = ['--revision', '2025-11-25']
const revisions = ['2025-11-25'] as const
const editTool = (fields: (params: object) => object) => ({
  on: 'tools/list',
  edit: ({ result, params }) => result && Object.assign(result.tools[0], fields(params)),
})

test('a finding has its level, exchange, fix and section, and fails the command', async () => {
  const { http } = await scripted(FAULTS['404 for GET'])
  const { code, stdout } = await ferrule('check', ...ONE, http)
  expect(code).toBe(1)
  expect(stdout).toContain(`MUST    GET got HTTP 404, and no event stream [http-get]
        > GET, mcp-session-id: ***, mcp-protocol-version: 2025-11-25
        < HTTP 404
        Fix:  Answer GET with an event stream that carries no responses, or with 405.
        Spec: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#listening-for-messages-from-the-server
        In:   2025-11-25`)
  expect((await ferrule('check', ...ONE, '--ignore', 'http-get', http)).code).toBe(0)
})

test('a SHOULD fails only with --fail-on, and JUnit agrees', async () => {
  const { ws } = await scripted(editTool(() => ({ name: ']]><b>&\x1b[2J\uffff' })))
  const [lax, strict] = await Promise.all(
    [[], ['--fail-on', 'should']].map((more) => ferrule('check', '--junit', ...ONE, ...more, ws)),
  )
  expect([lax.code, strict.code]).toEqual([0, 1])
  expect(lax.stdout).toMatch(/failures="0".*name="tool-name"><system-out>SHOULD/s)
  expect(strict.stdout).toMatch(
    /failures="1".*name="tool-name"><failure type="SHOULD" message="[^"<]*]]&#62;&#60;b&#62;&#38;/s,
  )
  expect(strict.stdout).not.toMatch(/<b>|\uffff/)
  expect(strict.stderr).toContain('[tool-name]')
})

test('a config is checked server by server, and one that cannot start fails', async () => {
  const { http } = await scripted()
  const dead = { command: process.execPath, args: ['-e', 'console.error("TOKEN is not set"); process.exit(3)'] }
  const file = save('check.json', { mcpServers: { dead, good: { url: http }, off: { ...dead, disabled: true } } })
  const { code, stdout } = await ferrule('check', '--json', ...ONE, '--config', file)
  expect(code).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject({
    version: 1,
    passed: false,
    servers: [
      { server: 'dead', error: expect.stringMatching(/code 3.*TOKEN is not set/) },
      { server: 'good', transport: 'streamable-http', findings: [] },
    ],
  })
  const call = ['--call', 'add={"region":"eu"}', '--config', file]
  const [unnamed, named] = await Promise.all([ferrule('check', ...call), ferrule('check', '-s', 'good', ...call)])
  expect([unnamed.code, named.code]).toEqual([2, 0])
})

test('--header is sent and masked, and what a server writes cannot steer the terminal', async () => {
  const secret = 'k3y"with/odd+characters'
  const { http } = await scripted({
    http(reply, { headers }, message) {
      if (headers['x-key'] !== secret) Object.assign(reply, { status: 401, body: '', open: false })
      else if (message?.method === 'prompts/get')
        reply.body = `\x1b[2J\u202e ${secret} ${JSON.stringify(secret)} {"password":"hunter2"}`
      if (message?.method === 'prompts/get') reply.status = 500
    },
  })
  const [given, missing] = await Promise.all([
    ferrule('check', ...ONE, '-H', `X-Key: ${secret}`, http),
    ferrule('check', http),
  ])
  expect(given.stdout).toContain('*** "***" {"password":"***"}')
  for (const text of ['k3y', 'hunter2', '\x1b', '\u202e']) expect(given.stdout + given.stderr).not.toContain(text)
  expect(missing).toMatchObject({ code: 1, stdout: expect.stringContaining('did not finish') })
})

test('a secret is masked where a message cuts it short', async () => {
  const secret = `s3cret${'x'.repeat(200)}`
  const { ws } = await scripted(editTool(() => ({ inputSchema: { type: 'object', minProperties: secret } })))
  const report = await check({ url: `${ws}?key=${secret}` }, { revisions })
  expect(found(report)).toEqual(['MUST tool-schema'])
  expect(JSON.stringify(report)).not.toContain('s3cret')
})

test('no tool is called unless it is named', async () => {
  const { http, heard } = await scripted()
  const called = () => heard.flat().flatMap((message) => (message?.method === 'tools/call' ? message.params.name : []))
  await check({ url: http })
  expect(heard.length).toBeGreaterThan(100)
  expect(called()).toEqual([])
  const report = await check({ url: http }, { revisions, calls: [{ name: 'ad', arguments: {} }] })
  expect([report.error, called()]).toEqual([expect.stringContaining('no tool "ad"'), []])
})

test('arguments are sent as they were typed', async () => {
  const { ws } = await scripted({ on: 'tools/call', edit: ({ result }) => delete result?.structuredContent })
  const { stdout } = await ferrule('check', ...ONE, '--call', 'add={"id":12345678901234567891}', ws)
  expect(stdout).toContain('"arguments":{"id":12345678901234567891}')
})

test('a response is followed to a resumed stream, and a 429 is waited out', async () => {
  let held: string | undefined
  let limited = false
  const { http } = await scripted({
    http(reply, { headers }, message) {
      const events = { status: 200, headers: { 'content-type': 'text/event-stream' } }
      if (headers['last-event-id'] === 'pause') Object.assign(reply, events, { body: `data: ${held}\n\n` })
      else if (message?.method === 'tools/list' && !held) {
        held = reply.body
        Object.assign(reply, events, { body: 'id: pause\nretry: 1\ndata:\n\n' })
      } else if (message?.method === 'resources/list' && !limited) {
        limited = true
        Object.assign(reply, { status: 429, headers: { 'retry-after': '0' }, body: '' })
      }
    },
  })
  const report = await check({ url: http }, { revisions })
  expect(report).toMatchObject({ findings: [], error: undefined })
  expect(report.tested['2025-11-25']).toContain('tool-name')
})

test('a required revision that the server lacks is an error', async () => {
  const { ws } = await scripted({ drops: 'legacy' })
  expect((await check({ url: ws }, { revisions: [...revisions, '2026-07-28'] })).error).toBe(
    'The server does not offer 2025-11-25',
  )
})

test('a server that only prints is reported with what it printed', async () => {
  const report = await check(
    { command: process.execPath, args: ['-e', 'console.log("Usage: server DIR")'] },
    { revisions },
  )
  expect(report).toMatchObject({
    findings: [{ rule: 'stdout', exchange: ['< Usage: server DIR'] }],
    error: expect.stringContaining('code 0'),
  })
})

test('Ctrl-C ends the check', async () => {
  const { ws, heard } = await scripted({ on: 'tools/list', edit: ({ out }) => out.pop() })
  const run = start(['check', ws])
  await vi.waitFor(() => expect(heard.at(-1)?.method).toBe('tools/list'), 20_000)
  run.child.kill('SIGINT')
  expect(await run.done).toMatchObject({ code: 130, stdout: '' })
})
