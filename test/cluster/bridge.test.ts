import { describe, expect, onTestFinished, test } from 'vitest'
import { CLI, fetcherOf, MIRROR, startBridge } from '../bridge/support.js'
import { rpc, textOf, toolCall } from '../http/harness.js'
import { ANSWERS, fixture, onStdio } from '../interop/support.js'
import { send } from '../support/raw.js'
import { startNode } from '../support/services.mjs'
import { hasRedis, roam, sharedRedis } from './support.js'

const redis = await sharedRedis()

/** Gets a question at one address, and answers it at another. */
async function answerElsewhere(first: string, second: string, name: string) {
  const { requestState, inputRequests } = (await send(fetcherOf(first), 'tools/call', { name })).result
  const inputResponses = { [Object.keys(inputRequests)[0]!]: ANSWERS.elicit }
  return send(fetcherOf(second), 'tools/call', { name, requestState, inputResponses })
}

describe.skipIf(!hasRedis)('bridges on one Redis', () => {
  test('route to the owner of a legacy session or a parked call, until it has gone', async () => {
    const target = { command: process.execPath, args: [MIRROR, 'legacy'] }
    const flags = ['--redis', redis.url, '--', target.command, ...target.args]
    const a = await startNode((port: number) => [CLI, 'serve', '--port', `${port}`, ...flags])
    onTestFinished(() => a.stop('SIGTERM'))
    const b = await startBridge({ target }, { redis: redis.url })

    const session = await roam(a.url)
    const pidAt = async (node: { url: string }) =>
      JSON.parse(textOf((await (await session.post(node, toolCall('state'))).last()).result)).pid
    expect(await pidAt(b)).toBe(await pidAt(a))
    const asking = await session.post(b, toolCall('ask'))
    await session.post(b, { jsonrpc: '2.0', id: (await asking.message()).id, result: ANSWERS.elicit })
    expect(textOf((await asking.last()).result)).toMatch('Ada')
    expect(textOf((await answerElsewhere(a.url, b.url, 'ask')).result)).toMatch('Ada')
    expect(b.processes()).toEqual([0])

    expect(await a.stop('SIGTERM')).toBe(0)
    expect((await session.post(b, rpc('ping'))).status).toBe(404)
  })

  test('keep the Redis URL, which may hold a password, from children that inherit the environment', async () => {
    const script = `if (process.env.MCP_BRIDGE_REDIS || !process.env.OTHER) process.exit(1); import(process.argv[1])`
    const flags = ['--inherit-env', '--', process.execPath, '-e', script, MIRROR, 'legacy']
    const env = { MCP_BRIDGE_REDIS: redis.url, OTHER: '1' }
    const bridge = await startNode((port: number) => [CLI, 'serve', '--port', `${port}`, ...flags], env)
    onTestFinished(() => bridge.stop('SIGTERM'))
    expect((await send(fetcherOf(bridge.url), 'tools/call', { name: 'state' })).result).toBeDefined()
  })

  test('bring sealed state back to the modern child that has its key, and share rate limits', async () => {
    const config = {
      mcpServers: { own: onStdio(fixture('ferrule')) },
      bridge: { guards: { rateLimit: { total: 4, windowMs: 3_600_000 } } },
    }
    const start = () => startBridge({ config }, { redis: redis.url })
    const [a, b] = await Promise.all([start(), start()])
    const [atA, atB] = [`${a.base}/servers/own/mcp`, `${b.base}/servers/own/mcp`]
    expect(textOf((await answerElsewhere(atA, atB, 'elicit')).result)).toBe('Hello Ada')
    expect(b.processes()).toEqual([0])
    const statuses = []
    for (const url of [atA, atB, atB])
      statuses.push((await send(fetcherOf(url), 'tools/call', { name: 'echo', arguments: { text: '' } })).status)
    expect(statuses).toEqual([200, 200, 429])
  })
})
