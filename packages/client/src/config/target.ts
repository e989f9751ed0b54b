import { isObject, messageOf } from '@ferrule/jsonrpc'
import { HEADER_NAME, nearest } from '@ferrule/protocol'
import { parseStdioUrl } from '../stdio-url.js'
import type { EntryReader } from './entry.js'
import { asList, asNames, asText, Fault, fault, foldKey } from './problems.js'
import type { ConfigOptions, RemoteServerConfig, ServerConfig, StdioServerConfig } from './types.js'
import { expand, toTemplate } from './variables.js'

type Stdio = Pick<StdioServerConfig, 'transport' | 'command' | 'args' | 'env' | 'cwd'>
type Remote = Pick<RemoteServerConfig, 'transport' | 'url' | 'headers' | 'oauth'>

const TRANSPORTS = new Map<string, ServerConfig['transport']>([
  ['stdio', 'stdio'],
  ['local', 'stdio'],
  ['streamable-http', 'streamable-http'],
  ['http', 'streamable-http'],
  ['sse', 'sse'],
  ['websocket', 'websocket'],
  ['ws', 'websocket'],
  ['remote', undefined],
])
const URL_KEYS = 'httpUrl url serverUrl'
const ENV_NAME = /^[^=\0]+$/

export const checkHeader = (value: string): string =>
  /^[\t -~\x80-\xff]*$/.test(value)
    ? value
    : fault('holds a line break or another character that a header cannot carry. Remove or encode it.')

/** Later headers replace earlier ones, whatever their case. */
export const mergeHeaders = (pairs: [string, string][]): Record<string, string> =>
  Object.fromEntries(new Map(pairs.map((pair) => [pair[0].toLowerCase(), pair])).values())

function readTransport(value: unknown): ServerConfig['transport'] {
  const name = asText(value)
  for (const [known, transport] of TRANSPORTS) if (foldKey(known) === foldKey(name)) return transport
  const hint = nearest(name, TRANSPORTS.keys())
  return fault(`must be stdio, streamable-http, sse or websocket.${hint ? ` Did you mean ${hint}?` : ''}`)
}

const fromHome = (path: string, { home }: ConfigOptions): string => path.replace(/^~(?=$|[\\/])/, () => home ?? '~')

function fromWorkspace(written: string, options: ConfigOptions): string {
  const path = fromHome(written, options)
  if (!options.workspace || /^([\\/]|[a-z]:)/i.test(path)) return path
  const relative = path.replace(/^\.([\\/]|$)/, '')
  return relative ? options.workspace.replace(/[\\/]?$/, options.pathSeparator ?? '/') + relative : options.workspace
}

function readStdio(reader: EntryReader, url?: ReturnType<typeof parseStdioUrl>): Stdio {
  const { options } = reader
  const fromFile = reader.one('envFile', (value) => {
    const path = fromWorkspace(expand(toTemplate(asText(value), options.variables), options), options)
    if (!options.readEnvFile) fault('cannot be read here. Use loadConfig, or move the variables into env.')
    return Object.entries(options.readEnvFile(path))
  })
  const forwarded = reader.one('env_vars', (value, key) =>
    asNames(asList(value).map((item) => (isObject(item) ? item.name : item))).flatMap((name) => {
      const found = options.env?.[name]
      if (typeof found === 'string') return [[name, found] as const]
      return reader.warn(new Fault('is not set, so it is not passed on.', 'unset_variable'), key, name) ?? []
    }),
  )
  const own = new Map(reader.pairs('env', (name, value) => reader.text(value, `env.${name}`), ENV_NAME))
  const brought = [...(fromFile ?? []), ...(forwarded ?? [])].filter(([name]) => !own.has(name))
  const env = Object.fromEntries([
    ...brought.map(([name, value]) => [name, reader.derived(`env.${name}`, value)]),
    ...own,
  ])

  const read = <T>(key: keyof NonNullable<typeof url>, parse: (value: unknown) => T): T | undefined => {
    if (!url?.[key]?.length) return reader.one(key, parse)
    if (reader.keys(key).length) reader.fail(new Fault('is also in the stdio URL. Keep one.'), key)
    return reader.attempt(() => parse(url[key]), 'url')
  }
  const command = read('command', (value) => {
    if (Array.isArray(value)) fault('must be a string. Put the arguments in args.')
    return reader.text(value, 'command', (path) => fromHome(path.trim(), options))
  })
  if (!command) reader.fail(new Fault('is empty. Name the program to run.'), 'command')
  // Programs such as mcp-remote fill in their own env's variables, which keeps those out of the process list.
  const isOwn = (name: string): boolean => own.has(name)
  const args = read('args', (value) => asList(value).map((arg, i) => reader.text(arg, `args.${i}`, undefined, isOwn)))
  const cwd =
    read('cwd', (value) => reader.text(value, 'cwd', (path) => fromWorkspace(path, options))) ??
    (options.workspace && reader.derived('cwd', options.workspace))
  return { transport: 'stdio', command: command ?? '', args: args ?? [], env, cwd }
}

