import { unlessAborted } from '@ferrule/jsonrpc'
import { isLoopback } from './addresses.js'
import { defined, endpointOf } from './endpoint.js'
import { failure, printable, Refusal, shown } from './errors.js'
import { type Attempt, accessParams, callerFor, type Flow, type Grant } from './flow.js'
import { randomText, sha256, thumbprint } from './jwt.js'
import { clientFor, type Registration } from './registration.js'

/** What must be remembered while the person is at the authorization server. */
export interface Visit {
  state: string
  verifier: string
  client: Registration
}

export async function beginVisit(attempt: Attempt, redirectUri: string): Promise<{ url: URL; visit: Visit }> {
  const { authority } = attempt.target
  const back = URL.canParse(redirectUri) ? new URL(redirectUri) : undefined
  if (!back || back.hash || (back.protocol === 'http:' && !isLoopback(back)))
    throw failure('redirectUri must be an absolute address without a fragment, and use HTTPS unless it is on loopback')
  const url = attempt.http.check(endpointOf(authority, 'authorization'), 'The authorization endpoint')
  attempt.http.check(endpointOf(authority, 'token'), 'The token endpoint')
  if (!authority.pkce)
    throw failure(
      `${shown(authority.issuer)} does not list S256 in code_challenge_methods_supported, which MCP requires`,
    )
  const client = await clientFor(attempt, 'authorization_code', redirectUri)
  const visit = { state: randomText(), verifier: randomText(), client }
  const params = {
    response_type: 'code',
    client_id: client.id,
    redirect_uri: redirectUri,
    state: visit.state,
    code_challenge: await sha256(visit.verifier),
    code_challenge_method: 'S256',
    // OpenID Connect Core, section 11: without this, offline_access is ignored.
    prompt: attempt.scopes.includes('offline_access') ? 'consent' : undefined,
    dpop_jkt: attempt.proofKey && (await thumbprint(attempt.proofKey)),
    ...accessParams(attempt),
  }
  for (const [name, value] of defined(params)) url.searchParams.set(name, value)
  return { url, visit }
}

export async function finishVisit(attempt: Attempt, visit: Visit, answer: URLSearchParams): Promise<Grant> {
  const { authority, resource } = attempt.target
  const step = `The login at ${shown(authority.issuer)}`
  if (answer.get('state') !== visit.state) throw failure(`${step} came back with the state of another login`)
  // RFC 9207: compared as plain strings, and before any error in the answer is believed.
  const issuers = answer.getAll('iss')
  if (issuers.some((issuer) => issuer !== authority.issuer) || (authority.sendsIssuer && issuers.length === 0))
    throw failure(`${step} came back from another issuer: iss is ${printable(issuers.join(', ') || 'missing')}`)
  const error = answer.get('error')
  if (error) throw new Refusal(step, error, answer.get('error_description'))
  const code = answer.get('code')
  if (!code) throw failure(`${step} came back without a code`)
  const { client, verifier } = visit
  const params = {
    grant_type: 'authorization_code',
    code,
    code_verifier: verifier,
    redirect_uri: client.redirectUri,
    resource,
  }
  return { client, tokens: await callerFor(attempt, client).tokens(params, attempt.signal) }
}

export interface AuthorizationCodeOptions {
  redirectUri: string
  /** Shows `url` to the person, and resolves to the whole address that the browser was sent back to. */
  authorize(url: URL, signal?: AbortSignal): Promise<string | URL>
}

/** The authorization code flow, for a host that has its own window, pop-up or callback route. */
export const authorizationCode = ({ redirectUri, authorize }: AuthorizationCodeOptions): Flow => ({
  interactive: true,
  async run(attempt) {
    const { url, visit } = await beginVisit(attempt, redirectUri)
    const callback = await unlessAborted(Promise.resolve(authorize(url, attempt.signal)), attempt.signal)
    return finishVisit(attempt, visit, new URL(callback, redirectUri).searchParams)
  },
})
