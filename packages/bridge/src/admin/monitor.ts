import type { ServerFailure } from '@ferrule/client'
import { failureOf } from '@ferrule/client/node/relay'
import { backoff, Cancellation, ErrorCode, FerruleError, isObject, messageOf } from '@ferrule/jsonrpc'
import {
  allPages,
  Call,
  changedList,
  DISCOVER,
  Exchange,
  hasCode,
  LISTEN,
  Listener,
  listFilter,
  type Params,
  type Result,
  type ServerCapabilities,
} from '@ferrule/protocol'
import { launchOf } from '../bridge.js'
import { bridgeClient, type Relay } from '../relay/relay.js'
import type { Lists, ServerView } from './api.js'
import type { ConsoleHost } from './mount.js'

/** A server that stayed up this long was healthy, so its loss starts the count of retries anew. */
const HEALTHY_MS = 10_000
const MAX_RETRY_DELAY_MS = 60_000
/** A remote server may have no connection to lose, so it is asked this often whether it is there. */
const PING_MS = 10_000

/** The page's own capabilities, so that its calls go to the process whose status it shows. */
const CLIENT = bridgeClient({ elicitation: { form: {}, url: {} } })

let listings = 0

/** While a page is open, starts one of the bridge's servers, follows its lists, and retries it when it fails. */
export class Monitor {
  state: ServerView['state'] = 'connecting'
  error: ServerFailure | undefined = undefined
  retry: ServerView['retry'] = undefined
  /** All that the server offers, before filters. They stay known while it is down. */
  lists: Lists = { tools: [], prompts: [], resources: [], resourceTemplates: [] }
  listed = 0
  private attempt = new Cancellation()
  private readonly launch: string
  private capabilities: ServerCapabilities = {}
  private seenFailure: unknown
  private failures = 0
  private readyAt = 0
  private askedAt = 0
  private asking = false
  private stale = false
  private wasDown = false

  constructor(
    private readonly relay: Relay,
    private readonly host: ConsoleHost,
  ) {
    this.launch = launchOf(relay.config)
    this.connect()
  }

  follows(relay: Relay | undefined): boolean {
    return relay === this.relay && launchOf(relay.config) === this.launch
  }

  /** Acts on what has happened since it was last called. */
  tick(): void {
    const { relay, state } = this
    const up = relay.status.processes > 0
    if (state === 'retrying' || state === 'failed') {
      // A caller may have started it meanwhile.
      if (Date.now() >= (this.retry?.at ?? Infinity) || (up && this.wasDown)) this.connect()
      else this.wasDown ||= !up
    } else if (state === 'connecting') return
    else if (relay.failure !== this.seenFailure) this.fail(relay.failure, false)
    else {
      this.state = up ? 'ready' : 'idle'
      if (this.asking) return
      if (this.stale) this.check(() => this.list())
      else if (relay.config.url && performance.now() - this.askedAt > PING_MS) this.check(() => this.ask('ping'))
    }
  }

  stop(): void {
    this.attempt.cancel(new FerruleError('closed', 'The console no longer watches this server'))
  }

  private connect(): void {
    this.stop()
    Object.assign(this, { attempt: new Cancellation(), state: 'connecting', retry: undefined })
    const { attempt } = this
    this.check(async () => {
      this.seenFailure = this.relay.failure
      const { capabilities } = await this.ask(DISCOVER)
      this.capabilities = isObject(capabilities) ? capabilities : {}
      const notifications = listFilter((kind) => this.capabilities[kind]?.listChanged)
      const hear = (method: string) => {
        if (changedList(method)) this.stale = true
      }
      if (Object.values(notifications).some(Boolean))
        this.ask(LISTEN, { notifications }, new Listener(hear)).catch(() => {})
      await this.list()
      if (!attempt.aborted) Object.assign(this, { state: 'ready', error: undefined, readyAt: performance.now() })
    })
  }

  private async check(work: () => Promise<unknown>): Promise<void> {
    const { attempt } = this
    this.asking = true
    await work().catch((error) => {
      // An error of the server's own, in answer to a ping, shows that it is there.
      const cause = error?.cause instanceof FerruleError ? error.cause : error
      const starting = this.state === 'connecting'
      if (!attempt.aborted && (starting || cause instanceof FerruleError)) this.fail(cause, starting)
    })
    if (this.attempt === attempt) Object.assign(this, { asking: false, askedAt: performance.now() })
  }

  private async list(): Promise<void> {
    const { attempt, capabilities } = this
    const all = async (kind: 'tools' | 'prompts' | 'resources', key: keyof Lists, path: string = kind) => {
      const items = await (kind === 'tools' || capabilities[kind]
        ? allPages(key, (params) => this.ask(`${path}/list`, params)).catch((error) => {
            if (hasCode(error, ErrorCode.MethodNotFound) || (kind === 'tools' && !capabilities.tools)) return []
            if (kind === 'tools' || attempt.aborted) throw error
            this.relay.log(`Its ${key} could not be listed: ${messageOf(error)}`)
            return []
          })
        : [])
      return [key, items.filter((item) => isObject(item) && typeof item.name === 'string')]
    }
    this.stale = false
    const lists = await Promise.all([
      all('tools', 'tools'),
      all('prompts', 'prompts'),
      all('resources', 'resources'),
      all('resources', 'resourceTemplates', 'resources/templates'),
    ])
    if (!attempt.aborted) Object.assign(this, { lists: Object.fromEntries(lists), listed: ++listings })
  }

  private async ask(method: string, params: Params = {}, exchange = new Exchange()): Promise<Result> {
    const { attempt, relay } = this
    const cancel = (reason: unknown) => exchange.cancel(reason)
    if (method !== LISTEN) exchange.timeoutMs = relay.config.startupTimeoutMs
    attempt.watch(cancel)
    try {
      return await relay.serve(new Call(method, params, CLIENT, exchange, this.host.principal()), false)
    } finally {
      attempt.unwatch(cancel)
    }
  }

  private fail(cause: unknown, starting: boolean): void {
    const { retryAttempts, retryDelayMs } = this.host.bridge.config
    if (!starting && performance.now() - this.readyAt > HEALTHY_MS) this.failures = 0
    this.stop()
    this.error = failureOf(cause, starting)
    this.wasDown = false
    // Trying again mends neither a config nor a login.
    const hopeless = this.error.kind === 'config' || this.error.kind === 'authentication'
    const delayMs = backoff(this.failures, retryDelayMs, MAX_RETRY_DELAY_MS)
    const retries = !hopeless && this.failures < retryAttempts
    this.retry = retries ? { attempt: ++this.failures, at: Math.round(Date.now() + delayMs) } : undefined
    this.state = retries ? 'retrying' : 'failed'
  }
}
