import { andThen, isObject, type MaybePromise } from '@ferrule/jsonrpc'
import { type Principal, RefusalError } from '@ferrule/protocol'
import type { Authenticator, HttpRequest } from '@ferrule/transports'
import { checkKeys, checkNames, checkScopes } from '../guards/rule.js'
import { type ApiKey, keyFinder } from './api-keys.js'

/** Checks the tokens of one issuer. `jwt` in `@ferrule/server/jwt` makes one. */
export interface TokenVerifier {
  readonly issuer: string
  readonly audiences: readonly string[]
  /** Undefined if the token is another issuer's. A string says why it is refused. */
  verify(token: string): MaybePromise<Principal | string | undefined>
}

export interface AuthOptions {
  /** Taken from `X-API-Key`, or else from `Authorization: Bearer`. */
  apiKeys?: readonly ApiKey[]
  /** One for each issuer that is trusted. */
  jwt?: TokenVerifier | readonly TokenVerifier[]
  /** Gets each token that nothing above knows. Undefined refuses it. The id that it gives is prefixed with `custom:`. */
  verify?(token: string, request: HttpRequest): MaybePromise<Principal | undefined>
  /** Let in a caller that sends no credentials, with no principal. Bad credentials are still refused. */
  anonymous?: boolean
  /** The server's public address, for protected-resource metadata. Default: the first JWT audience that is a URL. */
  resource?: string
  /** Where clients log in. Default: the JWT issuers. */
  authorizationServers?: readonly string[]
  /** What a client should ask for at its first login. To require a scope, put `scopes` on the server or a tool. */
  loginScopes?: readonly string[]
  /** The narrower scopes that each broader one includes, as in `{ admin: ['write'], write: ['read'] }`. */
  impliedScopes?: Record<string, readonly string[]>
  /** Gets each request that is turned away for its credentials, which no audit record shows. */
  onRefused?(reason: string, request: HttpRequest): void
}

const OPTIONS = [
  'apiKeys',
  'jwt',
  'verify',
  'anonymous',
  'resource',
  'authorizationServers',
  'loginScopes',
  'impliedScopes',
  'onRefused',
]

const isWebAddress = (text: string): boolean => /^https?:\/\/[^#]+$/.test(text) && URL.canParse(text)

/** RFC 9728. The address comes from the options and never from a request, whose Host a caller can choose. */
function describe(
  options: AuthOptions,
  verifiers: readonly TokenVerifier[],
): Pick<Authenticator, 'challenge' | 'metadata'> {
  checkNames('authorizationServers', options.authorizationServers)
  const servers = options.authorizationServers ?? verifiers.map(({ issuer }) => issuer).filter(isWebAddress)
  const resource = options.resource ?? verifiers.flatMap(({ audiences }) => audiences).find(isWebAddress)
  if (resource === undefined ? options.authorizationServers : !isWebAddress(resource))
    throw new TypeError("resource must be the server's public address, such as https://mcp.example.com")
  if (resource === undefined || servers.length === 0) return { challenge: 'Bearer realm="mcp"' }
  const { origin, pathname } = new URL(resource)
  return {
    challenge: `Bearer resource_metadata="${origin}/.well-known/oauth-protected-resource${pathname.replace(/\/$/, '')}"`,
    metadata: JSON.stringify({
      resource,
      authorization_servers: servers,
      scopes_supported: options.loginScopes,
      bearer_methods_supported: ['header'],
    }),
  }
}

function scopeWidener(implied: AuthOptions['impliedScopes']): (principal: Principal) => Principal {
  if (implied === undefined) return (principal) => principal
  if (!isObject(implied)) throw new TypeError('impliedScopes must be an object of lists of scopes')
  const narrower = new Map(Object.entries(implied))
  for (const [scope, list] of narrower) checkScopes(`impliedScopes.${scope}`, list)
  return (principal) => {
    const scopes = new Set(principal.scopes)
    for (const scope of scopes) for (const each of narrower.get(scope) ?? []) scopes.add(each)
    return { ...principal, scopes: [...scopes] }
  }
}

/** For the `authenticate` option of `listen`, `httpHandler` and `nodeHandler`. It throws if `options` has a fault. */
export function authenticator(options: AuthOptions): Authenticator {
  checkKeys('The authenticator', options, OPTIONS)
  const { apiKeys, verify, anonymous = false, loginScopes } = options
  const verifiers = [options.jwt ?? []].flat()
  if (!verifiers.every((each) => typeof each?.verify === 'function'))
    throw new TypeError("jwt must be what jwt({ issuer, audience }) from '@ferrule/server/jwt' returns")
  if (!apiKeys && !verify && verifiers.length === 0)
    throw new TypeError('The authenticator needs apiKeys, jwt or verify')
  if (typeof anonymous !== 'boolean') throw new TypeError('anonymous must be true or false')
  checkScopes('loginScopes', loginScopes)
  const findKey = apiKeys && keyFinder(apiKeys)
  const widen = scopeWidener(options.impliedScopes)
  const described = describe(options, verifiers)
  const scope = loginScopes?.length ? `, scope="${loginScopes.join(' ')}"` : ''

  function refuse(request: HttpRequest, reason: string, invalid: boolean): never {
    options.onRefused?.(reason, request)
    // RFC 6750 gives no error code to a request that had no credentials.
    const error = invalid ? `, error="invalid_token", error_description="${reason.replace(/[^ !#-[\]-~]/g, '')}"` : ''
    throw new RefusalError(401, reason, { headers: { 'www-authenticate': described.challenge + error + scope } })
  }

  function identify(token: string, request: HttpRequest, index: number): MaybePromise<Principal | string | undefined> {
    const verifier = verifiers[index]
    if (verifier) return andThen(verifier.verify(token), (found) => found ?? identify(token, request, index + 1))
    return andThen(verify?.(token, request), (found) => {
      if (!found) return undefined
      if (typeof found.id !== 'string' || !found.id) throw new TypeError('verify must give a principal with an id')
      return { ...found, id: `custom:${found.id}` }
    })
  }

  function authenticate(request: HttpRequest): MaybePromise<Principal | undefined> {
    const authorization = request.header('authorization')
    const token = request.header('x-api-key') || /^bearer +(\S+)$/i.exec(authorization ?? '')?.[1]
    if (!token) {
      if (anonymous && !authorization) return undefined
      return refuse(request, 'This server needs credentials. Send them as Authorization: Bearer TOKEN', false)
    }
    return andThen(findKey?.(token) ?? identify(token, request, 0), (found) => {
      if (typeof found !== 'object') return refuse(request, found ?? 'The credentials are not valid', true)
      if (found.expiresAt !== undefined && !(found.expiresAt > Date.now()))
        return refuse(request, 'The credentials have expired', true)
      return widen(found)
    })
  }
  return Object.assign(authenticate, described)
}
