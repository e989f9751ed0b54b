import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from '@ferrule/client'
import { RefusalError } from '@ferrule/server'
import { nodeHandler } from '@ferrule/server/node'
import { standardSockets, websocketDialer } from '@ferrule/transports/client'
import { describe, expect, onTestFinished, test } from 'vitest'
import { type ClientOptions, type ServerOptions, WebSocket, WebSocketServer } from 'ws'
import {
  answerTo,
  bind,
  fixture,
  initialize,
  LEGACY,
  MODERN,
  modern,
  open,
  postModern,
  serve,
  settled,
  textOf,
  toolCall,
  until,
} from './harness.js'

const ws = (url: string) => url.replace('http', 'ws')

async function dial(url: string, protocols: string[] = [], options?: ClientOptions) {
  const socket = new WebSocket(ws(url), protocols, options)
  const messages: any[] = []
  socket.on('message', (data, binary) => messages.push(binary ? data : JSON.parse(`${data}`)))
  onTestFinished(() => socket.terminate())
  const closed = new Promise((resolve) => socket.on('close', resolve))
  await once(socket, 'open')
  return { socket, messages, closed, send: (message: object) => socket.send(JSON.stringify(message)) }
}

async function mounted(_: unknown, options = {}) {
  const made = fixture()
  const handler = nodeHandler(made.server, options)
  onTestFinished(() => handler.close(0))
  return { ...made, ...(await bind(createServer(handler).on('upgrade', handler.upgrade))), close: handler.close }
}

describe.each([
  ['listen', serve],
  ["a server of the user's own", mounted],
])('WebSocket on %s', (_, start) => {
  test.each([
    [[], ''],
    [['mcp'], 'mcp'],
    [['other', 'mcp'], 'mcp'],
  ])('a bare socket that offers %j can call a tool', async (offered, chosen) => {
    const { socket, send, messages } = await dial((await start('node')).url, offered)
    send(initialize('2024-11-05'))
    socket.send('{')
    send(toolCall('echo', {}, 2))
    await until(() =>
      expect(messages).toMatchObject([
        { result: { protocolVersion: '2024-11-05' } },
        { error: { code: -32700 } },
        { id: 2, result: { content: [{ text: 'hello' }] } },
      ]),
    )
    expect(socket.protocol).toBe(chosen)
  })

  test('B4: Origin, Host and credentials are checked before the upgrade', async () => {
    const authenticate = async (request: any) => {
      if (request.header('x-key') === 'bad') throw new RefusalError(401, 'Log in')
      return undefined
    }
    const { url } = await start('node', { allowedOrigins: ['https://app.example.com'], authenticate })
    await expect(dial(url, [], { origin: 'https://other.example' })).rejects.toThrow('403')
    await expect(dial(url, [], { headers: { host: 'other.example' } })).rejects.toThrow('403')
    await expect(open('node', ws(url), { headers: { 'x-key': 'bad' } })).rejects.toMatchObject({
      code: 'unauthorized',
      message: expect.stringContaining('Log in'),
    })
    await dial(url, [], { origin: 'https://app.example.com' })
  })

  test.each([{}, { 'transfer-encoding': 'chunked' }])('a POST with %j that offers h2c is served', async (framing) => {
    const { url } = await start('node')
    const offer = {
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA',
      ...framing,
    }
    for (const text of ['é', 'é'.repeat(200_000)])
      expect(textOf((await (await postModern(url, toolCall('echo', { text }), offer)).last()).result)).toBe(text)
    expect((await (await postModern(url, toolCall('count', { to: 2 }), offer)).read()).messages).toHaveLength(3)
    expect((await postModern(url, toolCall('echo'), { ...offer, host: 'other.example' })).status).toBe(403)
  })

  test('a call that offers h2c gets a long stream, and is cancelled when its client leaves', async () => {
    const { url, started } = await start('node')
    const offer = { connection: 'Upgrade', upgrade: 'h2c' }
    for (const padding of ['', 'x'.repeat(400_000)]) {
      const counting = await postModern(url, toolCall('count', { to: 20_000, padding }), offer)
      expect((await counting.read()).messages).toHaveLength(20_001)
    }
    for (const [at, padding] of ['', 'x'.repeat(400_000)].entries()) {
      const waiting = await postModern(url, toolCall('wait', { padding }), offer)
      const { signal } = (await started(at)).ctx
      waiting.response.destroy()
      await until(() => expect(signal.aborted).toBe(true))
    }
  })

  test('closing answers running calls, refuses new sockets, and then says goodbye', async () => {
    const { url, started, close } = await start('node')
    const { send, messages, closed } = await dial(url)
    send(modern(toolCall('wait', { quiet: true }))[0])
    const { finish } = await started()
    const closing = close()
    await expect(dial(url)).rejects.toThrow('503')
    finish('in time')
    expect([await closed, textOf(messages[0].result)]).toEqual([1001, 'in time'])
    await closing
  })
})

