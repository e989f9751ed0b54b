// The shapes of revision 2026-07-28, less the fields that the era adapters add and remove.
// They are type aliases, not interfaces, so that each is assignable to `JsonObject`.
import type { JsonObject } from '@ferrule/jsonrpc'

export type WithMeta = { _meta?: JsonObject }
export type Params = WithMeta & JsonObject
export type Result = WithMeta & JsonObject

export type Icon = { src: string; mimeType?: string; sizes?: string[]; theme?: 'light' | 'dark' }

/** What tools, resources, prompts and implementations say about themselves. */
export type Described = { name: string; title?: string; description?: string; icons?: Icon[] }

export type Implementation = Described & { version: string; websiteUrl?: string }

export type ClientCapabilities = {
  elicitation?: { form?: JsonObject; url?: JsonObject }
  sampling?: { context?: JsonObject; tools?: JsonObject }
  roots?: { listChanged?: boolean }
  extensions?: Record<string, JsonObject>
  experimental?: Record<string, JsonObject>
}

export type ServerCapabilities = {
  tools?: { listChanged?: boolean }
  prompts?: { listChanged?: boolean }
  resources?: { listChanged?: boolean; subscribe?: boolean }
  completions?: JsonObject
  logging?: JsonObject
  extensions?: Record<string, JsonObject>
  experimental?: Record<string, JsonObject>
}

export type CacheHints = { ttlMs?: number; cacheScope?: 'public' | 'private' }

export type Role = 'user' | 'assistant'
export type Annotations = { audience?: Role[]; priority?: number; lastModified?: string }
type Annotated = WithMeta & { annotations?: Annotations }

export type Resource = Described & Annotated & { uri: string; mimeType?: string; size?: number }
export type ResourceTemplate = Described & Annotated & { uriTemplate: string; mimeType?: string }
export type ResourceContents = WithMeta & { uri: string; mimeType?: string } & ({ text: string } | { blob: string })
export type ReadResourceResult = WithMeta & CacheHints & { contents: ResourceContents[] }

export type TextContent = Annotated & { type: 'text'; text: string }
export type ImageContent = Annotated & { type: 'image'; data: string; mimeType: string }
export type AudioContent = Annotated & { type: 'audio'; data: string; mimeType: string }
export type ResourceLink = Resource & { type: 'resource_link' }
export type EmbeddedResource = Annotated & { type: 'resource'; resource: ResourceContents }
export type ContentBlock = TextContent | ImageContent | AudioContent | ResourceLink | EmbeddedResource

export type ToolAnnotations = {
  title?: string
  readOnlyHint?: boolean
  destructiveHint?: boolean
  idempotentHint?: boolean
  openWorldHint?: boolean
}

export type Tool = Described &
  WithMeta & {
    inputSchema: { type: 'object' } & JsonObject
    outputSchema?: JsonObject
    annotations?: ToolAnnotations
  }

export type CallToolResult = WithMeta & { content: ContentBlock[]; structuredContent?: unknown; isError?: boolean }

export type PromptArgument = { name: string; title?: string; description?: string; required?: boolean }
export type Prompt = Described & WithMeta & { arguments?: PromptArgument[] }
export type PromptMessage = { role: Role; content: ContentBlock }
export type GetPromptResult = WithMeta & { description?: string; messages: PromptMessage[] }

export type CompletionRef = { type: 'ref/prompt'; name: string } | { type: 'ref/resource'; uri: string }
export type Completion = { values: string[]; total?: number; hasMore?: boolean }

export type Progress = { progress: number; total?: number; message?: string }

export type LogLevel = 'debug' | 'info' | 'notice' | 'warning' | 'error' | 'critical' | 'alert' | 'emergency'
export type LogMessage = { level: LogLevel; logger?: string; data: unknown }

export type SubscriptionFilter = {
  toolsListChanged?: boolean
  promptsListChanged?: boolean
  resourcesListChanged?: boolean
  resourceSubscriptions?: string[]
  taskIds?: string[]
}

/** A flat object of strings, numbers, booleans and choices. */
export type FormSchema = { type: 'object'; properties: Record<string, JsonObject>; required?: string[] }
export type FormValues = Record<string, string | number | boolean | string[]>
export type ElicitParams = WithMeta &
  ({ mode?: 'form'; message: string; requestedSchema: FormSchema } | { mode: 'url'; message: string; url: string })
export type ElicitResult = WithMeta & { action: 'accept' | 'decline' | 'cancel'; content?: FormValues }

export type ToolUseContent = WithMeta & { type: 'tool_use'; id: string; name: string; input: JsonObject }
export type ToolResultContent = CallToolResult & { type: 'tool_result'; toolUseId: string }
export type SamplingContent = TextContent | ImageContent | AudioContent | ToolUseContent | ToolResultContent
export type SamplingMessage = WithMeta & { role: Role; content: SamplingContent | SamplingContent[] }

export type SampleParams = WithMeta & {
  messages: SamplingMessage[]
  maxTokens: number
  systemPrompt?: string
  temperature?: number
  stopSequences?: string[]
  includeContext?: 'none' | 'thisServer' | 'allServers'
  modelPreferences?: {
    hints?: { name?: string }[]
    costPriority?: number
    speedPriority?: number
    intelligencePriority?: number
  }
  metadata?: JsonObject
  tools?: Tool[]
  toolChoice?: { mode?: 'auto' | 'required' | 'none' }
}
export type SampleResult = SamplingMessage & { model: string; stopReason?: string }

export type Root = WithMeta & { uri: string; name?: string }

/** What a server asks of a client: `elicitation/create`, `sampling/createMessage` or `roots/list`. */
export type Question = {
  method: string
  params?: Params
  /** Its key in `inputRequests`, if it came from there. */
  key?: string
}

export type Task = {
  taskId: string
  status: 'working' | 'input_required' | 'completed' | 'cancelled' | 'failed'
  statusMessage?: string
  createdAt: string
  lastUpdatedAt: string
  ttlMs: number | null
  pollIntervalMs?: number
  inputRequests?: Record<string, Question>
  result?: Result
  error?: { code: number; message: string; data?: unknown }
}

/** A caller whose credentials were checked. Sessions, tasks and sealed state belong to its `id`. */
export interface Principal {
  id: string
  scopes?: readonly string[]
  roles?: readonly string[]
  /** When the credentials expire, in milliseconds since the epoch. */
  expiresAt?: number
  claims?: JsonObject
}
