// The moments of a restart at which a call could be lost, each brought about on purpose, behind the documented nginx.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { postModern, rpc, toolCall, until } from '../http/harness.js'
import { findProgram } from '../support/programs.js'
import { scratch, startCluster } from '../support/services.mjs'
import { openssl } from '../support/tls.js'
import { hasRedis } from './support.js'

const NODE = fileURLToPath(new URL('../faults/node.mjs', import.meta.url))
const hasNginx = existsSync('/usr/sbin/nginx') || !!findProgram('nginx')

/** The first instance gets every call that it can take, and nginx logs the statuses that each call met. */
async function setUp() {
  const [ledger, log] = [join(scratch(), 'ledger'), join(scratch(), 'log')]
  const edit = (text: string) =>
    `log_format met '$upstream_status'; ${text}`
      .replace('max_fails=0', '$& weight=1000')
      // So that a busy machine does not let the connection expire between two steps.
      .replace('keepalive_timeout 1s', 'keepalive_timeout 60s')
      .replace('client_max_body_size', `access_log ${log} met; $&`)
  const cluster = await startCluster((port: number, ...rest: string[]) => [NODE, `${port}`, ...rest, ledger], edit)
  onTestFinished(() => cluster.stop())
  const lines = (path: string) => readFileSync(path, 'utf8').split('\n').slice(0, -1)
  const charge = (args: object) => postModern(cluster.url, toolCall('charge', args), { 'x-user': 'ann' })
  return { cluster, first: cluster.nodes[0], charge, runs: () => lines(ledger), met: () => lines(log) }
}

describe.skipIf(!hasRedis || !hasNginx || !openssl)('behind nginx', () => {
  test('a call whose connection is reset before it was accepted runs on another instance', async () => {
    const { cluster, first, charge, runs, met } = await setUp()
    first.signal('SIGSTOP')
    const call = charge({ token: 'queued' })
    // nginx takes requests in turn, so once it has refused this one by itself, it has connected for the call.
    await postModern(`${cluster.url}/../../%00`, {})
    await first.stop()
    expect((await (await call).last()).result.content[0].text).toBe('ann queued')
    expect(runs()).toEqual(['queued'])
    await until(() => expect(met().at(-1)).toMatch(/^50[24], 200$/))
  }, 60_000)

  test('so does a call on the connection of a subscription that the drain has ended', async () => {
    const { cluster, first, charge, met } = await setUp()
    const request = rpc('subscriptions/listen', { notifications: { toolsListChanged: true } })
    const stream = await postModern(cluster.url, request, { 'x-user': 'ann' })
    await stream.message()
    const stopped = first.stop('SIGTERM')
    await stream.read()
    expect((await (await charge({ token: 'late' })).last()).result.content[0].text).toBe('ann late')
    await until(() => expect(met().at(-1)).toMatch(/^421 : .*200$/))
    expect(await stopped).toBe(0)
  }, 60_000)

  test('a call on a connection that outlasts half of the drain runs on another instance, with its body', async () => {
    const { first, charge, runs, met } = await setUp()
    const held = await charge({ token: 'held', steps: 1, gate: true })
    const stopped = first.stop('SIGTERM')
    await until(() => expect(first.output).toMatch('past half'))
    first.signal('SIGUSR2')
    expect((await held.last()).result.content[0].text).toBe('ann held')
    const late = await charge({ token: 'late', ballast: '.'.repeat(4_000_000) })
    expect((await late.last()).result.content[0].text).toBe('ann late')
    expect(runs()).toEqual(['held', 'late'])
    await until(() => expect(met().at(-1)).toMatch(/^421 : .*200$/))
    expect(await stopped).toBe(0)
  }, 60_000)
})
