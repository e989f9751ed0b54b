import { FerruleError } from './errors.js'

type Listener = (reason: unknown) => void

/** An `AbortSignal` that costs nothing until somebody asks for the real one. */
export class Cancellation {
  aborted = false
  reason: unknown = undefined
  /** Most calls have one listener, which needs no set. */
  private first: Listener | undefined = undefined
  private listeners: Set<Listener> | undefined = undefined
  private controller: AbortController | undefined = undefined

  get signal(): AbortSignal {
    this.controller ??= new AbortController()
    if (this.aborted) this.controller.abort(this.reason)
    return this.controller.signal
  }

  /** Calls `listener` once on cancellation, or now if that has happened. */
  watch(listener: Listener): void {
    if (this.aborted) listener(this.reason)
    else if (!this.first && !this.listeners) this.first = listener
    else if (this.first !== listener) {
      this.listeners ??= new Set()
      this.listeners.add(listener)
    }
  }

  unwatch(listener: Listener): void {
    if (this.first === listener) this.first = undefined
    else this.listeners?.delete(listener)
  }

  cancel(reason: unknown = new FerruleError('cancelled', 'The call was cancelled')): void {
    if (this.aborted) return
    this.aborted = true
    this.reason = reason
    this.controller?.abort(reason)
    this.first?.(reason)
    this.first = undefined
    if (this.listeners) for (const listener of this.listeners) listener(reason)
    this.listeners = undefined
  }
}

const followers = /* @__PURE__ */ new WeakMap<AbortSignal, Cancellation>()

/** One listener serves every call that shares a signal, so a long-lived signal collects none. */
export function cancellationOf(signal: AbortSignal | Cancellation): Cancellation {
  if (signal instanceof Cancellation) return signal
  const known = followers.get(signal)
  if (known) return known
  const follower = new Cancellation()
  followers.set(signal, follower)
  if (signal.aborted) follower.cancel(signal.reason)
  else signal.addEventListener('abort', () => follower.cancel(signal.reason), { once: true })
  return follower
}

/** Settles as `promise` does, unless the signal aborts first. The work itself goes on. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal | Cancellation | undefined): Promise<T> {
  if (!signal) return promise
  const cancellation = cancellationOf(signal)
  return new Promise((resolve, reject) => {
    cancellation.watch(reject)
    promise.then(resolve, reject).then(() => cancellation.unwatch(reject))
  })
}
