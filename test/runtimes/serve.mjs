// Starts the worker on Bun or Deno, and `listen` beside it. It reports the port as workerd does.
import { listen } from '@ferrule/server/node'
import { createShop } from './scenario.mjs'
import worker from './worker.mjs'

const options = { hostname: '127.0.0.1', port: 0, onListen() {} }
const { port } = globalThis.Bun ? Bun.serve({ ...options, ...worker }) : Deno.serve(options, worker.fetch).addr
const { url } = await listen(createShop(), { port: 0 })
console.log(JSON.stringify({ port, url }))
