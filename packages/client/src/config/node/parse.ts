import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { FerruleError, messageOf } from '@ferrule/jsonrpc'
import type { Node, ParseError } from 'jsonc-parser'

const MAX_BYTES = 32 * 1024 * 1024

/** Causes that a parser's message does not name, and that are hard to see, by what the faulty line holds. */
const HINTS: [RegExp, string][] = [
  [/^\s*```/, 'Remove the Markdown fence.'],
  [/[\u00a0\u200b\u202f\u3000]/, 'The line has a no-break or invisible space: replace it with a plain one.'],
  [/[\u2018\u2019\u201c\u201d]/, 'The line has curly quotes: replace them with straight ones.'],
  [/\r./, 'Save the file with LF or CRLF line ends.'],
  [/"[A-Za-z]:\\[^\\]/, 'Write each backslash in a path twice.'],
]

async function readText(file: string): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((cause) => {
    const [code, why] =
      cause.code === 'ENOENT' ? ['config_not_found', 'no such file'] : ['config_unreadable', cause.code]
    throw new FerruleError(code, `Cannot read ${file} (${why}). Check the path and its permissions.`, { cause })
  })
  if (bytes.length > MAX_BYTES) {
    throw new FerruleError('config_unreadable', `${file} is over 32 MiB. Put the servers in a file of their own.`)
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new FerruleError('config_unreadable', `${file} is not UTF-8 text. Save it as UTF-8.`)
  }
}

const missing =
  (name: string, reason: string) =>
  (cause: unknown): never => {
    throw new FerruleError('missing_dependency', `${reason}, which needs ${name}. Run: npm install ${name}`, { cause })
  }

/** Has no `cause`: the parsers' own errors quote the line, which may hold a secret. */
function syntaxError(file: string, text: string, line: number, column: number, problem: string): FerruleError {
  const faulty = text.split('\n')[line - 1] ?? ''
  const hint = HINTS.find(([pattern]) => pattern.test(faulty))?.[1] ?? ''
  const message = `${file}: syntax error at line ${line}, column ${column}: ${problem}. ${hint}`
  return new FerruleError('config_syntax', message.trim())
}

async function parseToml(text: string, file: string): Promise<unknown> {
  const toml = await import('smol-toml').catch(missing('smol-toml', `${file} is TOML`))
  try {
    return toml.parse(text)
  } catch (error) {
    if (!(error instanceof toml.TomlError)) throw error
    const [problem = ''] = messageOf(error).replace('Invalid TOML document: ', '').split('\n')
    throw syntaxError(file, text, error.line, error.column, problem)
  }
}

/** JSON lets the last of two equal keys win, which in the `bridge` table would drop a guard unseen. */
function repeatedKey(node: Node, only?: string): Node | undefined {
  const seen = new Set<string>()
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? child.children?.[0]?.value : undefined
    if (only && key !== only) continue
    const repeated = key !== undefined && seen.has(key) ? child : repeatedKey(child)
    if (repeated) return repeated
    seen.add(key)
  }
  return undefined
}

async function parseJson(text: string, file: string): Promise<unknown> {
  let plain: { bridge?: unknown } | undefined
  try {
    plain = JSON.parse(text)
    if (plain?.bridge === undefined) return plain
  } catch {
    // Only a file with comments, trailing commas or a mistake needs the optional parser. The bridge always has it.
  }
  const jsonc = await import('jsonc-parser').catch(
    plain ? () => undefined : missing('jsonc-parser', `${file} has comments, trailing commas or a syntax error`),
  )
  if (!jsonc) return plain
  const errors: ParseError[] = []
  // Unlike `parse`, the tree keeps a key named `__proto__` as data.
  const tree = jsonc.parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  const [error] = errors
  const first = error ?? (tree && repeatedKey(tree, 'bridge'))
  if (!first) return tree ? jsonc.getNodeValue(tree) : {}
  const lines = text.slice(0, first.offset).split('\n')
  const problem = error
    ? jsonc.printParseErrorCode(error.error).replace(/\B(?=[A-Z])/g, ' ')
    : 'this key is given twice, so merge the two'
  throw syntaxError(file, text, lines.length, (lines.at(-1)?.length ?? 0) + 1, problem.toLowerCase())
}

export const parseFile = async (file: string): Promise<unknown> => parseConfig(await readText(file), file)

/** Reads the text of a file named *.toml as TOML, and of any other as JSON with comments. */
export async function parseConfig(text: string, file: string): Promise<unknown> {
  try {
    return await (/\.toml$/i.test(file) ? parseToml : parseJson)(text, file)
  } catch (error) {
    throw error instanceof RangeError ? new FerruleError('config_syntax', `${file} nests too deeply to read.`) : error
  }
}
