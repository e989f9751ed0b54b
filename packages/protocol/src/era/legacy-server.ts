import { isObject, type JsonObject, RpcError, unlessAborted } from '@ferrule/jsonrpc'
import { type Call, Exchange } from '../call.js'
import type { Catalogue } from '../catalogue.js'
import { ACKNOWLEDGED, changedList, DISCOVER, LISTEN, listFilter, RESOURCE_UPDATED, wantsLog } from '../methods.js'
import { allPages } from '../pages.js'
import { filterOf } from '../subscription-filter.js'
import type { LogLevel, Params, Result, SubscriptionFilter } from '../types.js'
import type { ServerFacts } from './handshake.js'
import { LegacyTasks } from './legacy-tasks.js'
import { declinedUrl, modernOutcome } from './project.js'
import { isModern } from './revisions.js'

interface Subscriber {
  call: Call
  granted: SubscriptionFilter
  reject(error: unknown): void
}

interface Watch {
  count: number
  subscribed: Promise<unknown>
  /** The latest update that came before the subscription was acknowledged. */
  early?: Params
}

export interface LegacyWire {
  send(call: Call): Promise<Result>
  /** The id, and so the progress token, of the next request. */
  nextId(): number
  /** Resolves once messages that belong to no request can arrive. */
  listening(): Promise<void>
}

/** A legacy server, as a modern service: it keeps the subscriptions and log level that such a server expects. */
export class LegacyServer {
  private readonly subscribers = new Set<Subscriber>()
  private readonly watched = new Map<string, Watch>()
  private logLevel: LogLevel | undefined = undefined
  private settingLevel: Promise<unknown> | undefined = undefined
  private listing: Promise<unknown> | undefined = undefined
  private closed: unknown = undefined
  readonly tasks: LegacyTasks | undefined

  constructor(
    private readonly wire: LegacyWire,
    private readonly facts: ServerFacts,
    private readonly catalogue: Catalogue,
  ) {
    const cancel = (call: Call, taskId: unknown) => this.aside(call, 'tasks/cancel', { taskId }).catch(() => {})
    this.tasks = isObject((facts.capabilities as JsonObject).tasks) ? new LegacyTasks(wire, cancel) : undefined
  }

  serve(call: Call): Promise<Result> {
    const { method, params, client } = call
    if (method === DISCOVER) return Promise.resolve(this.discovered(call))
    if (method === LISTEN) return this.listen(call)
    if (client.logLevel !== undefined && !wantsLog(this.logLevel, client.logLevel)) this.lowerLevel(call)
    if (this.settingLevel) return unlessAborted(this.settingLevel, call.exchange).then(() => this.serve(call))
    if (params.inputResponses !== undefined) return this.retry(call)
    const { tasks } = this
    if (!tasks) return this.wire.send(call)
    if (method === 'tools/call') return params.task ? tasks.create(call) : this.callTool(call, tasks)
    return method.startsWith('tasks/') ? tasks.inquire(call) : this.wire.send(call)
  }

  /** Turns a legacy error into what a modern caller expects. One of them is a question. */
  recover(error: RpcError, call: Call): Result {
    const outcome = isModern(call.client.revision) ? modernOutcome(error, call) : error
    if (outcome instanceof RpcError) throw outcome
    return outcome
  }

  /** Passes a change on to those who listen for it. False if nobody does. */
  dispatch(method: string, params: Params | undefined): boolean {
    const list = changedList(method)
    if (!list && method !== RESOURCE_UPDATED) return false
    const uri = String(params?.uri)
    // An update may name a part of the resource that was subscribed to.
    const covers = this.watched.has(uri)
      ? (each: string) => each === uri
      : (each: string) => uri.startsWith(each.replace(/\/?$/, '/'))
    let heard = false
    for (const { call, granted } of this.subscribers) {
      if (!(list ? granted[`${list}ListChanged`] : granted.resourceSubscriptions?.some(covers))) continue
      call.notify(method, params)
      heard = true
    }
    if (heard || list) return heard
    // A subscription that was lost with the session tells its listener when it is back.
    if (this.closed) return true
    const pending = [...this.watched].find(([each]) => covers(each))?.[1]
    if (pending) pending.early = params
    return !!pending
  }

  close(error: unknown): void {
    this.closed = error
    for (const { reject } of this.subscribers) reject(error)
  }

