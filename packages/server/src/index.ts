export { ErrorCode, FerruleError, type JsonObject, RpcError } from '@ferrule/jsonrpc'
export type {
  CacheHints,
  Call,
  CallToolResult,
  ContentBlock,
  Limits,
  LogLevel,
  Middleware,
  Principal,
  PromptMessage,
  Resource,
  ResourceContents,
  Revision,
  Root,
  SampleParams,
  SampleResult,
  Service,
  Store,
  ToolAnnotations,
} from '@ferrule/protocol'
export { memoryStore, RefusalError } from '@ferrule/protocol'
export { defineMethod, type Infer, type Schema, withJsonSchema } from '@ferrule/protocol/schema'
export {
  type HttpHandler,
  type HttpRequest,
  type HttpServerOptions,
  httpHandler,
  type InMemoryOptions,
  inMemory,
} from '@ferrule/transports'
export type { Completer } from './completion.js'
export type { Answer, Context } from './context.js'
export type { AuditRecord } from './guards/audit.js'
export { type Guard, type GuardConfig, type GuardRule, guard } from './guards/guard.js'
export { memoryRateLimiter, type RateLimiter } from './guards/limits.js'
export type { GuardOptions, RateLimit } from './guards/rule.js'
export type { PromptHandler, PromptOptions } from './prompts.js'
export type { Registration } from './registry.js'
export type { ResourceHandler, ResourceOptions } from './resources.js'
export { createServer, type MethodHandler, type Server, type ServerOptions } from './server.js'
export type { TaskOptions } from './tasks.js'
export { StructuredResult, ToolError, type ToolHandler, type ToolOptions, type ToolReturn } from './tools.js'
