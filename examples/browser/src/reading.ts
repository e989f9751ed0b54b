// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is rendered counts
import type { Locator, Page } from 'playwright-core'
import { controlsOf, framesOf } from './elements.ts'
import type { Session } from './session.ts'

const MAX_TEXT_CHARS = 12_000
const MAX_SCREENSHOT_PIXELS = 8000

/** The text that a reader would see, with that of the frames. It holds no field's value. */
export async function textOf({ page, secrets }: Session): Promise<string> {
  const texts = framesOf(page).map((frame) =>
    frame
      .evaluate((length) => (innerWidth > 0 ? document.body.innerText.slice(0, length) : ''), 2 * MAX_TEXT_CHARS)
      .catch(() => ''),
  )
  return secrets.mask((await Promise.all(texts)).join('\n\n').trim(), MAX_TEXT_CHARS)
}

export async function contentOf(session: Session) {
  return { text: await textOf(session), controls: await controlsOf(session.page, session.secrets) }
}

/** The fields that show a typed password in the clear. Their values come out of the page, and no secret goes in. */
async function revealing({ page, secrets }: Session): Promise<Locator[]> {
  const lists = framesOf(page).map(async (frame) => {
    const fields = frame.locator('input:not([type=password]), textarea')
    const values = await fields
      .evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value.slice(0, 2000)))
      .catch(() => [])
    return values.flatMap((value, index) => (secrets.mask(value) === value ? [] : [fields.nth(index)]))
  })
  return (await Promise.all(lists)).flat()
}

const sizeOf = (page: Page) =>
  page.evaluate(() => ({ width: innerWidth, height: document.documentElement.scrollHeight }))

/** A PNG in base64: the page, and the sidebar beside it if that is open. */
export async function screenshot(session: Session, fullPage: boolean): Promise<string> {
  const { page, sidebar } = session
  const size = fullPage ? await sizeOf(page) : undefined
  const clip = size && {
    x: 0,
    y: 0,
    width: Math.min(size.width, MAX_SCREENSHOT_PIXELS),
    height: Math.min(size.height, MAX_SCREENSHOT_PIXELS) || MAX_SCREENSHOT_PIXELS,
  }
  const image = await page.screenshot({
    fullPage,
    clip,
    scale: 'css',
    mask: await revealing(session),
    maskColor: '#444',
  })
  return sidebar.beside(image.toString('base64'))
}
