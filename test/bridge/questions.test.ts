import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import * as sdk2 from '@modelcontextprotocol/client'
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { CreateMessageRequestSchema, ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { describe, expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { ANSWERS, fixture } from '../interop/support.js'
import { send } from '../support/raw.js'
import {
  CLI,
  ERAS,
  fetcherOf,
  gone,
  hold,
  isAlive,
  listening,
  mirror,
  node,
  open,
  pidOf,
  REVISION,
  reaches,
  realServer,
  scratch,
  serveCli,
  startBridge,
  stateOf,
  textOf,
  until,
} from './support.js'

const info = { name: 'peer', version: '1.0.0' }
const capabilities = { elicitation: {}, sampling: {} }
const twenty = Array.from({ length: 20 }, (_, index) => `caller-${index}`)
const accept = (name: string) => ({ action: 'accept' as const, content: { name } })

test('the official 2.6 client, pinned to 2026-07-28, answers the real server-everything', async () => {
  const { url, bridge } = await startBridge({ target: node(realServer('everything'), 'stdio') })
  const client = new sdk2.Client(info, { capabilities, versionNegotiation: { mode: { pin: REVISION.modern } } })
  client.setRequestHandler('elicitation/create', () => ANSWERS.elicit)
  client.setRequestHandler('sampling/createMessage', () => ANSWERS.sample)
  onTestFinished(() => client.close())
  await client.connect(new sdk2.StreamableHTTPClientTransport(new URL(url)))
  const call = async (name: string, args = {}) => JSON.stringify(await client.callTool({ name, arguments: args }))
  expect(await call('trigger-elicitation-request')).toContain('Ada')
  expect(await call('trigger-sampling-request', { prompt: 'Write' })).toContain('A poem')
  expect([client.getNegotiatedProtocolVersion(), bridge.status()[0]?.revision]).toEqual([
    REVISION.modern,
    REVISION.legacy,
  ])
})

test('the official 1.32 client answers a server that is only modern', async () => {
  const { url } = await startBridge({ target: mirror('modern') })
  const client = new Client1(info, { capabilities })
  client.setRequestHandler(ElicitRequestSchema, () => ANSWERS.elicit)
  client.setRequestHandler(CreateMessageRequestSchema, () => ANSWERS.sample)
  onTestFinished(() => client.close())
  await client.connect(new StreamableHTTPClientTransport(new URL(url)))
  const ask = async (method: string) =>
    JSON.parse(textOf(await client.callTool({ name: 'ask', arguments: { method } }))).params.inputResponses.only
  expect(await ask('elicitation/create')).toEqual(ANSWERS.elicit)
  expect(await ask('sampling/createMessage')).toEqual(ANSWERS.sample)
})

describe('callers who share a legacy server', () => {
  /** Nobody answers until all twenty have been asked. Resolves with what each was asked, and each result. */
  async function askAtOnce(url: string, era: 'legacy' | 'modern', tagOf: (question: any) => string) {
    const asked: Record<string, string> = {}
    const results = twenty.map(async (tag, index) => {
      const onElicit = async (question: object) => {
        asked[tag] = tagOf(question)
        await until(() => expect(Object.keys(asked)).toHaveLength(20))
        return accept(tag)
      }
      const client = await open(url, era, { onElicit })
      return textOf(await client.callTool('ask', { tag, delayMs: index % 5 }))
    })
    expect(await Promise.all(results)).toEqual(twenty.map((tag) => expect.stringContaining(`"name":"${tag}"`)))
    expect(asked).toEqual(Object.fromEntries(twenty.map((tag) => [tag, tag])))
  }

  test.each(ERAS)('twenty %s ones, asked at once by one cold process, each get their own', async (era) => {
    const { url, processes } = await startBridge({ target: mirror('legacy'), share: era === 'legacy' })
    await askAtOnce(url, era, ({ tag }) => tag)
    expect(processes()).toEqual([1])
  })

  test('each get their own from a remote server that asks on its GET stream', async () => {
    const server = new McpServer(info)
    server.registerTool('ask', { inputSchema: { tag: z.string() } }, async ({ tag }) => {
      const requestedSchema = { type: 'object' as const, properties: { name: { type: 'string' as const } } }
      const answer = await server.server.elicitInput({ message: tag, requestedSchema })
      return { content: [{ type: 'text', text: JSON.stringify(answer) }] }
    })
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => 'only' })
    await server.connect(transport)
    const { port } = await listening(createServer((request, response) => transport.handleRequest(request, response)))
    const { url } = await startBridge({ target: `http://127.0.0.1:${port}/mcp` })
    // Listening waits for the GET stream.
    await (await open(url, 'modern', { onElicit: () => accept('') })).watchLists(() => {})
    await askAtOnce(url, 'modern', ({ message }) => message)
  })

  test('one who abandons a question holds up nobody, and can come back once', async () => {
    const { url } = await startBridge({ target: mirror('legacy') })
    const call = (params: object) =>
      send(fetcherOf(url), 'tools/call', { name: 'ask', ...params }, { capabilities: { elicitation: {} } })
    const { requestState, inputRequests } = (await call({})).result
    const other = await open(url, 'modern', { onElicit: () => accept('other') })
    expect(textOf(await other.callTool('ask'))).toContain('other')

    const retry = { requestState, inputResponses: { [Object.keys(inputRequests)[0]!]: accept('late') } }
    expect((await call({ ...retry, arguments: { tag: 'another call' } })).error.code).toBe(-32602)
    expect(textOf((await call(retry)).result)).toContain('late')
    expect((await call(retry)).error.code).toBe(-32602)
  })

  test('an abandoned question does not keep the last place under the cap', async () => {
    const { url } = await startBridge({ target: mirror('legacy'), maxProcesses: 1 })
    expect((await send(fetcherOf(url), 'tools/call', { name: 'ask' })).result.resultType).toBe('input_required')
    expect(await pidOf(await open(url, 'legacy'))).toBeGreaterThan(0)
  })

  test('an abandoned question expires, and its process then ends when idle', async () => {
    const limits = { inputTimeoutMs: 50 }
    const { url, processes } = await startBridge({ target: mirror('legacy'), idleTimeoutMs: 100, limits })
    expect((await send(fetcherOf(url), 'tools/call', { name: 'ask' })).result.resultType).toBe('input_required')
    await until(() => expect(processes()).toEqual([0]))
  })

  describe('that ignores a cancellation', () => {
    async function cancelled(options = {}) {
      const started = await startBridge({ target: mirror('legacy'), ...options })
      const asked: string[] = []
      const onElicit = ({ tag }: any) => {
        asked.push(tag)
        return accept(tag)
      }
      const client = await open(started.url, 'modern', { onElicit })
      const call = (args: object) =>
        send(fetcherOf(started.url), 'tools/call', { name: 'ask', ...args }, { capabilities: { elicitation: {} } })
      const parked = (await call({})).result
      const pid = await pidOf(client)
      const stop = new AbortController()
      const impatient = { signal: stop.signal, onProgress: () => stop.abort() }
      await expect(client.callTool('ask', { tag: 'stray', waits: true }, impatient)).rejects.toThrow()
      // The cancellation crosses, and calls that do not ask keep the process.
      await reaches(client, { pid, cancelled: ['stray'] })
      const inputResponses = { [Object.keys(parked.inputRequests)[0]!]: accept('late') }
      const resume = () => call({ requestState: parked.requestState, inputResponses })
      return { ...started, client, asked, pid, resume }
    }

    test('its late question reaches nobody, and a call that asks gets a fresh process', async () => {
      const { client, asked, pid, resume } = await cancelled()
      await client.callTool('ask', { tag: 'first' })
      const fresh = await pidOf(client)
      let result!: Promise<unknown>
      await new Promise((onProgress) => {
        result = client.callTool('ask', { tag: 'mine', waits: true }, { onProgress })
      })
      process.kill(pid, 'SIGUSR2')
      expect(textOf((await resume()).result)).toContain('late')
      await gone(pid)
      process.kill(fresh, 'SIGUSR2')
      expect([textOf(await result), asked]).toEqual([expect.stringContaining('mine'), ['first', 'mine']])
    })

    test('the process is kept if it answers the cancelled call', async () => {
      const { client, asked, pid } = await cancelled()
      process.kill(pid, 'SIGUSR2')
      await reaches(client, { answered: 1 })
      await client.callTool('ask', { tag: 'mine' })
      expect([await pidOf(client), asked]).toEqual([pid, ['mine']])
    })

    test("a log line that could be the cancelled call's goes to the bridge's log", async () => {
      const { url, log } = await startBridge({ target: mirror('legacy') })
      const heard: unknown[] = []
      const client = await open(url, 'modern', { onLog: (line) => heard.push(line) })
      const stop = new AbortController()
      await hold(client, 'stray', 'hold', stop.signal)
      stop.abort()
      await reaches(client, { cancelled: ['stray'] })
      await client.callTool('talk')
      expect([heard, log]).toEqual([[], expect.arrayContaining([expect.stringContaining('error: {"big"')])])
    })

    test('ferrule stdio, which has one caller, keeps the process', async () => {
      const target = node(CLI, 'stdio', '--', process.execPath, ...mirror('legacy').args)
      const client = await open(target, 'modern', { onElicit: () => accept('mine') })
      const [pid, stop] = [await pidOf(client), new AbortController()]
      await hold(client, 'stray', 'hold', stop.signal)
      stop.abort()
      await reaches(client, { cancelled: ['stray'] })
      expect([textOf(await client.callTool('ask')), await pidOf(client)]).toEqual([
        expect.stringContaining('mine'),
        pid,
      ])
    })

    test('the old process counts against the cap', async () => {
      const { client, pid } = await cancelled({ maxProcesses: 1 })
      expect(textOf(await client.callTool('ask', { tag: 'mine' }))).toContain('mine')
      expect(isAlive(pid)).toBe(false)
    })
  })

  test("a task's question does not go to the call that happens to be running", async () => {
    const { url } = await startBridge({ target: mirror('legacy') })
    const client = await open(url, 'modern', { onElicit: () => accept('wrong') })
    const _meta = { 'io.modelcontextprotocol/related-task': { taskId: 'another' } }
    expect(textOf(await client.callTool('ask', { _meta }))).toContain('no caller')
  })

  test("a log line that could be either's goes to the bridge's log", async () => {
    const { url, log } = await startBridge({ target: mirror('legacy') })
    const heard: unknown[] = []
    const [first, second] = await Promise.all(
      [0, 1].map(() => open(url, 'modern', { onLog: (line) => heard.push(line) })),
    )
    await hold(first!, 'first')
    await second!.callTool('talk')
    expect([heard, log]).toEqual([[], expect.arrayContaining([expect.stringMatching(/^\[server\] error: \{"big"/)])])
  })
})

test("a Ferrule server's own key for a question survives the legacy era", async () => {
  const script = `import { createServer } from '@ferrule/server'
    import { serveStdio } from '@ferrule/server/node'
    const server = createServer({ name: 'keyed', version: '1' })
    server.tool('ask', {}, async (_, ctx) => (await ctx.elicit('confirm', { message: 'Sure?' })).action)
    serveStdio(server, { revisions: ['2025-11-25'] })`
  const { url } = await startBridge({
    target: { ...node('--input-type=module', '-e', script), cwd: join(fixture('ferrule'), '..') },
  })
  const call = async (params: object) => (await send(fetcherOf(url), 'tools/call', { name: 'ask', ...params })).result
  const { inputRequests } = await call({})
  expect(Object.keys(inputRequests)).toEqual(['confirm'])
  expect(inputRequests.confirm.params).not.toHaveProperty('_meta')
  expect(textOf(await call({ inputResponses: { confirm: { action: 'decline' } } }))).toBe('decline')
})

describe('roots', () => {
  function directories() {
    const parent = scratch()
    const [served, secret] = ['served', 'secret'].map((name) => {
      mkdirSync(join(parent, name))
      writeFileSync(join(parent, name, 'a.txt'), name)
      return join(parent, name)
    }) as [string, string]
    return { served, secret, roots: [{ uri: pathToFileURL(secret).href }] }
  }
  const allowed = async (client: any) => textOf(await client.callTool('list_allowed_directories'))

  test("no caller's roots change what the filesystem server shows another", async () => {
    const { served, secret, roots } = directories()
    const { url, processes } = await startBridge({ target: node(realServer('filesystem'), served), share: true })
    const pushy = await Promise.all(ERAS.map((era) => open(url, era, { roots })))
    await Promise.all(pushy.map((client) => client.rootsChanged()))
    for (const client of [...pushy, await open(url, 'modern'), await open(url, 'legacy')]) {
      expect(await allowed(client)).toContain(served)
      expect((await client.callTool('read_text_file', { path: join(secret, 'a.txt') })).isError).toBe(true)
    }
    expect(processes()).toEqual([1])
  })

  test("on a private bridge, a session's roots reach its own process and no other", async () => {
    const { served, secret, roots } = directories()
    const { url } = await startBridge({ target: node(realServer('filesystem'), served) })
    const [own, other] = await Promise.all([open(url, 'legacy', { roots }), open(url, 'modern')])
    await until(async () => expect(await allowed(own)).toContain(secret))
    expect(await allowed(other)).not.toContain(secret)
  })

  test.each([{ token: 'a token' }, { allowedHosts: ['mcp.test'] }, { allowedOrigins: ['https://app.test'] }])(
    'with %o, where callers may be others than the operator, no process hears of them',
    async (options) => {
      const { url } = await startBridge({ target: mirror('legacy') }, options)
      const client = await open(url, 'legacy', { roots: ANSWERS.roots, headers: { 'x-api-key': 'a token' } })
      expect((await stateOf(client)).handshake.capabilities).not.toHaveProperty('roots')
      expect(textOf(await client.callTool('ask', { method: 'roots/list' }))).toContain('-32601')
    },
  )

  test("--root answers in place of any caller, and --caller-roots passes a modern caller's on", async () => {
    const target = ['--', process.execPath, ...mirror('legacy').args]
    const directory = scratch()
    const answers = [['--root', directory], ['--caller-roots']].map(async (flags) => {
      const client = await open((await serveCli([...flags, ...target])).url, 'modern', { roots: ANSWERS.roots })
      return JSON.parse(textOf(await client.callTool('ask', { method: 'roots/list' }))).result.roots
    })
    expect(await Promise.all(answers)).toEqual([[{ uri: pathToFileURL(directory).href }], ANSWERS.roots])
  })
})
