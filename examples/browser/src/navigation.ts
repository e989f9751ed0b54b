import { unescape as percentDecode } from 'node:querystring'
import { setTimeout as sleep } from 'node:timers/promises'
import { ToolError } from '@ferrule/server'
import type { Frame, Page } from 'playwright-core'
import { match } from './elements.ts'
import type { Session } from './session.ts'
import { isWeb, ONLY_WEB, webUrl } from './web.ts'

const POLL_MS = 100
const ERROR_PAGE_WAIT_MS = 5000
const UNTIL = { waitUntil: 'domcontentloaded' } as const

async function load(session: Session, page: Page, go: () => Promise<{ status(): number } | null>) {
  // The tab may show an earlier failure's page already, so its address does not tell.
  let onNavigated!: (frame: Frame) => void
  const errorPage = new Promise<void>((resolve) => {
    onNavigated = (frame) => frame === page.mainFrame() && frame.url().startsWith('chrome-error:') && resolve()
  })
  page.on('framenavigated', onNavigated)
  try {
    return { status: (await go())?.status() }
  } catch (error) {
    const code = /net::(ERR_\w+)/.exec(String(error))?.[1]
    if (!code) throw error
    // Chromium's error page comes a moment later, and would interrupt the next load.
    if (code !== 'ERR_ABORTED') await Promise.race([errorPage, sleep(ERROR_PAGE_WAIT_MS, undefined, { ref: false })])
    const leftWeb = code === 'ERR_BLOCKED_BY_CLIENT' || code === 'ERR_UNSAFE_REDIRECT'
    throw new ToolError(leftWeb ? `${ONLY_WEB}, and this one redirects elsewhere` : `The page did not load: ${code}`)
  } finally {
    page.off('framenavigated', onNavigated)
    session.lastUrl = page.url()
  }
}

export function keepSecret(session: Session, secret: string): void {
  if (!session.secrets.add(secret)) throw new ToolError('No more passwords can be kept hidden. Restart the server')
}

export async function navigate(session: Session, address: string) {
  const url = webUrl(address)
  keepSecret(session, percentDecode(url.password))
  const page = await session.open()
  return load(session, page, () => page.goto(url.href, UNTIL))
}

export async function travel(session: Session, action: 'back' | 'forward' | 'refresh') {
  // Going back must work from the page of a failed load too.
  const page = session.tabs?.active ?? session.page
  const cdp = await page.context().newCDPSession(page)
  const { entries, currentIndex } = await cdp.send('Page.getNavigationHistory').finally(() => cdp.detach())
  const entry = entries[currentIndex + { back: -1, forward: 1, refresh: 0 }[action]]
  if (!entry || !isWeb(entry.url)) {
    throw new ToolError(`This tab has no page to ${action === 'refresh' ? action : `go ${action} to`}`)
  }
  const method = ({ back: 'goBack', forward: 'goForward', refresh: 'reload' } as const)[action]
  return load(session, page, () => page[method](UNTIL))
}

interface Wait {
  condition: 'element' | 'url_change' | 'page_load'
  target?: string
  timeout: number
}

/** It looks at whichever tab is active each time, so it follows a popup. Other calls run between its looks. */
export async function waitFor(session: Session, { condition, target, timeout }: Wait, signal: AbortSignal) {
  if (condition === 'element' && !target) throw new ToolError('Waiting for an element needs a target')
  const from = session.lastUrl
  const checks = {
    element: async (page: Page) => (await match(page, target ?? '', 'find')).total > 0,
    url_change: async (page: Page) => (target ? page.url().includes(target) : page.url() !== from),
    page_load: (page: Page) => page.evaluate(() => document.readyState === 'complete'),
  }
  const look = async () => {
    const page = session.tabs?.active ?? session.page
    // A look fails while the page is being replaced.
    return isWeb(page.url()) && checks[condition](page).catch(() => false)
  }
  const deadline = Date.now() + timeout
  while (!(await session.run(signal, look))) {
    if (Date.now() >= deadline) {
      throw new ToolError(`Waited ${timeout} ms in vain for ${condition}${target ? ` "${target}"` : ''}`)
    }
    await sleep(POLL_MS, undefined, { signal })
  }
  if (condition === 'url_change') session.lastUrl = session.tabs?.active?.url()
}
