import {
  type Call,
  type Implementation,
  type Limits,
  type Middleware,
  RefusalError,
  type Servable,
  type Service,
} from '@ferrule/protocol'
import { BRIDGE_INFO, type Relay, type RelaySettings } from './relay/relay.js'

const REQUEST_METHODS = /^(initialize|ping|server|tools|prompts|resources|completion|logging|tasks|subscriptions)(\/|$)/

/** One server at its own address, and as a member of the merged one. Both ways lead through the same guards. */
export class Site implements Servable {
  readonly verbatim = true
  readonly pinned = true
  readonly limits: Limits
  /** A legacy session ends when its process does, so that its client learns of the loss. */
  direct!: Service
  /** `direct`, for requests to this server's own address. */
  service!: Service
  /** A lost process is restarted unseen: the session has other servers, or no way to begin again. */
  resilient!: Service
  /** `resilient`, whichever guards are in force. */
  readonly member: Service = (call) => this.resilient(call)
  private notice!: Service
  private guards: readonly Middleware[] = []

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
  protect(guards: readonly Middleware[] = this.guards): void {
    const { relay, settings } = this
    const chain = [...[settings.tap, settings.observe].flatMap((observer) => observer?.(relay.name) ?? []), ...guards]
    const through = (last: Service) => chain.reduceRight((next, wrap) => wrap(next), last)
    this.guards = guards
    this.direct = through((call) => relay.serve(call, true))
    this.service = settings.telemetry?.inbound(this.direct) ?? this.direct
    this.resilient = through((call) => relay.serve(call, false))
    this.notice = through((call) => {
      relay.notify(call)
      return {}
    })
  }

  /** Refuses new calls. A retry that brings a question's answer belongs to a call that has begun. */
  retire(): void {
    const closed: Middleware = (next) => (call) => {
      if (call.params.requestState !== undefined) return next(call)
      throw new RefusalError(404, `The server "${this.relay.name}" is no longer served`)
    }
    this.protect([closed, ...this.guards])
  }

  /**
   * A server may run a method whether or not it comes with an id. So the protocol's own requests are dropped here,
   * and any other method passes the guards as a call does. Nobody can be told of a refusal.
   */
  onNotification(notification: Call): void {
    if (!REQUEST_METHODS.test(notification.method)) (async () => this.notice(notification))().catch(() => {})
  }

  onError(error: unknown, reference: string): void {
    this.relay.log(`Error ${reference}: ${error instanceof Error ? error.stack : error}`)
  }
}
