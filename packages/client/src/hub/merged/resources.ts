// URIs pass through unchanged, since they also occur in text. So their owners have to be remembered or found.
import { invalidParams } from '@ferrule/jsonrpc'
import {
  type Call,
  excerpt,
  isRetry,
  type Resource,
  type ResourceTemplate,
  type Result,
  remember,
  resourceNotFound,
} from '@ferrule/protocol'
import { distinct } from '../names.js'
import { type FanOut, isMendable, type Member } from './fan-out.js'

const MAX_PRINCIPALS = 256
const MAX_SEEN = 2000
const MAX_SEEN_LENGTH = 2048

/** The server for each URI or template. Each principal has its own, so that no caller steers another's reads. */
interface View {
  listed: Map<string, string>
  templates: Map<string, string>
  seen: Map<string, string>
}

/** Whether a URI has a template's fixed parts, in order. The server makes the exact match. */
function resembles(uri: string, template: string): boolean {
  let at = 0
  return template.split(/\{[^{}]*\}/).every((part, index) => {
    const found = uri.indexOf(part, at)
    at = found + part.length
    return index === 0 ? found === 0 : found >= 0
  })
}

/** The servers that are known to have a URI, likeliest first. */
function serversOf({ listed, templates, seen }: View, uri: string): string[] {
  const sure = listed.get(uri) ?? templates.get(uri)
  if (sure !== undefined) return [sure]
  const matches = [...templates].filter(([template]) => resembles(uri, template))
  matches.sort(([a], [b]) => b.indexOf('{') - a.indexOf('{'))
  return [...new Set([seen.get(uri) ?? [], matches.map(([, server]) => server)].flat())]
}

export class ResourceRoutes {
  private readonly views = new Map<string | undefined, View>()
  /** The servers, as now configured, whose hidden URIs have been reported. Every list would find them again. */
  private readonly reported = new WeakSet<Member['config']>()

  constructor(private readonly fanOut: FanOut) {}

  async resources(call: Call): Promise<Resource[]> {
    return this.merge(call, await this.fanOut.list<Resource>(call, 'resources/list', 'resources'), 'uri', 'listed')
  }

  async templates(call: Call): Promise<ResourceTemplate[]> {
    const lists = await this.fanOut.list<ResourceTemplate>(call, 'resources/templates/list', 'resourceTemplates')
    return this.merge(call, lists, 'uriTemplate', 'templates')
  }

  /** The owner for whichever caller was served last and knows of one. */
  resolve(uri: string): string | undefined {
    const servers = [...this.views.values()].reverse().flatMap((view) => serversOf(view, uri))
    return servers.find((server) => this.fanOut.members.has(server))
  }

  /** Notes the resources that a result links to or holds. */
  learn(call: Call, member: Member, result: Result): void {
    const blocks =
      result.content ?? result.messages ?? result.contents ?? (result.result as Result | undefined)?.content
    if (!Array.isArray(blocks)) return
    for (const item of blocks) {
      const block = item?.content ?? item
      this.see(call, member, block?.uri ?? block?.resource?.uri)
    }
  }

  /** Whom to try for each URI, in order. For one that nobody lists or has named, that is all who have resources. */
  async owners(call: Call, uris: readonly string[]): Promise<Member[][]> {
    const known = (uri: string) =>
      serversOf(this.viewOf(call), uri).flatMap((server) => this.fanOut.members.get(server) ?? [])
    const first = uris.map(known)
    if (first.every((members) => members.length > 0)) return first
    const [lists] = await Promise.all([
      this.fanOut.list<Resource>(call, 'resources/list', 'resources'),
      this.templates(call),
    ])
    this.merge(call, lists, 'uri', 'listed')
    return uris.map(known).map((members) => (members.length > 0 ? members : lists.map(([member]) => member)))
  }

  /** Sends a call about a URI to the first of its possible owners that takes it. */
  async route(call: Call, uri: unknown): Promise<Result> {
    if (typeof uri !== 'string') throw invalidParams('"uri" must be a string')
    const [members = []] = await this.owners(call, [uri])
    const guessing = serversOf(this.viewOf(call), uri).length === 0
    // A person's answers are only for the member that asked.
    const retry = isRetry(call.params)
    let failure: unknown
    for (const member of retry ? members.slice(0, guessing ? 0 : 1) : members) {
      try {
        const result = await member.service(call)
        this.see(call, member, uri)
        this.learn(call, member, result)
        return result
      } catch (error) {
        if (call.exchange.aborted) throw error
        if (!guessing || isMendable(error)) failure ??= error
      }
    }
    throw failure ?? resourceNotFound(uri)
  }

  private see(call: Call, member: Member, uri: unknown): void {
    if (typeof uri === 'string' && uri.length <= MAX_SEEN_LENGTH)
      remember(this.viewOf(call).seen, uri, member.name, MAX_SEEN)
  }

  private merge<Item>(
    call: Call,
    lists: [Member, Item[]][],
    key: keyof Item & string,
    table: 'listed' | 'templates',
  ): Item[] {
    const owners = new Map<string, string>()
    const merged = lists.flatMap(([{ name, config }, items]) => {
      const all = distinct(items, key)
      const kept = all.filter((item) => !owners.has(item[key] as string) && owners.set(item[key] as string, name))
      const hidden = all.length - kept.length
      if (hidden > 0 && !this.reported.has(config)) {
        this.reported.add(config)
        this.fanOut.diagnose(`${hidden} URIs of ${excerpt(name)} are hidden by the same URIs of an earlier server`)
      }
      return kept
    })
    this.viewOf(call)[table] = owners
    return merged
  }

  private viewOf({ principal }: Call): View {
    const view = this.views.get(principal?.id) ?? { listed: new Map(), templates: new Map(), seen: new Map() }
    return remember(this.views, principal?.id, view, MAX_PRINCIPALS)
  }
}
