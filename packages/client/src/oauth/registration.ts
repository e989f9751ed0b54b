import type { JsonObject } from '@ferrule/jsonrpc'
import { isLoopback } from './addresses.js'
import { includesAll, scopesIn } from './challenge.js'
import { bodyOf, type ClientIdentity, secretMethod } from './endpoint.js'
import { failure, shown } from './errors.js'
import type { Attempt } from './flow.js'

export interface ClientOptions {
  /**
   * A pre-registered client. Name its `issuer`, and its credentials go to no other authorization server. Otherwise it
   * is bound to the first that it meets.
   */
  client?: ClientIdentity & { issuer?: string }
  /** The HTTPS address of your client ID metadata document, used as the client's id where that is supported. */
  clientMetadataUrl?: string
  /** Members for dynamic registration (RFC 7591), such as `client_name` and `logo_uri`. */
  clientMetadata?: JsonObject
}

/** A client as it is stored with a login. */
export interface Registration extends ClientIdentity {
  source: 'given' | 'document' | 'dynamic'
  redirectUri?: string
  /** The scopes that a dynamic client is limited to. */
  scopes?: string[]
  /** After this time, a new login registers again. */
  expiresAt?: number
}

/** Picks a client in the specification's order. A flow without `redirectUri` is the device flow. */
export async function clientFor(attempt: Attempt, grantType: string, redirectUri?: string): Promise<Registration> {
  const { options, known, http, signal } = attempt
  const { authority } = attempt.target
  if (options.client) return { ...options.client, source: 'given', redirectUri }
  if (known?.source === 'given') return { ...known, redirectUri }
  if (options.clientMetadataUrl && authority.metadataDocuments)
    return { id: options.clientMetadataUrl, source: 'document', redirectUri }

  // A registration that names a scope unknown to the authorization server itself may be refused whole.
  const scopes = attempt.scopes.filter((scope) => authority.scopes?.includes(scope) ?? true)
  const fits =
    known?.source === 'dynamic' && known.redirectUri === redirectUri && includesAll(known.scopes ?? scopes, scopes)
  if (fits && (known.expiresAt ?? Infinity) > Date.now()) return known

  const { registration } = authority.endpoints
  const remedy = `Register a client there and pass it as "client"${authority.metadataDocuments ? ', or set clientMetadataUrl' : ''}`
  if (!registration) throw failure(`${shown(authority.issuer)} does not register clients by itself. ${remedy}`)
  const redirect = redirectUri && new URL(redirectUri)
  const metadata = {
    client_name: 'Ferrule',
    application_type: redirect && redirect.protocol === 'https:' && !isLoopback(redirect) ? 'web' : 'native',
    token_endpoint_auth_method: authority.authMethods?.includes('none') === false ? secretMethod(authority) : 'none',
    grant_types: authority.grantTypes?.includes('refresh_token') === false ? [grantType] : [grantType, 'refresh_token'],
    response_types: redirectUri ? ['code'] : [],
    scope: scopes.join(' ') || undefined,
    ...options.clientMetadata,
    redirect_uris: redirectUri ? [redirectUri] : [],
  }
  const request = { headers: { 'content-type': 'application/json' }, body: JSON.stringify(metadata), signal }
  const answer = await http.send(registration, 'The registration endpoint', { method: 'POST', ...request })
  const step = `Registering a client at ${shown(registration)}`
  if (answer.status > 400 && answer.status < 406)
    throw failure(`${step} is not open (HTTP ${answer.status}). ${remedy}`)
  const body = bodyOf(answer, step)
  if (typeof body.client_id !== 'string' || !body.client_id) throw failure(`${step} gave no client_id. ${remedy}`)
  const methods = ['none', 'client_secret_basic', 'client_secret_post'] as const
  return {
    id: body.client_id,
    secret: typeof body.client_secret === 'string' ? body.client_secret : undefined,
    authMethod: methods.find((method) => method === body.token_endpoint_auth_method),
    source: 'dynamic',
    redirectUri,
    scopes: body.scope ? scopesIn(body.scope) : undefined,
    expiresAt: Number(body.client_secret_expires_at) * 1000 || undefined,
  }
}
