import {
  ACKNOWLEDGED,
  type Announcement,
  type Call,
  LIST_KINDS,
  type ListKind,
  listChanged,
  type Params,
  type Result,
  type SubscriptionFilter,
} from '@ferrule/protocol'

const listTopic = (kind: ListKind): string => `list ${kind}`
export const resourceTopic = (uri: string): string => `resource ${uri}`
export const taskTopic = (taskId: string): string => `task ${taskId}`

/** The open `subscriptions/listen` calls, by what they listen for. */
export class Subscriptions {
  /** Each leads to other instances. */
  readonly relays = new Set<(announcement: Announcement) => void>()
  private readonly topics = new Map<string, Set<Call>>()
  private readonly changedLists = new Set<ListKind>()

  /** Acknowledges `granted`, and lasts until the caller or the endpoint ends it. */
  hold(call: Call, granted: SubscriptionFilter): Promise<Result> {
    const topics = [
      ...LIST_KINDS.filter((kind) => granted[`${kind}ListChanged`]).map(listTopic),
      ...(granted.resourceSubscriptions ?? []).map(resourceTopic),
      ...(granted.taskIds ?? []).map(taskTopic),
    ]
    call.notify(ACKNOWLEDGED, { notifications: granted })
    for (const topic of topics) this.topics.set(topic, (this.topics.get(topic) ?? new Set()).add(call))
    return new Promise((resolve) =>
      call.exchange.watch(() => {
        for (const topic of topics) {
          const calls = this.topics.get(topic)
          if (calls?.delete(call) && calls.size === 0) this.topics.delete(topic)
        }
        resolve({})
      }),
    )
  }

  publish(topic: string, method: string, params?: Params, principalId?: string): void {
    const announcement = { topic, method, params, principalId }
    this.deliver(announcement)
    for (const relay of this.relays) relay(announcement)
  }

  deliver({ topic, method, params, principalId }: Announcement): void {
    for (const call of this.topics.get(topic) ?? []) {
      if (principalId === undefined || call.principal?.id === principalId) call.notify(method, params)
    }
  }

  /** Changes made in one turn are announced once. */
  listChanged(kind: ListKind): void {
    if (this.changedLists.has(kind) || (!this.topics.has(listTopic(kind)) && this.relays.size === 0)) return
    this.changedLists.add(kind)
    queueMicrotask(() => {
      this.changedLists.delete(kind)
      this.publish(listTopic(kind), listChanged(kind))
    })
  }
}
