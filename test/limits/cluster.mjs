// The limits of several instances, on a real Redis. Each case is named after its row in docs/limits.md.
import assert from 'node:assert/strict'
import { redisStore } from '@ferrule/server/redis'
import { clusterStore } from '@ferrule/transports/cluster'
import { startRedis } from '../support/services.mjs'
import {
  basic,
  FULL,
  initialize,
  later,
  MIB,
  pause,
  peer,
  range,
  refused,
  request,
  serve,
  session,
  until,
} from './support.mjs'

async function redis() {
  const started = await startRedis()
  later(() => started.stop())
  return started
}

async function storeOn({ url }, options) {
  const log = []
  const store = await redisStore(url, { timeoutMs: 3_600_000, onLog: (line) => log.push(line), ...options })
  later(() => store.close())
  return { store, log }
}

/** Sends `count` commands to a Redis that has stopped, and then one too many. */
const behind = (count, length) => async () => {
  const frozen = await redis()
  const { store, log } = await storeOn(frozen)
  frozen.signal('SIGSTOP')
  later(() => frozen.stop())
  const value = 'x'.repeat(length)
  let failed = 0
  const send = () => store.set('key', value, 1000).catch((error) => error.status === 503 && failed++)
  // The store's own heartbeat may take a few of the places.
  for (let sent = 0; sent < count - 10; sent++) send()
  assert.deepEqual(log, [])
  range(11, send)
  assert.match(`${log}`, /too far behind/)
  await until(() => failed === count + 1)
}

export const cases = {
  async "Redis's silence while commands wait"() {
    const frozen = await redis()
    const { store, log } = await storeOn(frozen, { timeoutMs: FULL ? undefined : 1000 })
    const url = await serve(basic(), { store })
    frozen.signal('SIGSTOP')
    await refused(request(url, initialize()), 503)
    assert.ok(log[0].endsWith(`${FULL ? 2000 : 1000} ms (timeoutMs)`), log[0])
  },
  'Commands that wait for Redis: characters': behind(256, MIB),
  ...(FULL && {
    'Commands that wait for Redis: commands': behind(200_000, 1),
    async "An instance's silence"() {
      const shared = await redis()
      const home = await peer({ redis: shared.url })
      const url = await serve(basic(), { store: (await storeOn(shared)).store })
      const headers = await session(home.url)
      const subscribe = () =>
        request(url, { body: { method: 'resources/subscribe', params: { uri: 'note://a' } }, headers })
      home.child.kill('SIGSTOP')
      later(() => home.child.kill('SIGCONT'))
      await refused(subscribe(), 502, /instance that had the call was lost/)
      await refused(subscribe(), 200, /"result"/)
    },
    // No process has this many sockets to spare, so the requests and the other instance are stand-ins.
    async 'Requests that one instance carries to others'() {
      let carried = 0
      const nothing = async () => {}
      const store = await clusterStore(
        {
          ...{ set: nothing, add: nothing, touch: nothing, close: nothing, subscribe: async () => nothing },
          get: () => 'alive',
          publish: async (_, text) => (text.startsWith('["request"') ? ++carried : 1),
        },
        assert.fail,
      )
      later(store.close)
      const endpoint = store.host(basic(), {}, '/mcp')
      const headers = { 'mcp-session-id': `${'a'.repeat(12)}_0.session` }
      const statuses = []
      const http = {
        method: 'DELETE',
        url: '/mcp',
        header: (name) => headers[name],
        headers: () => headers,
        onClose() {},
        respond: (status) => statuses.push(status),
      }
      // The last burst straddles the limit.
      for (let burst = 0; burst < 67; burst++) {
        range(3000, () => endpoint.handle(http))
        await pause(0)
      }
      await until(() => carried + statuses.length === 201_000)
      assert.deepEqual([carried, statuses], [200_000, range(1000, () => 503)])
    },
  }),
}
