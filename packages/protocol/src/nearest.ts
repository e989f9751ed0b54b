const MAX_LENGTH = 128
const MAX_CELLS = 2_000_000

const fold = (text: string): string => text.toLowerCase().replace(/[\s_./-]/g, '')

/**
 * The candidate that `word` is most plausibly a slip for, ignoring case and separators; the first wins a tie.
 * The word may come from a peer, so edit distances share one budget, past which only those two slips are found.
 */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const a = word.length > MAX_LENGTH ? '' : fold(word)
  if (!a) return undefined
  let best: string | undefined
  let allowed = Math.min(3, Math.floor(a.length / 3))
  let budget = MAX_CELLS
  for (const candidate of candidates) {
    if (candidate.length > MAX_LENGTH) continue
    const b = fold(candidate)
    if (a === b) return candidate
    if (!allowed || budget < 0 || Math.abs(a.length - b.length) > allowed) continue
    // Edit distance in which swapping two neighbours costs one, abandoned once a whole row is too far.
    let older: number[] = []
    let last = Array.from({ length: b.length + 1 }, (_, j) => j)
    for (let i = 1; i <= a.length && Math.min(...last) <= allowed; i++) {
      const row = [i]
      for (let j = 1; j <= b.length; j++) {
        const replace = (last[j - 1] as number) + (a[i - 1] === b[j - 1] ? 0 : 1)
        const swap = i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] as number) + 1 : replace
        row[j] = Math.min(replace, swap, (last[j] as number) + 1, (row[j - 1] as number) + 1)
      }
      older = last
      last = row
      budget -= b.length
    }
    const distance = last[b.length] as number
    if (distance > allowed) continue
    best = candidate
    allowed = distance - 1
  }
  return best
}
