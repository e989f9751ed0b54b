// Finds deferred tools: BM25F over each tool's name, server, description and parameters.
import { isObject } from '@ferrule/jsonrpc'
import type { CallToolResult, Tool } from '@ferrule/protocol'

export const TOOL_SEARCH = 'ToolSearch'

const DEFAULT_LIMIT = 5
const MAX_LIMIT = 20
const K1 = 2
const B = 0.6
const WEIGHTS = { name: 3, server: 2, description: 1, parameters: 0.3 }
const SYNONYM_WEIGHT = 0.75
const MAX_FIELD_CHARS = 8000
const MAX_QUERY_CHARS = 4000
const MAX_SCHEMA_NODES = 500
const MAX_LISTING_CHARS = 6000

/** The tables below are built on first use, so that importing the client does not pay for them. */
function lazy<T>(make: () => T): () => T {
  let value: T | undefined
  return () => (value ??= make())
}

const stopWords = /* @__PURE__ */ lazy(
  () =>
    new Set(
      `a about an and any anything are as at be been by can could did do does for from had has have how i if in into is it its me my
  need of on or our please s should so that the their them there these this those to up us want was we were what when where
  which who why will with would you your`.split(/\s+/),
    ),
)

/** Scripts that do not put spaces between words are matched by pairs of characters. */
const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}]'
const wordPattern = /* @__PURE__ */ lazy(
  () => new RegExp(`(${UNSPACED}+)|(?:(?!${UNSPACED})[\\p{L}\\p{M}\\p{N}])+`, 'gu'),
)
const HUMP = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}(?!s$)\p{Ll})/u

/** Strips common English endings, so that "creates", "created" and "creating" meet. */
function stem(word: string): string {
  if (word.length < 3 || word.length > 30) return word
  return word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=.[^su])s$/, '')
    .replace(/(?<=[aeiouy].*)(?<=...)(ing|(?<!e)ed|(?<=...[ts])ion|(?<=.....)ment)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)([^aeious\d])\1$/, '$1')
}

function termsOf(text: string): string[] {
  const terms: string[] = []
  // Accents go, so that "cafe" finds "café"; the marks of other scripts are letters and stay.
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
  for (const [word, unspaced] of plain.matchAll(wordPattern())) {
    if (unspaced) {
      const characters = [...word]
      for (const [at, character] of characters.entries()) {
        terms.push(character)
        if (at > 0) terms.push(characters[at - 1] + character)
      }
      continue
    }
    // "GitHub" must meet "github", and "readFile" must meet "read file".
    const lower = word.toLowerCase()
    const humps = lower === word ? [] : word.split(HUMP).map((hump) => hump.toLowerCase())
    for (const term of humps.length > 1 ? [lower, ...humps] : [lower])
      if (!stopWords().has(term)) terms.push(stem(term))
  }
  return terms
}

/** Words that people and tool authors use for the same thing. They count for less than the word that was typed. */
const SYNONYMS = `create add new make start insert|delete remove erase forget discard drop|
  update edit change modify rename correct fix patch|get fetch retrieve read show view open load|
  list show all enumerate browse|search find look lookup query|run execute evaluate|send post publish tell|
  write save store|close quit exit|stop pause suspend cancel|restore resume|select choose pick|click press tap|
  navigate go visit|reply answer respond comment|generate draw plot render visualize|link associate connect relation|
  directory folder dir|repository repo|image picture photo screenshot|chart graph plot diagram|property field attribute|
  user member person people|organization org|database db|documentation docs manual|website site web online internet|
  issue bug ticket|email mail|config configuration|cost price|workflow automation|memory remember recall|
  coordinates latitude longitude|event meeting appointment|task todo|details info information|
  customer client contact|product item|dialog alert popup|upload attach|copy clone fork duplicate|quote estimate|tax vat`
