import type { ServerConfig } from '../config/types.js'

const DEFAULT_STARTUP_MS = 30_000

/** How long a handshake may take. A server that asks for more time than usual to start gets it for that too. */
export const handshakeMs = ({ startupTimeoutMs }: ServerConfig, connectionTimeoutMs: number): number =>
  startupTimeoutMs > DEFAULT_STARTUP_MS ? startupTimeoutMs : Math.min(startupTimeoutMs, connectionTimeoutMs)
