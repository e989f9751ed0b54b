import { backoff, FerruleError, messageOf, sleep } from '@ferrule/jsonrpc'
import { busy, missingPackage } from '@ferrule/protocol'
import type { BusListener } from '@ferrule/transports/cluster'

export interface RedisOptions {
  /** Begins every key and channel, so that deployments can share a Redis. Default: `ferrule:`. */
  prefix?: string
  /** How long Redis may be silent while commands wait, before it counts as down. Default: 2,000. */
  timeoutMs?: number
  /** For `rediss://`: the authority to trust, and a certificate to show. */
  tls?: { ca?: string; cert?: string; key?: string; servername?: string }
  /** Gets a line when Redis is lost, is back, or refuses a command. Default: `console.error`. */
  onLog?(line: string): void
}

/** The part of a node-redis client that is used. */
interface Client {
  on(event: 'error', listener: (error: unknown) => void): unknown
  connect(): Promise<unknown>
  sendCommand(command: string[]): Promise<unknown>
  subscribe(channels: string[], listener: (text: string) => void): Promise<void>
  unsubscribe(): Promise<void>
  destroy(): void
}

const TICK_MS = 250
const MAX_PENDING = 200_000
const MAX_PENDING_LENGTH = 256 * 1024 * 1024
const COMPLAINT_INTERVAL_MS = 10_000

const unavailable = () => busy("The server's shared store is out of reach. Try again later")

async function loadRedis(): Promise<typeof import('redis')> {
  try {
    return await import('redis')
  } catch (cause) {
    throw missingPackage('redisStore', 'redis', cause)
  }
}

/**
 * One RESP3 connection for both commands and messages, so that they are up or down together and stay in order.
 * Nothing is queued or sent again across a loss, because its sender has been told of a failure.
 */
export class RedisConnection {
  readonly url: URL
  /** The address without its credentials. */
  private readonly label: string
  private readonly log: (line: string) => void
  private readonly timeoutMs: number
  private client: Client | undefined = undefined
  private ready = false
  private closed = false
  private subscription: { channels: string[]; listener: BusListener } | undefined = undefined
  private pending = 0
  private pendingLength = 0
  private silentMs = 0
  private complainedAt = -Infinity
  private failure: unknown = undefined
  private watchdog: ReturnType<typeof setInterval> | undefined = undefined

  constructor(
    url: string | URL,
    private readonly options: RedisOptions,
  ) {
    const parsed = URL.canParse(url) ? new URL(url) : undefined
    // What was given is not quoted, since it may hold a password.
    if (
      !parsed ||
      !/^rediss?:$/.test(parsed.protocol) ||
      !/^(\/\d*)?$/.test(parsed.pathname) ||
      /%(?![\da-f]{2})/i.test(parsed.href) ||
      parsed.search ||
      parsed.hash
    ) {
      throw new TypeError(
        'The Redis URL must have the form redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS. Percent-encode the password',
      )
    }
    if (options.tls && parsed.protocol !== 'rediss:') throw new TypeError('The tls option needs a rediss:// URL')
    this.timeoutMs = options.timeoutMs ?? 2000
    if (!(this.timeoutMs > 0)) throw new TypeError('timeoutMs must be a positive number')
    this.url = parsed
    this.label = `Redis at ${parsed.host}`
    this.log = options.onLog ?? console.error
  }

  async open(): Promise<void> {
    const redis = await loadRedis()
    // Ticks are counted, and not time, so that a stall of this process is not blamed on Redis.
    this.watchdog = setInterval(() => {
      this.silentMs = this.client && (this.pending > 0 || !this.ready) ? this.silentMs + TICK_MS : 0
      if (this.silentMs > this.timeoutMs) this.lose(`no answer within ${this.timeoutMs} ms (timeoutMs)`)
    }, TICK_MS)
    if (await this.connect(redis)) return
    const reason = this.reason(this.failure)
    this.close()
    throw new FerruleError('connect_failed', `Cannot connect to ${this.label}: ${reason}`)
  }

