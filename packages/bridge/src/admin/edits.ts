// The console's changes live in a file of their own and are laid over the config, so a user's file is never written.
import { createHash } from 'node:crypto'
import { exportConfig, type HubConfig, normalizeConfig, type ServerConfig } from '@ferrule/client/config'
import { allowsTool } from '@ferrule/client/node/relay'
import { tokenFile } from '@ferrule/client/oauth/node'
import { FerruleError, isObject, type JsonObject, messageOf } from '@ferrule/jsonrpc'
import { canonicalJson } from '@ferrule/protocol'
import { commandRefusal } from '../allowed-commands.js'
import { launchOf } from '../bridge.js'
import type { Settings } from './api.js'
import type { ConsoleHost } from './mount.js'

const VERSION = 1
export const SETTINGS = ['retryAttempts', 'retryDelayMs', 'connectionTimeoutMs'] as const

/** `over` is a digest of what the config said when the change was made. Once it says otherwise, the config wins. */
type Change<Value> = { value: Value; over: string }

export interface ServerEdits {
  /** Null for a server that was removed. */
  entry?: Change<JsonObject | null>
  enabled?: boolean
  tools?: Map<string, boolean>
}

export interface Edits {
  settings: Partial<Record<keyof Settings, Change<number>>>
  servers: Map<string, ServerEdits>
}

const digest = (value: unknown) =>
  createHash('sha256')
    .update(canonicalJson([value]))
    .digest('hex')
export const change = <Value>(value: Value, original: unknown): Change<Value> => ({ value, over: digest(original) })
const holds = <Value>(edit: Change<Value> | undefined, original: unknown): edit is Change<Value> =>
  edit?.over === digest(original)

/** A server as it would be written, with its references and without its switch. */
export function entryOf(config: HubConfig, name: string, secrets = true): JsonObject | undefined {
  const server = config.servers[name]
  if (!server) return undefined
  const { enabled: _, ...entry } = exportConfig({ ...config, servers: { server } }, { secrets, tables: [] }).mcp.servers
    .server as JsonObject
  return entry
}

/** Reads a written entry as one of this config's. */
export function readEntry({ extra }: HubConfig, name: string, entry: JsonObject): ServerConfig {
  const { ferruleBackup } = exportConfig(normalizeConfig({}))
  return normalizeConfig({ ferruleBackup, inputs: extra.inputs, servers: { [name]: entry } }).servers[
    name
  ] as ServerConfig
}

function switched(server: ServerConfig, { enabled = server.enabled, tools = new Map() }: ServerEdits): ServerConfig {
  const flipped = [...tools].filter(([tool, on]) => allowsTool(server, tool) !== on).map(([tool]) => tool)
  if (flipped.length === 0) return enabled === server.enabled ? server : { ...server, enabled }
  const excluded = [...new Set([...(server.excludeTools ?? []), ...flipped])].filter((tool) => !tools.get(tool))
  const includeTools = server.includeTools && [
    ...new Set([...server.includeTools, ...flipped.filter((tool) => tools.get(tool))]),
  ]
  return { ...server, enabled, includeTools, excludeTools: excluded.length > 0 ? excluded : undefined }
}

/** The config with the changes that still hold. */
export function amended(base: HubConfig, edits: Edits, allowedCommands: readonly string[]): HubConfig {
  const config: HubConfig = { ...base, servers: Object.assign(Object.create(null), base.servers) }
  for (const key of SETTINGS) {
    const edit = edits.settings[key]
    if (holds(edit, base[key])) config[key] = edit.value
  }
  for (const [name, own] of edits.servers) {
    const original = base.servers[name]
    let server = original
    if (holds(own.entry, entryOf(base, name))) {
      const entry = own.entry.value && { ...own.entry.value, enabled: original?.enabled ?? true }
      server = entry ? readEntry(base, name, entry) : undefined
      // The list may be shorter than it was on the day of the change.
      const named = server?.command !== undefined && !(original && launchOf(original) === launchOf(server))
      const message = named && commandRefusal(server?.command as string, allowedCommands)
      if (server && message) {
        const { enabled, deferred, required, startupTimeoutMs, warnings, source } = server
        const error = { code: 'invalid_config', key: source.key, message } as const
        const written = entry as JsonObject
        server = { enabled, deferred, required, startupTimeoutMs, warnings, error, source: { ...source, written } }
      }
    }
    if (server) config.servers[name] = switched(server, own)
    else delete config.servers[name]
  }
  if (Object.keys(config.servers).length > 0) config.warnings = base.warnings.filter(({ key }) => key !== 'The config')
  return config
}

function parse(text: string): Edits {
  let stored: unknown
  try {
    stored = JSON.parse(text.replace(/^\ufeff/, ''))
  } catch {
    // The parser's message quotes the text, which may hold a secret.
  }
  if (isObject(stored) && Number(stored.ferruleConsole) > VERSION) throw new Error('a newer Ferrule wrote it')
  const { ferruleConsole, settings, servers } = isObject(stored) ? stored : ({} as JsonObject)
  if (
    ferruleConsole !== VERSION ||
    !isObject(settings) ||
    !isObject(servers) ||
    !Object.values(servers).every(isObject)
  )
    throw new Error("it is damaged, or is not the console's")
  const revived = Object.entries(servers as Record<string, JsonObject>).map(
    ([name, own]) => [name, { ...own, tools: new Map(Object.entries(own.tools ?? {})) }] as [string, ServerEdits],
  )
  return { settings, servers: new Map(revived) }
}

function unusable(stateFile: string, error: unknown): FerruleError {
  const problem = `Cannot use the console's changes in ${stateFile}: ${messageOf(error)}`
  return new FerruleError('invalid_config', `${problem}. Mend or remove the file, or name another with --state`)
}

export async function readEdits(stateFile: string): Promise<Edits> {
  try {
    const text = await tokenFile(stateFile).read()
    return text === undefined ? { settings: {}, servers: new Map() } : parse(text)
  } catch (error) {
    throw unusable(stateFile, error)
  }
}

export class EditsFile {
  private readonly file: ReturnType<typeof tokenFile>

  constructor(private readonly host: ConsoleHost) {
    this.file = tokenFile(host.stateFile)
  }

  async load(): Promise<Edits> {
    const edits = await this.read()
    try {
      this.enforce(edits)
    } catch (error) {
      throw unusable(this.host.stateFile, error)
    }
    return edits
  }

  /** Another bridge may share the file, so it is read again under a lock. If anything fails, nothing has changed. */
  update(edit: (edits: Edits) => void): Promise<Edits> {
    const { bridge, allowedCommands, stateFile } = this.host
    const work = async () => {
      const edits = await this.read()
      edit(edits)
      for (const [name, { entry, enabled, tools }] of edits.servers)
        if (!entry && enabled === undefined && !tools?.size) edits.servers.delete(name)
      bridge.policy.prepare(amended(bridge.base, edits, allowedCommands))
      const plain = (_: string, value: unknown) => (value instanceof Map ? Object.fromEntries(value) : value)
      await this.file.write(`${JSON.stringify({ ferruleConsole: VERSION, ...edits }, plain, 2)}\n`)
      this.enforce(edits)
      return edits
    }
    return this.file.lock('console', work).catch((error) => {
      if (!error?.syscall) throw error
      throw new FerruleError('state_unwritable', `Cannot write ${stateFile} (${error.code}). Name another with --state`)
    })
  }

  read(): Promise<Edits> {
    return readEdits(this.host.stateFile)
  }

  private enforce(edits: Edits): void {
    this.host.bridge.amend((base) => amended(base, edits, this.host.allowedCommands))
  }
}
