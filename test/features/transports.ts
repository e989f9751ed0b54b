import { fileURLToPath } from 'node:url'
import { routeTo } from '@ferrule/client/node/relay'
import type { Dialer, TransportKind } from '@ferrule/protocol'
import { httpHandler, inMemory, memoryStore } from '@ferrule/server'
import { listen } from '@ferrule/server/node'
import { createFeatureServer } from '../fixtures/feature-server.mjs'

export interface Way {
  name: string
  kind: TransportKind
  /** Starts a feature server of its own. */
  start(): Promise<{ dial: Dialer; stop?(): Promise<void> }>
}

const FIXTURE = fileURLToPath(new URL('../fixtures/feature-server.mjs', import.meta.url))

const dialerFor = (...target: Parameters<typeof routeTo>) => routeTo(...target).ways[0]!.dial

const listening = (name: string, transport: 'streamable-http' | 'sse' | 'websocket', path: string): Way => ({
  name,
  kind: transport,
  async start() {
    const { url, close } = await listen(createFeatureServer(), { port: 0 })
    return { dial: dialerFor(new URL(path, url), { transport }), stop: close }
  },
})

export const WAYS: Way[] = [
  { name: 'memory', kind: 'memory', start: async () => ({ dial: inMemory(createFeatureServer()) }) },
  {
    name: 'stdio',
    kind: 'stdio',
    start: async () => ({ dial: dialerFor({ command: process.execPath, args: [FIXTURE, '--stdio'] }) }),
  },
  listening('node:http', 'streamable-http', '/mcp'),
  {
    name: 'the fetch handler',
    kind: 'streamable-http',
    async start() {
      const handler = httpHandler(createFeatureServer(), { store: memoryStore() })
      const dial = dialerFor('http://127.0.0.1/mcp', { fetch: (url, init) => handler(new Request(url, init)) })
      return { dial, stop: handler.close }
    },
  },
  listening('HTTP+SSE', 'sse', '/sse'),
  listening('WebSocket', 'websocket', '/mcp'),
]
