// Usage: node --expose-gc server.mjs PORT [REDIS_URL]
import { createServer } from '@ferrule/server'
import { listen } from '@ferrule/server/node'
import { redisStore } from '@ferrule/server/redis'

const [port, url] = process.argv.slice(2)
const server = createServer({ name: 'bench', version: '1' })
server.tool('echo', {}, () => 'hi')
server.tool('limited', { rateLimit: { total: 1e9 } }, () => 'hi')
server.tool('streamed', {}, (_, ctx) => ctx.progress(1).then(() => 'hi'))
server.tool('usage', {}, ({ collect }) => {
  if (collect) globalThis.gc()
  const { user, system } = process.cpuUsage()
  return `cpu=${user + system} heap=${process.memoryUsage().heapUsed}`
})
await listen(server, { port: Number(port), store: url ? await redisStore(url) : undefined })
