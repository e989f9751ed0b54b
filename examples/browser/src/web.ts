import { ToolError } from '@ferrule/server'

export const ONLY_WEB = 'Only http and https pages can be opened'

export const isWeb = (url: string): boolean => /^https?:\/\//i.test(url)

/** Reads an address as an address bar does: one with no scheme gets https, or http on this machine. */
export function webUrl(text: string): URL {
  const typed = text.trim()
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(typed)
  const local = /^(localhost|127\.0\.0\.1|\[::1\])([:/?#]|$)/i.test(typed)
  const full = hasScheme ? typed : `${local ? 'http' : 'https'}://${typed}`
  if (/^[/\\.]/.test(typed) || !URL.canParse(full)) {
    throw new ToolError('That is not a web address. Give one such as https://example.com, or use browser_search')
  }
  const url = new URL(full)
  if (!isWeb(url.href)) throw new ToolError(`${ONLY_WEB}, and this address is ${url.protocol}`)
  return url
}

/**
 * Runs in every frame, before its own scripts. Chromium hands a scheme such as mailto: to another program without
 * loading anything, so no request would show it.
 */
export function stayOnWeb(): void {
  const leaves = (address: string) =>
    !/^(https?|about|javascript):/.test(URL.parse(address, document.baseURI)?.href ?? 'about:')
  const { navigation } = window as unknown as { navigation?: EventTarget }
  navigation?.addEventListener('navigate', (event) => {
    const { url } = (event as Event & { destination: { url: string } }).destination
    // Pages build frames of their own from these two.
    if (leaves(url) && (window === top || !/^(blob|data):/.test(url))) event.preventDefault()
  })
  const stopLink = (event: Event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement)
    if (link && leaves(link.href)) event.preventDefault()
  }
  addEventListener('click', stopLink, true)
  const { open } = window
  window.open = (url, ...rest) => (leaves(String(url ?? '')) ? null : open.call(window, url, ...rest))
}
