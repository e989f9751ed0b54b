// Finds out which era a server speaks.
// https://modelcontextprotocol.io/specification/2026-07-28/basic/versioning
import { detach, FerruleError, isObject, RpcError, sleep, startTimer, type Timer } from '@ferrule/jsonrpc'
import type { ClientFacts } from '../call.js'
import { excerpt, HttpError, hasCode, McpErrorCode } from '../errors.js'
import { DISCOVER } from '../methods.js'
import type { Implementation, Params, Result, ServerCapabilities } from '../types.js'
import { legacyCapabilities } from './project.js'
import { isLegacyRevision, isModern, Meta, type Revision } from './revisions.js'

/** What a server said of itself, in either era. */
export interface ServerFacts {
  revision: Revision
  info: Implementation | undefined
  capabilities: ServerCapabilities
  instructions: string | undefined
  /** The same as a `server/discover` result, with whatever else the server put in. */
  discovered: Result
  /** False if the era was settled by silence or by a fault, and the next attempt may find otherwise. */
  certain: boolean
  /** The server has both eras, and its answer to the probe came after `initialize` was sent. */
  alsoModern?: boolean
}

export interface Handshake {
  /** Sends a request of the modern era, or of the legacy one. */
  request(method: string, params: Params, modern: boolean): Promise<unknown>
  client: ClientFacts
  /** The revisions that the client accepts, newest first. */
  revisions: readonly Revision[]
  /** The legacy revision to ask for. Default: the newest that is accepted. */
  preferred?: Revision
  /** How long `server/discover` may go unanswered before `initialize` is tried as well. */
  probeTimeoutMs: number
}

function factsOf(revision: Revision, result: Result, info: unknown, certain: boolean): ServerFacts {
  const capabilities = isObject(result.capabilities) ? result.capabilities : {}
  return {
    revision,
    info: isObject(info) ? (info as Implementation) : undefined,
    capabilities,
    instructions: typeof result.instructions === 'string' ? result.instructions : undefined,
    discovered: {
      ...result,
      protocolVersion: undefined,
      serverInfo: undefined,
      capabilities,
      _meta: { ...result._meta, [Meta.serverInfo]: info },
    },
    certain,
  }
}

const noCommonRevision = (theirs: unknown, ours: readonly Revision[]) =>
  new FerruleError(
    'unsupported_revision',
    `The server speaks MCP ${excerpt(String(theirs))}, and this client ${ours.join(', ')}`,
  )

/** The JSON-RPC error that a server sent, whichever HTTP status came with it. */
const rpcErrorIn = (error: unknown): unknown => (error instanceof HttpError ? error.cause : error)

async function initialize(handshake: Handshake, asked: Revision, certain: boolean): Promise<ServerFacts> {
  const { client, revisions } = handshake
  const params = {
    protocolVersion: asked,
    capabilities: legacyCapabilities(client.capabilities, asked),
    clientInfo: client.info,
  }
  const result = await handshake.request('initialize', params, false)
  if (!isObject(result)) throw new FerruleError('invalid_response', 'The answer to initialize is not an object')
  const revision = revisions.find((each) => isLegacyRevision(each) && each === result.protocolVersion)
  if (!revision) throw noCommonRevision(result.protocolVersion, revisions)
  return factsOf(revision, result, detach(result, 'serverInfo'), certain)
}

/** Resolves with a modern server's facts, or with the legacy revisions worth asking for. */
async function discover(handshake: Handshake, retry = true): Promise<ServerFacts | Revision[]> {
  const { revisions } = handshake
  let result: unknown
  let offered: unknown
  try {
    result = await handshake.request(DISCOVER, {}, true)
    offered = (result as Result | null)?.supportedVersions
  } catch (thrown) {
    const error = rpcErrorIn(thrown)
    if (!hasCode(error, McpErrorCode.UnsupportedRevision)) throw thrown
    offered = ((error as RpcError).data as Result | undefined)?.supported
  }
  if (!Array.isArray(offered)) return revisions.filter(isLegacyRevision)
  const common = revisions.filter((revision) => offered.includes(revision))
  const modern = common.find(isModern)
  if (modern && isObject(result))
    return factsOf(modern, result, (result as Result)._meta?.[Meta.serverInfo] ?? result.serverInfo, true)
  if (modern && retry) return discover(handshake, false)
  if (!common.some(isLegacyRevision)) throw noCommonRevision(offered.join(', '), revisions)
  return common.filter(isLegacyRevision)
}

/** Whether a failed probe leaves `initialize` worth trying. It may be a fault, or a preflight that refused new headers. */
const mayBeLegacy = (error: unknown): boolean =>
  !hasCode(rpcErrorIn(error), McpErrorCode.HeaderMismatch, McpErrorCode.MissingCapability) &&
  (error instanceof RpcError ||
    hasCode(error, 'http_error', 'not_found', 'forbidden', 'invalid_response', 'connection_lost'))

export async function shakeHands(handshake: Handshake): Promise<ServerFacts> {
  const { revisions, preferred } = handshake
  const pick = (offered: Revision[]) => offered.find((revision) => revision === preferred) ?? offered[0]
  const legacy = pick(revisions.filter(isLegacyRevision))
  if (legacy && !revisions.some(isModern)) return initialize(handshake, legacy, true)

  const probe = discover(handshake)
  let timer: Timer | undefined
  const silence = new Promise<undefined>((resolve) => {
    if (legacy) timer = startTimer(() => resolve(undefined), handshake.probeTimeoutMs)
  })
  let found: ServerFacts | Revision[] | undefined
  try {
    found = await Promise.race([probe, silence])
  } catch (error) {
    if (!mayBeLegacy(error)) throw error
    const proven = error instanceof RpcError || (error instanceof HttpError && error.status < 500)
    if (legacy) return await initialize(handshake, legacy, proven)
    throw proven ? noCommonRevision(`of the legacy era (${(error as Error).message})`, revisions) : error
  } finally {
    clearTimeout(timer)
  }
  if (found && !Array.isArray(found)) return found
  const asked = found ? pick(found) : legacy
  if (!asked) throw noCommonRevision('of the legacy era', revisions)
  if (found) return initialize(handshake, asked, true)

  // A slow start looks like silence. A server that then accepts `initialize` may hold the connection to that era.
  let modern: ServerFacts | undefined
  probe.then(
    (late) => {
      if (!Array.isArray(late)) modern = late
    },
    () => {},
  )
  try {
    const facts = await initialize(handshake, asked, true)
    return { ...facts, certain: !modern, alsoModern: !!modern }
  } catch (error) {
    const late = await Promise.race([probe, sleep(100)]).catch(() => {})
    if (isObject(late)) return late as unknown as ServerFacts
    throw error
  }
}
