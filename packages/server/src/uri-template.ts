// RFC 6570 defines only expansion. Matching is its inverse here, without a RegExp, so that no URI can make it backtrack.
import { FerruleError } from '@ferrule/jsonrpc'

const MAX_URI_LENGTH = 65_536
const MAX_STEPS = 128

type Value = string | string[]

interface Variable {
  name: string
  exploded: boolean
  /** The most characters that the value may have, as in `{name:3}`. */
  limit: number
}

/** Fixed text, followed by a run of characters if the step has variables. */
interface Step {
  prefix: string
  operator?: string
  /** One variable, or for `name=value` pairs, every variable that may appear among them. */
  variables?: Variable[]
  separator?: string
  /** The characters that end the run. */
  stops?: string
  /** How many of the next steps cannot appear without this one, as `,b` cannot in `{#a,b}`. */
  leads?: number
}

/** For each operator: what starts its expansion, what separates its values, and what a value cannot hold. */
const OPERATORS: Record<string, [first: string, separator: string, stops: string]> = {
  '': ['', ',', '/?#'],
  '+': ['', ',', ''],
  '#': ['#', ',', ''],
  '.': ['.', '.', '/?#'],
  '/': ['/', '/', '/?#'],
  ';': [';', ';', '/?#'],
  '?': ['?', '&', '#'],
  '&': ['&', '&', '#'],
}

const VARIABLE = /^((?:\w|%[\da-f]{2})(?:\.?(?:\w|%[\da-f]{2}))*)(?:(\*)|:([1-9]\d{0,3}))?$/i

const isNamed = (step?: Step) => step?.separator === ';' || step?.separator === '&'
/** An expression with a leading mark can expand to nothing. `{id}` and `{+path}` must have a value. */
const isOptional = (step?: Step) => !!step?.operator && step.operator !== '+'

/** Gives `é`, `%c3%a9` and `%C3%A9` one spelling. Throws on a lone surrogate. */
const normalize = (text: string) =>
  text.replace(/%[\da-f]{2}|[^!-~]+/gi, (part) => (part[0] === '%' ? part.toUpperCase() : encodeURI(part)))

/** Each template in turn is tried on the same URI. */
let latest = { uri: '', normal: '' }

/** False within the escapes of one character. */
const isBoundary = (uri: string, at: number) =>
  uri[at - 1] !== '%' && uri[at - 2] !== '%' && !(uri[at] === '%' && '89AB'.includes(uri[at + 1] ?? ''))

function parse(template: string): Step[] {
  const refuse = (problem: string): never => {
    throw new FerruleError('invalid_uri_template', `Invalid URI template ${JSON.stringify(template)}: ${problem}`)
  }
  if (typeof template !== 'string') refuse('expected a string')
  const steps: Step[] = []
  template.split(/\{([^{}]*)\}/).forEach((part, index) => {
    if (index % 2 === 0) {
      if (/[{}]/.test(part)) refuse('a brace has no partner. Write a literal brace as %7B or %7D')
      if (/%(?![\da-f]{2})|\p{Cs}/iu.test(part)) refuse('it has a broken escape. Write a literal % as %25')
      if (part) steps.push({ prefix: normalize(part) })
      return
    }
    const operator = part[0] && part[0] in OPERATORS ? part[0] : ''
    const [first, separator, stops] = OPERATORS[operator] as [string, string, string]
    const variables = part
      .slice(operator.length)
      .split(',')
      .map((text): Variable => {
        const [, name = '', star, limit = Infinity] =
          VARIABLE.exec(text) ?? refuse(`in {${part}}, expected name, name* or name:3, of letters, digits, _ and .`)
        return { name, exploded: !!star, limit: +limit }
      })
    const step: Step = { prefix: first, operator, variables, separator, stops }
    const previous = steps.at(-1)
    if (isNamed(step)) {
      // `{?a}{&b}` is one query, whose pairs come in any order.
      if (previous?.separator === separator) step.variables = previous.variables
      if (step.variables !== variables) step.variables?.push(...variables)
      steps.push(step)
    } else
      variables.forEach((variable, position) => {
        const others = stops.replace(separator, '')
        // Under these operators a value may hold the separator itself, so the last one takes what is left.
        const takesRest = position === variables.length - 1 && ['.', '+', '#'].includes(operator)
        steps.push({
          ...step,
          prefix: position ? separator : first,
          variables: [variable],
          stops: variable.exploded ? others : variables.length > 1 && !takesRest ? stops + separator : stops,
          leads: operator === '#' && position === 0 ? variables.length - 1 : 0,
        })
      })
  })
  if (steps.length > MAX_STEPS) refuse(`it has over ${MAX_STEPS} parts`)
  return steps
}

/** For each step, the positions from which it and the steps after it can match the rest of the URI. */
function reachable(steps: Step[], uri: string): Uint8Array[] {
  let next = new Uint8Array(uri.length + 1)
  next[uri.length] = 1
  const rows = [next]
  for (const step of [...steps].reverse()) {
    const { prefix, stops } = step
    const optional = isOptional(step)
    const row = new Uint8Array(uri.length + 1)
    const without = rows[rows.length - 1 - (step.leads ?? 0)] as Uint8Array
    /** Whether a run that has come as far as `at` can end well, there or later. */
    let ends = false
    for (let at = uri.length; at >= 0; at--) {
      const extends_: boolean = ends && stops !== undefined && !stops.includes(uri[at] as string)
      ends = extends_ || (next[at] === 1 && isBoundary(uri, at))
      const start = at - prefix.length
      if (start >= 0 && (optional || stops === undefined ? ends : extends_) && uri.startsWith(prefix, start))
        row[start] = 1
      if (optional && without[at]) row[at] = 1
    }
    rows.push(row)
    next = row
  }
  return rows.reverse()
}

