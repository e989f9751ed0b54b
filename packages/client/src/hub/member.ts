import { invalidParams, isObject, type JsonObject, methodNotFound } from '@ferrule/jsonrpc'
import {
  ACKNOWLEDGED,
  type Call,
  DISCOVER,
  errorResult,
  filterOf,
  hasCode,
  LISTEN,
  type ListKind,
  listChanged,
  listFilter,
  type Result,
  type Service,
} from '@ferrule/protocol'
import { withdrawn } from './calls.js'
import type { Events } from './events.js'
import { exactTool } from './exact.js'
import type { Supervisor } from './supervisor.js'
import type { Toolbox } from './toolbox.js'

/** One of the hub's servers as a member of `hub.service`. Listing and listening do not start an idle server. */
export class HubMember {
  private readonly listeners = new Set<Call>()

  constructor(
    private readonly server: Supervisor,
    private readonly toolbox: Toolbox,
    private readonly events: Events,
    private readonly startupOver: () => Promise<void>,
  ) {}

  readonly service: Service = (call) =>
    this.serve(call).catch((error) => {
      // Any other local error is masked at the edge, since it may quote a server's stderr.
      if (hasCode(error, 'unknown_tool')) throw invalidParams(error.message)
      if (!hasCode(error, 'call_refused') || error.cause) throw error
      return errorResult(error.message)
    })

  announce(kind: ListKind): void {
    for (const call of this.listeners) if (filterOf(call)[`${kind}ListChanged`]) call.notify(listChanged(kind))
  }

  private async serve(call: Call): Promise<Result> {
    const { server, events } = this
    const { method, params } = call
    if (method === 'tools/call') {
      const tool = this.toolbox.registry.get(server.name, String(params.name))
      const args = params.arguments ?? {}
      if (!tool) throw withdrawn(server.name, String(params.name))
      if (!isObject(args)) throw invalidParams('"arguments" must be an object')
      call.exchange.timeoutMs ??= server.config.toolTimeoutMs
      const { outputSchema } = tool.definition
      call.exchange.wrapsOutput = outputSchema !== undefined && outputSchema.type !== 'object'
      // A relayed value is sent as the text that it came in, so listeners get a copy, in which a change shows.
      const heard = events.of('mcp.tool.before.execution').length + events.of('mcp.tool.before.call').length > 0
      const given = heard ? structuredClone(args) : args
      return this.toolbox.calls.run(server, tool, given, call.exchange, async (client, sent: JsonObject) => {
        const result = await client.service(call.with({ params: { ...params, arguments: sent } }))
        return events.of('mcp.tool.after.call').length > 0 ? { ...result, ...structuredClone(result) } : result
      })
    }
    if (method === LISTEN) {
      const wanted = filterOf(call)
      if (!wanted.resourceSubscriptions && !wanted.taskIds) return this.listen(call)
      // A subscription is renewed in a loop, which must not stand in for retries that have ended.
      if (server.error && !server.client) throw server.unavailable()
    } else if (method === DISCOVER || method.endsWith('/list')) {
      if (server.state === 'connecting') await Promise.race([server.started, this.startupOver()])
      if (method === 'tools/list') return { tools: server.tools.map(exactTool) }
      if (server.client) return server.client.service(call)
      if (method === DISCOVER && server.tools.length > 0) return { capabilities: { tools: {} } }
      throw methodNotFound(method)
    }
    return (await server.open()).service(call)
  }

  private listen(call: Call): Promise<Result> {
    call.notify(ACKNOWLEDGED, { notifications: listFilter((kind) => filterOf(call)[`${kind}ListChanged`]) })
    this.listeners.add(call)
    return new Promise((resolve) =>
      call.exchange.watch(() => {
        this.listeners.delete(call)
        resolve({})
      }),
    )
  }
}
