import { decode, exceedsBytes, type InvalidMessage, refuse, tooLarge } from '@ferrule/jsonrpc'
import { type Endpoint, type Outlet, type Principal, Session, type TransportKind } from '@ferrule/protocol'
import { Gate } from './gate.js'
import { onExpiry } from './server/authentication.js'

/** The refusal that a line reader would make of `text`, for a channel that brings messages whole. */
export const oversize = (text: string, limit: number): InvalidMessage | false =>
  exceedsBytes(text, limit) && refuse(text, tooLarge(limit).message)

/** An outlet on which every request's messages and answer share one line. */
export abstract class PipeOutlet implements Outlet {
  connected = true
  private readonly room = new Gate()

  abstract send(text: string): boolean
  readonly kind: TransportKind = 'stdio'
  abstract readonly backlog: number
  /** Whether `send` last returned false, and `wake` is still to come. */
  protected abstract readonly congested: boolean

  end(text?: string): void {
    if (text !== undefined) this.send(text)
  }

  drained(): Promise<void> {
    return this.congested && this.connected ? this.room.wait() : Promise.resolve()
  }

  protected wake(): void {
    this.room.open()
  }
}

/** The server's end of any two-way channel of whole messages. Both eras can speak on it. */
export class ServedPipe {
  readonly session: Session

  constructor(
    private readonly endpoint: Endpoint,
    private readonly outlet: Outlet,
    private readonly principal?: Principal,
    /** Runs when the principal's credentials expire, before the session ends. */
    onExpired?: () => void,
  ) {
    this.session = new Session(endpoint, outlet)
    const stop = onExpiry(principal, () => {
      onExpired?.()
      this.session.close()
    })
    if (stop) this.session.lifetime.watch(stop)
  }

  receive(text: string): void {
    // A peer can ignore the closing of its socket, and go on sending.
    if (this.session.lifetime.aborted) return
    this.session.receive(decode(text, this.endpoint.decoding), this.outlet, this.principal)
  }

  /** For a message that no reader has measured. */
  receiveWhole(text: string): void {
    const refusal = oversize(text, this.endpoint.limits.maxMessageBytes)
    if (refusal) this.refuse(refusal)
    else this.receive(text)
  }

  refuse(message: InvalidMessage): void {
    this.session.receive(message, this.outlet)
  }
}
