import { FerruleError, isObject, type JsonObject } from '@ferrule/jsonrpc'
import { nearest } from '@ferrule/protocol'
import { asFlag, asInteger, asNames, asTable, Fault, fault, foldKey, keyOf, orThrow, problemAt } from './problems.js'
import { type ReadOptions, readServer } from './server.js'
import { strayGuard } from './stray-guards.js'
import type { ConfigOptions, ConfigProblem, HubConfig, HubSettings, ServerConfig } from './types.js'
import { expand, mapStrings } from './variables.js'

export const BACKUP_VERSION = 1

const DEFAULT_SETTINGS: Readonly<HubSettings> = {
  retryAttempts: 3,
  retryDelayMs: 1000,
  connectionTimeoutMs: 30_000,
  alwaysPrefix: false,
}

const SETTINGS: { [Name in keyof HubSettings]: (value: unknown) => HubSettings[Name] } = {
  retryAttempts: (value) => asInteger(value, 0, 10),
  retryDelayMs: (value) => asInteger(value, 500, 30_000),
  connectionTimeoutMs: (value) => asInteger(value, 1000, 60_000),
  alwaysPrefix: asFlag,
}
const SETTING_KEYS = ['retry_attempts', 'retry_delay_ms', 'connection_timeout_ms', 'always_prefix']
const ROOT_KEYS = ['mcp', 'servers', 'mcpServers', 'mcp_servers']
const MCP_KEYS = ['servers', 'allowed', 'excluded', 'inputs']

/** Returns a setting's value, or throws `invalid_config` with its range. */
export const checkSetting = <Name extends keyof HubSettings>(name: Name, value: unknown): HubSettings[Name] =>
  orThrow(undefined, name, () => SETTINGS[name](value))

const isEntry = (value: unknown): boolean =>
  isObject(value) && ['command', 'url', 'httpUrl'].some((key) => key in value)

/** VS Code's input definitions, which its settings.json keeps under `mcp`. */
export const inputsOf = (root: JsonObject): JsonObject[] =>
  [root.inputs, isObject(root.mcp) && root.mcp.inputs].flat().filter(isObject)

function withInputDefaults<T extends ConfigOptions>(root: JsonObject, options: T): T {
  const defaults = inputsOf(root).filter((input) => typeof input.default === 'string' && !input.default.includes('${'))
  return { ...options, inputs: { ...Object.fromEntries(defaults.map((i) => [i.id, i.default])), ...options.inputs } }
}

/** The part of ~/.claude.json that belongs to the workspace. Another project's servers never start. */
function projectOf(root: JsonObject, workspace: string | undefined, warn: (key: string, why: Fault) => void) {
  const projects = Object.entries(isObject(root.projects) ? root.projects : {})
  const plain = (path: string): string => path.replace(/[\\/]+/g, '/').replace(/\/$/, '')
  const [path, project] = projects.find(([path]) => workspace && plain(path) === plain(workspace)) ?? []
  if (path && isObject(project)) return { key: keyOf('projects', path), project }
  if (projects.some(([, other]) => isObject(other) && Object.keys(other.mcpServers ?? {}).length)) {
    warn('projects', new Fault('has servers for other directories only. Run there, or set the workspace option.'))
  }
  return undefined
}

