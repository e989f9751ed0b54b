import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openBrowser } from './open-browser.js'

test.skipIf(process.platform === 'win32')(
  'O5: the browser gets a web address as one argument, with no shell between',
  async () => {
    const directory = mkdtempSync(join(tmpdir(), 'ferrule-open-'))
    onTestFinished(() => {
      vi.unstubAllEnvs()
      rmSync(directory, { recursive: true })
    })
    const browser = join(directory, 'browser')
    vi.stubEnv('BROWSER', browser)
    const address = 'https://as.example/?a=$(true)&b=$HOME;c'
    await expect(openBrowser(address)).rejects.toThrow('Set BROWSER')
    writeFileSync(browser, '#!/bin/sh\nprintf "%s\\n" "$@" >> "$0.log"\n', { mode: 0o700 })
    for (const other of ['file:///tmp/page', '--flag'])
      await expect(openBrowser(other)).rejects.toThrow('http or https')
    await openBrowser(address)
    await vi.waitFor(() => expect(readFileSync(`${browser}.log`, 'utf8')).toBe(`${address}\n`), 20_000)
  },
)
