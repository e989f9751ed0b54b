import { expect, test, vi } from 'vitest'
import { send } from '../support/raw.js'
import { fetcherOf, node, startBridge } from './support.js'

test("a server's failure to list its tools suspends the check of mirrored headers only briefly", async () => {
  const script = `const server = require('@ferrule/server').createServer({ name: 'shop', version: '1' })
    const input = { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } }
    server.tool('where', { input }, ({ region }) => region)
    let lists = 0
    server.use((next) => (call) => (call.method === 'tools/list' && ++lists === 1 ? Promise.reject('Busy') : next(call)))
    require('@ferrule/server/node').serveStdio(server)`
  const { url } = await startBridge({ target: { ...node('-e', script), cwd: import.meta.dirname } })
  const withoutHeader = async () =>
    (await send(fetcherOf(url), 'tools/call', { name: 'where', arguments: { region: 'eu' } })).status
  expect(await withoutHeader()).toBe(200)
  await vi.waitFor(async () => expect(await withoutHeader()).toBe(400), { interval: 200, timeout: 20_000 })
})
