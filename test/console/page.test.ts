import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createHub } from '@ferrule/client'
import { createServer } from '@ferrule/server'
import { listen } from '@ferrule/server/node'
import axe from 'axe-core'
import type { Browser, Locator, Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { home, save } from '../cli/support.js'
import { chromiumPath, launchChromium } from '../support/browser.js'
import { eventually, KEY, serve, toolsAt, WORKSHOP } from './support.js'

const MARKUP = '<img src=x onerror=alert(1)><script>alert(2)</script><b>bold</b>'
const LONG = { timeout: 120_000 }

let browser: Browser

async function visit(link: string, options = {}): Promise<Page> {
  const context = await browser.newContext(options)
  const page = await context.newPage()
  const faults: string[] = []
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('dialog', (dialog) => faults.push(dialog.message()))
  page.on('console', (line) => /Content.Security.Policy|Trusted/.test(line.text()) && faults.push(line.text()))
  onTestFinished(async () => {
    await context.close()
    expect(faults).toEqual([])
  })
  await page.goto(link)
  return page
}

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true })
const shows = (locator: Locator, text: string) =>
  eventually(async () => expect(await locator.textContent()).toContain(text))
const pick = (page: Page, name: string) => page.locator('.pick .name').getByText(name, { exact: true }).first().click()
const result = (page: Page) => page.locator('.result')

async function go(page: Page, view: string): Promise<void> {
  await page.locator(`nav a[href="#${view}"]`).click()
  await page.locator(`nav a[href="#${view}"][aria-current="page"]`).waitFor()
}

async function run(page: Page, tool: string): Promise<void> {
  await pick(page, tool)
  await button(page, 'Run').click()
}

/** Fails on any violation that axe finds, and on a page that is wider than the screen. */
async function audit(page: Page): Promise<void> {
  if (!(await page.evaluate('!!window.axe'))) await page.evaluate(axe.source)
  const { violations, passes } = await page.evaluate<any>("axe.run({ preload: false, resultTypes: ['violations'] })")
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([])
  expect(passes.map(({ id }) => id)).toContain('color-contrast')
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0)
}

const workshop = () => ['--config', save('page.json', { mcpServers: { shop: { command: 'node', args: [WORKSHOP] } } })]

