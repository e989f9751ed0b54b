import { execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { connect } from '@ferrule/client'
import pg from 'pg'
import { afterAll, vi } from 'vitest'
import WebSocket from 'ws'
import { findProgram } from '../../../test/support/programs.js'

// Optimizing Postgres's WebAssembly is half of a short run's work.
export const START = ['--liftoff-only', fileURLToPath(new URL('../src/main.ts', import.meta.url))]
export const KEYS = { writer: 'w'.repeat(20), reader: 'r'.repeat(20) }
export const NETWORK = {
  mcp_transport: 'http',
  mcp_port: 0,
  calls_per_minute: 1e6,
  api_keys: Object.entries(KEYS).map(([role, key]) => ({ name: role, key, role })),
}

const cleanups: (() => unknown)[] = []
afterAll(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup()
})

export function scratch(): string {
  const directory = mkdtempSync(join(tmpdir(), 'ferrule-db-'))
  cleanups.push(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}

export function configFile(config: object): string {
  const path = join(scratch(), `${randomUUID()}.json`)
  writeFileSync(path, JSON.stringify({ enable_mcp: true, data_dir: 'data', ...config }))
  return path
}

/** Starts the server as a user does. Rejects with its stderr if it exits instead. */
export async function start(config: object) {
  const child = spawn(process.execPath, [...START, configFile(config)], { env: { PATH: process.env.PATH } })
  const closed = once(child, 'close')
  const kill = (signal: NodeJS.Signals = 'SIGKILL') => child.kill(signal) && closed
  cleanups.push(kill)
  let stderr = ''
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      stderr += chunk
      const found = /^Serving .* on (\S+)\n/m.exec(stderr)
      if (found) resolve(found[1]!)
    })
    closed.then(() => reject(new Error(stderr)))
  })
  return { url, child, kill }
}

/** Adds shorthands that parse a tool's JSON, and throw its error. */
export function caller(callTool: (name: string, args: any) => Promise<any>) {
  async function call(name: string, args: object = {}) {
    const { content, isError, error } = await callTool(name, args)
    if (error || isError) throw new Error(error?.message ?? content[0].text)
    return JSON.parse(content[0].text)
  }
  const rows = (language: string) => async (query: string, params?: unknown) =>
    (await call('query', { query, language, params })).rows
  return { call, sql: rows('sql'), cypher: rows('cypher') }
}

export async function clientOf(url: string, key: string, options: object = {}) {
  const client = await connect(url, { headers: { authorization: `Bearer ${key}` }, ...options })
  cleanups.push(() => client.close())
  const resource = async (uri: string) => JSON.parse(((await client.readResource(uri)).contents[0] as any).text)
  return { client, resource, ...caller((name, args) => client.callTool(name, args)) }
}

export const post = (url: string, key: string, body: object) =>
  fetch(`${url}/tools/call`, { method: 'POST', headers: { 'x-api-key': key }, body: JSON.stringify(body) })

export const plainCaller = (url: string, key: string) =>
  caller(async (name, args) => (await post(url, key, { name, arguments: args })).json())

/** JSON-RPC by hand, on a socket with no subprotocol. */
export async function bareSocket(url: string, key: string) {
  const socket = new WebSocket(url, { headers: { authorization: `Bearer ${key}` } })
  await once(socket, 'open')
  let id = 0
  async function request(method: string, params: object) {
    socket.send(JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params }))
    const answer = JSON.parse(String((await once(socket, 'message'))[0]))
    return answer.result ?? answer
  }
  await request('initialize', {
    protocolVersion: '2024-11-05',
    capabilities: {},
    clientInfo: { name: 'bare', version: '1' },
  })
  socket.send('{"jsonrpc":"2.0","method":"notifications/initialized"}')
  return caller((name, args) => request('tools/call', { name, arguments: args }))
}

// Debian keeps the server's programs off PATH.
const DEBIAN = '/usr/lib/postgresql'
export const initdb = existsSync(DEBIAN)
  ? (readdirSync(DEBIAN)
      .map((version) => join(DEBIAN, version, 'bin', 'initdb'))
      .find(existsSync) ?? findProgram('initdb'))
  : findProgram('initdb')

/** A new cluster, with a superuser the README's login for readers, and one that can read everything. */
export async function startPostgres() {
  const directory = scratch()
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']))
  // Postgres will not run as root.
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined
  if (user) chownSync(directory, user.uid, user.gid)
  const options = { ...user, cwd: directory, stdio: 'ignore' as const }
  await once(
    spawn(initdb!, ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'], options),
    'exit',
  )
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as { port: number }
  await once(probe.close(), 'close')
  const postgres = spawn(
    join(dirname(initdb!), 'postgres'),
    ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', '', '-F'],
    options,
  )
  cleanups.push(() => postgres.kill('SIGQUIT') && once(postgres, 'exit'))
  const urlOf = (login: string) => `postgres://${login}@127.0.0.1:${port}/postgres`
  const admin = await vi.waitFor(() => new pg.Client(urlOf('postgres')).connect(), { timeout: 60_000 })
  await admin.query(/```sql\n([^`]+)/.exec(readFileSync(new URL('../README.md', import.meta.url), 'utf8'))![1]!)
  await admin.query('CREATE ROLE everything LOGIN IN ROLE pg_read_all_data')
  await admin.end()
  return { database_url: urlOf('postgres'), reader_database_url: urlOf('reader') }
}
