import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { chromiumPath } from '../../../test/support/browser.js'
import { readConfig } from '../src/config.js'
import { serveSite } from './site.js'
import { environment, eventually, overHttp, overStdio, START, serve } from './support.js'

const [ADA, BOB, EVE] = ['ada-0123456789abcdef', 'bob-0123456789abcdef', 'eve-0123456789abcdef']
const BROWSER_KEYS = `ada:${ADA}, bob:${BOB}, eve:${EVE}`

test.each([
  [{ BROWSER_PORT: '0', BROWSER_KEYS: 'ada:hunter2' }, 'BROWSER_KEYS: must be NAME:KEY'],
  [{ BROWSER_HOST: '127.0.0.1' }, 'need BROWSER_PORT'],
  [{ BROWSER_SEARCH_URL: 'http://localhost/' }, 'must contain {query}'],
  [{ BROWSER_HEADLESS: 'maybe' }, 'BROWSER_HEADLESS'],
  [{ ASSISTANT_API_URL: 'http://a:hunter2@localhost' }, 'use ASSISTANT_API_KEY'],
  [{ ASSISTANT_API_URL: 'http://localhost' }, 'needs ASSISTANT_MODEL'],
  [{ BROWSER_PATH: 'absent' }, 'BROWSER_PATH names no program'],
  [{}, 'Chromium is not on PATH'],
])('refuses the settings %j', (env, message) => {
  expect(() => readConfig(env)).toThrow(message)
  expect(() => readConfig(env)).not.toThrow('hunter2')
})

test('does not listen without a key', () => {
  const env = environment({ BROWSER_PORT: '0' })
  const { status, stderr } = spawnSync(process.execPath, [START], { env, encoding: 'utf8', timeout: 20_000 })
  expect([status, stderr]).toEqual([1, expect.stringContaining('BROWSER_PORT needs BROWSER_KEYS')])
})

/** A temporary directory for one server. Each process of its Chromium names the profile in it. */
function scratch() {
  const TMPDIR = mkdtempSync(join(tmpdir(), 'fb-'))
  onTestFinished(() => rmSync(TMPDIR, { recursive: true, force: true, maxRetries: 5 }))
  const processes = () =>
    readdirSync('/proc').flatMap((pid) => {
      try {
        const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8')
        return command.includes(`--user-data-dir=${TMPDIR}/`) ? [{ pid: Number(pid), command }] : []
      } catch {
        return []
      }
    })
  return { TMPDIR, processes }
}

