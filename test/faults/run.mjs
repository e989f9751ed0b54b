// The proof under faults. The seed fixes the order of the faults and each client's calls, but not their timing.
import { setMaxListeners } from 'node:events'
import { parseArgs } from 'node:util'
import { check } from './checker.mjs'
import { seeded, startTrial } from './trial.mjs'

const USAGE = 'Usage: npm run faults -- [--short | --planted] [--seed N] [--calls N] [--faults N]'
const { values: flags } = parseArgs({
  options: {
    short: { type: 'boolean' },
    planted: { type: 'boolean' },
    ...Object.fromEntries(['seed', 'calls', 'faults'].map((name) => [name, { type: 'string' }])),
  },
})
const seed = Number(flags.seed ?? 1)
const calls = Number(flags.calls ?? (flags.short ? 2000 : 100_000))
const faults = Number(flags.faults ?? (flags.short ? 9 : 216))
if (![seed, calls, faults].every((value) => Number.isInteger(value) && value > 0)) {
  console.error(USAGE)
  process.exit(2)
}
// The official clients hang a listener for each request on one signal.
setMaxListeners(0)
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

function tally(names) {
  const counts = {}
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1
  const entries = Object.entries(counts).sort()
  return entries.map(([name, count]) => `${count} ${name}`).join(', ')
}

async function prove() {
  const trial = await startTrial(seed)
  const { records, cluster } = trial
  trial.begin()
  for (let round = 0; round < (flags.short ? 1 : 5); round++) {
    for (const node of cluster.nodes) await trial.calls(100).then(() => trial.faults['restart a node'](node))
  }
  await trial.calls(100)
  await trial.pause()
  const rolled = records.size
  const failed = [...records.values()].filter(({ outcomes }) => outcomes[0] !== 'result').length
  console.log(`Rolling restarts: ${failed} of ${rolled} calls failed`)

  trial.mustSucceed = false
  trial.begin()
  const random = seeded(seed)
  const done = []
  let deck = []
  while (done.length < faults) {
    if (deck.length === 0) deck = [...Object.keys(trial.faults), 'cut connections', 'cut connections', 'stall readers']
    const [name] = deck.splice(Math.floor(random() * deck.length), 1)
    await trial.calls(Math.max((rolled + calls - records.size) / (faults - done.length + 1), 100))
    await trial.faults[name]()
    if (done.push(name) % 20 === 0) console.log(`  ${done.length} faults, ${records.size - rolled} calls`)
  }
  await trial.calls(Math.max(rolled + calls - records.size, 100))
  await trial.pause()
  const faulted = [...records.values()].slice(rolled)
  console.log(`Seed ${seed}: ${faulted.length} calls across ${faults} faults (${tally(done)})`)
  for (const user of [...new Set(faulted.map((each) => each.user))].sort()) {
    const own = faulted.filter((each) => each.user === user)
    console.log(`  ${user.padEnd(16)} ${tally(own.map(({ outcomes }) => outcomes[0] ?? 'hung'))}`)
  }
  await trial.recovered()
  console.log(`${trial.network.resumptions} requests resumed a stream. Every client recovered`)

  const violations = check(trial.history())
  const masked = cluster.nodes.flatMap(({ output }) => output.match(/^.*Error.*$/gm) ?? [])
  for (const detail of masked) violations.push({ rule: 'internal error', detail })
  if (trial.network.resumptions === 0) violations.push({ rule: 'idle run', detail: 'No stream was resumed' })
  for (const { rule, detail } of violations.slice(0, 20)) console.log(`  ${rule}: ${detail.slice(0, 900)}`)
  console.log(`Violations: ${tally(violations.map(({ rule }) => rule)) || 'none'}`)
  await trial.stop()
  return violations.length === 0
}

const shift = (by) => (text) =>
  text.replace(/(last-event-id: [^-]+-)(\d+)/i, (_, name, number) => name + Math.max(Number(number) + by, 0))

/** Real faults of a deployment: the rule that each must break, and the fault that brings it out. */
const PLANTS = [
  ['ran twice', 'kill a node', { nginx: (text) => text.replace(/proxy_next_upstream error/, '$& non_idempotent') }],
  ['repeated', 'cut connections', { request: shift(-1) }],
  ['lost', 'cut connections', { request: shift(1) }],
]

async function catchesPlant([rule, fault, plant]) {
  const trial = await startTrial(seed, { ...plant, call: { tool: 'charge', steps: fault === 'kill a node' ? 0 : 6 } })
  trial.mustSucceed = false
  trial.begin()
  const found = () => check(trial.history()).filter((each) => each.rule === rule).length
  for (let tries = 0; tries < 50 && found() === 0; tries++) {
    await trial.calls(100)
    await trial.faults[fault]()
  }
  await trial.pause()
  const count = found()
  console.log(`Planted "${rule}": found in ${count} calls`)
  await trial.stop()
  return count > 0
}

const started = Date.now()
const verdicts = []
if (flags.planted) for (const plant of PLANTS) verdicts.push(await catchesPlant(plant))
else verdicts.push(await prove())
console.log(`Took ${Math.round((Date.now() - started) / 1000)} s`)
// The official clients may still be reconnecting.
process.exit(verdicts.every(Boolean) ? 0 : 1)
