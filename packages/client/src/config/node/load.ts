import { readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseEnv } from 'node:util'
import { isObject, messageOf } from '@ferrule/jsonrpc'
import { inputsOf, readConfig } from '../normalize.js'
import { fault, keyOf } from '../problems.js'
import { broken, toWritten } from '../server.js'
import type { ConfigOptions, HubConfig, ServerConfig } from '../types.js'
import { refreshHeaders } from './headers-helper.js'
import { parseFile } from './parse.js'

/** One of VS Code's `inputs`. An id that the file uses without defining it has no other field. */
export interface ConfigInput {
  id: string
  type?: string
  description?: string
  password?: boolean
  default?: string
}

export interface LoadOptions extends Omit<ConfigOptions, 'file'> {
  /** Asked once, in turn, for each input that an enabled server uses and `inputs` does not give. */
  onInput?: (input: ConfigInput) => string | undefined | Promise<string | undefined>
  /** Lets `headersHelper` run its command. Without this, a server that has one fails. */
  headersHelper?: boolean
}

const MAX_ENV_BYTES = 1024 * 1024

function readEnvFile(path: string): Record<string, string> {
  let why = 'not a file under 1 MiB'
  try {
    const stats = statSync(path)
    if (stats.isFile() && stats.size <= MAX_ENV_BYTES) {
      return parseEnv(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))) as Record<string, string>
    }
  } catch (error) {
    why = error instanceof TypeError ? 'not UTF-8 text' : String((error as NodeJS.ErrnoException).code)
  }
  return fault(`names ${JSON.stringify(path)}, which cannot be read (${why}). Fix the file or the path.`)
}

/** Fills in what this machine knows: its environment, home directory, path separator and files. */
export const nodeOptions = <T extends ConfigOptions>(options?: T): T & ConfigOptions & { home: string } => ({
  ...(options as T),
  env: options?.env ?? process.env,
  home: options?.home ?? homedir(),
  pathSeparator: options?.pathSeparator ?? sep,
  readEnvFile: options?.readEnvFile ?? readEnvFile,
  workspace: options?.workspace && resolve(options.workspace),
})

/** A project's file belongs to its project. A user-wide file serves whichever project is open: the current directory. */
function workspaceOf(file: string, home: string): string {
  const directory = dirname(file)
  if (/^\.(vscode|cursor|gemini|codex|copilot)$/.test(basename(directory))) {
    return dirname(directory) === resolve(home) ? process.cwd() : dirname(directory)
  }
  const userWide =
    /\/(\.claude\.json|claude_desktop_config\.json|User\/(profiles\/[^/]+\/)?(mcp|settings)\.json|fd\/\d+|stdin)$/
  return userWide.test(file.replaceAll(sep, '/')) ? process.cwd() : directory
}

function variablesOf(file: string): ConfigOptions['variables'] {
  if (basename(file) === 'claude_desktop_config.json') return 'none'
  return basename(dirname(file)) === '.gemini' ? 'bare' : undefined
}

async function withHelperHeaders(name: string, server: ServerConfig, options: ConfigOptions): Promise<ServerConfig> {
  if (server.url === undefined || !server.headersHelper) return server
  const key = keyOf(server.source.key, 'headersHelper')
  const failed = (message: string) => broken(server, { code: 'headers_helper', file: options.file, key, message })
  if (!server.enabled)
    return failed(`${options.file}: ${key} has not run. Enable the server in the file and load it again.`)
  return refreshHeaders(name, server, options).catch((error) => failed(messageOf(error)))
}

/**
 * Reads a config file of any dialect, or a backup. A bad entry becomes that server's `error`.
 * It throws when the file cannot be read or parsed, or when something outside every entry is wrong.
 */
export async function loadConfig(path: string | URL, given: LoadOptions = {}): Promise<HubConfig> {
  const machine = nodeOptions(given)
  const file = path instanceof URL ? fileURLToPath(path) : resolve(path.replace(/^~(?=[\\/])/, () => machine.home))
  const root = await parseFile(file)
  // A backup's entries carry their own workspace, wherever the backup is kept.
  const backup = isObject(root) && 'ferruleBackup' in root
  const options = {
    ...machine,
    file,
    workspace: machine.workspace ?? (backup ? undefined : workspaceOf(file, machine.home)),
    variables: given.variables ?? variablesOf(file),
    helpers: given.headersHelper === true,
  }
  let config = readConfig(root, options)

  if (given.onInput && isObject(root)) {
    const inputs = new Map<string, string | undefined>(Object.entries(given.inputs ?? {}))
    const used = JSON.stringify(Object.values(config.servers).map((server) => server.enabled && toWritten(server)))
    for (const [, id = ''] of used.matchAll(/(?<!\$)\$\{input:([^{}"]*)\}/g)) {
      if (!inputs.has(id)) inputs.set(id, await given.onInput({ ...inputsOf(root).find((i) => i.id === id), id }))
    }
    const answers = [...inputs].filter((entry): entry is [string, string] => entry[1] !== undefined)
    config = readConfig(root, { ...options, inputs: Object.fromEntries(answers) })
  }

  await Promise.all(
    Object.entries(config.servers).map(async ([name, server]) => {
      config.servers[name] = await withHelperHeaders(name, server, options)
    }),
  )
  return config
}
