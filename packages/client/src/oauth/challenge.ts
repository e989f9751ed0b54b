/** What a `WWW-Authenticate` header asks of an OAuth client. */
export interface Demand {
  /** In lower case. Empty if the header is missing. */
  schemes: string[]
  error?: string
  description?: string
  scopes: string[]
  resourceMetadata?: string
}

/** Characters outside RFC 6749's `scope-token` count as separators. */
export const scopesIn = (scope: unknown): string[] =>
  (typeof scope === 'string' && scope.match(/[!#-[\]-~]+/g)?.slice(0, 1000)) || []

export const union = (...lists: (string[] | undefined)[]): string[] => [...new Set(lists.flatMap((list) => list ?? []))]

export const includesAll = (held: string[] | undefined, wanted: string[]): boolean =>
  wanted.every((scope) => held?.includes(scope))

/** Reads the Bearer and DPoP challenges of a header that may hold several (RFC 9110, section 11.6.1). */
export function parseDemand(header: string | null | undefined): Demand {
  const schemes: string[] = []
  const params = new Map<string, string>()
  const part = /([^\s,="]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"?|([^\s,]*)))?/g
  for (const [, word = '', quoted, bare] of (header ?? '').slice(0, 16_384).matchAll(part)) {
    const name = word.toLowerCase()
    const value = quoted?.replace(/\\(.)/g, '$1') ?? bare
    if (value === undefined) schemes.push(name)
    else if (!params.has(name) && ['bearer', 'dpop'].includes(schemes.at(-1) ?? '')) params.set(name, value)
  }
  return {
    schemes,
    error: params.get('error'),
    description: params.get('error_description'),
    scopes: scopesIn(params.get('scope')),
    resourceMetadata: params.get('resource_metadata'),
  }
}
