import {
  composed,
  detach,
  ErrorCode,
  invalidParams,
  isObject,
  isPromise,
  type MaybePromise,
  methodNotFound,
  stringify,
} from '@ferrule/jsonrpc'
import {
  type Call,
  DISCOVER,
  errorResult,
  excerpt,
  hasCode,
  InnerExchange,
  LISTEN,
  nearest,
  type Prompt,
  type Result,
  remember,
  type ServerCapabilities,
  type Service,
  type Tool,
  textResult,
} from '@ferrule/protocol'
import { allowsTool, distinct, Names, type Origin } from '../names.js'
import { runSearch, type Searchable, TOOL_SEARCH, ToolIndex, toolSearchDefinition } from '../search.js'
import { declines, FanOut, type Member } from './fan-out.js'
import { Listening } from './listening.js'
import { ResourceRoutes } from './resources.js'
import { ownTaskId, withTaskId } from './tasks.js'

const TOOL_CALL = 'ToolCall'
const MAX_INDEXES = 8

export interface MergedOptions {
  alwaysPrefix?: boolean
  /** How long a merged answer waits for slower members after the latest that answered. Default: 3,000. */
  timeoutMs?: number
  onDiagnostic?(text: string): void
  /** May throw a better error for a name that no member lists to this caller. It gets the call as that member would. */
  onUnlisted?(member: string, call: Call): void
  /** What still takes the answers to the questions of a member that has left. */
  formerMember?(name: string): Service | undefined
}

type Kind = 'tool' | 'prompt'
type Named<Item> = { member: Member; own: Item; exposed: Item }
type Found = Searchable & { exposed: Tool }

const CALL_DEFINITION: Tool = {
  name: TOOL_CALL,
  description: 'Calls a tool that ToolSearch has found.',
  inputSchema: {
    type: 'object',
    properties: {
      name: { type: 'string', description: 'The name that the search gave' },
      arguments: { type: 'object', description: "As the tool's inputSchema describes", additionalProperties: true },
    },
    required: ['name'],
  },
}

/** The caller's exchange without its HTTP headers, which mirror the arguments of `ToolCall` and not of the tool inside. */
class HeaderlessExchange extends InnerExchange {
  override header(): undefined {}
}

/** A call that names a tool or a prompt, as the member that calls it `name` must get it. */
function renamed(call: Call, name: string): Call {
  const { params } = call
  if (call.method === 'completion/complete')
    return call.with({ params: { ...params, ref: { ...(detach(params, 'ref') as object), name } } })
  return name === params.name ? call : call.with({ params: { ...params, name } })
}

const unknownText = (kind: Kind, name: string) => `Unknown ${kind} "${excerpt(name)}"`
const saysUnknown = (error: unknown, kind: Kind, name: string): boolean =>
  hasCode(error, ErrorCode.InvalidParams) && error.message.startsWith(unknownText(kind, name))

/** Many services as one. It holds no connection: each member is asked as the caller, and may answer each differently. */
export class MergedService {
  private readonly fanOut: FanOut
  private readonly routes: ResourceRoutes
  private readonly names: Record<Kind, Names>
  private readonly listeners = new Set<Listening>()
  /** By the text of the tools in each, so that callers who see the same tools share one. */
  private readonly indexes = new Map<string, ToolIndex<Found>>()

  constructor(private readonly options: MergedOptions = {}) {
    const { alwaysPrefix, timeoutMs = 3000, onDiagnostic } = options
    this.fanOut = new FanOut(
      timeoutMs,
      (text) => onDiagnostic?.(text),
      ({ principal }) => {
        for (const listener of this.listeners) if (listener.call.principal?.id === principal?.id) listener.announce()
      },
    )
    this.routes = new ResourceRoutes(this.fanOut)
    this.names = {
      tool: new Names({ alwaysPrefix, reserved: [TOOL_SEARCH, TOOL_CALL] }),
      prompt: new Names({ alwaysPrefix, verbatim: true }),
    }
  }

