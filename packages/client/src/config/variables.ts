import { isObject } from '@ferrule/jsonrpc'
import { nearest } from '@ferrule/protocol'
import { fault } from './problems.js'
import type { ConfigOptions } from './types.js'

/** An escaped opening, a reference whose default may hold one more, or an opening that is never closed. */
export const REFERENCE = /\$\$\{|\$\{([^{}]*(?:\$\{[^{}]*\}[^{}]*)?)\}|\$\{/g

/** Stands in a backup where a secret was. */
export const OMITTED = `\${secret:omitted}`

const LITERALLY = 'For the text itself, write $${.'
const MAX_DEPTH = 32

/**
 * Rewrites a dialect's string in the one syntax that `expand` reads and backups store.
 * Where the host is unknown, a credential that is nothing but `$NAME` or `Bearer $NAME` is taken for a reference.
 */
export function toTemplate(text: string, variables: ConfigOptions['variables'], credential = false): string {
  if (variables === 'none') return text.replaceAll('${', () => '$${')
  if (variables === 'bare') return text.replace(/\$\$|\$([A-Za-z_]\w*)/g, (all, name) => (name ? `\${${name}}` : all))
  return !variables && credential ? text.replace(/^(\w+ )?\$([A-Z_][A-Z\d_]*)$/, `$1\${$2}`) : text
}

/** Fills in references, once: what a variable holds is never read as a template. `keep` names those to leave. */
export function expand(template: string, options: ConfigOptions, keep?: (name: string) => boolean): string {
  const { env = {}, inputs = {}, workspace, home, pathSeparator = '/' } = options
  const unset = (name: string, remedy: string): never => fault(`uses \${${name}}, ${remedy}`, 'unset_variable')
  const builtIn = new Map([
    ['workspaceFolder', workspace],
    ['workspaceFolderBasename', workspace?.split(/[\\/]/).findLast(Boolean)],
    ['userHome', home],
    ['pathSeparator', pathSeparator],
    ['/', pathSeparator],
  ])
  return template.replace(REFERENCE, (all, body?: string) => {
    if (all === '$${') return '${'
    if (all === OMITTED) {
      fault('was left out of this backup. Fill it in, or export again with secrets: true.', 'secret_omitted')
    }
    if (body === undefined) return fault(`has a \${ that is never closed. ${LITERALLY}`)
    if (builtIn.has(body)) {
      return builtIn.get(body) ?? unset(body, `so it needs the ${body === 'userHome' ? 'home' : 'workspace'} option.`)
    }
    if (body.startsWith('input:')) {
      const value = inputs[body.slice(6)]
      if (typeof value === 'string') return value
      return unset(JSON.stringify(body).slice(1, -1), 'which has no value. Give one in the inputs option.')
    }
    const [, name, fallback] =
      /^(?:env:)?([A-Za-z_][\w()]*)(?::-(.*))?$/s.exec(body) ??
      fault(`has a kind of variable that cannot be filled in. Use \${NAME} or \${NAME:-default}. ${LITERALLY}`)
    const value = typeof env[name as string] === 'string' ? env[name as string] : undefined
    if (fallback !== undefined) return value || expand(fallback, options)
    if (value !== undefined) return value
    if (body === name && keep?.(name)) return all
    const hint = nearest(name as string, [...builtIn.keys(), ...Object.keys(env).filter((key) => env[key])])
    return unset(
      name as string,
      `which is not set. Set it, or write \${${name}:-default}.${hint ? ` Did you mean ${hint}?` : ''}`,
    )
  })
}

/** Copies a value as JSON data with each string mapped. A cycle, or nesting past all reason, ends in null. */
export function mapStrings(
  value: unknown,
  map: (text: string, path: string[]) => string,
  path: string[] = [],
  parents: unknown[] = [],
): unknown {
  if (value instanceof URL || value instanceof Date) return map(String(value.toJSON()), path)
  if (typeof value === 'string') return map(value, path)
  if (typeof value === 'boolean' || Number.isFinite(value)) return value
  if (path.length > MAX_DEPTH || parents.includes(value)) return null
  const child = (item: unknown, key: string | number): unknown =>
    mapStrings(item, map, [...path, String(key)], [...parents, value])
  if (Array.isArray(value)) return value.map(child)
  if (!isObject(value)) return null
  const entries = Object.entries(value).filter(([, item]) => item !== undefined)
  return Object.fromEntries(entries.map(([key, item]) => [key, child(item, key)]))
}
