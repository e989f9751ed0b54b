import { fork } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { afterAll } from 'vitest'

export const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))
export const fixture = (name: string) => pathOf(`../fixtures/interop/${name}.mjs`)
export const onStdio = (file: string) => ({ command: process.execPath, args: [file, 'stdio'] })

/** Starts a server for the tests of this file, and gives its origin. The preload holds it to a free port on loopback. */
export function serve(file: string, mode = 'http'): Promise<string> {
  const execArgv = ['--require', pathOf('../../benchmarks/harness/probe.cjs')]
  const child = fork(file, [mode], { execArgv, env: {}, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
  const exit = once(child, 'exit')
  afterAll(async () => {
    child.kill('SIGKILL')
    await exit
  })
  return new Promise((resolve, reject) => {
    child.once('message', ({ value }: any) => resolve(`http://127.0.0.1:${value}`))
    exit.then(([code]) => reject(new Error(`${file} exited with code ${code}`)))
  })
}

export const ANSWERS = {
  elicit: { action: 'accept' as const, content: { name: 'Ada' } },
  sample: { role: 'assistant' as const, model: 'none', content: { type: 'text' as const, text: 'A poem' } },
  roots: [{ uri: 'file:///project', name: 'project' }],
}
