export * from './bytes.js'
export * from './call.js'
export * from './catalogue.js'
export { endWithError } from './era/answering.js'
export { answerRounds, askAll } from './era/drive.js'
export { Endpoint, type EndpointOptions, shuttingDown } from './era/endpoint.js'

export {
  bindTool,
  HEADER_NAME,
  headerParamsOf,
  REVISION_HEADER,
  requestHeaders,
  SESSION_HEADER,
} from './era/headers.js'
export { withoutMeta } from './era/project.js'
export {
  acceptsEmptyEvents,
  isLegacyRevision,
  isModern,
  LATEST,
  Meta,
  REVISIONS,
  type Revision,
  resolveRevisions,
  UNNAMED_HTTP_REVISION,
} from './era/revisions.js'
export * from './era/session.js'
export * from './errors.js'
export * from './labels.js'
export * from './limits.js'
export * from './methods.js'
export { nearest } from './nearest.js'
export * from './pages.js'
export * from './questions.js'
export { remember } from './remember.js'
export * from './results.js'
export * from './store.js'
export * from './subscription-filter.js'
export type * from './transport.js'
export type * from './types.js'
