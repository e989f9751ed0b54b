import { isObject, type JsonObject, type MaybePromise, messageOf } from '@ferrule/jsonrpc'
import { busy, excerpt, missingPackage, type Principal, remember } from '@ferrule/protocol'
import type { JWTVerifyGetKey } from 'jose'
import type { TokenVerifier } from './auth/authenticator.js'
import { checkKeys, checkNames } from './guards/rule.js'

export type { TokenVerifier }

export interface JwtOptions {
  /** The token's `iss`, exactly. The principal's id is `jwt:ISSUER#SUBJECT`. */
  issuer: string
  /** The token's `aud` must name one of these. By the specification it is this server's public address. */
  audience: string | readonly string[]
  /** The address of the issuer's key set, or the set itself. Default: `jwks_uri` in the issuer's metadata. */
  jwks?: string | { keys: JsonObject[] }
  /** Default: any that signs with a private key. */
  algorithms?: readonly string[]
  /** The claim that lists roles, by its name or by a path such as `realm_access.roles`. Default: `roles`. */
  rolesClaim?: string
  /** How far the issuer's clock may differ from this one. Default: 5,000. */
  clockToleranceMs?: number
}

type Jose = typeof import('jose')
type Verdict = Principal | string | undefined

const MAX_TOKEN_LENGTH = 16_384
const MAX_REMEMBERED = 10_000
/** After this long a token is checked again, so that a withdrawn signing key takes effect. */
const REMEMBER_MS = 5 * 60_000
const FETCH_TIMEOUT_MS = 5000
/** An issuer that is down is not asked again for every request. */
const RETRY_MS = 1000

async function loadJose(): Promise<Jose> {
  try {
    return await import('jose')
  } catch (cause) {
    throw missingPackage('Checking JWTs', 'jose', cause)
  }
}

/** Whoever can change the keys on their way can sign any token. */
function secureUrl(text: unknown, owner: string): URL {
  const url = typeof text === 'string' && URL.canParse(text) ? new URL(text) : undefined
  const loopback = url?.protocol === 'http:' && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname)
  if (url && (url.protocol === 'https:' || loopback)) return url
  throw new TypeError(`${owner} must be an https address, or an http one on loopback`)
}

/** RFC 8414, then OpenID Connect. */
async function discoverKeys(issuer: string): Promise<URL> {
  const { origin, pathname } = new URL(issuer)
  const path = pathname.replace(/\/$/, '')
  for (const place of [
    `/.well-known/oauth-authorization-server${path}`,
    `${path}/.well-known/openid-configuration`,
    `/.well-known/openid-configuration${path}`,
  ]) {
    const response = await fetch(origin + place, { redirect: 'manual', signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) })
    const found: unknown = await response.json().catch(() => undefined)
    if (response.ok && isObject(found) && found.issuer === issuer && found.jwks_uri)
      return secureUrl(found.jwks_uri, 'Its jwks_uri')
  }
  throw new Error('It publishes no metadata that has this exact issuer and a jwks_uri. Pass the jwks option')
}

const namesIn = (claim: unknown): string[] =>
  (Array.isArray(claim) ? claim : [claim]).filter((name) => typeof name === 'string' && name)

