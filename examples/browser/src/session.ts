import { setTimeout as sleep } from 'node:timers/promises'
import { ToolError } from '@ferrule/server'
import type { Page } from 'playwright-core'
import { type Chromium, ignore, VIEWPORT } from './chromium.ts'
import type { Config } from './config.ts'
import { Secrets } from './secrets.ts'
import { Sidebar } from './sidebar.ts'
import { Tabs } from './tabs.ts'

export const STATE = 'browser://current-state'
export const HISTORY = 'browser://history'
export const MAX_URL_CHARS = 2000
const MAX_TITLE_CHARS = 300
const MAX_VISITS = 500
const MAX_NOTICES = 10
const TITLE_WAIT_MS = 2000
const COALESCE_MS = 50
const START_MS = 60_000

interface Visit {
  url: string
  title: string
  visitedAt: string
}

export interface State {
  url: string | null
  title: string | null
  tabs: { index: number; url: string; title: string }[]
  activeTab: number | null
}

export interface Host {
  config: Config
  chromium: Chromium
  /** Throws if no further principal may have a context. */
  checkRoom(): void
  updated(uri: string): void
}

/** All that belongs to one principal. The history, the chat and the secrets outlast its browser context. */
export class Session {
  readonly secrets = new Secrets()
  readonly sidebar: Sidebar
  tabs: Tabs | undefined
  /** The address that `url_change` waits to leave. */
  lastUrl: string | undefined
  private readonly visits: Visit[] = []
  private readonly latestVisit = new WeakMap<Page, { url: string; visit: Visit }>()
  private readonly notices: string[] = []
  private queue: Promise<unknown> = Promise.resolve()
  private opening: Promise<Tabs> | undefined
  private announced = JSON.stringify({ url: null, title: null, tabs: [], activeTab: null })
  private announcing = false
  /** Fails the work that is running, if any is. */
  private abandon: ((error: Error) => void) | undefined
  private overdue: NodeJS.Timeout | undefined
  private idle: NodeJS.Timeout | undefined
  readonly host: Host

  constructor(host: Host) {
    this.host = host
    this.secrets.add(host.config.assistant.apiKey ?? '')
    this.sidebar = new Sidebar(this)
  }

  get holdsContext(): boolean {
    return this.opening !== undefined
  }

  /** The active tab, which must show a web page. */
  get page(): Page {
    if (!this.tabs) throw new ToolError('No page is open. Open one with browser_navigate')
    return this.tabs.page
  }

  /** The active tab, whatever it shows. It opens the context and a tab if there is none. Call it within `run`. */
  async open(): Promise<Page> {
    if (this.tabs?.active) return this.tabs.active
    // A slow start is no page that hangs, and has a limit of its own.
    const turn = this.abandon
    this.allow(START_MS, 'The browser took too long to start')
    this.opening ??= this.openContext().catch((error) => {
      this.opening = undefined
      throw error
    })
    const { active, context } = await this.opening
    // The first new tab after a crash may be given a process that died in it.
    const page = active ?? (await context.newPage().catch(() => context.newPage()))
    if (this.abandon !== turn) throw new ToolError('The call was cut short')
    this.allow()
    return page
  }

