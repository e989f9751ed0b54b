import { keepSubscription } from '@ferrule/client/node/relay'
import {
  backgroundTimer,
  Cancellation,
  ErrorCode,
  FerruleError,
  RpcError,
  type Timer,
  unlessAborted,
} from '@ferrule/jsonrpc'
import {
  ACKNOWLEDGED,
  type Call,
  type ClientFacts,
  type Exchange,
  filterOf,
  LIST_KINDS,
  LISTEN,
  listChanged,
  RESOURCE_UPDATED,
  type Result,
  type Service,
  type SessionHandle,
  type SubscriptionFilter,
} from '@ferrule/protocol'
import { park } from '@ferrule/protocol/link'
import type { Channel } from './channel.js'
import type { Occupant, ProcessCap } from './process-cap.js'

export interface UpstreamHost {
  readonly cap: ProcessCap
  readonly idleMs: number
  /** Makes a channel that is not yet open, once any backoff has passed. */
  createChannel(upstream: Upstream, onLost: (error: Error) => void): Promise<Channel>
  opened(upstream: Upstream, channel: Channel): void
  /** Records a failure, and returns what callers are told of it. */
  failed(error: unknown): unknown
  /** The upstream holds nothing any more. */
  forget(upstream: Upstream): void
  track(closing: Promise<unknown>): void
  log(text: string): void
}

/**
 * The server as one caller, or one group of callers, has it. It starts a channel when a call needs one and ends it
 * when idle. Subscriptions and parked calls belong here, so they outlast a channel.
 */
export class Upstream implements Occupant {
  channel: Channel | undefined = undefined
  /** The legacy sessions whose state lives in the channel. True for those that must end with it. */
  private readonly sessions = new Map<SessionHandle, boolean>()
  private readonly subscriptions = new Map<Call, { keepsAwake: boolean; hearsTools: boolean }>()
  private readonly lifetime = new Cancellation()
  /** Channels that take no new calls, and are finishing those that they have. */
  private readonly retiring = new Set<Channel>()
  private opening: Promise<Channel> | undefined = undefined
  /** Subscriptions that wait for the next channel. */
  private readonly dormant = new Set<() => void>()
  private lastActive = performance.now()
  private timer: Timer | undefined = undefined
  /** Callers that wait for a channel to open, or for a call that may be parked. */
  private waiting = 0
  private renewals = 0
  private readonly parked: Service = park((call) => (this.channel as Channel).serve(call))

  constructor(
    private readonly host: UpstreamHost,
    readonly client: ClientFacts,
    readonly principalKey: string,
    /** The session that has this upstream to itself. */
    public owner: SessionHandle | undefined,
  ) {}

  get busy(): boolean {
    return !!this.opening || this.waiting > 0 || !!this.channel?.busy || this.retiring.size > 0
  }

  get idleSince(): number | undefined {
    return this.busy || this.streaming ? undefined : this.lastActive
  }

  get parkedSince(): number | undefined {
    return this.channel?.asks && !this.opening && this.waiting === 0 && !this.streaming ? this.lastActive : undefined
  }

  private get streaming(): boolean {
    return (
      [...this.sessions.keys()].some((session) => session.connected) ||
      [...this.subscriptions].some(([call, { keepsAwake }]) => keepsAwake && (call.session?.connected ?? true))
    )
  }

  /** `endsWithProcess` says whether the caller's session should learn, by ending, that the server's state is lost. */
  serve(call: Call, endsWithProcess: boolean): Promise<Result> {
    const { channel } = this
    if (call.method === LISTEN) return this.listen(call)
    if (!channel?.ready) return this.startFor(call, endsWithProcess)
    if (call.session && !channel.modern && !this.sessions.has(call.session)) this.join(call.session, endsWithProcess)
    // A legacy server hands out no state, so a call that brings some is a retry, and must not run as a new call.
    const mayPark = channel.asks || (!channel.modern && typeof call.params.requestState === 'string')
    return mayPark ? this.visit(call) : channel.serve(call)
  }

  open(): Promise<Channel> {
    if (this.lifetime.aborted) return Promise.reject(this.lifetime.reason)
    if (this.channel?.ready) return Promise.resolve(this.channel)
    this.opening ??= this.start().finally(() => {
      this.opening = undefined
      if (!this.channel) this.tidy()
    })
    return this.opening
  }

  announceTools(): void {
    for (const [call, { hearsTools }] of this.subscriptions) if (hearsTools) call.notify(listChanged('tools'))
  }

  evict(): void {
    this.stop(new RpcError(ErrorCode.InternalError, "The server's process was ended to make room for another"))
  }

  /** Lets the channel finish its calls, and sends new ones to a fresh channel. Sessions go on. */
  renew(): void {
    const { channel } = this
    if (this.opening)
      this.opening.then(
        () => this.renew(),
        () => {},
      )
    if (!channel?.ready) return
    this.retire(channel, false)
    if (this.subscriptions.size > 0) this.open().catch(() => {})
  }

  close(reason: RpcError): void {
    this.lifetime.cancel(reason)
    for (const channel of this.retiring) this.host.track(channel.connection.close())
    this.stop(reason)
  }

  /** With `counts`, the channel keeps a place under the cap until it ends. */
  private retire(channel: Channel, counts: boolean): void {
    const { host, lastActive } = this
    const end = () => {
      if (!this.retiring.delete(channel)) return
      const closing = channel.connection.close()
      host.cap.release(place, counts ? closing : undefined)
      host.track(closing)
      this.tidy()
    }
    const place: Occupant = {
      idleSince: undefined,
      get parkedSince() {
        return channel.parked ? lastActive : undefined
      },
      evict: end,
    }
    this.channel = undefined
    this.renewals++
    this.retiring.add(channel)
    host.cap.release(this)
    if (counts) host.cap.acquire(place)
    channel.onIdle = end
    if (!channel.busy) end()
  }

