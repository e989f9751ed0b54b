// Uses every transport in every way that a call can end, and prints what is left. It needs --expose-gc.
import { connect } from '@ferrule/client'
import { createServer, httpHandler, memoryStore } from '@ferrule/server'
import { listen } from '@ferrule/server/node'

const revision = '2025-11-25'
const WAYS = [{}, { revision }, { transport: 'sse' }, { transport: 'websocket' }, { transport: 'websocket', revision }]

const realTimeout = setTimeout
const pause = (ms) => new Promise((resolve) => realTimeout(resolve, ms))

/** Unlike Node's own list of resources, this has the timers that keep no process alive. */
const timers = new Set()
for (const name of ['setTimeout', 'setInterval']) {
  const start = globalThis[name]
  globalThis[name] = (...args) => {
    const timer = start(...args)
    timers.add({ timer: new WeakRef(timer), ms: args[1] })
    return timer
  }
}
const liveTimers = () => [...timers].filter(({ timer }) => timer.deref()?._destroyed === false).map(({ ms }) => ms)

const warnings = []
process.on('warning', ({ message }) => warnings.push(message))

/** Whatever keeps a call or a session in a map keeps these alive. */
const watched = []
const server = createServer({ name: 'leaks', version: '1' })
server.use((next) => (call) => {
  watched.push(new WeakRef(call.exchange))
  if (call.session) watched.push(new WeakRef(call.session))
  return next(call)
})
server.tool('echo', {}, () => 'hello')
server.tool('stream', {}, (_, ctx) => ctx.progress(1).then(() => 'done'))
server.tool('ask', {}, async (_, ctx) => (await ctx.elicit('sure', { message: 'Sure?' })).action)
server.tool('hang', {}, (_, ctx) => ctx.progress(1).then(() => new Promise(() => {})))
server.resource('note://{id}', {}, ({ id }) => id)

async function use(url, options) {
  const client = await connect(url, { ...options, onElicit: () => ({ action: 'decline' }) })
  watched.push(new WeakRef(client))
  await client.subscribe('note://1', () => {})
  for (let round = 0; round < 12; round++) {
    for (const name of ['echo', 'stream', 'ask']) await client.callTool(name)
    const stop = new AbortController()
    await client.callTool('hang', {}, { signal: stop.signal, onProgress: () => stop.abort() }).catch(() => {})
  }
  await client.callTool('hang', {}, { onProgress: () => client.close() }).catch(() => {})
  await client.close()
}

/** Closes a client in the middle of its handshake. */
async function abandon() {
  const stop = new AbortController()
  const fetch = (url, init) => {
    if (!init.body?.includes('notifications/initialized')) return handler(new Request(url, init))
    stop.abort()
    return new Promise(() => {})
  }
  await connect('http://localhost/mcp', { revision, signal: stop.signal, fetch }).catch(() => {})
}

async function left() {
  let found
  for (let attempt = 0; attempt < 100; attempt++) {
    await pause(20)
    globalThis.gc()
    found = {
      objects: watched.flatMap((each) => each.deref()?.constructor.name ?? []),
      timers: liveTimers(),
      sockets: process.getActiveResourcesInfo().filter((kind) => kind === 'TCPSocketWrap'),
    }
    if (Object.values(found).flat().length === 0) break
  }
  return found
}

const listening = await listen(server, { port: 0 })
const handler = httpHandler(server, { store: memoryStore() })
const inProcess = (url, init) => handler(new Request(url, init))
for (const options of WAYS) {
  await use(listening.url, options)
  await use(listening.url, { ...options, fetch: inProcess })
}
await abandon()
const afterClients = await left()

/** Drains the server under clients that are subscribed and in the middle of a call. */
async function drain() {
  const clients = await Promise.all(WAYS.map((options) => connect(listening.url, options)))
  for (const client of clients) {
    await client.subscribe('note://1', () => {})
    await new Promise((onProgress) => client.callTool('hang', {}, { onProgress }).catch(() => {}))
  }
  await listening.close(10)
  await Promise.all(clients.map((client) => client.close()))
}

await drain()
const afterDrain = await left()
const handles = process.getActiveResourcesInfo().filter((kind) => kind.startsWith('TCP'))
console.log(JSON.stringify({ watched: watched.length, afterClients, afterDrain, handles, warnings }))
