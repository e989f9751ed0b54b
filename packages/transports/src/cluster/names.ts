// An id that begins with an address can be routed without a look-up. An address is `NODE_N`: an instance, and one of
// its endpoints. A tag is `ADDRESS.N`: one copy of a session there.
//   pinned session   ADDRESS.UUID
//   question         TAG.N
//   stream           TAG.N, and for the stream of a POST then `.` and the ids of its requests
import { encodeId, type Id, type Message } from '@ferrule/jsonrpc'

/** Request ids are the client's, and come back in a header. */
const MAX_IDS_LENGTH = 512

export const addressIn = (id: unknown): string | undefined =>
  typeof id === 'string' ? /^([0-9a-f]{12}_\d{1,9})\./.exec(id)?.[1] : undefined

export const nodeOf = (address: string): string => address.slice(0, 12)

/** The end of a stream's name. With it any instance can answer the requests, if theirs has died and left nothing. */
export function requestsPart(decoded: Message | Message[] | undefined): string {
  const ids = [decoded ?? []].flat().flatMap((message) => (message.kind === 'request' ? encodeId(message.id) : []))
  const part = encodeURIComponent(Array.isArray(decoded) ? `[${ids}]` : `${ids}`).replaceAll('-', '%2D')
  return `.${part.length > MAX_IDS_LENGTH ? '' : part}`
}

/** The id of the event that answers a stream's requests. */
export const answerId = (stream: string): string => `${stream}-end`

export interface CallStream {
  name: string
  writer: string
  /** Undefined after the answer. */
  position: number | undefined
  /** An array for a batch. Undefined if they did not fit the name. */
  ids: Id | Id[] | undefined
}

/** Reads a `Last-Event-ID` that belongs to the stream of a POST. */
export function callStreamOf(lastEventId: string | undefined): CallStream | undefined {
  const [, name = '', part = '', position] =
    /^(\w+\.\d+\.\d+\.([^-]*))-(\d{1,15}|end)(?:-\d+)?$/.exec(lastEventId ?? '') ?? []
  const writer = addressIn(name)
  if (!writer) return undefined
  return { name, writer, position: position === 'end' ? undefined : Number(position), ids: idsIn(part) }
}

function idsIn(part: string): CallStream['ids'] {
  try {
    const text = decodeURIComponent(part)
    if (/^-?\d{16,}$/.test(text)) return BigInt(text)
    const ids = JSON.parse(text)
    return [ids].flat().every((id) => typeof id === 'string' || typeof id === 'number') ? ids : undefined
  } catch {
    return undefined
  }
}
