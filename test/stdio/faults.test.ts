import type { Client } from '@ferrule/client'
import { describe, expect, test } from 'vitest'
import { crash, failure, isAlive, open, scripted, textOf, until } from './support.js'

const ANSWER = '{"jsonrpc":"2.0","id":$ID,"result":{"content":[{"type":"text","text":"ok"}]}}\n'
const raw = (client: Client, text: string) => client.callTool('raw', { text })
const echo = async (client: Client) => textOf(await client.callTool('echo', { text: 'alive' }))
const small = { limits: { maxMessageBytes: 10_000 } }

describe('output that is not a clean answer', () => {
  test('S4: noise between messages is skipped and reported', async () => {
    const client = await open(scripted({}).target)
    const noise = ['ready!', '42', '{"level":"info"}', '\u001b[31mred', 'job {"id":$ID,"error":"retrying"}']
    expect(textOf(await raw(client, `${noise.join('\n')}\n${ANSWER}`))).toBe('ok')
    expect(client.diagnostics).toHaveLength(noise.length)
    expect(client.diagnostics[0]).toContain('ready!')
    expect(client.diagnostics.join()).not.toContain('\u001b')
  })

  test('S4: a server that logs its input to stdout does not answer its own calls', async () => {
    const server = scripted({ logsInput: true })
    const client = await open(server.target)
    expect(await echo(client)).toBe('alive')
    await client.ping()
    expect(server.journal().filter(({ method }) => !method)).toEqual([])
  })

  test.each(['loading...', '{"level":"info"}', '[50%]\r'])('X2: an answer behind %j is delivered', async (prefix) => {
    const client = await open(scripted({}).target)
    expect(textOf(await raw(client, prefix + ANSWER))).toBe('ok')
    expect(client.diagnostics).toEqual([expect.stringContaining(prefix.trim())])
  })

  test('X3: a null error is no error, and an answer with neither member fails its call', async () => {
    const client = await open(scripted({}).target)
    expect(textOf(await raw(client, ANSWER.replace('"result"', '"error":null,"result"')))).toBe('ok')
    const error = await failure(raw(client, '{"jsonrpc":"2.0","id":$ID}\n'))
    expect([error.code, error.message]).toEqual(['invalid_response', expect.stringContaining('"result" or "error"')])
    expect((await failure(raw(client, '{"jsonrpc":"2.0","id":$ID,"result":5}\n'))).code).toBe('invalid_response')
    const deep = ANSWER.replace('"ok"', '['.repeat(300) + ']'.repeat(300))
    expect((await failure(raw(client, deep))).message).toContain('maxDepth')
  })
})

describe('size', () => {
  test('S7: an 8 MiB image in small chunks arrives intact', async () => {
    const client = await open(scripted({}).target)
    const { data } = (await client.callTool('image')).content[0] as any
    expect(Buffer.from(data, 'base64').equals(Buffer.alloc(6 * 2 ** 20, 'ferrule'))).toBe(true)
  })

  test('S7: output without a newline fails the call, naming the limit', async () => {
    const client = await open(scripted({}).target, small)
    expect((await failure(client.callTool('flood'))).message).toContain('10000 bytes (maxMessageBytes)')
    expect(await echo(client)).toBe('alive')
  })

  test('X4: an oversize answer, request or question fails its own call alone', async () => {
    const server = scripted({})
    const client = await open(server.target, small)
    const [answer, request, question, other] = await Promise.all([
      failure(client.callTool('large', { size: 500_000 })),
      failure(client.callTool('echo', { text: 'x'.repeat(10_000) })),
      client.callTool('largeQuestion', { size: 500_000 }),
      echo(client),
    ])
    for (const words of [answer.message, request.message, textOf(question)]) expect(words).toContain('maxMessageBytes')
    expect([answer.code, request.code, other]).toEqual(['message_too_large', 'message_too_large', 'alive'])
    expect(server.pids().map(isAlive)).toEqual([true])
  })

  test('what waits for a server that has stopped reading is bounded', async () => {
    const client = await open(scripted({}).target, { limits: { maxMessageBytes: 100_000, maxQueuedBytes: 100_000 } })
    await client.callTool('deaf')
    const args = { text: 'x'.repeat(90_000) }
    const codes: string[] = []
    while (codes.length < 40) codes.push((await failure(client.callTool('echo', args, { timeoutMs: 1 }))).code)
    expect([codes[0], codes.at(-1)]).toEqual(['timeout', 'overloaded'])
    await crash(client)
  })
})

