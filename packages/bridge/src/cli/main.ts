import { FerruleError, RpcError } from '@ferrule/jsonrpc'
import { hasCode, nearest } from '@ferrule/protocol'
import { version } from '../../package.json'
import { type Command, helpOf, parseInvocation, usageError } from './command.js'
import { report } from './terminal.js'

/** Each loads only when it is run. */
const COMMANDS: Record<string, [summary: string, load: () => Promise<{ command: unknown }>]> = {
  tools: ["List a server's tools", () => import('./tools.js')],
  call: ['Call a tool', () => import('./call.js')],
  resources: ["List a server's resources", () => import('./resources.js')],
  read: ['Read a resource', () => import('./read.js')],
  prompts: ["List a server's prompts", () => import('./prompts.js')],
  prompt: ['Get a prompt', () => import('./prompt.js')],
  doctor: ['Say whether each server works, what it costs and what to fix', () => import('./doctor.js')],
  login: ['Log in to a protected server', () => import('./login.js')],
  logout: ['Forget a login, and revoke its tokens', () => import('./logout.js')],
  check: ['Test a server against the specification', () => import('./check.js')],
  bench: ['Load one tool, and print its rate and latency', () => import('./bench.js')],
  serve: ['Serve any server over HTTP, SSE and WebSocket', () => import('./serve.js')],
  stdio: ['Serve any server on stdin and stdout', () => import('./stdio.js')],
}

const OVERVIEW = `Usage: ferrule COMMAND [OPTIONS] TARGET

${Object.entries(COMMANDS)
  .map(([name, [summary]]) => `  ${name.padEnd(10)} ${summary}`)
  .join('\n')}

TARGET comes last. It is a URL, or -- COMMAND ARGS…, or --config FILE.

Examples:
  ferrule tools https://example.com/mcp
  ferrule call read_text_file '{"path":"notes.txt"}' -- npx -y @modelcontextprotocol/server-filesystem .
  ferrule serve --config mcp.json

"ferrule COMMAND --help" lists a command's options.
`

const isHelp = (word: string) => word === '--help' || word === '-h'

function print(text: string): number {
  process.stdout.write(text)
  return 0
}

async function run([name, ...rest]: string[]): Promise<number | undefined> {
  if (name === 'help' && rest[0]) return run([rest[0], '--help'])
  if (name === undefined || name === 'help' || isHelp(name)) return print(OVERVIEW)
  if (name === '--version' || name === '-V') return print(`${version}\n`)
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined
  if (!entry) {
    if (name.startsWith('-') || name.includes('://'))
      throw usageError('The command comes first, as in "ferrule tools --json TARGET". "ferrule --help" lists them')
    const meant = nearest(name, Object.keys(COMMANDS))
    throw usageError(
      `Unknown command. ${meant ? `Did you mean "${meant}"?` : `The commands are ${Object.keys(COMMANDS).join(', ')}`}`,
    )
  }
  const command = (await entry[1]()).command as Command
  if (rest.slice(0, rest.includes('--') ? rest.indexOf('--') : undefined).some(isHelp)) return print(helpOf(command))
  return command.run(parseInvocation(command.flags, rest, process.env))
}

/** Exits with 2 for a mistake in the command line, and with 1 for any other failure. */
export async function main(argv: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  try {
    process.exitCode = await run(argv)
  } catch (error) {
    const expected = error instanceof FerruleError || error instanceof RpcError
    report(`ferrule: ${expected ? error.message : error instanceof Error ? error.stack : error}`)
    process.exitCode = hasCode(error, 'usage') ? 2 : 1
  }
}