  async send<Reply>(command: string[]): Promise<Reply> {
    const length = command.reduce((sum, part) => sum + part.length, 0)
    if (this.pending >= MAX_PENDING || this.pendingLength > MAX_PENDING_LENGTH)
      this.lose('it has fallen too far behind')
    const { client } = this
    if (!client || !this.ready) throw unavailable()
    this.pending++
    this.pendingLength += length
    try {
      return (await client.sendCommand(command)) as Reply
    } catch (error) {
      // The bus may lose no message unnoticed, and a replica will take writes only at its successor's address.
      if (client === this.client && (command[0] === 'PUBLISH' || /^(READONLY|LOADING)/.test(messageOf(error))))
        this.lose(error)
      else if (client === this.client && performance.now() - this.complainedAt > COMPLAINT_INTERVAL_MS) {
        this.complainedAt = performance.now()
        this.log(`${this.label} refused ${command[0]}: ${this.reason(error)}`)
      }
      throw unavailable()
    } finally {
      this.pending--
      this.pendingLength -= length
      this.silentMs = 0
    }
  }

  async subscribe(channels: string[], listener: BusListener): Promise<() => Promise<void>> {
    if (!this.client || !this.ready) throw unavailable()
    this.subscription = { channels, listener }
    await this.client.subscribe(channels, listener.message).catch((error) => {
      throw new FerruleError('connect_failed', `Cannot subscribe on ${this.label}: ${this.reason(error)}`)
    })
    return async () => {
      this.subscription = undefined
      if (this.ready) await Promise.all([this.client?.unsubscribe(), this.send(['PING'])])
    }
  }

  close(): void {
    this.closed = true
    clearInterval(this.watchdog)
    this.lose('closed')
  }

  private async connect(redis: typeof import('redis')): Promise<boolean> {
    let client: Client | undefined
    try {
      const made = redis.createClient({
        url: this.url.href,
        RESP: 3,
        socket: { ...this.options.tls, reconnectStrategy: false, connectTimeout: this.timeoutMs },
        // The watchdog stands in for a timer on each command.
        commandOptions: { timeout: 0 },
        disableClientInfo: true,
        maintNotifications: 'disabled',
      }) as unknown as Client
      this.client = client = made
      this.silentMs = 0
      made.on('error', (error) => made === this.client && this.lose(error))
      await made.connect()
      // It is refused while Redis loads its data.
      await made.sendCommand(['PING'])
      if (this.subscription) await made.subscribe(this.subscription.channels, this.subscription.listener.message)
      this.ready = made === this.client
    } catch (error) {
      if (client === this.client) this.lose(error)
    }
    return this.ready
  }

  private lose(error: unknown): void {
    const { client, ready } = this
    this.client = undefined
    this.ready = false
    this.failure = error
    try {
      client?.destroy()
    } catch {
      // It had closed by itself.
    }
    if (!ready) return
    this.subscription?.listener.down()
    if (this.closed) return
    this.log(`Lost ${this.label}: ${this.reason(error)}`)
    this.reconnect()
  }

  private async reconnect(): Promise<void> {
    const redis = await loadRedis()
    for (let attempt = 0; ; attempt++) {
      await sleep(backoff(Math.min(attempt, 5), 20, 400))
      if (this.closed) return
      if (await this.connect(redis)) break
    }
    this.log(`${this.label} is back`)
    this.subscription?.listener.up()
  }

  /** A server that does not know HELLO quotes its arguments, among which is the password. */
  private reason(error: unknown): string {
    const text = messageOf(error) || (error as { code?: string }).code || 'the connection failed'
    if (text.startsWith('NOAUTH')) return 'it needs a password, as in redis://:PASSWORD@HOST'
    return /unknown command.*hello/i.test(text) ? 'it is older than 6.2' : text.replace(/, with args.*/s, '')
  }
}
