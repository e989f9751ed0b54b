// Walks a schema document: dialects, identifiers, references and the limits on its size.
import { FerruleError, isObject, type JsonObject, messageOf } from '@ferrule/jsonrpc'
import { clip, type Issue, quote } from './issues.js'
import { compileKeywords, isString, type Source } from './keywords.js'
import { compilePattern } from './pattern.js'
import { type Check, fail, run, scope, spend } from './run.js'

const MAX_DEPTH = 128
const MAX_CHARACTERS = 1e6
const MAX_SUBSCHEMAS = 10_000
const MAX_PATTERN_SIZE = 100_000

const DIALECT = /^https?:\/\/json-schema\.org\/(draft-07|draft\/2020-12)\/schema#?$/
/** The keywords whose subschemas apply to the very value that their parent does. */
const IN_PLACE = /Of$|^(not|if|then|else|depend.*)$/

interface Context {
  /** The URI of the schema resource, against which references resolve. */
  base: string
  draft7: boolean
}

interface Node extends Context {
  schema: unknown
  place: string
  check: Check
  /** The nodes applied to the same value. A loop through these would never end. */
  next: Node[]
  /** In the search for loops: true while on the path, false once cleared. */
  open?: boolean
}

function refuse(place: string, problem: string): never {
  throw new FerruleError('invalid_schema', `Invalid JSON Schema at ${clip(JSON.stringify(place))}: ${problem}`)
}

/** Runs a platform parser, and refuses the schema with its complaint. */
function parsed<T>(place: string, parse: () => T): T {
  try {
    return parse()
  } catch (error) {
    if (error instanceof FerruleError) throw error
    refuse(place, quote(messageOf(error).replace(/.*: /s, '')))
  }
}

function resolve(reference: string, base: string, place: string): [base: string, fragment: string] {
  const [uri, fragment = ''] = reference.split('#')
  if (reference.length > 2000 || base.length > 2000) refuse(place, 'the URI is over 2000 characters')
  return parsed(place, () => [uri ? new URL(uri, base).href : base, decodeURIComponent(fragment)])
}

function refuseLoops(node: Node): void {
  if (node.open) refuse(node.place, 'it refers to itself without descending into a property or item')
  if (node.open === false) return
  node.open = true
  node.next.forEach(refuseLoops)
  node.open = false
}

/**
 * Compiles JSON Schema 2020-12, or draft-07 where `$schema` says so. The function returned gives `undefined` for a
 * valid value. It never changes the value, and `format` is an annotation.
 *
 * @throws FerruleError `invalid_schema` for another dialect, a malformed keyword or a `$ref` outside the schema.
 */
