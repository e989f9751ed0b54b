// Finds the parts of JSON text without parsing it. Nothing here recurses or throws, whatever the text.

const QUOTE = 34
const COMMA = 44
const COLON = 58
const BACKSLASH = 92
// Bit 32 is all that tells `[` from `{`, and `]` from `}`.
const OPEN = 123
const CLOSE = 125

/** The index after the string that opens at `start`. `indexOf` crosses a long string far faster than a loop. */
function skipString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let before = at - 1
    while (text.charCodeAt(before) === BACKSLASH) before--
    if ((at - before) & 1) return at + 1
  }
  return text.length
}

/** How often `character` occurs, counted up to `most`. */
function occurrences(text: string, character: string, most: number): number {
  let count = 0
  for (let at = text.indexOf(character); at !== -1 && ++count < most;) at = text.indexOf(character, at + 1)
  return count
}

export function exceedsDepth(text: string, maxDepth: number): boolean {
  // Each level of valid JSON takes two characters.
  if (text.length <= 2 * maxDepth) return false
  // Few messages have that many brackets in all, and counting them is far cheaper than following strings.
  if (occurrences(text, '{', maxDepth + 1) + occurrences(text, '[', maxDepth + 1) <= maxDepth) return false
  for (let at = 0, depth = 0; at < text.length;) {
    const code = text.charCodeAt(at)
    if (code === QUOTE) at = skipString(text, at)
    else {
      if ((code | 32) === OPEN && ++depth > maxDepth) return true
      if ((code | 32) === CLOSE) depth--
      at++
    }
  }
  return false
}

function keyOf(literal: string): string {
  if (!literal.includes('\\')) return literal.slice(1, -1)
  try {
    return JSON.parse(literal)
  } catch {
    return literal
  }
}

/** The text of each member of an object, or by index of each element of an array. As in `JSON.parse`, the last wins. */
export function members(text: string, most = Infinity): Map<string | number, string> {
  const found = new Map<string | number, string>()
  let key: string | number | undefined
  for (let at = 0, depth = 0, start = 0; at < text.length;) {
    const code = text.charCodeAt(at)
    if (code === QUOTE) {
      at = skipString(text, at)
      continue
    }
    if ((code | 32) === OPEN) {
      if (++depth === 1) {
        start = at + 1
        key = code === OPEN ? undefined : 0
      }
    } else if (depth === 1 && code === COLON) {
      key = keyOf(text.slice(start, at).trim())
      start = at + 1
    } else if (code === COMMA ? depth === 1 : (code | 32) === CLOSE && depth-- === 1) {
      const value = text.slice(start, at).trim()
      if (key !== undefined && value !== '') found.set(key, value)
      if (found.size >= most) break
      key = typeof key === 'number' ? key + 1 : undefined
      start = at + 1
    }
    at++
  }
  return found
}

export function textAt(text: string, ...path: (string | number)[]): string | undefined {
  return path.reduce<string | undefined>((part, key) => (part ? members(part).get(key) : undefined), text)
}
