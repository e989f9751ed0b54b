// Registers the real OpenTelemetry SDK. With SPANS_FILE, as a preload, each finished span is also a line of that file.
import { appendFileSync } from 'node:fs'
import { context, metrics, propagation, trace } from '@opentelemetry/api'
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks'
import { CompositePropagator, W3CBaggagePropagator, W3CTraceContextPropagator } from '@opentelemetry/core'
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics'
import { SimpleSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace'

export const spans = []

const plain = (span) => ({
  name: span.name,
  kind: ['internal', 'server', 'client'][span.kind],
  trace: span.spanContext().traceId,
  id: span.spanContext().spanId,
  parent: span.parentSpanContext?.spanId,
  links: span.links.map(({ context }) => context.spanId),
  status: span.status,
  attributes: span.attributes,
  pid: process.pid,
})

const exporter = {
  export([span], done) {
    if (process.env.SPANS_FILE) appendFileSync(process.env.SPANS_FILE, `${JSON.stringify(plain(span))}\n`)
    else spans.push(plain(span))
    done({ code: 0 })
  },
  shutdown: async () => {},
}
context.setGlobalContextManager(new AsyncLocalStorageContextManager())
propagation.setGlobalPropagator(
  new CompositePropagator({ propagators: [new W3CTraceContextPropagator(), new W3CBaggagePropagator()] }),
)
trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }))

class Reader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}
// Delta temporality: each collection holds only what is new.
const reader = new Reader({ aggregationTemporalitySelector: () => 0 })
metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }))

export async function collect() {
  const { resourceMetrics } = await reader.collect()
  const all = resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics)
  return Object.fromEntries(all.map(({ descriptor, dataPoints }) => [descriptor.name, { ...descriptor, dataPoints }]))
}
