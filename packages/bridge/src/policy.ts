// The `bridge` table of a config file: who may call, and what they may do.
import { dirname, resolve } from 'node:path'
import { expandTable, type HubConfig } from '@ferrule/client/config'
import { andThen, FerruleError, type JsonObject, messageOf, unlessAborted } from '@ferrule/jsonrpc'
import {
  type Call,
  canonicalJson,
  InnerExchange,
  LISTEN,
  type Middleware,
  nearest,
  type Principal,
  RefusalError,
} from '@ferrule/protocol'
import { type AuditRecord, type Guard, type GuardConfig, guard } from '@ferrule/server'
import { type Authenticator, type AuthOptions, authenticator } from '@ferrule/server/auth'
import { type JwtOptions, jwt } from '@ferrule/server/jwt'
import { auditFile } from './audit-file.js'
import { camelCased, refuseStrays, tableAt } from './policy-table.js'
import { checkToolPatterns, reportUnfitting } from './tool-patterns.js'

const KEYS = ['auth', 'guards', 'servers', 'audit', 'auditArguments']

const withdrawn = () => new RefusalError(401, 'The credentials have changed. Connect again')

/** What the config says of callers. Its fields follow each `update`. */
export class Policy {
  /** Undefined if the config names no credentials. */
  authenticate: Authenticator | undefined = undefined
  /** Whether a caller without credentials is turned away. */
  needsCredentials = false
  /** Settles once the audit records so far are written. */
  audited: Promise<unknown> | undefined = undefined
  private auth: JsonObject = {}
  private readonly subscriptions = new Map<Call, InnerExchange>()
  private guards = new Map<string, Middleware[]>()
  private audits = new Map<string, Middleware[]>()
  /** What was built from each part of the config, so that a reload resets no counter or key cache that it left alone. */
  private built = new Map<string, unknown>()
  /** The credentials as they were configured when each principal was let in. */
  private readonly admitted = new WeakMap<Principal, JsonObject>()

  constructor(
    private readonly log: (line: string) => void,
    /** For audit records, which are JSON already. */
    private readonly logRecord: (line: string) => void,
  ) {}

  /** Checks a config, and returns what puts it in force. */
  prepare(config: HubConfig): { needsCredentials: boolean; commit(): void } {
    try {
      return this.read(config)
    } catch (error) {
      if (!(error instanceof TypeError)) throw error
      throw new FerruleError(
        'invalid_config',
        `${config.source.file ?? 'The config'}, in the bridge table: ${error.message}`,
      )
    }
  }

  /** What goes before a server's calls, outermost first. */
  guardsFor(server: string): Middleware[] {
    return this.guards.get(server) ?? []
  }

  /**
   * What a caller may not use is in none of its lists, so the merged server cannot route to the guard that would refuse
   * it. This records the refusal, and throws it if it names scopes.
   */
  refuseUnlisted(server: string, call: Call): void {
    try {
      for (const each of this.guardsFor(server)) (each as Partial<Guard>).authorize?.(call)
    } catch (error) {
      const record = async () =>
        this.audits.get(server)?.[0]?.(() => {
          throw error
        })(call)
      record().catch(() => {})
      if (error instanceof RefusalError && (error.data as { scopes?: string[] } | undefined)?.scopes?.length)
        throw error
    }
  }

