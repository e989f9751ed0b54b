// An HTTP exchange, carried over the bus from the instance that has the connection to the one that has the state.

import { busy, type Principal, RefusalError } from '@ferrule/protocol'
import { Gate } from '../gate.js'
import { type HeaderMap, type HttpExchange, refuseExchange } from '../server/http-exchange.js'
import { nodeOf } from './names.js'
import { ignore, type Peers } from './peers.js'

/** The near end reports its reader's progress in steps of this many characters. */
const STEP = 64 * 1024
const WINDOW = 4 * STEP
const MAX_TUNNELS = 200_000

/** A request that has passed the checks of Origin, Host and credentials. */
export interface Forwarded {
  address: string
  /** The endpoint that the request was sent to. */
  name: string
  method: string
  url: string
  headers: HeaderMap
  body: string | undefined
  principal: Principal | undefined
}

type Frame =
  | [kind: 'respond', status: number, body: string | null, headers: HeaderMap]
  | [kind: 'open', headers: HeaderMap]
  | [kind: 'write', text: string]
  | [kind: 'read', length: number]
  | [kind: 'end' | 'cut' | 'declined']

interface End {
  readonly node: string
  take(frame: Frame): void
}

/** The exchange as the instance with the state sees it. */
class FarExchange implements HttpExchange, End {
  readonly method: string
  readonly url: string
  readonly loopback = false
  extraHeaders: HeaderMap | undefined = undefined
  private readonly sent: HeaderMap
  private unread = 0
  private listeners: (() => void)[] | undefined = []
  private readonly room = new Gate()

  constructor(
    readonly node: string,
    request: Forwarded,
    private readonly send: (frame: Frame) => void,
  ) {
    this.method = request.method
    this.url = request.url
    this.sent = request.headers
  }

  get backlog(): number {
    return this.listeners && this.unread >= STEP ? this.unread : 0
  }

  header(name: string): string | undefined {
    return Object.hasOwn(this.sent, name) ? this.sent[name] : undefined
  }

  headers(): HeaderMap {
    return this.sent
  }

  readBody(): void {
    throw new TypeError('The body of a forwarded request has been read')
  }

  respond(status: number, body?: string, headers?: HeaderMap): void {
    this.close(['respond', status, body ?? null, { ...this.extraHeaders, ...headers }])
  }

  open(headers: HeaderMap): void {
    if (this.listeners) this.send(['open', { ...this.extraHeaders, ...headers }])
  }

  write(text: string): boolean {
    if (this.listeners) this.send(['write', text])
    this.unread += text.length
    return this.backlog < WINDOW
  }

  end(): void {
    this.close(['end'])
  }

  destroy(): void {
    this.close(['cut'])
  }

  drained(): Promise<void> {
    return this.backlog < WINDOW ? Promise.resolve() : this.room.wait()
  }

  onClose(listener: () => void): void {
    if (this.listeners) this.listeners.push(listener)
    else listener()
  }

  take(frame: Frame): void {
    if (frame[0] !== 'read') this.close()
    else this.unread -= frame[1]
    if (this.backlog < WINDOW) this.room.open()
  }

  close(last?: Frame): void {
    const { listeners } = this
    if (!listeners) return
    this.listeners = undefined
    if (last) this.send(last)
    // As with a socket, whoever ends the response hears of its closing only afterwards.
    queueMicrotask(() => {
      this.room.open()
      for (const listener of listeners) listener()
    })
  }
}

/** Both ends of one instance's tunnels. A tunnel that may have lost a frame is cut, so that no gap goes unseen. */
export class Tunnels {
  private readonly ends = new Map<string, End>()
  private opened = 0

  /** `accept` gives false, having done nothing, if the request is not for this instance after all. */
  constructor(
    private readonly peers: Peers,
    accept: (http: HttpExchange, request: Forwarded) => boolean,
  ) {
    peers.on<[string, Frame]>('frame', ([key, frame]) => this.ends.get(key)?.take(frame))
    peers.on<[string, Forwarded]>('request', ([id, request], from) => {
      const far = new FarExchange(from, request, (frame) => this.send(from, `near ${id}`, frame))
      this.ends.set(`far ${id}`, far)
      far.onClose(() => this.ends.delete(`far ${id}`))
      if (!accept(far, request)) far.close(['declined'])
    })
    peers.onLoss.add((node) => this.cut(node))
  }

  /** Cuts the tunnels to instances that have died. */
  check(): void {
    for (const node of new Set(Array.from(this.ends.values(), (end) => end.node)))
      this.peers.isAlive(node).then((alive) => alive || this.cut(node), ignore)
  }

  /**
   * Gives true once the exchange is dealt with, and false if the other instance has gone, or declines, without having
   * acted. Only a `repeatable` request is said not to have run when the tunnel breaks.
   */
  async forward(http: HttpExchange, request: Forwarded, repeatable: boolean): Promise<boolean> {
    while (await this.peers.isAlive(nodeOf(request.address))) {
      // Counted after the wait, or all the requests that waited together would find room.
      if (this.ends.size >= MAX_TUNNELS) throw busy(`${MAX_TUNNELS} requests are being forwarded already`)
      const outcome = await this.open(http, request, repeatable)
      if (outcome !== undefined) return outcome
    }
    return false
  }

  /** Gives undefined if the request reached nobody. */
  private open(http: HttpExchange, request: Forwarded, repeatable: boolean): Promise<boolean | undefined> {
    const node = nodeOf(request.address)
    const id = `${this.peers.node}.${this.opened++}`
    const reply = (frame: Frame) => this.send(node, `far ${id}`, frame)
    let streaming = false
    let unreported = 0
    return new Promise((resolve) => {
      const finish = (outcome?: boolean) => {
        resolve(outcome)
        return this.ends.delete(`near ${id}`)
      }
      const take = (frame: Frame) => {
        if (frame[0] === 'open') {
          streaming = true
          http.open(frame[1])
        } else if (frame[0] === 'write') {
          http.write(frame[1])
          unreported += frame[1].length
          if (unreported < STEP) return
          const read: Frame = ['read', unreported]
          unreported = 0
          http.drained().then(() => reply(read))
        } else if (!finish(frame[0] !== 'declined') || frame[0] === 'declined') return
        else if (frame[0] === 'respond') http.respond(frame[1], frame[2] ?? undefined, frame[3])
        else if (frame[0] === 'end') http.end()
        else if (streaming) http.destroy()
        else if (repeatable) refuseExchange(http, busy('The instance that holds this session is out of reach'))
        else
          refuseExchange(
            http,
            new RefusalError(502, 'The instance that had the call was lost. It may have taken effect'),
          )
      }
      this.ends.set(`near ${id}`, { node, take })
      this.peers.send(node, 'request', [id, request]).then(
        (reached) => reached || finish(),
        () => take(['cut']),
      )
      http.onClose(() => finish(true) && reply(['cut']))
    })
  }

  private send(node: string, key: string, frame: Frame): void {
    this.peers.send(node, 'frame', [key, frame]).catch(ignore)
  }

  private cut(node?: string): void {
    for (const [key, end] of [...this.ends]) {
      if (node !== undefined && end.node !== node) continue
      end.take(['cut'])
      // The other end may be younger than the loss, and so know nothing of it.
      if (node)
        this.send(node, key.startsWith('far') ? key.replace('far', 'near') : key.replace('near', 'far'), ['cut'])
    }
  }
}
