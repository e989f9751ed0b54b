import { exportConfig, type HubConfig } from '@ferrule/client/config'
import { isObject } from '@ferrule/jsonrpc'
import type { RelaySettings } from '../relay/relay.js'
import { Secrets } from '../secrets.js'
import { type Lists, MASK } from './api.js'

/** A shorter value would be found by chance. It is masked only if it is surely a secret, and only as a whole word. */
const MIN_SECRET_LENGTH = 6
const MAX_STRING = 4000
const MAX_TOTAL = 16_000
const MAX_DEPTH = 32

const isLong = ({ length }: string) => length >= MIN_SECRET_LENGTH

const SECRET_KEY =
  /secret|pass(word|wd|phrase|code)|credential|cookie|authorization|(api|access|private)[_-]?key|(?<!progress)token$|^(pass|pwd|pin|otp|auth|requestState)$/i
const TOKEN =
  /\b(?:(?:sk|rk|gh[pousr]|github_pat|glpat|xox[a-z])[_-]|AKIA|AIza|eyJ)[\w.-]{12,}|(?<=\bBearer )[\w.~+/=-]{8,}/g
/** What the protocol reads, or sends back, and would break if it were changed. */
const MACHINERY = /^(type|mimeType|blob|method|mode|role|resultType|status|taskId|requestState|nextCursor)$/
/** What a call has to repeat from a definition or a schema. */
const IDENTIFIER = /^(name|type|enum|const|required|\$ref|x-mcp-header)$/
/** Tools often give JSON as text. The value may have been cut short. */
const JSON_MEMBER = /("([\w-]{1,40})"\s{0,3}:\s{0,3}")(?:[^"\\]|\\.)*/g

/** `data` is a server's own JSON, in which no name means anything to the protocol. */
type Part = 'message' | 'definition' | 'data'

function partAt(key: string, parent: Part): Part {
  if (parent !== 'message') return parent
  if (/^(structuredContent|_meta)$/.test(key)) return 'data'
  return /^(tools|prompts|requestedSchema)$/.test(key) ? 'definition' : parent
}

/** Hides the secrets of a config, and whatever looks like one, in text and JSON on their way to the page. */
export class Masker {
  private readonly stored: RegExp

  constructor(
    config: HubConfig,
    ownTokens: readonly string[],
    private readonly settings: RelaySettings,
  ) {
    // Whatever an export leaves out is a secret.
    const exported = exportConfig(config, { tables: [] }).mcp.servers
    const secrets = Object.entries(config.servers).flatMap(([name, server]) => {
      if (server.error) return []
      const shown = JSON.stringify(exported[name])
      const values =
        server.url === undefined
          ? [...Object.values(server.env), ...server.args.filter((arg) => !/^([\\/]|\w:\\)/.test(arg))]
          : [...Object.values(server.headers), server.url, server.oauth?.clientSecret ?? '']
      const parts = values
        .flatMap((value) => [value, ...value.split(/[\s=&?@:,]+/), ...(value.includes('://') ? value.split('/') : [])])
        .filter(isLong)
      return [...parts, ...new Secrets(server, settings).known].filter(
        (part) => !shown.includes(JSON.stringify(part).slice(1, -1)),
      )
    })
    const more = [...ownTokens, ...Object.values(settings.env ?? {})]
    const literals = [...new Set([...secrets, ...more.filter(isLong)])]
      .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
      .sort((a, b) => b.length - a.length)
      .map((secret) => {
        const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
        return isLong(secret) ? literal : `(?<![A-Za-z\\d])${literal}(?![A-Za-z\\d])`
      })
    this.stored = new RegExp(literals.join('|') || '(?!)', 'g')
  }

  text(text: string): string {
    return this.known(text)
      .replace(TOKEN, MASK)
      .replace(JSON_MEMBER, (all, start, key) => (SECRET_KEY.test(key) ? start + MASK : all))
  }

