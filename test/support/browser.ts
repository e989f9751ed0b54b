import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Browser } from 'playwright-core'
import { bundle } from './bundle.js'
import { findProgram } from './programs.js'

/** For `describe.skipIf(!chromiumPath)`. */
export const chromiumPath = findProgram('chromium', 'chromium-browser', 'google-chrome')

export const CHROMIUM_ARGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  // The address bar's popup is a web page, which costs each context half a second, even with no window.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
]

/** Starts a headless Chromium that makes no requests of its own. */
export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import('playwright-core')
  return chromium.launch({ executablePath: chromiumPath, args: CHROMIUM_ARGS })
}

/** Serves, on an origin of its own, an empty page in which the exports of the module `entry` are the global `app`. */
export async function servePage(entry: string): Promise<{ origin: string; close(): void }> {
  const script = await bundle(entry, { format: 'iife', globalName: 'app' })
  const page = '<!doctype html><link rel="icon" href="data:,"><script src="/app.js"></script>'
  const server = createServer((request, response) => {
    const [type, body] = request.url === '/app.js' ? ['text/javascript', script] : ['text/html', page]
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  }
}
