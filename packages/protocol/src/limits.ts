import { DEFAULT_MAX_MESSAGE_BYTES } from '@ferrule/jsonrpc'

export interface Limits {
  /** The largest message, in either direction. */
  maxMessageBytes: number
  /** The deepest nesting of JSON in a message. */
  maxDepth: number
  /** The most unanswered calls at one endpoint, or on one client connection. */
  maxInFlight: number
  /** Output that may wait for one slow reader before progress is coalesced and logs are dropped. */
  maxQueuedBytes: number
  /** How often one call may come back with questions. */
  maxInputRounds: number
  /** How long a question waits for its answer. */
  inputTimeoutMs: number
  /** The most legacy HTTP sessions at one endpoint. */
  maxSessions: number
  /** How long a legacy HTTP session outlives the last sign of its client. */
  sessionIdleMs: number
  /** The most resources that one session, or one `subscriptions/listen`, may watch. */
  maxSubscriptions: number
  /** History kept for resuming one stream. All the streams of an endpoint keep sixteen times as much. */
  maxReplayBytes: number
  /** How long an open stream or socket stays silent before a keep-alive is sent. */
  keepAliveMs: number
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  maxMessageBytes: DEFAULT_MAX_MESSAGE_BYTES,
  maxDepth: 256,
  maxInFlight: 50_000,
  maxQueuedBytes: 4 * 1024 * 1024,
  maxInputRounds: 32,
  inputTimeoutMs: 15 * 60_000,
  maxSessions: 20_000,
  sessionIdleMs: 30 * 60_000,
  maxSubscriptions: 1000,
  maxReplayBytes: 8 * 1024 * 1024,
  keepAliveMs: 15_000,
}

/** Lays each set of limits over the one before it. A misspelt or senseless limit would silently be no limit. */
export function resolveLimits(...layers: (Partial<Limits> | undefined)[]): Limits {
  const limits = { ...DEFAULT_LIMITS }
  for (const [name, value] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    if (!(name in limits))
      throw new TypeError(`Unknown limit "${name}". The limits are ${Object.keys(limits).join(', ')}`)
    if (value === undefined) continue
    if (typeof value !== 'number' || !(value > 0)) throw new TypeError(`The limit ${name} must be a positive number`)
    limits[name as keyof Limits] = value
  }
  return limits
}
