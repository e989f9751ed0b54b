// A backtracking RegExp can take exponential time, and cannot be interrupted. So a pattern runs as a set of parallel
// states (Thompson's construction), paying for each step, and RegExp only decides what a single character matches.
import { spend } from './run.js'

/** Follows every transition that needs no character, from the position `at`. */
type State = (at: number) => void
/** Builds a piece's states in front of `next`. Lookbehind is built `back` to front. */
type Piece = (next: State, back: boolean) => State

const TOKEN =
  /\\(?:[pu]\{[\w=]+\}|ud[89ab]\w\w\\ud[c-f]\w\w|u[\da-f]{4}|x[\da-f]{2}|c[a-z]|.)|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|<[^>]*>|:))?|(?:[*+?]|\{\d+,?\d*\})\??|./gisu
const QUANTIFIER = /^(?:[*+?]|\{(\d+)(,?)(\d*))/

function native(source: string): RegExp {
  try {
    return new RegExp(source, 'u')
  } catch {
    // Patterns written for other languages often hold `\_` or `[\w-.]`, which only the older syntax allows.
    return new RegExp(source)
  }
}

let text = ''
let waiting: ((code: number, at: number) => void)[] = []
let matched = false
/** Numbers the positions visited, so that a state is entered once at each. */
let clock = 0
let now = 0

const accept: State = () => {
  matched = true
}

function search(start: State, at: number, back: boolean, anywhere?: boolean): boolean {
  const outer = [waiting, matched, now] as const
  waiting = []
  matched = false
  now = ++clock
  start(at)
  while (!matched && (anywhere || waiting.length) && at !== (back ? 0 : text.length)) {
    const code = text.codePointAt(back ? at - ((text.codePointAt(at - 2) as number) > 0xffff ? 2 : 1) : at) as number
    const states = waiting
    at += (back ? -1 : 1) * (code > 0xffff ? 2 : 1)
    waiting = []
    now = ++clock
    spend(states.length + 1)
    for (const state of states) state(code, at)
    if (anywhere) start(at)
  }
  const result = matched
  ;[waiting, matched, now] = outer
  return result
}

/** Compiles an ECMAScript pattern. `grow` is told of everything built, and throws when that is too much. */
export function compilePattern(source: string, grow: (size: number) => void): (text: string) => boolean {
  grow(source.length)
  const whole = native(source)
  const tokens: string[] = source.match(TOKEN) ?? []
  if (tokens.some((token) => /^\\[1-9k]/.test(token))) throw new Error('backreferences are not supported')

  // Anchored, with no group or choice and at most one repetition: backtracking has little to retry.
  if (tokens[0] === '^' && tokens.length < 9 && !tokens.some((token) => /^[(|]/.test(token)))
    if (tokens.filter((token) => QUANTIFIER.test(token)).length < 2)
      return (value) => {
        spend(value.length)
        return whole.test(value)
      }

  const fork = (...states: State[]): State => {
    let visited = 0
    grow(states.length)
    return (at) => {
      if (visited === now) return
      visited = now
      spend(states.length)
      for (const state of states) state(at)
    }
  }

  const assertion =
    (holds: (at: number) => boolean): Piece =>
    (next) =>
      fork((at) => holds(at) && next(at))

  function atom(token: string): Piece {
    if (token === '^' || token === '$') return assertion((at) => at === (token === '^' ? 0 : text.length))
    if (/^\\b/i.test(token))
      return assertion((at) => (/\w/.test(text[at - 1] ?? '') !== /\w/.test(text[at] ?? '')) === (token === '\\b'))
    if (token[0] === '(') {
      const group = alternatives()
      if (!/[=!]$/.test(token)) return group
      const back = token[2] === '<'
      const start = group(accept, back)
      return assertion((at) => search(start, at, back) === token.endsWith('='))
    }
    const character = native(`^${token}`)
    const ascii: boolean[] = []
    return (next) => {
      grow(1)
      const step = (code: number, at: number) => {
        const matches = ascii[code] ?? character.test(String.fromCodePoint(code))
        if (code < 128) ascii[code] = matches
        if (matches) next(at)
      }
      return () => waiting.push(step)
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

  const start = alternatives()(accept, false)
  const anywhere = tokens[0] !== '^' || tokens.includes('|')
  return (value) => {
    text = value
    const found = search(start, 0, false, anywhere)
    text = ''
    return found
  }
}
