import { type MaybePromise, messageOf, unlessAborted } from '@ferrule/jsonrpc'
import type { AuthorizedRequest, Challenge } from '@ferrule/transports/client'
import { isLoopback } from './addresses.js'
import type { LogoutResult, OAuthOptions } from './authorizer.js'
import { type Demand, includesAll, parseDemand, union } from './challenge.js'
import { discover, probe, sameIssuer, type Target } from './discovery.js'
import { Caller } from './endpoint.js'
import { failure, LoginRequiredError, printable, Refusal, refusedFor, shown } from './errors.js'
import type { Attempt, Flow, Grant, Plan } from './flow.js'
import { Http } from './http.js'
import { generateProofKey, prove } from './jwt.js'
import { keyOf, type Login, type Logins } from './logins.js'
import { Turns } from './turns.js'

/** A token this young that is refused has not expired, so another like it would be refused too. */
const JUST_NOW = 30_000
/** The pause after a failed renewal. */
const RETRY_PAUSE = 5000
const MAX_ATTEMPTS = 4
const PASSING = ['temporarily_unavailable', 'server_error', 'slow_down', 'use_dpop_nonce', 'invalid_dpop_proof']

/** What the sessions of one authorizer share. */
export interface Shared {
  options: OAuthOptions
  logins: Logins
  /** The one issuer that may see the pre-registered client's credentials. */
  issuer?: string
}

const credential = ({ tokens }: Login) => `${tokens.type} ${tokens.access}`
const isExpired = ({ tokens }: Login) => Date.now() >= (tokens.expiresAt ?? Infinity)

/** Whether another call or another process has, since the request was sent, got tokens that may satisfy it. */
const supersedes = (login: Login | undefined, { sent }: Challenge, demand: Demand): boolean =>
  login !== undefined &&
  credential(login) !== sent.authorization &&
  (demand.error !== 'insufficient_scope' || includesAll(login.requested, demand.scopes))

/** One authorizer's dealings with one server. */
export class Session {
  #login?: Login
  /** Until this time, `headers` answers from memory. */
  #freshUntil = 0
  #nonce?: string
  #ownUrl?: string
  #renewing?: Promise<void>
  readonly #turns = new Turns()
  #refreshedAt = 0
  #grantedAt = 0
  /** The scopes of the last completed login, which there is no use in asking for again. */
  #asked?: string[]

  constructor(
    readonly server: string,
    readonly shared: Shared,
  ) {}

