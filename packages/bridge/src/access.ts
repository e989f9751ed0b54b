import { createHash, timingSafeEqual } from 'node:crypto'
import { type Principal, RefusalError } from '@ferrule/protocol'
import type { Authenticator, HttpRequest } from '@ferrule/transports'
import type { Policy } from './policy.js'

/** Ids from the config's credentials have a prefix, so they cannot equal these. */
export const ADMIN: Principal = { id: 'admin', roles: ['admin'] }
export const TOKEN_HOLDER: Principal = { id: 'token' }
const CHALLENGE = 'Bearer realm="mcp"'

interface AccessOptions {
  policy: Policy
  token: string | undefined
  adminToken: string
  /** Whom a request's path is for. */
  audienceOf(request: HttpRequest): 'anyone' | 'callers' | 'admin'
}

const digest = (text: string) => createHash('sha256').update(text).digest()

/** Who may make each request: by the admin token, the callers' token, or the credentials of the config in force. */
export function accessControl({ policy, token, adminToken, audienceOf }: AccessOptions): Authenticator {
  const adminDigest = digest(adminToken)
  const tokenDigest = token === undefined ? token : digest(token)
  function authenticate(request: HttpRequest): ReturnType<Authenticator> {
    const audience = audienceOf(request)
    const open = audience === 'callers' && !tokenDigest && !policy.authenticate
    if (audience === 'anyone' || (open && !request.url.endsWith('/servers'))) return undefined
    const sent = request.header('x-api-key') || /^bearer +(.+)$/i.exec(request.header('authorization') ?? '')?.[1]
    const sentDigest = digest(sent ?? '')
    if (timingSafeEqual(sentDigest, adminDigest)) return ADMIN
    // The status of servers tells the admin more, even where it needs no token.
    if (open) return undefined
    if (audience === 'callers') {
      if (tokenDigest && timingSafeEqual(sentDigest, tokenDigest)) return TOKEN_HOLDER
      // A config may let callers in without credentials, but not past a token.
      if (policy.authenticate && (sent || !tokenDigest)) return policy.authenticate(request)
    }
    const needed = audience === 'admin' ? "This needs the bridge's admin token" : 'This bridge needs its token'
    throw new RefusalError(401, `${needed}, as Authorization: Bearer TOKEN`, {
      headers: { 'www-authenticate': CHALLENGE },
    })
  }
  return Object.defineProperties(authenticate, {
    challenge: { get: () => policy.authenticate?.challenge ?? CHALLENGE },
    metadata: { get: () => policy.authenticate?.metadata },
  })
}
