// See `peer` in support.mjs. With `stdio` it serves on stdio, and reports its usage through a tool.
import { createBridge } from '@ferrule/bridge'
import { listen, serveStdio } from '@ferrule/server/node'
import { basic, usage } from './support.mjs'

const { target, stdio, limits, redis } = JSON.parse(process.argv[2])
const leaked = []
const server = basic({ limits })
server.tool('stream', {}, (_, ctx) => ctx.progress(1).then(() => 'done'))
server.tool('ask', {}, async (_, ctx) => (await ctx.elicit('sure', { message: 'Sure?' })).action)
server.tool('usage', {}, async () => JSON.stringify(await usage()))
if (process.env.PLANT_LEAK) server.use((next) => (call) => leaked.push(call.params) && next(call))

if (stdio) serveStdio(server)
else {
  const bridge = target && (await createBridge({ target, limits, metrics: true, onLog() {} }))
  const store = redis && (await (await import('@ferrule/server/redis')).redisStore(redis))
  const { url } = await (bridge ? bridge.listen({ port: 0 }) : listen(server, { port: 0, store }))
  process.on('disconnect', () => process.exit())
  process.on('message', async (command) =>
    process.send(command === 'usage' ? await usage() : !server.listChanged('tools')),
  )
  process.send(url)
}
