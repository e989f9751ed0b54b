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
const SPACE = 32
const COLON = 58
const BOM = 0xfeff
/** Enough of a line to know its field and where the value starts. */
const HEAD_LENGTH = 'event: '.length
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
  #midCharacter = false

  constructor(options: SseParserOptions) {
    const { maxEventBytes = 32 * 1024 * 1024, lastEventId = '' } = options
    if (!(maxEventBytes >= 1)) {
      throw new FerruleError('invalid_option', `maxEventBytes must be 1 or more, not ${maxEventBytes}.`)
    }
    this.#options = options
    this.#maxBytes = Math.floor(maxEventBytes)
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
    for (let start = 0; start < chunk.length; ) {
      if (this.#size >= this.#maxBytes) this.#drop()
      const end = Math.min(chunk.length, start + this.#maxBytes - this.#size)
      this.#read(end - start === chunk.length ? chunk : chunk.subarray(start, end))
      start = end
    }
  }

  #read(bytes: Uint8Array): void {
    const aligned = !this.#midCharacter
    this.#midCharacter = (bytes[bytes.length - 1] as number) > 127
    const text = this.#decoder.decode(bytes, { stream: true })
    this.#size += bytes.length
    if (text === '') return

    let start = 0
    /** Where in the text the size starts to count afresh. */
    let mark = -1
    if (text.charCodeAt(0) === this.#skip) {
      start = 1
      if (this.#skip === LF && this.#data === undefined) mark = 1
    }
    this.#skip = text.charCodeAt(text.length - 1) === CR ? LF : -1

    let lf = text.indexOf('\n', start)
    let cr = text.indexOf('\r', start)
    while (lf >= 0 || cr >= 0) {
      const end = cr < 0 || (lf >= 0 && lf < cr) ? lf : cr
      if (this.#head !== '') {
        this.#hold(text.slice(start, end))
        this.#field(this.#head, 0, this.#head.length, this.#rest)
        this.#head = this.#rest = ''
      } else if (start === end) this.#dispatch()
      else this.#field(text, start, end, '')

      start = end + 1
      if (end === cr) {
        if (lf === start) start++
        cr = find(text, '\r', CR, start)
      }
      if (lf >= 0 && lf < start) lf = find(text, '\n', LF, start)
      if (this.#data === undefined) mark = start
    }
    if (start < text.length) this.#hold(text.slice(start))

    if (mark >= 0) {
      this.#size = aligned && text.length === bytes.length ? text.length - mark : bytesAfter(bytes, text, mark)
      this.#joints = 0
    } else if (this.#joints > 1024 && this.#joints * BYTES_PER_JOINT > this.#size) this.#compact()
  }

  #hold(text: string): void {
    if (this.#head.length < HEAD_LENGTH) this.#head += text
    else if (!this.#dropping) {
      this.#rest += text
      this.#joints++
    }
  }

  /** Takes the line `text.slice(start, end) + rest`. */
  #field(text: string, start: number, end: number, rest: string): void {
    if (this.#dropping) return
    const first = text.charCodeAt(start)
    const name = first === 100 ? 'data' : first === 101 ? 'event' : first === 105 ? 'id' : 'retry'
    let at = start + name.length
    if (at > end) return
    for (let i = 0; i < name.length; i++) if (text.charCodeAt(start + i) !== name.charCodeAt(i)) return
    if (at < end && text.charCodeAt(at++) !== COLON) return
    if (at < end && text.charCodeAt(at) === SPACE) at++
    const value = text.slice(at, end) + rest

    if (name === 'data') {
      if (this.#data === undefined) this.#data = value
      else {
        this.#data += `\n${value}`
        this.#joints++
      }
    } else if (name === 'event') this.#type = value
    else if (name === 'id') {
      if (!value.includes('\0')) this.#id = value
    } else if (/^\d+$/.test(value)) this.#retry = Number(value)
  }

  #dispatch(): void {
    const data = this.#data
    const type = this.#type || 'message'
    this.#data = undefined
    this.#type = ''
    this.#dropping = false
    this.#lastEventId = this.#id
    if (data !== undefined) this.#options.onEvent({ type, data, id: this.#id })
  }

  /** Keeps the id read so far, so that a resumed stream does not send the same oversize event again. */
  #drop(): void {
    this.#data = undefined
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
const copy = (text: string): string => [text.slice(0, 1), text.slice(1)].join('')

/** `indexOf`, without the call when the line is blank. */
function find(text: string, character: string, code: number, from: number): number {
  if (from >= text.length) return -1
  return text.charCodeAt(from) === code ? from : text.indexOf(character, from)
}

/** How many bytes follow the line end just before `text[mark]`. Line ends pair off between bytes and their text. */
function bytesAfter(bytes: Uint8Array, text: string, mark: number): number {
  const character = text.charAt(mark - 1)
  let at = bytes.length
  for (let i = mark - 1; i >= 0; i = text.indexOf(character, i + 1)) {
    at = bytes.lastIndexOf(text.charCodeAt(i), at - 1)
  }
  return bytes.length - at - 1
}
