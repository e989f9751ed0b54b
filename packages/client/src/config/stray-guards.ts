import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { foldKey, keyOf } from './problems.js'

/** Reaches `mcp.bridge.servers.NAME.tools.PATTERN.roles`. */
const MAX_DEPTH = 7

/** Told by shape as well as by name, because other programs keep their own settings in the same file. */
function isGuard(parent: string, name: string, value: unknown): boolean {
  const has = (table: unknown, ...keys: string[]) =>
    [table].flat().some((each) => isObject(each) && Object.keys(each).some((key) => keys.includes(foldKey(key))))
  if (name === 'roles') return Array.isArray(value)
  if (name === 'apikeys') return Array.isArray(value) && has(value, 'key')
  if (name === 'jwt') return has(value, 'audience')
  if (name === 'ratelimit' || name === 'concurrency') return has(value, 'percaller', 'total')
  return /^(tools|prompts|resources|methods)$/.test(parent) && has(value, 'scopes', 'concurrency', 'maxresultbytes')
}

/** The key of the first of the bridge's guards that stands outside the `bridge` table, where it guards nothing. */
export function strayGuard(table: JsonObject, path: string[] = []): string | undefined {
  for (const [name, value] of Object.entries(table)) {
    if (/^(_|#|\/\/)/.test(name) || (path.length === 0 && name === 'bridge')) continue
    if (isGuard(path.at(-1) ?? '', foldKey(name), value)) return keyOf('', ...path, name)
    const found = isObject(value) && path.length < MAX_DEPTH && strayGuard(value, [...path, name])
    if (found) return found
  }
  return undefined
}
