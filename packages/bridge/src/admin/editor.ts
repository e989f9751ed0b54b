// The changes that the page can make.

import { checkSetting, exportConfig, type HubConfig, normalizeConfig, parseConfig } from '@ferrule/client/config'
import { allowsTool } from '@ferrule/client/node/relay'
import { invalidParams, isObject, type JsonObject, messageOf } from '@ferrule/jsonrpc'
import { canonicalJson, excerpt } from '@ferrule/protocol'
import { commandRefusal } from '../allowed-commands.js'
import { launchOf } from '../bridge.js'
import type { Imported, Settings } from './api.js'
import { amended, change, type Edits, EditsFile, entryOf, readEntry, SETTINGS, type ServerEdits } from './edits.js'
import { acceptEntry } from './entries.js'
import type { ConsoleHost } from './mount.js'

const MAX_SERVERS = 1000
/** A name is part of a URL's path and of tools' names. */
const NAME = /^[\p{L}\p{N}_@][^\p{C}]{0,99}$/u

export class Editor {
  edits: Edits = { settings: {}, servers: new Map() }
  readonly loaded: Promise<unknown>
  private readonly file: EditsFile

  constructor(private readonly host: ConsoleHost) {
    this.file = new EditsFile(host)
    this.loaded = this.file.read().then(
      (edits) => Object.assign(this, { edits }),
      (error) => host.bridge.log(messageOf(error)),
    )
  }

  save(name: string, previous: string | undefined, entry: unknown): Promise<void> {
    return this.update((edits, config) => {
      if (!isObject(entry)) throw invalidParams('"entry" must be an object')
      if (name !== previous && config.servers[name]) throw invalidParams(`There is a server "${excerpt(name)}" already`)
      const { enabled } = previous === undefined ? { enabled: true } : serverIn(config, previous)
      const problem = this.put(edits, config, name, previous, entry)
      if (problem) throw invalidParams(problem)
      if (previous !== undefined && previous !== name) this.drop(edits, previous)
      this.flip(edits, name, undefined, enabled)
    })
  }

  remove(name: string): Promise<void> {
    return this.update((edits, config) => serverIn(config, name) && this.drop(edits, name))
  }

  enable(name: string, tool: string | undefined, enabled: boolean): Promise<void> {
    return this.update((edits, config) => serverIn(config, name) && this.flip(edits, name, tool, enabled))
  }

  configure(settings: Settings): Promise<void> {
    return this.update((edits) => this.set(edits, settings))
  }

  revert(name: string | undefined): Promise<void> {
    return this.update((edits) => {
      if (name === undefined) Object.assign(edits, { settings: {}, servers: new Map() })
      else edits.servers.delete(name)
    })
  }

  /** Adds the servers of a backup or of any host's config, and replaces those of the same names. */
  async import(text: string, file: string): Promise<Imported> {
    const root = await parseConfig(text.replace(/^\ufeff/, ''), file)
    // With no environment and no files, references stay as they were written.
    const given = normalizeConfig(root, { file, env: {}, readEnvFile: () => ({}) })
    const entries = Object.entries(exportConfig(given, { secrets: true }).mcp.servers)
    const isBackup = isObject(root) && 'ferruleBackup' in root
    if (entries.length === 0 && !isBackup) throw invalidParams(given.warnings[0]?.message ?? `${file} has no servers`)
    const outcome: Imported = { imported: [], incomplete: [], skipped: [] }
    await this.update((edits, config) => {
      if (isBackup) this.set(edits, given)
      for (const [name, { enabled, ...entry }] of entries) {
        const before = edits.servers.get(name)
        const known = config.servers[name]
        try {
          const problem = this.put(edits, config, name, known && name, entry)
          if (problem && known && !known.error) throw invalidParams(problem)
          delete edits.servers.get(name)?.tools
          this.flip(edits, name, undefined, enabled !== false)
          outcome[problem ? 'incomplete' : 'imported'].push(name)
        } catch (error) {
          edits.servers.set(name, before ?? {})
          outcome.skipped.push({ name, reason: messageOf(error) })
        }
      }
    })
    return outcome
  }

