// https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
import { FerruleError } from '@ferrule/jsonrpc'

export interface SseEvent {
  /** The `event` field, or 'message'. */
  type: string
  data: string
  /** The last event id, which carries over from earlier events. */
  id: string
}

export interface SseParserOptions {
  onEvent(event: SseEvent): void
  /** Called once for each event that is dropped for its size, with the code `message_too_large`. */
  onError?(error: FerruleError): void
  /** Bounds an event from its first data line to its blank line, and each line before that. Default: 32 MiB. */
  maxEventBytes?: number
  /** Where the previous connection left off. */
  lastEventId?: string
}

const LF = 10
const CR = 13
const BOM = 0xfeff
/** Enough of a line to know its field and where the value starts. */
const HEAD_LENGTH = 'event: '.length
/** Stands in for a line that crossed the limit: a comment, whose rest is not kept. */
const CUT_LINE = ':'.repeat(HEAD_LENGTH)
/** Under the longest string that V8 can make. */
const MOST_BYTES = 500_000_000
const STREAM = { stream: true }
/** About what an engine spends to remember one concatenation. */
const BYTES_PER_JOINT = 32

/** Turns the bytes of one event stream into events. Use a new parser for each connection. */
export class SseParser {
  readonly #options: SseParserOptions
  readonly #maxBytes: number
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true })
  #lastEventId: string
  #retry: number | undefined

  #data: string | undefined
  #type = ''
  #id: string
  /** An unfinished line is `#head + #rest`. Only the head is ever read, so a long line is not copied. */
  #head = ''
  #rest = ''
  /** Bytes that count against the limit: those since the last line end at which no data was held. */
  #size = 0
  #joints = 0
  #dropping = false
  /** A character to pass over if it comes next: the BOM at the start, or the LF of a split CRLF. */
  #skip = BOM

  constructor(options: SseParserOptions) {
    const { maxEventBytes = 32 * 1024 * 1024, lastEventId = '' } = options
    if (!(maxEventBytes >= 1)) {
      throw new FerruleError('invalid_option', `maxEventBytes must be 1 or more, not ${maxEventBytes}.`)
    }
    this.#options = options
    this.#maxBytes = Math.min(Math.floor(maxEventBytes), MOST_BYTES)
    this.#lastEventId = this.#id = lastEventId
  }

  /** The id to resume from. It advances at the blank line that ends an event, even one without data. */
  get lastEventId(): string {
    return this.#lastEventId
  }

  /** The reconnection time that the stream last asked for, in milliseconds. */
  get retry(): number | undefined {
    return this.#retry
  }

  /**
   * Reads a chunk and calls back for each event that it completes. The chunk is not kept, so its buffer may be reused
   * once this returns. Only an exception from a callback can escape, and the parser must not be used after one.
   */
  push(chunk: Uint8Array): void {
    // No piece is longer than the room left, so the limit is exact without a check for each line.
    for (let start = 0; start < chunk.length;) {
      if (this.#size >= this.#maxBytes) this.#drop()
      const end = Math.min(chunk.length, start + this.#maxBytes - this.#size)
      this.#read(end - start === chunk.length ? chunk : chunk.subarray(start, end))
      start = end
    }
  }

  /**
   * Walks the bytes and their text side by side. The text gives line ends and values, since engines search and slice
   * strings natively. The bytes give field names and sizes, since a byte is far cheaper to read than a character.
   * Byte values are literals, because bundlers turn constants into variables that are loaded at each use.
   */
  #read(bytes: Uint8Array): void {
    const text = this.#decoder.decode(bytes, STREAM)
    const { length } = text
    const size = bytes.length
    this.#size += size
    if (length === 0) return

    let start = text.charCodeAt(0) === this.#skip ? 1 : 0
    /** `start`, in the bytes. Only a lower bound at first, as the decoder may have held back up to 3 of them. */
    let from = start === 1 && this.#skip === LF ? 1 : -3
    this.#skip = bytes[size - 1] === CR ? LF : -1
    let data = this.#data
    let type = this.#type
    let id = this.#id
    /** Where in the bytes the size starts to count afresh. */
    let mark = data === undefined ? from : -1
    let lf = -1
    let cr = -1

    while (start < length) {
      const first = from < 0 ? -1 : (bytes[from] as number)
      let end = start
      let to = from
      let last = first
      let name = ''
      let value = ''
      if (first !== 10 && first !== 13) {
        if (lf < start) lf = find(text, '\n', start)
        if (cr < start) cr = find(text, '\r', start)
        end = Math.min(lf, cr)
        if (end === length) break
        last = lf < cr ? 10 : 13
        // A line has at least as many bytes as characters, so only the surplus is searched.
        to = Math.max(0, from + end - start)
        while (bytes[to] !== last && to < size) to++

        // The usual lines are read in place. A mismatch comes at the line's end at the latest.
        if (first === 100 && has(bytes, from + 1, 97, 116) && has(bytes, from + 3, 97, 58)) {
          name = 'data'
          value = text.slice(start + (bytes[from + 5] === 32 ? 6 : 5), end)
        } else if (
          first === 101 &&
          bytes[from + 1] === 118 &&
          has(bytes, from + 2, 101, 110) &&
          has(bytes, from + 4, 116, 58)
        ) {
          name = 'event'
          value = text.slice(start + (bytes[from + 6] === 32 ? 7 : 6), end)
        } else if (first === 105 && has(bytes, from + 1, 100, 58) && !hasNul(bytes, from + 3, to)) {
          name = 'id'
          value = text.slice(start + (bytes[from + 3] === 32 ? 4 : 3), end)
        } else {
          this.#hold(text.slice(start, end))
          name = nameOf(this.#head)
          value = this.#takeValue(name)
          if (name === 'id' && value.includes('\0')) name = ':'
        }
      }

      if (name === '') {
        this.#dropping = false
        this.#lastEventId = id
        if (data !== undefined) this.#options.onEvent({ type: type || 'message', data, id })
        data = undefined
        type = ''
      } else if (name === 'data') {
        if (data !== undefined) {
          data += `\n${value}`
          this.#joints++
        } else if (!this.#dropping) data = value
      } else if (name === 'event') type = value
      else if (name === 'id') id = value
      else if (name === 'retry' && /^\d+$/.test(value)) this.#retry = Number(value)

      const width = last === 13 && end + 1 < length && bytes[to + 1] === 10 ? 2 : 1
      start = end + width
      from = to + width
      if (data === undefined) mark = from
    }

    this.#data = data
    this.#type = type
    this.#id = id
    if (start < length) this.#hold(text.slice(start))
    if (mark >= 0) {
      this.#size = size - mark
      this.#joints = 0
    } else if (this.#joints > 1024 && this.#joints * BYTES_PER_JOINT > this.#size) this.#compact()
  }

  #hold(text: string): void {
    if (this.#head.length < HEAD_LENGTH) this.#head += text
    else if (this.#head !== CUT_LINE) {
      this.#rest += text
      this.#joints++
    }
  }

  /** Ends the held line. */
  #takeValue({ length }: string): string {
    const head = this.#head
    const spaced = length + 1 < head.length && head.charCodeAt(length + 1) === 32
    const value = head.slice(length + (spaced ? 2 : 1)) + this.#rest
    this.#head = this.#rest = ''
    return value
  }

  /** The event's id still counts, so that a resumed stream does not bring the same oversize event again. */
  #drop(): void {
    this.#data = undefined
    this.#head &&= CUT_LINE
    this.#rest = ''
    this.#size = 0
    if (this.#dropping) return
    this.#dropping = true
    const message = `Dropped an SSE event of more than ${this.#maxBytes} bytes. Send less, or raise maxEventBytes.`
    this.#options.onError?.(new FerruleError('message_too_large', message))
  }

  /** Many tiny pieces cost far more memory than their text. The copy is paid for by their number: time stays linear. */
  #compact(): void {
    this.#rest = copy(this.#rest)
    this.#data &&= copy(this.#data)
    this.#joints = 0
  }
}

/** `join` writes one flat string, where `+` would keep the pieces. */
function copy(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join('')
}

function find(text: string, character: string, start: number): number {
  const at = text.indexOf(character, start)
  return at < 0 ? text.length : at
}

function has(bytes: Uint8Array, at: number, one: number, two: number): boolean {
  return bytes[at] === one && bytes[at + 1] === two
}

function hasNul(bytes: Uint8Array, from: number, to: number): boolean {
  for (let at = from; at < to; at++) if (bytes[at] === 0) return true
  return false
}

/** The field that a line sets: '' if it is blank, and ':' if it is to be ignored. */
function nameOf(line: string): string {
  if (line === '') return ''
  const first = line[0]
  const name = first === 'd' ? 'data' : first === 'e' ? 'event' : first === 'i' ? 'id' : 'retry'
  return line.startsWith(name) && (line.length === name.length || line[name.length] === ':') ? name : ':'
}
