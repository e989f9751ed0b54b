import { type Stats, unwatchFile, watchFile } from 'node:fs'

const POLL_MS = 200
/** An editor may empty a file before it writes it, so a change counts once the file has been still this long. */
const SETTLE_MS = 300

/** Calls `onChange` after each edit, one call at a time. Polling follows renames and symbolic links, as events do not. */
export function watchConfig(file: string, onChange: () => Promise<void>): () => void {
  let timer: NodeJS.Timeout | undefined
  let turn = Promise.resolve()
  const changed = (_: Stats) => {
    clearTimeout(timer)
    timer = setTimeout(() => {
      turn = turn.then(onChange)
    }, SETTLE_MS).unref()
  }
  watchFile(file, { interval: POLL_MS, persistent: false }, changed)
  return () => {
    clearTimeout(timer)
    unwatchFile(file, changed)
  }
}
