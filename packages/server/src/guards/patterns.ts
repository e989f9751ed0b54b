// Rules by pattern stand before a server whose way of reading names is unknown. So a rule applies if it fits any way
// that a server might read the name, and an exception counts only for the readings that it fits exactly.
import type { Rule } from './rule.js'

export interface Pattern {
  readonly rule: Rule
  /** Each spelling, split at its wildcards. */
  readonly globs: string[][]
  readonly exceptions: string[][]
}

const MAX_DECODINGS = 3
/** Reading a longer name in every way would be slow. */
const MAX_LENGTH = 65_536

/** Taking the first place for each part is enough, so nothing backtracks. */
function fits(parts: string[], text: string): boolean {
  const first = parts[0] as string
  if (parts.length === 1) return text === first
  const last = parts.at(-1) as string
  if (!text.startsWith(first) || !text.endsWith(last)) return false
  let at = first.length
  for (const part of parts.slice(1, -1)) {
    const found = text.indexOf(part, at)
    if (found < 0) return false
    at = found + part.length
  }
  return at <= text.length - last.length
}

const decodeRun = (run: string): string =>
  new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => Number.parseInt(hex, 16)))

function decoded(uri: string): string {
  let text = uri.replace(/[\t\n\r]/g, '')
  for (let round = 0; round < MAX_DECODINGS; round++) text = text.replace(/(?:%[\da-f]{2})+/gi, decodeRun)
  return text.normalize()
}

/** Where `..` leads depends on when a server decodes and what it takes for a slash, so it may lead anywhere. */
const mayLeadAnywhere = (uri: string): boolean => /(^|[\\/:])\.\.(?![\w.])|%[\da-f]{2}/i.test(decoded(uri))

/** As a server that decodes a URI and hands it to a file system would read it. */
function asPath(uri: string): string {
  const [, scheme = '', slashes = '', rest = ''] =
    /^([a-z][a-z\d+.-]*:)?([\\/]*)(.*)$/is.exec(decoded(uri.trim())) ?? []
  const segments = rest.split(/[\\/]+/).filter((segment) => segment !== '.')
  return `${scheme.toLowerCase()}${/^file:/i.test(scheme) ? '///' : slashes && '//'}${segments.join('/')}`
}

function spellings(uri: string): string[] {
  const all = [uri, asPath(uri)]
  if (URL.canParse(uri)) {
    const url = new URL(uri)
    const { search } = url
    url.username = url.password = url.hash = url.search = ''
    if (url.protocol === 'file:') url.host = ''
    all.push(url.href + search, asPath(url.href) + search)
  }
  return [...new Set(all)]
}

/** A server may ignore a query, a fragment or a trailing slash. */
function loosely(uri: string): string[] {
  const bare = uri.replace(/[?#].*/s, '').replace(/\/$/, '')
  return [uri, bare, `${bare}/`]
}

export function patternOf(text: string, except: readonly string[], rule: Rule, isUri: boolean): Pattern {
  const forms = (each: string) => (isUri ? spellings(each.replace(/\{[^{}]*\}/g, '*')) : [each])
  return {
    rule,
    globs: forms(text).map((form) => form.toLowerCase().split('*')),
    exceptions: except.flatMap(forms).map((form) => form.split('*')),
  }
}

export function rulesFor(patterns: readonly Pattern[], name: string, isUri: boolean): Rule[] {
  if (name.length > MAX_LENGTH || (isUri && mayLeadAnywhere(name))) return patterns.map(({ rule }) => rule)
  const readings = (isUri ? spellings(name) : [name]).map((exact) => {
    const folded = exact.trim().toLowerCase()
    return { exact, loose: isUri ? loosely(folded) : [folded] }
  })
  const applies = ({ globs, exceptions }: Pattern) =>
    readings.some(
      ({ exact, loose }) =>
        globs.some((glob) => loose.some((text) => fits(glob, text))) && !exceptions.some((glob) => fits(glob, exact)),
    )
  return patterns.filter(applies).map(({ rule }) => rule)
}
