/** What a metric says in place of a name that it has no room for. */
export const OTHER = '_OTHER'

const MAX_PROVEN = 1000
const MAX_UNPROVEN = 100
const MAX_LENGTH = 256

/**
 * Bounds the values of a metric's labels, which callers choose. Names that have only ever failed have their own few
 * places, so that misspelt ones cannot crowd out those that exist.
 */
export class Labels {
  private readonly known = new Set<string>()
  private unproven = 0

  admits(name: string, succeeded: boolean): boolean {
    if (this.known.has(name)) return true
    const full = succeeded ? this.known.size - this.unproven >= MAX_PROVEN : this.unproven >= MAX_UNPROVEN
    if (full || name.length > MAX_LENGTH) return false
    if (!succeeded) this.unproven++
    this.known.add(name)
    return true
  }
}
