// The rows of docs/limits.md that are defaults or pauses, for which a cap means nothing.
import { Server } from 'node:net'
import { createBridge } from '@ferrule/bridge'
import { connect, createHub } from '@ferrule/client'
import { FerruleError } from '@ferrule/jsonrpc'
import { inMemory } from '@ferrule/server'
import { authenticator } from '@ferrule/server/auth'
import { jwt } from '@ferrule/server/jwt'
import { listen } from '@ferrule/server/node'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { AUDIENCE, startIssuer } from '../guards/issuer.js'
import { basic, modern, request, textOf } from './support.mjs'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

function closing<Open extends { close(): unknown }>(open: Open): Open {
  onTestFinished(async () => void (await open.close()))
  return open
}

const unreachable = () => {
  throw new FerruleError('connect_failed', 'It is down')
}

/** Records each pause at its longest, and cuts it short. Only jitter gives a timer a fraction of a millisecond. */
function pauses(): number[] {
  const seen: number[] = []
  const real = setTimeout
  vi.spyOn(Math, 'random').mockReturnValue(1 - 2 ** -20)
  vi.spyOn(performance, 'now').mockReturnValue(1_000_000)
  vi.spyOn(globalThis, 'setTimeout').mockImplementation((run, ms = 0, ...rest) =>
    real(run, ms % 1 > 0 && seen.push(Math.round(ms)) ? 0 : ms, ...rest),
  )
  return seen
}

const RISING = [200, 400, 800, 1600, 3200, 5000, 5000]

test('the pause before reconnecting rises to 5 s', async () => {
  let dial = inMemory(basic())
  let lose!: (error: Error) => void
  const client = closing(
    await connect((events) => {
      lose = events.closed
      return dial(events)
    }),
  )
  const seen = pauses()
  dial = unreachable
  lose(new FerruleError('connection_lost', 'It is gone'))
  for (let call = 0; call < 8; call++) await expect(client.callTool('echo')).rejects.toThrow('It is down')
  expect(seen).toEqual(RISING)
})

test('the pause before a bridge starts a failing server rises to 5 s', async () => {
  const bridge = closing(await createBridge({ target: { command: '/no/such/program' }, onLog() {} }))
  const { url } = await bridge.listen({ port: 0 })
  const seen = pauses()
  for (let call = 0; call < 9; call++)
    expect(await textOf(await request(url, modern('tools/list')))).toContain('"error"')
  expect(seen).toEqual(RISING)
})

test("the pause before a hub's retry doubles, up to 1 min", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  vi.spyOn(Math, 'random').mockReturnValue(1)
  const seen: number[] = []
  const on = { 'mcp.server.retry': ({ delayMs }) => void seen.push(delayMs) }
  const options = { cache: false, on, client: () => ({ target: unreachable }) } as const
  closing(await createHub({ servers: { down: { command: 'unused' } }, retryAttempts: 8 }, options))
  await vi.advanceTimersByTimeAsync(300_000)
  expect(seen).toEqual([1, 2, 4, 8, 16, 32, 60, 60].map((seconds) => 1000 * seconds))
})

test('`listen` takes 127.0.0.1:3000, and a bridge 127.0.0.1:3001', async () => {
  const real = Server.prototype.listen
  const asked = vi.spyOn(Server.prototype, 'listen').mockImplementation(function (this: Server, ...given: any[]) {
    return real.call(this, 0, '127.0.0.1', given[2])
  })
  closing(await listen(basic()))
  await closing(await createBridge({ onLog() {} })).listen()
  expect(asked.mock.calls.map(([port, host]) => `${host}:${port}`)).toEqual(['127.0.0.1:3000', '127.0.0.1:3001'])
})

test('`ctx.sample` asks for 1,024 tokens, a task suggests 500 ms, and a rate is for 1 min', async () => {
  const server = basic()
  server.tool('sample', {}, async (_, ctx) => (await ctx.sample('poem', 'Write')).model)
  server.tool('job', { task: true }, () => '')
  server.tool('rare', { rateLimit: { total: 1 } }, () => '')
  const { url } = closing(await listen(server, { port: 0 }))
  const capabilities = { sampling: {}, extensions: { 'io.modelcontextprotocol/tasks': {} } }
  const meta = { 'io.modelcontextprotocol/clientCapabilities': capabilities }
  const call = async (name: string) =>
    JSON.parse(await textOf(await request(url, modern('tools/call', { name }, meta))))
  expect((await call('sample')).result.inputRequests.poem.params.maxTokens).toBe(1024)
  expect((await call('job')).result.pollIntervalMs).toBe(500)
  vi.useFakeTimers({ toFake: ['performance'] })
  const allowed = []
  for (const ms of [0, 58_000, 2000]) {
    vi.advanceTimersByTime(ms)
    allowed.push('result' in (await call('rare')))
  }
  expect(allowed).toEqual([true, false, true])
})

test("a JWT's issuer may be 5 s off", async () => {
  const issuer = closing(await startIssuer())
  const authenticate = authenticator({ jwt: jwt({ issuer: issuer.issuer, audience: AUDIENCE }) })
  const now = Math.floor(Date.now() / 1000)
  vi.useFakeTimers({ toFake: ['Date'], now: 1000 * now })
  const statuses = []
  for (const claims of [{ exp: now - 4 }, { nbf: now + 4 }, { exp: now - 6 }, { nbf: now + 6 }]) {
    const headers = { authorization: `Bearer ${await issuer.sign(claims)}` }
    const checked = Promise.resolve(authenticate({ method: 'POST', url: '/mcp', header: (name) => headers[name] }))
    statuses.push(
      await checked.then(
        () => 200,
        ({ status }) => status,
      ),
    )
  }
  expect(statuses).toEqual([200, 200, 401, 401])
})
