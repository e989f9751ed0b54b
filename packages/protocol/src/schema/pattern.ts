// A backtracking RegExp can take exponential time, and cannot be interrupted. So a pattern runs as a set of parallel
// states (Thompson's construction), paying for each step, and RegExp only decides what a single character matches.
import { spend } from './run.js'

/** Follows every transition that needs no character, from the position `at`. */
type State = (at: number) => void
/** Builds a piece's states in front of `next`. Lookbehind is built `back` to front. */
type Piece = (next: State, back: boolean) => State

const TOKEN =
  /\\(?:[pu]\{[\w=]+\}|ud[89ab]\w\w\\ud[c-f]\w\w|u[\da-f]{4}|x[\da-f]{2}|c[a-z]|0[0-7]{1,2}|.)|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|<[^>]*>|:))?|(?:[*+?]|\{\d+,?\d*\})\??|./gisu
const QUANTIFIER = /^(?:[*+?]|\{(\d+)(,?)(\d*))/

function native(source: string): RegExp {
  try {
    return new RegExp(source, 'u')
  } catch {
    // Patterns written for other languages often hold `\_` or `[\w-.]`, which only the older syntax allows.
    return new RegExp(source)
  }
}

/** The states that are live at one position. Remembering which follows which makes this a lazily built DFA. */
interface Frontier {
  /** Indexes of the steps that wait for a character. */
  waiting: number[]
  matched: boolean
  /** Set when lookaround or `\b` took part, so that the same character may lead elsewhere next time. */
  local: boolean
  /** Numbers the frontier, so that each state joins it once. */
  id: number
  next: Frontier[]
}

let text = ''
let clock = 0
let building: Frontier

const frontier = (): Frontier => ({ waiting: [], matched: false, local: false, id: ++clock, next: [] })

const accept: State = () => {
  building.matched = true
}

/** Compiles an ECMAScript pattern. `grow` is told of everything built, and throws when that is too much. */
export function compilePattern(source: string, grow: (size: number) => void): (text: string) => boolean {
  // The engine takes far longer to build a Unicode property than any other class.
  grow(source.length + source.split(/\\p/i).length * 50)
  const whole = native(source)
  // In the older syntax, `\c` before anything but a letter is two characters, and `\C`, `\X` and `\U` are letters.
  const tokens = (source.match(TOKEN) ?? []).flatMap((token) =>
    token === '\\c' ? ['\\\\', 'c'] : /^\\[CXU]\w+$/.test(token) ? [...token.slice(1)] : token,
  )
  if (tokens.some((token, index) => /^(\\[1-9k]|\(\?$)/.test(token + tokens[index + 1])))
    throw new Error('backreferences and inline flags are not supported')

  // `^.{1,65536}$` has nothing to retry, and would need a state for each count.
  if (tokens.length < 5 && tokens[0] === '^' && /^\{.*\d\}/.test(`${tokens[2]}`))
    return (value) => {
      spend(value.length)
      return whole.test(value)
    }

  const steps: ((code: number, at: number) => void)[] = []
  /** How many more frontiers may be remembered. */
  let room = source.length + 32

  function searcher(start: State, back: boolean, anywhere?: boolean): (at: number) => boolean {
    const origin = frontier()
    const known = new Map<string, Frontier>()
    const advance = (from: Frontier, code: number, at: number, slot: number) => {
      const outer = building
      const built = frontier()
      building = built
      spend(from.waiting.length + 8)
      for (const index of from.waiting) steps[index]?.(code, at)
      if (anywhere || from === origin) start(at)
      building = outer
      if (code > 127 || built.waiting.length > 32) return built
      const key = `${built.waiting}${built.matched}`
      if (!known.has(key) && room-- > 0) known.set(key, built)
      const same = known.get(key)
      if (same && !built.local) from.next[slot] = same
      return same ?? built
    }
    return (first) => {
      const { length } = text
      let at = first
      // `^` and `$` depend on whether a position is at an edge, so that is part of the slot.
      let slot = (at ? 0 : 1) + (at < length ? 0 : 2)
      let here = origin.next[slot] ?? advance(origin, 0, at, slot)
      const end = back ? 0 : length
      while (!here.matched && (anywhere || here.waiting.length) && at !== end) {
        const from = back ? at - ((text.codePointAt(at - 2) as number) > 0xffff ? 2 : 1) : at
        const code = text.codePointAt(from) as number
        at = back ? from : at + (code > 0xffff ? 2 : 1)
        slot = code * 2 + (at === end ? 1 : 0)
        here = here.next[slot] ?? advance(here, code, at, slot)
      }
      spend(Math.abs(at - first) + 2)
      return here.matched
    }
  }

  const fork = (...states: State[]): State => {
    let visited = 0
    grow(states.length)
    return (at) => {
      if (visited === building.id) return
      visited = building.id
      spend(states.length)
      for (const state of states) state(at)
    }
  }

  const assertion =
    (holds: (at: number) => boolean, local?: boolean): Piece =>
    (next) =>
      fork((at) => {
        if (local) building.local = true
        if (holds(at)) next(at)
      })

  function atom(token: string): Piece {
    if (token === '^' || token === '$') return assertion((at) => at === (token === '^' ? 0 : text.length))
    if (/^\\b/i.test(token))
      return assertion(
        (at) => (/\w/.test(text[at - 1] ?? '') !== /\w/.test(text[at] ?? '')) === (token === '\\b'),
        true,
      )
    if (token[0] === '(') {
      const group = alternatives()
      if (!/[=!]$/.test(token)) return group
      const back = token[2] === '<'
      const search = searcher(group(accept, back), back)
      return assertion((at) => search(at) === token.endsWith('='), true)
    }
    const character = native(`^${token}`)
    return (next) => {
      grow(1)
      const index = steps.push((code, at) => {
        spend(2)
        if (character.test(String.fromCodePoint(code))) next(at)
      })
      return () => building.waiting.push(index - 1)
    }
  }

  const repeat =
    (piece: Piece, min: number, max: number): Piece =>
    (next, back) => {
      const exit = fork(next)
      let state = exit
      if (max === Infinity) {
        state = fork((at) => body(at), exit)
        const body = piece(state, back)
      } else for (let count = min; count < max; count++) state = fork(piece(state, back), exit)
      for (let count = 0; count < min; count++) state = piece(state, back)
      return state
    }

  let index = 0
  function alternatives(): Piece {
    let pieces: Piece[] = []
    const choices = [pieces]
    for (let token = tokens[index++]; token && token !== ')'; token = tokens[index++]) {
      const [sign, least, comma, most] = QUANTIFIER.exec(token) ?? []
      if (token === '|') {
        pieces = []
        choices.push(pieces)
      } else if (sign) {
        const min = +(least ?? sign === '+')
        const max = sign === '?' ? 1 : least && !comma ? min : +(most || Infinity)
        pieces.push(repeat(pieces.pop() as Piece, min, max))
      } else pieces.push(atom(token))
    }
    return (next, back) => {
      const exit = fork(next)
      return fork(
        ...choices.map((row) => (back ? row : [...row].reverse()).reduce((state, piece) => piece(state, back), exit)),
      )
    }
  }

  const search = searcher(alternatives()(accept, false), false, tokens[0] !== '^' || tokens.includes('|'))
  return (value) => {
    text = value
    const found = search(0)
    text = ''
    return found
  }
}
