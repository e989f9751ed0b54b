import {
  ACKNOWLEDGED,
  type Call,
  InnerExchange,
  LIST_KINDS,
  LISTEN,
  listChanged,
  RESOURCE_UPDATED,
  type Service,
  type Sharing,
  type SubscriptionFilter,
} from '@ferrule/protocol'
import { ignore } from './peers.js'

/** Says that every list and resource in `filter` has changed. */
export function announceAll(filter: SubscriptionFilter, to: Pick<Call, 'notify'>): void {
  for (const kind of LIST_KINDS) if (filter[`${kind}ListChanged`]) to.notify(listChanged(kind))
  for (const uri of filter.resourceSubscriptions ?? []) to.notify(RESOURCE_UPDATED, { uri })
}

/** The open `subscriptions/listen` calls of one server, which depend on what other instances announce. */
export class Listeners {
  private readonly granted = new Map<Call, SubscriptionFilter>()
  private readonly ofTasks = new Map<Call, Set<string>>()

  constructor(readonly sharing: Sharing) {}

  track(service: Service): Service {
    return (call) => {
      if (call.method !== LISTEN) return service(call)
      const exchange = new InnerExchange(call.exchange, (method, params) => {
        if (method === ACKNOWLEDGED) this.add(call, params?.notifications as SubscriptionFilter)
        return true
      })
      return service(call.with({ exchange }))
    }
  }

  /** Announcements may have been lost. */
  catchUp(): void {
    for (const [call, filter] of this.granted) {
      announceAll(filter, call)
      for (const id of filter.taskIds ?? [])
        this.sharing.task(call, id).then((task) => call.notify('notifications/tasks', task), ignore)
    }
  }

  /** Looking at a task fails it if its instance has died, and a listener does not look. */
  checkTasks(): void {
    for (const [call, ids] of this.ofTasks) {
      for (const id of ids) {
        const forget = () => ids.delete(id)
        this.sharing.task(call, id).then(({ status }) => /^(working|input_required)$/.test(status) || forget(), ignore)
      }
    }
  }

  private add(call: Call, filter: SubscriptionFilter): void {
    this.granted.set(call, filter)
    if (filter.taskIds?.length) this.ofTasks.set(call, new Set(filter.taskIds))
    call.exchange.watch(() => this.granted.delete(call) && this.ofTasks.delete(call))
  }
}