describe('exits', () => {
  test('S6: a write to a broken pipe fails with the exit code and stderr, and the server restarts', async () => {
    const client = await open(scripted({}).target)
    await client.callTool('hangUp')
    const call = failure(echo(client))
    await new Promise(setImmediate)
    process.kill(client.pid!, 'SIGUSR2')
    expect((await call).message).toMatch(/exited with code 7.*out of luck.*may have run/s)
    expect(await echo(client)).toBe('alive')
  })

  test('S6: restarts back off, callers share them, and a failed one is not final', async () => {
    const server = scripted({}, { dies: true }, { dies: true }, {})
    const client = await open(server.target)
    await failure(client.callTool('crash'))
    const started = performance.now()
    for (const round of [1, 2]) {
      const errors = await Promise.all([failure(echo(client)), failure(echo(client))])
      expect([errors[1].code, server.pids().length]).toEqual(['process_exited', 1 + round])
    }
    expect(await echo(client)).toBe('alive')
    expect(performance.now() - started).toBeGreaterThan(300)
  })

  test('without reconnect, a lost server stays lost', async () => {
    const server = scripted({})
    const client = await open(server.target, { reconnect: false })
    await failure(client.callTool('crash'))
    expect((await failure(echo(client))).message).toMatch(/is disconnected.*code 7/)
    expect(server.pids()).toHaveLength(1)
  })

  test('X1, S2: an exit fails its calls although a descendant holds stdout, and none survives close', async () => {
    const server = scripted({})
    const client = await open(server.target)
    const errors = await Promise.all([failure(client.callTool('never')), failure(client.callTool('orphan'))])
    expect(errors.map(({ code }) => code)).toEqual(['process_exited', 'process_exited'])
    await client.callTool('descendant')
    await client.close()
    expect(server.pids().map(isAlive)).toEqual([false, false, false, false])
  })
})

test.each([
  ['logging/setLevel', { onLog() {} }],
  ['tools/list', {}],
])('calls that wait behind an unanswered %s share it, and can be aborted', async (method, options) => {
  const server = scripted({ ignores: [method], capabilities: { tasks: {} } })
  const client = await open(server.target, options)
  const controller = new AbortController()
  const calls = [1, 2].map(() => failure(client.callTool('echo', {}, { signal: controller.signal })))
  const asked = () => server.journal().filter((message) => message.method === method)
  await until(() => expect(asked()).not.toEqual([]))
  controller.abort('enough')
  expect(await Promise.all(calls)).toEqual(['enough', 'enough'])
  await client.close()
  expect(asked()).toHaveLength(1)
})

describe('output schemas', () => {
  const tool = (name: string, schema: object) => ({
    name,
    inputSchema: { type: 'object' },
    outputSchema: { type: 'object', ...schema },
  })

  test('M1: a tool with a broken schema is named and left out, and the others work', async () => {
    const good = Array.from({ length: 19 }, (_, index) => tool(`good${index}`, { required: ['n'] }))
    const broken = [tool('dangling', { $ref: '#/$defs/gone' }), tool('remote', { $ref: 'http://127.0.0.1:1/s.json' })]
    const server = scripted({ tools: [...broken, ...good] })
    const client = await open(server.target)
    expect(await client.listTools()).toEqual(good)
    expect(client.diagnostics).toEqual([expect.stringContaining('dangling'), expect.stringContaining('remote')])
    expect((await failure(client.callTool('remote'))).code).toBe('invalid_schema')
    expect(server.journal().map(({ method }) => method)).not.toContain('tools/call')
    expect(await client.callTool('good3', { n: 1 })).toEqual({ content: [], structuredContent: { n: 1 } })
    expect((await failure(client.callTool('good3'))).code).toBe('invalid_response')
  })

  test('M2: a schema is read in its own dialect, and an unknown one is named', async () => {
    const tools = [
      tool('old', { $schema: 'http://json-schema.org/draft-07/schema#', properties: { t: { items: [{ const: 1 }] } } }),
      tool('new', { properties: { t: { prefixItems: [{ const: 1 }], items: { const: 2 } } } }),
      tool('odd', { $schema: 'urn:example:dialect' }),
    ]
    const client = await open(scripted({ tools }).target)
    await client.listTools()
    for (const name of ['old', 'new']) {
      expect((await client.callTool(name, { t: [1, 2] })).structuredContent).toEqual({ t: [1, 2] })
      expect((await failure(client.callTool(name, { t: [2, 2] }))).code).toBe('invalid_response')
    }
    expect(client.diagnostics).toEqual([expect.stringContaining('urn:example:dialect')])
  })

  test('after a restart, results are checked against the new schema', async () => {
    const versions = ['old', 'new'].map((name) => ({ tools: [tool('t', { required: [name] })] }))
    const client = await open(scripted(...versions).target)
    await client.listTools()
    await crash(client)
    expect((await client.callTool('t', { new: 1 })).structuredContent).toEqual({ new: 1 })
    expect((await failure(client.callTool('t', { old: 1 }))).code).toBe('invalid_response')
  })
})
