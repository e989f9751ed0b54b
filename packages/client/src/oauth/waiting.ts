/** Stops waiting for `work` when `signal` aborts. The work itself goes on. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return work
  // A signal of its own, because Node warns when more than ten listeners wait on one.
  const own = AbortSignal.any([signal])
  return new Promise((resolve, reject) => {
    const abort = () => reject(own.reason)
    if (own.aborted) abort()
    own.addEventListener('abort', abort)
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => own.removeEventListener('abort', abort))
  })
}

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout>
  const elapsed = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, ms)
  })
  return unlessAborted(elapsed, signal).finally(() => clearTimeout(timer))
}

/** Runs one piece of work at a time. Those who waited on the same topic share its failure, so a person is asked once. */
export class Turns {
  #current?: { topic: string; done: Promise<unknown>; signal?: AbortSignal }

  /** Resolves to undefined, without taking a turn, as soon as `needless` says so. */
  async take<T>(
    topic: string,
    work: () => Promise<T>,
    signal?: AbortSignal,
    needless?: () => boolean,
  ): Promise<T | undefined> {
    while (!needless?.()) {
      signal?.throwIfAborted()
      const other = this.#current
      if (!other) {
        const done = work().finally(() => {
          this.#current = undefined
        })
        this.#current = { topic, done, signal }
        return done
      }
      await unlessAborted(other.done, signal).catch((error) => {
        if (other.topic === topic && !other.signal?.aborted) throw error
      })
    }
    return undefined
  }
}
