import { once } from 'node:events'
import { connect as connectHttp2 } from 'node:http2'
import { Agent, request } from 'node:https'
import { type ListenOptions, listen } from '@ferrule/server/node'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { openssl, selfSigned } from '../support/tls.js'
import {
  ADAPTERS,
  fixture,
  http,
  initialize,
  LEGACY,
  MODERN,
  modern,
  open,
  pause,
  post,
  postModern,
  Raw,
  serve,
  session,
  settled,
  textOf,
  toolCall,
  until,
} from './harness.js'

const WAYS = [
  { transport: 'streamable-http', revision: MODERN },
  { transport: 'streamable-http', revision: LEGACY },
  { transport: 'sse', revision: '2024-11-05' },
  { transport: 'websocket', revision: MODERN },
  { transport: 'websocket', revision: LEGACY },
] as const

async function start(options: ListenOptions = {}) {
  const made = fixture()
  const listening = await listen(made.server, { port: 0, ...options })
  onTestFinished(() => listening.close(0))
  return { ...made, ...listening, origin: new URL(listening.url).origin }
}

test.each([undefined, 'api', '/api/v1/'])(
  'every transport and the health checks share a port, under basePath %s',
  async (basePath) => {
    const { url, origin } = await start({ basePath })
    const base = origin + (basePath ? `/${basePath.replace(/^\/|\/$/g, '')}` : '')
    expect([url, new URL(url).hostname]).toEqual([`${base}/mcp`, '127.0.0.1'])
    for (const way of WAYS) {
      const client = await open('node', way.transport === 'sse' ? `${base}/sse` : url, way)
      expect(client).toMatchObject(way)
      expect(textOf(await client.callTool('echo'))).toBe('hello')
    }
    for (const path of ['/health', '/mcp/health', '/health/?a'])
      expect(await (await http(base + path, 'GET', { host: 'probe.internal' })).last()).toEqual({ status: 'ok' })
    for (const wrong of [`${base}/other`, `${base}/a/mcp`, ...(basePath ? [`${origin}/mcp`, `${base}x/mcp`] : [])]) {
      expect((await (await post(wrong, initialize())).last()).error.message).toContain(new URL(url).pathname)
      await expect(open('node', wrong, { transport: 'websocket' })).rejects.toMatchObject({ code: 'not_found' })
    }
  },
)

test('an allowed page can read the health check, and no other', async () => {
  const { origin } = await start({ allowedOrigins: ['https://app.example.com'] })
  const allowed = async (page: string) =>
    (await http(`${origin}/health`, 'GET', { origin: page })).headers['access-control-allow-origin']
  expect([await allowed('https://app.example.com'), await allowed('https://other.example')]).toEqual([
    'https://app.example.com',
    undefined,
  ])
})

test('mount serves more servers, and its failure fails one request', async () => {
  const second = fixture().server
  second.tool('only', {}, () => 'second')
  const errors: unknown[] = []
  const { server, origin } = await start({ mount: (prefix) => (prefix === '/two' ? second : JSON.parse(prefix)) })
  Object.assign(server, { onError: (error: unknown) => errors.push(error) })
  expect((await post(`${origin}/three/mcp`, initialize())).status).toBe(500)
  await expect(open('node', `${origin}/three/mcp`, { transport: 'websocket' })).rejects.toThrow('HTTP 500')
  expect(errors).toHaveLength(2)
  expect(textOf(await (await open('node', `${origin}/two/mcp`)).callTool('only'))).toBe('second')
})

test('a port in use, and HTTP/2 without TLS, are named', async () => {
  const { server, port } = await start()
  await expect(listen(server, { port })).rejects.toMatchObject({
    code: 'listen_failed',
    message: expect.stringContaining(`127.0.0.1:${port}: the port is in use`),
  })
  await expect(listen(server, { port: 0, http2: true })).rejects.toThrow('http2 needs tls')
})

