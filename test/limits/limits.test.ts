import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const RUN = fileURLToPath(new URL('run.mjs', import.meta.url))

const run = (args: string[], env = {}) =>
  new Promise<{ failed: boolean; output: string }>((resolve) =>
    execFile(process.execPath, [RUN, '--short', ...args], { env: { ...process.env, ...env } }, (error, out, err) =>
      resolve({ failed: !!error, output: out + err }),
    ),
  )

test.concurrent.each([
  ["a server's limits refuse within the caps", 'server'],
  ["a client's limits refuse within the caps", 'client'],
  ['the limits of the hub and the bridge refuse within the caps', 'hosts'],
  ['time and memory grow linearly', 'growth'],
  ['idle sessions are small, and the heap is flat', 'heap'],
])('%s', { timeout: 240_000 }, async (_, group) => {
  const { failed, output } = await run([group])
  expect(failed, output).toBe(false)
  expect(output).toMatch(/^ok /m)
})

test("the check of the heap catches a server that keeps each call's params", { timeout: 120_000 }, async () => {
  const { failed, output } = await run(['heap', '--only', 'Calls'], { PLANT_LEAK: '1' })
  expect([failed, output]).toEqual([true, expect.stringContaining('The heap grew')])
})

test('each case is named after a row of docs/limits.md, and each member of `limits` has one', async () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8')
  const rows = page.split('\n').filter((line) => line.startsWith('| '))
  const groups = await Promise.all([import('./server.mjs'), import('./client.mjs'), import('./hosts.mjs')])
  const starts = groups.flatMap(({ cases }) => Object.keys(cases)).map((name) => `| ${name.split(': ')[0]}`)
  expect(starts.filter((start) => !rows.some((row) => row.startsWith(start)))).toEqual([])
  expect(rows.filter((row) => row.includes('`limits.') && !starts.some((start) => row.startsWith(start)))).toEqual([])
})
