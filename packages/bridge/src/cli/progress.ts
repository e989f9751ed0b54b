import type { CallOptions } from '@ferrule/client'
import { excerpt } from '@ferrule/protocol'
import { bar } from './output.js'
import { report, showStatus } from './terminal.js'

/** The least time between two lines in a log. */
const GAP_MS = 1000

export const progressBar = (share: number): string =>
  `${bar(share, 20).padEnd(20, '░')} ${Math.floor(Math.min(share, 1) * 100)}%`

/** Shows a call's progress on stderr: in place on a terminal, and elsewhere as occasional lines. */
export function showProgress(): Pick<CallOptions, 'onProgress' | 'onTask'> {
  const { isTTY } = process.stderr
  let quietUntil = 0
  let last = ''
  const show = (line: string) => {
    if (line === last || (!isTTY && performance.now() < quietUntil)) return
    last = line
    quietUntil = performance.now() + GAP_MS
    if (isTTY) showStatus(line)
    else report(line)
  }
  return {
    onProgress({ progress, total, message }) {
      const amount = !total
        ? `Progress: ${progress}`
        : isTTY
          ? progressBar(progress / total)
          : `Progress: ${progress}/${total}`
      show(excerpt(`${amount} ${message ?? ''}`))
    },
    onTask: ({ status, statusMessage }) => show(excerpt(`Task ${status}${statusMessage ? `: ${statusMessage}` : ''}`)),
  }
}
