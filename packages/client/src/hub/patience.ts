import { startTimer } from '@ferrule/jsonrpc'

/** With nothing in hand there is nobody to hold back, so the first success gets this many times as long. */
const FIRST_FACTOR = 5

/**
 * Waits for several servers, of which any may hang. Nothing tells a hanging server from a slow one, so this resolves
 * when all have an outcome, or when `graceMs` has passed since the latest success. Outcomes never reject.
 */
export function waitForMost(outcomes: readonly Promise<boolean>[], graceMs: number): Promise<void> {
  return new Promise((resolve) => {
    let open = outcomes.length
    if (open === 0) return resolve()
    const finish = () => {
      open = 0
      clearTimeout(timer)
      resolve()
    }
    let timer = startTimer(finish, graceMs * FIRST_FACTOR)
    for (const outcome of outcomes) {
      outcome.then((succeeded) => {
        if (--open <= 0) return finish()
        if (!succeeded) return
        clearTimeout(timer)
        timer = startTimer(finish, graceMs)
      })
    }
  })
}
