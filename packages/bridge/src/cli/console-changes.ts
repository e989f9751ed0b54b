// The console's changes to a config hold for every command that is given that config.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { HubConfig } from '@ferrule/client/config'
import { DEFAULT_COMMANDS } from '../allowed-commands.js'
import { listFlag, type Values } from './command.js'

export const CONSOLE_FLAGS = {
  state: { value: 'FILE', env: 'MCP_BRIDGE_STATE', help: "Where the console's changes to the config are kept" },
  'no-console': { help: "Ignore the console's changes to the config" },
  'allowed-commands': {
    value: 'A,B',
    many: true,
    help: `Commands that the console's changes may name. Default: ${DEFAULT_COMMANDS}`,
  },
} as const

export type ConsoleFlags = Values<typeof CONSOLE_FLAGS>

/** One file for each config, URL or command, so that no bridge takes up the changes made to another. */
export function stateFileOf(flags: ConsoleFlags, config: HubConfig | undefined): string | undefined {
  if (flags['no-console']) return undefined
  if (flags.state) return resolve(flags.state)
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env
  const state = XDG_STATE_HOME || (process.platform === 'win32' && LOCALAPPDATA) || join(homedir(), '.local', 'state')
  const [server] = Object.values(config?.servers ?? {})
  const command = server?.transport === 'stdio' && [server.command, server.args, server.cwd ?? process.cwd()]
  const key = config && JSON.stringify(config.source.file ?? server?.url ?? command)
  const name = key ? createHash('sha256').update(key).digest('hex').slice(0, 16) : 'default'
  return resolve(state, 'ferrule', 'console', `${name}.json`)
}

/** What lays the stored changes over a config. `log` is told if there are any. */
export async function readChanges(
  stateFile: string | undefined,
  flags: ConsoleFlags,
  log: (line: string) => void,
): Promise<(base: HubConfig) => HubConfig> {
  if (!stateFile || !existsSync(stateFile)) return (base) => base
  const { amended, readEdits } = await import('../admin/edits.js')
  const edits = await readEdits(stateFile)
  if (edits.servers.size + Object.keys(edits.settings).length > 0)
    log(`Using the console's changes in ${stateFile}. --no-console ignores them`)
  return (base) => amended(base, edits, listFlag(flags['allowed-commands']) ?? DEFAULT_COMMANDS)
}
