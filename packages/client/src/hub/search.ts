// Finds deferred tools: BM25F over each tool's name, server, description and parameters.
import { isObject } from '@ferrule/jsonrpc'
import { type CallToolResult, errorResult, type Tool, textResult } from '@ferrule/protocol'
import { hasReadingVerb, intentOf, queryTerms, synonyms, termsOf } from './terms.js'

export const TOOL_SEARCH = 'ToolSearch'

const DEFAULT_LIMIT = 5
const MAX_LIMIT = 20
const K1 = 2
const B = 0.6
const WEIGHTS = { name: 3, server: 2, about: 1, description: 1, parameters: 0.3 }
const SYNONYM_WEIGHT = 0.85
/** What a tool's score is multiplied by if it reads, or changes, as the query wants. */
const INTENT_WEIGHTS = { read: 1.4, change: 1.15 }
const MAX_FIELD_CHARS = 8000
const MAX_QUERY_CHARS = 4000
const MAX_SCHEMA_NODES = 500
const MAX_LISTING_CHARS = 6000

/** Parameter names, descriptions and choices, shallowest first. Definitions are mostly shared boilerplate. */
function parameterText(schema: unknown): string {
  const texts: unknown[] = []
  const queue = [schema]
  for (const node of queue) {
    if (!isObject(node)) continue
    const properties = isObject(node.properties) ? node.properties : {}
    texts.push(Object.keys(properties), node.description, node.enum, node.const)
    const children = [Object.values(properties), node.items, node.anyOf, node.oneOf, node.allOf].flat().filter(isObject)
    queue.push(...children.slice(0, MAX_SCHEMA_NODES - queue.length))
  }
  return texts
    .flat()
    .filter((text) => typeof text === 'string')
    .join(' ')
}

export interface Searchable {
  name: string
  server: string
  /** What the server is for. */
  about?: string
  tool: Tool
}

/** An index that never changes: build another when the tools do. */
export class ToolIndex<T extends Searchable> {
  readonly #entries: readonly T[]
  /** For each term, the entries that hold it, with the score that it gives them. */
  readonly #postings = new Map<string, Map<number, number>>()
  readonly #reads: boolean[]
  readonly #exposed = new Map<string, T>()
  /** By exposed and original name, in lower case. */
  readonly #named = new Map<string, T[]>()

  constructor(entries: readonly T[]) {
    this.#entries = [...entries]
    this.#reads = entries.map(({ tool }) => Boolean(tool.annotations?.readOnlyHint ?? hasReadingVerb(tool.name)))
    this.#addField(WEIGHTS.name, ({ tool }) => `${tool.name} ${tool.title ?? tool.annotations?.title ?? ''}`)
    this.#addField(WEIGHTS.server, ({ server }) => server)
    this.#addField(WEIGHTS.about, ({ about }) => about ?? '')
    this.#addField(WEIGHTS.description, ({ tool }) => String(tool.description ?? ''))
    this.#addField(WEIGHTS.parameters, ({ tool }) => parameterText(tool.inputSchema))
    for (const posting of this.#postings.values()) {
      const rarity = Math.log(1 + (entries.length - posting.size + 0.5) / (posting.size + 0.5))
      for (const [id, count] of posting) posting.set(id, (rarity * count) / (K1 + count))
    }
    for (const entry of entries) {
      this.#exposed.set(entry.name, entry)
      for (const name of new Set([entry.name.toLowerCase(), entry.tool.name.toLowerCase()])) {
        if (!this.#named.get(name)?.push(entry)) this.#named.set(name, [entry])
      }
    }
  }

  #addField(weight: number, textOf: (entry: T) => string): void {
    const fields = this.#entries.map((entry) => termsOf(textOf(entry).slice(0, MAX_FIELD_CHARS)))
    const average = fields.reduce((sum, terms) => sum + terms.length, 0) / fields.length
    for (const [id, terms] of fields.entries()) {
      const share = weight / (1 - B + (B * terms.length) / average)
      for (const term of terms) {
        const posting = this.#postings.get(term) ?? new Map<number, number>()
        this.#postings.set(term, posting.set(id, (posting.get(id) ?? 0) + share))
      }
    }
  }

