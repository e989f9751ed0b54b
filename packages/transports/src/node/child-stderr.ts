const TAIL_LENGTH = 4096
const CONTROLS =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to remove
  /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu

/** Text that cannot steer a terminal: no escape sequences, direction overrides, or controls but tab and LF. */
export const printable = (text: string): string => text.replace(CONTROLS, '')

/** Makes a child's stderr fit to show, and keeps the end of it. */
export class StderrLog {
  readonly #secrets: string[]
  readonly #pattern: RegExp | undefined
  readonly #onText: (text: string) => void
  /** The end of the text so far, while it could be the start of a secret. */
  #held = ''
  #tail = ''

  constructor(secrets: readonly string[], onText: (text: string) => void) {
    // Longest first, so that a secret which starts with another is masked whole.
    this.#secrets = secrets
      .map(printable)
      .filter(Boolean)
      .sort((a, b) => b.length - a.length)
    const source = this.#secrets.map((secret) => secret.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|')
    this.#pattern = source ? new RegExp(source, 'g') : undefined
    this.#onText = onText
  }

  get tail(): string {
    return this.#tail
  }

  push(chunk: string): void {
    const text = this.#held + printable(chunk)
    let cut = text.length
    for (const secret of this.#secrets) {
      for (let at = Math.max(0, text.length - secret.length + 1); at < cut; at++) {
        if (text[at] === secret[0] && secret.startsWith(text.slice(at))) cut = at
      }
    }
    // The cut must not fall inside a secret that is already whole.
    for (const { index, 0: found } of this.#pattern ? text.matchAll(this.#pattern) : []) {
      if (index < cut && cut < index + found.length) cut = index
    }
    this.#held = text.slice(cut)
    this.#emit(text.slice(0, cut))
  }

  end(): void {
    this.#emit(this.#held)
    this.#held = ''
  }

  #emit(raw: string): void {
    if (raw === '') return
    const text = this.#pattern ? raw.replace(this.#pattern, '***') : raw
    this.#tail = (this.#tail + text).slice(-TAIL_LENGTH)
    this.#onText(text)
  }
}
