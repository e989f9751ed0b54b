// What the web and Node entry points have in common.
export { ErrorCode, FerruleError, type JsonObject, RpcError } from '@ferrule/jsonrpc'
export type {
  Call,
  CallToolResult,
  ClientCapabilities,
  Completion,
  CompletionRef,
  ContentBlock,
  ElicitResult,
  GetPromptResult,
  Implementation,
  Limits,
  ListKind,
  LogLevel,
  LogMessage,
  Middleware,
  Progress,
  Prompt,
  ReadResourceResult,
  Resource,
  ResourceTemplate,
  Revision,
  Root,
  SampleParams,
  SampleResult,
  ServerCapabilities,
  Task,
  Tool,
  TransportKind,
} from '@ferrule/protocol'
export { HttpError, McpErrorCode, REVISIONS } from '@ferrule/protocol'
export { defineMethod } from '@ferrule/protocol/schema'
export type { Authorizer } from '@ferrule/transports/client'
export type { FormQuestion, QuestionContext, UrlQuestion } from './answers.js'
export type { Client } from './client.js'
export type { ConnectionEvent } from './connection.js'
export type { CatalogueStore } from './hub/catalogues.js'
export type {
  HubEvents,
  HubListener,
  HubListeners,
  HubTool,
  RegisteredTool,
  ToolCallEvent,
  Verdict,
} from './hub/events.js'

export type { Hub } from './hub/hub.js'
export type { Member as MergedMember } from './hub/merged/fan-out.js'
export { type MergedOptions, MergedService } from './hub/merged/service.js'

export type { FromServer, HubOptions } from './hub/options.js'
export type { FailureKind, ServerFailure, ServerState, ServerStatus } from './hub/status.js'
export type { Conversation } from './hub/toolbox.js'
export type { CallOptions, ClientOptions } from './options.js'
export type { Subscription } from './subscription.js'
export type { CommandTarget, Target } from './target.js'
