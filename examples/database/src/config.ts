import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { nearest } from '@ferrule/protocol'
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser'
import { z } from 'zod'

const TOOLS = ['query', 'put_entity', 'get_entity', 'delete_entity', 'create_index', 'get_schema', 'get_stats'] as const

const suggest = (word: unknown, known: readonly string[]): string => {
  const meant = nearest(String(word), known) ?? nearest(`mcp_${word}`, known)
  return meant ? `Did you mean "${meant}"?` : `Use one of ${known.join(', ')}`
}

const oneOf = <const Names extends readonly string[]>(names: Names) =>
  z.enum(names, { error: ({ input }) => suggest(input, names) })

const section = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => `Unknown key ${JSON.stringify(key)}. ${suggest(key, Object.keys(shape))}`).join('\n')
        : undefined,
  })

const postgresUrl = z.string().regex(/^postgres(ql)?:\/\//, 'It must begin with postgres://')

const Config = section({
  enable_mcp: z.literal(true, 'A config file must opt in, with "enable_mcp": true'),
  mcp_transport: oneOf(['stdio', 'http', 'sse', 'websocket']).default('stdio'),
  mcp_host: z.string().min(1).default('127.0.0.1'),
  mcp_port: z.int().min(0).max(65_535).default(8085),
  mcp_max_context_size: z.int().min(2000).max(10_000_000).default(1_000_000),
  mcp_enable_schema_context: z.boolean().default(true),
  mcp_enable_stats_context: z.boolean().default(true),
  mcp_tools: z.array(oneOf(TOOLS)).default([...TOOLS]),
  data_dir: z.string().min(1).default('~/.ferrule-database'),
  database_url: postgresUrl.optional(),
  reader_database_url: postgresUrl.optional(),
  read_only: z.boolean().default(false),
  api_keys: z.array(section({ name: z.string(), key: z.string(), role: oneOf(['reader', 'writer']) })).default([]),
  jwt: section({
    issuer: z.string(),
    audience: z.string(),
    jwks: z.string().optional(),
    roles_claim: z.string().optional(),
  }).optional(),
  allowed_hosts: z.array(z.string()).optional(),
  calls_per_minute: z.int().positive().default(6000),
  query_timeout_ms: z.int().positive().max(3_600_000).default(10_000),
  max_query_cost: z.number().positive().default(10_000_000),
  max_memory_mb: z.int().min(256).max(2048).default(512),
}).refine((config) => config.database_url || !config.reader_database_url, 'reader_database_url needs database_url')

export type Config = z.infer<typeof Config>

function readJson(path: string): unknown {
  const bytes = readFileSync(path)
  // Windows PowerShell writes UTF-16. The decoder drops a byte-order mark.
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes)
  const errors: ParseError[] = []
  // JSON.parse would quote the text around a fault, which may be a key.
  const value = parse(text, errors, { allowTrailingComma: true })
  if (!errors[0]) return value
  const line = text.slice(0, errors[0].offset).split('\n').length
  throw new Error(`${path}, line ${line}: not valid JSON (${printParseErrorCode(errors[0].error)})`)
}

/** Without a file, the defaults. Secrets may come from `env`, and a relative `data_dir` starts at the file. */
export function loadConfig(path: string | undefined, env: NodeJS.ProcessEnv): Config {
  const given = path === undefined ? { enable_mcp: true } : readJson(path)
  // Not DATABASE_URL, which a shell may hold for some other program's database.
  const urls = {
    database_url: env.FERRULE_DB_URL || undefined,
    reader_database_url: env.FERRULE_DB_READER_URL || undefined,
  }
  const { data, error } = Config.safeParse({ ...urls, ...(given as object) })
  if (error) {
    const faults = error.issues.map(({ path, message }) =>
      path.length > 0 ? `${path.join('.')}: ${message}` : message,
    )
    throw new Error(`${path ?? 'The environment'} has a fault:\n${faults.join('\n')}`)
  }
  for (const role of ['reader', 'writer'] as const) {
    const key = env[`FERRULE_DB_${role.toUpperCase()}_KEY`]
    if (key) data.api_keys.push({ name: role, key, role })
  }
  const directory = /^~([/\\]|$)/.test(data.data_dir) ? join(homedir(), data.data_dir.slice(1)) : data.data_dir
  return { ...data, data_dir: resolve(dirname(path ?? '.'), directory) }
}