describe.skipIf(!chromiumPath)('the console in Chromium', () => {
  beforeAll(async () => {
    browser = await launchChromium()
  })
  afterAll(() => browser.close())

  test('a server is added, crashes, recovers, is exported and imported, and outlasts a restart', LONG, async () => {
    const bridge = await serve([])
    const page = await visit(bridge.link)
    const blocker = join(home, 'blocker')
    await button(page, 'Add server').click()
    expect(page.url()).not.toContain(bridge.token)
    await page.getByLabel('Name', { exact: true }).fill('shop')
    await page.getByLabel('URL or command').fill('sh -c true')
    await page.getByLabel('Environment').fill(JSON.stringify({ API_KEY: KEY, BLOCKER: blocker }))
    await button(page, 'Add').click()
    await shows(page.getByRole('alert'), 'The command "sh" is not allowed')
    await audit(page)
    await page.getByLabel('URL or command').fill(`stdio://node?args=${encodeURIComponent(WORKSHOP)}`)
    await button(page, 'Add').click()
    const card = page.locator('.server')
    for (const text of ['Connected', 'Tools8', 'stdio', '2026-07-28', `Started with *** ${MARKUP}`])
      await shows(card, text)

    await go(page, 'settings')
    await page.getByLabel('Retry attempts').fill('10')
    await button(page, 'Save').click()
    await shows(page.locator('.notices'), 'Saved the settings')
    writeFileSync(blocker, '')
    await go(page, 'tools')
    await run(page, 'crash')
    await shows(result(page), 'code 3')
    await go(page, 'servers')
    await eventually(async () => expect(await card.textContent()).toMatch(/Retrying in \d+ s \(attempt \d of 10\)/))
    rmSync(blocker)
    await shows(card, 'Connected')

    await button(page, 'Edit shop').click()
    expect(await page.getByLabel('Environment').inputValue()).toContain('"API_KEY": "••••••"')
    await page.getByLabel('Environment').fill('{ "API_KEY": "••••••" }')
    await page.getByLabel('Description').fill('Makes things')
    await button(page, 'Save').click()
    await shows(card, 'Makes things')
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()])
    const backup = join(home, 'backup.json')
    await download.saveAs(backup)
    expect(readFileSync(backup, 'utf8')).not.toContain(KEY)
    await button(page, 'Remove shop').click()
    await button(page, 'Remove').click()
    await shows(page.locator('main'), 'No servers yet')
    await page.locator('input[type=file]').setInputFiles(backup)
    await shows(page.getByRole('dialog'), 'shop: a secret or a variable has no value')
    await button(page, 'Close').click()
    await button(page, 'Edit shop').click()
    await page.getByLabel('Environment').fill('{ "API_KEY": "another-key" }')
    await button(page, 'Save').click()
    await shows(card, 'Connected')

    const restarted = await bridge.again()
    await shows(page.getByRole('alert'), 'The bridge cannot be reached')
    await page.goto(restarted.link)
    for (const text of ['Connected', 'Makes things']) await shows(card, text)
    await go(page, 'tools')
    await run(page, 'key')
    await shows(result(page), 'The key is ••••••')
    expect(await page.content()).not.toContain('another-key')
    await go(page, 'servers')
    await page.getByRole('switch').click()
    await shows(card, 'Off')
    expect(await toolsAt(restarted.base)).toEqual([])
  })

  test('tools, resources and prompts are called from forms, and markup stays text', LONG, async () => {
    const bridge = await serve(workshop())
    const page = await visit(bridge.link)
    await go(page, 'tools')
    await pick(page, 'order')
    await page.getByLabel('item', { exact: true }).fill('chair')
    await page.getByLabel('size').selectOption('large')
    await page.getByLabel('gift').selectOption('No')
    await page.getByLabel('card').check()
    await page.getByLabel('notes').fill('one\ntwo')
    await page.getByLabel('city').fill('Zürich')
    await page.getByLabel('anything').fill('[1,')
    await button(page, 'Run').click()
    await shows(page.getByRole('alert'), 'anything is not JSON')
    await page.getByLabel('anything').fill('[1]')
    await button(page, 'Run').click()
    expect(JSON.parse(await result(page).locator('pre').first().textContent())).toEqual({
      ...{ item: 'chair', count: 1, size: 'large', gift: false, extras: ['card'] },
      ...{ notes: ['one', 'two'], address: { city: 'Zürich' }, anything: [1] },
    })
    await audit(page)

    await run(page, 'greet')
    await shows(page.getByRole('dialog'), `shop asksWho are you? ${MARKUP}`)
    await page.getByLabel('Your name').fill('Ada')
    await button(page, 'Send').click()
    await shows(result(page), 'Hello, Ada')

    await run(page, 'slow')
    await shows(result(page), 'Sanding · 1 of 4')
    await button(page, 'Cancel').click()
    await shows(result(page), 'Cancelled')
    await bridge.until(/slow was cancelled/)

    await run(page, 'picture')
    await eventually(async () =>
      expect(
        await result(page)
          .locator('img')
          .evaluate((image) => image.naturalWidth),
      ).toBe(1),
    )
    await run(page, MARKUP)
    for (const part of ['h2', '.prose', 'label[for]', '.result pre'])
      await shows(page.locator(`.runner ${part}`), MARKUP)
    expect(await page.locator('main :is(img, script, b)').count()).toBe(0)

    await run(page, 'grow')
    await page.getByRole('switch', { name: 'Enable grown of shop' }).click()
    await page.getByRole('switch', { checked: false }).waitFor()
    expect(await toolsAt(bridge.base)).toSatisfy((names) => names.includes('grow') && !names.includes('grown'))

    await go(page, 'resources')
    await pick(page, 'note')
    await page.getByLabel('id', { exact: true }).fill('a b')
    await page.getByLabel('lang').fill('fr')
    await button(page, 'Read').click()
    await shows(result(page), 'Note a b in fr')
    await go(page, 'prompts')
    await pick(page, 'review')
    await page.getByLabel('topic').fill('joints')
    await button(page, 'Get').click()
    await shows(result(page), 'Review joints')

    await page.emulateMedia({ colorScheme: 'dark' })
    await go(page, 'traffic')
    await pick(page, 'order')
    await shows(page.locator('.runner pre').first(), '"item": "chair"')
    await shows(page.locator('.runner pre').last(), '"structuredContent"')
    await eventually(async () => expect(await page.locator('.bars.first').getAttribute('d')).toMatch(/^M/))
    await audit(page)
  })

  test('long lists, long results and large files are held to their limits', LONG, async () => {
    const server = createServer({ name: 'large', version: '1' })
    for (let id = 0; id < 310; id++) server.tool(`t${id}`, {}, () => 'line\n'.padStart(1000, 'x').repeat(501))
    const listening = await listen(server, { port: 0 })
    onTestFinished(() => listening.close(0))
    const bridge = await serve([listening.url])
    const page = await visit(bridge.link)
    const file = join(home, 'large.json')
    writeFileSync(file, Buffer.alloc(8 * 2 ** 20 + 1, ' '))
    await page.locator('input[type=file]').setInputFiles(file)
    await shows(page.locator('body'), 'large.json is over 8 MiB')

    await go(page, 'tools')
    await shows(page.locator('.list'), 'Search to see the other 10.')
    expect(await page.locator('.pick').count()).toBe(300)
    await page.getByLabel('Search 310 tools').fill('t309')
    await run(page, 't309')
    const text = await result(page).locator('pre').first().textContent()
    expect(text.slice(500_000)).toBe('\n… Copy it to get the rest.')

    // A bridge would take five seconds to list this many calls.
    const call = { server: 'large', method: 'tools/call', client: 'test', outcome: 'ok', request: {} }
    const calls = Array.from({ length: 501 }, (_, id) => ({ ...call, id, at: Date.now() + id, name: `c${id}` }))
    const update = JSON.stringify({ jsonrpc: '2.0', method: 'console/update', params: { now: Date.now(), calls } })
    await go(page, 'traffic')
    await page.route('**/admin/mcp', (route) =>
      route.fulfill({ contentType: 'text/event-stream', body: `data: ${update}\n\n` }),
    )
    await button(page, 'Pause').click()
    await page.getByLabel('Filter 500 calls').waitFor()
    expect(await page.locator('.call .name').last().textContent()).toBe('c1')
  })

  test('it works by keyboard on a dark phone, behind a token, and its snippets connect', LONG, async () => {
    const bridge = await serve(['--token', 'for-callers', '--base-path', '/a', ...workshop()])
    const page = await visit(`${bridge.base}/console/#token=wrong`, {
      viewport: { width: 360, height: 740 },
      colorScheme: 'dark',
    })
    const { keyboard } = page
    const tabTo = async (name: string) => {
      const focused =
        'document.activeElement.ariaLabel ?? document.activeElement.labels?.[0]?.innerText ?? document.activeElement.innerText'
      for (let presses = 0; (await page.evaluate(focused)) !== name; presses++) {
        expect(presses).toBeLessThan(40)
        await keyboard.press('Tab')
      }
    }
    await shows(page.getByRole('alert'), 'refused that token')
    await tabTo('Admin token')
    await keyboard.insertText(bridge.token)
    await keyboard.press('Enter')
    await shows(page.locator('.server'), 'Connected')
    await audit(page)
    await tabTo('Tools')
    await keyboard.press('Enter')
    await page.getByRole('searchbox').waitFor()
    await keyboard.press('/')
    await keyboard.type('re')
    await eventually(async () =>
      expect(await page.locator('.pick .name').allTextContents()).toEqual(['greet', 'picture']),
    )
    for (const key of ['Tab', 'End', 'ArrowUp', 'Enter']) await keyboard.press(key)
    await tabTo('Run')
    await keyboard.press('Enter')
    await page.getByRole('dialog').waitFor()
    await audit(page)
    await keyboard.press('Escape')
    await shows(result(page), 'You chose to cancel')
    expect(await page.evaluate('document.activeElement.innerText')).toBe('Run')

    await go(page, 'settings')
    await page.getByLabel('Light').check()
    expect(await page.evaluate('getComputedStyle(document.documentElement).colorScheme')).toBe('light')
    await audit(page)

    await go(page, 'connect')
    await audit(page)
    for (const host of ['Claude Desktop', 'Cursor', 'VS Code']) {
      await page.getByLabel(host).check()
      const snippet = (await page.locator('pre').textContent()).replace('YOUR_TOKEN', 'for-callers')
      expect(snippet).not.toContain(bridge.token)
      const hub = await createHub(JSON.parse(snippet), { graceMs: Infinity, auth: false })
      onTestFinished(() => hub.close())
      expect(hub.status()).toMatchObject([{ state: 'ready', tools: 8 }])
    }
  })
})
