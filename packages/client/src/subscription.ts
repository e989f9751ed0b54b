import { backoff, Cancellation, FerruleError, messageOf, RpcError, sleep, startTimer } from '@ferrule/jsonrpc'
import { ACKNOWLEDGED, type Exchange, hasCode, Listener, type Params, type SubscriptionFilter } from '@ferrule/protocol'

export interface Subscription {
  /** The part of the filter that the server has agreed to. */
  readonly granted: SubscriptionFilter
  close(): void
}

export interface SubscriptionOptions {
  /** Sends one `subscriptions/listen`, which lasts until it ends or fails. */
  listen(exchange: Exchange): Promise<unknown>
  onNotification(method: string, params: Params): void
  /** Gets the first acknowledgement, before any event. */
  onStart?(acknowledgement: Params): void
  /** The subscription is back after a gap, in which events may have been missed. */
  onResume(granted: SubscriptionFilter): void
  onDiagnostic(text: string): void
  /** How long the first acknowledgement may take. */
  timeoutMs: number
  /** Ends the subscription. */
  lifetime: Cancellation
  reconnect: boolean
}

/** A subscription that lasted this long was healthy, so the next one need not wait. */
const HEALTHY_MS = 10_000

/** Resolves once the server has acknowledged, and from then on listens again whenever the stream ends. */
export function keepSubscription(options: SubscriptionOptions): Promise<Subscription> {
  const active = new Cancellation()
  const stop = (reason?: unknown) => active.cancel(reason)
  let subscription: { granted: SubscriptionFilter; close(): void } | undefined
  options.lifetime.watch(stop)
  active.watch(() => options.lifetime.unwatch(stop))

  return new Promise((resolve, reject) => {
    const late = () =>
      stop(
        new FerruleError('timeout', `The subscription was not acknowledged within ${options.timeoutMs} ms (timeoutMs)`),
      )
    const timer = startTimer(late, options.timeoutMs)
    active.watch((reason) => {
      clearTimeout(timer)
      reject(reason)
    })

    function hear(method: string, params: Params): void {
      const granted = (params.notifications ?? {}) as SubscriptionFilter
      if (method !== ACKNOWLEDGED) options.onNotification(method, params)
      else if (subscription) {
        subscription.granted = granted
        options.onResume(granted)
      } else {
        clearTimeout(timer)
        subscription = { granted, close: () => stop() }
        options.onStart?.(params)
        resolve(subscription)
      }
    }

    async function run(): Promise<void> {
      for (let failures = 0; !active.aborted; failures++) {
        const exchange = new Listener(hear)
        const end = (reason: unknown) => exchange.cancel(reason)
        const since = performance.now()
        active.watch(end)
        const error = await options.listen(exchange).then(
          () => new FerruleError('connection_lost', 'The server ended the subscription'),
          (thrown: unknown) => thrown,
        )
        active.unwatch(end)
        if (active.aborted || !subscription || !options.reconnect || hasCode(error, 'closed')) throw error
        if (error instanceof RpcError)
          options.onDiagnostic(`A subscription failed, and will be tried again: ${messageOf(error)}`)
        if (performance.now() - since > HEALTHY_MS) failures = 0
        await sleep(backoff(failures, 100), active)
      }
    }
    run().catch(stop)
  })
}
