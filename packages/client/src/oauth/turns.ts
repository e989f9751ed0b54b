import { unlessAborted } from '@ferrule/jsonrpc'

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
