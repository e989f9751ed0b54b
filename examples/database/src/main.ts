import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { authenticator } from '@ferrule/server/auth'
import { listen, serveStdio } from '@ferrule/server/node'
import { type Config, loadConfig } from './config.ts'
import { Database } from './database.ts'
import { databaseServer } from './server.ts'

async function authenticatorFor({ api_keys, jwt }: Config) {
  if (api_keys.length === 0 && !jwt)
    throw new Error(
      'Over a network the server needs credentials. Set FERRULE_DB_WRITER_KEY or FERRULE_DB_READER_KEY, or put api_keys or jwt in the config',
    )
  return authenticator({
    apiKeys: api_keys.map(({ name, key, role }) => ({ name, key, roles: [role] })),
    jwt:
      jwt &&
      (await import('@ferrule/server/jwt')).jwt({
        issuer: jwt.issuer,
        audience: jwt.audience,
        jwks: jwt.jwks,
        rolesClaim: jwt.roles_claim,
      }),
  })
}

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { help: { type: 'boolean', short: 'h' } },
  })
  if (values.help || positionals.length > 1)
    throw new Error('Usage: node src/main.ts [CONFIG.json]. README.md lists the keys')
  // npm runs a script in the package's directory, and tells where it was itself run.
  const from = (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) || '.'
  const config = loadConfig(positionals[0] && resolve(from, positionals[0]), process.env)
  const transport = config.mcp_transport
  const authenticate = transport === 'stdio' ? undefined : await authenticatorFor(config)
  const db = await Database.open(config)
  const { unsafeForReaders } = db.engine
  const hasReaders =
    config.read_only || (authenticate && (config.jwt || config.api_keys.some(({ role }) => role === 'reader')))
  if (unsafeForReaders && hasReaders) throw new Error(unsafeForReaders)

  const server = databaseServer(db, config)
  let closing: Promise<void> | undefined
  const close = () => (closing ??= db.engine.close())
  const serving = authenticate
    ? await listen(server, {
        host: config.mcp_host,
        port: config.mcp_port,
        allowedHosts: config.allowed_hosts,
        authenticate,
        plainCalls: true,
      })
    : serveStdio(server, { onClose: close })
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () =>
      serving
        .close()
        .then(close)
        .then(() => process.exit()),
    )

  let address = 'url' in serving ? serving.url : 'stdio'
  if (transport === 'sse') address = address.replace(/mcp$/, 'sse')
  if (transport === 'websocket') address = address.replace(/^http/, 'ws')
  console.error(`Serving ${config.database_url ? 'Postgres' : config.data_dir} on ${address}`)
}

main().catch((error) => {
  process.stderr.write(`${error.message}\n`, () => process.exit(1))
})