  private read(config: HubConfig): ReturnType<Policy['prepare']> {
    // Unknown tables are other programs' business, but a misspelt one of ours would leave everything unguarded.
    const slip = Object.keys(config.extra).find((key) => key !== 'bridge' && nearest(key, ['bridge']))
    if (slip) throw new TypeError(`Did you mean "bridge" by "${slip}"?`)
    const stray = config.warnings.find(({ code }) => code === 'stray_guard')
    if (stray) throw new FerruleError('invalid_config', stray.message)
    const table = camelCased(expandTable(config, 'bridge') ?? {}) as JsonObject
    refuseStrays('key', Object.keys(table), KEYS)
    const servers = tableAt(table, 'servers') ?? {}
    refuseStrays('server', Object.keys(servers), Object.keys(config.servers))
    checkToolPatterns(tableAt(table, 'guards'), Object.keys(config.servers))
    for (const name of Object.keys(servers)) checkToolPatterns(tableAt(servers, name), [name])

    const built = new Map<string, unknown>()
    const reuse = <T>(source: unknown[], build: () => T): T => {
      const key = canonicalJson(source)
      built.set(key, built.get(key) ?? this.built.get(key) ?? build())
      return built.get(key) as T
    }
    const onError = (error: unknown, reference: string) => this.log(`Error ${reference}: ${messageOf(error)}`)
    const guardOf = (name: string, rules: unknown) =>
      rules ? [reuse([name, rules], () => guard({ ...(rules as GuardConfig), name, onError }))] : []
    const written = tableAt(table, 'auth')
    const auth = written && reuse(['table', written], () => written)
    const authenticate = auth && reuse(['auth', auth], () => this.authenticatorFor(auth))
    const { audit, auditArguments } = table
    if (audit !== undefined && typeof audit !== 'boolean' && typeof audit !== 'string')
      throw new TypeError('"audit" must be true, or the path of a file')
    const path = typeof audit === 'string' && resolve(dirname(config.source.file ?? '.'), audit)
    const write: (line: string) => Promise<void> | void = path
      ? reuse(['audit', path], () => auditFile(path))
      : this.logRecord
    const auditOf = (server: string) => {
      const record = (entry: AuditRecord) => {
        const written = write(JSON.stringify({ server, ...entry }))
        if (written) this.audited = written.catch(() => {})
        return written
      }
      return audit ? [guard({ audit: record, auditArguments: auditArguments === true, onError })] : []
    }
    const audits = new Map(Object.keys(config.servers).map((name) => [name, auditOf(name)]))
    const guards = new Map(
      [...audits].map(([name, auditing]) => [
        name,
        [
          ...auditing,
          this.current,
          ...guardOf('all', tableAt(table, 'guards')),
          ...guardOf(`server ${name}`, tableAt(servers, name)),
          ...(tableAt(servers, name)?.tools ? [reportUnfitting(name, tableAt(servers, name), this.log)] : []),
        ],
      ]),
    )
    const needsCredentials = !!auth && !auth.anonymous
    const commit = () => {
      Object.assign(this, { authenticate, needsCredentials, guards, audits, built, auth: auth ?? {} })
      for (const [call, exchange] of this.subscriptions) if (!this.admits(call)) exchange.cancel(withdrawn())
    }
    return { needsCredentials, commit }
  }

  private authenticatorFor(auth: JsonObject): Authenticator {
    const verifiers = [auth.jwt ?? []].flat().map((options) => jwt(options as JwtOptions))
    const check = authenticator({ ...(auth as AuthOptions), jwt: verifiers.length > 0 ? verifiers : undefined })
    const note = (principal: Principal | undefined) => {
      if (principal) this.admitted.set(principal, auth)
      return principal
    }
    const authenticate: Authenticator = (request) => andThen(check(request), note)
    return Object.assign(authenticate, { challenge: check.challenge, metadata: check.metadata })
  }

  /** A socket is authenticated once, so each of its calls must show that its credentials have not been withdrawn. */
  private readonly current: Middleware = (next) => (call) => {
    if (!this.admits(call)) throw withdrawn()
    if (call.method !== LISTEN) return next(call)
    const exchange = new InnerExchange(call.exchange)
    this.subscriptions.set(call, exchange)
    return unlessAborted((async () => next(call.with({ exchange })))(), exchange).finally(() => {
      this.subscriptions.delete(call)
      exchange.finish()
    })
  }

  private admits({ principal, deployment }: Call): boolean {
    if (!principal) return !this.needsCredentials || !!deployment?.trust?.local
    const then = this.admitted.get(principal)
    if (!then || then === this.auth) return true
    const partOf = ({ apiKeys, jwt: issuers, impliedScopes }: JsonObject) => {
      const own = principal.id.startsWith('key:')
        ? (apiKeys as JsonObject[] | undefined)?.filter(({ name }) => `key:${name}` === principal.id)
        : issuers
      return canonicalJson([own, impliedScopes])
    }
    if (partOf(then) !== partOf(this.auth)) return false
    this.admitted.set(principal, this.auth)
    return true
  }
}
