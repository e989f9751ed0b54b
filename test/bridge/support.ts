import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { request } from 'node:http'
import type { AddressInfo, Server, Socket } from 'node:net'
import { join } from 'node:path'
import { type BridgeListenOptions, type BridgeOptions, createBridge } from '@ferrule/bridge'
import { type Client, connect } from '@ferrule/client'
import { expect, onTestFinished } from 'vitest'
import { pathOf } from '../interop/support.js'
import { CLI, isAlive, realServer, scratch } from '../support/machine.js'
import { type Fetcher, textOf, until } from '../support/raw.js'

export { CLI, isAlive, pathOf, realServer, scratch, textOf, until }

export type Era = 'legacy' | 'modern'
export const ERAS: Era[] = ['legacy', 'modern']
export const REVISION = { legacy: '2025-11-25', modern: '2026-07-28' } as const
export const PAIRINGS = ERAS.flatMap((caller) => ERAS.map((server) => ({ caller, server })))

export const MIRROR = pathOf('../fixtures/bridge/mirror.mjs')
/** What parsing and writing again would change. */
export const ODD = '{"big":12345678901234567890,"exact":1.10,"huge":1e400}'

export const node = (...args: string[]) => ({ command: process.execPath, args })
export const mirror = (era: Era, ...more: string[]) => node(MIRROR, era, ...more)

export const addressOf = (url: string, transport: string) =>
  transport === 'sse' ? url.replace(/mcp$/, 'sse') : transport === 'websocket' ? url.replace('http', 'ws') : url
export const bearer = (token: string) => ({ authorization: `Bearer ${token}` })

export const stateOf = async (client: Client, prefix = '') =>
  JSON.parse(textOf(await client.callTool(`${prefix}state`)))
export const pidOf = async (client: Client, prefix = ''): Promise<number> => (await stateOf(client, prefix)).pid

/** For the helpers of support/raw.ts. */
export const fetcherOf =
  (url: string, headers: Record<string, string> = {}): Fetcher =>
  async (request) =>
    fetch(url, {
      method: request.method,
      headers: { ...Object.fromEntries(request.headers), ...headers },
      body: await request.text(),
      signal: signalOf(request),
    })
// A request's signal follows its caller's only while the request is held.
const requests = new WeakMap<AbortSignal, Request>()
const signalOf = (request: Request) => requests.set(request.signal, request) && request.signal

export const gone = (...pids: number[]) => until(() => expect(pids.filter(isAlive)).toEqual([]))

/** A bridge in this process, until the test ends. */
export async function startBridge(options: BridgeOptions, listenOptions: BridgeListenOptions = {}) {
  const log: string[] = []
  const bridge = await createBridge({ onLog: (line) => log.push(line), ...options })
  onTestFinished(() => bridge.close(0))
  const { url, port, adminToken } = await bridge.listen({ port: 0, ...listenOptions })
  const processes = () => bridge.status().map((status) => status.processes)
  return { bridge, url, port, base: url.slice(0, -'/mcp'.length), adminToken: adminToken!, log, processes }
}

export async function open(
  target: Parameters<typeof connect>[0],
  era: Era,
  options: Parameters<typeof connect>[1] = {},
) {
  const client = await connect(target, { revision: REVISION[era], cache: false, ...options })
  onTestFinished(() => client.close())
  return client
}

/** Starts a call of the mirror's `hold`, and resolves once the server has it. */
export function hold(client: Client, tag: string, name = 'hold', signal?: AbortSignal) {
  return new Promise<{ result: Promise<string> }>((resolve, reject) => {
    const result = client.callTool(name, { tag }, { signal, onProgress: () => resolve({ result }) }).then(textOf)
    result.catch(reject)
  })
}

/** Runs Node with no variables but these, so that no proxy or stored login of the machine applies. */
export function runNode(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, args, { env: { PATH: process.env.PATH, HOME: scratch(), ...env } })
  const run = { child, stdout: '', stderr: '', exit: once(child, 'close').then(([code]) => code as number | null) }
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      run[stream] += text
    })
  }
  onTestFinished(async () => void (child.kill() && (await run.exit)))
  return run
}

export async function served(run: ReturnType<typeof runNode>) {
  await until(() => expect(run.stderr).toMatch(/^(Try: |No server|ferrule: ).*\n/m))
  const url = /serving at (\S+)/.exec(run.stderr)?.[1]
  if (!url) throw new Error(run.stderr)
  return Object.assign(run, { url, base: url.slice(0, -'/mcp'.length) })
}

export const serveCli = (args: string[], env: Record<string, string> = {}) =>
  served(runNode([CLI, 'serve', ...args], { MCP_BRIDGE_PORT: '0', ...env }))

/** Listens on a free port of loopback until the test ends. `cut` drops every connection. */
export async function listening(server: Server) {
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const cut = () => {
    for (const socket of sockets) socket.destroy()
  }
  const close = () => server.close() && cut()
  onTestFinished(close)
  return { port: (server.address() as AddressInfo).port, cut, close }
}

/** Whether the mirror's `state` holds these members, in time. */
export const reaches = (client: Client, members: object, prefix = '') =>
  until(async () => expect(await stateOf(client, prefix)).toMatchObject(members))

export const toolNames = async (client: Client) => (await client.listTools()).map(({ name }) => name)

/** Writes a file into a fresh directory. */
export function fileOf(name: string, text: string): string {
  const path = join(scratch(), name)
  writeFileSync(path, text)
  return path
}

/** The status of a request whose headers `fetch` would not send. An accepted upgrade gives 101. */
export function statusOf(url: string, headers: Record<string, string> = {}, method = 'GET', body?: string) {
  return new Promise<number>((resolve, reject) => {
    const sent = request(url, { method, headers, agent: false }).on('error', reject)
    for (const event of ['response', 'upgrade'])
      sent.on(event, ({ statusCode, socket }) => {
        resolve(statusCode)
        socket.destroy()
      })
    sent.end(body)
  })
}
