import type { JsonObject } from '@ferrule/jsonrpc'
import { scopesIn } from './challenge.js'
import type { Authority } from './discovery.js'
import { failure, Refusal, shown } from './errors.js'
import { type Answer, type Http, isTransient, Unreachable } from './http.js'
import { type ProofKey, prove, type SigningKey, signJwt } from './jwt.js'

/** A client that an authorization server knows. */
export interface ClientIdentity {
  id: string
  secret?: string
  /** Authenticates with a signed JWT instead of a secret (RFC 7523). Never stored. */
  privateKey?: SigningKey
  /** By default, the best that the authorization server supports. */
  authMethod?: 'none' | 'client_secret_basic' | 'client_secret_post' | 'private_key_jwt'
}

export interface Tokens {
  access: string
  type: 'Bearer' | 'DPoP'
  refresh?: string
  /** What was granted, if the authorization server said so. */
  scopes?: string[]
  /** Milliseconds since the epoch, like `renewAt`. */
  expiresAt?: number
  renewAt?: number
}

export type Params = Record<string, string | undefined>

const SECRETS = [
  'client_secret',
  'client_assertion',
  'assertion',
  'subject_token',
  'refresh_token',
  'token',
  'code',
  'code_verifier',
  'device_code',
]

export const defined = (params: Params): [string, string][] =>
  Object.entries(params).filter((entry): entry is [string, string] => Boolean(entry[1]))

export function secretMethod({ authMethods = ['client_secret_basic'] }: Authority): ClientIdentity['authMethod'] {
  return (['client_secret_basic', 'client_secret_post', 'none'] as const).find((method) => authMethods.includes(method))
}

export function endpointOf(authority: Authority, name: keyof Authority['endpoints']): string {
  const address = authority.endpoints[name]
  if (address) return address
  throw failure(`${shown(authority.issuer)} has no ${name}_endpoint. Use another flow`)
}

/** The body of a success. Some servers report an error with status 200, and some echo the secret that they refuse. */
export function bodyOf(answer: Answer, step: string, secrets: (string | undefined)[] = []): JsonObject {
  const { error, error_description: description } = answer.json ?? {}
  const message = `${step} was answered with HTTP ${answer.status}`
  if (isTransient(answer) && error !== 'slow_down') throw new Unreachable(`${message}. Try again later`)
  if (typeof error === 'string') {
    const hide = (text: string) => secrets.reduce<string>((rest, it) => (it ? rest.replaceAll(it, '***') : rest), text)
    throw new Refusal(step, error, typeof description === 'string' ? hide(description) : undefined)
  }
  if (!answer.ok) throw failure(message)
  return answer.json ?? {}
}

/** Makes one client's authenticated requests to one authorization server. */
export class Caller {
  #nonce?: string

  constructor(
    readonly http: Http,
    readonly authority: Authority,
    readonly client?: ClientIdentity,
    readonly proofKey?: ProofKey,
  ) {}

  async post(name: keyof Authority['endpoints'], params: Params, signal?: AbortSignal): Promise<JsonObject> {
    const what = `The ${name.replace('_', ' ')} endpoint`
    const address = this.http.check(endpointOf(this.authority, name), what).href
    for (let retried = false; ; retried = true) {
      const headers: Record<string, string> = { 'content-type': 'application/x-www-form-urlencoded' }
      const form = { ...params, ...(await this.#authenticate(headers)) }
      if (this.proofKey && name === 'token') headers.dpop = await prove(this.proofKey, 'POST', address, this.#nonce)
      const body = new URLSearchParams(defined(form)).toString()
      const answer = await this.http.send(address, what, { method: 'POST', headers, body, signal })
      this.#nonce = answer.headers.get('dpop-nonce') ?? this.#nonce
      if (answer.json?.error === 'use_dpop_nonce' && !retried) continue
      const secrets = [this.client?.secret, ...SECRETS.map((key) => form[key])]
      return bodyOf(answer, `The request to ${shown(address)}`, secrets)
    }
  }

  async tokens(params: Params, signal?: AbortSignal): Promise<Tokens> {
    const body = await this.post('token', params, signal)
    const { access_token: access, refresh_token: refresh, scope } = body
    // The token goes into a header, so it may hold no space or control character.
    if (typeof access !== 'string' || !/^[!-~]+$/.test(access))
      throw failure(`${shown(this.authority.issuer)} answered without a usable access_token`)
    const bound = String(body.token_type).toLowerCase() === 'dpop'
    if (bound && !this.proofKey) throw failure(`${shown(this.authority.issuer)} issued a DPoP token. Set dpop: true`)
    const lifetime = Number(body.expires_in) * 1000
    const expiresAt = lifetime > 0 && Number.isFinite(lifetime) ? Date.now() + lifetime : undefined
    return {
      access,
      type: bound ? 'DPoP' : 'Bearer',
      refresh: (typeof refresh === 'string' && refresh) || undefined,
      scopes: typeof scope === 'string' ? scopesIn(scope) : undefined,
      expiresAt,
      renewAt: expiresAt && expiresAt - Math.min(60_000, lifetime / 4),
    }
  }

  async #authenticate(headers: Record<string, string>): Promise<Params> {
    if (!this.client) return {}
    const { id, secret, privateKey, authMethod } = this.client
    if (privateKey) {
      // The issuer is the only audience that another authorization server cannot claim (RFC 7523bis).
      const claims = { iss: id, sub: id, aud: this.authority.issuer, exp: Math.floor(Date.now() / 1000) + 300 }
      return {
        client_id: id,
        client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
        client_assertion: await signJwt(privateKey, { typ: 'JWT' }, claims),
      }
    }
    const method = authMethod ?? secretMethod(this.authority)
    if (!secret || method === 'none') return { client_id: id }
    if (method === 'client_secret_post') return { client_id: id, client_secret: secret }
    headers.authorization = `Basic ${btoa(`${encodeURIComponent(id)}:${encodeURIComponent(secret)}`)}`
    return {}
  }
}
