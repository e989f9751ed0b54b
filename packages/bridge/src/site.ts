import type { Call, Implementation, Limits, Middleware, Servable, Service } from '@ferrule/protocol'
import { BRIDGE_INFO, type Relay, type RelaySettings } from './relay/relay.js'

/** One server at its own address, and as a member of the merged one. Both ways lead through the same guards. */
export class Site implements Servable {
  readonly verbatim = true
  readonly limits: Limits
  /** A legacy session ends when its process does, so that its client learns of the loss. */
  service!: Service
  /** A lost process is restarted unseen: the session has other servers, or no way to begin again. */
  resilient!: Service
  /** `resilient`, whichever guards are in force. */
  readonly member: Service = (call) => this.resilient(call)

  constructor(
    readonly relay: Relay,
    private readonly settings: RelaySettings,
  ) {
    this.limits = settings.limits
    this.protect([])
  }

  get info(): Implementation {
    return this.relay.info ?? BRIDGE_INFO
  }

  /** `guards` are outermost first. */
  protect(guards: readonly Middleware[]): void {
    const { relay, settings } = this
    const chain = settings.observe ? [settings.observe(relay.name), ...guards] : guards
    const through = (endsWithProcess: boolean) =>
      chain.reduceRight<Service>(
        (next, wrap) => wrap(next),
        (call) => relay.serve(call, endsWithProcess),
      )
    this.service = through(true)
    this.resilient = through(false)
  }

  onNotification(notification: Call): void {
    this.relay.notify(notification)
  }

  onError(error: unknown, reference: string): void {
    this.relay.log(`Error ${reference}: ${error instanceof Error ? error.stack : error}`)
  }
}
