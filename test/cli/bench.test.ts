import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ferrule, home, SERVER } from './support.js'

const bench = (line: string, ...more: string[]) =>
  ferrule('bench', ...line.split(' '), '--duration', '20', '--json', ...more, '--', process.execPath, SERVER)

test('the figures agree with each other, and with what the server saw', async () => {
  const { code, stdout, stderr } = await bench('slow --calls 24 --concurrency 4', '--env', `MOST=${join(home, 'most')}`)
  const { succeeded, seconds, callsPerSecond, latencyMs, histogram } = JSON.parse(stdout)
  expect([code, stderr, succeeded, readFileSync(join(home, 'most'), 'utf8')]).toEqual([0, '', 24, '4'])
  expect(callsPerSecond * seconds).toBeCloseTo(24)
  expect(histogram.reduce((total: number, band: any) => total + band.count, 0)).toBe(24)
  // The tool sleeps for 20 ms.
  const rising = [15, latencyMs.min, latencyMs.p50, latencyMs.p90, latencyMs.p99, latencyMs.max, seconds * 1000]
  expect(rising).toEqual(rising.toSorted((a, b) => a - b))
})

test('failures are counted apart, and give exit code 1', async () => {
  const { code, stdout } = await bench('flaky --calls 40')
  expect(code).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject({ succeeded: 30, errors: [{ message: 'Every fourth', count: 10 }] })
})

test('a tool that does not answer gets no load', async () => {
  const stderr = expect.stringMatching(/no load was sent.*500 ms \(--timeout\)/)
  expect(await bench('never --timeout 500')).toEqual({ code: 1, stdout: '', stderr })
})