  /** A copy without the stored secrets, and otherwise complete. */
  whole<Value>(value: Value, part: Part = 'message'): Value {
    if (typeof value === 'string') return this.known(value) as Value
    if (Array.isArray(value)) return value.map((item) => this.whole(item, part)) as Value
    if (!isObject(value)) return part === 'data' ? (this.number(value) as Value) : value
    const members = Object.entries(value).flatMap(([key, item]) => {
      const kept =
        part === 'message'
          ? MACHINERY.test(key) || (key === 'data' && 'mimeType' in value)
          : part === 'definition' && IDENTIFIER.test(key)
      if (kept && !isObject(item)) return [[key, item]]
      const masked = this.whole(item, partAt(key, part))
      // A form would send the mask. Without the field, the server takes its own default.
      if (part === 'definition' && key === 'default' && JSON.stringify(masked)?.includes(MASK)) return []
      return [[part === 'data' ? this.whole(key) : key, masked]]
    })
    return Object.fromEntries(members) as Value
  }

  /** `addresses` leads back from each masked URI, or masked start of a template, to the real one. */
  lists({ tools, prompts, resources, resourceTemplates }: Lists): { shown: Lists; addresses: Map<string, string> } {
    const addresses = new Map<string, string>()
    const address = (uri: unknown): string => {
      const [real = '', ...rest] = String(uri).split('{')
      let shown = this.whole(real)
      // Two addresses may differ only in what is masked.
      while (shown !== real && (addresses.get(shown) ?? real) !== real) shown = shown.replace(MASK, `${MASK}•`)
      if (shown !== real) addresses.set(shown, real)
      return [shown, ...this.whole(rest)].join('{')
    }
    const shown = {
      ...this.whole({ tools, prompts }),
      resources: resources.map((item) => ({ ...this.whole(item), uri: address(item.uri) })),
      resourceTemplates: resourceTemplates.map((item) => ({
        ...this.whole(item),
        uriTemplate: address(item.uriTemplate),
      })),
    }
    return { shown, addresses }
  }

  /** A login's tokens may change in the middle of a call, so they are looked up each time. */
  private known(text: string): string {
    return this.settings.loginTokens.mask(text, MASK).replace(this.stored, MASK)
  }

  private number(value: unknown): unknown {
    return typeof value === 'number' && this.whole(String(value)) === MASK ? MASK : value
  }

  /** A copy of bounded size, which says where it was cut. */
  json(root: unknown): unknown {
    let left = MAX_TOTAL
    const cut = (text: string): string => {
      const room = Math.max(40, Math.min(left, MAX_STRING))
      left -= Math.min(text.length, room)
      // Masking goes first and looks further, so that the cut leaves no half of a secret.
      const masked = this.text(text.slice(0, room + MAX_STRING))
      return text.length > room ? `${masked.slice(0, room)}… (${text.length} characters)` : masked
    }
    const copy = (value: unknown, depth: number): unknown => {
      left -= 8
      if (typeof value === 'string') return cut(value)
      if (!Array.isArray(value) && !isObject(value)) return this.number(value)
      if (depth > MAX_DEPTH) return '…'
      const list = Array.isArray(value)
      const keys = list ? value.keys() : Object.keys(value)
      const members: [string, unknown][] = []
      for (const key of keys) {
        const item = (value as Record<string, unknown>)[key]
        if (left <= 0) {
          members.push(['…', `… (${(list ? value : (keys as string[])).length - members.length} more)`])
          break
        }
        // A schema's `properties` has such names too, for values that only describe.
        const hidden = !list && SECRET_KEY.test(String(key)) && item !== undefined && !(isObject(item) && item.type)
        members.push([list ? '' : cut(String(key)), hidden ? MASK : copy(item, depth + 1)])
      }
      return list ? members.map(([, item]) => item) : Object.fromEntries(members)
    }
    return copy(root, 0)
  }
}
