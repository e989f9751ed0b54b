import { FerruleError, messageOf, RpcError } from '@ferrule/jsonrpc'
import type { Implementation, Revision, TransportKind } from '@ferrule/protocol'
import type { ConfigProblem } from '../config/types.js'

/** `idle` is a deferred server whose tools are known from the cache, or any in a `lazy` hub. It starts when it is called. */
export type ServerState =
  'disabled' | 'idle' | 'connecting' | 'ready' | 'retrying' | 'login_required' | 'failed' | 'closed'

export type FailureKind = 'config' | 'network' | 'timeout' | 'authentication' | 'not_found' | 'server' | 'spawn'

export interface ServerFailure {
  kind: FailureKind
  code: string | number
  message: string
  /** What a person can do about it. */
  guidance: string
}

export interface ServerStatus {
  name: string
  state: ServerState
  deferred: boolean
  /** How many of its tools pass its filters. */
  tools: number
  transport?: TransportKind
  revision?: Revision
  serverInfo?: Implementation
  instructions?: string
  pid?: number
  /** How long the latest successful start took, up to its list of tools. */
  startupMs?: number
  /** When the next attempt is due, in milliseconds since the epoch. */
  nextRetryAt?: number
  /** The latest failure, until the server is ready again. */
  error?: ServerFailure
  warnings: ConfigProblem[]
}

const KINDS: [FailureKind, RegExp][] = [
  [
    'config',
    /^(invalid_(config|target|header|option)|unknown_key|unset_variable|secret_omitted|headers_helper|missing_dependency)$/,
  ],
  ['authentication', /^(login_required|unauthorized|forbidden|authorization_failed)$/],
  ['network', /^(connect_failed|connection_lost|redirect_refused)$/],
  ['timeout', /^timeout$/],
  ['not_found', /^not_found$/],
  ['spawn', /^spawn_failed$/],
]

const GUIDANCE: Record<FailureKind, string> = {
  config: "Correct the server's entry in the config.",
  authentication: 'Log in with "ferrule login URL", or correct the token in the server\'s headers. Then reconnect.',
  network: 'Check the address, that the server is running, and any proxy or firewall on the way.',
  timeout:
    'Check that this is an MCP server and that it is not waiting for input. If it is only slow, raise startup_timeout_ms.',
  not_found: "Check the URL's path, which often ends in /mcp or /sse.",
  spawn: 'Run the command in a terminal, and check its arguments, its env and that it is installed.',
  server: 'The server itself failed. Its log or its stderr should say why.',
}

/** `starting` tells a process that never came up from one that crashed later. */
export function failureOf(error: unknown, starting: boolean): ServerFailure {
  const code = error instanceof FerruleError || error instanceof RpcError ? error.code : 'unknown'
  const kind =
    starting && code === 'process_exited'
      ? 'spawn'
      : (KINDS.find(([, codes]) => codes.test(String(code)))?.[0] ?? 'server')
  return { kind, code, message: messageOf(error), guidance: GUIDANCE[kind] }
}
