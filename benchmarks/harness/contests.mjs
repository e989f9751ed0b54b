// A contest starts one contestant, warms it up and returns `{ round, measured }`. `round()` gives one sample:
// `{ value, rss?, latencies? }`. `measured` is the process to profile. Whatever needs ending goes into `scope`.
import { httpWire, openCaller, stdioWire } from './caller.mjs'
import { check, largeText, load, median, timeEach, toolText } from './drive.mjs'
import { launch } from './launch.mjs'

const warmCalls = 30_000

/** Starts a server or bridge, and connects the load generator to it. */
async function serve(scope, args, transport, era, { tool, probe } = {}) {
  const measured = launch(scope, args, { probe, output: transport === 'stdio' })
  const wire = transport === 'stdio' ? stdioWire(measured.child) : httpWire(await measured.next('listening'))
  scope.push(() => wire.close?.())
  const alive = (promise) => Promise.race([promise, measured.died])
  return { measured, wire, alive, call: await alive(openCaller(wire, era, tool)) }
}

/** CPU per call of the process `measured`, while `run('load' | 'timeEach', options)` makes the calls. */
export async function cpuPerCall(
  measured,
  run,
  { inFlight, latency = true, afterRound },
  { duration, warmup, profile },
) {
  // The JIT counts calls, not time, so a slow contestant gets up to five times as long to reach the same count.
  const warmed = await run('load', { inFlight, ms: warmup })
  if (inFlight > 1 && warmed < warmCalls) await run('load', { inFlight, ms: warmup * 4, limit: warmCalls - warmed })
  if (latency) await run('timeEach', { ms: warmup / 8 })
  let { rss } = await measured.ask('usage')
  afterRound?.()
  async function round() {
    // Reopens the connections and refills the caches after the other contestants' turns.
    await run('load', { inFlight, ms: duration / 8 })
    const before = await measured.ask('usage')
    const calls = await run('load', { inFlight, ms: duration })
    const after = await measured.ask('usage')
    rss = Math.max(rss, after.rss)
    const latencies = latency && !profile ? await run('timeEach', { ms: duration / 3 }) : undefined
    afterRound?.()
    return { value: (after.cpu - before.cpu) / calls, rss, latencies }
  }
  return { round, measured }
}

export const serverCpu = (args, transport, era, tool) => async (scope, options) => {
  const { measured, wire, alive, call } = await serve(scope, args, transport, era, { tool })
  const run = (loop, settings) => alive({ load, timeEach }[loop]({ call, read: toolText }, settings))
  return cpuPerCall(measured, run, { inFlight: transport === 'http' ? 32 : 64, afterRound: wire.close }, options)
}

/** Measures a module of workers/, which makes its own calls in a process of its own. */
export const workerCpu = (args, shape) => async (scope, options) => {
  const measured = launch(scope, ['harness/worker.mjs', ...args])
  await measured.next('ready')
  return cpuPerCall(measured, measured.ask, { inFlight: 32, ...shape }, options)
}

export const clientCpu = (name, transport, era) => async (scope, options) => {
  const port = transport === 'http' && (await launch(scope, ['servers/floor.mjs', 'http', era]).next('listening'))
  const url = port ? [`http://127.0.0.1:${port}/mcp`] : []
  return workerCpu(['client', name, era, ...url])(scope, options)
}

/** Wall time in milliseconds of a call that carries 8 MiB: both ways for `echo`, only back for `large`. */
export const largeCall = (args, transport, tool) => async (scope, options) => {
  const { measured, wire, alive, call } = await serve(scope, args, transport, 'legacy', { tool })
  const work = { call: tool === 'echo' ? call : () => call(''), read: toolText, text: largeText() }
  async function round(ms = options.duration) {
    const times = await alive(timeEach(work, { ms }))
    wire.close?.()
    return { value: median(times) / 1000 }
  }
  await round(options.warmup)
  return { round, measured }
}

/** Wall time in milliseconds from spawning a stdio server, through the handshake, to its first tool result. */
export const coldStart = (args) => async (scope, options) => {
  async function start(flags = []) {
    const began = performance.now()
    const { measured, alive, call } = await serve(scope, [...flags, ...args], 'stdio', 'legacy', { probe: false })
    const result = await alive(call('hello'))
    const time = performance.now() - began
    check(result, toolText(result), 'hello')
    await measured.stop()
    return time
  }
  async function round() {
    const times = []
    for (const end = performance.now() + options.duration; performance.now() < end;) times.push(await start())
    return { value: median(times) }
  }
  await start()
  const profileTo = (folder, name) =>
    start(['--cpu-prof', '--cpu-prof-interval=100', `--cpu-prof-dir=${folder}`, `--cpu-prof-name=${name}`])
  return { round, profileTo }
}
