// Ten times the load may cost about ten times the CPU time and memory. A quadratic cost would be a hundred times.
import assert from 'node:assert/strict'
import { PassThrough } from 'node:stream'
import { createBridge } from '@ferrule/bridge'
import { createHub } from '@ferrule/client'
import { inMemory } from '@ferrule/server'
import { serveStdio } from '@ferrule/server/node'
import { hold, SESSIONS } from './heap.mjs'
import {
  basic,
  cleanUp,
  cpuMs,
  FULL,
  LEGACY,
  later,
  modern,
  open,
  peer,
  range,
  serve,
  session,
  spread,
  usage,
} from './support.mjs'

/** Above ten, because a heap that outgrows the young generation and the CPU's caches costs more for each byte. */
const MAX_RATIO = 35
/** Smaller figures are mostly noise. */
const FLOORS = { cpu: 10, held: 200_000 }

/** `measure(size)` resolves with `{ cpu, held }`. Noise does not repeat, so a failure is tried three times. */
const linear = (usual, measure) => async () => {
  for (let attempt = 1; ; attempt++) {
    const small = await measure(usual).finally(cleanUp)
    const large = await measure(10 * usual).finally(cleanUp)
    const [cpu, held] = ['cpu', 'held'].map((key) => large[key] / Math.max(small[key], FLOORS[key]))
    const spent = `${Math.round(large.cpu)} ms, ${(large.held / 1e6).toFixed(1)} MB`
    const told = `${usual} to ${10 * usual}: CPU × ${cpu.toFixed(1)}, memory × ${held.toFixed(1)} (${spent})`
    if (cpu < MAX_RATIO && held < MAX_RATIO / 2) return told
    assert.ok(attempt < 3, told)
  }
}

/** `work` calls `look` when it holds the most. Looking is not counted as its time. */
async function cost(work) {
  const before = await usage()
  let start = cpuMs()
  let held
  await work(async () => {
    const now = await usage()
    held = now.held - before.held
    start += cpuMs() - now.cpu
  })
  return { cpu: cpuMs() - start, held }
}

async function bridgeTo(options) {
  const bridge = await createBridge({ ...options, onLog() {} })
  later(() => bridge.close(0))
  return (await bridge.listen({ port: 0 })).url
}

/** Rows, with escapes and wide characters, cost each scanner more than one long string does. */
const payload = (bytes) => ({
  rows: range(bytes / 64, (id) => ({ id, tags: [1.5, null], text: `é "${id}"\n`.padEnd(20) })),
})

const message = (reach) =>
  linear(FULL ? 2_560_000 : 192_000, async (bytes) => {
    const server = basic()
    const args = payload(bytes)
    let look
    const input = { type: 'object', properties: { rows: { items: { required: ['id'] }, uniqueItems: true } } }
    server.tool('mirror', { input }, async (structuredContent, ctx) => {
      await ctx.progress(1).then(look)
      return { content: [], structuredContent }
    })
    const call = await reach(server)
    return cost(async (atPeak) => {
      look = atPeak
      assert.equal((await call(args)).structuredContent.rows.length, args.rows.length)
    })
  })

const over = (options, through) => async (server) => {
  const url = await serve(server)
  const client = await open(through ? await bridgeTo({ target: url }) : url, options)
  return (args) => client.callTool('mirror', args)
}

/** The message comes in pieces of 4 KiB, as through a slow pipe. */
async function piped(server) {
  const [input, output] = [new PassThrough(), new PassThrough()]
  later(serveStdio(server, { input, output }).close)
  return async (args) => {
    const { body } = modern('tools/call', { name: 'mirror', arguments: args })
    const bytes = Buffer.from(`${JSON.stringify({ jsonrpc: '2.0', id: 1, ...body })}\n`)
    for (let at = 0; at < bytes.length; at += 4096) input.write(bytes.subarray(at, at + 4096))
    return new Promise((resolve) => output.once('data', (line) => resolve(JSON.parse(line).result)))
  }
}

const tools = (reach) =>
  linear(FULL ? 2000 : 200, (count) =>
    cost(async (look) => {
      const server = basic()
      for (let index = 0; index < count; index++) {
        const input = { type: 'object', properties: { [`field${index}`]: { type: 'string' } } }
        server.tool(`tool${index}`, { description: `Does job ${index}`, input }, () => 'ok')
      }
      const source = await reach(await serve(server))
      const listed = await (source.tools?.() ?? source.listTools())
      assert.equal(listed.length, count + 2)
      for (const { name } of listed.filter((_, index) => index % 20 === 2))
        assert.equal((await source.callTool(name, {})).content[0].text, 'ok')
      await look()
    }),
  )

const sessions = (begin) =>
  linear(FULL ? 1000 : 50, async (count) => {
    const server = await peer()
    const before = await server.ask('usage')
    await (await hold(server, begin, count))()
    const after = await server.ask('usage')
    return { cpu: after.cpu - before.cpu, held: after.held - before.held }
  })

export const cases = {
  'Message size: stdio': message(piped),
  'Message size: Streamable HTTP': message(over({})),
  'Message size: resumable stream': message(over({ revision: LEGACY })),
  'Message size: WebSocket': message(over({ transport: 'websocket' })),
  'Message size: bridge, across eras': message(over({ revision: LEGACY }, true)),
  'Message size: in memory': message(async (server) => {
    const client = await open(inMemory(server))
    return (args) => client.callTool('mirror', args)
  }),
  'Sessions: arrivals at the limit': linear(FULL ? 2000 : 100, async (maxSessions) => {
    const url = await serve(basic({ limits: { maxSessions } }))
    return cost((look) => spread(2 * maxSessions, 10, () => session(url)).then(look))
  }),
  'Tools: client': tools(open),
  'Tools: hub': tools(async (url) => {
    const hub = await createHub({ servers: { one: url } }, { cache: false, auth: false })
    later(() => hub.close())
    return hub
  }),
  'Tools: merging bridge': tools(async (url) => open(await bridgeTo({ config: { servers: { one: url } } }))),
  ...Object.fromEntries(
    Object.entries(SESSIONS)
      .slice(0, FULL ? undefined : 1)
      .map(([name, begin]) => [`Sessions: ${name}`, sessions(begin)]),
  ),
}