  /**
   * The best matches, best first. A query that is a tool's name puts that tool first.
   * `select:a,b` returns exactly the tools named, however many they are.
   */
  search(query: string, limit: number = DEFAULT_LIMIT): T[] {
    const text = query.slice(0, MAX_QUERY_CHARS).trim()
    const selection = /^select:/i.test(text)
    const names = selection ? text.slice('select:'.length).split(/[\s,]+/) : [text]
    const exact = names.flatMap((name) => this.#exposed.get(name) ?? this.#named.get(name.toLowerCase()) ?? [])
    const found = new Set(exact)
    if (selection) return [...found]

    const scores = this.#score(text)
    const most = Math.max(0, Math.floor(limit))
    const best: number[] = []
    for (let id = 0; id < scores.length; id++) {
      const score = scores[id] as number
      let at = best.length
      while (at > 0 && (scores[best[at - 1] as number] as number) < score) at--
      if (score === 0 || at >= most) continue
      best.splice(at, 0, id)
      if (best.length > most) best.pop()
    }
    for (const id of best) found.add(this.#entries[id] as T)
    return [...found].slice(0, most)
  }

  #score(text: string): Float64Array {
    const scores = new Float64Array(this.#entries.length)
    const intent = intentOf(text)
    for (const term of queryTerms(text)) {
      // An entry gains from a word or from its best synonym, not from all of them.
      const gains = new Map<number, number>()
      for (const variant of synonyms().get(term) ?? [term]) {
        const weight = variant === term ? 1 : SYNONYM_WEIGHT
        this.#postings.get(variant)?.forEach((score, id) => {
          gains.set(id, Math.max(gains.get(id) ?? 0, score * weight))
        })
      }
      gains.forEach((gain, id) => {
        const suits = intent && this.#reads[id] === (intent === 'read')
        scores[id] = (scores[id] as number) + (suits ? gain * INTENT_WEIGHTS[intent] : gain)
      })
    }
    return scores
  }
}

export interface DeferredServer {
  name: string
  description?: string
  tools: readonly { name: string }[]
}

/** A server's words go into the prompt on one short line, so they cannot pass for another server's entry. */
export const oneLine = (text: string, length: number): string =>
  [
    ...text
      .slice(0, 4 * length)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ]
    .slice(0, length)
    .join('')

/**
 * The definition of `ToolSearch`, whose arguments are `{ query, limit? }`. It names the deferred servers and as many
 * of their tools as fit in about 6,000 characters. The order of `servers` does not matter, which keeps prompt caches warm.
 */
export function toolSearchDefinition(
  servers: readonly DeferredServer[],
  lead = 'Finds tools and loads them. A tool of these servers can be called only after it is loaded:',
): Tool {
  const rows = [...servers]
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, description, tools }) => ({
      head: `- ${oneLine(name, 64)}${description ? ` (${oneLine(description, 160)})` : ''}`,
      tools,
      names: [] as string[],
    }))
  let room = MAX_LISTING_CHARS
  const fits = (text: string): boolean => {
    room -= text.length + 2
    return room >= 0
  }
  const shown = rows.filter(({ head }) => fits(`${head}: 1000 tools`))
  // One name from each server in turn, so that a large server cannot crowd out the rest.
  for (let at = 0; room > 0 && shown.some(({ tools }) => at < tools.length); at++) {
    for (const { tools, names } of shown) {
      const name = oneLine(tools[at]?.name ?? '', 64)
      if (name && fits(name)) names.push(name)
    }
  }
  const lines = shown.map(({ head, tools, names }) => {
    const rest = tools.length - names.length
    const list = rest > 0 ? [...names, `${rest} ${names.length > 0 ? 'more' : 'tools'}`] : names
    return list.length > 0 ? `${head}: ${list.join(', ')}` : head
  })
  if (shown.length < rows.length) lines.push(`- ${rows.length - shown.length} more servers`)
  return {
    name: TOOL_SEARCH,
    description: `${lead}\n${lines.join('\n')}`,
    inputSchema: {
      type: 'object',
      properties: {
        query: { type: 'string', description: 'Keywords for the task, or "select:name1,name2" to load tools by name' },
        limit: {
          type: 'integer',
          minimum: 1,
          maximum: MAX_LIMIT,
          description: `Most matches to load (default ${DEFAULT_LIMIT})`,
        },
      },
      required: ['query'],
    },
    annotations: { readOnlyHint: true, openWorldHint: false },
  }
}

/** Runs a call to `ToolSearch`. `present` makes the result when something was found. */
export function runSearch<T extends Searchable>(
  args: unknown,
  index: () => ToolIndex<T>,
  present: (found: T[]) => CallToolResult,
): CallToolResult {
  const { query, limit: given } = isObject(args) ? args : ({} as Record<string, unknown>)
  const limit = given ?? DEFAULT_LIMIT
  if (typeof query !== 'string' || !query.trim())
    return errorResult('"query" must be keywords for the task, or "select:name1,name2".')
  if (typeof limit !== 'number' || !Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT)
    return errorResult(`"limit" must be a whole number from 1 to ${MAX_LIMIT}.`)
  const found = index().search(query, limit)
  return found.length > 0 ? present(found) : textResult('No tool matches. Try other keywords, or the name of a server.')
}
