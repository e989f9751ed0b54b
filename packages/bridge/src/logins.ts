// The logins that `ferrule login` stores and every other command uses.
import { once } from 'node:events'
import type { IncomingMessage } from 'node:http'
import type { Authorizer } from '@ferrule/client'
import type { RemoteServerConfig } from '@ferrule/client/config'
import {
  LoginRequiredError,
  type OAuth,
  type OAuthOptions,
  storedLogins,
  type TokenStore,
  tokenFile,
} from '@ferrule/client/oauth/node'
import { unlessAborted } from '@ferrule/jsonrpc'
import type { LoginTokens } from './login-tokens.js'
import { agentFor, type Outbound, type Reaching } from './outbound.js'

/** As much of `fetch` as OAuth needs, through the same proxy and certificates as MCP's own requests. */
async function fetchThrough(outbound: Outbound, url: string, init: RequestInit): Promise<Response> {
  const { method, body, signal } = init as { method?: string; body?: string; signal: AbortSignal }
  const http = url.startsWith('https:') ? process.getBuiltinModule('node:https') : process.getBuiltinModule('node:http')
  const headers = { 'user-agent': 'ferrule', ...(init.headers as Record<string, string>), connection: 'close' }
  const request = http.request(url, { agent: await agentFor(url, outbound), method, headers, signal })
  const [response] = (await unlessAborted(once(request.end(body), 'response'), signal)) as [IncomingMessage]
  // A later failure reaches the reader of the body.
  request.on('error', () => {})
  const chunks = response[Symbol.asyncIterator]()
  const stream = new ReadableStream({
    pull: (controller) =>
      chunks.next().then(({ done, value }) => (done ? controller.close() : controller.enqueue(value))),
    cancel: () => void response.destroy(),
  })
  const status = response.statusCode as number
  const fields = Object.entries(response.headers).map(([name, value]): [string, string] => [name, String(value)])
  return new Response([204, 205, 304].includes(status) ? null : stream, { status, headers: fields })
}

export const loginsFor = ({ oauth }: RemoteServerConfig, outbound: Outbound, options?: OAuthOptions): OAuth =>
  storedLogins({
    ...options,
    scopes: options?.scopes ?? oauth?.scopes,
    client: options?.client ?? (oauth?.clientId ? { id: oauth.clientId, secret: oauth.clientSecret } : undefined),
    fetch: (url, init) => fetchThrough(outbound, url, init),
  })

const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`

/** The command that logs in to this server. An address that may hold a key is not repeated. */
function loginCommand({ url, source }: RemoteServerConfig, name?: string, scopes: string[] = []): string {
  const address = /[?#@]|[^/]{24,}/.test(url.replace(/^\w+:\/\/[^/?#@]*/, '')) ? 'URL' : url
  const target = name !== undefined && source.file ? [name, '--config', source.file] : [address]
  return ['ferrule', 'login', ...scopes.map((scope) => `--scope=${scope}`), ...target].map(shellWord).join(' ')
}

/** Every token passes through the store before it is sent. */
const noting = (store: TokenStore, tokens: LoginTokens): TokenStore => ({
  ...store,
  async read() {
    const text = await store.read()
    tokens.note(text ?? '')
    return text
  },
  write(text) {
    tokens.note(text)
    return store.write(text)
  },
})

/** Uses and refreshes the stored login. When a person is needed, the error says what to run. */
export function unattendedLogins(server: RemoteServerConfig, outbound: Reaching, name?: string): Authorizer {
  const { loginTokens } = outbound
  const logins = loginsFor(server, outbound, { store: loginTokens && noting(tokenFile(), loginTokens) })
  return {
    ...logins,
    challenge: (challenge) =>
      logins.challenge(challenge).catch((error) => {
        if (!(error instanceof LoginRequiredError)) throw error
        const stepUp = challenge.status === 403
        const remedy = loginCommand(server, name, stepUp ? error.scopes : [])
        // A server that takes only API keys refuses in the same way, but names no metadata.
        const keysOnly = !/resource_metadata/i.test(challenge.header('www-authenticate') ?? '')
        // Its own words say whether the key is wrong, has expired or lacks a scope.
        if (keysOnly && Object.keys(server.headers).some((header) => /^x-api-key$/i.test(header))) return false
        const orKey = keysOnly ? ', or a valid key in a header' : ''
        throw new LoginRequiredError(
          `It needs a login${stepUp ? ' with more scopes' : orKey}. Run: ${remedy}`,
          error.scopes,
        )
      }),
  }
}
