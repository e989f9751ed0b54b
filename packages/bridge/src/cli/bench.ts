import { setImmediate } from 'node:timers/promises'
import { FerruleError, messageOf } from '@ferrule/jsonrpc'
import { excerpt } from '@ferrule/protocol'
import { Latencies } from '../latencies.js'
import { argumentsOf } from './arguments.js'
import { defineCommand, integerFlag, usageError } from './command.js'
import { bar, count, failureIn, print, printJson } from './output.js'
import { progressBar } from './progress.js'
import { CLIENT_FLAGS, withServers } from './servers.js'
import { requireTarget } from './target.js'
import { showStatus } from './terminal.js'

const { 'no-input': _, ...SHARED_FLAGS } = CLIENT_FLAGS
const FLAGS = {
  duration: { value: 'SECONDS', short: 'd', help: 'How long to start new calls, up to 3600. Default: 5' },
  calls: { value: 'N', short: 'n', help: 'Stop sooner, after this many calls' },
  concurrency: { value: 'N', help: 'Calls in flight at once, up to 1000. Default: 1' },
  ...SHARED_FLAGS,
  timeout: { value: 'MS', help: 'How long one call may take in all. Default: 60000' },
} as const

const MAX_ERROR_KINDS = 20
const OTHER_ERRORS = '(other errors)'

interface Plan {
  durationMs: number
  calls: number
  concurrency: number
}

/** Each worker starts a call when its last has ended. `attempt` gives the reason if a call fails. */
async function load(attempt: () => Promise<string | undefined>, plan: Plan, signal: AbortSignal | undefined) {
  const latencies = new Latencies()
  const errors = new Map<string, number>()
  const since = performance.now()
  let [started, failed] = [0, 0]
  const work = async () => {
    while (started < plan.calls && performance.now() - since < plan.durationMs && !signal?.aborted) {
      started++
      const before = performance.now()
      const failure = await attempt()
      if (failure === undefined) latencies.add(performance.now() - before)
      else if (!signal?.aborted) {
        const kind = errors.has(failure) || errors.size < MAX_ERROR_KINDS ? failure : OTHER_ERRORS
        errors.set(kind, (errors.get(kind) ?? 0) + 1)
        failed++
        // A call that fails without any I/O would keep timers and signals from ever running.
        await setImmediate()
      }
    }
  }
  const ticker = setInterval(() => {
    const share = Math.max((performance.now() - since) / plan.durationMs, started / plan.calls)
    showStatus(`${progressBar(share)}  ${count(latencies.count + failed, 'call')}, ${count(failed, 'error')}`)
  }, 100)
  await Promise.all(Array.from({ length: plan.concurrency }, work))
  clearInterval(ticker)

  const seconds = (performance.now() - since) / 1000
  const { min, max, sum, count: succeeded } = latencies
  const at = (share: number) => latencies.percentile(share)
  return {
    seconds,
    concurrency: plan.concurrency,
    succeeded,
    failed,
    callsPerSecond: succeeded / seconds,
    latencyMs: succeeded > 0 ? { min, mean: sum / succeeded, p50: at(0.5), p90: at(0.9), p99: at(0.99), max } : null,
    histogram: latencies.histogram(12),
    errors: [...errors].map(([message, count]) => ({ message, count })).sort((a, b) => b.count - a.count),
  }
}

const figure = (value: number): string =>
  value.toLocaleString(
    'en-US',
    value < 100 ? { minimumSignificantDigits: 3, maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  )

function describe(tool: string, outcome: Awaited<ReturnType<typeof load>>): string {
  const { seconds, concurrency, succeeded, failed, callsPerSecond, latencyMs, histogram, errors } = outcome
  const tallest = Math.max(...histogram.map((band) => band.count))
  const tally = (amount: number) => amount.toLocaleString('en-US').padStart(9)
  return [
    `${tool}: ${count(succeeded + failed, 'call')} in ${figure(seconds)} s, ${concurrency} at a time`,
    `Rate     ${figure(callsPerSecond)} successful calls/s`,
    ...(latencyMs
      ? [
          `Latency  ${Object.entries(latencyMs)
            .map(([name, ms]) => `${name} ${figure(ms)}`)
            .join('  ')} ms`,
          '',
        ]
      : []),
    ...histogram.map((band) =>
      `  ≤ ${figure(band.toMs).padStart(7)} ms ${tally(band.count)}  ${bar(band.count / tallest, 40) || (band.count ? '▏' : '')}`.trimEnd(),
    ),
    `\nErrors   ${failed.toLocaleString('en-US')}`,
    ...errors.map((error) => `${tally(error.count)}  ${error.message}`),
  ].join('\n')
}

export const command = defineCommand({
  usage: 'bench TOOL [ARGS_JSON | -] [OPTIONS] TARGET',
  about:
    'Calls one tool again and again, and prints the rate and latency of the calls that succeed. Exits with 1 if any fails.\n' +
    'Every call really runs: choose a tool that is safe to repeat, on a server that is yours to load.',
  flags: FLAGS,
  examples: [
    `ferrule bench echo '{"text":"hi"}' http://127.0.0.1:3000/mcp`,
    `ferrule bench echo '{"text":"hi"}' --duration 10 --concurrency 16 --json -- node server.js`,
  ],
  async run(invocation) {
    const { flags } = invocation
    const target = await requireTarget(invocation, 2)
    const [name, text] = invocation.words
    if (!name) throw usageError('Name the tool to load. "ferrule tools TARGET" lists them')
    const plan: Plan = {
      durationMs: (integerFlag('duration', flags.duration, 1, 3600) ?? 5) * 1000,
      calls: integerFlag('calls', flags.calls, 1) ?? Infinity,
      concurrency: integerFlag('concurrency', flags.concurrency, 1, 1000) ?? 1,
    }
    const args = await argumentsOf(text)
    const unattended = { ...invocation, flags: { ...flags, 'no-input': true } }
    return withServers(unattended, target, async (servers, { signal, timeoutMs = 60_000 }) => {
      const call = await servers.tool(name)
      const options = { signal, timeoutMs, maxTimeoutMs: timeoutMs }
      const attempt = () =>
        call(args, options).then(
          (result) => (result.isError ? excerpt(failureIn(result)) : undefined),
          (error) => excerpt(messageOf(error), 400),
        )
      // One call goes first and is not counted, so that a mistake in the command is not sent thousands of times.
      const failure = await attempt()
      if (failure !== undefined)
        throw new FerruleError('bench_failed', `The first call failed, so no load was sent: ${failure}`)
      const outcome = await load(attempt, plan, signal)
      if (flags.json) printJson({ tool: name, ...outcome })
      else print(describe(name, outcome))
      return outcome.failed > 0 ? 1 : 0
    })
  },
})
