import { isObject, type JsonObject, MAX_DELAY_MS } from '@ferrule/jsonrpc'
import { EntryReader, POINTER_KEYS } from './entry.js'
import { asFlag, asInteger, asNames, asText, Fault, fault, foldKey, keyOf } from './problems.js'
import { readTarget } from './target.js'
import type { BrokenServerConfig, ConfigOptions, ConfigProblem, ServerConfig, ServerSource } from './types.js'
import { mapStrings, toTemplate } from './variables.js'

/** `loadConfig` sets `helpers`, since only it goes on to run them. */
export type ReadOptions = ConfigOptions & { helpers?: boolean }

const EXPANDED = /^(command|args|env|cwd|url|headers|oauth)$/

const withoutUnset = <T extends object>(value: T): T =>
  Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined)) as T

function readTimeout(value: unknown, key: string): number {
  if (!/sec$/i.test(key)) return asInteger(value, 1, MAX_DELAY_MS)
  const ms = typeof value === 'number' ? Math.round(value * 1000) : 0
  return ms > 0 && ms <= MAX_DELAY_MS ? ms : fault('must be a number of seconds, above 0 and under 24 days.')
}

function readCommon(reader: EntryReader): Omit<BrokenServerConfig, 'error' | 'warnings' | 'source'> {
  // Claude Code and Gemini CLI count `timeout` in milliseconds; Cline, known by its approval keys, in seconds up to 3600.
  const readBareTimeout = (value: unknown, key: string): number => {
    const ms = readTimeout(value, key)
    if (ms >= (reader.keys('autoApprove alwaysAllow').length ? 3601 : 1000)) return ms
    reader.warn(new Fault('is read as seconds. Write tool_timeout_sec or tool_timeout_ms to be exact.'), key)
    return ms * 1000
  }
  // Copilot's `tools` is an allow list, where "*" means all; Codex's is a table of approval rules.
  const readTools = (value: unknown): string[] | undefined =>
    isObject(value) || [value].flat().includes('*') ? undefined : asNames(value)
  const excluded = reader.all('excludeTools disabled_tools', asNames)
  const [included, ...narrower] = [
    ...reader.all('includeTools enabled_tools', asNames),
    ...reader.all('tools', readTools),
  ]
  reader.all('sandboxEnabled', (value) => {
    if (asFlag(value))
      fault('asks for a sandbox, which Ferrule does not have. Remove it to run the server without one.')
  })
  return {
    description: reader.one('description', asText),
    enabled: !reader.all('enabled', asFlag).includes(false) && !reader.all('disabled', asFlag).includes(true),
    deferred: reader.one('deferred', asFlag) ?? false,
    required: reader.one('required', asFlag) ?? false,
    startupTimeoutMs: reader.one('startup_timeout_ms startup_timeout_sec', readTimeout) ?? 30_000,
    toolTimeoutMs:
      reader.one('tool_timeout_ms tool_timeout_sec', readTimeout) ?? reader.one('timeout', readBareTimeout),
    includeTools: narrower.map((list) => new Set(list)).reduce((all, set) => all?.filter((n) => set.has(n)), included),
    excludeTools: excluded.length ? excluded.flat() : undefined,
  }
}

/** A normalized entry as it would be written, with references where they were. Later changes to it are kept. */
export function toWritten(server: ServerConfig): JsonObject {
  const { source, warnings: _, error, ...fields } = server
  if (error) {
    const isSwitch = ([key, value]: [string, unknown]): boolean =>
      /^(en|dis)abled$/.test(foldKey(key)) && (typeof value === 'boolean' || value === null)
    const entries = Object.entries(source.written).filter((entry) => !isSwitch(entry))
    return { enabled: server.enabled, ...Object.fromEntries(entries) }
  }
  const bySlot = new Map(source.references.map((reference) => [reference.slot, reference]))
  // A secret that has moved to another slot is still a reference. A short value could match by chance.
  const byValue = new Map(source.references.filter((r) => r.value.length >= 8).map((r) => [r.value, r.template]))
  const brought: string[][] = []
  const written = mapStrings(fields, (text, path) => {
    if (!EXPANDED.test(path[0] as string) || path[1] === 'scopes') return text
    const reference = bySlot.get(path.join('.'))
    if (reference?.value !== text) return byValue.get(text) ?? toTemplate(text, 'none')
    if (reference.template === undefined) brought.push(path)
    return reference.template ?? ''
  }) as Record<string, JsonObject>
  for (const [field = '', name] of brought)
    Reflect.deleteProperty(name ? (written[field] ?? {}) : written, name ?? field)
  return { ...source.written, ...written }
}

