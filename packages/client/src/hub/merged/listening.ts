import { backoff, Cancellation, sleep, unlessAborted } from '@ferrule/jsonrpc'
import {
  ACKNOWLEDGED,
  type Call,
  filterOf,
  LIST_KINDS,
  Listener,
  listChanged,
  listFilter,
  type Params,
  RESOURCE_UPDATED,
  type Result,
  remember,
  type SubscriptionFilter,
} from '@ferrule/protocol'
import { waitForMost } from '../patience.js'
import { declines, type FanOut, type Member } from './fan-out.js'
import type { ResourceRoutes } from './resources.js'
import { ownTaskId, taskPrefix, withTaskId } from './tasks.js'

const MAX_EARLY = 1000
/** A subscription that lasted this long was healthy, so the next one need not wait long. */
const HEALTHY_MS = 10_000

/** One caller's `subscriptions/listen`, held on every member for as long as the caller holds it. */
export class Listening {
  private readonly wanted: SubscriptionFilter
  private readonly held = new Map<string, { member: Member; active: Cancellation }>()
  /** The URIs to ask of each member, by its name. Unset until they are known. */
  private uris: Map<string, string[]> | undefined = undefined
  private readonly granted = { resourceSubscriptions: new Set<string>(), taskIds: new Set<string>() }
  /** Events that came before the acknowledgement, which must be first. */
  private early: Map<string, [string, Params | undefined]> | undefined = new Map()

  constructor(
    readonly call: Call,
    private readonly fanOut: FanOut,
  ) {
    this.wanted = filterOf(call)
  }

  async run(routes: ResourceRoutes): Promise<Result> {
    const { call, wanted, granted } = this
    try {
      const asked = wanted.resourceSubscriptions ?? []
      const owners = await routes.owners(call, asked)
      const uris = new Map<string, string[]>()
      asked.forEach((uri, at) => {
        for (const { name } of owners[at] ?? []) if (!uris.get(name)?.push(uri)) uris.set(name, [uri])
      })
      this.uris = uris
      await unlessAborted(waitForMost(this.follow(), this.fanOut.graceMs), call.exchange)
      const named = Object.entries(granted).flatMap(([key, names]) => (names.size > 0 ? [[key, [...names]]] : []))
      call.notify(ACKNOWLEDGED, { notifications: { ...this.lists(), ...Object.fromEntries(named) } })
      const { early } = this
      this.early = undefined
      for (const [method, params] of early?.values() ?? []) call.notify(method, params)
      return await new Promise((resolve) => call.exchange.watch(() => resolve({})))
    } finally {
      for (const { active } of this.held.values()) active.cancel()
    }
  }

  announce(): void {
    for (const kind of LIST_KINDS) if (this.wanted[`${kind}ListChanged`]) this.send(listChanged(kind))
  }

  /** Listens to exactly the present members. Returns the first outcomes of the new ones that are worth waiting for. */
  follow(): Promise<boolean>[] {
    const { members } = this.fanOut
    if (!this.uris || this.call.exchange.aborted) return []
    for (const [name, { member, active }] of this.held) {
      if (members.get(name)?.service !== member.service && this.held.delete(name)) active.cancel()
    }
    return [...members.values()].flatMap((member) => {
      if (this.held.has(member.name)) return []
      const active = new Cancellation()
      this.held.set(member.name, { member, active })
      const outcome = new Promise<boolean>((settle) => this.keep(member, active, settle).catch(() => settle(false)))
      return this.fanOut.lags(member, this.call) ? [] : [outcome]
    })
  }

  private lists(): SubscriptionFilter {
    return listFilter((kind) => this.wanted[`${kind}ListChanged`])
  }

  private async keep(member: Member, active: Cancellation, settle: (acknowledged: boolean) => void): Promise<void> {
    const taskIds = this.wanted.taskIds?.flatMap((id) => ownTaskId(member, id) ?? [])
    const notifications = {
      ...this.wanted,
      resourceSubscriptions: this.uris?.get(member.name),
      taskIds: taskIds?.length ? taskIds : undefined,
    }
    if (!Object.values(notifications).some(Boolean)) return settle(false)
    let acknowledgedAt = Infinity
    const hear = (method: string, params: Params): boolean => {
      if (method !== ACKNOWLEDGED) return this.send(method, withTaskId(member, params))
      const granted = (params.notifications ?? {}) as SubscriptionFilter
      for (const uri of granted.resourceSubscriptions ?? []) this.granted.resourceSubscriptions.add(uri)
      for (const id of granted.taskIds ?? []) this.granted.taskIds.add(taskPrefix(member) + id)
      acknowledgedAt = performance.now()
      settle(true)
      if (this.early) return true
      // The member is late or back, and anything may have changed meanwhile.
      this.fanOut.forgive(member, this.call)
      this.announce()
      for (const uri of granted.resourceSubscriptions ?? []) this.send(RESOURCE_UPDATED, { uri })
      return true
    }
    for (let failures = 0; ; failures++) {
      const exchange = new Listener(hear)
      const end = (reason: unknown) => exchange.cancel(reason)
      acknowledgedAt = Infinity
      active.watch(end)
      try {
        await member.service(this.call.with({ params: { ...this.call.params, notifications }, exchange }))
      } catch (error) {
        if (declines(error)) throw error
      } finally {
        active.unwatch(end)
      }
      settle(false)
      if (performance.now() - acknowledgedAt > HEALTHY_MS) failures = 0
      await sleep(backoff(failures, 500, 60_000), active)
    }
  }

  private send(method: string, params?: Params): boolean {
    if (!this.early) return this.call.notify(method, params)
    const key = `${method} ${params?.uri ?? params?.taskId}`
    remember(this.early, key, [method, params], MAX_EARLY)
    return true
  }
}
