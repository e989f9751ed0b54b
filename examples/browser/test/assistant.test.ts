import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { chromiumPath, launchChromium } from '../../../test/support/browser.js'
import { Sidebar } from '../src/sidebar.js'
import { serveSite } from './site.js'
import { overHttp, serve } from './support.js'

describe.skipIf(!chromiumPath)('the assistant', () => {
  const KEY = 'a-key-for-these-tests'
  let site: Awaited<ReturnType<typeof serveSite>>
  let server: Awaited<ReturnType<typeof serve>>
  beforeAll(async () => {
    site = await serveSite()
    server = await serve({ BROWSER_KEYS: `ada:${KEY}` })
  })
  afterAll(async () => {
    await server.stop()
    site.close()
  })

  test.each(['modern', 'legacy'])("asks a %s client's model once, though the page changes meanwhile", async (era) => {
    const asked: any[] = []
    const browser = await overHttp(server.url, KEY, {
      legacy: era === 'legacy',
      sample: (params) => (asked.push(params) === 2 ? Promise.reject(new Error('Declined')) : `Answer ${asked.length}`),
    })
    onTestFinished(() => browser.client.close())
    await browser.assistant('clear_chat')
    await browser.go(`${site.origin}/spy`)
    expect(await browser.assistant('send_message', 'When?')).toEqual({ answer: 'Answer 1' })
    await expect(browser.assistant('send_message', 'Refuse this')).rejects.toThrow('Declined')
    await browser.assistant('send_message', 'Sure?')

    expect(asked).toHaveLength(3)
    const texts = asked[2].messages.map(({ content }: any) => content.text)
    expect(texts).toEqual(['When?', 'Answer 1', expect.stringMatching(/nine to five [1-9]\d*.*\n\nSure\?$/)])
    const chat = await browser.read('ai-assistant://chat-history')
    expect(chat.map(({ content }: any) => content)).toEqual(['When?', 'Answer 1', 'Sure?', 'Answer 3'])
  })

  test("keeps the chat from the page's scripts", async () => {
    const browser = await overHttp(server.url, KEY, { sample: () => 'The zebra answers' })
    onTestFinished(() => browser.client.close())
    await browser.go(`${site.origin}/spy`)
    expect((await browser.assistant('toggle_sidebar')).sidebarOpen).toBe(true)
    await browser.assistant('send_message', 'A zebra asks')
    expect((await browser.screenshot()).size).toEqual([1660, 720])
    await browser.act('click', 'Report')
    expect((await browser.state()).text).toContain('Found by: []')

    // The same spy does find a chat in a closed shadow root.
    await browser.act('click', 'Plant')
    await browser.act('click', 'Report')
    expect((await browser.state()).text).toContain('Found by: [patches,dom,find]')

    expect((await browser.assistant('toggle_sidebar')).sidebarOpen).toBe(false)
    expect((await browser.screenshot()).size).toEqual([1280, 720])
  })

  test('shows the latest messages, as text', async () => {
    const chromium = await launchChromium()
    onTestFinished(() => chromium.close())
    const host = { chromium, config: { chromium: { headless: true } }, updated() {} }
    const sidebar = new Sidebar({ host, open() {} } as any)
    const message = (content: string) => ({ role: 'user' as const, content, timestamp: '' })
    const markup = '<img src=x onerror="document.title = 1"></p><script>1</script> &amp;'
    await sidebar.add(...Array.from({ length: 100 }, (_, index) => message(`${index}`)))
    await sidebar.toggle()
    await sidebar.add(message(markup))
    const shown = await chromium.contexts()[0]!.pages()[0]!.locator('main *').allTextContents()
    expect([shown.length, shown[0], shown.at(-1)]).toEqual([100, '1', markup])
  })
})
