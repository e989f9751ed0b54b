import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, onTestFinished, vi } from 'vitest'

export const CLI = join(import.meta.dirname, '../../packages/bridge/dist/cli.js')
export const fixture = (name: string) => join(import.meta.dirname, '../fixtures', name)
export const FEATURES = ['--', process.execPath, fixture('feature-server.mjs'), '--stdio']

/** A directory for the test file, which also holds the tokens and the cache of every command that it runs. */
export const home = realpathSync(mkdtempSync(join(tmpdir(), 'ferrule-cli-')))
afterAll(() => rmSync(home, { recursive: true, force: true }))

export function save(name: string, content: string | object): string {
  writeFileSync(join(home, name), typeof content === 'string' ? content : JSON.stringify(content))
  return join(home, name)
}

export interface Outcome {
  code: number | null
  stdout: string
  stderr: string
}

export const environment = (more?: NodeJS.ProcessEnv) => ({
  PATH: process.env.PATH,
  FERRULE_TOKEN_FILE: join(home, 'tokens.json'),
  FERRULE_CACHE_DIR: join(home, 'cache'),
  ...more,
})

/** Gathers a child's output as it comes. */
export function watch(child: ChildProcessWithoutNullStreams) {
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] }
  for (const name of ['stdout', 'stderr'] as const) child[name].on('data', (chunk) => chunks[name].push(chunk))
  const bytes = (name: keyof typeof chunks = 'stdout') => Buffer.concat(chunks[name])
  const done = once(child, 'close').then(
    ([code]): Outcome => ({ code, stdout: `${bytes()}`, stderr: `${bytes('stderr')}` }),
  )
  onTestFinished(async () => void (child.kill() && (await done)))
  const until = (pattern: RegExp, name: keyof typeof chunks = 'stderr') =>
    vi.waitFor(
      () => {
        const match = pattern.exec(`${bytes(name)}`)
        if (!match) throw new Error(`No ${pattern} in:\n${bytes()}\n${bytes('stderr')}`)
        return match
      },
      { timeout: 20_000, interval: 20 },
    )
  return { child, done, until, bytes }
}

/** Starts the built command. */
export const start = (args: string[], env?: NodeJS.ProcessEnv) =>
  watch(spawn(process.execPath, [CLI, ...args], { env: environment(env), cwd: home }))

export const ferrule = (...args: string[]): Promise<Outcome> => start(args).done
