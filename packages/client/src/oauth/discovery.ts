import type { JsonObject } from '@ferrule/jsonrpc'
import { canonical, covers, withoutSlash } from './addresses.js'
import { type Demand, parseDemand, scopesIn } from './challenge.js'
import { failure, printable, shown } from './errors.js'
import { type Http, isTransient, Unreachable } from './http.js'

const ENDPOINTS = ['authorization', 'token', 'registration', 'revocation', 'device_authorization'] as const

/** The checked part of an authorization server's metadata (RFC 8414). */
export interface Authority {
  issuer: string
  endpoints: Partial<Record<(typeof ENDPOINTS)[number], string>>
  scopes?: string[]
  grantTypes?: string[]
  authMethods?: string[]
  dpopAlgorithms?: string[]
  pkce: boolean
  sendsIssuer?: boolean
  metadataDocuments?: boolean
}

/** Where a server's tokens come from, and what they are to be issued for. */
export interface Target {
  authority: Authority
  /** Exactly as the server published it, since authorization servers compare it as a string. */
  resource: string
  scopes?: string[]
  dpopRequired?: boolean
}

const strings = (value: unknown): string[] | undefined =>
  Array.isArray(value) ? value.filter((item) => typeof item === 'string').slice(0, 1000) : undefined

/** Both spellings lead to the same metadata address, and deployed servers mix them. */
export const sameIssuer = (a: string, b: string): boolean => withoutSlash(a) === withoutSlash(b)

/** One search for metadata. It remembers an outage, so that "not now" is never taken for "not there". */
class Search {
  outage?: Unreachable

  constructor(
    readonly http: Http,
    readonly signal?: AbortSignal,
  ) {}

  async first(addresses: string[], what: string, field: string): Promise<JsonObject | undefined> {
    for (const address of new Set(addresses)) {
      try {
        const answer = await this.http.send(address, what, { signal: this.signal })
        if (answer.ok && answer.json?.[field] !== undefined) return answer.json
        if (isTransient(answer)) throw new Unreachable(`${shown(address)} answered HTTP ${answer.status}`)
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error
        this.outage ??= error
      }
    }
    return undefined
  }

  async authority(issuer: string): Promise<Authority | undefined> {
    const { origin, pathname } = this.http.check(issuer, 'The authorization server')
    const path = withoutSlash(pathname)
    const addresses = [
      `${origin}/.well-known/oauth-authorization-server${path}`,
      `${origin}/.well-known/openid-configuration${path}`,
      `${origin}${path}/.well-known/openid-configuration`,
    ]
    const found = await this.first(addresses, "The authorization server's metadata", 'issuer')
    if (!found) return undefined
    if (typeof found.issuer !== 'string' || !sameIssuer(found.issuer, issuer))
      throw failure(`The metadata of ${shown(issuer)} claims another issuer, ${printable(found.issuer)}`)
    // An endpoint is checked when it is used, so that a bad one spoils only the flows that need it.
    const endpoints = ENDPOINTS.map((name) => [name, found[`${name}_endpoint`]])
    return {
      issuer: found.issuer,
      endpoints: Object.fromEntries(endpoints.filter(([, address]) => typeof address === 'string')),
      scopes: strings(found.scopes_supported),
      grantTypes: strings(found.grant_types_supported),
      authMethods: strings(found.token_endpoint_auth_methods_supported),
      dpopAlgorithms: strings(found.dpop_signing_alg_values_supported),
      pkce: strings(found.code_challenge_methods_supported)?.includes('S256') ?? false,
      sendsIssuer: found.authorization_response_iss_parameter_supported === true,
      metadataDocuments: found.client_id_metadata_document_supported === true,
    }
  }
}

export async function discoverAuthority(http: Http, issuer: string, signal?: AbortSignal): Promise<Authority> {
  const search = new Search(http, signal)
  const authority = await search.authority(issuer)
  if (authority) return authority
  throw search.outage ?? failure(`${shown(issuer)} publishes neither OAuth nor OpenID metadata`)
}

/** Before protected-resource metadata, a server was its own authorization server, with default endpoints. */
async function discoverOwnAuthority(search: Search, demand: Demand | undefined): Promise<Authority> {
  const { server } = search.http
  const { origin } = server
  if (demand?.resourceMetadata)
    throw search.outage ?? failure(`${shown(server)} names metadata at ${shown(demand.resourceMetadata)}, but has none`)
  const authority = await search.authority(origin)
  if (authority) return authority
  if (search.outage) throw search.outage
  if (!demand) throw failure(`${shown(server)} asks for no login and publishes no OAuth metadata`)
  const endpoints = {
    authorization: `${origin}/authorize`,
    token: `${origin}/token`,
    registration: `${origin}/register`,
  }
  return { issuer: origin, endpoints, pkce: true }
}

/** Finds the authorization server (RFC 9728). Of several, it takes `preferred`, or else the first that works. */
export async function discover(
  http: Http,
  demand: Demand | undefined,
  preferred: string | undefined,
  signal?: AbortSignal,
): Promise<Target> {
  const { server } = http
  http.check(server.href, 'The server')
  const search = new Search(http, signal)
  const root = `${server.origin}/.well-known/oauth-protected-resource`
  const named = demand?.resourceMetadata ? [demand.resourceMetadata] : []
  const addresses = [...named, root + withoutSlash(server.pathname) + server.search, root]
  const found = await search.first(addresses, "The server's metadata", 'resource')
  if (!found)
    return {
      authority: await discoverOwnAuthority(search, demand),
      resource: canonical(server.origin + server.pathname),
    }

  const { resource } = found
  if (typeof resource !== 'string' || !covers(resource, server))
    throw failure(`The metadata of ${shown(server)} describes another resource, ${printable(resource)}`)
  const issuers = strings(found.authorization_servers)?.slice(0, 8) ?? []
  const known = issuers.find((issuer) => preferred && sameIssuer(issuer, preferred))
  let problem: unknown
  for (const issuer of known ? [known] : issuers) {
    try {
      return {
        authority: await discoverAuthority(http, issuer, signal),
        resource,
        scopes: scopesIn(strings(found.scopes_supported)?.join(' ')),
        dpopRequired: found.dpop_bound_access_tokens_required === true,
      }
    } catch (error) {
      problem ??= error
    }
  }
  throw problem ?? failure(`The metadata of ${shown(server)} names no authorization server`)
}

/** Provokes a challenge, which may be all that leads to the metadata. An HTTP+SSE server guards only its GET. */
export async function probe(http: Http, signal?: AbortSignal): Promise<Demand | undefined> {
  const accept = 'application/json, text/event-stream'
  const ping = {
    headers: { accept, 'content-type': 'application/json' },
    body: '{"jsonrpc":"2.0","id":0,"method":"ping"}',
  }
  for (const request of [{ method: 'POST', ...ping } as const, { headers: { accept } }]) {
    const answer = await http.send(http.server.href, 'The server', { ...request, signal, headersOnly: true })
    if (answer.status === 401) return parseDemand(answer.headers.get('www-authenticate'))
  }
  return undefined
}
