import { FerruleError } from '@ferrule/jsonrpc'
import {
  type Dialer,
  Endpoint,
  type EndpointOptions,
  memoryStore,
  type Principal,
  type Servable,
} from '@ferrule/protocol'
import { oversize, PipeOutlet, ServedPipe } from './pipe.js'

export interface InMemoryOptions extends EndpointOptions {
  /** Who the client is taken to be. Without one it passes every rule on scopes and roles. */
  principal?: Principal
}

class MemoryOutlet extends PipeOutlet {
  override readonly kind = 'memory'
  readonly backlog = 0
  protected readonly congested = false

  constructor(private readonly deliver: (text: string) => void) {
    super()
  }

  send(text: string): boolean {
    queueMicrotask(() => this.deliver(text))
    return true
  }
}

/** A target for `connect` that reaches `server` in this process. Messages cross as text, as on any transport. */
export function inMemory(server: Servable, options: InMemoryOptions = {}): Dialer {
  const endpoint = new Endpoint(server, { ...options, store: options.store ?? memoryStore() }, { local: true })
  return (events) => {
    const outlet = new MemoryOutlet((text) => {
      const refusal = oversize(text, events.limits.maxMessageBytes)
      if (refusal) events.refused(refusal)
      else events.message(text)
    })
    const pipe = new ServedPipe(endpoint, outlet, options.principal)
    const { session } = pipe
    session.lifetime.watch(() =>
      queueMicrotask(() => events.closed(new FerruleError('connection_lost', 'The server ended the session'))),
    )
    return {
      kind: 'memory',
      send: (text) => queueMicrotask(() => pipe.receiveWhole(text)),
      close: async () => session.close(),
    }
  }
}
