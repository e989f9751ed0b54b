// What no rule fits is open, so a slip in a rule's pattern leaves the tool that was meant unguarded.
import { andThen, isObject, type JsonObject } from '@ferrule/jsonrpc'
import { type Middleware, nearest, type Tool } from '@ferrule/protocol'
import { guard } from '@ferrule/server'

const SLIPS: [RegExp, string][] = [
  [/\$\{/, 'Variables are not filled in here'],
  [/^\.[*+]$|[\^$|?()[\]{}\\]/, 'The only wildcard is *'],
  [/[,;]/, 'Write one rule for each name'],
  [
    /^$|^\s|\s$|[\p{C}\u00a0\uff01-\uff5e]/u,
    'It is empty, or has a stray space or an invisible or full-width character',
  ],
]

const patternsOf = (rules: JsonObject | undefined) => (isObject(rules?.tools) ? Object.keys(rules.tools) : [])

/** Throws for a pattern that was not written for the own names of these servers' tools. */
export function checkToolPatterns(rules: JsonObject | undefined, servers: string[]): void {
  for (const pattern of patternsOf(rules)) {
    const remedy = servers.some((server) => pattern.startsWith(`mcp__${server}__`))
      ? "Use the server's own name for the tool, without the prefix"
      : SLIPS.find(([slip]) => slip.test(pattern))?.[1]
    if (remedy) throw new TypeError(`The rule for tool ${JSON.stringify(pattern)} would fit nothing. ${remedy}`)
  }
}

/** Reports the rules that fit none of a server's tools, when it first lists them all. */
export function reportUnfitting(
  server: string,
  rules: JsonObject | undefined,
  log: (line: string) => void,
): Middleware {
  let unchecked = patternsOf(rules)
  return (next) => (call) => {
    if (unchecked.length === 0 || call.method !== 'tools/list' || call.params.cursor !== undefined) return next(call)
    return andThen(next(call), (page) => {
      if (page.nextCursor !== undefined || !Array.isArray(page.tools)) return page
      const names = page.tools.map((tool: Tool) => String(tool?.name))
      for (const pattern of unchecked) {
        const shut = guard({ tools: { [pattern]: { roles: [] } } })
        if (names.some((name) => !shut.allows(call, 'tools', name))) continue
        const meant = nearest(pattern, names)
        const hint = meant ? ` Did you mean ${JSON.stringify(meant)}?` : ''
        log(`The rule for tool ${JSON.stringify(pattern)} guards nothing: "${server}" lists no such tool.${hint}`)
      }
      unchecked = []
      return page
    })
  }
}