  readonly service: Service = (call) => {
    const { method, params } = call
    switch (method) {
      case 'tools/call':
        // The tasks of 2025-11-25 are not declared here, so a request for one is an ordinary call.
        if (params.task !== undefined) return this.service(call.with({ params: { ...params, task: undefined } }))
        if (params.name === TOOL_SEARCH && this.defers()) return this.search(call)
        if (params.name === TOOL_CALL && this.defers()) return this.callFound(call)
        return this.forward('tool', call)
      case 'prompts/get':
        return this.forward('prompt', call)
      case 'resources/read':
        return this.routes.route(call, params.uri)
      case 'completion/complete':
        return this.complete(call)
      case 'tools/list':
        return listed(call, 'tools', () => this.listTools(call))
      case 'prompts/list':
        return listed(call, 'prompts', async () =>
          (await this.named<Prompt>('prompt', call)).map(({ exposed }) => exposed),
        )
      case 'resources/list':
        return listed(call, 'resources', () => this.routes.resources(call))
      case 'resources/templates/list':
        return listed(call, 'resourceTemplates', () => this.routes.templates(call))
      case DISCOVER:
        return this.discover(call)
      case LISTEN:
        return this.listen(call)
      case 'ping':
        return {}
      default:
        return method.startsWith('tasks/') ? this.task(call) : this.vendor(call)
    }
  }

  /** Disabled members are left out. A member is the same while its `service` and `config` are the same objects. */
  setMembers(members: readonly Member[]): void {
    const before = [...this.fanOut.members.values()]
    const after = members.filter(({ config }) => config.enabled)
    this.fanOut.members = new Map(after.map((member) => [member.name, member]))
    const same = (a: Member, b?: Member) => a.name === b?.name && a.service === b.service && a.config === b.config
    if (before.length === after.length && before.every((member, at) => same(member, after[at]))) return
    for (const listener of this.listeners) {
      listener.follow()
      listener.announce()
    }
  }

  /** Whose a name or URI is, as far as the lists and results so far have shown. */
  resolve(kind: Kind | 'resource', exposedName: string): Origin | undefined {
    if (kind === 'resource') {
      const server = this.routes.resolve(exposedName)
      return server === undefined ? undefined : { server, name: exposedName }
    }
    const origin = this.names[kind].resolve(exposedName)
    const member = origin && this.fanOut.members.get(origin.server)
    return member && (kind === 'prompt' || allowsTool(member.config, origin.name)) ? origin : undefined
  }

  private defers(): boolean {
    return [...this.fanOut.members.values()].some(({ config }) => config.deferred)
  }

  private async discover(call: Call): Promise<Result> {
    const answers = await this.fanOut.ask(call, (member, own) => member.service(own))
    const all = (key: 'extensions' | 'experimental') => {
      const tables = answers
        .map(([, found]) => detach((detach(found, 'capabilities') ?? {}) as Result, key))
        .filter(isObject)
      const entries = tables.reverse().flatMap((table) => Object.keys(table).map((name) => [name, detach(table, name)]))
      return tables.length > 0 ? Object.fromEntries(entries) : undefined
    }
    const instructions = answers
      .filter(([{ config }, found]) => !config.deferred && found.instructions && typeof found.instructions === 'string')
      .map(([{ name }, found]) => `## ${name}\n\n${found.instructions}`)
    // Clients remember capabilities, and a member with any of these may join later.
    const capabilities: ServerCapabilities = {
      tools: { listChanged: true },
      prompts: { listChanged: true },
      resources: { listChanged: true, subscribe: true },
      completions: {},
      logging: {},
      extensions: all('extensions'),
      experimental: all('experimental'),
    }
    return composed({ capabilities, instructions: instructions.join('\n\n') || undefined })
  }

  private listen(call: Call): Promise<Result> {
    const listener = new Listening(call, this.fanOut)
    this.listeners.add(listener)
    return listener.run(this.routes).finally(() => this.listeners.delete(listener))
  }

