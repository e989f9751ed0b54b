import { readFileSync } from 'node:fs'
import { type HubConfig, loadConfig, normalizeConfig, type ServerConfig } from '@ferrule/client/config'
import { FerruleError } from '@ferrule/jsonrpc'
import { nearest } from '@ferrule/protocol'
import type { Outbound } from '../outbound.js'
import { type Invocation, usageError } from './command.js'
import { type CONSOLE_FLAGS, type ConsoleFlags, readChanges, stateFileOf } from './console-changes.js'
import { report } from './terminal.js'

/** The flags of every command that reaches a server. */
export const TARGET_FLAGS = {
  config: { value: 'FILE', short: 'c', help: "The servers of a config file, in any host's dialect" },
  header: {
    value: '"NAME: VALUE"',
    many: true,
    short: 'H',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the syntax that users type
    help: 'Send a header to a URL target. ${VAR} is filled in',
  },
  transport: { value: 'NAME', help: 'streamable-http, sse or websocket, for a URL target. Default: detected' },
  env: {
    value: 'NAME[=VALUE]',
    many: true,
    short: 'e',
    help: 'Give commands a variable, beside the safe base environment',
  },
  'inherit-env': { help: 'Give commands the whole environment, secrets included' },
  ca: { value: 'FILE', many: true, help: 'Also trust the certificates in this PEM file' },
} as const

type TargetInvocation = Invocation<typeof TARGET_FLAGS>

/** The name of the one server in the config that stands for a URL or a command. */
export const SINGLE = 'server'

export interface CliTarget {
  config: HubConfig
  /** Set for `--config`. Otherwise `config` has one server, named by `SINGLE`. */
  file: string | undefined
}

export function serverNamed({ config, file }: CliTarget, name: string): ServerConfig {
  const server = config.servers[name]
  if (server) return server
  const names = Object.keys(config.servers)
  const meant = nearest(name, names)
  throw usageError(
    `${file} has no server "${name}". ${meant ? `Did you mean "${meant}"?` : `It has ${names.join(', ') || 'none'}`}`,
  )
}

export function readFlagFile(flag: string, path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch (error) {
    throw new FerruleError('invalid_option', `Cannot read the file for --${flag}: ${(error as Error).message}`)
  }
}

function variableOf(text: string): [string, string] {
  const at = text.indexOf('=')
  const value = at === -1 ? process.env[text] : text.slice(at + 1)
  if (at === 0) throw usageError('--env takes NAME or NAME=VALUE')
  if (value === undefined) throw usageError(`--env ${text} names a variable that is not set`)
  return [at === -1 ? text : text.slice(0, at), value]
}

function headerOf(text: string): [string, string] {
  const [, name, value] = /^\s*([^\s:]+)\s*:\s*(.*)$/s.exec(text) ?? []
  // The text may hold a secret, so it is not repeated.
  if (name === undefined || value === undefined) throw usageError('--header takes "NAME: VALUE"')
  return [name, value]
}

/** How the command line says that servers are to be started and reached. */
export const outboundOf = ({ flags }: TargetInvocation): Outbound => ({
  env: Object.fromEntries(flags.env?.map(variableOf) ?? []),
  inheritEnv: flags['inherit-env'],
  ca: flags.ca?.map((path) => readFlagFile('ca', path)),
})

const isUrl = (word: string | undefined): word is string => /^(https?|wss?|stdio):\/\//i.test(word ?? '')

/** Guesses what was meant by words that have no place. They may hold a secret, so none is repeated. */
function adviceOn(words: string[], operands: number, hasTarget: boolean): string {
  const last = words.at(-1) as string
  if (hasTarget && operands > 1) return `Give the arguments as one JSON object in quotes, as in '{"path":"notes.txt"}'`
  if (hasTarget) return 'The target comes last, and there is only one'
  if (words.some(isUrl)) return 'The URL comes last'
  if (words.length === operands + 1 && /^[^:]*\.(jsonc?|toml)$/i.test(last)) return 'A config file goes after --config'
  if (words.length === operands + 1 && /^[\w.-]+(:\d+|\/mcp|\/sse)/.test(last))
    return 'A URL starts with http:// or https://'
  return 'A command to start goes after --, as in: -- node server.js'
}

/** Takes the target off the end of the command line. `words` keeps the command's own `operands` at most. */
export async function takeTarget(
  { flags, words, command }: TargetInvocation,
  operands = 0,
): Promise<CliTarget | undefined> {
  const named = command !== undefined || flags.config !== undefined
  const url = isUrl(words.at(-1)) && (!named || words.length > operands) ? words.pop() : undefined
  if (words.length > operands)
    throw usageError(`There are too many arguments. ${adviceOn(words, operands, named || url !== undefined)}`)
  if ([url, command, flags.config].filter((given) => given !== undefined).length > 1) {
    throw usageError('Give one target: a URL, or -- COMMAND, or --config FILE')
  }
  if ((flags.header || flags.transport) && (!url || /^stdio:/i.test(url)))
    throw usageError('--header and --transport go with an http or ws URL')
  if (flags.config !== undefined) return { config: await loadConfig(flags.config), file: flags.config }
  if (command?.length === 0) throw usageError('Name the command to start after --')
  if (!url && !command) return undefined
  const headers = flags.header && Object.fromEntries(flags.header.map(headerOf))
  const entry = command ? { command: command[0], args: command.slice(1) } : { url, headers, transport: flags.transport }
  // The shell has had its turn with a command's words.
  const config = normalizeConfig({ mcpServers: { [SINGLE]: entry } }, { variables: command ? 'none' : 'braced' })
  const { error } = config.servers[SINGLE] ?? {}
  if (error)
    throw usageError(
      error.message.replace(`mcpServers.${SINGLE}.`, "The target's ").replace(`mcpServers.${SINGLE}`, 'The target'),
    )
  return { config, file: undefined }
}

export function missingTarget(): never {
  throw usageError('Name the server last: a URL, or -- COMMAND ARGS…, or --config FILE')
}

/** A config with the changes that the console has stored for it. A URL or a command is taken as it is. */
export async function withChanges(target: CliTarget, flags: ConsoleFlags): Promise<CliTarget> {
  if (target.file === undefined) return target
  const amend = await readChanges(stateFileOf(flags, target.config), flags, report)
  return { ...target, config: amend(target.config) }
}

export async function requireTarget(
  invocation: Invocation<typeof TARGET_FLAGS & typeof CONSOLE_FLAGS>,
  operands = 0,
): Promise<CliTarget> {
  return withChanges((await takeTarget(invocation, operands)) ?? missingTarget(), invocation.flags)
}
