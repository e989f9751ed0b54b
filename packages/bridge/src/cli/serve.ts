import { existsSync } from 'node:fs'
import { createBridge } from '../bridge.js'
import { defineCommand, integerFlag, listFlag, usageError } from './command.js'
import { CONSOLE_FLAGS, stateFileOf } from './console-changes.js'
import { bridgeOptionsOf, onStopSignal, RELAY_FLAGS } from './relaying.js'
import { readFlagFile, takeTarget } from './target.js'

const FLAGS = {
  port: { value: 'N', short: 'p', env: 'MCP_BRIDGE_PORT', help: 'Default: 3001. With 0 the system picks one' },
  host: { value: 'ADDRESS', env: 'MCP_BRIDGE_HOST', help: 'Default: 127.0.0.1. Beyond loopback, callers need a token' },
  'base-path': { value: 'PATH', help: 'Put before every path, as in /api for /api/mcp' },
  token: { value: 'SECRET', env: 'MCP_BRIDGE_TOKEN', help: 'What callers must send as a Bearer token' },
  'admin-token': {
    value: 'SECRET',
    env: 'MCP_BRIDGE_ADMIN_TOKEN',
    help: 'What the console needs, and starting a command by request. Default: generated',
  },
  state: { ...CONSOLE_FLAGS.state, help: "Keep the console's changes here. Default: one file for each target" },
  'no-console': { help: 'Serve no web console, and ignore the changes made in it' },
  'allow-origin': { value: 'ORIGIN', many: true, help: 'Let pages of this origin call, as in https://app.example.com' },
  'allow-host': { value: 'HOST', many: true, help: 'Accept this Host header, as behind a proxy' },
  'allowed-commands': {
    value: 'A,B',
    many: true,
    help: 'Commands that a request may name. Default: npx,node,python,python3; beyond loopback, none',
  },
  'max-processes': { value: 'N', help: 'For each server. Default: 10' },
  timeout: { value: 'MS', help: 'End a process or session that is idle this long. Default: 300000' },
  share: { help: "Let a principal's legacy sessions share one process" },
  'caller-roots': { help: "Pass callers' roots on to every process, shared ones too" },
  'tls-cert': { value: 'FILE', help: 'Serve HTTPS with this PEM certificate chain' },
  'tls-key': { value: 'FILE', help: 'Its private key' },
  http2: { help: 'Offer HTTP/2 too. It needs TLS' },
  redis: { value: 'URL', env: 'MCP_BRIDGE_REDIS', help: 'Run as one of several instances that share this Redis' },
  metrics: { env: 'MCP_BRIDGE_METRICS', help: 'Serve /metrics for Prometheus' },
  ...RELAY_FLAGS,
} as const

export const command = defineCommand({
  usage: 'serve [OPTIONS] [URL | -- COMMAND ARGS… | --config FILE]',
  about:
    'Serves any MCP server to any client: Streamable HTTP and WebSocket at /mcp, and HTTP+SSE at /sse.\n' +
    'With --config, /mcp merges all the servers, each is also at /servers/NAME/mcp, and edits apply at once.',
  flags: FLAGS,
  examples: [
    'ferrule serve -- npx -y @modelcontextprotocol/server-filesystem ~/notes',
    'ferrule serve --port 8080 --env GITHUB_TOKEN -- ./github-mcp-server stdio',
    'ferrule serve --config mcp.json',
    'MCP_BRIDGE_TOKEN=$(openssl rand -hex 24) ferrule serve --host 0.0.0.0 --config ferrule.toml',
    'ferrule serve --allow-origin http://localhost:5173',
  ],
  async run(invocation) {
    const { flags } = invocation
    const { 'tls-cert': cert, 'tls-key': key } = flags
    if (!cert !== !key || (flags.http2 && !cert))
      throw usageError('TLS, which --http2 needs too, takes both --tls-cert and --tls-key')
    const listening = {
      port: integerFlag('port', flags.port, 0, 65_535),
      host: flags.host,
      basePath: flags['base-path'],
      token: flags.token,
      adminToken: flags['admin-token'],
      allowedOrigins: listFlag(flags['allow-origin']),
      allowedHosts: listFlag(flags['allow-host']),
      allowedCommands: listFlag(flags['allowed-commands']),
      tls: cert && key ? { cert: readFlagFile('tls-cert', cert), key: readFlagFile('tls-key', key) } : undefined,
      http2: flags.http2,
      redis: flags.redis,
    }
    const target = await takeTarget(invocation)
    const stateFile = stateFileOf(flags, target?.config)
    const bridge = await createBridge({
      ...(await bridgeOptionsOf(invocation, target)),
      maxProcesses: integerFlag('max-processes', flags['max-processes'], 1),
      idleTimeoutMs: integerFlag('timeout', flags.timeout, 1),
      share: flags.share,
      metrics: flags.metrics,
      callerRoots: flags['caller-roots'],
    })
    const { url, adminToken } = await bridge
      .listen({ ...listening, console: stateFile ? { stateFile } : undefined })
      .catch(async (error) => {
        await bridge.close()
        throw error instanceof TypeError ? usageError(error.message) : error
      })
    onStopSignal(() => bridge.close())

    const base = url.slice(0, -'/mcp'.length)
    bridge.log(`Ferrule is serving at ${url}\n  WebSocket  ${url.replace(/^http/, 'ws')}\n  HTTP+SSE   ${base}/sse`)
    for (const { name, state } of target?.file || !target || bridge.sites.size > 1 ? bridge.status() : []) {
      if (state === 'idle') bridge.log(`  ${name.padEnd(10)} ${base}/servers/${encodeURIComponent(name)}/mcp`)
    }
    // A token that the operator chose is not repeated in the log.
    if (stateFile) bridge.log(`Console: ${base}/console/${listening.adminToken ? '' : `#token=${adminToken}`}`)
    if (stateFile && existsSync(stateFile)) bridge.log(`The changes made in it are in ${stateFile}`)
    if (adminToken && !listening.adminToken) bridge.log(`Admin token, for pages that start commands: ${adminToken}`)
    if (!target && bridge.status().length === 0)
      bridge.log(
        `No server is configured. ${stateFile ? 'Add one in the console, or name' : 'Name'} one with -- COMMAND, a URL or --config FILE`,
      )
    else bridge.log(`Try: ferrule tools ${url}`)
    return undefined
  },
})