describe('a drain', () => {
  test('fails no running call on any transport, refuses new ones, and frees the port', async () => {
    const { url, origin, calls, started, close } = await start()
    const clients = await Promise.all(WAYS.map((way) => open('node', url, way)))
    for (const client of clients) await client.subscribe('note://1', () => {})
    const results = clients.map((client) => client.callTool('wait'))
    await started(WAYS.length - 1)
    const closing = close(60_000)
    for (const client of clients) await expect(client.callTool('echo')).rejects.toThrow('shutting down')
    expect((await post(url, initialize())).status).toBe(503)
    expect((await http(`${origin}/health`, 'GET')).status).toBe(503)
    for (const { finish } of calls) finish('in time')
    expect((await Promise.all(results)).map(textOf)).toEqual(WAYS.map(() => 'in time'))
    await closing
    await expect(http(url, 'GET')).rejects.toMatchObject({ code: 'ECONNREFUSED' })
  })

  test.each(ADAPTERS)('lets a legacy call on %s get its answer, and be collected', async (adapter) => {
    const { url, started, close } = await serve(adapter)
    let closing: Promise<void> | undefined
    const onElicit = async () => {
      closing = close(60_000)
      await pause(30)
      return { action: 'decline' as const }
    }
    const client = await open(adapter, url, { revision: LEGACY, onElicit })
    const released = client.callTool('wait')
    const { ctx, finish } = await started()
    expect(textOf(await client.callTool('ask'))).toBe('decline')
    ctx.releaseConnection()
    finish('collected')
    expect(textOf(await released)).toBe('collected')
    await closing
  })

  test('delivers a large answer to a slow reader', async () => {
    const { url, close } = await start()
    const reply = await postModern(url, toolCall('big', { bytes: 20e6 }))
    const closing = close(60_000)
    await pause(50)
    expect(Buffer.concat(await reply.response.toArray()).length).toBe(Number(reply.headers['content-length']))
    await closing
  })

  test('fails the calls that outlast its timeout, and waits for no reader', async () => {
    const { url, started, close } = await start()
    await postModern(url, toolCall('big', { bytes: 20e6 }))
    const late = await (await session(url)).post(toolCall('wait'))
    const answer = late.last()
    await close(10)
    expect((await answer).error.message).toContain('may have taken effect')
    expect((await started()).ctx.signal.aborted).toBe(true)
  })
})

describe.skipIf(!openssl)('TLS', () => {
  let tls: { key: string; cert: string }
  beforeAll(() => {
    tls = selfSigned('IP:127.0.0.1')
  })

  test.each([false, true])('every transport works over it and drains, with http2 %s', async (http2) => {
    const { url, close, calls, started } = await start({ tls, http2 })
    await expect(open('node', url)).rejects.toMatchObject({ code: 'connect_failed' })
    const agent = new Agent({ ca: tls.cert, keepAlive: true })
    const [body, headers] = modern(toolCall('echo'))
    const offer = request(url, {
      method: 'POST',
      agent,
      headers: { ...headers, connection: 'Upgrade', upgrade: 'h2c' },
    })
    const [response] = await once(offer.end(JSON.stringify(body)), 'response')
    expect(textOf((await new Raw(response).last()).result)).toBe('hello')
    const results = WAYS.map(async (way) => (await open('node', url, { ...way, agent })).callTool('wait'))
    await started(WAYS.length - 1)
    const closing = close(60_000)
    for (const { finish } of calls) finish('x'.repeat(2e6))
    expect((await Promise.all(results)).map((result) => textOf(result).length)).toEqual(WAYS.map(() => 2e6))
    await closing
  })

  test('T5: a redirect to plain HTTP is refused, with the likely cause', async () => {
    const onRequest = (exchange: any) => {
      exchange.respond(307, undefined, { location: `${origin.replace('https', 'http')}/a/` })
      return true
    }
    const { origin }: { origin: string } = await start({ tls, onRequest })
    await expect(open('node', `${origin}/a`, { agent: new Agent({ ca: tls.cert }) })).rejects.toThrow(
      /give up TLS.*trailing slash/,
    )
  })

  test('HTTP/2 carries JSON, streams, cancellation, backpressure, refusals and a drain', async () => {
    const { origin, started, flood, close } = await start({ tls, http2: true, limits: { maxMessageBytes: 500_000 } })
    const client = connectHttp2(origin, { ca: tls.cert })
    onTestFinished(() => client.destroy())
    async function send(message: object, extra = {}) {
      const [body, headers] = modern(message)
      const stream = client.request({ ':method': 'POST', ':path': '/mcp', ...headers, ...extra })
      const [head] = await once(stream.end(JSON.stringify(body)), 'response')
      return { stream, status: head[':status'], text: async () => `${Buffer.concat(await stream.toArray())}` }
    }
    const outcome = async (message: object, extra?: object) => {
      const { status, text } = await send(message, extra)
      return `${status} ${await text()}`
    }
    expect(await outcome(toolCall('echo'))).toMatch(/^200.*hello/)
    expect(await outcome(toolCall('echo'), { ':authority': 'other.example' })).toMatch(/^403/)
    expect(await outcome(toolCall('echo', { text: 'x'.repeat(600_000) }))).toMatch(/^413/)
    ;(await send(toolCall('wait'))).stream.destroy()
    const { ctx } = await started()
    await until(() => expect(ctx.signal.aborted).toBe(true))
    const counting = await send(toolCall('count', { to: 200, bytes: 10_000 }))
    expect(await settled(() => flood.sent)).toBeLessThan(100)
    const closing = close(60_000)
    const ended = once(client, 'close')
    expect(await counting.text()).toContain('counted')
    await Promise.all([closing, ended])
  })
})

test('an empty host means loopback, where Host is checked', async () => {
  const { url } = await serve('node', { host: '' } as object)
  expect((await http(url, 'GET', { host: 'other.example' })).status).toBe(403)
})