export function readConfig(input: unknown, given: ReadOptions): HubConfig {
  const { file } = given
  const root = orThrow(file, 'The config', () => asTable(input))
  const backup = root.ferruleBackup !== undefined
  if (backup && root.ferruleBackup !== BACKUP_VERSION) {
    const message = `${file ?? 'This'} is not a backup of version ${BACKUP_VERSION}. Upgrade Ferrule to import it.`
    throw new FerruleError('unsupported_backup', message)
  }
  const normalized = isObject(root.extra) && isObject(root.source) && Array.isArray(root.warnings)
  const before = normalized ? (root as unknown as HubConfig) : undefined
  const options = withInputDefaults(root, given)
  const warnings: ConfigProblem[] = []
  const warn = (key: string, why: Fault): void => void warnings.push(problemAt(file, key, why))
  const settings = { ...DEFAULT_SETTINGS }
  const servers: Record<string, ServerConfig> = Object.create(null)
  const extra: [string, unknown][] = []
  const off: ((name: string) => boolean)[] = []
  let found = false
  let misspelt: [string, Fault] | undefined

  const addServers = (key: string, table: unknown, variables?: ConfigOptions['variables'], quiet = false): void => {
    found = true
    for (const [name, entry] of Object.entries(orThrow(file, key, () => asTable(table ?? {})))) {
      if (typeof entry === 'string' && /^(\/\/|#|[_$]comment)/.test(name)) continue
      if (name in servers) {
        if (!quiet) warn(keyOf(key, name), new Fault('is ignored, as an earlier server has this name. Rename one.'))
        continue
      }
      servers[name] = readServer(keyOf(key, name), entry, {
        ...options,
        variables: backup ? 'braced' : (options.variables ?? variables),
        workspace: options.workspace ?? (backup ? workspaceOf(entry) : undefined),
      })
    }
  }
  const switchOff = (key: string, value: unknown, listed: boolean): void => {
    const names = new Set(orThrow(file, key, () => asNames(value)))
    off.push((name) => names.has(name) === listed)
  }

  const local = projectOf(root, options.workspace, warn)
  if (local) {
    addServers(keyOf(local.key, 'mcpServers'), local.project.mcpServers)
    switchOff(keyOf(local.key, 'disabledMcpServers'), local.project.disabledMcpServers ?? [], true)
  }
  const readTable = (parent: string, table: JsonObject): void => {
    for (const [name, value] of Object.entries(table)) {
      const key = keyOf(parent, name)
      const fold = foldKey(name)
      const setting = (Object.keys(SETTINGS) as (keyof HubSettings)[]).find((known) => foldKey(known) === fold)
      if (value === undefined || name === 'ferruleBackup') continue
      if (setting) Object.assign(settings, { [setting]: orThrow<unknown>(file, key, () => SETTINGS[setting](value)) })
      else if (key === 'mcp')
        readTable(
          key,
          orThrow(file, key, () => asTable(value)),
        )
      else if (key === 'mcp_servers') addServers(key, value, 'none')
      else if (/^(mcp)?servers$/.test(fold)) addServers(key, value, parent ? 'braced' : undefined, !!local)
      else if (key === 'mcp.allowed' || key === 'mcp.excluded') switchOff(key, value, name === 'excluded')
      else if (key === 'mcp.inputs') extra.push([name, value])
      else readUnknown(parent, name, value)
    }
  }
  const readUnknown = (parent: string, name: string, value: unknown): void => {
    const key = keyOf(parent, name)
    if (!parent && !(before && /^(extra|source|warnings)$/.test(name))) extra.push([name, value])
    const meant = nearest(name, [...(parent ? MCP_KEYS : ROOT_KEYS), ...SETTING_KEYS])
    if (!meant) {
      if (parent && isEntry(value)) warn(key, new Fault(`is ignored. Did you mean ${keyOf('mcp.servers', name)}?`))
      return
    }
    const slip = new Fault(`is not a known key. Did you mean ${meant}?`, 'unknown_key')
    // Without its list, every server would start.
    if (meant === 'allowed' || meant === 'excluded') orThrow(file, key, () => fault(slip.message, slip.code))
    if (ROOT_KEYS.includes(meant) && isObject(value) && !isEntry(value)) misspelt ??= [key, slip]
    if (!isEntry(value)) warn(key, slip)
  }
  readTable('', root)
  const stray = strayGuard(root)
  if (stray) {
    const places = 'bridge.auth, bridge.guards or bridge.servers.NAME'
    warn(stray, new Fault(`is outside the bridge table, where it guards nothing. Move it to ${places}.`, 'stray_guard'))
  }

  if (!found && misspelt) {
    const [key, slip] = misspelt
    orThrow(file, key, () => fault(slip.message, slip.code))
  }
  if (!found) {
    // Claude Code's plugins, and many READMEs, leave the root key out.
    const bare = extra.length > 0 && extra.every(([, value]) => isEntry(value))
    if (bare) addServers('', Object.fromEntries(extra.splice(0)))
    else warn('The config', new Fault('has no servers. Add them by name under mcpServers, or as [mcp.servers.NAME].'))
  }
  for (const [name, server] of Object.entries(servers)) if (off.some((test) => test(name))) server.enabled = false
  return {
    servers,
    ...settings,
    extra: { ...before?.extra, ...Object.fromEntries(extra) },
    warnings: before?.warnings ?? warnings,
    source: before?.source ?? { ...(file && { file }), ...(options.workspace && { workspace: options.workspace }) },
  }
}

function workspaceOf(entry: unknown): string | undefined {
  return isObject(entry) && typeof entry.workspace === 'string' ? entry.workspace : undefined
}

/**
 * Normalizes a config of any dialect, a backup, or its own earlier result, which comes back equal.
 * A bad entry becomes that server's `error`; only a fault outside every entry throws.
 */
export const normalizeConfig = (config: unknown, options: ConfigOptions = {}): HubConfig => readConfig(config, options)

/** A top-level table that is not the hub's, such as `bridge`, with its variables filled in. An unset one throws. */
export function expandTable(config: HubConfig, name: string, options: ConfigOptions = {}): JsonObject | undefined {
  if (!Object.hasOwn(config.extra, name)) return undefined
  const { file, workspace } = config.source
  const all = withInputDefaults(config.extra, { ...options, workspace: options.workspace ?? workspace })
  const table = orThrow(file, keyOf('', name), () => asTable(config.extra[name]))
  return mapStrings(table, (text, path) =>
    orThrow(file, keyOf('', name, ...path), () => expand(text, all)),
  ) as JsonObject
}
