import type { JsonObject } from '@ferrule/jsonrpc'
import { nearest } from '@ferrule/protocol'
import { asTable, asText, Fault, fault, foldKey, keyOf, problemAt } from './problems.js'
import type { ConfigOptions, ConfigProblem, Reference } from './types.js'
import { expand, toTemplate } from './variables.js'

const words = (text: string): string[] => text.split(' ')

/** Keys that say where values come from. A backup keeps them, and drops the values that they brought. */
export const POINTER_KEYS = words('envFile env_vars env_http_headers bearer_token_env_var headersHelper')

/** Ignoring a slip in one of these could run a server with more than was meant: think of a lost `--read-only`. */
const RESTRICTING_KEYS = words(
  'enabled disabled includeTools excludeTools enabled_tools disabled_tools tools sandboxEnabled ' +
    'args env envFile cwd headers http_headers env_http_headers headersHelper',
)

const KEYS = [
  ...RESTRICTING_KEYS,
  ...words('command url httpUrl serverUrl type transport description deferred required oauth auth scopes timeout'),
  ...words('startup_timeout_ms startup_timeout_sec tool_timeout_ms tool_timeout_sec'),
  ...words('env_vars bearer_token bearer_token_env_var'),
]

/** Plausible guesses that are too far from the real key for `nearest`. */
const GUESSES: [RegExp, string][] = [
  [/^(allow(ed)?|only|whitelist(ed)?)tools?$|^(include|tools?)?(allow|white)list$|^included?$/, 'includeTools'],
  [
    /^(block(ed)?|den(y|ied)|disallow(ed)?|hidden)tools?$|^(tools?)?(deny|block|black)list$|^excluded?$/,
    'excludeTools',
  ],
  [/^(is)?(active|enabled)$/, 'enabled'],
  [/^arguments$/, 'args'],
  [/^environment$/, 'env'],
  [/^cmd$/, 'command'],
  [/^work(ing)?dir(ectory)?$/, 'cwd'],
]

/** Reads the keys of one entry. It keeps the first fault and goes on, so a broken entry still has its flags. */
export class EntryReader {
  error?: ConfigProblem
  readonly warnings: ConfigProblem[] = []
  readonly references: Reference[] = []
  private readonly spellings = new Map<string, string[]>()

  constructor(
    private readonly entry: JsonObject,
    private readonly key: string,
    readonly options: ConfigOptions,
  ) {
    for (const [name, value] of Object.entries(entry)) {
      if (value !== undefined) this.spellings.set(foldKey(name), [...(this.spellings.get(foldKey(name)) ?? []), name])
    }
  }

  fail(cause: unknown, ...path: string[]): undefined {
    const problem = problemAt(this.options.file, keyOf(this.key, ...path), cause)
    this.error ??= problem
  }

  warn(cause: Fault, ...path: string[]): undefined {
    this.warnings.push(problemAt(this.options.file, keyOf(this.key, ...path), cause))
  }

  attempt<T>(read: () => T, ...path: string[]): T | undefined {
    try {
      return read()
    } catch (cause) {
      return this.fail(cause, ...path)
    }
  }

  /** The keys, as written, that spell one of the space-separated `names`. */
  keys(names: string): string[] {
    return words(names).flatMap((name) => this.spellings.get(foldKey(name)) ?? [])
  }

  all<T>(names: string, read: (value: unknown, key: string) => T): NonNullable<T>[] {
    return this.keys(names)
      .map((key) => (this.entry[key] === null ? undefined : this.attempt(() => read(this.entry[key], key), key)))
      .filter((value): value is NonNullable<T> => value !== undefined)
  }

  /** Reads a setting that has several names, which have to agree. */
  one<T>(names: string, read: (value: unknown, key: string) => T): T | undefined {
    const [first, ...others] = this.all(names, read)
    if (others.some((other) => JSON.stringify(other) !== JSON.stringify(first))) {
      this.fail(new Fault(`has ${this.keys(names).join(' and ')}, which disagree. Keep one.`))
    }
    return first
  }

  /** Expands a string, and remembers how it was written if that differs from the result. */
  text(value: unknown, slot: string, finish = (text: string) => text, keep?: (name: string) => boolean): string {
    const written = asText(value)
    const template = toTemplate(written, this.options.variables, /^(env|headers|oauth)\./.test(slot))
    const text = finish(expand(template, this.options, keep))
    if (text.includes('\0')) fault('holds a NUL character. Remove it.')
    if (text !== written) this.references.push({ slot, template, value: text })
    return text
  }

  /** Reads tables such as `env`. Null is VS Code's way to leave a name out. */
  pairs(names: string, read: (name: string, value: unknown) => string, valid: RegExp): [string, string][] {
    const table = (value: unknown, key: string): [string, string][] =>
      Object.entries(asTable(value)).flatMap(([name, item]) => {
        // Such a name is often a whole pasted line, secret and all.
        if (!valid.test(name)) fault('has a name with a character that is not allowed. Write each as "NAME": "value".')
        if (item === null || item === undefined) return []
        return [[name, this.attempt(() => read(name, item), key, name) ?? '']]
      })
    return this.all(names, table).flat()
  }

  /** Records a value that a pointer key brought. */
  derived(slot: string, value: string): string {
    this.references.push({ slot, value })
    return value
  }

  /** Suggests the key that was meant. Keys that resemble none are other hosts' and pass. */
  checkSpelling(known = KEYS): void {
    const folded = new Set(known.map(foldKey))
    for (const [fold, [name = '']] of this.spellings) {
      // A leading `_`, `#` or `//` is how people comment a key out in JSON.
      if (folded.has(fold) || (/^[_#/$]/.test(name) && fold !== '_disabled')) continue
      const guess = GUESSES.find(([pattern, key]) => pattern.test(fold) && known.includes(key))
      const meant = guess?.[1] ?? nearest(name, known)
      if (!meant) continue
      const slip = new Fault(`is not a known key. Did you mean ${meant}?`, 'unknown_key')
      const noTarget = /^command$|url$/i.test(meant) && !this.keys('command url httpUrl serverUrl').length
      if (noTarget || RESTRICTING_KEYS.includes(meant)) this.fail(slip, name)
      else this.warn(slip, name)
    }
  }
}