/** Checks JWT access tokens, for the `jwt` option of `authenticator`. It needs the `jose` package. */
export function jwt(options: JwtOptions): TokenVerifier {
  checkKeys('jwt', options, ['issuer', 'audience', 'jwks', 'algorithms', 'rolesClaim', 'clockToleranceMs'])
  const { issuer, jwks, algorithms, rolesClaim = 'roles', clockToleranceMs = 5000 } = options
  const audiences = namesIn(options.audience)
  // In a principal's id the first # ends the issuer.
  if (typeof issuer !== 'string' || !/^[^#]+$/.test(issuer)) throw new TypeError('jwt needs an issuer, without a #')
  if (audiences.length === 0)
    throw new TypeError("jwt needs an audience, this server's address, or it would take tokens meant for other servers")
  if (!(Number.isFinite(clockToleranceMs) && clockToleranceMs >= 0))
    throw new TypeError('jwt: clockToleranceMs must be a number, 0 or more')
  checkNames('jwt: algorithms', algorithms)
  if (!isObject(jwks)) secureUrl(jwks ?? issuer, jwks === undefined ? 'Without jwks, the issuer' : 'jwt: jwks')
  else if (!Array.isArray(jwks.keys)) throw new TypeError('jwt: jwks must be an address, or { keys }')

  const remembered = new Map<string, { principal: Principal; until: number }>()
  const checking = new Map<string, Promise<Verdict>>()
  let keys: Promise<JWTVerifyGetKey> | undefined
  let failedAt = -Infinity

  async function loadKeys(jose: Jose): Promise<JWTVerifyGetKey> {
    if (isObject(jwks)) return jose.createLocalJWKSet(jwks)
    return jose.createRemoteJWKSet(jwks ? new URL(jwks) : await discoverKeys(issuer), {
      timeoutDuration: FETCH_TIMEOUT_MS,
    })
  }

  /** Keys that cannot be had are no fault of the token. A 401 would send its holder to log in again, to no end. */
  const keyFinder =
    (jose: Jose): JWTVerifyGetKey =>
    async (...token) => {
      if (performance.now() - failedAt > RETRY_MS) {
        try {
          keys ??= loadKeys(jose).catch((error) => {
            keys = undefined
            throw error
          })
          return await (await keys)(...token)
        } catch (error) {
          if (/MATCHING_KEY|NOT_SUPPORTED/.test(String((error as { code?: unknown }).code))) throw error
          failedAt = performance.now()
          console.error(`Cannot get the signing keys of ${issuer}: ${excerpt(messageOf(error))}`)
        }
      }
      throw busy("The token cannot be checked, because its issuer's keys are out of reach. Try again later")
    }

  function principalOf(claims: JsonObject): Principal | string {
    // RFC 9449, section 7.2: a bound token that is taken as a bearer token is as good as stolen.
    if (claims.cnf !== undefined) return 'The token is bound to a key, and this server takes only bearer tokens'
    const [kind, subject] = claims.sub === undefined ? ['jwt-client', claims.client_id] : ['jwt', claims.sub]
    if (typeof subject !== 'string' || !subject) return 'The token names no subject'
    const roles =
      claims[rolesClaim] ?? rolesClaim.split('.').reduce<unknown>((at, key) => (at as JsonObject)?.[key], claims)
    return Object.freeze({
      id: `${kind}:${issuer}#${subject}`,
      scopes: namesIn(claims.scope ?? claims.scp).flatMap((scope) => scope.split(' ')),
      roles: namesIn(roles),
      expiresAt: (claims.exp as number) * 1000 + clockToleranceMs,
      claims,
    })
  }

  async function check(token: string): Promise<Verdict> {
    const jose = await loadJose()
    try {
      if (jose.decodeJwt(token).iss !== issuer) return undefined
    } catch {
      return undefined
    }
    try {
      const { payload } = await jose.jwtVerify(token, keyFinder(jose), {
        issuer,
        audience: audiences,
        algorithms: algorithms && [...algorithms],
        requiredClaims: ['exp'],
        clockTolerance: clockToleranceMs / 1000,
      })
      const principal = principalOf(payload)
      if (typeof principal === 'string') return principal
      const until = Math.min(principal.expiresAt as number, Date.now() + REMEMBER_MS)
      remember(remembered, token, { principal, until }, MAX_REMEMBERED)
      return principal
    } catch (error) {
      if (!(error instanceof jose.errors.JOSEError)) throw error
      if (error instanceof jose.errors.JWTExpired) return 'The token has expired'
      if (error instanceof jose.errors.JWTClaimValidationFailed) return `The token's ${error.claim} claim is not right`
      return "The token's signature is not valid"
    }
  }

  function verify(token: string): MaybePromise<Verdict> {
    const known = remembered.get(token)
    if (known && known.until > Date.now()) return known.principal
    remembered.delete(token)
    if (token.length > MAX_TOKEN_LENGTH) return undefined
    const verdict = checking.get(token) ?? check(token).finally(() => checking.delete(token))
    checking.set(token, verdict)
    return verdict
  }
  return { issuer, audiences, verify }
}
