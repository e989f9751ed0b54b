import type { ServerConfig } from '@ferrule/client/config'
import { secretsOf } from '@ferrule/transports/client/node'
import type { Outbound } from './outbound.js'

const MAX_SECRETS = 1000
const NAME = String.raw`[\w-]{0,40}(?:(?<!progress)token|secret|password|passwd|api[_-]?key|authorization|cookie|session_?-?id)`
/** A value that its name gives away: in JSON, in JSON within a string, or in a query. */
const NAMED = new RegExp(
  String.raw`("${NAME}"\s?:\s?")(?:[^"\\]|\\.)*|(\\"${NAME}\\"\s?:\s?\\")[^"\\]*|([?&]${NAME}=)[^&\s"]*`,
  'gi',
)

function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/** What one server was trusted with, in each form in which it may repeat it. The check and the console both mask these. */
export class Secrets {
  #known: string[] = []

  constructor(server: ServerConfig, { env, inheritEnv }: Outbound) {
    if (server.error) return
    if (server.transport === 'stdio') {
      this.addNamed({ ...(inheritEnv && process.env), ...env, ...server.env })
      for (const [at, word] of server.args.entries()) {
        const [, name = server.args[at - 1]?.match(/^-.*/)?.[0] ?? '', value = word] =
          /^([\w-]+)=(.*)$/s.exec(word) ?? []
        this.addNamed({ [name]: value })
      }
      return
    }
    const { username, password, searchParams, pathname } = new URL(server.url)
    const login = [username, password].map(decoded)
    if (username || password) this.add(...login, Buffer.from(login.join(':')).toString('base64'))
    this.add(...searchParams.values(), ...(pathname.match(/[^/]{24,}/g) ?? []))
    this.addHeaders(server.headers)
  }

  get known(): readonly string[] {
    return this.#known
  }

  addHeaders(headers: Record<string, string>): void {
    for (const value of Object.values(headers)) this.add(value.replace(/^(bearer|basic|dpop) +/i, ''))
  }

  addNamed(values: Record<string, unknown>): void {
    const texts = Object.entries(values).filter((entry): entry is [string, string] => typeof entry[1] === 'string')
    this.add(...secretsOf(Object.fromEntries(texts)))
  }

  add(...values: string[]): void {
    const forms = values.flatMap((value) => [
      value,
      decoded(value),
      JSON.stringify(value).slice(1, -1),
      new URLSearchParams({ v: value }).toString().slice(2),
    ])
    const all = new Set([...this.#known, ...forms.filter((form) => form.length >= 4)])
    // Longest first, so that a secret which starts with another is masked whole.
    this.#known = [...all].slice(0, MAX_SECRETS).sort((a, b) => b.length - a.length)
  }

  mask(text: string): string {
    const masked = this.#known.reduce((rest, secret) => rest.replaceAll(secret, '***'), text)
    // A text that was cut short may end in the first part of a secret.
    const pieces = masked.split('…').map((piece, at, all) => (at < all.length - 1 ? this.#withoutStump(piece) : piece))
    return pieces.join('…').replace(NAMED, (_, json, nested, query) => `${json ?? nested ?? query}***`)
  }

  #withoutStump(text: string): string {
    for (const secret of this.#known) {
      for (let at = text.indexOf(secret.slice(0, 4)); at !== -1; at = text.indexOf(secret.slice(0, 4), at + 1))
        if (secret.startsWith(text.slice(at))) return `${text.slice(0, at)}***`
    }
    return text
  }
}
