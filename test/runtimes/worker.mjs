// Serves the shop with a store at /mcp, and with none at /stateless. A POST to /visit makes this runtime a client.
import { httpHandler, memoryStore } from '@ferrule/server'
import { createShop, visit } from './scenario.mjs'

/** On workerd this is a Durable Object: only there can what one request began outlive it, as a session does. */
export class Shop {
  fetch = httpHandler(createShop(), { store: memoryStore() })
}

const shop = new Shop()
const stateless = httpHandler(createShop(true), { stateKeys: ['a key that every isolate has in common'] })

export default {
  async fetch(request, env) {
    if (request.url.endsWith('/stateless')) return stateless(request)
    if (!request.url.endsWith('/visit')) return (env.SHOP?.get(env.SHOP.idFromName('shop')) ?? shop).fetch(request)
    const [target, { useFetch, ...options }] = await request.json()
    if (useFetch) options.fetch = fetch
    return Response.json(await visit(target, options).catch((error) => error.stack))
  },
}
