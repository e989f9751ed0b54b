import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { connect } from '@ferrule/client'
import { onTestFinished, vi } from 'vitest'
import { fixture, home, start } from '../cli/support.js'

export const WORKSHOP = fixture('console-server.mjs')
export const KEY = 'swordfish-4711'
export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 20_000, interval: 20 })
export const freshState = () => ({ XDG_STATE_HOME: mkdtempSync(join(home, 'state-')) })

/** Starts `ferrule serve`, and reads the link that it prints. */
export async function serve(args: string[], env: NodeJS.ProcessEnv = freshState()) {
  const bridge = start(['serve', '--port', '0', ...args], env)
  const [, link, base, token] = await bridge.until(/Console: ((\S+)\/console\/(?:#token=(\S+))?)\n/)
  const stop = () => bridge.child.kill() && bridge.done
  return { ...bridge, link, base, token, stop, again: (more = args) => stop().then(() => serve(more, env)) }
}

export async function open(url: string, options?: object) {
  const client = await connect(url, { cache: false, ...options })
  onTestFinished(() => client.close())
  return client
}

export const toolsAt = async (base: string) => (await (await open(`${base}/mcp`)).listTools()).map(({ name }) => name)

/** The admin API, as the page uses it. */
export async function adminOf({ base, token }) {
  const updates: any[] = []
  const onNotification = (_, update) => updates.push(update)
  const client = await open(`${base}/admin/mcp`, { headers: { authorization: `Bearer ${token}` }, onNotification })
  const ask = (name: string, params = {}): Promise<any> => client.request(`console/${name}`, params)
  return {
    ask,
    updates,
    server: (name: string) => updates.flatMap(({ servers = [] }) => servers).findLast((each) => each.name === name),
    async watch(traffic = false) {
      const watching = new AbortController()
      const seen = updates.length
      client.request('console/watch', { traffic }, { signal: watching.signal }).catch(() => {})
      await eventually(() => updates[seen].names)
      return watching
    },
  }
}
