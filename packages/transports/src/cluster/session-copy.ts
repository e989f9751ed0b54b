import type { Id, Message } from '@ferrule/jsonrpc'
import {
  Call,
  type ClientFacts,
  type Endpoint,
  Exchange,
  LISTEN,
  listFilter,
  type Outlet,
  type Params,
  type Principal,
  type Reply,
  type Service,
  Session,
} from '@ferrule/protocol'
import { announceAll } from './listeners.js'
import { ignore } from './peers.js'

export const changesSession = (method: string): boolean =>
  /^(initialize|logging\/setLevel|resources\/(un)?subscribe)$/.test(method)

/** For a session that has a record. */
export interface Keeper {
  save(): Promise<void>
  /** Sends a notification by way of the session's home. False if this is the home. */
  pass(method: string, params: Params | undefined): boolean
}

/** A session on one of several instances. Its questions carry its tag, so that their answers can find it. */
export class SessionCopy extends Session {
  constructor(
    endpoint: Endpoint,
    outlet: Outlet,
    private readonly tag: string,
    private readonly keeper: Keeper | undefined,
  ) {
    super(endpoint, outlet)
  }

  get watched(): string[] {
    return [...(this.subscriptions?.keys() ?? [])].filter((uri) => uri !== null)
  }

  /** Takes over from another home. What was announced between the two is unknown, so everything may have changed. */
  async watch(uris: string[], principal: Principal | undefined): Promise<void> {
    const origin = new Call(LISTEN, {}, this.client as ClientFacts, new Exchange(), principal, this, this.endpoint)
    const lists = listFilter(() => true)
    const held = [null, ...uris].map((uri) =>
      this.listen(origin, uri, uri === null ? lists : { resourceSubscriptions: [uri] }),
    )
    await Promise.all(held.map((each) => each.then((granted) => announceAll(granted ?? {}, this), ignore)))
  }

  unwatch(): void {
    for (const listener of this.subscriptions?.values() ?? []) listener.cancel()
  }

  override notify(method: string, params?: Params): boolean {
    return this.keeper?.pass(method, params) || super.notify(method, params)
  }

  protected override questionId(id: number): Id {
    return `${this.tag}.${id}`
  }

  protected override route(message: Message, reply: Reply, principal: Principal | undefined): void {
    const id = message.kind === 'request' || message.kind === 'notification' ? undefined : message.id
    const own = typeof id === 'string' && id.startsWith(`${this.tag}.`)
    super.route(own ? ({ ...message, id: id.slice(this.tag.length + 1) } as Message) : message, reply, principal)
  }

  /** A change is stored before it is acknowledged. */
  protected override serviceFor(method: string): Service {
    const service = super.serviceFor(method)
    const { keeper } = this
    if (!keeper || !changesSession(method)) return service
    return async (call) => {
      const result = await service(call)
      await keeper.save().catch((error) => {
        if (method === 'initialize') this.initialized = false
        throw error
      })
      return result
    }
  }
}
