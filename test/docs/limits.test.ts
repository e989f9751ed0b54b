import { readFileSync } from 'node:fs'
import { DEFAULT_LIMITS } from '@ferrule/protocol'
import { expect, test } from 'vitest'

const UNITS: Record<string, number> = { '': 1, MiB: 1024 * 1024, s: 1000, min: 60_000 }

test('the manual gives every member of `limits` with its default', () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8')
  const rows = [...page.matchAll(/\| `limits\.(\w+)` +\| ([\d,]+) ?(\w*)/g)]
  const given = rows.map(([, name, count, unit]) => [name, Number(count!.replaceAll(',', '')) * UNITS[unit!]!])
  expect(Object.fromEntries(given)).toEqual(DEFAULT_LIMITS)
})
