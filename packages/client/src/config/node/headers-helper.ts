import { exec } from 'node:child_process'
import { FerruleError, isObject } from '@ferrule/jsonrpc'
import { HEADER_NAME } from '@ferrule/protocol'
import { Fault, keyOf, problemAt } from '../problems.js'
import { checkHeader, mergeHeaders } from '../target.js'
import type { ConfigOptions, RemoteServerConfig } from '../types.js'

const TIMEOUT_MS = 10_000

/**
 * Runs a server's `headersHelper` as Claude Code does, and returns the server with the headers that it printed.
 * Call it before reconnecting, as such headers tend to expire. A server without a helper comes back as it is.
 */
export async function refreshHeaders(
  name: string,
  server: RemoteServerConfig,
  { env = process.env }: Pick<ConfigOptions, 'env'> = {},
): Promise<RemoteServerConfig> {
  const { headersHelper, source } = server
  if (!headersHelper) return server
  // What the command printed stays out of the message: it is where the secrets are.
  const failure = (why: string): FerruleError => {
    const cause = new Fault(`${why}. Run it by hand: it should print a JSON object of headers.`)
    return new FerruleError('headers_helper', problemAt(source.file, keyOf(source.key, 'headersHelper'), cause).message)
  }
  const output = await new Promise<string>((resolve, reject) => {
    const options = {
      cwd: source.workspace,
      env: { ...env, CLAUDE_CODE_MCP_SERVER_NAME: name, CLAUDE_CODE_MCP_SERVER_URL: server.url },
      timeout: TIMEOUT_MS,
      killSignal: 'SIGKILL' as const,
    }
    exec(headersHelper, options, (error, stdout) => {
      if (!error) resolve(stdout)
      else reject(failure(error.killed ? 'took over 10 seconds' : `failed with ${error.code ?? error.signal}`))
    }).stdin?.end()
  })
  let printed: [string, string][]
  try {
    const parsed: unknown = JSON.parse(output)
    if (!isObject(parsed)) throw new TypeError()
    printed = Object.entries(parsed).map(([header, value]) => {
      if (!HEADER_NAME.test(header) || typeof value !== 'string') throw new TypeError()
      return [header, checkHeader(value)]
    })
  } catch {
    throw failure('did not print headers')
  }
  const fresh = printed.map(([header, value]) => ({ slot: `headers.${header}`, value }))
  const slots = new Set(fresh.map(({ slot }) => slot))
  return {
    ...server,
    headers: mergeHeaders([...Object.entries(server.headers), ...printed]),
    source: { ...source, references: [...source.references.filter(({ slot }) => !slots.has(slot)), ...fresh] },
  }
}
