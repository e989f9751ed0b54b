// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is rendered counts
import { ToolError } from '@ferrule/server'
import type { Frame, Locator, Page } from 'playwright-core'
import { escapeRegExp, type Secrets } from './secrets.ts'
import { isWeb } from './web.ts'

const MAX_FRAMES = 10
const MAX_CANDIDATES = 10
const MAX_CONTROLS = 100
const MAX_LISTINGS = 100

type Role = Parameters<Frame['getByRole']>[0]
const FIELDS: Role[] = ['textbox', 'searchbox', 'spinbutton', 'combobox']
const TOGGLES: Role[] = ['checkbox', 'radio', 'switch']
const CHOICES: Role[] = ['combobox', 'listbox']
const PRESSABLE: Role[] = ['button', 'link', 'tab', 'menuitem', 'option']
const CONTROLS = [...new Set([...PRESSABLE, ...FIELDS, ...TOGGLES, ...CHOICES])]

/** The roles that each action can use. A click or a search may also fall on plain text. */
const USABLE = { type: FIELDS, select: CHOICES, checkbox: TOGGLES, click: undefined, find: undefined }
export type Purpose = keyof typeof USABLE

/** The words that end a description and say what kind of thing it is. */
const NOUNS: [string, Role[]][] = [
  ['radio(?: button)?', ['radio']],
  ['check ?box|toggle|switch', ['checkbox', 'switch']],
  ['drop-?down(?: menu| list)?|select(?: box)?|combo ?box|list ?box', CHOICES],
  ['(?:(?:text|input) ?)?(?:input|field|box|bar)|text ?area', [...FIELDS, ...TOGGLES]],
  ['button', ['button']],
  ['link', ['link']],
  ['tab', ['tab']],
  ['menu ?item', ['menuitem']],
  ['heading', ['heading']],
  ['image|picture', ['img']],
]

const PUNCTUATION = '[\\s!-/:-@[-`{-~«»‹›→←…“”‘’]*'
/** Digits, and the scripts that put spaces between words: Latin, Greek, Cyrillic, Hebrew, Arabic, Indic and more. */
const EDGE = '[^a-z0-9\\u00c0-\\u0dff\\u1e00-\\u1fff]'

/** "username" fits "User name:" as a whole, and "Your username" in part. */
function patternOf(name: string, whole: boolean): RegExp {
  const letters = [...(name.replace(/[\s_-]+/g, '') || name)].map(escapeRegExp).join('[\\s_-]*')
  return new RegExp(whole ? `^${PUNCTUATION}${letters}${PUNCTUATION}$` : `(^|${EDGE})${letters}($|${EDGE})`, 'i')
}

