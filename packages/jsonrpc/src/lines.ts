import { FerruleError } from './errors.js'
import { type InvalidMessage, refuse } from './message.js'
import { Outline } from './outline.js'
import { members } from './scan.js'

const NEWLINE = 10
const GROUP = 1024
const MEASURED_AT_ONCE = 65_536
const MIB = 1024 * 1024
export const DEFAULT_MAX_MESSAGE_BYTES: number = 32 * MIB

export const tooLarge = (limit: number): FerruleError =>
  new FerruleError('message_too_large', `The message is larger than the limit of ${limit} bytes (maxMessageBytes)`)

/** Whether `text` takes more than `limit` bytes of UTF-8. A character takes at most three, so few texts are measured. */
export function exceedsBytes(text: string, limit: number): boolean {
  let room = limit
  let left = text.length
  let scratch: Uint8Array | undefined
  while (left <= room && left * 3 > room) {
    // No more characters than bytes fit, so the end of the slice cannot split a surrogate pair that is counted.
    scratch ??= new Uint8Array(MEASURED_AT_ONCE)
    const start = text.length - left
    const { read, written } = new TextEncoder().encodeInto(text.slice(start, start + scratch.length), scratch)
    left -= read
    room -= written
  }
  return left > room
}

export interface LineDecoderOptions {
  /** Called for each line that is not blank, without its LF or CRLF. */
  onLine(line: string): void
  /** Called once for each line that is over the limit. The line is dropped, and the next is read as usual. */
  onOversize?(message: InvalidMessage): void
  /** Called when one line has run to eight times the limit, and at least 64 MiB: it may never end. */
  onFlood?(error: FerruleError): void
  /** Default: 32 MiB. */
  maxMessageBytes?: number
}

const utf8 = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true })

/** Newline framing in linear time. Only LF ends a line: U+2028 is legal inside a JSON string. */
export class LineDecoder {
  private readonly options: LineDecoderOptions
  private readonly limit: number
  private fragments: Uint8Array[] = []
  /** How many of the last fragments have not been joined. */
  private loose = 0
  private size = 0
  /** Set while an oversize line is being dropped, until it has been reported. */
  private outline: Outline | undefined = undefined

  constructor(options: LineDecoderOptions) {
    this.options = options
    this.limit = options.maxMessageBytes ?? DEFAULT_MAX_MESSAGE_BYTES
  }

  /** The decoder keeps the tail of `chunk`, so the caller must not reuse its memory. */
  push(chunk: Uint8Array): void {
    const last = chunk.lastIndexOf(NEWLINE)
    let start = 0
    // A line that continues an earlier chunk, or could be oversize, is measured in bytes. The rest decode at once.
    while (start <= last && (this.size > 0 || last - start > this.limit)) {
      const end = chunk.indexOf(NEWLINE, start)
      this.hold(chunk.subarray(start, end))
      this.end()
      start = end + 1
    }
    if (start < last) {
      const text = utf8.decode(start === 0 && last === chunk.length - 1 ? chunk : chunk.subarray(start, last + 1))
      for (let from = 0, to = text.indexOf('\n'); to !== -1; from = to + 1, to = text.indexOf('\n', from)) {
        this.emit(text.slice(from, to))
      }
    }
    if (last + 1 < chunk.length) this.hold(chunk.subarray(last + 1))
  }

  /** Ends the open line, as the end of the input does. */
  end(): void {
    const { fragments, size, outline } = this
    this.fragments = []
    this.size = this.loose = 0
    this.outline = undefined
    if (outline) this.options.onOversize?.(this.refusal(outline))
    else if (fragments.length > 0) this.emit(utf8.decode(concatBytes(fragments, size)))
  }

  private emit(line: string): void {
    const from = line.charCodeAt(0) === 0xfeff ? 1 : 0
    const to = line.charCodeAt(line.length - 1) === 13 ? line.length - 1 : line.length
    if (line.charCodeAt(0) === 123 || line.trim() !== '') this.options.onLine(line.slice(from, to))
  }

  private refusal(outline: Outline): InvalidMessage {
    return refuse(outline.text, tooLarge(this.limit).message)
  }

  private hold(bytes: Uint8Array): void {
    const { limit, size: before } = this
    this.size += bytes.length
    if (this.size <= limit) {
      this.keep(bytes)
      return
    }
    if (before > limit) this.outline?.push(bytes)
    else {
      const outline = new Outline()
      const crossing = limit + 1 - before
      for (const fragment of this.fragments.splice(0)) outline.push(fragment)
      outline.push(bytes.subarray(0, crossing))
      // The line may be slow to end, so report now if it is certain whose message this is. Judging by exactly
      // the bytes that cross the limit keeps the report independent of chunking.
      const { text } = outline
      const parts = members(text)
      const certain = parts.has('id') && (parts.has('method') || /[{,]"(?:result|error)":/.test(text))
      this.outline = certain ? undefined : outline
      if (certain) this.options.onOversize?.(this.refusal(outline))
      else outline.push(bytes.subarray(crossing))
    }
    const flood = Math.max(8 * limit, 64 * MIB)
    if (before <= flood && this.size > flood) this.options.onFlood?.(tooLarge(limit))
  }

  /** A fragment costs a hundred bytes or more however short it is, so they are joined in groups, each once. */
  private keep(bytes: Uint8Array): void {
    this.fragments.push(bytes)
    if (++this.loose < GROUP) return
    const group = this.fragments.splice(-GROUP)
    const size = group.reduce((sum, { length }) => sum + length, 0)
    this.fragments.push(concatBytes(group, size))
    this.loose = 0
  }
}

/** Joins chunks whose lengths add up to `size`. */
export function concatBytes(chunks: readonly Uint8Array[], size: number): Uint8Array {
  if (chunks.length === 1) return chunks[0] as Uint8Array
  const joined = new Uint8Array(size)
  let offset = 0
  for (const chunk of chunks) {
    joined.set(chunk, offset)
    offset += chunk.length
  }
  return joined
}
