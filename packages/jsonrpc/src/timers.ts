import { type Cancellation, unlessAborted } from './cancellation.js'

export type Timer = ReturnType<typeof setTimeout>

/** Longer delays overflow, and fire at once. */
export const MAX_DELAY_MS: number = 2 ** 31 - 1

export const startTimer = (run: () => void, ms: number): Timer => setTimeout(run, Math.min(ms, MAX_DELAY_MS))

/** A timer that does not keep the process alive, on runtimes that have such a thing. */
export function backgroundTimer(run: () => void, ms: number): Timer {
  const timer = startTimer(run, ms)
  timer.unref?.()
  return timer
}

export function sleep(ms: number, signal?: AbortSignal | Cancellation): Promise<void> {
  let timer: Timer
  const elapsed = new Promise<void>((resolve) => {
    timer = startTimer(resolve, ms)
  })
  return unlessAborted(elapsed, signal).finally(() => clearTimeout(timer))
}

/** Waits for `work`, but for no longer than `ms`, and leaves no timer behind. `work` must not reject. */
export function within(work: unknown, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = startTimer(resolve, ms)
    Promise.resolve(work).then(() => resolve(clearTimeout(timer)))
  })
}

/** Doubles with each attempt, counted from 0, and is spread over its upper half so that clients do not retry in step. */
export const backoff = (attempt: number, firstMs: number, maxMs = 30_000): number =>
  Math.min(firstMs * 2 ** attempt, maxMs) * (0.5 + Math.random() / 2)
