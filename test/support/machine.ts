// The files and processes that tests of several areas use.
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export const CLI = join(import.meta.dirname, '../../packages/bridge/dist/cli.js')

/** The script of one of the official reference servers. */
export const realServer = (name: string) =>
  join(import.meta.dirname, `../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`)

/** An empty directory, until the test ends. */
export function scratch(): string {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'ferrule-test-')))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}

export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0)
    // An orphan that nothing reaps, as in a container, stays as a zombie.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}