/** Where a run ends, or -1: as late as it can, unless that would take the text of an optional step after it. */
function endOf(step: Step, uri: string, start: number, next: Uint8Array, shortest: boolean): number {
  let room = isNamed(step) ? Infinity : (step.variables?.[0]?.limit as number)
  let end = -1
  for (let at = start; at <= uri.length; at++) {
    if (isBoundary(uri, at)) {
      if (room-- < 0) break
      if (next[at] && (at > start || isOptional(step))) end = at
      if (shortest && end > start) break
    }
    if (step.stops?.includes(uri[at] as string)) break
  }
  return end
}

/** The variables that a run of text gives values to, still percent-encoded. */
function valuesIn(step: Step, text: string): [Variable, Value][] {
  const { variables = [], separator = '' } = step
  if (!isNamed(step)) return variables.map((variable) => [variable, variable.exploded ? text.split(separator) : text])
  const parts = text.split(separator)
  return variables.flatMap((variable): [Variable, Value][] => {
    const name = normalize(variable.name)
    const own = parts.filter((pair) => pair === name || pair.startsWith(`${name}=`))
    const values = own.map((pair) => pair.slice(name.length + 1))
    return variable.exploded && own.length ? [[variable, values]] : values.map((value) => [variable, value])
  })
}

/** Decodes the values, and reconciles a variable that appears twice, as in `{term:1}/{term}`. */
function collect(found: [Variable, Value][]): Record<string, Value> | undefined {
  const values = new Map<string, Value>()
  for (const [variable, raw] of found.sort(([a], [b]) => Math.min(b.limit, 1e4) - Math.min(a.limit, 1e4))) {
    const { name, limit } = variable
    const value = typeof raw === 'string' ? decodeURIComponent(raw) : raw.map(decodeURIComponent)
    const whole = values.get(name) ?? value
    const expected = limit < Infinity ? [...whole].slice(0, limit).join('') : whole
    if (expected !== value && JSON.stringify(expected) !== JSON.stringify(value)) return
    values.set(name, whole)
  }
  return Object.fromEntries(values)
}

/** An RFC 6570 template, such as `repo://{owner}/{name}{/path*}{?ref}`, that matches URIs in linear time. */
export class UriTemplate {
  /** The names of the variables, in order and each once. */
  readonly variables: string[]
  readonly #steps: Step[]

  /** @throws FerruleError `invalid_uri_template` */
  constructor(template: string) {
    this.#steps = parse(template)
    this.variables = [...new Set(this.#steps.flatMap((step) => step.variables ?? []).map(({ name }) => name))]
  }

  /** The percent-decoded variables of a URI that fits. A value can hold anything, including `/` and `..`. */
  match(uri: string): Record<string, string | string[]> | undefined {
    if (uri.length > MAX_URI_LENGTH) return
    try {
      if (latest.uri !== uri) latest = { uri, normal: normalize(uri) }
      return this.#match(latest.normal)
    } catch (error) {
      // No value expands to a broken escape.
      if (!(error instanceof URIError)) throw error
    }
  }

  #match(uri: string): Record<string, Value> | undefined {
    const steps = this.#steps
    if (steps[0] && !steps[0].variables && !uri.startsWith(steps[0].prefix)) return
    const rows = reachable(steps, uri)
    if (!rows[0]?.[0]) return
    const found: [Variable, Value][] = []
    let at = 0
    let pairs = ''
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index] as Step
      const start = at + step.prefix.length
      const next = rows[index + 1] as Uint8Array
      const following = steps[index + 1]
      if (!step.variables) {
        at = start
        continue
      }
      const end = uri.startsWith(step.prefix, at) ? endOf(step, uri, start, next, isOptional(following)) : -1
      if (end < 0) {
        index += step.leads ?? 0
        if (!(isOptional(step) && rows[index + 1]?.[at])) return
      } else {
        at = end
        if (isNamed(step)) pairs += step.separator + uri.slice(start, end)
        else found.push(...valuesIn(step, uri.slice(start, end)))
      }
      if (pairs && following?.variables !== step.variables) {
        for (const entry of valuesIn(step, pairs)) found.push(entry)
        pairs = ''
      }
    }
    return collect(found)
  }
}

/** The record that `match` gives for a template literal. */
export type TemplateVariables<T extends string> = string extends T
  ? Record<string, string | string[]>
  : Fields<Specs<T>> extends infer Both
    ? { [K in keyof Both]: Both[K] }
    : never

/** Every variable as written, with `?` before it if it is optional. */
type Specs<T, Found = never> = T extends `${string}{${infer Body}}${infer Rest}`
  ? Specs<
      Rest,
      | Found
      | (Body extends `${'#' | '.' | '/' | ';' | '?' | '&'}${infer List}`
          ? `?${Split<List>}`
          : Split<Body extends `+${infer List}` ? List : Body>)
    >
  : Found

type Split<List extends string> = List extends `${infer Head},${infer Tail}` ? Head | Split<Tail> : List
type NameOf<Spec> = Spec extends `${infer Name}*` ? Name : Spec extends `${infer Name}:${string}` ? Name : Spec & string
type ValueOf<Spec> = Spec extends `${string}*` ? string[] : string
type Fields<All extends string> = { [S in All as S extends `?${string}` ? never : NameOf<S>]: ValueOf<S> } & {
  [S in All as S extends `?${infer Spec}` ? NameOf<Spec> : never]?: ValueOf<S>
}
