// Prints, for each path, the bytes per call that outlive two minor collections. Needs --expose-gc.
import { createBridge } from '@ferrule/bridge'
import { connect, createHub } from '@ferrule/client'
import { createServer, inMemory } from '@ferrule/server'
import { listen, serveStdio } from '@ferrule/server/node'

const server = createServer({ name: 'echo', version: '1' })
const input = { type: 'object', properties: { text: { type: 'string' } } }
server.tool('echo', { input }, async ({ text }) => text)
server.tool('guarded', { input, timeoutMs: 60_000, concurrency: 100 }, async ({ text }) => text)

const CALLS = 480
const eras = { legacy: '2025-11-25', modern: '2026-07-28' }
const child = (era) => ({ command: process.execPath, args: [import.meta.filename, era] })

async function survivors(caller, tool = 'echo') {
  // A call that stays reachable is hard to miss with this much text.
  const lane = async () => {
    for (let count = 0; count < CALLS / 2; count++) await caller.callTool(tool, { text: `${count}`.padEnd(32_000) })
  }
  const run = () => Promise.all(Array.from({ length: 2 }, lane))
  await caller.callTool(tool, {})
  gc()
  const before = process.memoryUsage().heapUsed
  await run()
  gc({ type: 'minor' })
  gc({ type: 'minor' })
  const bytes = Math.round((process.memoryUsage().heapUsed - before) / CALLS)
  await caller.close()
  return bytes
}

if (process.argv[2]) serveStdio(server, { revisions: [eras[process.argv[2]]] })
else {
  const found = {}
  const direct = await listen(server, { port: 0 })
  for (const [era, revision] of Object.entries(eras)) {
    found[`memory ${era}`] = await survivors(await connect(inMemory(server), { revision }))
    found[`stdio ${era}`] = await survivors(await connect(child(era)))
    found[`HTTP ${era}`] = await survivors(await connect(direct.url, { revision }))
    const bridge = await createBridge({ target: child('legacy') })
    const { url } = await bridge.listen({ port: 0 })
    found[`bridge ${era}`] = await survivors(await connect(url, { revision }))
    found[`bridge asking ${era}`] = await survivors(await connect(url, { revision, onElicit() {} }))
    await bridge.close()
  }
  found.guards = await survivors(await connect(inMemory(server)), 'guarded')
  found.hub = await survivors(await createHub({ mcpServers: { echo: child('modern') } }))
  await direct.close()
  console.log(JSON.stringify(found))
}
