const MAX_SECRETS = 1000
const MAX_SECRET_CHARS = 256
/** A shorter secret is masked only as a whole word, or it would be found in everything. */
const SHORT = 6

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text

/** Matches a character as it is, and as a URL or a form would write it. */
function spellings(character: string): string {
  const encoded = Buffer.from(character)
    .toString('hex')
    .replace(/../g, '%(?:25)?$&')
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`)
  return `(?:${encoded}|${character === ' ' ? '[ +]' : escapeRegExp(character)})`
}

/** Texts that must not come back, even if a page shows them or a form puts them in its address. */
export class Secrets {
  private readonly known = new Set<string>()
  private pattern: RegExp | undefined

  /** False if there is no room. Forgetting an older secret would unmask it in the history. */
  add(text: string): boolean {
    const secret = text.trim().replace(/\s+/g, ' ').slice(0, MAX_SECRET_CHARS)
    if (!secret || this.known.has(secret)) return true
    if (this.known.size >= MAX_SECRETS) return false
    const patterns = [...this.known.add(secret)]
      .sort((a, b) => b.length - a.length)
      .map((each) => {
        const pattern = [...each].map((character) => spellings(character) + (character === ' ' ? '+' : '')).join('')
        return each.length < SHORT ? `(?<![A-Za-z\\d])${pattern}(?![A-Za-z\\d])` : pattern
      })
    this.pattern = new RegExp(patterns.join('|'), 'g')
    return true
  }

  /** Masks before it cuts, because half a secret would not be found. */
  mask(text: string, length = Infinity): string {
    return clip(this.pattern ? text.replace(this.pattern, '[hidden]') : text, length)
  }
}
