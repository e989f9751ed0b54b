// Which tools of a server are exposed, and under what names.

import { isObject } from '@ferrule/jsonrpc'
import { remember } from '@ferrule/protocol'
import type { ServerConfig } from '../config/types.js'

const MAX_LENGTH = 64
const MAX_REMEMBERED = 500_000

/** A server's configured name, and its own name for a tool or prompt. */
export interface Origin {
  server: string
  name: string
}

const filters = /* @__PURE__ */ new WeakMap<ServerConfig, (tool: string) => boolean>()

/** Whether a server's `includeTools` and `excludeTools` let a tool through. */
export function allowsTool(config: ServerConfig, tool: string): boolean {
  let filter = filters.get(config)
  if (!filter) {
    const included = config.includeTools && new Set(config.includeTools)
    const excluded = new Set(config.excludeTools)
    filter = (name) => !excluded.has(name) && (included?.has(name) ?? true)
    filters.set(config, filter)
  }
  return filter(tool)
}

/** The items that have a text under `key`, and the first of any that share one. */
export function distinct<T>(items: readonly T[], key: keyof T & string): T[] {
  const seen = new Set<unknown>()
  return items.filter(
    (item) => isObject(item) && typeof item[key] === 'string' && !seen.has(item[key]) && seen.add(item[key]),
  )
}

/** FNV-1a, as eight hex digits. It tells names apart, and is no defence against a chosen collision. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return (hash >>> 0).toString(16).padStart(8, '0')
}

/** Only the characters that every provider takes. */
function plain(text: string): string {
  if (/^[\w-]+$/.test(text)) return text
  const words = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .match(/[\w-]+/g)
  return words?.join('_') ?? shortHash(text)
}

/** Joins a prefix and a name within the limit. The prefix gives way first, since the name says what the tool does. */
function fit(head: string, tail: string, salt?: string): string {
  const whole = (head + tail).replace(/^(?=[\d-])/, '_')
  if (salt === undefined && whole.length <= MAX_LENGTH) return whole
  const room = MAX_LENGTH - 9
  const cut = head ? head.slice(0, Math.max(20, room - tail.length)) + tail : whole
  return `${cut.slice(0, room)}_${shortHash(salt ?? whole)}`
}

export interface NamingOptions {
  alwaysPrefix?: boolean
  /** The names that belong to the host. */
  reserved?: Iterable<string>
  /** Leave a name as it is when it has no rival, whatever its characters. Prompts are not sent to providers. */
  verbatim?: boolean
}

/** Hands out names. One that was handed out keeps its meaning, so that it serves as an alias after a late conflict. */
export class Names {
  private readonly owners = new Map<string, Origin>()
  private readonly reserved: Set<string>

  constructor(private readonly options: NamingOptions) {
    this.reserved = new Set(options.reserved)
  }

  resolve(exposed: string): Origin | undefined {
    return this.owners.get(exposed)
  }

  /** A name for each of these distinct origins. Rivals all lose the name they share, so their order does not matter. */
  assign(origins: readonly Origin[]): string[] {
    const { alwaysPrefix, verbatim } = this.options
    const gap = alwaysPrefix ? '_' : '__'
    const claims = new Map<string, number>()
    const claim = (key: string) => claims.set(key, (claims.get(key) ?? 0) + 1)
    for (const { server, name } of origins) claim(`${server}\n${plain(name)}`)
    const plans = origins.map(({ server, name }) => {
      // Of "a.b" and "a_b" on one server, the one that was safe already keeps its name.
      const base = plain(name)
      const own = base !== name && claims.get(`${server}\n${base}`) !== 1 ? `${base}_${shortHash(name)}` : base
      const [head, tail] = [`mcp${gap}${plain(server)}`, gap + own]
      const wishes = alwaysPrefix ? [fit(head, tail)] : [verbatim ? name : fit('', own), fit(head, tail)]
      wishes.forEach(claim)
      return { server, name, head, tail, wishes }
    })
    return plans.map(({ server, name, head, tail, wishes }) => {
      const free = (exposed: string): boolean => {
        const owner = this.owners.get(exposed)
        return owner ? owner.server === server && owner.name === name : !this.reserved.has(exposed)
      }
      let exposed = wishes.find((wish) => claims.get(wish) === 1 && free(wish))
      for (let round = 0; exposed === undefined; round++) {
        const hashed = fit(head, tail, JSON.stringify([server, name, round]))
        if (!claims.has(hashed) && free(hashed)) exposed = hashed
      }
      remember(this.owners, exposed, { server, name }, MAX_REMEMBERED)
      return exposed
    })
  }
}
