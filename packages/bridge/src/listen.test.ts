import { expect, onTestFinished, test } from 'vitest'
import { createBridge } from './bridge.js'
import { exposureOf } from './exposure.js'
import { listenBridge } from './listen.js'

test.each([
  [undefined, 403],
  [['node'], 200],
])(
  'beyond loopback, with the commands %j, naming one gets %i and there is no proof',
  async (allowedCommands, status) => {
    const options = { port: 0, token: 'callers', adminToken: 'a'.repeat(32), allowedCommands }
    // The rules are those of a public address, and the socket stays on loopback.
    const exposure = { ...(await exposureOf({ ...options, host: '0.0.0.0' })), host: '127.0.0.1' }
    const { port, close } = await listenBridge(await createBridge(), options, exposure)
    onTestFinished(() => close(0))
    const statusOf = async (path: string, init?: RequestInit) =>
      (await fetch(`http://127.0.0.1:${port}${path}`, init)).status
    const headers = { authorization: `Bearer ${options.adminToken}` }
    expect(await statusOf('/commands', { method: 'POST', headers, body: '{"command":"node"}' })).toBe(status)
    expect([await statusOf(`/proof?nonce=${'n'.repeat(16)}`), await statusOf('/health')]).toEqual([401, 200])
  },
)
