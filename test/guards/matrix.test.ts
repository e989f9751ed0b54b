import { once } from 'node:events'
import { createServer as createHttpServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import { type Client, connect } from '@ferrule/client'
import { Call, Exchange, LATEST } from '@ferrule/protocol'
import { httpHandler, inMemory, memoryStore, type Principal } from '@ferrule/server'
import { authenticator } from '@ferrule/server/auth'
import { jwt } from '@ferrule/server/jwt'
import { listen, nodeHandler } from '@ferrule/server/node'
import { generateKeyPair } from 'jose'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { AUDIENCE, bearer, refusalOf, rpcErrorOf, startIssuer } from './issuer.js'
import { shop } from './shop.mjs'

const LEGACY = '2025-11-25'
const issuer = await startIssuer()
const KEY = 'a-key-that-is-long-enough'
const authenticate = authenticator({
  apiKeys: [{ name: 'alice', key: KEY, scopes: ['refunds'] }],
  jwt: jwt({ issuer: issuer.issuer, audience: AUDIENCE, clockToleranceMs: 0 }),
})
afterAll(issuer.close)

type Headers = Record<string, string>
type Way = 'listen' | 'httpHandler' | 'nodeHandler' | 'sse' | 'websocket' | 'stdio' | 'memory'

/** A fresh shop behind one transport. `open` connects with headers, and `as` as a principal that they name. */
async function deploy(way: Way, revision: string, options: object = { authenticate }) {
  const server = shop()
  let url = 'http://127.0.0.1/mcp'
  let send = fetch
  if (way === 'httpHandler') {
    const handler = httpHandler(server, { ...options, store: memoryStore() })
    send = (input, init) => handler(new Request(input, init))
    onTestFinished(() => handler.close(0))
  } else if (way === 'nodeHandler') {
    const listener = createHttpServer(nodeHandler(server, options)).listen(0, '127.0.0.1')
    await once(listener, 'listening')
    url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/mcp`
    onTestFinished(() => listener.close().closeAllConnections())
  } else if (way !== 'stdio' && way !== 'memory') {
    const listening = await listen(server, { ...options, port: 0 })
    url = listening.url
    onTestFinished(() => listening.close(0))
  }
  const store = memoryStore()
  const transport = way === 'sse' || way === 'websocket' ? way : 'streamable-http'
  async function dial(target: any, more: object): Promise<Client> {
    const onElicit = () => ({ action: 'accept' as const })
    const client = await connect(target, { revision: revision as never, cache: false, onElicit, ...more })
    onTestFinished(() => client.close())
    return client
  }
  const open = (headers: Headers | (() => Promise<Headers>), more = {}) =>
    dial(url, { transport, headers, ...(way === 'httpHandler' && { fetch: send }), ...more })
  async function as(principal?: Principal): Promise<Client> {
    const script = fileURLToPath(new URL('shop.mjs', import.meta.url))
    if (way === 'stdio')
      return dial({ command: process.execPath, args: [script, 'stdio', JSON.stringify(principal ?? null)] }, {})
    if (way === 'memory') return dial(inMemory(server, { principal, store }), {})
    if (!principal) return open({})
    return open(bearer(await issuer.sign({ sub: principal.id, scp: principal.scopes, roles: principal.roles })))
  }
  return { server, url, send, open, as }
}

const argument = { name: 'id', value: '' }
const OPERATIONS: Record<string, (client: Client, name: string) => Promise<unknown>> = {
  call: (client, name) => client.callTool(name),
  prompt: (client, name) => client.getPrompt(name),
  read: (client, name) => client.readResource(`shop://${name}`),
  'read by template': (client, name) => client.readResource(`shop://${name}/1`),
  'complete a prompt': (client, name) => client.complete({ type: 'ref/prompt', name }, argument),
  'complete a template': (client, name) =>
    client.complete({ type: 'ref/resource', uri: `shop://${name}/{id}` }, argument),
  subscribe: (client, name) => client.subscribe(`shop://${name}`, () => {}).then(({ granted }) => granted),
}
const LISTS = ['tools/list', 'prompts/list', 'resources/list', 'resources/templates/list']
const ran = async (client: Client) => ((await client.callTool('ran')).content[0] as any).text

/** One request, with no questions answered and no task followed. */
function single(client: Client, method: string, params: object): Promise<any> {
  const capabilities = { elicitation: {}, extensions: { 'io.modelcontextprotocol/tasks': {} } }
  const facts = { revision: LATEST, info: undefined, capabilities, logLevel: undefined } as const
  return Promise.resolve(client.service(new Call(method, { ...params }, facts, new Exchange())))
}

const WAYS: Way[] = ['listen', 'httpHandler', 'nodeHandler', 'sse', 'websocket', 'stdio', 'memory']
const cells = WAYS.flatMap((way) => (way === 'sse' ? [LEGACY] : [LATEST, LEGACY]).map((era) => [way, era] as const))

describe.each(cells)('%s, %s', (way, revision) => {
  const local = way === 'stdio' || way === 'memory'
  const testIf = (applies: boolean) => (applies ? test : () => {})
  const ifRemote = testIf(!local)

  async function expectEverything(client: Client) {
    for (const name of ['refund', 'payroll']) {
      for (const run of Object.values(OPERATIONS)) expect(JSON.stringify(await run(client, name))).toContain(name)
      for (const method of LISTS) expect(JSON.stringify(await client.request(method))).toContain(name)
    }
  }

  async function expectNothingGuarded(client: Client) {
    for (const method of LISTS) {
      const result = await client.request(method)
      expect(JSON.stringify(result), method).not.toMatch(/refund|payroll|export|public/)
    }
    for (const [operation, run] of Object.entries(OPERATIONS)) {
      const stepUp = await rpcErrorOf(run(client, 'refund'))
      expect(stepUp, operation).toMatchObject({ code: 403, data: { scopes: ['refunds'] } })
      const [hidden, absent] = [await rpcErrorOf(run(client, 'payroll')), await rpcErrorOf(run(client, 'nothing'))]
      expect([hidden.code, hidden.message], operation).toEqual([
        absent.code,
        absent.message.replace('nothing', 'payroll'),
      ])
    }
    expect((await rpcErrorOf(client.callTool('payrol'))).message).toBe('Unknown tool "payrol"')
    expect((await rpcErrorOf(client.getPrompt('refnud'))).message).toBe('Unknown prompt "refnud"')
    expect((await rpcErrorOf(client.callTool('ehco'))).message).toContain('Did you mean "echo"?')
    expect(await ran(client)).toBe('')
  }

  test('a caller with the scope and the role gets everything', async () => {
    const { as } = await deploy(way, revision)
    await expectEverything(await as({ id: 'alice', scopes: ['refunds'], roles: ['admin'] }))
  })

  test('X10: a caller with too few scopes and roles sees and gets nothing guarded', async () => {
    const { as } = await deploy(way, revision)
    const client = await as({ id: 'bob', scopes: ['refund', 'admin'], roles: ['refunds'] })
    await expectNothingGuarded(client)
    // Progress has opened the stream by then, so no status or header can say it.
    const late = await rpcErrorOf(client.callTool('slow', {}, { onProgress() {} }))
    expect(late).toMatchObject({ message: 'This call needs the scope archive', data: { scopes: ['archive'] } })
  })

  test(`with no authentication, what is guarded is ${local ? 'open to the owner' : 'shut'}`, async () => {
    const client = await (await deploy(way, revision, {})).as()
    await (local ? expectEverything(client) : expectNothingGuarded(client))
  })

  ifRemote('no token or a bad one opens no connection, and carries no request on an open one', async () => {
    const { open } = await deploy(way, revision)
    const rights = { scope: 'refunds' }
    const good = bearer(await issuer.sign(rights))
    let headers: Headers = good
    const client = await open(async () => headers)
    for (const bad of [
      {},
      bearer(`${KEY}x`),
      { 'x-api-key': KEY.slice(0, -1) },
      bearer(await issuer.sign(rights, (await generateKeyPair('ES256')).privateKey)),
      bearer(await issuer.sign({ ...rights, exp: Date.now() / 1000 - 5 })),
      bearer(await issuer.sign({ ...rights, aud: 'https://other.example/mcp' })),
    ]) {
      expect(await refusalOf(open(bad))).toMatchObject({ status: 401 })
      // A socket shows its credentials once.
      if (way === 'websocket') continue
      headers = bad
      for (const run of Object.values(OPERATIONS)) expect((await refusalOf(run(client, 'refund'))).status).toBe(401)
      for (const method of LISTS) expect((await refusalOf(client.request(method))).status).toBe(401)
    }
    headers = good
    expect(await ran(client)).toBe('')
  })

  ifRemote('a subscription ends with its token, and goes on with the next', async () => {
    const { server, open } = await deploy(way, revision)
    onTestFinished(() => void vi.useRealTimers())
    // The clock stands still until the subscription is up, however slow the machine is.
    vi.useFakeTimers({ toFake: ['Date'], now: Math.ceil(Date.now() / 1000) * 1000 - 30 })
    let headers = bearer(await issuer.sign({ scope: 'refunds', exp: Math.ceil(Date.now() / 1000) }))
    let asked = 0
    const client = await open(async () => {
      asked++
      return headers
    })
    const heard = vi.fn()
    await client.subscribe('shop://refund', heard)
    const before = asked
    headers = bearer(await issuer.sign({ scope: 'refunds' }))
    vi.setSystemTime(Date.now() + 30)
    await expect.poll(() => asked, { timeout: 10_000 }).toBeGreaterThan(before)
    const updated = () => {
      server.resourceUpdated('shop://refund')
      return heard.mock.calls.length
    }
    await expect.poll(updated, { timeout: 10_000 }).toBeGreaterThan(1)
  })

  // A child process has one caller, and legacy callers get neither tasks nor sealed state.
  testIf(revision !== LEGACY && way !== 'stdio')("another principal's task and state give nothing", async () => {
    const { as, open } = await deploy(way, revision)
    const alice = await as({ id: 'alice', scopes: ['refunds'] })
    const others = [await as({ id: 'bob', scopes: ['refunds'] })]
    // It has the same name, from another kind of credential.
    if (!local) others.push(await open({ 'x-api-key': KEY }))
    const { taskId } = await single(alice, 'tools/call', { name: 'export' })
    const { requestState } = await single(alice, 'tools/call', { name: 'confirm' })
    const retry = { name: 'confirm', requestState, inputResponses: { sure: { action: 'accept' } } }
    for (const other of others) {
      for (const method of ['tasks/get', 'tasks/update', 'tasks/cancel']) {
        const error = await rpcErrorOf(single(other, method, { taskId, inputResponses: {} }))
        expect(error.message).toContain('no such task')
      }
      expect((await other.listen({ taskIds: [taskId] }, () => {})).granted.taskIds ?? []).toEqual([])
      expect((await rpcErrorOf(single(other, 'tools/call', retry))).message).toContain('belongs to another')
    }
    const narrowed = await as({ id: 'alice', scopes: [] })
    for (const method of ['tasks/get', 'tasks/update'])
      expect((await rpcErrorOf(single(narrowed, method, { taskId, inputResponses: {} }))).code).toBe(403)
    expect((await alice.resumeTask(taskId)).content).toMatchObject([{ text: 'accept' }])
    expect((await single(alice, 'tools/call', retry)).content).toMatchObject([{ text: 'accept' }])
  })

  // A socket or a pipe is its own session, which nobody else can name.
  const named = revision === LEGACY && !local && way !== 'websocket'
  testIf(named)("another principal's session and streams give nothing", async () => {
    const { url, send, open } = await deploy(way, revision)
    const alice = bearer(await issuer.sign({ scope: 'refunds' }))
    let session = { url, headers: {} as Headers }
    const spy: typeof fetch = (input, init) => {
      const id = new Headers(init?.headers).get('mcp-session-id')
      if (id || String(input).includes('sessionId'))
        session = { url: String(input), headers: id ? { 'mcp-session-id': id } : {} }
      return send(input, init)
    }
    const client = await open(alice, { fetch: spy })
    await client.callTool('echo')
    const body = JSON.stringify({ jsonrpc: '2.0', id: 'x', method: 'tools/call', params: { name: 'refund' } })
    const post = { method: 'POST', body, headers: { 'content-type': 'application/json' } }
    const get = (headers = {}) => ({ method: 'GET', headers: { accept: 'text/event-stream', ...headers } })
    const attempts = way === 'sse' ? [post] : [get(), get({ 'last-event-id': '0-0' }), post, { method: 'DELETE' }]
    async function statuses(credentials: Headers) {
      const found = []
      for (const attempt of attempts as RequestInit[]) {
        const headers = { ...attempt.headers, ...session.headers, ...credentials }
        const response = await send(session.url, { ...attempt, headers })
        found.push(response.status)
        await response.body?.cancel()
      }
      return found
    }
    for (const other of [bearer(await issuer.sign({ sub: 'bob', scope: 'refunds' })), bearer(KEY)])
      expect(await statuses(other)).toEqual(attempts.map(() => 404))
    expect(await statuses({})).toEqual(attempts.map(() => 401))
    expect(await ran(client)).toBe('')
    expect(await statuses(alice)).toEqual(way === 'sse' ? [202] : [200, 200, 200, 204])
  })
})
