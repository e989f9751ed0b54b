import {
  Cancellation,
  cancellationOf,
  FerruleError,
  isObject,
  type JsonObject,
  messageOf,
  unlessAborted,
} from '@ferrule/jsonrpc'
import { type CallToolResult, excerpt, type Result } from '@ferrule/protocol'
import type { Client } from '../client.js'
import type { Events, HubTool, ToolCallEvent } from './events.js'
import type { Supervisor } from './supervisor.js'

type Signal = AbortSignal | Cancellation | undefined

/** Takes each tool call through approval and the events around it, whether the host or `hub.service` makes it. */
export class Calls {
  private count = 0

  constructor(
    private readonly events: Events,
    private readonly lifetime: Cancellation,
    /** The tool as it is now, if it is still enabled. */
    private readonly current: (server: string, tool: string) => HubTool | undefined,
  ) {}

  async run<R extends Result>(
    server: Supervisor,
    known: HubTool,
    args: JsonObject,
    signal: Signal,
    send: (client: Client, args: JsonObject) => R | Promise<R>,
  ): Promise<R> {
    const { events } = this
    const callId = ++this.count
    const event = (): ToolCallEvent => ({ ...tool, callId, arguments: sent })
    const open = () => unlessAborted(server.open(), signal)
    let [tool, sent, since] = [known, args, performance.now()]
    try {
      if (signal?.aborted) throw signal.reason
      // Connecting comes first, so that approval sees the live definition and not a cached one.
      let client = server.client ?? (await open())
      tool = this.require(tool)
      if (events.of('mcp.tool.before.execution').length > 0) {
        sent = await this.approve(event(), signal)
        client = server.client ?? (await open())
        const approved = JSON.stringify({ ...tool.definition, name: '' })
        if (JSON.stringify({ ...this.require(tool).definition, name: '' }) !== approved)
          throw refusal(tool, 'its definition changed while it awaited approval')
      }
      events.emit('mcp.tool.before.call', event)
      since = performance.now()
      const result = await send(client, sent)
      events.emit('mcp.tool.after.call', () => ({
        ...event(),
        result: result as Result as CallToolResult,
        durationMs: performance.now() - since,
      }))
      return result
    } catch (error) {
      events.emit('mcp.tool.call.failed', () => ({ ...event(), error, durationMs: performance.now() - since }))
      throw error
    }
  }

  private require({ server, tool }: HubTool): HubTool {
    const entry = this.current(server, tool)
    if (entry) return entry
    throw withdrawn(server, tool)
  }

  /** Runs the hooks in turn, and returns the arguments that they leave. */
  private async approve(call: ToolCallEvent, signal: Signal): Promise<JsonObject> {
    const waiting = new Cancellation()
    const stop = (reason: unknown) => waiting.cancel(reason)
    const sources = signal ? [this.lifetime, cancellationOf(signal)] : [this.lifetime]
    for (const source of sources) source.watch(stop)
    const event = { ...call, signal: waiting.signal }
    try {
      for (const hook of this.events.of('mcp.tool.before.execution')) {
        const asked = (async () => hook(event))().catch((cause) => {
          throw refusal(call, `its approval failed: ${messageOf(cause)}`, cause)
        })
        const verdict: unknown = await unlessAborted(asked, waiting)
        if (verdict === false) throw refusal(call, 'it was not approved')
        if (isObject(verdict) && verdict.refuse) throw refusal(call, String(verdict.refuse))
        if (isObject(verdict) && 'arguments' in verdict) event.arguments = verdict.arguments as JsonObject
        if (!isObject(event.arguments)) throw refusal(call, 'a hook gave arguments that are not an object')
      }
      return event.arguments
    } finally {
      for (const source of sources) source.unwatch(stop)
    }
  }
}

const refusal = ({ name }: HubTool, reason: string, cause?: unknown): FerruleError =>
  new FerruleError(
    'call_refused',
    `The call to ${name} was refused: ${reason}`,
    cause === undefined ? undefined : { cause },
  )

export const withdrawn = (server: string, tool: string): FerruleError =>
  new FerruleError('unknown_tool', `The tool "${excerpt(tool)}" of ${server} is disabled or no longer offered`)
