// The tools of deferred servers, kept between runs so that such a server need not start until it is called.
import { composed, type MaybePromise, stringify, withSource } from '@ferrule/jsonrpc'
import { canonicalJson, type Tool } from '@ferrule/protocol'
import type { ServerConfig } from '../config/types.js'
import { exactTool, noteTools } from './exact.js'

const VERSION = 1
/** A server that is never called is never asked again, so its catalogue has to expire. */
export const MAX_CATALOGUE_AGE_MS = 7 * 24 * 3_600_000
/** A shorter value could turn up in a description by chance. */
const MIN_SECRET_LENGTH = 8

/** Text by key. A key is 64 hex digits. `set` must replace a value whole or not at all. */
export interface CatalogueStore {
  get(key: string): MaybePromise<string | null | undefined>
  set(key: string, text: string): MaybePromise<unknown>
}

/** All that decides which server is reached, and as whom. A helper's headers differ on every run. */
export function reachOf(config: ServerConfig): string {
  if (config.error) return canonicalJson(config.error)
  if (config.url === undefined) return canonicalJson([config.command, config.args, config.env, config.cwd])
  return canonicalJson([config.url, config.transport, config.headersHelper ?? config.headers, config.oauth])
}

function secretsOf(config: ServerConfig): string[] {
  if (config.error) return []
  const given =
    config.url === undefined
      ? Object.values(config.env)
      : [...Object.values(config.headers), config.oauth?.clientSecret ?? '']
  const addresses = (config.url === undefined ? config.args : [config.url])
    .filter((text) => URL.canParse(text))
    .map((text) => new URL(text))
  return [
    ...given.map((value) => value.replace(/^(bearer|basic|token) /i, '')),
    ...addresses.flatMap((url) => [url.password, ...url.searchParams.values()]),
    ...config.source.references
      .filter(({ template }) => !template?.match(/\$\{(workspace|userHome)/))
      .map(({ value }) => value),
  ].filter((value) => value.length >= MIN_SECRET_LENGTH)
}

export class Catalogues {
  /** `scope` is whatever else the lists may depend on, such as the host's capabilities. */
  constructor(
    private readonly store: CatalogueStore,
    private readonly scope: (config: ServerConfig) => unknown,
  ) {}

  /** Undefined unless there is a recent catalogue of this version. */
  async read(config: ServerConfig): Promise<Tool[] | undefined> {
    const text = (await this.store.get(await this.keyOf(config))) ?? '{}'
    const saved = withSource(JSON.parse(text), text)
    const { version, savedAt, tools } = saved
    noteTools(saved)
    return version === VERSION && Math.abs(Date.now() - savedAt) < MAX_CATALOGUE_AGE_MS && Array.isArray(tools)
      ? tools
      : undefined
  }

  async write(config: ServerConfig, tools: readonly Tool[]): Promise<void> {
    // A server's own text may spell a secret with other escapes.
    const text = JSON.stringify(tools)
    if (secretsOf(config).some((secret) => text.includes(JSON.stringify(secret).slice(1, -1))))
      throw new Error('its tools quote a value from its config that may be a secret')
    const saved = stringify(composed({ version: VERSION, savedAt: Date.now(), tools: tools.map(exactTool) }))
    await this.store.set(await this.keyOf(config), saved)
  }

  private async keyOf(config: ServerConfig): Promise<string> {
    const digest = await crypto.subtle.digest(
      'SHA-256',
      new TextEncoder().encode(canonicalJson([reachOf(config), this.scope(config)])),
    )
    return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('')
  }
}
