import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { listProcesses, posixTree } from './child-tree.js'

test.runIf(existsSync('/bin/ps'))('ps describes a process as this system does', async () => {
  const child = spawn('cat', { detached: true })
  for (const platform of ['darwin', process.platform]) {
    const row = listProcesses(platform).find(({ pid }) => pid === child.pid)
    expect(row).toMatchObject({ parent: process.pid, group: child.pid, zombie: false })
  }
  child.stdin.end()
  await once(child, 'exit')
})

test.skipIf(process.platform === 'win32')('without a process table the group is still ended', async () => {
  const child = spawn('cat', { detached: true })
  const tree = posixTree(child.pid!, 'tag')
  expect(tree.scan([])).toBe(true)
  tree.kill('SIGTERM')
  expect(await once(child, 'exit')).toEqual([null, 'SIGTERM'])
  expect(tree.scan([])).toBe(false)
})