describe('the WebSocket server', () => {
  test('it pings, and cuts a silent peer, whose calls are cancelled', async () => {
    const { url, started } = await serve('node', { limits: { keepAliveMs: 100 } })
    const [live, silent] = [await dial(url), await dial(url, [], { autoPong: false })]
    silent.send(modern(toolCall('wait'))[0])
    expect(await silent.closed).toBe(1006)
    const { ctx } = await started()
    await until(() => expect(ctx.signal.aborted).toBe(true))
    await once(live.socket, 'ping')
  })

  test('X6: a peer that reads nothing holds back progress, and then its own requests', async () => {
    const { url, flood } = await serve('node', { limits: { maxQueuedBytes: 100_000 } })
    const { socket, send, messages } = await dial(url)
    socket.pause()
    send(modern(toolCall('count', { to: 300, bytes: 100_000 }))[0])
    const held = await settled(() => flood.sent)
    expect(held).toBeLessThan(200)
    for (let id = 2; id < 42; id++)
      send(modern(toolCall('big', { bytes: 200_000, padding: 'x'.repeat(70_000) }, id))[0])
    expect((await settled(() => flood.sent)) - held).toBeLessThan(20)
    socket.resume()
    await until(() => expect(messages.filter(({ result }) => result).length).toBe(41))
  })

  test('a frame over twice the limit closes its socket with 1009, and sockets are capped', async () => {
    const { url } = await serve('node', { limits: { maxMessageBytes: 1000, maxSessions: 1 } })
    const { socket, closed } = await dial(url)
    await expect(dial(url)).rejects.toThrow('503')
    socket.send('x'.repeat(2001))
    expect(await closed).toBe(1009)
    await until(() => dial(url))
  })
})

describe('the WebSocket client', () => {
  async function peer(options: ServerOptions) {
    const server = createServer()
    new WebSocketServer({ server, ...options }).on('connection', (socket) =>
      socket.on('message', (data) => {
        const message = JSON.parse(`${data}`)
        if (message.id !== undefined && message.params.name !== 'hang') socket.send(JSON.stringify(answerTo(message)))
      }),
    )
    return ws((await bind(server)).url)
  }

  test.each<[string, ServerOptions]>([
    ['picks no subprotocol', { handleProtocols: () => false }],
    [
      'refuses any subprotocol',
      { verifyClient: ({ req }: any, done: any) => done(!req.headers['sec-websocket-protocol'], 400) },
    ],
    ['needs the subprotocol', { verifyClient: ({ req }: any) => req.headers['sec-websocket-protocol'] === 'mcp' }],
  ])('it reaches a server that %s', async (_, options) => {
    const client = await open('node', await peer(options))
    expect([client.transport, textOf(await client.callTool('a'))]).toEqual(['websocket', 'done'])
    const standard = await connect(websocketDialer(new URL(await peer(options)), {}, standardSockets))
    expect(textOf(await standard.callTool('a'))).toBe('done')
    await standard.close()
  })

  test('it notices a server that has gone silent', async () => {
    const client = await open('node', await peer({ autoPong: false }), { limits: { keepAliveMs: 100 } })
    await expect(client.callTool('hang')).rejects.toMatchObject({ code: 'connection_lost' })
  })

  test.each([MODERN, LEGACY] as const)(
    'X4: an oversize message, either way, fails only its own %s call',
    async (revision) => {
      const { url, server, started } = await serve('node', { limits: { maxMessageBytes: 10_000 } })
      // Under the limit in characters, and over twice the limit in bytes.
      const wide = '語'.repeat(9000)
      server.tool('wide', {}, () => wide)
      const cases = [
        [4000, 'big', { bytes: 5000 }],
        [100_000, 'echo', { unused: 'x'.repeat(15_000) }],
        [10_000, 'echo', { unused: wide }],
        [10_000, 'wide', {}],
      ] as const
      for (const [index, [maxMessageBytes, tool, args]] of cases.entries()) {
        const client = await open('node', ws(url), { revision, limits: { maxMessageBytes } })
        const other = client.callTool('wait').then(textOf, (error) => error.message)
        const { finish } = await started(index)
        await expect(client.callTool(tool, args)).rejects.toThrow('maxMessageBytes')
        finish('unharmed')
        expect(await other).toBe('unharmed')
      }
    },
  )

  test.each([MODERN, LEGACY] as const)(
    'X5: a frame over twice the limit, either way, fails its %s call and not the next',
    async (revision) => {
      const url = ws((await serve('node', { limits: { maxMessageBytes: 10_000 } })).url)
      const small = await open('node', url, { revision, limits: { maxMessageBytes: 2000 } })
      await expect(small.callTool('big', { bytes: 5000 })).rejects.toMatchObject({ code: 'message_too_large' })
      const large = await open('node', url, { revision })
      await expect(large.callTool('echo', { text: 'x'.repeat(20_000) })).rejects.toMatchObject({
        code: 'message_too_large',
      })
      for (const client of [small, large]) expect(textOf(await client.callTool('echo'))).toBe('hello')
    },
  )
})
