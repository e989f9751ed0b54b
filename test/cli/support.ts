import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, vi } from 'vitest'
import { CLI, realServer } from '../support/machine.js'
import { findProgram } from '../support/programs.js'

export { CLI, realServer as real }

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

export const SERVER = join(import.meta.dirname, 'server.mjs')

/** util-linux's `script`, which gives a command a terminal. That of macOS takes other options. */
export const script = process.platform === 'linux' ? findProgram('script') : undefined

/** Starts the built command on a terminal of 80 columns, whose whole output is `stdout`. `shape` adds redirections. */
export function onTerminal(args: string[], shape = (command: string) => `exec ${command}`) {
  const command = [process.execPath, CLI, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')
  const line = `stty cols 80 rows 24; ${shape(command)}`
  const run = watch(spawn(script!, ['-qec', line, '/dev/null'], { env: environment({ TERM: 'xterm' }), cwd: home }))
  let read = 0
  /** Waits for a prompt that comes after the last one, and types. */
  async function answer(prompt: string, keys: string) {
    await vi.waitFor(() => expect(`${run.bytes()}`.slice(read)).toContain(prompt), { timeout: 20_000, interval: 10 })
    read = `${run.bytes()}`.length
    run.child.stdin.write(keys)
  }
  return { ...run, answer }
}
