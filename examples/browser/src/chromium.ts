import { ToolError } from '@ferrule/server'
import type { Browser, BrowserContext, BrowserContextOptions, CDPSession } from 'playwright-core'
import type { Config } from './config.ts'
import { isWeb } from './web.ts'

export const VIEWPORT = { width: 1280, height: 720 }
const MAX_HEAP_MB = 1024

export const ignore = (): undefined => undefined

/** Fails each redirect that leaves the web. It watches the whole browser, so it sees a popup's first request too. */
async function guardRedirects(cdp: CDPSession): Promise<void> {
  cdp.on('Fetch.requestPaused', ({ requestId, request, responseStatusCode = 0, responseHeaders = [] }) => {
    const leaves =
      Math.floor(responseStatusCode / 100) === 3 &&
      responseHeaders.some(
        ({ name, value }) =>
          /^location$/i.test(name) && !(URL.canParse(value, request.url) && isWeb(new URL(value, request.url).href)),
      )
    if (leaves) cdp.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' }).catch(ignore)
    else cdp.send('Fetch.continueRequest', { requestId }).catch(ignore)
  })
  await cdp.send('Fetch.enable', { patterns: [{ resourceType: 'Document', requestStage: 'Response' }] })
}

/** Playwright would wait for ever for a tab that crashes as it opens. */
async function closeCrashedTabs(cdp: CDPSession): Promise<void> {
  cdp.on('Target.targetCrashed', async ({ targetId }) => {
    const found = await cdp.send('Target.getTargetInfo', { targetId }).catch(ignore)
    if (found?.targetInfo.type === 'page') await cdp.send('Target.closeTarget', { targetId }).catch(ignore)
  })
  await cdp.send('Target.setDiscoverTargets', { discover: true })
}

/** One Chromium for all principals. It starts when it is first needed, and again after a crash. */
export class Chromium {
  private browser: Promise<Browser> | undefined
  private closed = false
  private readonly config: Config

  constructor(config: Config) {
    this.config = config
  }

  async newContext(options: BrowserContextOptions): Promise<BrowserContext> {
    if (this.closed) throw new ToolError('The server is shutting down')
    this.browser ??= this.launch()
    const context = await (await this.browser).newContext({ acceptDownloads: false, ...options })
    context.setDefaultTimeout(this.config.timeoutMs)
    return context
  }

  /** If this process is killed first, Chromium ends by itself, because the pipe that drives it closes. */
  async close(): Promise<void> {
    this.closed = true
    await this.browser?.then((browser) => browser.close(), ignore)
  }

  private async launch(): Promise<Browser> {
    const { chromium } = await import('playwright-core')
    const { args, ...options } = this.config.chromium
    let browser: Browser | undefined
    try {
      browser = await chromium.launch({
        ...options,
        args: [`--js-flags=--max-old-space-size=${MAX_HEAP_MB}`, ...args],
        // Playwright's default is no sandbox. Chromium refuses to have one as root.
        chromiumSandbox: process.getuid?.() !== 0,
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      })
      const cdp = await browser.newBrowserCDPSession()
      await Promise.all([guardRedirects(cdp), closeCrashedTabs(cdp)])
      return browser.once('disconnected', () => {
        this.browser = undefined
      })
    } catch (error) {
      await browser?.close()
      this.browser = undefined
      console.error(error)
      throw new ToolError(
        "Chromium did not start, and the server's stderr says why. Check BROWSER_PATH, BROWSER_ARGS and, for a visible browser, the display",
      )
    }
  }
}
