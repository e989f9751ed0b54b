import type { Middleware } from '@ferrule/protocol'
import { serverTelemetry, type TelemetryOptions } from '@ferrule/protocol/otel'

export type { TelemetryOptions }

/** For `server.use`: an OpenTelemetry span and a duration for each request, in the trace of its caller. */
export const telemetry = (options: TelemetryOptions = {}): Middleware => serverTelemetry(options)
