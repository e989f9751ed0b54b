// The wide rows: other features, sizes and transports than the targets cover, each beside its one or two fastest peers.
import { bridge, each, server } from '../harness/commands.mjs'
import { cpuPerCall, serverCpu, workerCpu } from '../harness/contests.mjs'
import { load, timeEach } from '../harness/drive.mjs'
import { launch } from '../harness/launch.mjs'
import { connect } from './caller.mjs'
import * as work from './work.mjs'

/** Every row aims at twice its best peer. There are many, so each warms up for half as long. */
const row = (id, title, peers, contest, unit = 'µs') => ({
  id: `wide-${id}`,
  title,
  unit,
  target: { times: 2 },
  contestants: each(
    `ferrule ${peers}`,
    (name) => (scope, options) => contest(name)(scope, { ...options, warmup: options.warmup / 2 }),
  ),
})

async function start(scope, args, transport, era, prepare, capabilities) {
  const measured = launch(scope, args, { output: transport === 'stdio' })
  const caller = await connect(measured, scope, transport, era, capabilities)
  const alive = (promise) => Promise.race([promise, caller.failed])
  const once = await alive(prepare(caller))
  return { measured, caller, alive, call: (text) => once(text).then(() => text) }
}

/** CPU of the process `args` for each unit of the work that `prepare` gives. */
const cpuOf =
  (args, transport, era, prepare, { inFlight = 32, capabilities } = {}) =>
  async (scope, options) => {
    const { measured, caller, alive, call } = await start(scope, args, transport, era, prepare, capabilities)
    const run = (loop, settings) => alive({ load, timeEach }[loop]({ call, read: (text) => text }, settings))
    return cpuPerCall(measured, run, { inFlight, latency: inFlight > 1, afterRound: caller.rest }, options)
  }

const alone = { inFlight: 1 }
const asked = { capabilities: { elicitation: { form: {} } } }
const sizes = { '100b': 100, '64kb': 65_536, '1mb': 2 ** 20, '16mb': 2 ** 24 }
const payloads = (kind, title, feature, prepare) =>
  Object.entries(sizes).map(([label, size]) => {
    const [way, peers] =
      label === '1mb'
        ? ['http legacy', 'mcp-lite sdk1-session']
        : ['stdio legacy', label === '16mb' ? 'sdk2' : 'tmcp sdk1']
    const what = `${label.replace(/\D+/, (unit) => ({ b: ' B', kb: ' KiB', mb: ' MiB' })[unit])} of ${title}, both ways`
    return [`${kind}-${label}`, what, way, peers, feature, prepare(size), size > 1e6 ? alone : {}]
  })

/** Name, title, transport and era, peers, the server's feature, the caller's work, and the shape of the load. */
// biome-ignore format: a table
const servers = [
  ['async-stdio', 'A handler that waits for the event loop', 'stdio modern', 'tmcp', 'async', work.echo('run')],
  ['async-http', 'A handler that waits for the event loop', 'http legacy', 'mcp-lite', 'async', work.echo('run')],
  ['schema-zod', 'A call with a nested Zod schema', 'stdio legacy', 'tmcp', 'order:zod', work.orders],
  ['schema-valibot', 'A call with a nested Valibot schema', 'stdio legacy', 'tmcp', 'order:valibot', work.orders],
  ['schema-json', 'A call with a nested JSON Schema; the peer uses Ajv', 'stdio legacy', 'tmcp', 'order:json', work.orders],
  ...payloads('text', 'non-ASCII text', '', work.text),
  ...payloads('base64', 'base64', 'image', work.image),
  ['blob', 'A resource of bytes, 1 MiB in base64', 'stdio legacy', 'tmcp sdk1', `blob:${2 ** 20}`, work.blob(2 ** 20), alone],
  ...[10, 1000, 10_000].map((count) =>
    [`list-${count}-tools`, `Listing ${count.toLocaleString('en')} tools`, 'stdio legacy', 'tmcp sdk1', `tools:${count}`, work.list(count), count > 10 ? alone : {}]),
  ['resource', 'Reading one of 1,024 resources', 'stdio legacy', 'tmcp sdk1', 'resources', work.resource],
  ['template', 'Reading through one of 50 templates', 'stdio legacy', 'tmcp', 'templates', work.template],
  ['prompt', 'Getting a prompt', 'stdio legacy', 'tmcp', 'prompt', work.prompt],
  ['progress-stdio', 'A call with 10,000 progress events', 'stdio legacy', 'tmcp sdk1', 'progress:10000', work.progress(10_000), alone],
  ['progress-http', 'A call with 10,000 progress events', 'http modern', 'tmcp', 'progress:10000', work.progress(10_000), alone],
  ['elicit-modern', 'A call with two rounds of elicitation', 'stdio modern', 'tmcp', 'elicit', work.echo('run', '?'), asked],
  ['elicit-legacy', 'A call with two rounds of elicitation', 'stdio legacy', 'tmcp sdk1', 'elicit', work.echo('run', '?'), asked],
  ['resume', 'A stream of 100 events, then its replay', 'http legacy', 'sdk1-resumable sdk2-resumable', 'progress:100', work.progress(100, true), alone],
  ['fan-out', 'One update to 1,000 subscribers', 'http modern', 'tmcp sdk2', 'watched', work.fanOut(1000), alone],
  ['legacy-sse', 'A call', 'sse legacy', 'tmcp sdk1', '', work.echo('echo')],
]

