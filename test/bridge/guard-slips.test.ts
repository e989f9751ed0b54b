import { createBridge } from '@ferrule/bridge'
import { expect, test } from 'vitest'
import { fileOf, mirror, open, startBridge, toolNames } from './support.js'

const toml = (text: string) => fileOf('ferrule.toml', `[mcp.servers.one]\ncommand = "node"\n${text}\n`)
const json = (text: string) => fileOf('mcp.json', `{ "mcpServers": { "one": { "command": "node" } },\n${text} }`)
const admin = '{ roles = ["admin"] }'
const rule = (pattern: string, options = admin) => `[bridge.servers.one.tools]\n"${pattern}" = ${options}`

test.each([
  [`[mcp.servers.one.tools]\n"*" = ${admin}`, 'mcp.servers.one.tools."*".roles is outside the bridge table'],
  [`[servers.one.tools]\necho = { scopes = ["write"] }`, 'servers.one.tools.echo is outside'],
  [`[mcp.bridge.servers.one.tools]\necho = ${admin}`, 'mcp.bridge.servers.one.tools.echo.roles is outside'],
  ['auth.api_keys = [{ name = "a", key = "0123456789abcdef" }]', 'mcp.servers.one.auth.api_keys is outside'],
  ['[auth.jwt]\nissuer = "https://a.example"\naudience = "b"', 'auth.jwt is outside'],
  ['[guards]\nrate_limit = { per_caller = 1 }', 'guards.rate_limit is outside'],
  [rule('.*'), 'The only wildcard is *'],
  [rule('write_file, edit_file'), 'one rule for each name'],
  [rule('* '), 'stray space'],
  [rule('mcp__one__echo'), 'without the prefix'],
  [`[bridge.guards.tools]\n"$\{TOOL}" = ${admin}`, 'Variables are not filled in'],
  [rule('*', '{ except = ["read_*"] }'), 'guards nothing'],
  [rule('*', '{ scopes = [] }'), 'guards nothing'],
  ['[bridge.guards]\nrate_limit.total = 1\nrateLimit.total = 9', '"rateLimit" is given twice'],
  ['[bridge.auth]\napi_keys = [{ name = "a", key = "$THE_PRODUCTION_KEY" }]', 'is the name of a variable'],
  ['[bridge.auth]\napi_keys = [{ name = "a", key = "0123456789abcdef", expires_at = "01/02/2030" }]', 'as a day'],
])('TOML that would leave a tool open is refused: %j', async (text, message) => {
  await expect(createBridge({ config: toml(text) })).rejects.toThrow(message)
})

test.each([
  '"bridge": { "guards": { "roles": ["admin"] } },\n"bridge": { "audit": true }',
  '"bridge": { "guards": { "tools": { "*": { "roles": ["admin"] }, // Then a limit\n"*": { "timeoutMs": 9 } } } }',
  '"bridge": { "auth": { "apiKeys": [{ "name": "a", "key": "0123456789abcdef", "roles": [],\n"roles": ["admin"] }] } }',
])('a JSON key that would replace a guard is refused: %j', async (text) => {
  await expect(createBridge({ config: json(text) })).rejects.toThrow(/line 3, .*given twice/)
})

test('an audit file that cannot be written is refused at the start', async () => {
  const config = toml('[bridge]\naudit = "missing/audit.jsonl"')
  await expect(createBridge({ config })).rejects.toThrow(/audit file cannot be written.*missing/)
})

test("other programs' settings, and guards that are commented out, are let be", async () => {
  const config = json(`"a": 1, "a": 2, "bridge": {}, "_old": { "guards": { "roles": [] } },
    "other": { "apiKeys": { "x": "y" }, "oauth": { "scopes": ["a"] }, "tools": { "x": { "approval": "ask" } } }`)
  const bridge = await createBridge({ config })
  expect(bridge.config.warnings).toEqual([])
  await bridge.close()
})

test("a rule that fits none of its server's tools is logged once", async () => {
  const lines: string[] = []
  const tools = { ecko: { roles: ['admin'] }, 'CRA*': { roles: ['admin'] } }
  const config = { mcpServers: { one: mirror('legacy') }, bridge: { servers: { one: { tools } } } }
  const { base } = await startBridge({ config, onLog: (line: string) => lines.push(line) })
  for (const era of ['modern', 'legacy'] as const) await toolNames(await open(`${base}/servers/one/mcp`, era))
  expect(lines.filter((line) => line.includes('guards nothing'))).toEqual([
    expect.stringMatching(/"ecko" guards nothing.*Did you mean "echo"/),
  ])
})
