// What Redis adds to a call, and what a session weighs. It needs redis-server and redis-cli on PATH.
// Usage: node benchmarks/redis/run.mjs [CALLS]
import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { startNode, startRedis } from '../../test/support/services.mjs'
import { httpConnection } from '../harness/http-connection.mjs'

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url))
execFileSync(process.execPath, [pathOf('../../scripts/build.mjs'), '--no-types'], { stdio: ['ignore', 2, 2] })

const CALLS = Number(process.argv[2] ?? 3000)
const ROUNDS = 5
const SESSIONS = Math.min(CALLS, 10_000)
const MODERN = '2026-07-28'

const redis = await startRedis()
const start = async (...args) => {
  const node = await startNode((port) => ['--expose-gc', pathOf('server.mjs'), `${port}`, ...args])
  return Object.assign(node, { connection: httpConnection(node.port) })
}
const [alone, home, other] = await Promise.all([start(), start(redis.url), start(redis.url)])

async function post({ connection }, method, params, headers = '') {
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })
  const head = `POST /mcp HTTP/1.1\r\nhost: localhost\r\naccept: application/json, text/event-stream\r\n${headers}`
  const response = await connection.send(`${head}content-length: ${body.length}\r\n\r\n${body}`)
  if (!response.body.includes('"result"')) throw new Error(`${method} failed: ${response.body}`)
  return response
}

function modern(node, name, args) {
  const prefix = 'io.modelcontextprotocol/'
  const _meta = { [`${prefix}protocolVersion`]: MODERN, [`${prefix}clientCapabilities`]: {} }
  const headers = `mcp-protocol-version: ${MODERN}\r\nmcp-method: tools/call\r\nmcp-name: ${name}\r\n`
  return post(node, 'tools/call', { name, arguments: args, _meta }, headers)
}

async function open(node) {
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bench', version: '1' } }
  return /^mcp-session-id:.*/im.exec((await post(node, 'initialize', params)).head)[0]
}

async function legacy(opener, node, name) {
  const session = `${await open(opener)}\r\n`
  return () => post(node, 'tools/call', { name, _meta: { progressToken: 1 } }, session)
}

async function usage(node, collect) {
  const [, cpu, heap] = /cpu=(\d+) heap=(\d+)/.exec((await modern(node, 'usage', { collect })).body).map(Number)
  const info = execFileSync('redis-cli', ['-p', `${redis.port}`, 'info'], { encoding: 'utf8' })
  const read = (name) => Number(new RegExp(`^${name}:(.*)`, 'm').exec(info)[1])
  const redisCpu = 1e6 * (read('used_cpu_sys') + read('used_cpu_user'))
  return { cpu, heap, redisCpu, trips: read('total_reads_processed'), bytes: read('used_memory') }
}

/** The median of each figure, for one call at a time. The first round warms up. */
async function measure(node, call) {
  const rounds = []
  for (let round = 0; round <= ROUNDS; round++) {
    const before = await usage(node)
    const started = performance.now()
    for (let count = 0; count < CALLS; count++) await call()
    const time = 1000 * (performance.now() - started)
    const after = await usage(node)
    if (round > 0) rounds.push([time, ...['cpu', 'redisCpu', 'trips'].map((key) => after[key] - before[key])])
  }
  return rounds[0].map((_, at) => rounds.map((each) => each[at] / CALLS).sort((a, b) => a - b)[ROUNDS >> 1])
}

async function weigh(node) {
  const before = await usage(node, true)
  for (let count = 0; count < SESSIONS; count++) await open(node)
  const after = await usage(node, true)
  return ['heap', 'bytes'].map((key) => Math.round((after[key] - before[key]) / SESSIONS))
}

console.log(`Node ${process.versions.node}, ${cpus()[0].model}, median of ${ROUNDS} rounds of ${CALLS} calls`)
const [[heapAlone], [heap, bytes]] = [await weigh(alone), await weigh(home)]
console.log(`An idle session: ${bytes} bytes in Redis, and ${heap} of heap at its home (${heapAlone} without Redis)\n`)
console.log(
  '| Call | Round trips to Redis | Time, memory | Time, Redis | Node CPU, memory | Node CPU, Redis | CPU of Redis |',
)
console.log('|---|---|---|---|---|---|---|')
const ROWS = {
  Modern: (_, node) => () => modern(node, 'echo'),
  'Modern, under a rate limit': (_, node) => () => modern(node, 'limited'),
  Legacy: (opener, node) => legacy(opener, node, 'echo'),
  'Legacy, streamed': (opener, node) => legacy(opener, node, 'streamed'),
}
for (const [name, prepare] of Object.entries(ROWS)) {
  const [timeAlone, cpuAlone] = await measure(alone, await prepare(alone, alone))
  const [time, cpu, redisCpu, trips] = await measure(other, await prepare(home, other))
  const cells = [timeAlone, time, cpuAlone, cpu, redisCpu].map((value) => `${Math.round(value)} µs`)
  console.log(`| ${name} | ${trips.toFixed(1)} | ${cells.join(' | ')} |`)
}
await Promise.all([alone, home, other, redis].map((each) => each.stop()))