  /** What the members list for this caller, each item also under its exposed name. */
  private async named<Item extends Tool | Prompt>(kind: Kind, call: Call): Promise<Named<Item>[]> {
    const lists = await this.fanOut.list<Item>(call, `${kind}s/list`, `${kind}s`)
    const items = lists.flatMap(([member, list]) =>
      distinct(list, 'name')
        .filter(({ name }) => kind === 'prompt' || allowsTool(member.config, name))
        .map((own) => ({ member, own })),
    )
    const names = this.names[kind].assign(items.map(({ member, own }) => ({ server: member.name, name: own.name })))
    return items.map(({ member, own }, at) => ({
      member,
      own,
      // A client would refuse to call a tool that says it runs only as a legacy task, which is followed for it here.
      exposed:
        names[at] === own.name && !('execution' in own) ? own : { ...own, name: names[at], execution: undefined },
    }))
  }

  private async listTools(call: Call): Promise<Tool[]> {
    const tools = await this.named<Tool>('tool', call)
    const shown = tools.filter(({ member }) => !member.config.deferred).map(({ exposed }) => exposed)
    if (!this.defers()) return shown
    const servers = new Map<Member, Tool[]>()
    for (const { member, exposed } of tools)
      if (member.config.deferred && !servers.get(member)?.push(exposed)) servers.set(member, [exposed])
    const rows = [...servers].map(([{ name, config }, tools]) => ({ name, description: config.description, tools }))
    const lead = `Finds tools and returns their schemas. Call what it finds through ${TOOL_CALL}. It searches these servers:`
    return [...shown, toolSearchDefinition(rows, lead), CALL_DEFINITION]
  }

  private async search(call: Call): Promise<Result> {
    const tools = (await this.named<Tool>('tool', call)).filter(({ member }) => member.config.deferred)
    const entries = tools.map(({ member, own, exposed }) => ({
      name: exposed.name,
      server: member.name,
      about: member.config.description,
      tool: own,
      exposed,
    }))
    const index = () => {
      const key = stringify(composed(entries.map(({ server, about, exposed }) => [server, about, exposed])))
      return remember(this.indexes, key, this.indexes.get(key) ?? new ToolIndex(entries), MAX_INDEXES)
    }
    return runSearch(call.params.arguments, index, (found) =>
      textResult(stringify(composed({ tools: found.map(({ exposed }) => exposed) }))),
    )
  }

  private async callFound(call: Call): Promise<Result> {
    const outer = detach(call.params, 'arguments')
    const args = isObject(outer) ? (detach(outer, 'arguments') ?? {}) : undefined
    if (!isObject(outer) || typeof outer.name !== 'string' || !isObject(args))
      return errorResult(`${TOOL_CALL} takes "name", a string, and "arguments", an object.`)
    const { name } = outer
    const params = composed({ ...call.params, name, arguments: args })
    const inner = call.with({ params, exchange: new HeaderlessExchange(call.exchange) })
    if (!this.resolve('tool', name)) await this.named('tool', call)
    const origin = this.resolve('tool', name)
    try {
      if (!origin) this.reportUnlisted(inner, name)
      // A host may hide or gate a listed tool by its name, and this must not be a way round that.
      else if (this.fanOut.members.get(origin.server)?.config.deferred) return await this.forward('tool', inner)
    } catch (error) {
      if (!saysUnknown(error, 'tool', name)) throw error
    }
    return errorResult(
      `"${excerpt(name)}" is not a tool that ${TOOL_SEARCH} finds. Search first, or call a listed tool directly.`,
    )
  }

  /** Sends a call to the owner of a name, after listing if the name is not yet known. */
  private toOwner(kind: Kind, call: Call, exposed: unknown): MaybePromise<Result> {
    if (typeof exposed !== 'string') throw invalidParams('"name" must be a string')
    const known = this.resolve(kind, exposed)
    if (known) return this.send(kind, call, exposed, known)
    return this.named(kind, call).then((items) => {
      const origin = this.resolve(kind, exposed)
      return origin ? this.send(kind, call, exposed, origin) : this.refuseName(kind, call, exposed, items)
    })
  }

