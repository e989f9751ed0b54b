import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { median, percentile } from './drive.mjs'

const isPeer = ({ name }) => name !== 'ferrule' && !name.startsWith('floor')
const geometricMean = (values) => values.reduce((product, value) => product * value) ** (1 / values.length)

/** One contestant's figures, from its entries in the one or more runs that a row draws on. */
function summarize(row, entries) {
  const [{ name, samples, profile }] = entries
  const failed = entries.find((entry) => entry.failed)?.failed
  if (failed) return { name, failed }
  const figure = row.figure ?? ((sample) => sample.value)
  const rounds = samples.map((_, round) => geometricMean(entries.map((entry) => figure(entry.samples[round]))))
  const value = geometricMean(entries.map((entry) => median(entry.samples.map(figure))))
  if (row.from) return { name, value, rounds }
  const latencies = samples.flatMap((sample) => sample.latencies ?? [])
  return { name, value, rounds, p50: percentile(latencies, 0.5), p99: percentile(latencies, 0.99), profile }
}

/** Compares Ferrule with the row's target. Empty if a contestant that the comparison needs is missing. */
function judge(row, ferrule, floor, peers) {
  const { times, within, atMost } = row.target
  if (atMost) return { met: ferrule.value <= atMost }
  if (within)
    return floor
      ? { ratio: ferrule.value / floor.value, against: 'floor', met: ferrule.value / floor.value <= within }
      : {}
  if (peers.length === 0 || (row.aboveFloor && !floor)) return {}
  // Whatever is at or under the floor counts as one unit above it, which keeps the ratio finite.
  const cost = ({ value }) =>
    row.higherIsBetter ? 1 / value : row.aboveFloor ? Math.max(value - floor.value, 1) : value
  const [best] = peers.toSorted((a, b) => cost(a) - cost(b))
  const ratio = cost(best) / cost(ferrule)
  const lead = (key) => Math.min(...peers.map((peer) => peer[key])) / ferrule[key]
  const latency = ferrule.p50 && { p50: lead('p50'), p99: lead('p99'), met: lead('p50') > 1 && lead('p99') > 1 }
  return { ratio, against: best.name, met: ratio >= times, latency }
}

/** A row's result, as printed and as written to JSON. `runs` holds what `measure` gave for each of its sources. */
export function resultOf(row, runs) {
  const contestants = runs[0].map((_, index) =>
    summarize(
      row,
      runs.map((entries) => entries[index]),
    ),
  )
  const [ferrule] = contestants
  const finished = contestants.filter((contestant) => !contestant.failed)
  const floor = finished.find(({ name }) => name === 'floor')
  const verdict = ferrule.failed ? { met: false } : judge(row, ferrule, floor, finished.filter(isPeer))
  const { id, title, unit, target, aboveFloor } = row
  return { id, title, unit, target, aboveFloor, ...verdict, contestants }
}

export const number = (value) =>
  value === undefined ? '' : Math.abs(value) >= 100 ? value.toFixed(0) : value.toPrecision(3)
export const times = (ratio) => `${ratio.toFixed(ratio < 2 ? 2 : ratio < 10 ? 1 : 0)}x`
export const goalOf = ({ unit, target: { times, within, atMost } }) =>
  times ? `${times}x` : within ? `within ${within}x` : `${atMost} ${unit}`
const outcome = (met) => (met === undefined ? 'not compared' : met ? 'met' : 'MISSED')

/** Pads the first `left` cells on the right and the others on the left. */
const cells = (widths, left, values) =>
  values
    .map((value, index) => value[index < left ? 'padEnd' : 'padStart'](widths[index] ?? 0))
    .join('  ')
    .trimEnd()

export function verdictLine({ id, unit, target, ratio, against, met, latency, contestants: [ferrule, ...others] }) {
  const failures = others.filter((other) => other.failed).map(({ name }) => name)
  return cells([21, 11, 28, 19, 12], 7, [
    id,
    ferrule.failed ? 'FAILED' : `${number(ferrule.value)} ${unit}`,
    ratio ? `${ratio.toFixed(2)}x vs ${against}` : '',
    `target ${goalOf({ unit, target })}`,
    outcome(met),
    latency ? `p50 ${latency.p50.toFixed(2)}x, p99 ${latency.p99.toFixed(2)}x ${outcome(latency.met)}` : '',
    failures.length ? `(failed: ${failures.join(', ')})` : '',
  ])
}

/** The functions with the most time of their own in a .cpuprofile, idle time aside. */
function hottest(file) {
  const { nodes, samples } = JSON.parse(readFileSync(file, 'utf8'))
  const frames = new Map(nodes.map(({ id, callFrame }) => [id, callFrame]))
  const busy = samples.map((id) => frames.get(id)).filter((frame) => frame.functionName !== '(idle)')
  const counts = new Map()
  for (const { functionName, url, lineNumber } of busy) {
    const label = `${functionName || '(anonymous)'} ${url && `${basename(url)}:${lineNumber + 1}`}`
    counts.set(label, (counts.get(label) ?? 0) + 1)
  }
  const top = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 15)
  return top.map(([label, count]) => `${((100 * count) / busy.length).toFixed(1).padStart(8)}%  ${label}`)
}

export function table(result) {
  const { id, title, unit, aboveFloor, contestants } = result
  const floor = aboveFloor && contestants.find(({ name }) => name === 'floor')?.value
  const extra = floor ? ['above floor'] : contestants.some(({ p50 }) => p50) ? ['p50 µs', 'p99 µs'] : []
  const line = (...values) => `  ${cells([18, 8, 15, 11, 8], 1, values)}`
  const lines = contestants.map(({ name, failed, value, rounds, p50, p99 }) => {
    if (failed) return line(name, `failed: ${failed}`)
    const range = `${number(Math.min(...rounds))}-${number(Math.max(...rounds))}`
    return line(name, number(value), range, number(floor ? value - floor : p50), number(p99))
  })
  const { profile } = contestants[0]
  return [
    `${id}: ${title}`,
    line('', unit, 'range', ...extra),
    ...lines,
    `  ${verdictLine({ ...result, id: '=>' }).replace(/ +/g, ' ')}`,
    ...(profile ? [`  Wrote ${profile}`, ...hottest(profile)] : []),
  ].join('\n')
}
