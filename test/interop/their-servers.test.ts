import type { ClientOptions, Target } from '@ferrule/client'
import { expect, test } from 'vitest'
import { LEGACY, MODERN, open } from '../stdio/support.js'
import { useBasics, useEverything } from './scenario.js'
import { ANSWERS, fixture, onStdio, serve } from './support.js'

const [one, two] = await Promise.all([serve(fixture('sdk1')), serve(fixture('sdk2'))])
const handlers = { onElicit: () => ANSWERS.elicit, onSample: () => ANSWERS.sample, roots: ANSWERS.roots }

test.each<[string, string, string, Target, ClientOptions?]>([
  ['2.6', 'stdio', MODERN, onStdio(fixture('sdk2'))],
  ['2.6', 'stdio', LEGACY, onStdio(fixture('sdk2')), { revision: LEGACY }],
  ['2.6', 'streamable-http', MODERN, `${two}/mcp`],
  ['2.6', 'streamable-http', LEGACY, `${two}/session`],
  ['1.32', 'stdio', LEGACY, onStdio(fixture('sdk1'))],
  ['1.32', 'streamable-http', LEGACY, `${one}/mcp`],
  ['1.32', 'sse', LEGACY, `${one}/sse`],
])('our client uses an SDK %s server over %s in %s', async (_, transport, revision, target, options) => {
  const client = await open(target, { ...handlers, ...options })
  expect(client).toMatchObject({ transport, revision, serverInfo: { name: 'official' }, instructions: 'Be brief' })
  await useEverything(client)
  await client.ping()
  expect(client.diagnostics).toEqual([])
})

test('our client uses an SDK 2.6 server that keeps no legacy sessions', async () => {
  await useBasics(await open(`${two}/mcp`, { revision: LEGACY }))
})

test('our client uses an SDK 2.6 server that starts more slowly than the probe waits', async () => {
  await useEverything(await open(onStdio(fixture('sdk2')), { ...handlers, probeTimeoutMs: 1 }))
})
