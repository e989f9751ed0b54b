import { FerruleError } from '@ferrule/jsonrpc'

export interface SseFields {
  /** Any text. Each CR, LF or CRLF in it is read back as LF, since the format cannot tell them apart. */
  data?: string
  type?: string
  id?: string
  /** How long the reader should wait before it reconnects, in milliseconds. */
  retry?: number
}

// Two scans for one character each are many times faster on long text than one regular expression.
const hasLineBreak = (text: string): boolean => text.includes('\n') || text.includes('\r')

const lines = (prefix: string, text: string): string =>
  `${prefix}${hasLineBreak(text) ? text.replace(/\r\n?|\n/g, `\n${prefix}`) : text}\n`

function refuse(field: string, rule: string): never {
  throw new FerruleError('invalid_sse_field', `An SSE event's ${field} must ${rule}.`)
}

/** One event, with the blank line that ends it. Without `data` it only updates the reader's id or retry time. */
export function encodeEvent({ data, type, id, retry }: SseFields): string {
  let text = ''
  if (type !== undefined) {
    if (hasLineBreak(type)) refuse('type', 'not contain a line break')
    text += `event: ${type}\n`
  }
  if (id !== undefined) {
    if (hasLineBreak(id) || id.includes('\0')) refuse('id', 'not contain a line break or NUL')
    text += `id: ${id}\n`
  }
  if (retry !== undefined) {
    if (!Number.isSafeInteger(retry) || retry < 0) refuse('retry', 'be a whole number of milliseconds, 0 or more')
    text += `retry: ${retry}\n`
  }
  return `${text}${data === undefined ? '' : lines('data: ', data)}\n`
}

/** A comment and a blank line, to send between events. Readers ignore it, so it serves as a keep-alive. */
export const encodeComment = (text = ''): string => `${lines(text ? ': ' : ':', text)}\n`
