// https://prometheus.io/docs/instrumenting/exposition_formats/#text-based-format
import { Labels, OTHER, type SessionHandle } from '@ferrule/protocol'
import type { ServerStatus } from '../relay/relay.js'
import type { CallObserver, CallRecord } from './calls.js'

export const METRICS_TYPE = 'text/plain; version=0.0.4; charset=utf-8'

const BUCKETS = [0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, Infinity]
const STATES = ['idle', 'running', 'failed', 'disabled']

type Sample = [labels: string, value: number, suffix?: string]

const label = (name: string, value: string): string =>
  `${name}="${value
    .replace(/\p{Cs}/gu, '\ufffd')
    .replace(/[\\"]/g, '\\$&')
    .replace(/\n/g, '\\n')}"`

const family = (name: string, type: string, help: string, samples: Sample[]): string =>
  `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${samples
    .map(([labels, value, suffix = '']) => `${name}${suffix}${labels && `{${labels}}`} ${value}\n`)
    .join('')}`

/** Counts a bridge's calls, for Prometheus. */
export class Metrics implements CallObserver {
  private readonly servers = new Labels()
  private readonly names = new Labels()
  private readonly calls = new Map<string, number>()
  private readonly durations = new Map<string, { counts: number[]; sum: number }>()
  private readonly seen = new WeakSet<SessionHandle>()
  private sessions = 0
  private running = 0

  began(session: SessionHandle | undefined): void {
    this.running++
    if (!session || this.seen.has(session)) return
    this.seen.add(session)
    this.sessions++
    session.lifetime.watch(() => this.sessions--)
  }

  ended({ server, method, name = '', outcome, ms }: CallRecord): void {
    this.running--
    const where = label('server', this.servers.admits(server, true) ? server : OTHER)
    const succeeded = outcome === 'ok' || outcome === 'input_required' || outcome === 'task'
    const known = this.names.admits(`${server}\n${method}`, succeeded)
    const operation = `${where},${label('method', known ? method : OTHER)}`
    // Any method succeeds with a stray name among its params, so only these two show that a name exists.
    const named = known && (method === 'tools/call' || method === 'prompts/get')
    const target = !named ? '' : this.names.admits(`${server}\n${method}\n${name}`, succeeded) ? name : OTHER
    const key = `${operation},${label('name', target)},outcome="${outcome}"`
    this.calls.set(key, (this.calls.get(key) ?? 0) + 1)

    const histogram = this.durations.get(operation) ?? { counts: BUCKETS.map(() => 0), sum: 0 }
    this.durations.set(operation, histogram)
    histogram.sum += ms / 1000
    histogram.counts = histogram.counts.map((count, index) =>
      ms / 1000 <= (BUCKETS[index] as number) ? count + 1 : count,
    )
  }

  text(statuses: readonly ServerStatus[]): string {
    const durations = [...this.durations].flatMap(([labels, { counts, sum }]): Sample[] => [
      ...counts.map((count, index): Sample => {
        const bound = BUCKETS[index] === Infinity ? '+Inf' : BUCKETS[index]
        return [`${labels},le="${bound}"`, count, '_bucket']
      }),
      [labels, sum, '_sum'],
      [labels, counts.at(-1) as number, '_count'],
    ])
    const states = statuses.flatMap(({ name, state }) =>
      STATES.map((each): Sample => [`${label('server', name)},state="${each}"`, +(each === state)]),
    )
    const processes = statuses.map(({ name, processes }): Sample => [label('server', name), processes])
    const { user, system } = process.cpuUsage()
    const { rss, heapUsed } = process.memoryUsage()
    const gauge = (name: string, help: string, value: number) => family(name, 'gauge', help, [['', value]])
    return [
      family('ferrule_calls_total', 'counter', 'Calls that have ended.', [...this.calls]),
      family('ferrule_call_duration_seconds', 'histogram', 'How long calls took.', durations),
      gauge('ferrule_calls_running', 'Calls that have not ended.', this.running),
      gauge('ferrule_sessions', 'Legacy sessions.', this.sessions),
      family('ferrule_server_state', 'gauge', 'Is 1 for the state that a server is in.', states),
      family('ferrule_server_processes', 'gauge', 'Processes of a server, or connections to it.', processes),
      family('process_cpu_seconds_total', 'counter', 'CPU time of the bridge itself.', [['', (user + system) / 1e6]]),
      gauge('process_resident_memory_bytes', 'Memory of the bridge itself.', rss),
      gauge('process_start_time_seconds', 'When the bridge started.', Math.round(performance.timeOrigin / 1000)),
      gauge('nodejs_heap_size_used_bytes', 'The JavaScript heap in use.', heapUsed),
    ].join('')
  }
}