function readOAuth(reader: EntryReader): Remote['oauth'] {
  const scopes = (value: unknown): string[] =>
    typeof value === 'string' ? (value.match(/\S+/g) ?? []) : asNames(value)
  const oauth: NonNullable<Remote['oauth']> = {}
  reader.all('scopes', (value) => Object.assign(oauth, { scopes: scopes(value) }))
  reader.all('oauth auth', (table, key) => {
    if (!isObject(table) || table.enabled === false) return
    for (const [name, value] of Object.entries(table)) {
      const field = nearest(name, ['clientId', 'clientSecret', 'scopes']) as keyof typeof oauth | undefined
      if (!field || value === undefined || value === null) continue
      const read = (): unknown => {
        if (foldKey(field) !== foldKey(name)) fault(`is not a known key. Did you mean ${field}?`, 'unknown_key')
        return field === 'scopes' ? scopes(value) : reader.text(value, `oauth.${field}`)
      }
      Object.assign(oauth, { [field]: reader.attempt(read, key, name) })
    }
  })
  return Object.keys(oauth).length ? oauth : undefined
}

function readRemote(reader: EntryReader, value: unknown, key: string, stated: Remote['transport']): Remote {
  const url = reader.text(value, 'url', (text) => text.trim())
  if (!/^(http|ws)s?:\/\//i.test(url) || !URL.canParse(url)) {
    fault('must be a URL that starts with https://, http://, wss://, ws:// or stdio://.')
  }
  const socket = /^ws/i.test(url) ? 'websocket' : undefined
  const transport = stated ?? socket ?? (foldKey(key) === 'httpurl' ? 'streamable-http' : undefined)
  if (socket && transport !== socket) fault(`is a WebSocket URL, but the transport is ${transport}. Change one.`)

  const fromEnv = (header: string, name: unknown, prefix = ''): string => {
    const found = reader.options.env?.[asText(name)]
    if (found && typeof found === 'string') return reader.derived(`headers.${header}`, checkHeader(prefix + found))
    // People paste the token itself here, so only what looks like a variable's name is repeated.
    const shown = /^[A-Z]+(_[A-Z\d]+)*$/.test(asText(name)) ? name : 'a variable'
    return fault(`names ${shown}, which is not set. Set it in the environment.`, 'unset_variable')
  }
  const header = (name: string, text: unknown): string => reader.text(text, `headers.${name}`, checkHeader)
  const bearer = [
    ...reader.all('bearer_token', (token) => header('Authorization', `Bearer ${asText(token)}`)),
    ...reader.all('bearer_token_env_var', (name) => fromEnv('Authorization', name, 'Bearer ')),
  ]
  const headers = mergeHeaders([
    ...reader.pairs('headers http_headers', header, HEADER_NAME),
    ...reader.pairs('env_http_headers', fromEnv, HEADER_NAME),
    ...bearer.map((token): [string, string] => ['Authorization', token]),
  ])
  return { transport, url, headers, oauth: readOAuth(reader) }
}

/** Reads how to reach a server: a command, or a URL. */
export function readTarget(reader: EntryReader): Stdio | Remote | undefined {
  const transport = reader.one('transport type', readTransport)
  const [command] = reader.all('command', (value) => value || undefined)
  // Gemini CLI prefers `httpUrl` when both are there.
  const [url] = reader.all(URL_KEYS, (value, key) => (value ? { value, key } : undefined))
  const stdioUrl = typeof url?.value === 'string' && /^stdio:/i.test(url.value) ? url.value : undefined
  if (!command && !url) return reader.fail(new Fault('has no command and no url. Add one.'))
  if (command && url && !transport) return reader.fail(new Fault('has both a command and a url. Remove one.'))
  const local = transport ? transport === 'stdio' : command || stdioUrl
  if (local ? !command && !stdioUrl : !url) {
    return reader.fail(new Fault(`has the transport ${transport}, which needs a ${local ? 'command' : 'url'}. Add it.`))
  }
  const unused = local ? 'headers http_headers headersHelper oauth' : 'args env envFile cwd'
  reader.all(unused, (value, key) => {
    if (Object.keys(value as object).length)
      reader.warn(new Fault(`has no effect on a ${local ? 'command' : 'url'}.`), key)
  })
  if (url && !local) {
    return reader.attempt(() => readRemote(reader, url.value, url.key, transport as Remote['transport']), url.key)
  }
  let parsed: ReturnType<typeof parseStdioUrl> | undefined
  try {
    parsed = stdioUrl ? parseStdioUrl(stdioUrl) : undefined
  } catch (error) {
    return reader.fail(new Fault(`cannot be read. ${messageOf(error)}`), 'url')
  }
  return readStdio(reader, parsed)
}
