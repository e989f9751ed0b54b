import { readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os'
import { parseArgs } from 'node:util'
import { measure } from './harness/measure.mjs'
import { resultOf, table, verdictLine } from './harness/report.mjs'
import { rows as targetRows } from './rows.mjs'
import { wideRows } from './wide/rows.mjs'

const rows = [...targetRows, ...wideRows]
/** A wide row runs only when it is asked for as one. */
const matches = (id, part) => id.includes(part) && id.startsWith('wide') === part.startsWith('wide')
const contestants = [...new Set(rows.flatMap((row) => Object.keys(row.contestants ?? {})))]

const usage = `Usage: npm run bench -- [options]

  --only A,B     rows whose name contains A or B. For wide rows, begin with "wide"
  --peers A,B    contestants to run beside Ferrule, or "none"
  --rounds N     turns for each contestant (5)
  --duration MS  measured time in each turn (300)
  --warmup MS    least warm-up for each contestant (800)
  --profile      write ROW.cpuprofile of Ferrule's measured process
  --json FILE    also write the results as JSON

Rows: ${rows.map((row) => row.id).join(', ')}
Contestants: ${contestants.join(', ')}`

function readOptions() {
  const text = (fallback) => ({ type: 'string', default: fallback })
  const flag = { type: 'boolean' }
  const numbers = { rounds: text('5'), duration: text('300'), warmup: text('800') }
  const { values } = parseArgs({
    options: { only: text(''), peers: text(), json: text(), profile: flag, help: flag, ...numbers },
  })
  const options = { ...values, only: values.only.split(','), peers: values.peers?.split(',') }
  for (const name of Object.keys(numbers)) {
    if (!/^[1-9]\d{0,5}$/.test(values[name])) throw new Error(`--${name} takes a whole number from 1 to 999999`)
    options[name] = Number(values[name])
  }
  for (const part of options.only) {
    if (!rows.some((row) => matches(row.id, part))) throw new Error(`No row matches "${part}"`)
  }
  for (const name of options.peers ?? []) {
    if (name !== 'none' && !contestants.includes(name)) throw new Error(`No contestant is called "${name}"`)
  }
  return options
}

let options
try {
  options = readOptions()
} catch (error) {
  console.error(`${error.message}\n\n${usage}`)
  process.exit(2)
}
if (options.help) {
  console.log(usage)
  process.exit()
}

const machine = {
  node: process.version,
  platform: `${process.platform} ${process.arch}`,
  cpu: cpus()[0]?.model,
  cores: availableParallelism(),
  memoryBytes: totalmem(),
  loadAtStart: loadavg()[0],
}
console.log(
  `Node ${machine.node}, ${machine.platform}, ${machine.cores} x ${machine.cpu}, load ${machine.loadAtStart}\n`,
)

const runs = new Map()
const results = []
for (const row of rows.filter(({ id }) => options.only.some((part) => matches(id, part)))) {
  const sources = row.from ?? [row]
  for (const source of sources) if (!runs.has(source)) runs.set(source, await measure(source, options))
  results.push(
    resultOf(
      row,
      sources.map((source) => runs.get(source)),
    ),
  )
  console.log(`${table(results.at(-1))}\n`)
}
if (results.length > 1)
  console.log(`Ferrule, in ${Math.round(process.uptime())} s:\n${results.map(verdictLine).join('\n')}`)

if (options.json) {
  const { devDependencies: packages } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'))
  const { rounds, duration, warmup, profile } = options
  const settings = { rounds, duration, warmup, profile }
  const report = { version: 1, date: new Date(), machine, settings, packages, rows: results }
  writeFileSync(options.json, `${JSON.stringify(report, null, 2)}\n`)
}
process.exitCode = results.some((result) => result.contestants[0].failed) ? 1 : 0
