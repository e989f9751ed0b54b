import type { Page } from 'playwright-core'
import { ignore, VIEWPORT } from './chromium.ts'
import type { Session } from './session.ts'

export const CHAT = 'ai-assistant://chat-history'
const MAX_MESSAGES = 100
const WIDTH = 380

export interface Message {
  role: 'user' | 'assistant'
  content: string
  timestamp: string
}

const DOCUMENT = `<!doctype html><html lang="en"><title>Assistant</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
  body { display: flex; flex-direction: column; box-sizing: border-box; height: 100vh; margin: 0; color: #1c2330;
    background: #f5f6f8; border-left: 1px solid #c9ced6; font: 14px/1.45 system-ui, sans-serif }
  h1 { margin: 0; padding: 14px 16px; background: #fff; border-bottom: 1px solid #dde1e7; font-size: 15px }
  main { display: flex; flex: 1; flex-direction: column; gap: 10px; padding: 16px; overflow-y: auto }
  main:empty::before { content: 'No messages yet'; margin: auto; color: #5d6675 }
  p { max-width: 82%; margin: 0; padding: 8px 12px; border-radius: 12px; white-space: pre-wrap; overflow-wrap: anywhere }
  .user { align-self: flex-end; color: #fff; background: #2456c9 }
  .assistant { align-self: flex-start; background: #fff; border: 1px solid #dde1e7 }
</style>
<h1>Assistant</h1><main role="log"></main>`

/** Runs in the sidebar. */
function draw(messages: Message[]): void {
  const log = document.querySelector('main')
  log?.replaceChildren(
    ...messages.map(({ role, content }) =>
      Object.assign(document.createElement('p'), { className: role, dir: 'auto', textContent: content }),
    ),
  )
  log?.scrollTo(0, log.scrollHeight)
}

/** Runs in the sidebar. */
async function join(images: string[]): Promise<string> {
  const bitmaps = await Promise.all(
    images.map((image) => createImageBitmap(new Blob([Uint8Array.from(atob(image), (byte) => byte.charCodeAt(0))]))),
  )
  const canvas = document.createElement('canvas')
  canvas.width = bitmaps.reduce((sum, { width }) => sum + width, 0)
  canvas.height = Math.max(...bitmaps.map(({ height }) => height))
  let left = 0
  for (const bitmap of bitmaps) {
    canvas.getContext('2d')?.drawImage(bitmap, left, 0)
    left += bitmap.width
  }
  return canvas.toDataURL().replace(/^.*,/, '')
}

async function windowOf(page: Page) {
  const cdp = await page.context().newCDPSession(page)
  const { windowId, bounds } = await cdp.send('Browser.getWindowForTarget')
  const place = async (to: typeof bounds) => {
    await cdp.send('Browser.setWindowBounds', { windowId, bounds: to }).catch(ignore)
    await cdp.detach()
  }
  return { bounds, place }
}

/** Puts the sidebar's window at the right of the page's, which gives way if the screen is too narrow for both. */
async function dock(sidebar: Page, page: Page): Promise<void> {
  const [main, side] = await Promise.all([windowOf(page), windowOf(sidebar)])
  const { left = 0, top = 0, width = VIEWPORT.width, height = VIEWPORT.height } = main.bounds
  const edge = await sidebar.evaluate(() => ((screen as { availLeft?: number }).availLeft ?? 0) + screen.availWidth)
  const room = left < edge ? Math.max(WIDTH, Math.min(width, edge - left - WIDTH)) : width
  await main.place({ width: room })
  await side.place({ left: left + room, top, width: WIDTH, height })
}

/**
 * The chat and its view. Whatever is put into a page, even in a closed shadow root, is within reach of its scripts:
 * they can patch prototypes, search with `window.find`, or restyle the text. So the view is a window beside the page,
 * in an offline context of its own, and no part of the chat enters the page's process.
 */
export class Sidebar {
  readonly messages: Message[] = []
  private view: Page | undefined
  private readonly session: Session

  constructor(session: Session) {
    this.session = session
  }

  get isOpen(): boolean {
    return this.view !== undefined
  }

  async toggle(): Promise<void> {
    if (this.view) return this.hide()
    const { chromium, config } = this.session.host
    const { headless } = config.chromium
    const page = await this.session.open()
    const context = await chromium.newContext({
      offline: true,
      viewport: headless ? { ...VIEWPORT, width: WIDTH } : null,
    })
    try {
      let view = await context.newPage()
      if (!headless) {
        // Only a popup can be this narrow, and has no toolbar.
        const opener = view
        ;[view] = await Promise.all([opener.waitForEvent('popup'), opener.evaluate(() => void open('', '', 'popup'))])
        await opener.close()
        await dock(view, page)
      }
      await view.setContent(DOCUMENT)
      await view.evaluate(draw, this.messages)
      const gone = () => this.view === view && this.hide()
      this.view = view.once('close', gone).once('crash', gone)
    } catch (error) {
      await context.close()
      throw error
    }
  }

  async hide(): Promise<void> {
    const { view } = this
    this.view = undefined
    await view?.context().close().catch(ignore)
  }

  add(...messages: Message[]): Promise<void> {
    return this.show([...this.messages, ...messages].slice(-MAX_MESSAGES))
  }

  async show(messages: Message[]): Promise<void> {
    this.messages.splice(0, Infinity, ...messages)
    this.session.host.updated(CHAT)
    await this.view?.evaluate(draw, messages).catch(ignore)
  }

  /** Adds the sidebar, if it is open, to a PNG in base64. */
  async beside(image: string): Promise<string> {
    const { view } = this
    return view ? view.evaluate(join, [image, (await view.screenshot({ scale: 'css' })).toString('base64')]) : image
  }
}
