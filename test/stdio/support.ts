import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type CallToolResult, type Client, type ClientOptions, connect, type Target } from '@ferrule/client'
import { onTestFinished, vi } from 'vitest'

export const MODERN = '2026-07-28'
export const LEGACY = '2025-11-25'
export const ERAS = [MODERN, LEGACY] as const

export const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/stdio/${name}`, import.meta.url))
export const textOf = (result: CallToolResult): string => (result.content[0] as any).text
export const until = <T>(check: () => T) => vi.waitFor(check, { timeout: 20_000, interval: 10 })
export const failure = (work: Promise<unknown>): Promise<any> =>
  work.then(
    () => Promise.reject(new Error('Expected a failure')),
    (error) => error,
  )

export const ferrule = (options = {}) => ({
  command: process.execPath,
  args: [fixture('server.mjs'), JSON.stringify(options)],
})

/** A target that follows one script for each of its starts, and what it has seen. */
export function scripted(...scripts: object[]) {
  const directory = mkdtempSync(join(tmpdir(), 'ferrule-stdio-'))
  const file = join(directory, 'journal')
  writeFileSync(file, '')
  onTestFinished(() => rmSync(directory, { recursive: true }))
  const journal = (): any[] =>
    readFileSync(file, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
  return {
    target: { command: process.execPath, args: [fixture('scripted.mjs'), file, JSON.stringify(scripts)] },
    journal,
    /** Its starts, and the requests that open a connection. */
    openings: () => journal().flatMap(({ method }) => /^start$|discover$|^initialize$/.exec(method) ?? []),
    pids: (): number[] => journal().flatMap(({ pid }) => pid ?? []),
  }
}

/** A client that closes with the test. A loaded machine must not pass for a silent server. */
export async function open(target: Target, options?: ClientOptions): Promise<Client> {
  const client = await connect(target, { probeTimeoutMs: 15_000, ...options })
  onTestFinished(() => client.close())
  return client
}

export async function crash(client: Client): Promise<void> {
  process.kill(client.pid!, 'SIGKILL')
  const { pid } = client
  await vi.waitUntil(() => !client.connected || client.pid !== pid, { timeout: 20_000, interval: 5 })
}

export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0)
    // An orphan stays a zombie where nothing reaps it, as in a container.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}
