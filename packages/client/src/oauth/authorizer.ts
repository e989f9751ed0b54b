import { FerruleError, type JsonObject, MAX_DELAY_MS, messageOf } from '@ferrule/jsonrpc'
import type { Authorizer, Challenge } from '@ferrule/transports/client'
import { canonical, webAddress } from './addresses.js'
import { scopesIn } from './challenge.js'
import { failure } from './errors.js'
import type { Flow } from './flow.js'
import type { HttpOptions } from './http.js'
import { type Login, Logins } from './logins.js'
import type { ClientOptions } from './registration.js'
import { Session, type Shared } from './session.js'
import { memoryStore, type TokenStore } from './store.js'

const MAX_SESSIONS = 1000

export interface OAuthOptions extends ClientOptions, HttpOptions {
  /** How to log in. Without one, stored logins are used and refreshed, and anything more is `login_required`. */
  flow?: Flow
  /** Asked for in place of the scopes that the server advertises. Those that a challenge names are added. */
  scopes?: string[]
  /** Default: memory. */
  store?: TokenStore
  /** Binds tokens to a key (RFC 9449). Default: when the server requires it. */
  dpop?: boolean
}

/** A login without its secrets. */
export interface LoginStatus {
  server: string
  issuer: string
  resource: string
  scopes: string[]
  /** When the access token ends, in milliseconds since the epoch. */
  expiresAt?: number
  refreshable: boolean
}

export interface LogoutResult {
  /** Whether there was a login to forget. */
  forgotten: boolean
  /** Whether the authorization server has also withdrawn it. */
  revoked: boolean
  /** Why it has not, if it was asked to. */
  problem?: string
}

export interface OAuth extends Authorizer {
  challenge(challenge: Challenge): Promise<boolean>
  /** Runs the flow now, whether or not there is a login. */
  login(server: string, options?: { signal?: AbortSignal }): Promise<LoginStatus>
  /** Completes a `pageRedirect` login. Resolves to undefined if `url`, by default the page's, answers none. */
  finishLogin(url?: string): Promise<(LoginStatus & { returnTo?: string }) | undefined>
  /** Forgets the login and asks the authorization server to revoke its tokens. */
  logout(server: string, options?: { signal?: AbortSignal }): Promise<LogoutResult>
  /** Reads the store, and sends nothing. */
  status(server: string): Promise<LoginStatus | undefined>
  readonly extensions: Record<string, JsonObject>
}

const statusOf = (server: string, login: Login): LoginStatus => ({
  server,
  issuer: login.target.authority.issuer,
  resource: login.target.resource,
  scopes: login.tokens.scopes ?? login.requested,
  expiresAt: login.tokens.expiresAt,
  refreshable: login.tokens.refresh !== undefined,
})

/** Gives a code to whatever a store or a host's callback throws. The caller's own abort passes as it is. */
async function coded<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof FerruleError || (signal?.aborted && error === signal.reason)) throw error
    throw failure(`Authorization failed: ${messageOf(error)}`, error)
  }
}

function checked(options: OAuthOptions): OAuthOptions {
  const { client, clientMetadataUrl: document, scopes, trustedOrigins, timeout } = options
  if (client && !client.id) throw failure('client.id is missing')
  if (document && !/^https:\/\/[^/?#]+\/[^?#][^#]*$/.test(document))
    throw failure('clientMetadataUrl must be an https address with a path, such as https://example.com/client.json')
  if (timeout !== undefined && !(Number.isInteger(timeout) && timeout > 0 && timeout <= MAX_DELAY_MS))
    throw failure('timeout must be a positive whole number of milliseconds')
  return {
    ...options,
    scopes: scopes && scopesIn(scopes.join(' ')),
    trustedOrigins: trustedOrigins?.map((origin) => webAddress(origin, 'Each of trustedOrigins').origin),
  }
}

/**
 * An OAuth 2.1 client for `connect(url, { auth })`. One may serve many servers and connections, and keeps a login
 * for each server.
 */
export function oauth(options: OAuthOptions = {}): OAuth {
  const { flow, store = memoryStore(), client } = options
  const shared: Shared = { options: checked(options), logins: new Logins(store), issuer: client?.issuer }
  const sessions = new Map<string, Session>()

  function sessionOf(address: string): Session {
    let session = sessions.get(address)
    if (session) return session
    const server = canonical(address)
    session = sessions.get(server) ?? new Session(server, shared)
    for (const oldest of sessions.keys()) {
      if (sessions.size < MAX_SESSIONS) break
      sessions.delete(oldest)
    }
    sessions.set(server, session).set(address, session)
    return session
  }

  return {
    extensions: flow?.extension ? { [flow.extension]: {} } : {},
    interactive: flow?.interactive ?? false,
    headers(request) {
      const headers = sessionOf(request.server).headers(request)
      return headers instanceof Promise ? coded(() => headers, request.signal) : headers
    },
    challenge: (challenge) => coded(() => sessionOf(challenge.server).challenge(challenge), challenge.signal),
    login: (server, { signal } = {}) =>
      coded(async () => statusOf(server, await sessionOf(server).login(signal)), signal),
    finishLogin: (url) =>
      coded(async () => {
        if (!flow?.resume) throw failure('finishLogin needs the pageRedirect flow')
        const resumed = await flow.resume(url ?? location.href, (plan) => sessionOf(plan.server).attemptAt(plan))
        if (!resumed) return undefined
        const { plan, returnTo } = resumed
        return { ...statusOf(plan.server, await sessionOf(plan.server).accept(plan, resumed)), returnTo }
      }),
    logout: (server, { signal } = {}) => coded(() => sessionOf(server).logout(signal), signal),
    status: (server) =>
      coded(async () => {
        const login = await sessionOf(server).load()
        return login && statusOf(server, login)
      }),
  }
}
