// What the console's page and its server side say to each other: vendor methods of the MCP endpoint at /admin/mcp.
import type { ServerFailure } from '@ferrule/client'
import type { ConfigBackup, HubSettings } from '@ferrule/client/config'
import type { JsonObject } from '@ferrule/jsonrpc'
import type { Implementation, Prompt, Resource, ResourceTemplate, Tool } from '@ferrule/protocol'

/** A request with this header is passed on to the server that it names, percent-encoded. */
export const SERVER_HEADER = 'ferrule-server'

/** What an entry has in the place of a secret, and what a person sees there. */
export const OMITTED = `\${secret:omitted}`
export const MASK = '••••••'

export type Settings = Omit<HubSettings, 'alwaysPrefix'>

export type ServerView = {
  name: string
  state: 'disabled' | 'idle' | 'connecting' | 'ready' | 'retrying' | 'failed'
  /** As a backup has it, without secrets. */
  entry: JsonObject
  /** Whether the config or the command line names it, and whether the console has changed it since. */
  origin: 'config' | 'edited' | 'console'
  transport?: string
  /** Streamable HTTP was refused. */
  fellBack: boolean
  revision?: string
  info?: Implementation
  processes: number
  tools: number
  toolsOff: string[]
  /** Changes whenever its lists do. */
  listed: number
  retry?: { attempt: number; at: number }
  error?: ServerFailure
  stderr: string
}

export type Overview = {
  version: string
  /** The config's file, and the one that holds the console's changes. */
  configFile?: string
  stateFile: string
  edited: boolean
  allowedCommands: readonly string[]
  needsToken: boolean
  /** Starts this `ferrule` on this machine. */
  launcher: string[]
  settings: Settings
}

export type Lists = { tools: Tool[]; prompts: Prompt[]; resources: Resource[]; resourceTemplates: ResourceTemplate[] }

export type CallRecord = {
  id: number
  at: number
  server: string
  method: string
  name?: string
  client: string
  outcome: 'running' | 'ok' | 'error' | 'asked' | 'task' | 'cancelled'
  ms?: number
  request: unknown
  response?: unknown
}

/** The calls that ended in one second. `unlisted` of those that began in it have no record. */
export type Second = { at: number; calls: number; errors: number; unlisted: number; p50: number; p95: number }

/** Has only what changed. `names` are all the servers, in order. */
export type Update = {
  now: number
  overview?: Overview
  names?: string[]
  servers?: ServerView[]
  calls?: CallRecord[]
  seconds?: Second[]
}

export type Imported = { imported: string[]; incomplete: string[]; skipped: { name: string; reason: string }[] }

type Done = Record<string, unknown>

/** Each is called as `console/NAME`. `watch` runs until it is cancelled, and notifies `console/update`. */
export interface AdminApi {
  watch(params: { traffic: boolean }): Done
  lists(params: { name: string }): Lists
  /** `previous` is the name of the server to change. Without it, one is added. */
  save(params: { name: string; previous?: string; entry: JsonObject }): Done
  remove(params: { name: string }): Done
  /** Switches a server, or one of its tools. */
  enable(params: { name: string; tool?: string; enabled: boolean }): Done
  restart(params: { name: string }): Done
  configure(params: Settings): Done
  /** Forgets the console's changes to one server, or all of them. */
  revert(params: { name?: string }): Done
  export(params: Done): { backup: ConfigBackup }
  import(params: { text: string; file: string }): Imported
}
