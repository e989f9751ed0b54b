import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { chromiumPath, launchChromium } from '../../../test/support/browser.js'
import { Sidebar } from '../src/sidebar.js'
import { serveSite } from './site.js'
import { overHttp, overStdio, serve } from './support.js'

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
    expect(texts).toEqual(['When?', 'Answer 1', expect.stringMatching(/nine to five.*\n\nSure\?$/)])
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

  test('keeps the page from the model when told to', async () => {
    const sample = ({ messages }: any) => messages.map(({ content }: any) => content.text).join()
    const browser = await overStdio({ ASSISTANT_CONTEXT_AWARE: 'false' }, { legacy: true, sample })
    onTestFinished(() => browser.client.close())
    await browser.go(`${site.origin}/help`)
    expect(await browser.assistant('send_message', 'Only this')).toEqual({ answer: 'Only this' })
  })

  test('prefers the endpoint, and never gives away its key or a password', async () => {
    const key = 'sk-test-4f9a81c7e2'
    const env = { ASSISTANT_API_URL: `${site.origin}/v1/?tenant=7`, ASSISTANT_API_KEY: key, ASSISTANT_MODEL: 'small' }
    const browser = await overStdio({ ...env, ASSISTANT_TEMPERATURE: '0' }, { legacy: true, sample: () => 'Sampled' })
    onTestFinished(() => browser.client.close())
    const settings = {
      apiUrl: `${site.origin}/v1/`,
      model: 'small',
      temperature: 0,
      maxTokens: 1024,
      contextAware: true,
    }
    expect(await browser.assistant('get_settings')).toEqual(settings)
    expect(await browser.read('ai-assistant://settings')).toEqual(settings)

    await browser.go(`${site.origin}/careless`)
    await browser.act('type', 'Password', 'hunter2hunter2')
    await browser.act('click', 'Log in')
    site.replies.push(
      [200, { choices: [{ message: { content: 'Try again' } }] }],
      [401, { error: { message: `Bad key ${key.slice(0, 12)}…` } }],
      [429, { error: { message: `${key} is over its quota` } }],
      [200, 'Hello'],
    )
    const ask = () => browser.assistant('send_message', 'What now?')
    expect(await ask()).toEqual({ answer: 'Try again' })
    expect(site.completions).toMatchObject([
      { authorization: `Bearer ${key}`, body: { model: 'small', temperature: 0, max_tokens: 1024 } },
    ])
    expect(site.completions[0]!.body.messages.at(-1).content).toContain('Wrong password: [hidden]')
    await expect(ask()).rejects.toThrow('401. Check ASSISTANT_API_KEY')
    await expect(ask()).rejects.toThrow('429. [hidden] is over its quota')
    await expect(ask()).rejects.toThrow('no chat completion')

    expect(await browser.read('ai-assistant://chat-history')).toHaveLength(2)
    await browser.assistant('clear_chat')
    expect(await browser.read('ai-assistant://chat-history')).toEqual([])
    expect([...browser.transcript, ...browser.log].join()).not.toMatch(/sk-test|hunter2/)
    expect(JSON.stringify(site.completions)).not.toContain('hunter2')
  })
})