export function compileSchema(schema: JsonObject | boolean): (value: unknown) => Issue[] | undefined {
  const nodes = new Map<unknown, Node>()
  /** Resources by `base#`, and anchors by `base#name`. */
  const named = new Map<string, Node>()
  const dynamic = new Map<string, Map<string, Node>>()
  const patterns = new Map<string, (text: string) => boolean>()
  const links: (() => void)[] = []
  let patternSize = 0

  const grow = (size: number) => {
    patternSize += size
    if (patternSize > MAX_PATTERN_SIZE) throw new Error('the patterns are too large')
  }

  const entering = (base: string, check: Check): Check =>
    dynamic.has(base)
      ? (value, seen) => {
          scope.push(base)
          const valid = check(value, seen)
          scope.pop()
          return valid
        }
      : check

  function locate(base: string, fragment: string, reference: string, place: string): Node {
    const resource = named.get(`${base}#`)
    if (!resource) refuse(place, `${quote(reference)} is another document, which is never fetched: copy it into $defs`)
    const anchored = named.get(`${base}#${fragment}`)
    if (anchored) return anchored
    let target = fragment[0] === '/' ? resource.schema : undefined
    for (const part of fragment.split('/').slice(1)) {
      const key = part.replaceAll('~1', '/').replaceAll('~0', '~')
      target = target && Object.hasOwn(target, key) ? (target as JsonObject)[key] : undefined
    }
    if (target === undefined) refuse(place, `${quote(reference)} points at nothing`)
    return compile(target, resource, resource.place + fragment, 0)
  }

  function link(node: Node, keyword: string, reference: string): Check {
    let check: Check
    // The target may lie later in the document, or around this very reference.
    links.push(() => {
      const place = `${node.place}/${keyword}`
      const [base, fragment] = resolve(reference, node.base, place)
      const target = locate(base, fragment, reference, place)
      if (keyword === '$ref' || !dynamic.get(base)?.has(fragment)) {
        check = entering(target.base, target.check)
        node.next.push(target)
      } else
        check = (value, seen) => {
          spend(scope.length)
          const outermost = scope.find((entered) => dynamic.get(entered)?.has(fragment)) ?? base
          return (dynamic.get(outermost)?.get(fragment) ?? target).check(value, seen)
        }
    })
    return (value, seen) => {
      spend(1)
      return check(value, seen)
    }
  }

  function compile(schema: unknown, { base, draft7 }: Context, place: string, depth: number): Node {
    const known = nodes.get(schema)
    if (known) return known
    const check = () => {
      spend(1)
      return schema === true || fail('is not allowed')
    }
    const node: Node = { schema, place, base, draft7, check, next: [] }
    if (typeof schema === 'boolean') return node
    if (!isObject(schema)) refuse(place, `expected a schema (an object or a boolean), got ${quote(schema)}`)
    if (depth > MAX_DEPTH) refuse(place, `it is nested over ${MAX_DEPTH} deep`)

    const read = <T>(keyword: string, test: (value: unknown) => unknown, expected: string) => {
      const value = schema[keyword]
      if (value !== undefined && !test(value))
        refuse(`${place}/${keyword}`, `expected ${expected}, got ${quote(value)}`)
      return value as T | undefined
    }
    const text = (keyword: string) => read<string>(keyword, isString, 'a string')
    const dialect = read<string>('$schema', (uri) => DIALECT.test(`${uri}`), 'the dialect 2020-12 or draft-07')
    if (dialect) node.draft7 = draft7 = dialect.includes('-07')

    const source: Source = {
      schema,
      draft7,
      read,
      keys: (keyword) => Object.keys(read(keyword, isObject, 'an object') ?? {}),
      one(keyword, key) {
        const whole = key === undefined
        if (whole && schema[keyword] === undefined) return
        const child = whole ? schema[keyword] : (schema[keyword] as JsonObject)[key]
        const compiled = compile(child, node, `${place}/${keyword}${whole ? '' : `/${key}`}`, depth + 1)
        if (IN_PLACE.test(keyword)) node.next.push(compiled)
        return compiled.check
      },
      list: (keyword) =>
        read<unknown[]>(keyword, (list) => Array.isArray(list) && list.length, 'an array of schemas')?.map(
          (_, index) => source.one(keyword, index) as Check,
        ),
      pattern(pattern, keyword) {
        const matches = patterns.get(pattern) ?? parsed(`${place}/${keyword}`, () => compilePattern(pattern, grow))
        patterns.set(pattern, matches)
        return matches
      },
    }

    // In draft-07 a reference replaces the keywords beside it.
    const replaced = draft7 && text('$ref') !== undefined
    const [id, fragment] = resolve((!replaced && text('$id')) || '', base, `${place}/$id`)
    const isResource = id !== base || place === '#'
    const dynamicAnchor = !draft7 && text('$dynamicAnchor')
    node.base = id
    if (isResource) named.set(`${id}#`, node)
    for (const anchor of [draft7 ? fragment : text('$anchor'), dynamicAnchor])
      if (anchor) named.set(`${id}#${anchor}`, node)
    if (dynamicAnchor) dynamic.set(id, (dynamic.get(id) ?? new Map()).set(dynamicAnchor, node))

    const definitions = draft7 ? 'definitions' : '$defs'
    for (const key of source.keys(definitions)) source.one(definitions, key)
    const references = (draft7 ? ['$ref'] : ['$ref', '$dynamicRef']).map(
      (keyword) => text(keyword) !== undefined && link(node, keyword, schema[keyword] as string),
    )
    node.check = replaced ? (references[0] as Check) : compileKeywords(source, references)
    if (isResource) node.check = entering(id, node.check)
    if (nodes.set(schema, node).size > MAX_SUBSCHEMAS) refuse(place, `there are over ${MAX_SUBSCHEMAS} subschemas`)
    return node
  }

  const { check } = parsed('#', () => {
    if (JSON.stringify(schema)?.length > MAX_CHARACTERS) refuse('#', `it is over ${MAX_CHARACTERS} characters`)
    const root = compile(schema, { base: 'schema://root/', draft7: false }, '#', 0)
    for (const connect of links) connect()
    nodes.forEach(refuseLoops)
    return root
  })
  return (value) => run(check, value)
}
