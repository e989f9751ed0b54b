import { ToolError } from '@ferrule/server'
import type { Locator, Page } from 'playwright-core'
import { ignore } from './chromium.ts'
import { describe, resolve } from './elements.ts'
import { keepSecret } from './navigation.ts'
import type { Session } from './session.ts'

const ACTION_TIMEOUT_MS = 10_000

type Direction = 'up' | 'down' | 'top' | 'bottom'

export interface Interaction {
  action: 'click' | 'type' | 'scroll' | 'find' | 'select' | 'checkbox'
  target?: string
  value?: string | boolean
  direction?: Direction
}

/** Runs in the page. Many applications scroll a pane and not the document, so it starts from the middle. */
function scroll(element: Element, direction: Direction) {
  const root = document.scrollingElement ?? document.documentElement
  const scrolls = (box: Element) =>
    box.scrollHeight > box.clientHeight && (box === root || /auto|scroll/.test(getComputedStyle(box).overflowY))
  const whole = element === document.documentElement
  let box = whole ? (scrolls(root) ? root : document.elementFromPoint(innerWidth / 2, innerHeight / 2)) : element
  while (box && !scrolls(box)) box = box.parentElement
  box ??= root
  const step = 0.8 * box.clientHeight
  const top = { up: box.scrollTop - step, down: box.scrollTop + step, top: 0, bottom: box.scrollHeight }[direction]
  box.scrollTo({ top, behavior: 'instant' })
  return { position: Math.round(box.scrollTop), end: box.scrollHeight - box.clientHeight }
}

/** Playwright waits for a load that a click starts, and this waits for a tab that it opens too. */
async function click(page: Page, element: Locator, timeout: number): Promise<void> {
  const cdp = await page.context().newCDPSession(page)
  let popup: Promise<unknown> | undefined
  cdp.once('Page.windowOpen', () => {
    popup = page.context().waitForEvent('page', { timeout }).catch(ignore)
  })
  try {
    await cdp.send('Page.enable')
    await element.click({ timeout })
    await popup
  } catch (error) {
    // A button may close its own window.
    if (!page.isClosed() || !page.context().browser()?.isConnected()) throw error
  } finally {
    cdp.detach().catch(ignore)
  }
}

async function select(page: Page, element: Locator, value: string, timeout: number): Promise<void> {
  const options = await element.evaluate((list) =>
    list instanceof HTMLSelectElement ? [...list.options].map(({ label, value }) => ({ label, value })) : undefined,
  )
  if (!options) {
    if ((await element.getAttribute('aria-expanded')) === 'false') await element.click({ timeout })
    return page.getByRole('option', { name: value, exact: true }).click({ timeout })
  }
  const fitting = [
    options.filter((option) => option.label === value),
    options.filter((option) => option.value === value),
    options.filter((option) => option.label.toLowerCase() === value.trim().toLowerCase()),
  ].find(({ length }) => length > 0)
  if (!fitting?.[0]) {
    const labels = options.slice(0, 50).map(({ label }) => label)
    throw new ToolError(`There is no option "${value}". Choose from ${JSON.stringify(labels)}`)
  }
  // A list may repeat a common choice at its top.
  if (new Set(fitting.map((option) => option.value)).size > 1) {
    const choices = JSON.stringify(fitting.slice(0, 50))
    throw new ToolError(
      `"${value}" fits ${fitting.length} options, so nothing was done. Give the value of one:\n${choices}`,
    )
  }
  await element.selectOption({ index: options.indexOf(fitting[0]) }, { timeout })
}

function wanted(value: string): boolean {
  if (/^(true|on|yes|1|check(ed)?)$/i.test(value)) return true
  if (/^(false|off|no|0|uncheck(ed)?)$/i.test(value)) return false
  throw new ToolError('The value for a checkbox is true or false. Leave it out to toggle')
}

export async function interact(session: Session, { action, target, direction, value: given }: Interaction) {
  const { page, secrets } = session
  const timeout = Math.min(ACTION_TIMEOUT_MS, session.host.config.timeoutMs)
  const value = given === undefined ? undefined : String(given)
  if (action === 'scroll' && (direction || !target)) {
    const from = target ? await resolve(page, target, 'find', secrets) : page.locator(':root')
    return { scroll: await from.evaluate(scroll, direction ?? 'down') }
  }
  if (!target) throw new ToolError(`"${action}" needs a target, such as "Login button"`)
  if (value === undefined && (action === 'type' || action === 'select')) {
    throw new ToolError(`"${action}" needs a value`)
  }

  const element = await resolve(page, target, action === 'scroll' ? 'find' : action, secrets)
  const [info] = await describe(element, secrets)
  if (action === 'find' || action === 'scroll') {
    await element.scrollIntoViewIfNeeded({ timeout })
    return { element: info }
  }
  if (info?.disabled) throw new ToolError(`"${target}" is disabled`)

  session.lastUrl = page.url()
  let checked: boolean | undefined
  if (action === 'click') await click(page, element, timeout)
  else if (action === 'select') await select(page, element, value ?? '', timeout)
  else if (action === 'checkbox') {
    checked = value === undefined ? !(await element.isChecked({ timeout })) : wanted(value)
    await element.setChecked(checked, { timeout })
  } else {
    // A field that shows its password is of type text.
    if (info?.secret || /pass(word|phrase|code)/i.test(`${target} ${info?.name}`)) keepSecret(session, value ?? '')
    const text = info?.tag === 'input' ? value?.replace(/\r?\n$/, '') : value
    await element.fill(text ?? '', { timeout })
    if (text !== value) await element.press('Enter', { timeout })
  }
  await session.tabs?.active?.waitForLoadState('domcontentloaded', { timeout }).catch(ignore)
  if (session.tabs?.active?.url().startsWith('chrome-error:')) {
    session.notice('The page that this led to did not load, or is not an http or https page')
  }
  return { element: { tag: info?.tag, name: info?.name, checked } }
}
