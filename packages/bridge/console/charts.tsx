// The last minute's rate and latency.
import type { ComponentChildren } from 'preact'
import type { Second } from '../src/admin/api.js'
import { CHART_SECONDS } from './store.js'
import { counted, duration } from './ui.js'

const HEIGHT = 100

/** The next 1, 2 or 5 times a power of ten. */
function ceiling(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)))
  return power * ([1, 2, 5].find((step) => step * power >= value) ?? 10)
}

function Chart(props: {
  title: string
  figure: string
  legend: [string, string][]
  top: string
  children: ComponentChildren
}) {
  return (
    <figure class="card chart">
      <figcaption>
        <span>
          <span class="hint">{props.title}</span>
          <strong>{props.figure}</strong>
        </span>
        {props.legend.map(([kind, text]) => (
          <span key={kind} class={`legend ${kind}`}>
            {text}
          </span>
        ))}
      </figcaption>
      <div class="plot">
        <svg
          viewBox={`0 0 ${CHART_SECONDS} ${HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`${props.title}, over the last minute`}
        >
          <path class="grid" d={[0, HEIGHT / 2, HEIGHT].map((y) => `M0 ${y}H${CHART_SECONDS}`).join('')} />
          {props.children}
        </svg>
        <span>{props.top}</span>
        <span>0</span>
      </div>
      <p class="axis">
        <span>1 min ago</span>
        <span>now</span>
      </p>
    </figure>
  )
}

export function Charts({ seconds }: { seconds: Second[] }) {
  const newest = Math.floor((seconds.at(-1)?.at ?? 0) / 1000)
  const points = seconds
    .map((second) => ({ ...second, x: CHART_SECONDS - 1 - newest + Math.floor(second.at / 1000) }))
    .filter(({ x, calls }) => x >= 0 && calls > 0)
  const total = (key: 'calls' | 'errors') => points.reduce((sum, point) => sum + point[key], 0)
  const topRate = ceiling(Math.max(...points.map(({ calls }) => calls), 5))
  const topMs = ceiling(Math.max(...points.map(({ p95 }) => p95), 1))
  const bars = (key: 'calls' | 'errors') =>
    points.map((point) => `M${point.x + 0.15} ${HEIGHT}v${(-HEIGHT * point[key]) / topRate}h.7V${HEIGHT}z`).join('')
  // A second without calls has no latency, so the line breaks there. A point alone shows as a dot.
  const line = (key: 'p50' | 'p95') =>
    points
      .map(
        (point, at) =>
          `${points[at - 1]?.x === point.x - 1 ? 'L' : 'M'}${point.x + 0.5} ${HEIGHT * (1 - point[key] / topMs)}h0`,
      )
      .join('')
  const last = points.at(-1)
  return (
    <div class="charts">
      <Chart
        title="Calls per second"
        figure={`${seconds.at(-1)?.calls.toLocaleString('en') ?? 0}`}
        legend={[
          ['first', counted(total('calls'), 'call')],
          ['errors', counted(total('errors'), 'error')],
        ]}
        top={topRate.toLocaleString('en')}
      >
        <path class="bars first" d={bars('calls')} />
        <path class="bars errors" d={bars('errors')} />
      </Chart>
      <Chart
        title="Latency"
        figure={last ? duration(last.p50) : '–'}
        legend={[
          ['first', 'median'],
          ['second', '95th percentile'],
        ]}
        top={topMs < 1000 ? `${topMs} ms` : `${topMs / 1000} s`}
      >
        <path class="trace second" d={line('p95')} />
        <path class="trace first" d={line('p50')} />
      </Chart>
    </div>
  )
}