  private discovered(call: Call): Result {
    const { discovered, capabilities } = this.facts
    return this.tasks && isModern(call.client.revision)
      ? { ...discovered, capabilities: { ...capabilities, tasks: undefined } }
      : discovered
  }

  /** A request of the adapter's own, which the caller's cancellation and progress do not touch. */
  private aside(call: Call, method: string, params: Params): Promise<Result> {
    return this.wire.send(call.with({ method, params, exchange: Object.assign(new Exchange(), { timeoutMs: 30_000 }) }))
  }

  /** The server has one level for all callers, so it only ever gets lower. Each caller's own level filters again. */
  private lowerLevel(call: Call): void {
    this.logLevel = call.client.logLevel
    if (!this.facts.capabilities.logging) return
    const done = () => {
      this.settingLevel = undefined
    }
    this.settingLevel = this.aside(call, 'logging/setLevel', { level: this.logLevel }).then(done, done)
  }

  /** The retry after a URL elicitation. To the server it is a plain new call. */
  private retry(call: Call): Promise<Result> {
    const declined = declinedUrl(call.params)
    if (declined) return Promise.reject(declined)
    return this.serve(call.with({ params: { ...call.params, inputResponses: undefined, requestState: undefined } }))
  }

  /** Some tools of 2025-11-25 run only as tasks. The caller sees an ordinary call. */
  private async callTool(call: Call, tasks: LegacyTasks): Promise<Result> {
    const { catalogue, wire } = this
    if (!catalogue.current) {
      const page = async (params: Params) =>
        catalogue.learn(params, await this.aside(call, 'tools/list', params), false)
      // If the list fails, the call itself will show what is wrong.
      const done = () => {
        this.listing = undefined
      }
      this.listing ??= allPages('tools', page).then(done, done)
      await unlessAborted(this.listing, call.exchange)
    }
    const execution = (catalogue.get(call.params.name) as JsonObject | undefined)?.execution
    return isObject(execution) && execution.taskSupport === 'required' ? tasks.follow(call) : wire.send(call)
  }

  private async listen(call: Call): Promise<Result> {
    const wanted = filterOf(call)
    const { capabilities } = this.facts
    // Many servers announce changes without declaring `listChanged`.
    const granted = listFilter((kind) => wanted[`${kind}ListChanged`] && capabilities[kind])
    const held = (capabilities.resources?.subscribe && wanted.resourceSubscriptions) || []
    try {
      const subscribed = Promise.all(held.map((uri) => this.watch(call, uri)))
      const [outcomes] = await Promise.all([subscribed, this.wire.listening()])
      if (this.closed) throw this.closed
      if (held.length > 0) granted.resourceSubscriptions = held.filter((_, index) => outcomes[index])
      return await new Promise((_, fail) => {
        const reject = (error: unknown) => {
          this.subscribers.delete(subscriber)
          fail(error)
        }
        const subscriber = { call, granted, reject }
        this.subscribers.add(subscriber)
        call.notify(ACKNOWLEDGED, { notifications: granted })
        call.exchange.watch(reject)
        for (const uri of granted.resourceSubscriptions ?? []) {
          const watch = this.watched.get(uri) as Watch
          if (watch.early) call.notify(RESOURCE_UPDATED, watch.early)
          watch.early = undefined
        }
      })
    } finally {
      for (const uri of held) this.unwatch(call, uri)
    }
  }

  /** Resolves with false if the server refuses this resource. A call for credentials or patience goes to the caller. */
  private watch(call: Call, uri: string): Promise<boolean> {
    const entry = this.watched.get(uri) ?? { count: 0, subscribed: this.aside(call, 'resources/subscribe', { uri }) }
    entry.count++
    this.watched.set(uri, entry)
    return entry.subscribed.then(
      () => true,
      (error) => (error instanceof RpcError && ![401, 403, 429].includes(error.code) ? false : Promise.reject(error)),
    )
  }

  private unwatch(call: Call, uri: string): void {
    const entry = this.watched.get(uri)
    if (!entry || --entry.count > 0) return
    this.watched.delete(uri)
    entry.subscribed
      .then(() => (this.watched.has(uri) ? {} : this.aside(call, 'resources/unsubscribe', { uri })))
      .catch(() => {})
  }
}
