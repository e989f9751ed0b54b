import type { MaybePromise } from '@ferrule/jsonrpc'
import { webAddress } from './addresses.js'
import { discoverAuthority } from './discovery.js'
import { Caller, type ClientIdentity, type Params } from './endpoint.js'
import { failure } from './errors.js'
import { type Attempt, accessParams, callerFor, type Flow, type Grant } from './flow.js'
import { Http } from './http.js'

const JWT_BEARER = 'urn:ietf:params:oauth:grant-type:jwt-bearer'
const TOKEN_TYPE = 'urn:ietf:params:oauth:token-type:'

/** A token, or a function that gives a current one each time it is needed. */
export type TokenSource = string | ((audience: { issuer: string; resource: string }) => MaybePromise<string>)

async function read(source: TokenSource, { target }: Attempt): Promise<string> {
  const { authority, resource } = target
  const token = typeof source === 'function' ? await source({ issuer: authority.issuer, resource }) : source
  // Such tokens often come from a file that ends in a newline.
  if (typeof token === 'string' && token.trim()) return token.trim()
  throw failure('The identity token is missing or empty')
}

async function grant(attempt: Attempt, params: Params): Promise<Grant> {
  const { client } = attempt.options
  const tokens = await callerFor(attempt, client).tokens({ ...params, ...accessParams(attempt) }, attempt.signal)
  // These flows can run again at any time, so the secret need not be stored.
  return { tokens, client: client && { id: client.id, source: 'given' } }
}

/** The client acts for itself. It needs the `client` option, with a secret or a private key. */
export const clientCredentials = (): Flow => ({
  interactive: false,
  extension: 'io.modelcontextprotocol/oauth-client-credentials',
  async run(attempt) {
    const { client } = attempt.options
    if (!client?.secret && !client?.privateKey)
      throw failure('clientCredentials needs client.secret or client.privateKey')
    return grant(attempt, { grant_type: 'client_credentials' })
  },
})

/** Trades a JWT from the platform, such as a Kubernetes service account token, for an access token (RFC 7523). */
export const workloadIdentity = (assertion: TokenSource): Flow => ({
  interactive: false,
  run: async (attempt) => grant(attempt, { grant_type: JWT_BEARER, assertion: await read(assertion, attempt) }),
})

export interface EnterpriseOptions {
  /** The organization's identity provider. */
  issuer: string
  /** Default: found in the identity provider's metadata. */
  tokenEndpoint?: string
  /** This application at the identity provider. The `client` option of `oauth` is the one at the MCP server's side. */
  client: ClientIdentity
  /** What single sign-on gave for the person. */
  token: TokenSource
  /** Default: `id_token`. */
  tokenType?: 'id_token' | 'saml2' | 'refresh_token'
}

/** Enterprise-managed authorization: the identity provider vouches for the person with an ID-JAG (RFC 8693). */
export const enterpriseManaged = ({
  issuer,
  tokenEndpoint,
  client,
  token,
  tokenType = 'id_token',
}: EnterpriseOptions): Flow => ({
  interactive: false,
  extension: 'io.modelcontextprotocol/enterprise-managed-authorization',
  async run(attempt) {
    // The host chose the identity provider, so its addresses are judged from there and not from the MCP server.
    const http = new Http(webAddress(issuer, 'The identity provider'), attempt.http.options)
    const provider = tokenEndpoint
      ? { issuer, endpoints: { token: tokenEndpoint }, pkce: false }
      : await discoverAuthority(http, issuer, attempt.signal)
    const exchange = {
      grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
      requested_token_type: `${TOKEN_TYPE}id-jag`,
      subject_token: await read(token, attempt),
      subject_token_type: TOKEN_TYPE + tokenType,
      audience: attempt.target.authority.issuer,
      ...accessParams(attempt),
    }
    const body = await new Caller(http, provider, client).post('token', exchange, attempt.signal)
    if (body.issued_token_type !== exchange.requested_token_type || typeof body.access_token !== 'string')
      throw failure(`${issuer} answered the token exchange with something other than an ID-JAG`)
    return grant(attempt, { grant_type: JWT_BEARER, assertion: body.access_token })
  },
})
