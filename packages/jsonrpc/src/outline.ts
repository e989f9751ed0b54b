const MAX_BYTES = 4096
const MAX_STRING_BYTES = 1024

/**
 * Keeps the top level of a JSON object that streams past, with nested values emptied and long strings cut.
 * That is enough to tell whom to fail when the message is too large to hold, wherever it has its id.
 */
export class Outline {
  private readonly kept = new Uint8Array(MAX_BYTES)
  private size = 0
  private depth = 0
  /** Bytes read of the open string; -1 outside strings. */
  private inString = -1
  private escaped = false

  push(bytes: Uint8Array): void {
    let { depth, inString, escaped } = this
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at] as number
      let keep = depth === 1
      if (inString >= 0) {
        if (byte === 34 && !escaped) inString = -1
        else {
          escaped = byte === 92 && !escaped
          if (inString < MAX_STRING_BYTES) inString++
          else keep = false
          // A cut must not leave a backslash to escape the closing quote.
          if (keep && escaped && inString === MAX_STRING_BYTES) keep = false
        }
      } else if ((byte | 32) === 123) keep = ++depth <= 2
      else if (depth === 0) continue
      else if ((byte | 32) === 125) keep = depth-- <= 2
      else if (byte === 34) inString = 0
      else if (byte <= 32) continue
      if (keep && this.size < MAX_BYTES) this.kept[this.size++] = byte
    }
    Object.assign(this, { depth, inString, escaped })
  }

  get text(): string {
    return new TextDecoder().decode(this.kept.subarray(0, this.size))
  }
}
