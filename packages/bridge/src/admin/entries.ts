// An entry that comes from the page is a request: it may not read the bridge's environment, files or stored secrets.

import { parseStdioUrl } from '@ferrule/client/config'
import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { canonicalJson, excerpt } from '@ferrule/protocol'
import { OMITTED } from './api.js'

const VARIABLE = /\$\$\{|\$\{(workspaceFolder|userHome|secret:omitted)\}|\$\{[^{}]*\}?/g
/** Keys that fetch values from elsewhere. */
const POINTER = /^(envfile|envvars|envhttpheaders|bearertokenenvvar|headershelper)$/
/** Variables that decide what code runs, and would make the list of allowed commands mean nothing. */
const LOADER =
  /^(PATH(EXT)?|HOME|COMSPEC|(BASH_)?ENV|(LD|DYLD|NPM_CONFIG)_.*|NODE_(OPTIONS|PATH)|PYTHON(PATH|HOME|STARTUP)|(PERL5|RUBY)(OPT|LIB)|.*JAVA.*_OPTIONS)$/i

const fold = (key: string) => key.toLowerCase().replace(/[_-]/g, '')

/** Who gets an entry's secrets: its command, or its URL's origin. */
const recipientOf = (entry: JsonObject): string =>
  canonicalJson(
    Object.entries(entry)
      .filter(([key]) => /^(command|(http|server)?url)$/.test(fold(key)))
      .map(([key, value]) => [key, /^(?:http|ws)s?:\/\/[^/?#]+/i.exec(String(value))?.[0] ?? value])
      .sort(),
  )

interface Accepted {
  /** With a mark in the place of each value that is lacking. */
  entry: JsonObject
  /** Why it is not complete. */
  problem: string | undefined
  /** The stored values that went back in, of which the page has not seen all. */
  hidden: unknown[]
}

/**
 * Where `sent` repeats what the page was `shown`, the `stored` value goes back in, unless it would then reach
 * another recipient.
 */
export function acceptEntry(given: JsonObject, shown: JsonObject = {}, stored: JsonObject = {}): Accepted {
  const { url, ...rest } = given
  const sent = typeof url === 'string' && /^stdio:/i.test(url) ? { ...rest, ...parseStdioUrl(url) } : given
  const same = recipientOf(sent) === recipientOf(shown)
  const hidden: unknown[] = []
  let problem: string | undefined

  function restore(value: unknown, masked: unknown, real: unknown, path: string): unknown {
    if (Array.isArray(value)) {
      const places = (list: unknown, item: unknown) =>
        (Array.isArray(list) ? list : []).flatMap((other, at) => (other === item ? [at] : []))
      return value.map((item, at) => {
        // Arguments may have moved. Equal ones keep their order, and if their number has changed nobody can tell which went.
        const [now, before] = [places(value, item), places(masked, item)]
        const from = now.length === before.length ? before[now.indexOf(at)] : undefined
        return restore(item, from === undefined ? from : item, (real as unknown[] | undefined)?.[from ?? -1], path)
      })
    }
    if (isObject(value)) {
      const child = (parent: unknown, key: string) => (isObject(parent) ? parent[key] : undefined)
      const members = Object.entries(value).flatMap(([key, item]) => {
        const at = path ? `${path}.${key}` : key
        const unchanged = canonicalJson([item]) === canonicalJson([child(masked, key)])
        if (!path && POINTER.test(fold(key)) && !(same && unchanged))
          throw new TypeError(`${excerpt(key)} reads from this machine, so only a config file can set it`)
        if (fold(path) === 'env' && LOADER.test(key) && !(same && unchanged))
          throw new TypeError(`${excerpt(key)} decides what code runs, so only a config file or --env can set it`)
        return [[key, restore(item, child(masked, key), child(real, key), at)]]
      })
      return Object.fromEntries(members)
    }
    if (typeof value !== 'string' || /^(description|(in|ex)cludeTools)$/.test(path)) return value
    if (same && value === masked && real !== undefined && !String(real).includes(OMITTED)) {
      if (real !== value) hidden.push(real)
      return real
    }
    return value.replace(VARIABLE, (all, builtIn) => {
      if (all === '$${' || (builtIn && all !== OMITTED)) return all
      problem ??=
        all === OMITTED
          ? `Type the hidden value in ${excerpt(path)} again. A stored secret never goes to another address or command`
          : `${excerpt(path)} has a variable, and only a config file can use those. For the text itself, write $\${`
      return OMITTED
    })
  }
  return { entry: restore(sent, shown, stored, '') as JsonObject, problem, hidden }
}
