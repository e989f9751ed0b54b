import { sleep } from '@ferrule/jsonrpc'
import type { Backend } from './backend.js'

const EVERYONE = 'all'
const channelOf = (node: string) => `node:${node}`
const leaseOf = (node: string) => `node:${node}`
const ALIVE = 'alive'
const GONE = 'gone'

export const BEAT_MS = 1000
/** A frozen process, or a dead machine, stays subscribed. It counts as gone when it has not beaten for this long. */
const LEASE_MS = 10_000
/** How long an instance that has lost its connection gets to come back, and to restore its keys. */
const RETURN_MS = 2000
const MAX_VERDICTS = 1000

export const ignore = (): void => {}

/** The other instances: messages to and from them, and which of them are alive. */
export class Peers {
  readonly node: string = crypto.randomUUID().slice(-12)
  /** Messages to or from `node` may have been lost. Without a node, that holds for all of them. */
  readonly onLoss = new Set<(node?: string) => void>()
  /** This instance is connected again, and should restore its keys. */
  readonly onReturn = new Set<() => void>()
  private readonly handlers = new Map<string, (message: never, from: string) => void>()
  private readonly verdicts = new Map<string, { alive: Promise<boolean>; until: number }>()
  private settledAt = performance.now() + RETURN_MS
  private unsubscribe: (() => Promise<void>) | undefined = undefined

  constructor(private readonly backend: Backend) {
    this.onBroadcast('returned', (_, from) => this.lose(from))
  }

  /** How much longer others may be restoring what the backend has lost. Until then, absence proves nothing. */
  get unsettledMs(): number {
    return Math.max(this.settledAt - performance.now(), 0)
  }

  async start(onError: (error: unknown) => void): Promise<void> {
    this.unsubscribe = await this.backend.subscribe([EVERYONE, channelOf(this.node)], {
      message: (text) => {
        try {
          if (text === '') return
          const [kind, from, message] = JSON.parse(text)
          this.handlers.get(kind)?.(message as never, from)
        } catch (error) {
          onError(error)
        }
      },
      down: () => {
        // Asking again now fails with a 503, before a request is sent that might seem to have run.
        this.verdicts.clear()
        this.lose()
      },
      up: () => {
        this.settledAt = performance.now() + RETURN_MS
        this.beat().catch(ignore)
        this.broadcast('returned', null).catch(ignore)
        for (const restore of this.onReturn) restore()
      },
    })
    await this.beat()
  }

  async beat(): Promise<void> {
    if (this.unsubscribe) await this.backend.set(leaseOf(this.node), ALIVE, LEASE_MS)
  }

  async stop(): Promise<void> {
    const { unsubscribe } = this
    this.unsubscribe = undefined
    await unsubscribe?.()
    await this.backend.set(leaseOf(this.node), GONE, LEASE_MS)
  }

  on<Message>(kind: string, handler: (message: Message, from: string) => void): void {
    this.handlers.set(kind, handler)
  }

  /** For the broadcasts of other instances. */
  onBroadcast<Message>(kind: string, handler: (message: Message, from: string) => void): void {
    this.on<Message>(kind, (message, from) => from !== this.node && handler(message, from))
  }

  /** False if the message reached nobody. */
  async send(node: string, kind: string, message: unknown): Promise<boolean> {
    const reached = (await this.backend.publish(channelOf(node), JSON.stringify([kind, this.node, message]))) > 0
    if (!reached && this.verdicts.get(node)?.until !== Infinity) this.verdicts.delete(node)
    return reached
  }

  broadcast(kind: string, message: unknown): Promise<unknown> {
    return this.backend.publish(EVERYONE, JSON.stringify([kind, this.node, message]))
  }

  /** Waits for a short while if the instance may be on its way back. */
  isAlive(node: string): Promise<boolean> {
    if (node === this.node) return Promise.resolve(true)
    const known = this.verdicts.get(node)
    if (known && known.until > performance.now()) return known.alive
    // Callers name nodes in their ids, so there is no end of them.
    if (this.verdicts.size >= MAX_VERDICTS) this.verdicts.clear()
    const verdict = { alive: this.probe(node), until: Infinity }
    this.verdicts.set(node, verdict)
    verdict.alive.catch(ignore).then((alive) => {
      verdict.until = alive ? performance.now() + BEAT_MS : 0
    })
    return verdict.alive
  }

  private async probe(node: string): Promise<boolean> {
    const { backend } = this
    const patience = performance.now() + RETURN_MS
    for (; ; await sleep(100)) {
      const [lease, reached] = await Promise.all([backend.get(leaseOf(node)), backend.publish(channelOf(node), '')])
      if (lease === GONE) return false
      if (lease === ALIVE && reached > 0) return true
      if (this.unsettledMs > 0 || (lease === ALIVE && performance.now() < patience)) continue
      // Nobody need wait for it again. If it does return, its next beat undoes this.
      if (lease === ALIVE) await backend.set(leaseOf(node), GONE, LEASE_MS)
      return false
    }
  }

  private lose(node?: string): void {
    for (const listener of this.onLoss) listener(node)
  }
}
