// How the commands that use servers reach them.
import { type CallOptions, type Client, type ClientOptions, connect } from '@ferrule/client'
import type { ServerConfig } from '@ferrule/client/config'
import { composed, ErrorCode, FerruleError, type JsonObject } from '@ferrule/jsonrpc'
import { type CallToolResult, hasCode, REVISIONS, type Revision } from '@ferrule/protocol'
import { type Outbound, reach } from '../outbound.js'
import { type Invocation, integerFlag, usageError } from './command.js'
import { CONSOLE_FLAGS } from './console-changes.js'
import { interruptible } from './interrupt.js'
import { showProgress } from './progress.js'
import { type Questions, questionHandlers } from './questions.js'
import { type CliTarget, outboundOf, SINGLE, TARGET_FLAGS } from './target.js'
import { report, showStatus } from './terminal.js'

export const CLIENT_FLAGS = {
  json: { help: 'Print JSON' },
  ...TARGET_FLAGS,
  ...CONSOLE_FLAGS,
  server: { value: 'NAME', short: 's', many: true, help: 'Use only this server of the config' },
  revision: { value: 'DATE', help: "Speak only this revision of MCP. Default: the server's newest" },
  timeout: { value: 'MS', help: 'How long a call may go without an answer or progress. Default: 60000' },
  'connect-timeout': { value: 'MS', help: 'How long a server may take to start. Default: 30000' },
  'no-input': { help: 'Tell servers that nobody can answer their questions' },
  verbose: { short: 'v', help: "Show the server's logs and its stderr" },
} as const

type ClientInvocation = Invocation<typeof CLIENT_FLAGS>

type ToolCaller = (args: JsonObject, options: CallOptions) => Promise<CallToolResult>

/** One server, or those of a config. */
export interface Servers
  extends Pick<
    Client,
    'listTools' | 'listResources' | 'listResourceTemplates' | 'readResource' | 'listPrompts' | 'getPrompt' | 'close'
  > {
  tool(name: string): Promise<ToolCaller>
  /** Whether a list lacks the part of a server that failed. */
  incomplete?(): boolean
}

/** What the command line says about every server. */
export interface Setup {
  outbound: Outbound
  client: ClientOptions
  questions: Partial<Questions>
  signal: AbortSignal
  /** The servers of the config to use. Default: all. */
  only: string[] | undefined
}

/** The library's errors name its options, which are flags here. */
export const inFlags = (message: string): string =>
  message
    .replace(/\((maxT|t)imeoutMs\)/, '(--timeout)')
    .replace('(connectTimeoutMs)', '(--connect-timeout)')
    .replace('with the headers or auth option', 'with --header, or "headers" in a config')

const MAX_TIMER_MS = 2 ** 31 - 1

export function setupOf(invocation: ClientInvocation, stop: AbortController): Setup {
  const { flags } = invocation
  const revision = flags.revision as Revision | undefined
  if (revision !== undefined && !REVISIONS.includes(revision))
    throw usageError(`--revision is one of ${REVISIONS.join(', ')}`)
  if (flags.server && flags.config === undefined) throw usageError('--server goes with --config')
  const client: ClientOptions = {
    revision,
    timeoutMs: integerFlag('timeout', flags.timeout, 1, MAX_TIMER_MS),
    connectTimeoutMs: integerFlag('connect-timeout', flags['connect-timeout'], 1, MAX_TIMER_MS),
    middleware: [(next) => (call) => next(call.with({ params: composed({ ...call.params }) }))],
  }
  const questions = flags['no-input'] ? {} : questionHandlers(stop)
  if (flags.verbose) {
    client.onStderr = (text) => report(text.trimEnd())
    client.onDiagnostic = report
    client.onLog = ({ level, logger, data }) =>
      report(`${logger ? `[${logger}] ` : ''}${level}: ${typeof data === 'string' ? data : JSON.stringify(data)}`)
    client.logLevel = 'debug'
  }
  return { outbound: outboundOf(invocation), client, questions, signal: stop.signal, only: flags.server }
}

async function openOne(
  config: ServerConfig,
  { outbound, client: options, questions: { onElicit, onElicitUrl }, signal }: Setup,
): Promise<Servers> {
  const [target, route] = await reach(config, outbound)
  const client: Client = await connect(target, {
    ...options,
    ...route,
    signal,
    onElicit: onElicit && ((question, context) => onElicit(question, { ...context, server: client.name })),
    onElicitUrl: onElicitUrl && ((question, context) => onElicitUrl(question, { ...context, server: client.name })),
  })
  return Object.assign(client, {
    tool:
      async (name: string): Promise<ToolCaller> =>
      (args, options) =>
        client.callTool(name, args, options),
  })
}

/** Runs `use`, which gives 1 to fail without a message, and leaves no process or session behind however it ends. */
export function withServers(
  invocation: ClientInvocation,
  target: CliTarget,
  use: (servers: Servers, options: CallOptions) => Promise<unknown>,
): Promise<number> {
  return interruptible(async (stop) => {
    const setup = setupOf(invocation, stop)
    showStatus('Connecting…')
    const servers =
      target.file === undefined
        ? await openOne(target.config.servers[SINGLE] as ServerConfig, setup)
        : await (await import('./configured.js')).openConfigured(target, setup)
    showStatus('')
    try {
      const code = await use(servers, { signal: stop.signal, timeoutMs: setup.client.timeoutMs, ...showProgress() })
      return code === 1 || servers.incomplete?.() ? 1 : 0
    } finally {
      await servers.close()
    }
  }).catch((error) => {
    if (error instanceof FerruleError) error.message = inFlags(error.message)
    else if (hasCode(error, ErrorCode.MethodNotFound))
      error.message = `The server does not offer this: ${error.message}`
    throw error
  })
}
