import { isObject } from '@ferrule/jsonrpc'
import type { Target } from './discovery.js'
import { failure } from './errors.js'
import type { Grant } from './flow.js'
import type { ProofKey } from './jwt.js'
import type { TokenStore } from './store.js'

const VERSION = 1
const MAX_LOGINS = 1000
const MAX_SERVERS = 64

/** One for each issuer and resource. It holds all that a refresh needs, so that none has to discover anything. */
export interface Login extends Grant {
  /** The canonical addresses that led here. Each belongs to one login at most. */
  servers: string[]
  target: Target
  requested: string[]
  proofKey?: ProofKey
  /** Those that the login was made with, without which another process could not refresh it. */
  trustedOrigins?: string[]
}

export const keyOf = ({ authority, resource }: Target): string => `${authority.issuer} ${resource}`

const isLogin = (value: unknown): boolean => {
  const { servers, target, requested, tokens } = (value ?? {}) as Partial<Login>
  const strings = [target?.resource, target?.authority?.issuer, tokens?.access].every((it) => typeof it === 'string')
  return strings && Array.isArray(servers) && Array.isArray(requested) && isObject(target?.authority.endpoints)
}

/** The stored format. A text that this version cannot read is reported, and never overwritten. */
export class Logins {
  constructor(readonly store: TokenStore) {}

  async all(): Promise<Map<string, Login>> {
    const text = await this.store.read()
    if (!text) return new Map()
    let stored: { version?: unknown; logins?: unknown } | undefined
    try {
      stored = JSON.parse(text)
    } catch {
      // Reported below without the parser's message, which quotes the text.
    }
    const { name } = this.store
    if (typeof stored?.version === 'number' && stored.version > VERSION)
      throw failure(`The logins in ${name} have format ${stored.version}, from a newer Ferrule. Upgrade this one`)
    if (stored?.version !== VERSION || !isObject(stored.logins) || !Object.values(stored.logins).every(isLogin))
      throw failure(`The logins in ${name} are damaged. Delete it and log in again`)
    return new Map(Object.entries(stored.logins as Record<string, Login>))
  }

  async find(server: string): Promise<Login | undefined> {
    return [...(await this.all()).values()].find((login) => login.servers.includes(server))
  }

  /** Stores a login for `server`, which leaves whichever login it had before. */
  add(server: string, login: Omit<Login, 'servers'>): Promise<Login> {
    const key = keyOf(login.target)
    return this.#edit((all) => {
      for (const [otherKey, other] of all) {
        other.servers = other.servers.filter((address) => address !== server)
        if (other.servers.length === 0) all.delete(otherKey)
      }
      const added = { ...login, servers: [...(all.get(key)?.servers ?? []), server].slice(-MAX_SERVERS) }
      all.delete(key)
      all.set(key, added)
      return added
    })
  }

  /** Changes `seen` unless other tokens have replaced it meanwhile, and gives whatever is stored afterwards. */
  amend(seen: Login, change: Partial<Login>): Promise<Login | undefined> {
    return this.#edit((all) => {
      const stored = all.get(keyOf(seen.target))
      const same = stored?.tokens.access === seen.tokens.access && stored.tokens.refresh === seen.tokens.refresh
      return same ? Object.assign(stored, change) : stored
    })
  }

  remove(target: Target): Promise<Login | undefined> {
    return this.#edit((all) => {
      const stored = all.get(keyOf(target))
      all.delete(keyOf(target))
      return stored
    })
  }

  #edit<T>(change: (all: Map<string, Login>) => T): Promise<T> {
    return this.store.lock('write', async () => {
      const all = await this.all()
      const result = change(all)
      const logins = Object.fromEntries([...all].slice(-MAX_LOGINS))
      await this.store.write(`${JSON.stringify({ version: VERSION, logins }, null, 2)}\n`)
      return result
    })
  }
}
