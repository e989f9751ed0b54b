import assert from 'node:assert/strict'
import { fork, spawn } from 'node:child_process'
import { once } from 'node:events'
import http from 'node:http'
import { fileURLToPath } from 'node:url'
import { getHeapCodeStatistics } from 'node:v8'
import { connect } from '@ferrule/client'
import { createServer } from '@ferrule/server'
import { listen } from '@ferrule/server/node'

export const MIB = 2 ** 20
export const MODERN = '2026-07-28'
export const LEGACY = '2025-11-25'
export const FULL = !process.argv.includes('--short')

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
export const range = (length, make = (index) => index) => Array.from({ length }, (_, index) => make(index))
export const never = () => new Promise(() => {})

export async function until(holds) {
  while (!(await holds())) await pause(5)
}

/** Runs `work` for each index, `width` at a time. */
export async function spread(count, width, work) {
  let next = 0
  await Promise.all(
    range(width, async () => {
      while (next < count) await work(next++)
    }),
  )
}

export function cpuMs() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

/** What this process holds once its garbage is gone. Some objects go only after a turn of the event loop. */
export async function usage() {
  const cpu = cpuMs()
  for (let round = 0; round < 2; round++) await pause(5).then(() => globalThis.gc())
  const { heapUsed, external, rss } = process.memoryUsage()
  // Compiled code goes on growing for thousands of calls, and then stops.
  const { code_and_metadata_size: code } = getHeapCodeStatistics()
  return { heap: heapUsed, data: heapUsed - code, held: heapUsed + external, rss, cpu }
}

const cleanups = []
export const later = (cleanup) => cleanups.push(cleanup)
export async function cleanUp() {
  while (cleanups.length > 0) await cleanups.pop()()
}

/** Puts `performance.now()` forward until the case ends, for a wait that has no option. Timers are not moved. */
export function skip(ms) {
  const { now } = performance
  performance.now = () => now.call(performance) + ms
  later(() => (performance.now = now))
}

export function basic(options) {
  const server = createServer({ name: 'limits', version: '1', ...options })
  server.tool('echo', { input: { type: 'object' } }, ({ text = '' }) => text)
  server.tool('hang', {}, (_, ctx) => ctx.progress(1).then(never))
  server.resource('note://{id}', {}, ({ id }) => id)
  return server
}

export async function serve(server, options) {
  const listening = await listen(server, { port: 0, ...options })
  later(() => listening.close(0))
  return listening.url
}

export async function open(target, options) {
  // A busy machine must not turn a long measurement into a timeout.
  const client = await connect(target, { timeoutMs: 3_600_000, ...options })
  later(() => client.close())
  return client
}

/** A plain HTTP server, which plays a peer that misbehaves. `handle` gets the response, and the message if there is one. */
export async function mock(handle) {
  const server = http.createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString()
    handle(response, body.startsWith('{') ? JSON.parse(body) : undefined, request)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  later(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}/mcp`
}

export const json = (response, body, headers) =>
  response.writeHead(200, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))

/** Writes `chunk` for as long as the other end reads, up to 1 GiB. */
export async function flood(stream, chunk = Buffer.alloc(MIB, 'x')) {
  stream.on('error', () => {})
  for (let sent = 0; sent < 1024 * MIB && !stream.destroyed; sent += chunk.length)
    await new Promise((resolve) => stream.write(chunk, resolve) && setImmediate(resolve))
}

const HEADERS = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }

/** Resolves when the headers have come. Unless it is read, the response stays open. */
export function request(url, { body, headers, method = body ? 'POST' : 'GET', agent }) {
  return new Promise((resolve, reject) => {
    const sent = http.request(url, { method, headers: { ...HEADERS, ...headers }, agent }, resolve).on('error', reject)
    if (typeof body === 'function') body(sent)
    else sent.end(typeof body === 'object' ? JSON.stringify({ jsonrpc: '2.0', id: 1, ...body }) : body)
  })
}

export const textOf = async (response) => Buffer.concat(await response.toArray()).toString()

export function modern(method, params = {}, meta = {}) {
  const _meta = { 'io.modelcontextprotocol/protocolVersion': MODERN, 'io.modelcontextprotocol/clientCapabilities': {} }
  return {
    body: { method, params: { ...params, _meta: { ..._meta, ...meta } } },
    headers: { 'mcp-protocol-version': MODERN, 'mcp-method': method, ...(params.name && { 'mcp-name': params.name }) },
  }
}

export const initialize = (protocolVersion = LEGACY) => ({
  body: {
    method: 'initialize',
    params: { protocolVersion, capabilities: {}, clientInfo: { name: 'raw', version: '1' } },
  },
})

/** The headers of a new legacy session. */
export async function session(url, revision) {
  const response = await request(url, initialize(revision))
  assert.equal(response.statusCode, 200, await textOf(response))
  return { 'mcp-session-id': response.headers['mcp-session-id'] }
}

export async function refused(pending, status, pattern = /./) {
  const response = await pending
  assert.match(await textOf(response), pattern)
  assert.equal(response.statusCode, status)
}

/** A server, or a bridge to `target`, in a process of its own, so that its memory and time are its alone. */
export async function peer(options = {}) {
  const child = fork(new URL('peer.mjs', import.meta.url), [JSON.stringify(options)])
  const exited = once(child, 'exit')
  later(() => child.kill() && exited)
  const answer = () =>
    Promise.race([once(child, 'message'), exited.then(() => assert.fail('The peer exited'))]).then(([value]) => value)
  return { url: await answer(), ask: (command) => child.send(command) && answer(), child }
}

/** The `resourceUsage()` of each command that the present case has run. It counts against the caps. */
export const commands = []

const CLI = fileURLToPath(new URL('../../packages/bridge/dist/cli.js', import.meta.url))
const REPORT = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())))`

/** Runs the command line with this process's cap on the heap. `feed` gets its stdin. */
export async function ferrule(args, feed = (stdin) => stdin.end()) {
  const stdio = range(4, () => 'pipe')
  const child = spawn(process.execPath, [...process.execArgv, '--import', REPORT, CLI, ...args], { stdio })
  later(() => child.kill())
  feed(child.stdin)
  const [[code], stdout, stderr, used] = await Promise.all([once(child, 'exit'), ...child.stdio.slice(1).map(textOf)])
  assert.ok(used, `The command crashed: ${stderr}`)
  commands.push(JSON.parse(used))
  return { code, stdout, stderr }
}
