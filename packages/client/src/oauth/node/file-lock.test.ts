import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { withFileLock } from './file-lock.js'

test("contenders take over a dead holder's lock one at a time, release it on failure, and leave nothing", async () => {
  const directory = mkdtempSync(join(tmpdir(), 'ferrule-lock-'))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  const path = join(directory, 'lock')
  mkdirSync(path)
  writeFileSync(join(path, 'dead'), '')
  utimesSync(join(path, 'dead'), 1, 1)
  let inside = 0
  const work = async () => {
    const holders = ++inside
    await setTimeout(2)
    inside--
    throw holders
  }
  const results = await Promise.all(
    Array.from({ length: 12 }, () => withFileLock(path, work).catch((thrown) => thrown)),
  )
  expect(results).toEqual(Array(12).fill(1))
  expect(readdirSync(directory)).toEqual([])
})
