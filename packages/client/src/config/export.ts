import type { JsonObject } from '@ferrule/jsonrpc'
import { BACKUP_VERSION } from './normalize.js'
import { withoutSecrets } from './secrets.js'
import { toWritten } from './server.js'
import type { HubConfig, HubSettings } from './types.js'
import { mapStrings } from './variables.js'

export interface ExportOptions {
  /** Includes secrets that the config holds literally. What a variable or an `envFile` holds is never included. */
  secrets?: boolean
  /** The top-level tables to keep. By default `bridge` and `inputs`; a host's own settings are not ours to copy. */
  tables?: string[]
}

export interface ConfigBackup {
  ferruleBackup: number
  mcp: HubSettings & { servers: Record<string, JsonObject> }
  [table: string]: unknown
}

/** A backup that survives `JSON.stringify`, and that `normalizeConfig` and `loadConfig` import whole. */
export function exportConfig(config: HubConfig, options: ExportOptions = {}): ConfigBackup {
  const { secrets, tables = ['bridge', 'inputs'] } = options
  const copy = (value: unknown, context: 'text' | 'secret'): JsonObject => {
    const data = mapStrings(value, (text) => text)
    return (secrets === true ? data : withoutSecrets(data, context)) as JsonObject
  }
  const servers = Object.entries(config.servers).map(([name, server]) => [
    name,
    copy({ ...toWritten(server), workspace: server.source.workspace }, server.error ? 'secret' : 'text'),
  ])
  const { retryAttempts, retryDelayMs, connectionTimeoutMs, alwaysPrefix } = config
  return {
    ferruleBackup: BACKUP_VERSION,
    mcp: { retryAttempts, retryDelayMs, connectionTimeoutMs, alwaysPrefix, servers: Object.fromEntries(servers) },
    ...copy(Object.fromEntries(Object.entries(config.extra).filter(([name]) => tables.includes(name))), 'text'),
  }
}
