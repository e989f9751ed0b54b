// One instance. Usage: node node.mjs PORT REDIS_URL TLS_DIRECTORY LEDGER.
// Each run of a tool that is not idempotent goes in LEDGER.
import { once } from 'node:events'
import { openSync, writeSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { createServer } from '@ferrule/server'
import { listen } from '@ferrule/server/node'
import { redisStore } from '@ferrule/server/redis'
import { tlsIn } from '../support/services.mjs'

const [port, url, directory, path] = process.argv.slice(2)
const ledger = openSync(path, 'a')
const input = { type: 'object', properties: { token: { type: 'string' } }, required: ['token'] }
const answer = (token, ctx) => `${ctx.principal.id} ${token}`
const act = (token) => writeSync(ledger, `${token}\n`)

const server = createServer({ name: 'faults', version: '1.0.0' })
server.tool('echo', { input, annotations: { readOnlyHint: true } }, ({ token }, ctx) => answer(token, ctx))
server.tool('charge', { input }, async ({ token, steps, padding = 0, gate }, ctx) => {
  act(token)
  for (let step = 1; step <= steps; step++) {
    await ctx.progress(step, steps, `${token} ${'.'.repeat(padding)}`)
    await sleep(15)
  }
  // It has acted, and has sent nothing yet: a kill now tempts a proxy to send the call again.
  if (steps === 0) await sleep(15)
  if (gate) await once(process, 'SIGUSR2')
  return answer(token, ctx)
})
server.tool('confirm', { input }, async ({ token }, ctx) => {
  const { content } = await ctx.elicit('sure', { message: token, schema: input })
  act(token)
  return answer(content.token, ctx)
})
server.tool('job', { input, task: { pollIntervalMs: 50, ttlMs: 300_000 } }, async ({ token }, ctx) => {
  act(token)
  await sleep(80)
  return answer(token, ctx)
})
server.resource('inbox://{user}', {}, () => '')
server.tool('post', { input, annotations: { idempotentHint: true } }, ({ token }, ctx) => {
  server.resourceUpdated(`inbox://${ctx.principal.id}`)
  return answer(token, ctx)
})

const store = await redisStore(url)
const authenticate = (request) => ({ id: request.header('x-user') })
process.once('SIGTERM', async () => {
  setTimeout(console.log, 5200, 'The drain is past half its time').unref()
  await (await listening).close()
  await store.close()
})
const listening = listen(server, { port: Number(port), store, authenticate, tls: tlsIn(directory) })
