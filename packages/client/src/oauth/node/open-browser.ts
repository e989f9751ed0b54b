import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { webAddress } from '../addresses.js'
import { failure } from '../errors.js'

/** None of these is a shell. Windows' `start` is one, and would act on each `&` in the address. */
const OPENERS: Record<string, [string, ...string[]]> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
}

/** Opens a web address in the program that `BROWSER` names, or else the system's default browser. */
export async function openBrowser(address: string | URL): Promise<void> {
  const { href } = webAddress(String(address), 'The page to open')
  const [command, ...args] = process.env.BROWSER ? [process.env.BROWSER] : (OPENERS[process.platform] ?? ['xdg-open'])
  const child = spawn(command, [...args, href], { stdio: 'ignore', detached: true })
  await once(child, 'spawn').catch((error) => {
    throw failure(`Could not start ${command}. Set BROWSER to a browser's program`, error)
  })
  child.unref()
}
