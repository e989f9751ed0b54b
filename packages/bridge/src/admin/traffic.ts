import { messageOf, RpcError } from '@ferrule/jsonrpc'
import { type Call, excerpt, LISTEN, type Middleware, type Result } from '@ferrule/protocol'
import { Latencies } from '../latencies.js'
import type { CallRecord, Second } from './api.js'
import type { Masker } from './masking.js'

/** Calls beyond these are counted and not copied, so that watching a busy bridge does not slow it much. */
const RECORDS_PER_SECOND = 100

function outcomeOf({ resultType, isError }: Result): CallRecord['outcome'] {
  return resultType === 'input_required' ? 'asked' : resultType === 'task' ? 'task' : isError ? 'error' : 'ok'
}

/** Gathers calls between two updates of the page. It is in their path only while a page records. */
export class Traffic {
  private changed = new Set<CallRecord>()
  private latencies = new Latencies()
  private since = Date.now()
  private begun = 0
  private errors = 0
  private ids = 0

  constructor(private readonly masker: () => Masker) {}

  readonly tap =
    (server: string): Middleware =>
    (next) =>
    (call) =>
      call.method === LISTEN ? next(call) : this.follow(server, call, next)

  /** What has happened since it was last asked. */
  take(): { calls: CallRecord[]; seconds: Second[] } {
    const calls = [...this.changed]
    this.changed = new Set()
    const at = Date.now()
    if (Math.floor(at / 1000) === Math.floor(this.since / 1000)) return { calls, seconds: [] }
    const { latencies, errors, since } = this
    const unlisted = Math.max(0, this.begun - RECORDS_PER_SECOND)
    Object.assign(this, { latencies: new Latencies(), since: at, begun: 0, errors: 0 })
    const [p50, p95] = [latencies.percentile(0.5), latencies.percentile(0.95)]
    return { calls, seconds: [{ at: since, calls: latencies.count, errors, unlisted, p50, p95 }] }
  }

  private async follow(server: string, call: Call, next: (call: Call) => Result | Promise<Result>): Promise<Result> {
    // By the time of the answer, the secrets of the process that gives it may have left the config.
    const masker = this.masker()
    const record = ++this.begun <= RECORDS_PER_SECOND ? this.begin(server, call, masker) : undefined
    const since = performance.now()
    const end = (outcome: CallRecord['outcome'], response: unknown) => {
      const ms = performance.now() - since
      this.latencies.add(ms)
      if (outcome === 'error') this.errors++
      if (record) this.changed.add(Object.assign(record, { outcome, ms, response: masker.json(response) }))
    }
    try {
      const result = await next(call)
      end(outcomeOf(result), { result })
      return result
    } catch (error) {
      const { code, data } = error instanceof RpcError ? error : ({} as Partial<RpcError>)
      end(call.exchange.aborted ? 'cancelled' : 'error', { error: { code, message: messageOf(error), data } })
      throw error
    }
  }

  private begin(server: string, { method, params, client }: Call, masker: Masker): CallRecord {
    const name = params.name ?? params.uri
    const record: CallRecord = {
      id: ++this.ids,
      at: Date.now(),
      server,
      method: excerpt(method),
      name: typeof name === 'string' ? excerpt(masker.text(name.slice(0, 4000))) : undefined,
      client: `${excerpt(String(client.info?.name ?? 'Unnamed client'), 60)} (${client.revision})`,
      outcome: 'running',
      request: masker.json({ method, params }),
    }
    this.changed.add(record)
    return record
  }
}