  private send(kind: Kind, call: Call, exposed: string, { server, name }: Origin): MaybePromise<Result> {
    const member = this.fanOut.members.get(server) as Member
    const succeed = (result: Result) => {
      this.routes.learn(call, member, result)
      return result.resultType === 'task' ? withTaskId(member, result) : result
    }
    // The route may come from another caller's list, and the member's own words would show that the name exists.
    const fail = async (error: unknown) => {
      if (!saysUnknown(error, kind, name)) throw error
      const items = await this.named(kind, call)
      if (items.some((item) => item.member.name === server && item.own.name === name)) throw error
      return this.refuseName(kind, call, exposed, items, server)
    }
    try {
      const result = member.service(renamed(call, name))
      return isPromise(result) ? result.then(succeed, fail) : succeed(result)
    } catch (error) {
      return fail(error)
    }
  }

  private refuseName(kind: Kind, call: Call, exposed: string, items: Named<Tool | Prompt>[], tried?: string): never {
    this.reportUnlisted(call, exposed, tried)
    const meant =
      items.find(({ own }) => own.name === exposed)?.exposed.name ??
      nearest(
        exposed,
        items.map((item) => item.exposed.name),
      )
    throw invalidParams(`${unknownText(kind, exposed)}${meant ? `. Did you mean "${meant}"?` : ''}`)
  }

  private reportUnlisted(call: Call, exposed: string, tried?: string): void {
    const servers = [...this.fanOut.members.keys()]
    const prefixed = servers.flatMap((server) =>
      [`mcp__${server}__`, `mcp_${server}_`]
        .filter((prefix) => exposed.startsWith(prefix))
        .map((prefix) => ({ server, name: exposed.slice(prefix.length) })),
    )
    const origins = prefixed.length > 0 ? prefixed : servers.map((server) => ({ server, name: exposed }))
    for (const { server, name } of origins) if (server !== tried) this.options.onUnlisted?.(server, renamed(call, name))
  }

  private forward(kind: Kind, call: Call): MaybePromise<Result> {
    const asker =
      call.params.requestState === undefined ? undefined : this.names[kind].resolve(String(call.params.name))
    const former = asker && !this.fanOut.members.has(asker.server) && this.options.formerMember?.(asker.server)
    return former ? former(renamed(call, asker.name)) : this.toOwner(kind, call, call.params.name)
  }

  private async complete(call: Call): Promise<Result> {
    const ref = detach(call.params, 'ref')
    if (!isObject(ref)) throw invalidParams('"ref" must be an object')
    try {
      if (ref.type === 'ref/resource') return await this.routes.route(call, ref.uri)
      return await this.toOwner('prompt', call, ref.name)
    } catch (error) {
      // The merged server declares completions, whether or not this member does.
      if (hasCode(error, ErrorCode.MethodNotFound)) return { completion: { values: [] } }
      throw error
    }
  }

  private async task(call: Call): Promise<Result> {
    if (typeof call.params.taskId !== 'string') throw invalidParams('"taskId" must be a string')
    for (const member of this.fanOut.members.values()) {
      const taskId = ownTaskId(member, call.params.taskId)
      if (taskId === undefined) continue
      const result = await member.service(call.with({ params: { ...call.params, taskId } }))
      this.routes.learn(call, member, result)
      return withTaskId(member, result)
    }
    throw invalidParams('There is no such task. It may have expired')
  }

  /** Only members that are up are tried, and one at a time, since the method may act. */
  private async vendor(call: Call): Promise<Result> {
    const up = await this.fanOut.ask(call.with({ method: DISCOVER, params: {} }), (member, own) => member.service(own))
    let refusal: unknown
    for (const [member] of up) {
      try {
        return await member.service(call)
      } catch (error) {
        if (!declines(error)) throw error
        if (!hasCode(error, ErrorCode.MethodNotFound)) refusal ??= error
      }
    }
    throw refusal ?? methodNotFound(call.method)
  }
}

/** A merged list is one page. */
async function listed(call: Call, key: string, items: () => Promise<unknown[]>): Promise<Result> {
  if (call.params.cursor) throw invalidParams('"cursor" is not one that this server gave')
  return composed({ [key]: await items() })
}
