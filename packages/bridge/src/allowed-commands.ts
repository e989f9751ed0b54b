import { excerpt } from '@ferrule/protocol'

export const DEFAULT_COMMANDS = ['npx', 'node', 'python', 'python3']

/** Why a request may not name this command, if it may not. */
export const commandRefusal = (command: string, allowed: readonly string[]): string | undefined =>
  allowed.includes(command)
    ? undefined
    : `The command "${excerpt(command)}" is not allowed. List it in --allowed-commands`