/** Turns a server into a broken one, which keeps all that a backup needs. */
export function broken(server: ServerConfig, error: ConfigProblem, written = toWritten(server)): BrokenServerConfig {
  const { description, enabled, deferred, required, startupTimeoutMs, toolTimeoutMs, includeTools, excludeTools } =
    server
  return withoutUnset({
    ...{ description, enabled, deferred, required, startupTimeoutMs, toolTimeoutMs, includeTools, excludeTools },
    error,
    warnings: server.warnings,
    source: { ...server.source, references: [], written },
  })
}

const isNormalized = (entry: JsonObject): entry is JsonObject & ServerConfig =>
  isObject(entry.source) && Array.isArray(entry.source.references) && isObject(entry.source.written)

/** Reads the entry at `key`. It does not throw: what is wrong becomes the result's `error`. */
export function readServer(key: string, input: unknown, options: ReadOptions): ServerConfig {
  const entry =
    typeof input === 'string' || input instanceof URL ? { url: String(input) } : isObject(input) ? input : {}
  const before = isNormalized(entry) ? entry : undefined
  const reader = new EntryReader(
    entry,
    before?.source.key ?? key,
    before ? { variables: 'none', file: before.source.file } : options,
  )
  if (entry !== input && !entry.url) reader.fail(new Fault('must be a table with a command or a url, or a URL string.'))
  if (key.endsWith('.""')) reader.fail(new Fault('needs a name.'))
  reader.checkSpelling()
  const common = readCommon(reader)
  if (before?.error) return withoutUnset({ ...before, ...common })

  const target = readTarget(reader)
  const headersHelper = target && 'url' in target ? reader.one('headersHelper', asText) : undefined
  if (headersHelper && !(options.helpers ?? before)) {
    const remedy = 'If you trust this file, load it with loadConfig(path, { headersHelper: true }).'
    reader.fail(
      new Fault(`runs a command, which is not allowed by default. ${remedy}`, 'headers_helper'),
      'headersHelper',
    )
  }
  const literal = options.variables === 'none' && !before && target && JSON.stringify({ ...target, args: [] })
  if (literal && /\$\{[\w:]+\}/.test(literal)) {
    reader.warn(new Fault('seems to use a variable, but in this dialect values are literal. It is passed on as text.'))
  }

  const kept = reader.error ? Object.keys(entry) : reader.keys(POINTER_KEYS.join(' '))
  const written = mapStrings(Object.fromEntries(kept.map((name) => [name, entry[name]])), (text, [field = '']) =>
    /helper$/i.test(field) ? text : toTemplate(text, options.variables, /^env$|headers$|auth$/i.test(field)),
  ) as JsonObject
  const source: ServerSource =
    before?.source ??
    withoutUnset({ file: options.file, key, workspace: options.workspace, references: reader.references, written })
  const warnings = before?.warnings ?? reader.warnings
  const server = withoutUnset({ ...target, headersHelper, ...common, warnings, source }) as ServerConfig
  return reader.error ? broken(server, reader.error, before ? toWritten(before) : written) : server
}

/** Normalizes one entry of any dialect, or a URL. What is wrong with it becomes the result's `error`. */
export const normalizeServer = (name: string, entry: unknown, options: ConfigOptions = {}): ServerConfig =>
  readServer(keyOf('servers', name), entry, options)