  /** Runs one piece of work at a time, and none whose caller has left. */
  run<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(() => {
      signal.throwIfAborted()
      return this.within(work)
    })
    this.queue = result.catch(ignore)
    return result
  }

  /**
   * Ends work that hangs, as all work does on a page whose script never yields, by closing the tab. Playwright's own
   * limits come first, where it has any.
   */
  private allow(ms = 1.5 * this.host.config.timeoutMs, reason = 'The page stopped responding, so its tab was closed') {
    clearTimeout(this.overdue)
    this.overdue = setTimeout(() => {
      if (this.tabs?.active) this.tabs.close(this.tabs.active)
      this.abandon?.(new ToolError(reason))
    }, ms)
  }

  private async within<T>(work: () => Promise<T>): Promise<T> {
    const abandoned = new Promise<never>((_, reject) => {
      this.abandon = reject
    })
    this.allow()
    try {
      return await Promise.race([work(), abandoned])
    } finally {
      clearTimeout(this.overdue)
      this.abandon = undefined
      this.idle?.refresh()
      this.changed()
    }
  }

  /** For the caller's next result: what happened that it did not ask for. */
  notice(text: string): void {
    if (this.notices.length < MAX_NOTICES) this.notices.push(this.secrets.mask(text, 500))
  }

  takeNotices(): string[] {
    return this.notices.splice(0)
  }

  async state(): Promise<State> {
    await Promise.all(this.tabs?.pages.map((page) => this.readTitle(page)) ?? [])
    const { pages = [], active } = this.tabs ?? {}
    const tabs = pages.map((page, index) => ({
      index,
      url: this.secrets.mask(page.url(), MAX_URL_CHARS),
      title: this.secrets.mask(this.visitOf(page)?.title ?? '', MAX_TITLE_CHARS),
    }))
    const tab = active && tabs[pages.indexOf(active)]
    return { url: tab?.url ?? null, title: tab?.title ?? null, tabs, activeTab: tab?.index ?? null }
  }

  async history(): Promise<Visit[]> {
    await this.state()
    return this.visits.map(({ url, title, visitedAt }) => ({
      url: this.secrets.mask(url),
      title: this.secrets.mask(title),
      visitedAt,
    }))
  }

  private visitOf(page: Page): Visit | undefined {
    const latest = this.latestVisit.get(page)
    return latest?.url === page.url() ? latest.visit : undefined
  }

  /** A tab that is busy keeps the title that it had. */
  private async readTitle(page: Page): Promise<void> {
    const visit = this.visitOf(page)
    if (!visit) return
    const read = page.evaluate((length) => document.title.slice(0, length), 2 * MAX_TITLE_CHARS).catch(ignore)
    const title = await Promise.race([read, sleep(TITLE_WAIT_MS, undefined, { ref: false })])
    if (typeof title === 'string' && this.visitOf(page) === visit)
      visit.title = this.secrets.mask(title, MAX_TITLE_CHARS)
  }

  private visited(page: Page): void {
    if (this.visitOf(page)) return
    const visit = { url: this.secrets.mask(page.url(), MAX_URL_CHARS), title: '', visitedAt: new Date().toISOString() }
    this.latestVisit.set(page, { url: page.url(), visit })
    if (this.visits.push(visit) > MAX_VISITS) this.visits.shift()
    this.host.updated(HISTORY)
  }

  /** A load fires several events, and subscribers hear only of a state that differs. */
  private async changed(): Promise<void> {
    if (this.announcing) return
    this.announcing = true
    await sleep(COALESCE_MS)
    this.announcing = false
    const state = JSON.stringify(await this.state())
    if (state === this.announced) return
    this.announced = state
    this.host.updated(STATE)
  }

  private async openContext(): Promise<Tabs> {
    const { config, chromium } = this.host
    this.host.checkRoom()
    const context = await chromium.newContext({ viewport: config.chromium.headless ? VIEWPORT : null })
    let reason = 'The browser crashed or was closed'
    context.once('close', () => {
      clearTimeout(this.idle)
      this.tabs = this.opening = this.idle = undefined
      this.sidebar.hide()
      this.notice(`${reason}. Its tabs and cookies are gone, and the next page starts afresh`)
      // Some of Playwright's calls never settle once the browser has gone.
      this.abandon?.(new ToolError('The call was cut short, and may have taken effect'))
      this.changed()
    })
    // A local user may be working in the window, and keeps nobody waiting.
    if (config.network) {
      this.idle = setTimeout(() => {
        if (this.abandon) return
        reason = 'The browser was closed, because it was idle'
        context.close().catch(ignore)
      }, config.idleMs)
    }
    this.tabs = await Tabs.of(context, {
      changed: () => this.changed(),
      visited: (page) => this.visited(page),
      notice: (text) => this.notice(text),
    })
    return this.tabs
  }
}