const unquote = (text: string) => text.replace(/^["'“‘](.+)["'”’]$/, '$1')
const union = (locators: Locator[]) => locators.reduce((all, each) => all.or(each))

function withRoles(frame: Frame, roles: Role[], name?: RegExp): Locator {
  const byRole = union(roles.map((role) => frame.getByRole(role, { name })))
  if (name || !roles.includes('textbox')) return byRole
  return byRole.or(frame.locator('[contenteditable]:not([contenteditable=false])'))
}

function named(frame: Frame, name: RegExp, roles?: Role[]): Locator {
  const labelled = frame.getByLabel(name).or(frame.getByPlaceholder(name))
  if (roles) return withRoles(frame, roles, name).or(labelled.and(withRoles(frame, roles)))
  const controls = named(frame, name, CONTROLS)
  // A label or a button's text stands for its control, and is no second match.
  const plain = frame.locator(':not(label, label *, a[href] *, button *, [role=button] *, [role=link] *)')
  return union([controls, labelled, frame.getByAltText(name), frame.getByText(name).and(plain)])
}

/** The ways to read a description, best first. The first that fits anything decides. */
function readings(description: string, purpose: Purpose): ((frame: Frame) => Locator)[] {
  const literal = unquote(description)
  const text = description.replace(/^(the|an?) /i, '')
  const usable = USABLE[purpose]
  let name = unquote(text)
  let kind: Role[] | undefined
  for (const [nouns, roles] of NOUNS) {
    const match = new RegExp(`^(?:(.*?) )??(?:${nouns})$`, 'i').exec(text)
    const fitting = roles.filter((role) => !usable || usable.includes(role))
    if (!match || fitting.length === 0) continue
    name = unquote(match[1] ?? '')
    kind = fitting
    break
  }

  const ways: ((frame: Frame) => Locator)[] = []
  const add = (words: string, whole: boolean, roles?: Role[]) =>
    words && ways.push((frame) => named(frame, patternOf(words, whole), roles))
  for (const whole of [true, false]) {
    if (kind) add(name, whole, kind)
    for (const words of new Set([literal, kind ? literal : name])) {
      if (purpose === 'click') add(words, whole, CONTROLS)
      add(words, whole, usable)
    }
    // A link is often drawn as a button, and the other way round.
    if (whole && kind?.every((role) => PRESSABLE.includes(role))) add(name, whole, PRESSABLE)
    if (whole && kind && !name) ways.push((frame) => withRoles(frame, kind))
  }
  if (/^[\w -]+$/.test(name)) {
    const attributes = ['name', 'id', 'type'].map((attribute) => `[${attribute}="${name}" i]`).join()
    ways.push((frame) => frame.locator(attributes).and(withRoles(frame, kind ?? usable ?? CONTROLS)))
  }
  // Nothing parts the text of neighbouring elements, so a phrase may have no word boundary before it.
  if (!usable && !kind && literal.includes(' ')) ways.push((frame) => frame.getByText(literal))
  return ways
}

export const framesOf = (page: Page): Frame[] =>
  page
    .frames()
    .filter((frame) => isWeb(frame.url()) || /^about:(srcdoc|blank)/.test(frame.url()))
    .slice(0, MAX_FRAMES)

interface Matches {
  total: number
  /** Up to `limit` of them, frame by frame in document order. */
  slice(start: number, limit: number): Locator[]
  /** What a numbered target chose from. */
  among?: { description: string; index: number; all: Matches }
}

async function visible(page: Page, way: (frame: Frame) => Locator): Promise<Matches> {
  const groups = await Promise.all(
    framesOf(page).map(async (frame) => {
      const locator = way(frame).filter({ visible: true })
      // A frame may leave at any moment.
      const count = await locator.count().catch((error) => (frame.parentFrame() ? 0 : Promise.reject(error)))
      return { locator, count }
    }),
  )
  return {
    total: groups.reduce((sum, { count }) => sum + count, 0),
    slice: (start, limit) =>
      groups
        .flatMap(({ locator, count }) => Array.from({ length: count }, (_, index) => ({ locator, count, index })))
        .slice(start, start + limit)
        // A lone match stays strict, so that Playwright refuses to act if a second one appears.
        .map(({ locator, count, index }) => (count === 1 ? locator : locator.nth(index))),
  }
}

interface Listing {
  /** Another action would number the candidates differently. */
  purpose: Purpose
  total: number
  /** The name of each, and the text around it. */
  marks: string[]
}

/** For each description, the candidates as they were last listed. */
const listings = new WeakMap<Page, Map<string, Listing>>()

const tidied = (target: string) => target.trim().replace(/\s+/g, ' ')

/** What is visible and fits the description. "Delete button #2" is the second that fits "Delete button". */
export async function match(page: Page, target: string, purpose: Purpose): Promise<Matches> {
  const description = tidied(target)
  for (const way of readings(description, purpose)) {
    const matches = await visible(page, way)
    if (matches.total > 0) return matches
  }
  const [, rest, place] = /^(.+) #([1-9]\d*)$/.exec(description) ?? []
  if (!rest) return { total: 0, slice: () => [] }
  const all = await match(page, rest, listings.get(page)?.get(rest)?.purpose ?? purpose)
  const index = Number(place) - 1
  const chosen = all.slice(index, 1)
  return { total: chosen.length, slice: () => chosen, among: { description: rest, index, all } }
}

/** Runs in the page. It cuts texts generously, and they are cut again once secrets are masked. */
function inspect(elements: HTMLElement[], limit: number) {
  const tidy = (text?: string | null) => text?.trim().slice(0, 2000).replace(/\s+/g, ' ') || undefined
  return elements.slice(0, limit).map((element) => {
    const field = element as HTMLInputElement
    const tag = element.localName
    const isField = ['input', 'textarea', 'select'].includes(tag)
    const secret = field.type === 'password' || /password/.test(element.getAttribute('autocomplete') ?? '')
    const toggle = field.type === 'checkbox' || field.type === 'radio'
    const label = field.labels?.[0]?.cloneNode(true) as HTMLElement | undefined
    for (const inner of label?.querySelectorAll('select, textarea') ?? []) inner.remove()
    const labelledBy = element.getAttribute('aria-labelledby')?.split(/\s+/)
    const names = [
      labelledBy?.map((id) => element.ownerDocument.getElementById(id)?.textContent).join(' '),
      element.getAttribute('aria-label'),
      label?.textContent,
      isField ? /^(submit|button|reset)$/.test(field.type) && field.value : element.innerText,
      ...['placeholder', 'alt', 'title', 'name'].map((attribute) => element.getAttribute(attribute)),
    ]
    let around = element.parentElement
    while (around && tidy(around.innerText) === tidy(element.innerText)) around = around.parentElement
    return {
      tag,
      role: tidy(element.getAttribute('role')),
      type: tag === 'input' ? field.type : undefined,
      name: tidy(names.find((name) => name && tidy(name)) || ''),
      value: isField && !secret && !toggle ? tidy(field.value) : undefined,
      secret: secret || undefined,
      checked: toggle ? field.checked : element.ariaChecked ? element.ariaChecked === 'true' : undefined,
      disabled: element.matches(':disabled, [aria-disabled=true]') || undefined,
      href: tidy(element instanceof HTMLAnchorElement ? element.href : undefined),
      options:
        element instanceof HTMLSelectElement
          ? [...element.options].slice(0, 50).map(({ label }) => tidy(label) ?? '')
          : undefined,
      near: tidy(around?.innerText),
    }
  })
}

export type ElementInfo = ReturnType<typeof inspect>[number]

/** `near` is the text around an element. It is kept only where it must tell look-alikes apart. */
export async function describe(locator: Locator, secrets: Secrets, near = false): Promise<ElementInfo[]> {
  const found = await locator.evaluateAll(inspect, MAX_CONTROLS)
  return JSON.parse(JSON.stringify(found), (key, value) => {
    if (key === 'near' && !near) return undefined
    return typeof value === 'string' ? secrets.mask(value, key === 'href' ? 1000 : 200) : value
  })
}

export async function controlsOf(page: Page, secrets: Secrets, roles = CONTROLS): Promise<ElementInfo[]> {
  const lists = framesOf(page).map((frame) =>
    describe(withRoles(frame, roles).filter({ visible: true }), secrets).catch(() => []),
  )
  return (await Promise.all(lists)).flat().slice(0, MAX_CONTROLS)
}

/** Numbers the matches, for the caller to choose from. */
async function candidatesOf({ total, slice }: Matches, description: string, purpose: Purpose, secrets: Secrets) {
  const candidates = await Promise.all(
    slice(0, MAX_CANDIDATES).map(async (locator, index) => ({
      target: `${description} #${index + 1}`,
      ...(await describe(locator, secrets, true))[0],
    })),
  )
  const listing: Listing = { purpose, total, marks: candidates.map(({ name, near }) => `${name}\n${near}`) }
  return { listing, choices: `Use the target of one of these:\n${JSON.stringify(candidates)}` }
}

function remember(page: Page, description: string, listing: Listing): void {
  const earlier = [...(listings.get(page) ?? [])].slice(1 - MAX_LISTINGS)
  listings.set(page, new Map(earlier).set(description, listing))
}

/** Text may change by itself, as a clock's does, so that counts only if the candidate now has another number. */
function hasMoved(before: Listing, now: Listing, index: number): boolean {
  const mark = before.marks[index]
  if (mark !== undefined && now.marks[index] === mark) return false
  return now.total !== before.total || now.marks.includes(mark ?? '')
}

/** The one element that fits. Otherwise it throws, with what the caller needs to try again. */
export async function resolve(page: Page, target: string, purpose: Purpose, secrets: Secrets): Promise<Locator> {
  const matches = await match(page, target, purpose)
  const { total, among } = matches
  const before = among && listings.get(page)?.get(among.description)
  if (before && among.all.total > 0) {
    const { listing, choices } = await candidatesOf(among.all, among.description, before.purpose, secrets)
    if (hasMoved(before, listing, among.index)) {
      remember(page, among.description, listing)
      throw new ToolError(`The page has changed since "${target}" was listed, so nothing was done. ${choices}`)
    }
  }
  const [found] = matches.slice(0, 1)
  if (found && total === 1) return found
  if (total === 0) {
    const controls = await controlsOf(page, secrets, USABLE[purpose])
    const hints = controls.slice(0, 30).map(({ tag, type, role, name }) => ({ tag, type, role, name }))
    throw new ToolError(
      `Nothing visible fits "${target}". If it is yet to appear, use browser_wait. The page has:\n${JSON.stringify(hints)}`,
    )
  }
  const { listing, choices } = await candidatesOf(matches, tidied(target), purpose, secrets)
  remember(page, tidied(target), listing)
  throw new ToolError(`"${target}" fits ${total} elements, so nothing was done. ${choices}`)
}
