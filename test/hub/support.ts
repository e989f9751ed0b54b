import { createHub, type Hub, type HubOptions } from '@ferrule/client'
import type { Servable } from '@ferrule/protocol'
import { createServer, inMemory } from '@ferrule/server'
import { onTestFinished } from 'vitest'

export { until } from '../support/raw.js'

export const names = (items: readonly { name: string }[]) => items.map(({ name }) => name)
export const text = (result: any): string => (result.content ?? result.contents)[0].text

/** A server whose tools answer with their own name and arguments. */
export function serverWith(name: string, ...tools: string[]) {
  const server = createServer({ name, version: '1' })
  for (const tool of tools)
    server.tool(
      tool,
      { description: `Does ${tool}`, input: { type: 'object' } },
      (args) => `${name} ${tool} ${JSON.stringify(args)}`,
    )
  return server
}

/** Waits for every server, and touches neither the user's cache nor their logins. */
export async function start(config: object, options?: HubOptions): Promise<Hub> {
  const hub = await createHub(config, { cache: false, auth: false, graceMs: Infinity, ...options })
  onTestFinished(() => hub.close())
  return hub
}

/** A hub over servers in this process. `entries` adds to their config entries. */
export function hubOver(
  servers: Record<string, Servable>,
  options?: HubOptions,
  entries: Record<string, object> = {},
): Promise<Hub> {
  const config = Object.keys(servers).map((name) => [name, { command: name, ...entries[name] }])
  return start(
    { servers: Object.fromEntries(config) },
    { client: (_, { command }) => ({ target: inMemory(servers[command!]!) }), ...options },
  )
}
