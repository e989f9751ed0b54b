/** Newest first. */
export const REVISIONS = ['2026-07-28', '2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'] as const
export type Revision = (typeof REVISIONS)[number]

export const LATEST: Revision = '2026-07-28'

/** What a legacy HTTP request that names no revision, and has no session, is taken to speak. */
export const UNNAMED_HTTP_REVISION: Revision = '2025-03-26'

const isRevision = (value: unknown): value is Revision => REVISIONS.includes(value as Revision)

/** Modern revisions are stateless. Legacy ones have `initialize` and sessions. */
export const isModern = (revision: Revision): boolean => revision === LATEST

export const isLegacyRevision = (value: unknown): value is Revision => value !== LATEST && isRevision(value)

export const hasAudio = (revision: Revision): boolean => revision !== '2024-11-05'
export const hasStructuredOutput = (revision: Revision): boolean => revision >= '2025-06-18'
export const hasResourceLinks: (revision: Revision) => boolean = hasStructuredOutput
export const hasElicitation: (revision: Revision) => boolean = hasStructuredOutput
/** URL elicitation, titled and multiple choices, and sampling with tools. */
export const hasRichQuestions = (revision: Revision): boolean => revision >= '2025-11-25'
/** Earlier clients try to parse an event with empty data. */
export const acceptsEmptyEvents: (revision: Revision) => boolean = hasRichQuestions
export const acceptsBatches = (revision: Revision): boolean => revision === '2025-03-26'

export const Meta = {
  revision: 'io.modelcontextprotocol/protocolVersion',
  clientInfo: 'io.modelcontextprotocol/clientInfo',
  capabilities: 'io.modelcontextprotocol/clientCapabilities',
  logLevel: 'io.modelcontextprotocol/logLevel',
  serverInfo: 'io.modelcontextprotocol/serverInfo',
  subscriptionId: 'io.modelcontextprotocol/subscriptionId',
  /** Ferrule's own. A legacy question has no key, so this carries one to a relay that makes it modern again. */
  questionKey: 'ferrule/questionKey',
} as const

/** The revisions to use, newest first. */
export function resolveRevisions(chosen: readonly string[] = REVISIONS): Revision[] {
  if (chosen.length > 0 && chosen.every(isRevision)) return REVISIONS.filter((revision) => chosen.includes(revision))
  throw new TypeError(
    `Cannot speak revision "${chosen.find((name) => !isRevision(name)) ?? ''}". Use ${REVISIONS.join(', ')}`,
  )
}
