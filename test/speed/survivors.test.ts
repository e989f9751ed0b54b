import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

// The usual causes are a `Map` where a `Roster` belongs, and a closure that is assigned straight to a property.
test('a finished call is freed by a minor collection, on every path', async () => {
  const flags = ['--expose-gc', '--min-semi-space-size=128', '--max-semi-space-size=128']
  const script = fileURLToPath(new URL('survivors.mjs', import.meta.url))
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, script])
  const bytesPerCall = Object.entries<number>(JSON.parse(stdout))
  expect(bytesPerCall).toHaveLength(12)
  // Each call carries 32,000 characters, in several copies.
  expect(bytesPerCall.filter(([, bytes]) => bytes > 32_000)).toEqual([])
}, 60_000)
