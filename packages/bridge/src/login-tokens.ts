/** The token file holds up to 1,000 logins, of two tokens each. The rest is for those that a refresh has replaced. */
const MAX_TOKENS = 4000

/** The OAuth tokens that a bridge has read from the token file or written to it, so that its console can mask them. */
export class LoginTokens {
  private readonly seen = new Set<string>()

  /** Takes the text of the token file. */
  note(text: string): void {
    for (const [, escaped] of text.matchAll(/"(?:access|refresh)"\s*:\s*"((?:[^"\\]|\\.){6,})"/g)) {
      const token = escaped as string
      for (const form of [token, token.replace(/\\(["\\/])/g, '$1')]) {
        this.seen.delete(form)
        this.seen.add(form)
      }
    }
    for (const oldest of this.seen) if (this.seen.size > MAX_TOKENS) this.seen.delete(oldest)
  }

  mask(text: string, mark: string): string {
    // Longest first, so that a token which holds another is masked whole.
    const found = [...this.seen].filter((token) => text.includes(token)).sort((a, b) => b.length - a.length)
    return found.reduce((rest, token) => rest.replaceAll(token, mark), text)
  }
}
