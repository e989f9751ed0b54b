// `serveStdio` as a client sees it that uses no library.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { ferrule, fixture, LEGACY, MODERN, until } from './support.js'

const META = { 'io.modelcontextprotocol/protocolVersion': MODERN, 'io.modelcontextprotocol/clientCapabilities': {} }
const request = (id: unknown, method: string, params: object) => JSON.stringify({ jsonrpc: '2.0', id, method, params })
const call = (id: unknown, name: string, args = {}, meta = {}) =>
  request(id, 'tools/call', { name, arguments: args, _meta: { ...META, ...meta } })
const initialize = (protocolVersion: string, capabilities = {}) =>
  request(0, 'initialize', { protocolVersion, capabilities, clientInfo: { name: 'raw', version: '1' } })
const parse = (output: string): any[] => JSON.parse(`[${output.trim().split('\n')}]`)

function start(options?: object) {
  const { command, args } = ferrule(options)
  const child = spawn(command, args)
  const server = { child, stderr: '', exit: once(child, 'close') }
  child.stderr.on('data', (chunk) => (server.stderr += chunk))
  onTestFinished(() => void child.kill())
  return server
}

function converse(lines: string[], options?: object): Promise<string> {
  const { child } = start(options)
  child.stdin.end(lines.join('\n'))
  return text(child.stdout)
}

test.skipIf(process.platform === 'win32')('S2: a server at the end of a pipeline answers, then exits', async () => {
  const pipeline = `printf '%s\\n%s' "$1" "$2" | "$3" "$4"`
  const words = [call(1, 'later'), call(2, 'large', { size: 500_000 }), process.execPath, fixture('server.mjs')]
  const { stdout, stderr } = await promisify(execFile)('sh', ['-c', pipeline, 'sh', ...words])
  const lengths = Object.fromEntries(parse(stdout).map(({ id, result }) => [id, result.content[0].text.length]))
  expect([lengths, stderr]).toEqual([{ 1: 4, 2: 500_000 }, 'closed in good order\n'])
})

test('S2: a call that outlasts the input by too long is failed', async () => {
  const output = await converse([call(1, 'work', { steps: 1, stepMs: 20_000 })], { drainTimeoutMs: 10 })
  expect(parse(output)).toMatchObject([{ id: 1, error: { message: expect.stringContaining('shut down') } }])
})

test('a question fails at once when the input has ended', async () => {
  const lines = [initialize(LEGACY, { elicitation: {} }), request(1, 'tools/call', { name: 'ask' })]
  expect(parse(await converse(lines)).at(-1).error.message).toContain('cannot answer')
})

test('what a server logs last is not lost when it exits', async () => {
  const server = start()
  server.child.stdout.resume()
  server.child.stdin.end(call(1, 'noisy', { size: 2 ** 21 }))
  await server.exit
  expect(server.stderr.slice(-29)).toBe('the end\nclosed in good order\n')
})

test('X7: malformed and invalid messages are answered, and the next is served', async () => {
  const lines = [
    '{"jsonrpc":"2.0","id":1,',
    '{"jsonrpc":"2.0","id":2}',
    '{"jsonrpc":"1.0","id":"3","method":"ping"}',
    '[]',
    `[${call(4, 'echo')}]`,
    call(null, 'echo'),
    '{"jsonrpc":"2.0","method":"notifications/unknown"}',
    '{"jsonrpc":"2.0","id":5,"result":{}}',
    call(6, 'echo', { text: 'a\u2028b' }),
  ]
  expect(
    parse(await converse(lines)).map(({ id, error, result }) => [id, error?.code ?? result.content[0].text]),
  ).toEqual([
    [undefined, -32700],
    [2, -32600],
    ['3', -32600],
    [undefined, -32600],
    [undefined, -32600],
    [undefined, -32600],
    [6, 'a\u2028b'],
  ])
})

test('ids above 2^53 are exact in batches, progress and cancellations', async () => {
  const work = (id: string) =>
    request(id, 'tools/call', { name: 'work', arguments: { steps: 1, stepMs: 50 }, _meta: { progressToken: id } })
  const [low, high] = ['9007199254740992', '9007199254740993']
  const cancel = JSON.stringify({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: low } })
  const lines = [initialize('2025-03-26'), `[${work(low)},${work(high)}]`, cancel]
  const output = await converse(lines.map((line) => line.replace(/"(\d{16})"/g, '$1')))
  expect(output).toContain(`"progressToken":${high}`)
  expect(output.match(/(?<="id":)\d+/g)).toEqual(['0', high])
})

test('S6: a client that goes away before the answer causes no crash', async () => {
  const server = start()
  server.child.stdout.destroy()
  server.child.stdin.write(`${call(1, 'later')}\n`)
  expect([await server.exit, server.stderr]).toEqual([[0, null], 'closed in good order\n'])
})

test('S6: nor does logging to a stderr that nobody holds', async () => {
  const { child, exit } = start()
  child.stderr.destroy()
  child.stdin.end(`${call(1, 'later')}\n${call(2, 'noisy')}`)
  expect(
    parse(await text(child.stdout))
      .map(({ id }) => id)
      .sort(),
  ).toEqual([1, 2])
  expect(await exit).toEqual([0, null])
})

test.each([true, false])('X6: progress to a client that reads nothing is bounded (awaited: %s)', async (patient) => {
  const count = 20_000
  const server = start({ limits: { maxQueuedBytes: 200_000 } })
  server.child.stdin.write(`${call(1, 'flood', { count, patient }, { progressToken: 1 })}\n`)
  const [reached, queued] = await until(() => /reached (\d+) with (\d+)/.exec(server.stderr)!.slice(1).map(Number))
  expect(queued).toBeLessThan(400_000)
  expect(reached! < count).toBe(patient)
  server.child.stdin.end()
  const messages = parse(await text(server.child.stdout))
  expect(messages.slice(-2)).toMatchObject([{ params: { progress: count } }, { id: 1, result: {} }])
  expect(messages.length > count).toBe(patient)
})