const synonyms = /* @__PURE__ */ lazy(() => {
  const table = new Map<string, string[]>()
  for (const terms of SYNONYMS.split('|').map(termsOf)) {
    for (const term of terms) table.set(term, [...new Set([...(table.get(term) ?? []), ...terms])])
  }
  return table
})
const ABBREVIATIONS = /\b[PM]Rs?\b/gi
const spellOut = (short: string): string => `${short} ${/^p/i.test(short) ? 'pull' : 'merge'} request`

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

/** An index that never changes: build another when the tools do. */
export class ToolIndex<T extends { name: string; server: string; tool: Tool }> {
  readonly #entries: readonly T[]
  /** For each term, the entries that hold it, with the score that it gives them. */
  readonly #postings = new Map<string, Map<number, number>>()
  readonly #exposed = new Map<string, T>()
  /** By exposed and original name, in lower case. */
  readonly #named = new Map<string, T[]>()

  constructor(entries: readonly T[]) {
    this.#entries = [...entries]
    this.#addField(WEIGHTS.name, ({ tool }) => `${tool.name} ${tool.title ?? tool.annotations?.title ?? ''}`)
    this.#addField(WEIGHTS.server, ({ server }) => server)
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
   * The best matches, best first, out of the entries that `allow` passes. A query that is a tool's name puts that
   * tool first. `select:a,b` returns exactly the tools named, however many they are.
   */
  search(query: string, limit: number = DEFAULT_LIMIT, allow: (entry: T) => boolean = () => true): T[] {
    const text = query.slice(0, MAX_QUERY_CHARS).trim()
    const selection = /^select:/i.test(text)
    const names = selection ? text.slice('select:'.length).split(/[\s,]+/) : [text]
    const exact = names.flatMap((name) => this.#exposed.get(name) ?? this.#named.get(name.toLowerCase()) ?? [])
    const found = new Set(exact.filter((entry) => allow(entry)))
    if (selection) return [...found]

    const scores = this.#score(text)
    const most = Math.max(0, Math.floor(limit))
    const best: number[] = []
    for (let id = 0; id < scores.length; id++) {
      const score = scores[id] as number
      let at = best.length
      while (at > 0 && (scores[best[at - 1] as number] as number) < score) at--
      if (score === 0 || at >= most || !allow(this.#entries[id] as T)) continue
      best.splice(at, 0, id)
      if (best.length > most) best.pop()
    }
    for (const id of best) found.add(this.#entries[id] as T)
    return [...found].slice(0, most)
  }

  #score(text: string): Float64Array {
    const scores = new Float64Array(this.#entries.length)
    for (const term of new Set(termsOf(text.replace(ABBREVIATIONS, spellOut)))) {
      // An entry gains from a word or from its best synonym, not from all of them.
      const gains = new Map<number, number>()
      for (const variant of synonyms().get(term) ?? [term]) {
        const weight = variant === term ? 1 : SYNONYM_WEIGHT
        this.#postings.get(variant)?.forEach((score, id) => {
          gains.set(id, Math.max(gains.get(id) ?? 0, score * weight))
        })
      }
      gains.forEach((gain, id) => {
        scores[id] = (scores[id] as number) + gain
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

export const textResult = (text: string, isError?: true): CallToolResult => ({
  content: [{ type: 'text', text }],
  ...(isError && { isError }),
})

/** Runs a call to `ToolSearch`. `present` makes the result when something was found. */
export function runSearch<T extends { name: string; server: string; tool: Tool }>(
  args: unknown,
  index: () => ToolIndex<T>,
  present: (found: T[]) => CallToolResult,
): CallToolResult {
  const { query, limit: given } = isObject(args) ? args : ({} as Record<string, unknown>)
  const limit = given ?? DEFAULT_LIMIT
  if (typeof query !== 'string' || !query.trim())
    return textResult('"query" must be keywords for the task, or "select:name1,name2".', true)
  if (typeof limit !== 'number' || !Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT)
    return textResult(`"limit" must be a whole number from 1 to ${MAX_LIMIT}.`, true)
  const found = index().search(query, limit)
  return found.length > 0 ? present(found) : textResult('No tool matches. Try other keywords, or the name of a server.')
}
