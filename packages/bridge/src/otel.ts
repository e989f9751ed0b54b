import type { Middleware } from '@ferrule/protocol'
import { clientTelemetry, serverTelemetry, type TelemetryOptions } from '@ferrule/protocol/otel'

export type { TelemetryOptions }

/** For `createBridge`: a server span for each request that comes in, and a client span for each that goes out. */
export const telemetry = (options: TelemetryOptions = {}): { inbound: Middleware; outbound: Middleware } => ({
  inbound: serverTelemetry(options, true),
  outbound: clientTelemetry(options),
})
