import { exportConfig, type HubConfig } from '@ferrule/client/config'
import { isObject } from '@ferrule/jsonrpc'

const MASK = '••••••'
/** A shorter value would be found by chance in ordinary text. */
const MIN_SECRET_LENGTH = 6
const MAX_STRING = 4000
const MAX_TOTAL = 16_000
const MAX_DEPTH = 32

const SECRET_KEY =
  /secret|pass(word|wd|phrase|code)|credential|cookie|authorization|(api|access|private)[_-]?key|(?<!progress)token$|^(pass|pwd|pin|otp|auth|requestState)$/i
const TOKEN =
  /\b(?:(?:sk|rk|gh[pousr]|github_pat|glpat|xox[a-z])[_-]|AKIA|AIza|eyJ)[\w.-]{12,}|(?<=\bBearer )[\w.~+/=-]{8,}/g
/** What the protocol reads, or sends back, and would break if it were changed. */
const MACHINERY =
  /^(type|mimeType|blob|method|mode|role|resultType|status|taskId|requestState|nextCursor|requestedSchema|tools)$/
/** Tools often give JSON as text. The value may have been cut short. */
const JSON_MEMBER = /("([\w-]{1,40})"\s{0,3}:\s{0,3}")(?:[^"\\]|\\.)*/g

/** Hides the secrets of a config, and whatever looks like one, in text and JSON on their way to the page. */
export class Masker {
  private readonly stored: RegExp

  constructor(config: HubConfig, more: readonly string[]) {
    // Whatever an export leaves out is a secret.
    const exported = exportConfig(config, { tables: [] }).mcp.servers
    const secrets = Object.entries(config.servers).flatMap(([name, server]) => {
      if (server.error) return []
      const shown = JSON.stringify(exported[name])
      const values =
        server.url === undefined
          ? [...Object.values(server.env), ...server.args.filter((arg) => !/^([\\/]|\w:\\)/.test(arg))]
          : [...Object.values(server.headers), server.url, server.oauth?.clientSecret ?? '']
      return values
        .flatMap((value) => [value, ...value.split(/[\s=&?@:,]+/), ...(value.includes('://') ? value.split('/') : [])])
        .filter((part) => !shown.includes(JSON.stringify(part).slice(1, -1)))
    })
    const literals = [...new Set([...secrets, ...more])]
      .filter(({ length }) => length >= MIN_SECRET_LENGTH)
      .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
      .sort((a, b) => b.length - a.length)
      .map((secret) => secret.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    this.stored = new RegExp(literals.join('|') || '(?!)', 'g')
  }

  text(text: string): string {
    return text
      .replace(this.stored, MASK)
      .replace(TOKEN, MASK)
      .replace(JSON_MEMBER, (all, start, key) => (SECRET_KEY.test(key) ? start + MASK : all))
  }

  /** A copy without the stored secrets, and otherwise complete. */
  whole<Value>(value: Value, structured = false): Value {
    if (typeof value === 'string') return value.replace(this.stored, MASK) as Value
    if (Array.isArray(value)) return value.map((item) => this.whole(item, structured)) as Value
    if (!isObject(value)) return value
    const kept = (key: string) => !structured && (MACHINERY.test(key) || (key === 'data' && 'mimeType' in value))
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        kept(key) ? item : this.whole(item, structured || key === 'structuredContent'),
      ]),
    ) as Value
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
      if (!Array.isArray(value) && !isObject(value)) return value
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
