import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type Client, type ClientOptions, connect, type Target } from '@ferrule/client'
import { onTestFinished, vi } from 'vitest'
import { scratch } from '../support/machine.js'

export { isAlive } from '../support/machine.js'
export { textOf, until } from '../support/raw.js'

export const MODERN = '2026-07-28'
export const LEGACY = '2025-11-25'
export const ERAS = [MODERN, LEGACY] as const

export const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/stdio/${name}`, import.meta.url))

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
  const file = join(scratch(), 'journal')
  writeFileSync(file, '')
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
