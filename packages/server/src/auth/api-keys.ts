import type { Principal } from '@ferrule/protocol'
import { checkKeys, checkNames, checkScopes } from '../guards/rule.js'

export interface ApiKey {
  /** The principal's id is `key:NAME`. Keys that have one name are one principal, so a key can be rotated. */
  name: string
  /** At least 16 characters of printable ASCII. Make one with `openssl rand -base64 32`. */
  key: string
  roles?: readonly string[]
  scopes?: readonly string[]
  /** In milliseconds since the epoch. */
  expiresAt?: number
}

/** Its time depends only on the length of what the caller sent. */
function sameText(sent: string, secret: string): boolean {
  let difference = sent.length ^ secret.length
  for (let at = 0; at < sent.length; at++) difference |= sent.charCodeAt(at) ^ secret.charCodeAt(at % secret.length)
  return difference === 0
}

/**
 * Finds a key's principal. WebCrypto would make every request wait for a digest, so a seeded hash picks the candidates,
 * which keeps the time the same for any number of keys, and a comparison in constant time decides.
 */
export function keyFinder(keys: readonly ApiKey[]): (token: string) => Principal | undefined {
  if (!Array.isArray(keys)) throw new TypeError('apiKeys must be a list of { name, key }')
  for (const [index, entry] of keys.entries()) {
    // A misplaced key must not be quoted, so an entry is named by its place.
    const owner = `API key ${index + 1}`
    checkKeys(owner, entry, ['name', 'key', 'roles', 'scopes', 'expiresAt'])
    if (typeof entry.name !== 'string' || !entry.name) throw new TypeError(`${owner} needs a name`)
    if (typeof entry.key !== 'string' || !/^[!-~]{16,}$/.test(entry.key))
      throw new TypeError(`${owner} needs a key of 16 or more printable characters. Make one: openssl rand -base64 32`)
    if (entry.expiresAt !== undefined && !Number.isFinite(entry.expiresAt))
      throw new TypeError(`${owner}: expiresAt must be in milliseconds since the epoch`)
    checkNames(`${owner}: roles`, entry.roles)
    checkScopes(`${owner}: scopes`, entry.scopes)
  }
  if (new Set(keys.map(({ key }) => key)).size < keys.length) throw new TypeError('Two API keys are the same')

  const buckets = new Map<number, { key: string; principal: Principal }[]>()
  let seed: number | undefined
  function hash(text: string): number {
    let value = seed as number
    for (let at = 0; at < text.length; at++) {
      value = Math.imul(value ^ text.charCodeAt(at), 0x5bd1e995)
      value ^= value >>> 15
    }
    return value >> 2
  }
  return (token) => {
    // Workers give no random values before the first request.
    if (seed === undefined) {
      seed = crypto.getRandomValues(new Int32Array(1))[0]
      for (const { name, key, ...grants } of keys) {
        const principal = Object.freeze({ id: `key:${name}`, ...grants })
        buckets.set(hash(key), [...(buckets.get(hash(key)) ?? []), { key, principal }])
      }
    }
    return buckets.get(hash(token))?.find(({ key }) => sameText(token, key))?.principal
  }
}
