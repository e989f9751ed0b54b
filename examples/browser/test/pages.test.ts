import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { chromiumPath } from '../../../test/support/browser.js'
import { serveSite } from './site.js'
import { eventually, overStdio } from './support.js'

describe.skipIf(!chromiumPath)('the browser, driven by the official client over stdio', () => {
  const PASSWORD = 'c0rrect h&rse/é'
  const KEY = 'sk-test-4f9a81c7e2'
  let site: Awaited<ReturnType<typeof serveSite>>
  let browser: Awaited<ReturnType<typeof overStdio>>
  const open = (path: string) => browser.go(`${site.origin}/${path}`)
  const travel = (action: string) => browser.call('browser_navigation', { action })
  const wait = (condition: string, target?: string, timeout = 20_000) =>
    browser.call('browser_wait', { condition, target, timeout })
  const inspect = async (element_description: string) =>
    (await browser.call('browser_get_info', { info_type: 'element_info', element_description })).element

  beforeAll(async () => {
    site = await serveSite()
    const env = {
      BROWSER_SEARCH_URL: `${site.origin}/search?q={query}`,
      ASSISTANT_API_URL: `${site.origin}/v1/?tenant=7`,
      ASSISTANT_API_KEY: KEY,
      ASSISTANT_MODEL: 'small',
      ASSISTANT_TEMPERATURE: '0',
    }
    browser = await overStdio(env, { legacy: true, sample: () => 'Sampled' })
  })
  afterAll(async () => {
    await browser.client.close()
    site.close()
  })

  test('says what to do before a page is open', async () => {
    expect(await browser.read('browser://current-state')).toEqual({ url: null, title: null, tabs: [], activeTab: null })
    await expect(browser.act('click', 'Login button')).rejects.toThrow('Open one with browser_navigate')
  })

  test('logs in by descriptions alone', async () => {
    await browser.subscribe('browser://current-state')
    expect(await open('login')).toEqual({ url: `${site.origin}/login`, title: 'The login page', status: 200 })
    await expect(travel('back')).rejects.toThrow('no page to go back to')
    await browser.act('type', 'username input', 'ada')
    await browser.act('type', 'the password field', PASSWORD)
    await browser.act('select', 'Country dropdown', 'japan')
    await browser.act('checkbox', 'Remember me', true)
    expect(await inspect('username input')).toEqual({ tag: 'input', type: 'text', name: 'User name:', value: 'ada' })
    expect(await inspect('Password')).toEqual({ tag: 'input', type: 'password', name: 'Password', secret: true })
    await expect(browser.act('select', 'Country', 'Peru')).rejects.toThrow('["France","Japan"]')
    await browser.act('click', 'Login button')
    await wait('url_change')
    await wait('page_load')

    expect(site.logins).toEqual([{ user: 'ada', secret: PASSWORD, country: 'jp', remember: 'on' }])
    const page = { url: `${site.origin}/account`, title: 'The account page' }
    expect(await browser.call('browser_get_info', { info_type: 'current_url' })).toEqual(page)
    expect(await browser.call('browser_get_info', { info_type: 'page_title' })).toEqual(page)
    expect((await browser.state()).text).toBe('Welcome, ada')
    const tabs = [{ index: 0, ...page }]
    expect(await browser.read('browser://current-state')).toEqual({ ...page, tabs, activeTab: 0 })
    await eventually(() => expect(browser.updates).toContain('browser://current-state'))
    await expect(wait('url_change', undefined, 0)).rejects.toThrow('in vain for url_change')
  })

  test('searches, travels and keeps the history', async () => {
    const { controls } = await browser.call('browser_search', { query: 'tea & $& #1' })
    expect(controls).toEqual([{ tag: 'a', name: 'About tea & $& #1', href: `${site.origin}/help` }])
    await browser.act('click', 'About tea link')
    await browser.act('click', 'More')
    await wait('url_change', '/more')
    expect((await travel('back')).url).toBe(`${site.origin}/help`)
    expect((await travel('forward')).url).toBe(`${site.origin}/help/more`)
    expect((await travel('refresh')).title).toBe('The help/more page')
    await expect(travel('forward')).rejects.toThrow('no page to go forward to')
    const history = (await browser.read('browser://history')).slice(-5)
    const paths = history.map(({ url }: any) => new URL(url).pathname)
    expect(paths).toEqual(['/search', '/help', '/help/more', '/help', '/help/more'])
    expect(history[0].title).toBe('The search page')

    expect((await browser.go(`${site.origin.slice('http://'.length)}/missing`)).status).toBe(404)
    await expect(open('broken')).rejects.toThrow('did not load: ERR_EMPTY_RESPONSE')
    expect((await travel('back')).title).toBe('The missing page')
  })

  test('returns the candidates for an ambiguous description, and does nothing', async () => {
    await open('orders')
    const { message } = await browser.act('click', 'Delete button').catch((error) => error)
    expect(JSON.parse(message.split('\n')[1])).toMatchObject([
      { target: 'Delete button #1', near: 'Tea Delete' },
      { target: 'Delete button #2', near: 'Rice Delete' },
    ])
    await browser.act('click', 'Delete button #2')
    expect((await browser.state()).text).toMatch(/^Delete\s+Tea Delete\s+Save/)
    // A search also finds the heading, and its numbers hold for the click.
    await open('orders')
    await expect(browser.act('find', 'Delete')).rejects.toThrow(
      '"Delete #2","tag":"button","name":"Delete","near":"Tea',
    )
    await browser.act('click', 'Delete #2')
    expect((await browser.state()).text).toMatch(/^Delete\s+Rice Delete\s+Save/)
    await expect(browser.act('click', 'Checkout button')).rejects.toThrow(/Nothing visible fits[\s\S]*"Save"/)
    await expect(browser.act('click', 'Pay')).rejects.toThrow('is disabled')
    await expect(browser.act('click')).rejects.toThrow('needs a target')
  })

  test('does not act on a number that has moved, on part of a word, or on a label that two options share', async () => {
    await open('alike')
    await expect(browser.act('click', 'Delete button')).rejects.toThrow('fits 3')
    await browser.act('click', 'Delete button #1')
    await expect(browser.act('click', 'Delete button #2')).rejects.toThrow(/has changed[\s\S]*#1"[^}]*Rice/)
    await browser.act('click', 'Sort')
    await expect(browser.act('click', 'Delete button #1')).rejects.toThrow(/has changed[\s\S]*#2"[^}]*Rice/)
    await browser.act('click', 'Delete button #2')
    expect((await browser.state()).text).toMatch(/^Salt Delete\s+Sort/)

    await expect(browser.act('click', 'Да')).rejects.toThrow('Nothing visible fits')
    await expect(browser.act('select', 'City', 'Paris')).rejects.toThrow('fits 2 options')
    await browser.act('select', 'City', 'fr')
    expect((await inspect('City')).value).toBe('fr')
  })

  test('finds elements of every kind, scrolls and waits', async () => {
    await open('orders')
    const names = {
      'Close button': 'Close',
      'signup button': 'Sign up',
      保存: '保存する',
      '"hi" >> (1/2)': 'Say "hi" >> (1/2)',
    }
    for (const [target, name] of Object.entries(names)) expect((await inspect(target)).name).toBe(name)
    for (const target of ['coupon field', 'Card number']) {
      await browser.act('type', target, '42')
      expect((await inspect(target)).value).toBe('42')
    }
    await browser.act('type', 'Notes', 'Ring twice')
    await browser.act('select', 'Size dropdown', 'Large')
    expect((await browser.act('checkbox', 'Express radio button')).element.checked).toBe(true)
    expect((await browser.act('click', 'Empty')).notices).toEqual(["The page's confirm dialog was dismissed: Really?"])
    await browser.act('click', 'Save')
    await wait('element', 'Saved at last')
    expect((await browser.state()).text).toMatch(/Large chosen[\s\S]*Ring twice/)

    const scroll = async (direction: string) =>
      (await browser.call('browser_interact', { action: 'scroll', direction })).scroll
    const { position, end } = await scroll('bottom')
    expect(position).toBe(end)
    expect((await scroll('up')).position).toBe(end - 576)
    expect((await scroll('top')).position).toBe(0)
    expect((await scroll('down')).position).toBe(576)
    expect((await browser.act('find', 'The end heading')).element.tag).toBe('h2')
    expect((await scroll('down')).position).toBe(end)
    expect((await browser.screenshot()).size).toEqual([1280, 720])
    expect((await browser.screenshot({ full_page: true })).size).toEqual([1280, end + 720])
  })

  test('hides a password that a page reveals, echoes or puts in its address', async () => {
    await open('revealed')
    const pictures = []
    for (const password of [`other ${PASSWORD}`, PASSWORD]) {
      await browser.act('type', 'Password', password)
      pictures.push((await browser.screenshot()).png)
    }
    expect(pictures[0]!.equals(pictures[1]!)).toBe(true)
    await open('careless')
    await browser.act('type', 'Password', PASSWORD)
    await browser.act('click', 'Reveal')
    expect((await inspect('Password')).value).toBe('[hidden]')
    expect((await browser.act('type', 'username', 'ada\n')).url).toContain('secret=[hidden]&')
    expect((await browser.state()).text).toBe('Wrong password: [hidden]')
    await browser.read('browser://history')
    expect([...browser.transcript, ...browser.log].join()).not.toContain('c0rrect')
  })

  test('asks the endpoint before the client, and never gives away its key or a password', async () => {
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
      [401, { error: { message: `Bad key ${KEY.slice(0, 12)}…` } }],
      [429, { error: { message: `${KEY} is over its quota` } }],
      [200, 'Hello'],
    )
    const ask = () => browser.assistant('send_message', 'What now?')
    expect(await ask()).toEqual({ answer: 'Try again' })
    expect(site.completions).toMatchObject([
      { authorization: `Bearer ${KEY}`, body: { model: 'small', temperature: 0, max_tokens: 1024 } },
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

  test('opens only http and https pages', async () => {
    const local = new URL('site.ts', import.meta.url).href
    const addresses = [local, ` FILE:${local.slice(5)}`, `view-source:${site.origin}`, 'chrome://version', 'data:,x']
    for (const url of [...addresses, 'javascript:void(0)'])
      await expect(browser.go(url)).rejects.toThrow('Only http and')
    for (const to of [local, 'data:,x', 'ferrule-test:x']) {
      await expect(open(`redirect?to=${to}`)).rejects.toThrow('redirects elsewhere')
    }
    expect((await open('redirect?to=/exits')).title).toBe('The exits page')

    for (const target of ['Data', 'Chrome', 'Blob', 'Blob popup']) await browser.act('click', target)
    expect((await browser.state()).tabs).toMatchObject([{ title: 'The exits page' }])
    await browser.act('click', 'Late popup')
    await eventually(async () => {
      const { tabs } = await browser.state()
      expect(tabs.filter(({ url }: any) => url !== 'about:blank')).toMatchObject([{ title: 'The exits page' }])
    })
    for (const target of ['Far popup', 'Redirect']) {
      await browser.call('browser_tabs', { action: 'switch', index: 0 })
      await browser.act('click', target)
      await eventually(async () => expect((await browser.state()).url).toMatch(/^chrome-error:/))
      await expect(browser.act('find', 'Reload')).rejects.toThrow('shows no web page')
    }
    expect(browser.transcript.join()).not.toContain('Escaped')
  })

  test('follows a popup, and bounds the tabs', async () => {
    while ((await browser.state()).tabs.length > 0) await browser.call('browser_tabs', { action: 'close', index: 0 })
    await open('exits')
    expect((await browser.act('click', 'New tab')).url).toBe(`${site.origin}/help`)
    expect((await browser.call('browser_tabs', { action: 'close', index: 1 })).title).toBe('The exits page')
    await expect(browser.call('browser_tabs', { action: 'switch', index: 1 })).rejects.toThrow('no tab 1')
    await browser.act('click', 'Flood')
    await eventually(async () => {
      expect((await browser.state()).tabs).toHaveLength(8)
      expect(browser.transcript.join()).toContain('At most 8 can be open')
    })
  })
})
