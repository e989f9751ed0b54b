import type { Middleware } from '@ferrule/protocol'
import { clientTelemetry, type TelemetryOptions } from '@ferrule/protocol/otel'

export type { TelemetryOptions }

/** For the `middleware` option: an OpenTelemetry span and a duration for each request, which carries the trace on. */
export const telemetry = (options: TelemetryOptions = {}): Middleware => clientTelemetry(options)
