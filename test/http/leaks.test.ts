import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

test('no timer, socket, listener or map entry outlives its client or a drain, and the process ends by itself', async () => {
  const script = fileURLToPath(new URL('leaks.mjs', import.meta.url))
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', script], { timeout: 28_000 })
  const { watched, ...left } = JSON.parse(stdout)
  expect(watched).toBeGreaterThan(500)
  const nothing = { objects: [], timers: [], sockets: [] }
  expect(left).toEqual({ afterClients: nothing, afterDrain: nothing, handles: [], warnings: [] })
})
