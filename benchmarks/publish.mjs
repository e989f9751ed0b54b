// Rewrites the marked parts of docs/performance.md, and draws its chart, from files that `run.mjs --json` wrote.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { chart } from './harness/chart.mjs'
import { goalOf, number, times } from './harness/report.mjs'
import { rows as targetRows } from './rows.mjs'
import { wideRows } from './wide/rows.mjs'

const usage = 'Usage: node benchmarks/publish.mjs [--docs DIRECTORY] RESULTS.json... (a later file replaces a row)'

function readReport(file) {
  const report = JSON.parse(readFileSync(file, 'utf8'))
  if (report.version !== 1) throw new Error(`${file} is not from run.mjs --json`)
  if (report.settings.profile) throw new Error(`${file} was taken with --profile, which slows Ferrule`)
  return report
}

const figure = ({ unit }, contestant) => (contestant.failed ? '**failed**' : `${number(contestant.value)} ${unit}`)
const lead = (ratio) => (ratio < 1 ? `**${times(ratio)}, behind**` : times(ratio))

/** The contestant that the ratio is to. A size has none, so it is shown beside the smallest peer. */
function rivalOf({ against, contestants: [, ...others] }) {
  const finished = others.filter(({ failed }) => !failed)
  return finished.find(({ name }) => name === against) ?? finished.toSorted((a, b) => a.value - b.value)[0]
}

const columns = {
  Row: (row) => `\`${row.id}\``,
  Measures(row) {
    const floor = row.aboveFloor && row.contestants.find(({ name }) => name === 'floor')
    return `${row.title[0].toUpperCase()}${row.title.slice(1)}${floor ? `, above a floor of ${figure(row, floor)}` : ''}`
  },
  Ferrule: (row) => figure(row, row.contestants[0]),
  'Best peer'(row) {
    const rival = rivalOf(row)
    const failed = row.contestants.slice(1).flatMap(({ name, failed }) => (failed ? `${name} failed` : []))
    return [...(rival ? [`${rival.name}, ${figure(row, rival)}`] : []), ...failed].join('; ')
  },
  Ratio(row) {
    const { ratio, target, contestants } = row
    if (ratio) return target.within ? `${ratio.toFixed(2)}x the floor` : lead(ratio)
    const size = target.atMost && rivalOf(row)?.value / contestants[0].value
    return size ? lead(size) : ''
  },
  Target: (row) => `${goalOf(row)}, ${row.met === undefined ? 'not compared' : row.met ? 'met' : '**missed**'}`,
  'Latency p50, p99': ({ latency, contestants: [{ p50, p99 }] }) =>
    latency ? `${number(p50)} µs (${lead(latency.p50)}), ${number(p99)} µs (${lead(latency.p99)})` : '',
}

/** A table, padded as the formatter would pad it. */
function table(names, rows) {
  const lines = [names, ...rows.map((row) => names.map((name) => columns[name](row)))]
  const widths = names.map((_, at) => Math.max(...lines.map((line) => line[at].length)))
  const rule = widths.map((width) => '-'.repeat(width))
  const draw = (line) => `| ${line.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`
  return lines.toSpliced(1, 0, rule).map(draw).join('\n')
}

function conditions({ date, machine, settings, packages }) {
  const peers = Object.entries(packages).filter(([name]) => !name.startsWith('@ferrule/'))
  return [
    `Measured on ${date.slice(0, 10)} with Node ${machine.node} on ${machine.platform}, ${machine.cores} x ${machine.cpu} and ${Math.round(machine.memoryBytes / 2 ** 30)} GiB, in ${settings.rounds} rounds of ${settings.duration} ms.`,
    `Versions: ${peers.map(([name, version]) => `\`${name}\` ${version}`).join(', ')}.`,
  ]
}

function publish(files, docs) {
  if (files.length === 0) throw new Error('Name at least one file of results')
  const reports = files.map(readReport)
  const results = new Map(reports.flatMap(({ rows }) => rows.map((row) => [row.id, row])))
  const [targets, wide] = [targetRows, wideRows].map((rows) => rows.flatMap(({ id }) => results.get(id) ?? []))
  const missing = [...targetRows, ...wideRows].filter(({ id }) => !results.has(id))
  const names = Object.keys(columns)
  const parts = {
    targets: `![Ferrule's ratio to the best peer in each row of this page](performance.svg)\n\n${table(names, targets)}`,
    wide: table(names.toSpliced(names.indexOf('Target'), 1), wide),
    machine: [...new Set(reports.flatMap(conditions))].sort().join('\n\n'),
  }
  const file = join(docs, 'performance.md')
  let page = readFileSync(file, 'utf8')
  for (const [name, text] of Object.entries(parts)) {
    const marked = new RegExp(`(<!-- ${name} -->).*?(<!-- /${name} -->)`, 's')
    if (!marked.test(page)) throw new Error(`${file} lacks <!-- ${name} --> and <!-- /${name} -->`)
    page = page.replace(marked, (_, open, close) => `${open}\n\n${text}\n\n${close}`)
  }
  writeFileSync(file, page)
  writeFileSync(join(docs, 'performance.svg'), chart({ 'Target rows': targets, 'Wide rows': wide }))
  if (missing.length) console.error(`Left out, for lack of results: ${missing.map(({ id }) => id).join(', ')}`)
}

try {
  const docs = { type: 'string', default: fileURLToPath(new URL('../docs', import.meta.url)) }
  const { values, positionals } = parseArgs({ options: { docs }, allowPositionals: true })
  publish(positionals, values.docs)
} catch (error) {
  console.error(`${error.message}\n\n${usage}`)
  process.exitCode = 2
}
