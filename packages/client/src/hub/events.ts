import { FerruleError, isPromise, type JsonObject, type MaybePromise, messageOf } from '@ferrule/jsonrpc'
import { type CallToolResult, nearest, type Tool } from '@ferrule/protocol'
import type { CallOptions } from '../options.js'
import type { ServerFailure, ServerStatus } from './status.js'

/** One tool of one server. Decide by `server` and `tool`: `name` depends on what other servers offer. */
export interface HubTool {
  /** The exposed name. */
  name: string
  server: string
  /** The server's own name for it. */
  tool: string
  /** Under the exposed name. */
  definition: Tool
  deferred: boolean
}

/** A tool for the host's own registry. `ToolSearch` is one too, and has no `server`. */
export interface RegisteredTool extends Partial<HubTool> {
  name: string
  definition: Tool
  call(args?: JsonObject, options?: CallOptions): Promise<CallToolResult>
}

export interface ToolCallEvent extends HubTool {
  /** The same in each event about one call. */
  callId: number
  arguments: JsonObject
}

/** `false` or `refuse` stops the call. `arguments` replaces its arguments. Nothing, or `true`, lets it go on. */
export type Verdict = boolean | { refuse: string } | { arguments: JsonObject }

interface SettingChange {
  value: number
  previous: number
}

export interface HubEvents {
  'mcp.tool.before.execution': ToolCallEvent & { signal: AbortSignal }
  'mcp.tool.before.call': ToolCallEvent
  'mcp.tool.after.call': ToolCallEvent & { result: CallToolResult; durationMs: number }
  'mcp.tool.call.failed': ToolCallEvent & { error: unknown; durationMs: number }
  'mcp.tool.discovered': HubTool
  'mcp.tool.definition.changed': HubTool & { previous: Tool }
  'mcp.tool.registered': RegisteredTool
  'mcp.tool.unregistered': RegisteredTool
  'mcp.tools.changed': { tools: readonly Tool[] }
  'mcp.prompts.changed': { server: string }
  'mcp.resources.changed': { server: string }
  'mcp.servers.changed': { servers: ServerStatus[] }
  'mcp.server.added': ServerStatus
  'mcp.server.updated': ServerStatus
  'mcp.server.deleted': ServerStatus
  'mcp.server.connection.changed': ServerStatus
  'mcp.server.retry': { server: string; attempt: number; delayMs: number; error: ServerFailure }
  'mcp.server.transport.fallback': { server: string; from: 'streamable-http'; to: 'sse'; error: Error }
  'mcp.retry.attempts.changed': SettingChange
  'mcp.retry.delay.changed': SettingChange
  'mcp.connection.timeout.changed': SettingChange
}

export type HubListener<Name extends keyof HubEvents> = (
  event: HubEvents[Name],
  // biome-ignore lint/suspicious/noConfusingVoidType: a hook that only watches has no return statement
) => Name extends 'mcp.tool.before.execution' ? MaybePromise<Verdict | undefined | void> : unknown

export type HubListeners = { [Name in keyof HubEvents]?: HubListener<Name> }

type Listener = (event: never) => unknown

export class Events {
  /** Each list is replaced and never changed, so that a listener may come or go during an event. */
  private readonly listeners: Record<keyof HubEvents, readonly Listener[]> = {
    'mcp.tool.before.execution': [],
    'mcp.tool.before.call': [],
    'mcp.tool.after.call': [],
    'mcp.tool.call.failed': [],
    'mcp.tool.discovered': [],
    'mcp.tool.definition.changed': [],
    'mcp.tool.registered': [],
    'mcp.tool.unregistered': [],
    'mcp.tools.changed': [],
    'mcp.prompts.changed': [],
    'mcp.resources.changed': [],
    'mcp.servers.changed': [],
    'mcp.server.added': [],
    'mcp.server.updated': [],
    'mcp.server.deleted': [],
    'mcp.server.connection.changed': [],
    'mcp.server.retry': [],
    'mcp.server.transport.fallback': [],
    'mcp.retry.attempts.changed': [],
    'mcp.retry.delay.changed': [],
    'mcp.connection.timeout.changed': [],
  }

  constructor(private readonly diagnose: (text: string) => void) {}

  on<Name extends keyof HubEvents>(name: Name, listener: HubListener<Name>): () => void {
    const { listeners } = this
    // A misspelt approval hook would otherwise approve everything.
    if (!Object.hasOwn(listeners, name)) {
      const meant = nearest(String(name), Object.keys(listeners))
      throw new FerruleError(
        'invalid_option',
        `The hub has no event "${name}"${meant ? `. Did you mean "${meant}"?` : ''}`,
      )
    }
    if (typeof listener !== 'function')
      throw new FerruleError('invalid_option', `The listener for "${name}" must be a function`)
    const own = (event: HubEvents[Name]) => listener(event)
    listeners[name] = [...listeners[name], own]
    return () => {
      listeners[name] = listeners[name].filter((other) => other !== own)
    }
  }

  of<Name extends keyof HubEvents>(name: Name): readonly HubListener<Name>[] {
    return this.listeners[name] as HubListener<Name>[]
  }

  /** `make` runs only if somebody listens. */
  emit<Name extends keyof HubEvents>(name: Name, make: () => HubEvents[Name]): void {
    const listeners = this.of(name)
    if (listeners.length === 0) return
    const event = make()
    for (const listener of listeners) this.safely(name, () => listener(event))
  }

  /** A host's listener that fails must not break the hub. */
  safely(what: string, listener: () => unknown): void {
    const report = (error: unknown) => this.diagnose(`A listener for ${what} failed: ${messageOf(error)}`)
    try {
      const outcome = listener()
      if (isPromise(outcome)) outcome.then(undefined, report)
    } catch (error) {
      report(error)
    }
  }
}
