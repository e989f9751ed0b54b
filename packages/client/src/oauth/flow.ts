import type { Target } from './discovery.js'
import { Caller, type ClientIdentity, type Params, type Tokens } from './endpoint.js'
import type { Http } from './http.js'
import type { ProofKey } from './jwt.js'
import type { ClientOptions, Registration } from './registration.js'

/** What a login asks for. Plain data, so that it can outlive a page. */
export interface Plan {
  server: string
  target: Target
  scopes: string[]
  proofKey?: ProofKey
}

export interface Attempt extends Plan {
  http: Http
  options: ClientOptions
  /** The client of the last login to the same issuer and resource. */
  known?: Registration
  signal?: AbortSignal
}

export interface Grant {
  tokens: Tokens
  client?: Registration
}

/** A way to get tokens. Make one with `authorizationCode`, `clientCredentials` or their like. */
export interface Flow {
  /** Whether it needs a person. Only a flow that does not is run ahead of expiry. */
  readonly interactive: boolean
  /** The MCP extension that defines this flow. */
  readonly extension?: string
  run(attempt: Attempt): Promise<Grant>
  /** Continues a login that left the page, if `callback` is its answer. */
  resume?(
    callback: string,
    attemptAt: (plan: Plan) => Attempt,
  ): Promise<(Grant & { plan: Plan; returnTo?: string }) | undefined>
}

export const callerFor = ({ http, target, proofKey }: Attempt, client?: ClientIdentity): Caller =>
  new Caller(http, target.authority, client, proofKey)

export const accessParams = ({ target, scopes }: Plan): Params => ({
  resource: target.resource,
  scope: scopes.join(' '),
})