const carriers = { stdio: 'stdio', http: 'HTTP', sse: 'HTTP+SSE' }
function serverRow([id, title, way, peers, feature, prepare, shape]) {
  const [transport, era] = way.split(' ')
  return row(id, `${title} (${carriers[transport]}, ${era})`, peers, (name) =>
    cpuOf([...server(name, transport, era), feature], transport, era, prepare, shape),
  )
}

const fetchRow = (era, peer) =>
  row(`fetch-${era}`, `A call to the fetch handler, under Hono's adapter (${era})`, peer, (name) =>
    serverCpu(server(name, name === 'ferrule' ? 'fetch' : 'http', era), 'http', era),
  )

const cli = '../packages/bridge/dist/cli.js'
const merged = [cli, 'serve', '--port', '0', '--config', 'wide/merged.json']

const toStdio = (name) => async (scope, options) => {
  const url = `http://127.0.0.1:${await launch(scope, server('floor', 'http', 'legacy')).next('listening')}/mcp`
  const args =
    name === 'ferrule' ? [cli, 'stdio', url] : [bridge(name)[0], '--streamableHttp', url, '--logLevel', 'none']
  return serverCpu(args, 'stdio', 'legacy')(scope, options)
}

/** A contest whose every round starts afresh, and takes its figure from `sample(scope)`. */
const afresh = (sample) => async (scope) => {
  await sample(scope)
  return { round: async () => ({ value: await sample(scope) }) }
}

const hubStart = (name) =>
  afresh(async (scope) => {
    const { child, died } = launch(scope, ['wide/host.mjs', name], { probe: false, output: true })
    return Number((await child.stdout.toArray()).join('')) || died
  })

const cliStart = (name) =>
  afresh(async (scope) => {
    const began = performance.now()
    const { measured, alive, call } = await start(scope, bridge(name), 'http', 'legacy', work.echo('echo'))
    await alive(call('hello'))
    const time = performance.now() - began
    await measured.stop()
    return time
  })

export const wideRows = [
  ...servers.map(serverRow),
  row('validate', 'The JSON Schema validator alone, on a nested value', 'ajv', (name) =>
    workerCpu(['schema', name, 'validate'], { latency: false }),
  ),
  row('compile', 'Compiling a nested JSON Schema, and its first use', 'ajv', (name) =>
    workerCpu(['schema', name, 'compile'], { inFlight: 2, latency: false }),
  ),
  fetchRow('modern', 'tmcp'),
  fetchRow('legacy', 'mcp-lite'),
  row('websocket', 'A call through the bridge, from WebSocket to stdio', 'supergateway', (name) =>
    cpuOf(bridge(name, { websocket: true }), 'websocket', 'legacy', work.echo('echo')),
  ),
  row('merged', 'A call through a bridge that merges three servers; the peer fronts one', 'supergateway', (name) =>
    name === 'ferrule'
      ? serverCpu(merged, 'http', 'legacy', 'mcp__second__echo')
      : serverCpu(bridge(name), 'http', 'legacy'),
  ),
  row('translation', 'A call through the bridge, from a legacy caller to a modern server', 'mcp-proxy', (name) =>
    serverCpu(bridge(name, { era: 'modern' }), 'http', 'legacy'),
  ),
  row('to-stdio', 'A call through `ferrule stdio` to an HTTP server', 'supergateway', toStdio),
  row('hub-start', "A host's CPU from its start to the tools of 20 servers", 'sdk1 sdk2', hubStart, 'ms'),
  row('cli-start', 'Time from starting `ferrule serve` to its first result', 'supergateway mcp-proxy', cliStart, 'ms'),
]
