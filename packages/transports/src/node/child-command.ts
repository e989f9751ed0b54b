import { FerruleError } from '@ferrule/jsonrpc'
import { printable } from './child-stderr.js'

export interface Command {
  command: string
  args: readonly string[]
  /** The child's environment: its PATH is the one searched. */
  env: Record<string, string>
  cwd?: string | undefined
  platform: string
}

export interface Launch {
  file: string
  args: readonly string[]
  /** The arguments are already quoted for cmd.exe. */
  verbatim: boolean
}

const quoted = (text: string): string => `"${printable(String(text))}"`
const failure = (command: string, reason: string, cause?: unknown): FerruleError =>
  new FerruleError('spawn_failed', `Cannot start ${quoted(command)}: ${reason}`, { cause })

function kindOf(path: string): 'directory' | 'file' | undefined {
  try {
    return process.getBuiltinModule('node:fs').statSync(path).isDirectory() ? 'directory' : 'file'
  } catch {
    return undefined
  }
}

const windowsVariable = (env: Command['env'], name: string): string | undefined =>
  Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1]

/** The file that a command names. Unlike cmd.exe, this never looks for a bare name in the working directory. */
function locate({ command, env, cwd = '.', platform }: Command): string | undefined {
  const { resolve, extname } = process.getBuiltinModule('node:path')
  let directories = command.includes('/') ? ['.'] : (env.PATH ?? '').split(':')
  let names = [command]
  if (platform === 'win32') {
    const path = /[\\/:]/.test(command) ? '.' : (windowsVariable(env, 'PATH') ?? '')
    directories = path.replaceAll('"', '').split(';')
    // The other kinds in PATHEXT, such as .js, open through a file association and not as a process of ours.
    const runnable = (extension: string) => /^\.(com|exe|bat|cmd)$/i.test(extension)
    const extensions = (windowsVariable(env, 'PATHEXT') || '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';')
    if (!runnable(extname(command))) names = extensions.filter(runnable).map((extension) => command + extension)
  }
  return directories
    .filter(Boolean)
    .flatMap((directory) => names.map((name) => resolve(cwd, directory, name)))
    .find((file) => kindOf(file) === 'file')
}

/** Quotes do not stop `%NAME%`. This does: each percent sign is followed by an empty substring of `%cd%`. */
const escapePercent = (text: string): string => text.replaceAll('%', '%%cd:~,%')

/**
 * cmd.exe reads an argument twice, the second time where the batch file says `%*`. Doubling inner quotes keeps every
 * character inside quotes in both readings, and the C runtime turns each pair back into one.
 */
function quoteForBatch(argument: string): string {
  if (/^[\w./:@+-]+$/.test(argument)) return argument
  const slashes = argument.replace(/\\+/g, (run, at) => ((argument[at + run.length] ?? '"') === '"' ? run + run : run))
  return `"${escapePercent(slashes.replaceAll('"', '""'))}"`
}

/** What to spawn. Only a Windows batch file, which nothing else can run, goes through a shell. */
export function planLaunch(options: Command): Launch {
  const { command, args, env, platform } = options
  if (typeof command !== 'string' || command.trim() === '') throw failure('', 'set `command` to the program to run.')
  if (!Array.isArray(args)) throw failure(command, '`args` must be an array of strings.')
  // Node refuses these too, but quotes the value, which may be a secret.
  if ([command, ...args, ...Object.entries(env).flat()].some((text) => String(text).includes('\0'))) {
    throw failure(command, 'remove the NUL character from its command, `args` or `env`.')
  }
  if (platform !== 'win32') return { file: command, args, verbatim: false }

  const file = locate(options)
  if (!file) throw explainFailure(options, Object.assign(new Error('not found'), { code: 'ENOENT' }))
  if (!/\.(bat|cmd)$/i.test(file)) return { file, args, verbatim: false }
  if (args.some((argument) => /[\r\n]/.test(argument))) {
    throw failure(command, 'a batch file cannot take an argument with a line break. Pass the value in `env`.')
  }
  const line = [`"${escapePercent(file)}"`, ...args.map(String).map(quoteForBatch)].join(' ')
  const shell = windowsVariable(env, 'COMSPEC') ?? systemProgram('cmd.exe')
  return { file: shell, args: ['/d', '/e:on', '/v:off', '/s', '/c', `"${line}"`], verbatim: true }
}

export const systemProgram = (name: string): string => `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\${name}`

/** The system says ENOENT for a missing command, directory or interpreter alike, so look for the real cause. */
export function explainFailure(options: Command, error: unknown): FerruleError {
  if (error instanceof FerruleError) return error
  const { command, cwd } = options
  const { code, message } = error as NodeJS.ErrnoException
  // Node's own error is no `cause`: it lists the arguments, which may hold secrets.
  const fail = (reason: string, name = command) => failure(name, reason, code)
  if (cwd && kindOf(cwd) !== 'directory') {
    const problem = kindOf(cwd) ? 'is not a directory' : 'does not exist'
    return fail(`its working directory ${quoted(cwd)} ${problem}. Create it, or correct \`cwd\`.`)
  }
  if (code === 'EACCES') {
    return fail('it is not executable. Run chmod +x on it, or make its interpreter the command and put it in `args`.')
  }
  if (code !== 'ENOENT' && code !== 'ENOTDIR') return fail(`the system refused (${printable(message)}).`)
  if (locate(options)) return fail('the interpreter on its first line was not found. Install it, or correct that line.')
  const [first = '', second] = command.trim().split(/\s+/)
  const split = 'No shell splits `command`: give the program alone there, and its arguments in `args`.'
  if (second && locate({ ...options, command: first })) return fail(`it holds arguments. ${split}`, `${first} …`)
  const missing = /[\\/]/.test(first)
    ? 'the file was not found. Correct the path.'
    : 'the command was not found on PATH. Install it, or give its full path.'
  return fail(second ? `${missing} ${split}` : missing)
}
