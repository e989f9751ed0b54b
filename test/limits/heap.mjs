// What an idle session costs, and that calls and connections leave nothing behind.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { connect } from '@ferrule/client'
import WebSocket from 'ws'
import { FULL, initialize, LEGACY, later, modern, open, peer, request, session, spread, usage } from './support.mjs'

const MAX_SESSION_BYTES = 20_000
/** Type feedback and caches vary by this much between two looks at one heap. */
const NOISE_BYTES = FULL ? 1_000_000 : 600_000

/** Each opens one idle session, and resolves with the stream on which it hears of changes. */
export const SESSIONS = {
  'Streamable HTTP, legacy': async (url) => request(url, { headers: await session(url) }),
  'Streamable HTTP, modern': (url) =>
    request(url, modern('subscriptions/listen', { notifications: { toolsListChanged: true } })),
  async 'HTTP+SSE'(url) {
    const stream = await request(url.replace(/mcp$/, 'sse'), {})
    const [query] = /\?sessionId=\S+/.exec(await once(stream, 'data'))
    await Promise.all([once(stream, 'data'), request(url + query, initialize()).then((accepted) => accepted.resume())])
    return stream
  },
  async WebSocket(url) {
    const socket = new WebSocket(url.replace(/^http/, 'ws'))
    await once(socket, 'open')
    socket.send(JSON.stringify({ jsonrpc: '2.0', id: 1, ...initialize().body }))
    await once(socket, 'message')
    return Object.assign(socket, { destroy: socket.terminate })
  },
}

/** Opens sessions, and returns what shows that each still hears from its server. */
export async function hold(server, begin, count) {
  const streams = []
  later(() => streams.map((stream) => stream.destroy()))
  let heard = () => {}
  await spread(count, 20, async () => {
    const stream = await begin(server.url)
    const hear = (data) => `${data}`.includes('list_changed') && heard()
    streams.push(stream.on(stream instanceof WebSocket ? 'message' : 'data', hear).on('error', () => {}))
  })
  return async () => {
    let left = count
    const all = new Promise((resolve) => {
      heard = () => --left === 0 && resolve()
    })
    await Promise.all([server.ask('announce'), all])
  }
}

const idle = (begin) => async () => {
  const count = FULL ? 10_000 : 300
  const server = await peer()
  await hold(server, begin, 50)
  const before = await server.ask('usage')
  const announce = await hold(server, begin, count)
  const after = await server.ask('usage')
  await announce()
  const each = (key) => Math.round((after[key] - before[key]) / count)
  assert.ok(each('heap') < MAX_SESSION_BYTES, `A session takes ${each('heap')} bytes of heap`)
  return `${count} sessions, each ${each('heap')} B of heap and ${each('rss')} B of RSS`
}

/** The history for resuming is bounded. It is made small, so that it is full before the first look. */
const limits = { maxReplayBytes: 4096 }
const WAYS = [{}, { revision: LEGACY }, { transport: 'sse' }, { transport: 'websocket' }]
const onElicit = () => ({ action: 'decline' })

async function chain(bridged) {
  const server = await peer({ limits })
  const bridge = bridged ? await peer({ target: server.url, limits }) : undefined
  const heaps = {
    client: usage,
    server: () => server.ask('usage'),
    ...(bridge && { bridge: () => bridge.ask('usage') }),
  }
  return { url: (bridge ?? server).url, heaps }
}

/** Warms up, and then looks at each heap before and after `count` steps. */
async function flat(heaps, count, step) {
  const look = () => Promise.all(Object.values(heaps).map(async (read) => (await read()).data))
  await spread(FULL ? count / 10 : count, 32, step)
  const measure = async () => {
    const before = await look()
    await spread(count, 32, step)
    return (await look()).map((heap, index) => heap - before[index])
  }
  let growth = await measure()
  // After a short warm-up the compiler may still be at work. A leak goes on.
  if (!FULL && Math.max(...growth) >= NOISE_BYTES) growth = await measure()
  const told = Object.keys(heaps).map((name, index) => `${name} ${Math.round(growth[index] / 1000)} kB`)
  assert.ok(Math.max(...growth) < NOISE_BYTES, `The heap grew: ${told.join(', ')}`)
  return `${count} times, heap growth: ${told.join(', ')}`
}

const calls = (bridged) => async () => {
  const { url, heaps } = await chain(bridged)
  const clients = await Promise.all(WAYS.map((way) => open(url, { ...way, onElicit })))
  if (!bridged) {
    const script = fileURLToPath(new URL('peer.mjs', import.meta.url))
    const child = await open(
      { command: process.execPath, args: ['--expose-gc', script, '{"stdio":true}'] },
      { onElicit },
    )
    clients.push(child)
    heaps['stdio server'] = async () => JSON.parse((await child.callTool('usage')).content[0].text)
  }
  const { signal } = new AbortController()
  return flat(heaps, FULL ? 1_000_000 : 4000, async (index) => {
    const client = clients[index % clients.length]
    const text = `call ${index}`
    if (index % 23 === 0) await client.callTool('stream')
    else if (index % 101 === 0) await assert.rejects(client.callTool(text))
    else if (index % 103 === 0) {
      const stop = new AbortController()
      await assert.rejects(client.callTool('hang', {}, { signal: stop.signal, onProgress: () => stop.abort() }))
    } else assert.equal((await client.callTool('echo', { text }, { signal })).content[0].text, text)
  })
}

const cycles = (bridged) => async () => {
  const { url, heaps } = await chain(bridged)
  return flat(heaps, FULL ? 10_000 : 200, async (index) => {
    const client = await connect(url, WAYS[index % WAYS.length])
    await client.subscribe(`note://${index}`, () => {})
    await client.callTool('echo')
    await client.close()
  })
}

export const cases = {
  ...Object.fromEntries(Object.entries(SESSIONS).map(([name, begin]) => [`Idle sessions: ${name}`, idle(begin)])),
  'Calls: direct': calls(false),
  'Cycles: direct': cycles(false),
  ...(FULL && { 'Cycles: bridged': cycles(true), 'Calls: bridged': calls(true) }),
}
