import type { JsonObject } from '@ferrule/jsonrpc'

/** Something wrong in a config. The message names the file, the key and the remedy, and never quotes a value. */
export interface ConfigProblem {
  code: 'invalid_config' | 'unknown_key' | 'unset_variable' | 'secret_omitted' | 'headers_helper' | 'stray_guard'
  file?: string
  key: string
  message: string
}

/** A value that came from a variable or, without a `template`, from a key such as `envFile`. */
export interface Reference {
  /** Such as `args.2` or `env.TOKEN`. */
  slot: string
  template?: string
  value: string
}

/** How an entry was written. It lets a backup keep references, and marks the entry's values as already expanded. */
export interface ServerSource {
  file?: string
  key: string
  workspace?: string
  references: Reference[]
  /** The keys that only point at values, such as `envFile`; for a broken entry, every key. */
  written: JsonObject
}

interface CommonServerConfig {
  description?: string
  enabled: boolean
  deferred: boolean
  /** The host should not go on without this server. */
  required: boolean
  startupTimeoutMs: number
  toolTimeoutMs?: number
  /** Unset means every tool; an empty list means none. */
  includeTools?: string[]
  /** Wins over `includeTools`. */
  excludeTools?: string[]
  warnings: ConfigProblem[]
  source: ServerSource
}

export interface StdioServerConfig extends CommonServerConfig {
  transport: 'stdio'
  command: string
  args: string[]
  env: Record<string, string>
  cwd?: string
  url?: undefined
  error?: undefined
}

export interface RemoteServerConfig extends CommonServerConfig {
  /** Unset means that the transport has to be probed. */
  transport?: 'streamable-http' | 'sse' | 'websocket'
  url: string
  headers: Record<string, string>
  /** An allowed command whose output is already in `headers`. `refreshHeaders` runs it again. */
  headersHelper?: string
  oauth?: { clientId?: string; clientSecret?: string; scopes?: string[] }
  command?: undefined
  error?: undefined
}

/** Has no command and no URL, so that code which overlooks `error` still cannot start it. */
export interface BrokenServerConfig extends CommonServerConfig {
  error: ConfigProblem
  transport?: undefined
  command?: undefined
  url?: undefined
}

export type ServerConfig = StdioServerConfig | RemoteServerConfig | BrokenServerConfig

export interface HubSettings {
  retryAttempts: number
  /** The delay before the first retry. */
  retryDelayMs: number
  connectionTimeoutMs: number
  alwaysPrefix: boolean
}

export interface HubConfig extends HubSettings {
  /** Has no prototype, so any name is safe to look up. */
  servers: Record<string, ServerConfig>
  /** The top-level keys that are not the hub's, as written. `expandTable` fills in their variables. */
  extra: JsonObject
  /** Those about one server are in its own `warnings`. */
  warnings: ConfigProblem[]
  source: { file?: string; workspace?: string }
}

export interface ConfigOptions {
  /** Where variables are looked up. */
  env?: Record<string, string | undefined>
  /** The values of VS Code's `input:` variables, by id. */
  inputs?: Record<string, string>
  /** The `workspaceFolder` variable, the base of relative paths and each command's default directory. */
  workspace?: string
  home?: string
  pathSeparator?: string
  /** Named in errors. */
  file?: string
  /** Which references count: none, those in braces, or a bare `$NAME` too. By default it follows the dialect. */
  variables?: 'none' | 'braced' | 'bare'
  /** Without it, an entry that has an `envFile` fails. */
  readEnvFile?: (path: string) => Record<string, string>
}
