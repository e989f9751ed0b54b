import type { RemoteServerConfig } from '@ferrule/client/config'
import { type DevicePrompt, deviceCode, loopback, type OAuthOptions, openBrowser } from '@ferrule/client/oauth/node'
import { FerruleError, messageOf } from '@ferrule/jsonrpc'
import { loginsFor } from '../logins.js'
import { defineCommand, type Invocation, listFlag, usageError } from './command.js'
import { CONSOLE_FLAGS } from './console-changes.js'
import { interruptible } from './interrupt.js'
import { printJson } from './output.js'
import { outboundOf, SINGLE, serverNamed, TARGET_FLAGS, takeTarget, withChanges } from './target.js'
import { report } from './terminal.js'

export const LOGIN_FLAGS = {
  json: { help: 'Print the outcome as JSON, without tokens' },
  config: { ...TARGET_FLAGS.config, help: 'The config file in which NAME is a server' },
  ...CONSOLE_FLAGS,
  ca: TARGET_FLAGS.ca,
} as const

const FLAGS = {
  ...LOGIN_FLAGS,
  scope: { value: 'A,B', many: true, help: "Default: the last login's, and what the server asks for" },
  device: { help: 'Get a code to enter on another machine, as over SSH' },
  'no-browser': { help: 'Print the login address, and do not open it' },
  'client-id': { value: 'ID', help: 'A pre-registered client. Default: one is registered now' },
  'client-secret': { value: 'SECRET', env: 'FERRULE_CLIENT_SECRET', help: "The client's secret. It needs --issuer" },
  issuer: { value: 'URL', help: 'The only authorization server that may see the client' },
  'redirect-uri': { value: 'URL', help: "The client's registered callback, as in http://127.0.0.1:8976/callback" },
  'trust-origin': { value: 'ORIGIN', many: true, help: 'Use this origin although it is private or lacks HTTPS' },
} as const

export async function loginTarget(invocation: Invocation<typeof LOGIN_FLAGS>): Promise<RemoteServerConfig> {
  const named = invocation.flags.config !== undefined
  const given = await takeTarget(invocation, named ? 1 : 0)
  if (!given) throw usageError('Name the server: its URL, or NAME --config FILE')
  const target = await withChanges(given, invocation.flags)
  const remote = Object.keys(target.config.servers).filter((name) => target.config.servers[name]?.url)
  const name = named ? (invocation.words[0] ?? (remote.length === 1 ? remote[0] : undefined)) : SINGLE
  if (name === undefined)
    throw usageError(`Name a server that has a URL. ${target.file} has ${remote.join(', ') || 'none'}`)
  const server = serverNamed(target, name)
  if (server.error) throw new FerruleError('invalid_config', server.error.message)
  if (server.url === undefined)
    throw usageError('Only a server with a URL has a login. A command takes its credentials from --env')
  return server
}

function clientOf({ flags }: Invocation<typeof FLAGS>, { oauth }: RemoteServerConfig): OAuthOptions['client'] {
  const { 'client-id': id = oauth?.clientId, issuer } = flags
  if (!id) {
    if (issuer || flags['client-secret']) throw usageError('--issuer and --client-secret go with --client-id')
    return undefined
  }
  if (oauth?.clientId && id !== oauth.clientId)
    throw usageError("--client-id differs from the config's clientId, so the other commands would not use this login")
  const secret = flags['client-secret'] ?? oauth?.clientSecret
  if (secret && !issuer)
    throw usageError('A client with a secret needs --issuer, or the server could have the secret sent anywhere')
  return { id, secret, issuer }
}

const showCode = ({ verificationUri, verificationUriComplete, userCode }: DevicePrompt) =>
  report(`To log in, open ${verificationUriComplete ?? verificationUri}\nThe code is ${userCode}`)

/** The library's advice names its options, which are flags here. */
function inFlags(error: unknown): never {
  if (!(error instanceof FerruleError)) throw error
  const message = error.message
    .replace(/add (\S+) to trustedOrigins/, 'add --trust-origin $1')
    .replace('Each of trustedOrigins', '--trust-origin')
    .replace(/pass it as "client"(, or set clientMetadataUrl)?/, 'name it with --client-id')
    .replace(/(The )?redirectUri( of loopback)?/, '--redirect-uri')
  throw new FerruleError(error.code, message, { cause: error })
}

export const command = defineCommand({
  usage: 'login [OPTIONS] (URL | NAME --config FILE)',
  about: 'Logs in with OAuth through your browser, and stores the tokens. The other commands use and refresh them.',
  flags: FLAGS,
  examples: [
    'ferrule login https://example.com/mcp',
    'ferrule login --device --scope read,write https://example.com/mcp',
    'ferrule login tracker --config mcp.json',
    'FERRULE_CLIENT_SECRET=… ferrule login --client-id cli --issuer https://login.example.com https://example.com/mcp',
  ],
  async run(invocation) {
    const { flags } = invocation
    const server = await loginTarget(invocation)
    if (flags.device && flags['redirect-uri']) throw usageError('--device uses no --redirect-uri')
    const open = async (page: URL) => {
      report(`To log in, open this address in a browser:\n${page.href}`)
      if (!flags['no-browser']) await openBrowser(page).catch((error) => report(`${messageOf(error)}, or use --device`))
    }
    return interruptible(async ({ signal }) => {
      const logins = loginsFor(server, outboundOf(invocation), {
        flow: flags.device ? deviceCode(showCode) : loopback({ open, redirectUri: flags['redirect-uri'] }),
        scopes: listFlag(flags.scope),
        client: clientOf(invocation, server),
        trustedOrigins: listFlag(flags['trust-origin']),
      })
      const status = await logins.login(server.url, { signal })
      // The server's address is left out, as its query may hold a key.
      if (flags.json) printJson({ ...status, server: undefined })
      report(
        `Logged in at ${status.issuer}${status.scopes.length > 0 ? `, with the scopes ${status.scopes.join(' ')}` : ''}`,
      )
      return 0
    }).catch(inFlags)
  },
})
