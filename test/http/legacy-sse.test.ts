import { request } from 'node:http'
import { describe, expect, test } from 'vitest'
import {
  ADAPTERS,
  answerTo,
  event,
  fake,
  host,
  http,
  initialize,
  open,
  post,
  type Seen,
  SSE,
  serve,
  settled,
  textOf,
  toolCall,
  until,
} from './harness.js'

async function openStream(url: string, method = 'GET') {
  const stream = await http(url, method, { accept: 'text/event-stream' })
  stream.read()
  const endpoint = await until(() => new URL(stream.events.find(({ type }) => type === 'endpoint')!.data, url).href)
  return { stream, endpoint }
}

/** A server that has only HTTP+SSE. */
async function oldServer({
  opensBy = 'GET',
  endpoint = '/messages?n=',
  headers = {},
  quirk = (_: Seen, __: any): unknown => false,
} = {}) {
  const streams: any[] = []
  const server = await fake((seen, response) => {
    const { method, url, message } = seen
    if (quirk(seen, response)) return true
    if (url.includes('?n=')) {
      if (message.id !== undefined) streams[Number(url.split('=')[1])].write(event(answerTo(message)))
      return response.writeHead(202).end('Accepted')
    }
    if (method !== opensBy) return response.writeHead(405).end()
    response.writeHead(200, { ...SSE, ...headers }).write(`event: endpoint\ndata: ${endpoint}${streams.length}\n\n`)
    return streams.push(response)
  })
  return { ...server, streams }
}

describe.each(ADAPTERS)('HTTP+SSE on the %s server', (adapter) => {
  test.each(['GET', 'POST'])(
    'a stream opened by %s carries the answers, and its end ends the session',
    async (method) => {
      const { url, started } = await serve(adapter)
      const { stream, endpoint } = await openStream(url.replace('/mcp', '/sse'), method)
      expect((await post(endpoint, initialize('2024-11-05'))).status).toBe(202)
      expect((await stream.message()).result.protocolVersion).toBe('2024-11-05')
      expect((await post(endpoint, '{')).status).toBe(400)
      await post(endpoint, toolCall('wait'))
      const { ctx } = await started()
      stream.response.destroy()
      await until(() => expect(ctx.signal.aborted).toBe(true))
      expect((await post(endpoint, toolCall('echo'))).status).toBe(404)
    },
  )

  test('T6: the endpoint keeps the prefix that a proxy removed, and the query', async () => {
    const authenticate = ({ url }: any) => ({
      id: new URL(url, 'http://localhost').searchParams.get('user')!,
      scopes: [],
    })
    const { port } = await serve(adapter, { authenticate })
    const front = await host((incoming, response) => {
      const { method, headers, url = '' } = incoming
      if (!url.startsWith('/prefix/')) return void response.writeHead(404).end()
      const behind = request({ host: '127.0.0.1', port, method, headers, path: url.slice(7), agent: false }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
      )
      incoming.pipe(behind.on('error', () => {}))
    })
    const client = await open(adapter, front.url.replace('/mcp', '/prefix/sse?user=a'), {
      transport: 'sse',
      onElicit: () => ({ action: 'decline' }),
    })
    expect([client.transport, textOf(await client.callTool('ask'))]).toEqual(['sse', 'decline'])
  })

  test('B4: a page cannot open a session by loading the stream as an image', async () => {
    const url = (await serve(adapter)).url.replace('/mcp', '/sse')
    expect((await http(url, 'GET', { accept: 'image/*,*/*', 'sec-fetch-mode': 'no-cors' })).status).toBe(405)
    expect((await http(url, 'GET', { accept: '*/*' })).status).toBe(200)
  })

  test('X6: requests wait while their client reads no answers', async () => {
    const { url, flood } = await serve(adapter, { limits: { maxQueuedBytes: 100_000 } })
    const { stream, endpoint } = await openStream(url)
    await post(endpoint, initialize())
    stream.response.removeAllListeners('data').pause()
    const sending = (async () => {
      for (let id = 0; id < 40; id++) await post(endpoint, toolCall('big', { bytes: 1e6 }, id))
    })()
    expect(await settled(() => flood.sent)).toBeLessThan(30)
    stream.response.resume()
    await sending
    expect(flood.sent).toBe(40)
  })
})

describe.each(ADAPTERS)('HTTP+SSE on the %s client', (adapter) => {
  test.each(['GET', 'POST'])(
    'it falls back to a stream opened by %s, says so, and carries Mcp-Session-Id',
    async (opensBy) => {
      const { url, log } = await oldServer({ opensBy, headers: { 'mcp-session-id': 'given' } })
      const events: any[] = []
      const client = await open(adapter, url, { onConnection: (each) => events.push(each) })
      expect(textOf(await client.callTool('a'))).toBe('done')
      expect(events).toMatchObject([
        { type: 'fallback', error: { status: 405 } },
        { type: 'connected', transport: 'sse' },
      ])
      const posts = log.filter((each) => each.url.startsWith('/messages'))
      expect(posts.map(({ headers }) => headers['mcp-session-id'])).toEqual(['given', 'given', 'given'])
    },
  )

  test('an address that has neither transport gives the first error', async () => {
    const { url } = await fake((_, response) => response.writeHead(404).end())
    await expect(open(adapter, url)).rejects.toThrow('HTTP 404. Check the path')
  })

  test('T6: the endpoint is resolved against the stream, and a foreign one gets nothing', async () => {
    const relative = await oldServer({ endpoint: 'messages?n=' })
    await open(adapter, `${relative.url}/deep/sse`, { transport: 'sse' })
    expect(relative.seen('initialize')[0]!.url).toBe('/mcp/deep/messages?n=0')
    const other = await fake()
    const { url } = await oldServer({ endpoint: `${other.url}?n=` })
    await expect(open(adapter, url)).rejects.toMatchObject({ code: 'redirect_refused' })
    expect(other.log).toEqual([])
  })

  test.each<[string, (stream: any) => void]>([
    ['ends', (stream) => stream.end()],
    ['announces a new endpoint', (stream) => stream.write('event: endpoint\ndata: /messages?n=9\n\n')],
  ])('R2: after a stream %s, the handshake comes first and subscriptions are restored', async (_, disturb) => {
    const { url, log, streams } = await oldServer({
      quirk: ({ message }, response) => message.params?.name === 'hang' && response.writeHead(202).end(),
    })
    const client = await open(adapter, url)
    let changes = 0
    await client.subscribe('note://1', () => changes++)
    const hanging = client.callTool('hang')
    await until(() => expect(log.at(-1)!.message.params.name).toBe('hang'))
    disturb(streams[0])
    await expect(hanging).rejects.toMatchObject({ code: 'connection_lost' })
    await until(() => expect(changes).toBe(1))
    await client.callTool('a')
    expect(log.filter((each) => each.url.endsWith('n=1')).map(({ message }) => message.method)).toEqual([
      'initialize',
      'notifications/initialized',
      'resources/subscribe',
      'tools/call',
    ])
    streams[1].write(event({ jsonrpc: '2.0', method: 'notifications/resources/updated', params: { uri: 'note://1' } }))
    await until(() => expect(changes).toBe(2))
  })

  test.each([404, 400])('R1: a call that gets %i for its session is sent on a new one', async (status) => {
    const quirk = ({ url, message }: Seen, response: any) =>
      url.endsWith('n=0') && message.method === 'tools/call' && response.writeHead(status).end('Unknown session')
    const { url, streams } = await oldServer({ quirk })
    expect([textOf(await (await open(adapter, url)).callTool('a')), streams.length]).toEqual(['done', 2])
  })
})
