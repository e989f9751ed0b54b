// AGE must be told a query's columns before it runs, so they are read from the text.
import { ToolError } from '@ferrule/server'

// An unclosed string or comment takes the rest of the text, which keeps the scan linear.
const TOKEN =
  /\/\/[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)|'(?:[^'\\]+|\\[\s\S]?)*'?|"(?:[^"\\]+|\\[\s\S]?)*"?|(?:`[^`]*`?)+|[\p{L}\p{N}_$]+|\S/gu
const VARIABLE = /^[\p{L}_`]/u
const KEYWORD = /^(MATCH|CREATE|MERGE|UNWIND|WITH|CALL|YIELD|WHERE|SET|REMOVE|DELETE|RETURN|ORDER|SKIP|LIMIT|UNION|;)$/
const AFTER_RETURN = /^(ORDER|SKIP|LIMIT|UNION|;)$/
/** What comes before a word that is spelt like a keyword, and begins no clause. */
const NO_CLAUSE = /^(\.|:|AS|STARTS|ENDS)$/i
/** Postgres returns no more columns than this. */
const MAX_COLUMNS = 1664

type Token = RegExpExecArray

interface Clause {
  keyword: string
  /** Its parts between commas. */
  items: Token[][]
}

const tokensOf = (cypher: string): Token[] => [...cypher.matchAll(TOKEN)].filter(([token]) => !/^\/[/*]/.test(token))
const unquoted = (name: string): string => name.replace(/^`|`$/g, '').replaceAll('``', '`')
const aliasOf = (item: Token[]) => (item.at(-2)?.[0].toUpperCase() === 'AS' ? item.at(-1)?.[0] : undefined)
const isStar = (item: Token[] | undefined): item is [Token] => item?.length === 1 && item[0]?.[0] === '*'

/** The clauses of the query itself, and not of its subqueries. */
function clausesOf(tokens: Token[]): Clause[] {
  const clauses: Clause[] = []
  let depth = 0
  for (const [at, token] of tokens.entries()) {
    const word = depth > 0 || NO_CLAUSE.test(tokens[at - 1]?.[0] ?? '') ? '' : token[0].toUpperCase()
    if (/^[([{]$/.test(token[0])) depth++
    if (/^[)\]}]$/.test(token[0])) depth--
    const { keyword, items } = clauses.at(-1) ?? {}
    const item = items?.at(-1)
    if ((keyword === 'RETURN' ? AFTER_RETURN : KEYWORD).test(word)) clauses.push({ keyword: word, items: [[]] })
    else if (word === ',') items?.push([])
    else if (word !== 'DISTINCT' || item?.length) item?.push(token)
  }
  return clauses
}

/** The names of a pattern's path, nodes and edges. Its property maps hold only expressions. */
function patternVariables(pattern: Token[]): string[] {
  let maps = 0
  return pattern.flatMap(([text], at) => {
    if (text === '{') maps++
    if (text === '}') maps--
    const binds = at === 0 ? pattern[1]?.[0] === '=' : /^[([]$/.test(pattern[at - 1]?.[0] ?? '')
    return binds && maps === 0 && VARIABLE.test(text) ? [text] : []
  })
}

function variablesOf({ keyword, items }: Clause): string[] {
  if (/^(MATCH|CREATE|MERGE)$/.test(keyword)) return items.flatMap(patternVariables)
  if (!/^(WITH|UNWIND|YIELD)$/.test(keyword)) return []
  return items.flatMap((whole) => {
    // The first word of OPTIONAL MATCH or DETACH DELETE has stayed with the clause before.
    const item = /^(OPTIONAL|DETACH)$/i.test(whole.at(-1)?.[0] ?? '') ? whole.slice(0, -1) : whole
    const name = aliasOf(item) ?? item[0]?.[0] ?? ''
    return VARIABLE.test(name) ? [name] : []
  })
}

/** The query with each `RETURN *` spelt out: the variables in scope, in the order of their names. */
function withoutStars(cypher: string, clauses: Clause[]): string {
  const scope = new Map<string, string>()
  let [text, copied] = ['', 0]
  for (const clause of clauses) {
    const [first] = clause.items
    if (clause.keyword === 'RETURN' && isStar(first)) {
      if (scope.size === 0)
        throw new ToolError('RETURN * has no variable to return. Name one, as in MATCH (u) RETURN *')
      if (scope.size > MAX_COLUMNS) throw new ToolError(`RETURN * would have more than ${MAX_COLUMNS} columns`)
      text += `${cypher.slice(copied, first[0].index)} ${[...scope.keys()].sort().map((name) => scope.get(name))} `
      copied = first[0].index + 1
    }
    if (clause.keyword === 'RETURN' || (clause.keyword === 'WITH' && first?.[0]?.[0] !== '*')) scope.clear()
    for (const name of variablesOf(clause)) scope.set(unquoted(name), name)
  }
  return text + cypher.slice(copied)
}

/** The query as AGE is to get it, and the names of its columns if it returns any. */
export function readCypher(source: string): { cypher: string; names: string[] | undefined } {
  const tokens = tokensOf(source)
  const body = tokens.at(-1)?.[0] === ';' ? source.slice(0, tokens.at(-1)?.index) : source
  const clauses = clausesOf(tokens)
  const cypher = withoutStars(body, clauses)
  const returned = (cypher === body ? clauses : clausesOf(tokensOf(cypher))).find(({ keyword }) => keyword === 'RETURN')
  const names = returned?.items.map((item) => {
    const [first, last] = [item[0], item.at(-1)]
    if (!first || !last || first[0] === '*') throw new ToolError('Name what to return, as in RETURN u.name or RETURN *')
    const name = aliasOf(item) ?? (item.length === 1 && VARIABLE.test(first[0]) ? first[0] : undefined)
    return name === undefined ? cypher.slice(first.index, last.index + last[0].length) : unquoted(name)
  })
  return { cypher, names }
}
