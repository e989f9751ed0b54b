import { ToolError } from '@ferrule/server'
import type { BrowserContext, Page } from 'playwright-core'
import { ignore } from './chromium.ts'
import { isWeb, ONLY_WEB, stayOnWeb } from './web.ts'

const MAX_TABS = 8

/** Chromium's own pages for an empty tab and a failed load. They may stay open, and no tool reads them. */
const isEmpty = (url: string) => /^(about:blank|chrome:\/\/new-?tab|chrome-error:|$)/.test(url)

export interface TabEvents {
  changed(): void
  visited(page: Page): void
  notice(text: string): void
}

/** The tabs of one browser context. A new tab becomes the active one, as a popup does. */
export class Tabs {
  readonly pages: Page[] = []
  active: Page | undefined
  readonly context: BrowserContext
  private readonly events: TabEvents

  private constructor(context: BrowserContext, events: TabEvents) {
    this.context = context
    this.events = events
  }

  static async of(context: BrowserContext, events: TabEvents): Promise<Tabs> {
    const tabs = new Tabs(context, events)
    context.on('page', (page) => tabs.adopt(page))
    context.on('dialog', (dialog) => {
      const leaving = dialog.type() === 'beforeunload'
      if (!leaving) events.notice(`The page's ${dialog.type()} dialog was dismissed: ${dialog.message()}`)
      void (leaving ? dialog.accept() : dialog.dismiss()).catch(ignore)
    })
    await context.addInitScript(stayOnWeb)
    return tabs
  }

  /** The active tab, which must show a web page. */
  get page(): Page {
    if (this.active && isWeb(this.active.url())) return this.active
    throw new ToolError('The active tab shows no web page. Open one with browser_navigate')
  }

  at(index: number): Page {
    const page = this.pages[index]
    if (!page) throw new ToolError(`There is no tab ${index}. ${this.pages.length} are open, numbered from 0`)
    return page
  }

  /** Takes the tab off the list at once: closing one that hangs takes a while. */
  async close(page: Page, reason?: string): Promise<void> {
    if (reason) this.events.notice(`A tab was closed. ${reason}`)
    this.forget(page)
    await page.close().catch(ignore)
  }

  private forget(page: Page): void {
    const index = this.pages.indexOf(page)
    if (index < 0) return
    this.pages.splice(index, 1)
    if (this.active === page) this.active = this.pages.at(-1)
    this.events.changed()
  }

  private adopt(page: Page): void {
    if (this.pages.length >= MAX_TABS) return void this.close(page, `At most ${MAX_TABS} can be open`)
    this.pages.push(page)
    this.active = page
    const arrived = () => {
      if (isWeb(page.url())) this.events.visited(page)
      else if (!isEmpty(page.url())) this.close(page, ONLY_WEB)
      this.events.changed()
    }
    page.on('framenavigated', (frame) => frame === page.mainFrame() && arrived())
    page.on('domcontentloaded', () => this.events.changed())
    page.on('load', () => this.events.changed())
    page.on('download', () => this.events.notice('A download was refused'))
    page.on('crash', () => this.close(page, 'It crashed'))
    page.on('close', () => this.forget(page))
    arrived()
  }
}