describe.skipIf(!chromiumPath || process.platform !== 'linux')('serving', () => {
  let site: Awaited<ReturnType<typeof serveSite>>
  beforeAll(async () => {
    site = await serveSite()
  })
  afterAll(() => site.close())

  test('gives each key a context of its own, up to the limit, and ends Chromium on SIGTERM', async () => {
    const { TMPDIR, processes } = scratch()
    const server = await serve({ BROWSER_KEYS, BROWSER_MAX_CONTEXTS: '2', TMPDIR })
    onTestFinished(server.stop)
    for (const headers of [{}, { 'x-api-key': 'not-one-of-the-three-keys' }] as HeadersInit[]) {
      expect((await fetch(server.url, { method: 'POST', headers })).status).toBe(401)
    }
    const ada = await overHttp(server.url, ADA, { sample: () => 'Hello' })
    const bob = await overHttp(server.url, BOB)
    const eve = await overHttp(server.url, EVE)
    for (const each of [ada, eve]) await each.subscribe('browser://current-state')

    await ada.go(`${site.origin}/login`)
    await ada.act('type', 'username', 'ada')
    await ada.act('click', 'Login button')
    await ada.assistant('send_message', 'Hello')
    await bob.go(`${site.origin}/account`)
    expect([(await ada.state()).text, (await bob.state()).text]).toEqual(['Welcome, ada', 'Welcome, stranger'])
    expect(await bob.read('browser://history')).toHaveLength(1)
    expect(await bob.read('ai-assistant://chat-history')).toEqual([])
    await expect(eve.go(`${site.origin}/help`)).rejects.toThrow('All 2 browser contexts are in use')
    await eventually(() => expect(ada.updates).not.toEqual([]))
    expect(eve.updates).toEqual([])
    // A page has no key, so the server's own port gives it nothing.
    expect((await bob.go(server.url)).status).toBe(401)

    const main = processes().find(({ command }) => !command.includes('--type='))!
    expect(readFileSync(`/proc/${main.pid}/environ`, 'utf8')).not.toContain(ADA)
    for (const each of [ada, bob, eve]) await each.client.close()
    await server.stop()
    await eventually(() => expect(processes()).toEqual([]))
    expect(server.log()).toBe(`Serving ${server.url}\n`)
  })

  test('gives an idle context to the next principal, and ends Chromium on SIGKILL', async () => {
    const { TMPDIR, processes } = scratch()
    const server = await serve({ BROWSER_KEYS, BROWSER_MAX_CONTEXTS: '1', BROWSER_IDLE_MS: '100', TMPDIR })
    onTestFinished(server.stop)
    const [ada, bob] = [await overHttp(server.url, ADA), await overHttp(server.url, BOB)]
    await ada.go(`${site.origin}/help`)
    await eventually(() => bob.go(`${site.origin}/help`))
    expect((await ada.state()).notices).toEqual([expect.stringContaining('because it was idle')])
    expect(processes()).not.toEqual([])
    process.kill(server.pid, 'SIGKILL')
    await eventually(() => expect(processes()).toEqual([]))
  })

  test('recovers from a crashed tab and a crashed browser, and ends Chromium when stdin closes', async () => {
    const { TMPDIR, processes } = scratch()
    const sample = ({ messages }: any) => messages.map(({ content }: any) => content.text).join()
    const browser = await overStdio({ TMPDIR, ASSISTANT_CONTEXT_AWARE: 'false' }, { legacy: true, sample })
    onTestFinished(() => browser.client.close())
    for (const [victims, notice] of [
      [/--type=renderer/, 'It crashed'],
      [/^(?!.*--type=)/s, 'The browser crashed'],
    ] as const) {
      await browser.go(`${site.origin}/help`)
      for (const { pid, command } of processes()) if (victims.test(command)) process.kill(pid, 'SIGKILL')
      await eventually(async () => {
        await browser.state()
        expect(browser.transcript.join()).toContain(notice)
      })
    }
    expect((await browser.go(`${site.origin}/login`)).title).toBe('The login page')
    expect(await browser.read('browser://history')).toHaveLength(3)
    // The page is kept from the model, as the setting says.
    expect(await browser.assistant('send_message', 'Only this')).toEqual({ answer: 'Only this' })
    await browser.client.close()
    await eventually(() => expect(processes()).toEqual([]))
  })

  test('says so when Chromium does not start or the assistant has no model, and serves on', async () => {
    const browser = await overStdio({ BROWSER_PATH: 'false' }, { legacy: true })
    onTestFinished(() => browser.client.close())
    await expect(browser.go(site.origin)).rejects.toThrow('Chromium did not start')
    await expect(browser.assistant('toggle_sidebar')).rejects.toThrow('Chromium did not start')
    await expect(browser.assistant('send_message', 'Hello')).rejects.toThrow('Set ASSISTANT_API_URL')
  })

  test('closes a tab whose script never yields', { timeout: 90_000 }, async () => {
    // Chromium takes longer to start than a page may take, and that is not held against the page.
    const BROWSER_PATH = join(scratch().TMPDIR, 'slow')
    writeFileSync(BROWSER_PATH, `#!/bin/sh\nsleep 2.3\nexec '${chromiumPath}' "$@"\n`, { mode: 0o755 })
    const browser = await overStdio({ BROWSER_PATH, BROWSER_TIMEOUT_MS: '1500' }, { legacy: true })
    onTestFinished(() => browser.client.close())
    await browser.go(`${site.origin}/hang`).catch(({ message }) => expect(message).toContain('Timeout 1500ms'))
    await eventually(() => browser.go(`${site.origin}/hang`))
    await eventually(() => expect(browser.act('click', 'Spin')).rejects.toThrow('stopped responding'))
    expect((await eventually(() => browser.go(`${site.origin}/help`))).title).toBe('The help page')
  })
})
