// Installs the pinned servers and lists their tools. The definitions are their makers' text, so they stay in .cache/.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { connect } from '@ferrule/client'
import { servers } from './servers.mjs'

const cache = fileURLToPath(new URL('../../.cache/search/', import.meta.url))
const preload = fileURLToPath(new URL('offline.cjs', import.meta.url))
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

function install() {
  const dependencies = Object.fromEntries(Object.values(servers).map((server) => [server.package, server.version]))
  writeFileSync(join(cache, 'package.json'), JSON.stringify({ private: true, dependencies }))
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  execFileSync('npm', ['install', ...flags], { cwd: cache, stdio: ['ignore', 2, 2] })
}

async function toolsOf({ package: name, args = [], env }) {
  const directory = join(cache, 'node_modules', name)
  const { bin } = readJson(join(directory, 'package.json'))
  const home = join(cache, 'home')
  mkdirSync(home, { recursive: true })
  const target = {
    command: process.execPath,
    args: ['--require', preload, join(directory, typeof bin === 'string' ? bin : Object.values(bin)[0]), ...args],
    cwd: home,
    env: { HOME: home, DO_NOT_TRACK: '1', OTEL_SDK_DISABLED: 'true', ...env },
  }
  const client = await connect(target, { onDiagnostic: (text) => console.error(`  ${text}`) })
  try {
    const tools = await client.listTools()
    console.error(`  ${tools.length} tools, MCP ${client.revision}`)
    return tools
  } finally {
    await client.close()
  }
}

/** Every server as `{ name, description, tools }`. */
export async function catalogue() {
  const file = join(
    cache,
    `tools-${createHash('sha256').update(JSON.stringify(servers)).digest('hex').slice(0, 12)}.json`,
  )
  if (existsSync(file)) return readJson(file)
  mkdirSync(cache, { recursive: true })
  install()
  const listed = []
  for (const [name, server] of Object.entries(servers)) {
    console.error(`Listing ${name}`)
    listed.push({ name, description: server.description, tools: await toolsOf(server) })
  }
  writeFileSync(`${file}.tmp`, JSON.stringify(listed))
  renameSync(`${file}.tmp`, file)
  return listed
}