  get #http(): Http {
    return this.#httpFor(this.#login)
  }

  #httpFor(login: Login | undefined): Http {
    const { options } = this.shared
    const trustedOrigins = union(options.trustedOrigins, login?.trustedOrigins)
    return new Http(new URL(this.server), { ...options, trustedOrigins })
  }

  headers(request: AuthorizedRequest): MaybePromise<Record<string, string>> {
    if (!this.#owns(request.url)) return {}
    if (Date.now() < this.#freshUntil) return this.#present(request)
    this.#renewing ??= this.#renew().finally(() => {
      this.#renewing = undefined
    })
    return unlessAborted(this.#renewing, request.signal).then(() => this.#present(request))
  }

  async challenge(challenge: Challenge): Promise<boolean> {
    if (!this.#owns(challenge.url) || challenge.attempt > MAX_ATTEMPTS) return false
    const demand = parseDemand(challenge.header('www-authenticate'))
    const nonce = challenge.header('dpop-nonce')
    this.#nonce = nonce ?? this.#nonce
    if (demand.error === 'use_dpop_nonce' && challenge.sent.dpop) return nonce !== undefined
    if (challenge.status === 403 && demand.error !== 'insufficient_scope') return false
    if (demand.schemes.length > 0 && !demand.schemes.some((it) => it === 'bearer' || it === 'dpop')) return false
    if (!this.shared.options.flow && !this.#isSafe() && !(await this.load())) return false
    const topic = demand.error === 'insufficient_scope' ? `scopes ${demand.scopes}` : 'token'
    const needless = () => supersedes(this.#login, challenge, demand)
    await this.#turns.take(topic, () => this.#recover(challenge, demand), challenge.signal, needless)
    return true
  }

  async login(signal?: AbortSignal): Promise<Login> {
    const { flow, scopes } = this.shared.options
    if (!flow) throw failure('To log in, give oauth() a flow, such as loopback() or deviceCode()')
    const work = async () => {
      const previous = await this.load()
      const demand = await probe(this.#http, signal)
      const target = await this.#discover(demand, previous, signal)
      const known = await this.#stored(target)
      // Scopes that were named replace the earlier ones, so that a login can also give some up.
      return this.#run(flow, target, this.#scopes(demand, target, scopes ? undefined : known), demand, known, signal)
    }
    return (await this.#turns.take('token', work, signal)) as Login
  }

  /** Forgets first, so that an unreachable authorization server cannot keep anyone logged in. */
  async logout(signal?: AbortSignal): Promise<LogoutResult> {
    const { logins } = this.shared
    const found = await this.load()
    const login = found && (await logins.store.lock(keyOf(found.target), () => logins.remove(found.target)))
    this.#use(undefined)
    this.#asked = undefined
    if (!login?.target.authority.endpoints.revocation) return { forgotten: login !== undefined, revoked: false }
    const revoke = async (token: string | undefined, token_type_hint: string) =>
      token && this.#caller(login).post('revocation', { token, token_type_hint }, signal)
    const { refresh, access } = login.tokens
    const [first, second] = await Promise.allSettled([revoke(refresh, 'refresh_token'), revoke(access, 'access_token')])
    // Many servers cannot revoke a JWT access token. The refresh token is the one that matters.
    const outcome = refresh ? first : second
    if (outcome.status === 'fulfilled') return { forgotten: true, revoked: true }
    return { forgotten: true, revoked: false, problem: messageOf(outcome.reason) }
  }

  async load(): Promise<Login | undefined> {
    return this.#use(await this.shared.logins.find(this.server))
  }

  attemptAt(plan: Plan, known?: Login, signal?: AbortSignal): Attempt {
    return { ...plan, http: this.#http, options: this.shared.options, known: known?.client, signal }
  }

  async accept({ target, scopes, proofKey }: Plan, grant: Grant): Promise<Login> {
    const client = grant.client && { ...grant.client, privateKey: undefined }
    const login = await this.shared.logins.add(this.server, {
      target,
      requested: scopes,
      client,
      proofKey,
      trustedOrigins: this.#http.options.trustedOrigins,
      tokens: grant.tokens,
    })
    this.#use(login)
    this.#grantedAt = Date.now()
    this.#asked = scopes
    return login
  }

  /** OAuth refuses plain HTTP beyond loopback. Unless a login was asked for, the server's own refusal says more. */
  #isSafe(): boolean {
    const url = new URL(this.server)
    return url.protocol === 'https:' || isLoopback(url) || !!this.#http.options.trustedOrigins?.includes(url.origin)
  }

  /** A token goes only to its server's origin, wherever a redirect or an `endpoint` event may point. */
  #owns(url: string): boolean {
    if (url !== this.#ownUrl && new URL(url).origin !== new URL(this.server).origin) return false
    this.#ownUrl = url
    return true
  }

  #present({ method, url }: AuthorizedRequest): MaybePromise<Record<string, string>> {
    const login = this.#login
    if (!login) return {}
    const authorization = credential(login)
    if (login.tokens.type !== 'DPoP' || !login.proofKey) return { authorization }
    return prove(login.proofKey, method, url, this.#nonce, login.tokens.access).then((dpop) => ({
      authorization,
      dpop,
    }))
  }

  /** A login that was made as another client is another identity. */
  #ours(login: Login | undefined): Login | undefined {
    const { client } = this.shared.options
    return client && login?.client?.id !== client.id ? undefined : login
  }

  async #stored(target: Target): Promise<Login | undefined> {
    return this.#ours((await this.shared.logins.all()).get(keyOf(target)))
  }

  /** An expired token that cannot be renewed is still sent: the server's refusal then says what to do. */
  #use(candidate: Login | undefined): Login | undefined {
    const login = this.#ours(candidate)
    const renewable = login?.tokens.refresh || this.shared.options.flow?.interactive === false
    this.#login = login
    this.#freshUntil = (renewable && login?.tokens.renewAt) || Infinity
    return login
  }

  #caller(login: Login): Caller {
    const { target, client, proofKey } = login
    this.#bind(target)
    return new Caller(this.#httpFor(login), target.authority, this.shared.options.client ?? client, proofKey)
  }

  async #renew(): Promise<void> {
    // A broken store must not stop a server that needs no login. One that does gets the error from `challenge`.
    const login = await this.load().catch(() => this.#use(this.#login))
    if (!login || Date.now() < this.#freshUntil) return
    try {
      const { flow } = this.shared.options
      if ((await this.#refresh(login)) || flow?.interactive !== false) return
      this.#bind(login.target)
      const plan = { server: this.server, target: login.target, scopes: login.requested, proofKey: login.proofKey }
      await this.accept(plan, await flow.run(this.attemptAt(plan)))
    } catch {
      // The old token may still work. If not, `challenge` discovers afresh, tries again and reports what is wrong.
      this.#freshUntil = Date.now() + RETRY_PAUSE
    }
  }

  /**
   * Resolves to whether there are newer tokens than `seen`. A refresh token may be single-use, so it is spent under a
   * lock, after reading the store again, and without a signal: to drop the answer would be to lose the login.
   */
  #refresh(seen: Login, target = seen.target): Promise<boolean> {
    const { logins } = this.shared
    return logins.store.lock(keyOf(seen.target), async () => {
      const login = this.#use(await this.#stored(seen.target))
      if (!login) return false
      const replaced = login.tokens.access !== seen.tokens.access || login.tokens.expiresAt !== seen.tokens.expiresAt
      if (replaced && !isExpired(login)) return true
      const { refresh, scopes } = login.tokens
      if (!refresh) return false
      try {
        const params = { grant_type: 'refresh_token', refresh_token: refresh, resource: login.target.resource }
        const fresh = await this.#caller({ ...login, target }).tokens(params)
        const tokens = { ...fresh, refresh: fresh.refresh ?? refresh, scopes: fresh.scopes ?? scopes }
        this.#refreshedAt = Date.now()
        return this.#use(await logins.amend(login, { tokens, target })) !== undefined
      } catch (error) {
        // Servers have many names for a dead refresh token, so the list is of refusals that say nothing about it.
        const unknown = refusedFor(error, 'invalid_client')
        const mendable = refusedFor(error, ...PASSING) || (unknown && this.shared.options.client)
        if (!(error instanceof Refusal) || mendable) throw error
        const client = login.client && unknown ? { ...login.client, expiresAt: 0 } : login.client
        const left = this.#use(await logins.amend(login, { client, tokens: { ...login.tokens, refresh: undefined } }))
        return left !== undefined && left.tokens.access !== login.tokens.access
      }
    })
  }

  async #recover(challenge: Challenge, demand: Demand): Promise<unknown> {
    const { attempt, signal } = challenge
    const { flow } = this.shared.options
    const stepUp = demand.error === 'insufficient_scope'
    const login = await this.load()
    if (supersedes(login, challenge, demand)) return
    if (!flow && (stepUp || !login?.tokens.refresh)) throw this.#loginRequired(demand, login)

    const target = await this.#discover(demand, login, signal)
    const known = await this.#stored(target)
    const scopes = this.#scopes(demand, target, known)
    const current = known?.servers.includes(this.server)
    const refused = `${shown(this.server)} refuses the token that ${shown(target.authority.issuer)} issued`
    const because = demand.description ? ` (${printable(demand.description)})` : ''
    if (stepUp) {
      if (current && this.#asked && includesAll(this.#asked, scopes))
        throw failure(`${refused} for the scopes "${scopes.join(' ')}"${because}. The account may lack the permission`)
    } else if (known && current) {
      const justGranted = Date.now() - this.#grantedAt < JUST_NOW && !isExpired(known)
      const justRefreshed = Date.now() - this.#refreshedAt < JUST_NOW && !isExpired(known)
      if (!(attempt > 1 && justRefreshed) && (await this.#refresh(known, target))) return
      // A page load starts the count of attempts again, and must not start an endless round of redirects.
      if (justGranted && (attempt > 1 || flow?.resume))
        throw failure(`${refused} a moment ago${because}. Check the issuer and audience that the server expects`)
    }
    if (!flow) throw this.#loginRequired(demand, known)
    return this.#run(flow, target, scopes, demand, known, signal)
  }

  #loginRequired(demand: Demand, login?: Login): LoginRequiredError {
    const scopes = this.#scopes(demand, undefined, login)
    const wider = demand.error === 'insufficient_scope' ? ` with the scopes "${scopes.join(' ')}"` : ''
    const remedy = 'Run "ferrule login" with its address, or give oauth() a flow'
    return new LoginRequiredError(
      `${shown(this.server)} needs ${login ? 'a new' : 'a'} login${wider}. ${remedy}`,
      scopes,
    )
  }

  #scopes(demand: Demand | undefined, target?: Target, known?: Login): string[] {
    const { scopes } = this.shared.options
    return union(known?.requested, scopes, demand?.scopes.length || scopes ? demand?.scopes : target?.scopes)
  }

  async #discover(demand: Demand | undefined, previous: Login | undefined, signal?: AbortSignal): Promise<Target> {
    if (previous) this.#bind(previous.target)
    const target = await discover(this.#http, demand, this.shared.issuer ?? previous?.target.authority.issuer, signal)
    this.#bind(target)
    return target
  }

  /** A pre-registered client belongs to one issuer, and a server must not be able to send its secret to another. */
  #bind({ authority: { issuer } }: Target): void {
    if (!this.shared.options.client) return
    this.shared.issuer ??= issuer
    if (sameIssuer(this.shared.issuer, issuer)) return
    const remedy = 'Log out, and use a client that is registered there'
    throw failure(
      `The client belongs to ${printable(this.shared.issuer)}, but ${shown(this.server)} uses ${shown(issuer)}. ${remedy}`,
    )
  }

  async #run(flow: Flow, target: Target, wanted: string[], demand?: Demand, known?: Login, signal?: AbortSignal) {
    const { authority } = target
    // Alone, offline_access would displace the default scopes that an empty request gets.
    const offline = flow.interactive && wanted.length > 0 && authority.scopes?.includes('offline_access')
    const scopes = union(wanted, offline ? ['offline_access'] : [])
    const onlyDpop = demand?.schemes.includes('dpop') && !demand.schemes.includes('bearer')
    const bound = this.shared.options.dpop ?? (target.dpopRequired || onlyDpop || known?.tokens.type === 'DPoP')
    const proofKey = bound ? await generateProofKey(authority.dpopAlgorithms) : undefined
    const plan = { server: this.server, target, scopes, proofKey }
    try {
      return await this.accept(plan, await flow.run(this.attemptAt(plan, known, signal)))
    } catch (error) {
      // An authorization server that has forgotten a client shows an error page and never calls back.
      const answered = error instanceof LoginRequiredError || refusedFor(error, 'access_denied')
      if (known?.client?.source === 'dynamic' && !answered)
        await this.shared.logins.amend(known, { client: { ...known.client, expiresAt: 0 } })
      throw error
    }
  }
}
