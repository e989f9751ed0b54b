// A legacy server may announce an update while its subscription is being made, or has just been lost.
import { connect } from '@ferrule/client'
import type { TransportEvents } from '@ferrule/protocol'
import { expect, onTestFinished, test, vi } from 'vitest'

const revision = '2025-11-25'
const text = (message: object) => JSON.stringify({ jsonrpc: '2.0', ...message })
const update = (uri: string) => text({ method: 'notifications/resources/updated', params: { uri } })

/** `after` is sent in one turn with the answer to each subscription. Tools never answer. */
async function open(after: string[]) {
  const connections: TransportEvents[] = []
  const stray = vi.fn()
  const dial = (events: TransportEvents) => {
    connections.push(events)
    const send = (sent: string) => {
      const { id, method } = JSON.parse(sent)
      if (id === undefined || method === 'tools/call') return
      const capabilities = { resources: { subscribe: true } }
      const result = method === 'initialize' ? { protocolVersion: revision, capabilities } : {}
      const messages = [text({ id, result }), ...(method === 'resources/subscribe' ? after : [])]
      setTimeout(() => messages.map((each) => events.message(each)))
    }
    return { kind: 'memory' as const, send, close: async () => {} }
  }
  const client = await connect(dial, { revision, onNotification: (_, params) => stray(params.uri) })
  onTestFinished(() => client.close())
  return { client, connections, stray }
}

test.each(['a://b', 'a://b/part'])('an update of %s that comes with the answer reaches the listener', async (uri) => {
  const { client, stray } = await open([update(uri), update('a://other')])
  const listener = vi.fn()
  await client.subscribe('a://b', listener)
  expect([listener.mock.calls, stray.mock.calls]).toEqual([[[uri]], [['a://other']]])
})

test("an update on a session that has expired is left to the subscription's return", async () => {
  const { client, connections, stray } = await open([])
  const listener = vi.fn()
  await client.subscribe('a://b', listener)
  // A running call keeps the old connection open.
  client.callTool('slow').catch(() => {})
  connections[0].expired(new Error('Session not found'))
  connections[0].message(update('a://b'))
  await vi.waitFor(() => expect(listener).toHaveBeenCalledWith('a://b'), 10_000)
  expect(stray).not.toHaveBeenCalled()
})
