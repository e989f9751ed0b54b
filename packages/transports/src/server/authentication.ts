import { backgroundTimer, type MaybePromise } from '@ferrule/jsonrpc'
import { type Principal, RefusalError } from '@ferrule/protocol'
import type { HttpExchange, HttpRequest } from './http-exchange.js'

/** Tells who sent a request, before its body is read. It refuses by throwing a `RefusalError`. */
export interface Authenticator {
  (request: HttpRequest): MaybePromise<Principal | undefined>
  /** How a `WWW-Authenticate` header of this server begins. */
  readonly challenge?: string
  /** Protected-resource metadata, as JSON. */
  readonly metadata?: string
}

export const EXPIRED = 'The credentials have expired'

export const challengeOf = (authenticate: Authenticator | undefined): string | undefined =>
  authenticate && (authenticate.challenge ?? 'Bearer realm="mcp"')

/** Answers a request for the metadata, which is fixed and public, so any page may read it. */
export function servesMetadata(http: HttpExchange, { metadata }: Authenticator): boolean {
  if (!metadata || !/^\/\.well-known\/oauth-protected-resource([/?]|$)/.test(http.url)) return false
  const open = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' }
  if (http.method === 'OPTIONS') http.respond(204, undefined, open)
  else if (http.method === 'GET') http.respond(200, metadata, open)
  else http.respond(405, undefined, { allow: 'GET, OPTIONS' })
  return true
}

/** An author's own function may hand back what it has cached for too long, or `null` or `false` for nobody. */
export function checkPrincipal(principal: Principal | undefined, authenticate: Authenticator): Principal | undefined {
  if (principal === undefined) return undefined
  if (typeof principal?.id !== 'string' || !principal.id)
    throw new TypeError('authenticate must give a principal with an id, or undefined, or throw a RefusalError')
  if (principal.expiresAt === undefined || principal.expiresAt > Date.now()) return principal
  const headers = { 'www-authenticate': `${challengeOf(authenticate)}, error="invalid_token"` }
  throw new RefusalError(401, EXPIRED, { headers })
}

/** Calls `end` when the principal's credentials expire. Returns what calls that off. */
export function onExpiry(principal: Principal | undefined, end: () => void): (() => void) | undefined {
  const expiresAt = principal?.expiresAt
  if (expiresAt === undefined) return undefined
  // A timer may fire early, and cannot wait for more than some weeks.
  const wait = () =>
    backgroundTimer(
      () => {
        if (expiresAt > Date.now()) timer = wait()
        else end()
      },
      Math.max(expiresAt - Date.now(), 0),
    )
  let timer = wait()
  return () => clearTimeout(timer)
}

/** For a stream that has no end of its own. It is cut, so that a client that has stopped reading cannot hold it. */
export function endOnExpiry(http: HttpExchange, principal: Principal | undefined): void {
  const stop = onExpiry(principal, () => (http.backlog > 0 ? http.destroy() : http.end()))
  if (stop) http.onClose(stop)
}