  private async replace(spent: Channel, call: Call): Promise<Result> {
    if (this.channel === spent) {
      this.host.log("Starting it afresh: its next question could not be told from a cancelled call's")
      this.retire(spent, true)
    }
    return (await unlessAborted(this.open(), call.exchange)).serve(call)
  }

  private async visit(call: Call): Promise<Result> {
    this.waiting++
    try {
      return await this.parked(call)
    } finally {
      this.waiting--
      this.lastActive = performance.now()
      this.tidy()
    }
  }

  private async startFor(call: Call, endsWithProcess: boolean): Promise<Result> {
    const { renewals } = this
    this.waiting++
    try {
      const channel = await unlessAborted(this.open(), call.exchange)
      // A process that is gone already must not be started again and again for one call.
      return this.channel === channel || this.renewals !== renewals
        ? this.serve(call, endsWithProcess)
        : channel.serve(call)
    } finally {
      this.waiting--
      this.tidy()
    }
  }

  private async start(): Promise<Channel> {
    const { host } = this
    const room = host.cap.acquire(this)
    let channel: Channel | undefined
    try {
      await unlessAborted(room, this.lifetime)
      channel = await host.createChannel(this, (error) => this.channel === channel && this.stop(host.failed(error)))
      if (this.lifetime.aborted) throw this.lifetime.reason
      this.channel = channel
      await channel.connection.open()
    } catch (error) {
      this.channel = undefined
      this.release(channel)
      throw this.lifetime.aborted ? this.lifetime.reason : host.failed(error)
    }
    channel.onIdle = () => {
      this.lastActive = performance.now()
    }
    channel.onSpent = this.replace.bind(this, channel)
    channel.onIdle()
    host.opened(this, channel)
    this.checkIdle()
    for (const wake of this.dormant) wake()
    return channel
  }

  private release(channel: Channel | undefined): void {
    // The calls that a lost process leaves behind must first fail with its own error.
    const closing = channel && Promise.resolve().then(() => channel.connection.close())
    this.host.cap.release(this, closing)
    if (closing) this.host.track(closing)
  }

  private stop(reason: unknown): void {
    const { channel } = this
    this.channel = undefined
    clearTimeout(this.timer)
    for (const [session, endsWithProcess] of [...this.sessions]) {
      this.sessions.delete(session)
      if (endsWithProcess) session.close(reason)
    }
    if (channel) this.release(channel)
    this.tidy()
  }

  private tidy(): void {
    if (!this.channel && !this.busy && this.subscriptions.size === 0) this.host.forget(this)
  }

  private join(session: SessionHandle, endsWithProcess: boolean): void {
    this.sessions.set(session, endsWithProcess)
    session.lifetime.watch(() => this.sessions.delete(session))
  }

  /** A session has its own expiry, and keeps the channel until then. */
  private checkIdle(): void {
    const { idleMs } = this.host
    const since = this.sessions.size > 0 ? undefined : this.idleSince
    const left = since === undefined ? idleMs : since + idleMs - performance.now()
    clearTimeout(this.timer)
    if (left > 0) this.timer = backgroundTimer(() => this.checkIdle(), left)
    else this.stop(new FerruleError('closed', 'The server was idle'))
  }

  private nextChannel(signal: Cancellation): Promise<void> {
    let wake = () => {}
    const woken = new Promise<void>((resolve) => {
      wake = resolve
    })
    this.dormant.add(wake)
    return unlessAborted(woken, signal).finally(() => this.dormant.delete(wake))
  }

  private async listen(call: Call): Promise<Result> {
    const wanted = filterOf(call)
    // A process that is not running changes no list, so listening for that alone does not keep one running.
    const state = { keepsAwake: true, hearsTools: false }
    const watchesMore = !!(wanted.resourceSubscriptions || wanted.taskIds)
    const lifetime = new Cancellation()
    const end = (reason: unknown) => lifetime.cancel(reason)
    const attach = async (exchange: Exchange) => {
      if (!state.keepsAwake && !this.channel?.ready) await this.nextChannel(exchange)
      const channel = await unlessAborted(this.open(), exchange)
      state.keepsAwake = watchesMore || !channel.isProcess
      return channel.connection.serve(call.with({ exchange })).catch((error) => {
        // A channel that the bridge has closed is no reason to stop listening.
        throw error instanceof FerruleError ? new FerruleError('connection_lost', error.message) : error
      })
    }
    this.subscriptions.set(call, state)
    call.exchange.watch(end)
    this.lifetime.watch(end)
    try {
      await keepSubscription({
        listen: attach,
        onStart: (params) => {
          state.hearsTools = !!(params?.notifications as SubscriptionFilter | undefined)?.toolsListChanged
          call.notify(ACKNOWLEDGED, params)
        },
        onNotification: (method, params) => call.notify(method, params),
        onResume: (granted) => {
          for (const kind of LIST_KINDS) if (granted[`${kind}ListChanged`]) call.notify(listChanged(kind))
          for (const uri of granted.resourceSubscriptions ?? []) call.notify(RESOURCE_UPDATED, { uri })
        },
        onDiagnostic: (text) => this.host.log(text),
        timeoutMs: Infinity,
        lifetime,
        reconnect: true,
      })
      await new Promise((resolve) => lifetime.watch(resolve))
      return {}
    } finally {
      this.lifetime.unwatch(end)
      this.subscriptions.delete(call)
      this.tidy()
    }
  }
}
