import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { findProgram } from '../support/programs.js'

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
  ["the console's limits refuse within the caps", 'console'],
  ["the command line's limits refuse within the caps", 'commands'],
  ...(findProgram('redis-server') ? [['the limits of several instances refuse within the caps', 'cluster']] : []),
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

test('each row of docs/limits.md has a case that is named after it, or is listed as having none', async () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8')
  const [rows, , uncapped] = page
    .split(/^#+ (?:How they are checked|Without a cap)$/m)
    .map((part) => [...part.matchAll(/^\| ([^-*].*?) +\|/gm)].slice(1).map(([, what]) => what!))
  const groups = ['server', 'client', 'hosts', 'console', 'commands', 'cluster']
  const cases = (await Promise.all(groups.map((group) => import(/* @vite-ignore */ `./${group}.mjs`)))).flatMap(
    ({ cases }) => Object.keys(cases),
  )
  const rowOf = (name: string) => rows!.find((row) => row.startsWith(name.split(': ')[0]!)) ?? name
  expect([...new Set(cases.map(rowOf)), ...uncapped!].sort()).toEqual(rows!.sort())
})