  private async update(edit: (edits: Edits, config: HubConfig) => void): Promise<void> {
    const { bridge, allowedCommands } = this.host
    this.edits = await this.file.update((edits) => edit(edits, amended(bridge.base, edits, allowedCommands)))
  }

  /** Throws if the entry is wrong or not allowed. If it only lacks a value, it is stored, and the reason returned. */
  private put(edits: Edits, config: HubConfig, name: string, previous: string | undefined, sent: JsonObject) {
    const { bridge, allowedCommands } = this.host
    if (name !== previous && !NAME.test(name))
      throw invalidParams('A name begins with a letter or a digit, and has at most 100 characters')
    if (previous === undefined && edits.servers.size >= MAX_SERVERS)
      throw invalidParams(`The console keeps at most ${MAX_SERVERS} servers`)
    const [shown, stored] = [false, true].map((secrets) => (previous ? entryOf(config, previous, secrets) : undefined))
    // `source` would mark the entry as already checked.
    const { enabled: _, source: __, ...fields } = sent
    const { entry, problem, hidden } = acceptEntry(fields, shown, stored)
    const original = bridge.base.servers[name]
    // A relative path must mean the same after a restart in another directory.
    if (!stored?.command && entry.command) entry.workspace ??= bridge.base.source.workspace ?? process.cwd()
    const written = entryOf(bridge.base, name)
    const unchanged = canonicalJson([entry]) === canonicalJson([written])
    const server = readEntry(config, name, entry)
    if (server.error && !problem && !unchanged) throw invalidParams(server.error.message)
    // An argument is known for a secret by the flag before it, which may have gone.
    const visible = JSON.stringify(entryOf({ ...config, servers: { server } }, 'server', false))
    if (hidden.some((value) => visible.includes(JSON.stringify(value))))
      throw invalidParams('This change would show a hidden argument. Remove it, or type its value again')
    const command = server.command ?? (problem && entry.command)
    const configured = unchanged || (original && !original.error && launchOf(original) === launchOf(server))
    const refusal = typeof command === 'string' && !configured && commandRefusal(command, allowedCommands)
    if (refusal) throw invalidParams(refusal)
    const kept = previous === undefined ? {} : edits.servers.get(previous)
    edits.servers.set(name, { ...kept, entry: unchanged ? undefined : change(entry, written) })
    return problem
  }

  private drop(edits: Edits, name: string): void {
    const written = entryOf(this.host.bridge.base, name)
    edits.servers.set(name, written ? { entry: change(null, written) } : {})
  }

  /** A switch that agrees with the entry is not stored, so that a later edit of the config has its effect. */
  private flip(edits: Edits, name: string, tool: string | undefined, on: boolean): void {
    const { bridge, allowedCommands } = this.host
    const own: ServerEdits = edits.servers.get(name) ?? {}
    const bare = { settings: {}, servers: new Map([[name, { entry: own.entry }]]) }
    const server = serverIn(amended(bridge.base, bare, allowedCommands), name)
    if (tool === undefined) own.enabled = on === server.enabled ? undefined : on
    else if (on === allowsTool(server, tool)) own.tools?.delete(tool)
    else own.tools = (own.tools ?? new Map()).set(tool, on)
    edits.servers.set(name, own)
  }

  private set(edits: Edits, settings: Settings): void {
    const { base } = this.host.bridge
    for (const key of SETTINGS) {
      const value = checkSetting(key, settings[key])
      if (value === base[key]) delete edits.settings[key]
      else edits.settings[key] = change(value, base[key])
    }
  }
}

function serverIn(config: HubConfig, name: string) {
  const server = config.servers[name]
  if (!server) throw invalidParams(`There is no server "${excerpt(name)}"`)
  return server
}
