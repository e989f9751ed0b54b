import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { inspect } from 'node:util'
import { afterAll, expect, test, vi } from 'vitest'
import { exportConfig, type HubConfig, loadConfig, normalizeConfig, refreshHeaders } from '../../config.js'

const root = realpathSync(mkdtempSync(join(tmpdir(), 'ferrule-config-')))
afterAll(() => rmSync(root, { recursive: true }))

function write(name: string, content: unknown): string {
  const file = join(root, name)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content))
  return file
}
const env = { X: 'hunter2' }
const url = 'https://example.com/mcp'
const load = (name: string, content: unknown, options = {}): Promise<any> =>
  loadConfig(write(name, content), { env, home: join(root, 'home'), ...options })
const meaning = ({ servers }: HubConfig) =>
  Object.entries(servers).map(([name, server]) => [name, { ...server, source: 0, error: server.error?.code }])

const json = (key: string, type: string, x: string): string => `{
  "${key}": {
    "café 日本": { "command": "npx", "args": ["-y", "a//b"], "env": { "KEY": "${x}" }, "somethingElse": 1 },
    "__proto__": { "type": "${type}", "url": "${url}", "headers": { "Authorization": "Bearer ${x}" } },
    "unset": { "command": "npx", "env": { "A": "${x}", "B": "\${GONE}" } },
    "bad": { "command": "npx", "args": "--key hunter2" }
  }
}`
const toml = `# Servers
[mcp.servers."café 日本"]
command = "npx"
args = ["-y", "a//b",]
env = { KEY = "\${X}" }
[mcp.servers.__proto__]
transport = "streamable-http"
url = "${url}"
headers.Authorization = "Bearer \${X}"
[mcp.servers.unset]
command = "npx"
env.B = "\${GONE}"
[mcp.servers.bad]
command = "npx"
args = "--key hunter2"
`
const clean = json('mcpServers', 'http', '${X}')
const windows = (text: string): string => `\ufeff${text.replaceAll('\n', '\r\n')}`

test.each([
  ['VS Code keys', 'a.json', json('servers', 'streamable-http', '${env:X}')],
  ['comments and trailing commas', 'b.json', `// one\n${clean.replaceAll(' }', ', /* two */ }')}`],
  ['JSON from Windows', 'c.json', windows(clean)],
  ['TOML', 'd.toml', toml],
  ['TOML from Windows', 'e.toml', windows(toml)],
])('L7: a config with %s loads like the clean one', async (_, name, text) => {
  const config = await load(name, text)
  expect(meaning(config)).toEqual(meaning(await load('clean.json', clean)))
  const [local, remote, unset, bad] = Object.values<any>(config.servers)
  expect(local).toMatchObject({ command: 'npx', args: ['-y', 'a//b'], env: { KEY: 'hunter2' }, warnings: [] })
  expect(remote).toMatchObject({ transport: 'streamable-http', headers: { Authorization: 'Bearer hunter2' } })
  expect(unset.error.message).toMatch(new RegExp(`${name}: .*ervers.unset.env.B uses .*GONE`))
  expect(bad.error.message).toContain('.bad.args must be a list')
  expect(JSON.stringify([unset.error, bad.error])).not.toContain('hunter2')
  expect(normalizeConfig(config)).toEqual(config)
})

test.each([
  ['f.json', '{\r\n"a": "hunter2"\r\n"b": 1}', 'line 3, column 1: comma expected'],
  ['g.json', '{\n"a": "C:\\hunter2"}', 'line 2, column 6: invalid escape character. Write each backslash'],
  ['h.toml', '[a]\n\nb = hunter2', 'line 3, column 5'],
  ['space.toml', 'a =\u00a0"hunter2"', 'no-break or invisible space'],
  ['quotes.json', '{“a”: 1}', 'curly quotes'],
  ['fence.json', '```json\n{}\n```', 'Remove the Markdown fence'],
  ['mac.toml', '[a]\rb = 1\r', 'LF or CRLF'],
  ['i.json', Buffer.from('\ufeff{}', 'utf16le'), 'Save it as UTF-8'],
  ['j.json', '['.repeat(100_000), 'nests too deeply'],
])('%s is refused with its cause, and no secret', async (name, content, message) => {
  const error = await load(name, content).catch((error) => error)
  expect(error.message).toContain(message)
  expect(error.message).toContain(name)
  expect(inspect(error)).not.toContain('hunter2')
})

test('a missing file throws, and an empty one warns', async () => {
  await expect(loadConfig(join(root, 'none.json'))).rejects.toMatchObject({ code: 'config_not_found' })
  await expect(loadConfig(root)).rejects.toMatchObject({ code: 'config_unreadable' })
  expect((await load('empty.json', '')).warnings[0].message).toContain('has no servers')
})

test('a missing parser is named, and plain JSON needs none', async () => {
  for (const name of ['smol-toml', 'jsonc-parser']) vi.doMock(name, () => Promise.reject(new Error('absent')))
  try {
    await expect(load('k.toml', toml)).rejects.toThrow('npm install smol-toml')
    await expect(load('k.json', `// c\n${clean}`)).rejects.toThrow('npm install jsonc-parser')
    expect((await load('k.json', clean)).servers['café 日本'].command).toBe('npx')
  } finally {
    for (const name of ['smol-toml', 'jsonc-parser']) vi.doUnmock(name)
  }
})

test.each([
  ['app/.vscode/mcp.json', join(root, 'app')],
  ['app/.cursor/mcp.json', join(root, 'app')],
  ['app/.mcp.json', join(root, 'app')],
  ['app/config/other.json', join(root, 'app', 'config')],
  ['home/.cursor/mcp.json', process.cwd()],
  ['home/.claude.json', process.cwd()],
  ['home/Code/User/mcp.json', process.cwd()],
])('the workspace of %s', async (name, workspace) => {
  const servers = { a: { command: 'x', args: ['${workspaceFolder}'] }, b: { command: '~/x', cwd: './sub' } }
  const config = await load(name, { servers })
  expect(config.servers).toMatchObject({
    a: { args: [workspace], cwd: workspace },
    b: { command: `${join(root, 'home')}/x`, cwd: join(workspace, 'sub') },
  })
  expect(meaning(await load('backups/b.json', exportConfig(config)))).toEqual(meaning(config))
})

test('the file name decides which variables count', async () => {
  const config = { mcpServers: { a: { command: 'x', args: ['$X', '${X}'] } } }
  expect((await load('.gemini/settings.json', config)).servers.a.args).toEqual(['hunter2', 'hunter2'])
  expect((await load('.mcp.json', config)).servers.a.args).toEqual(['$X', 'hunter2'])
  expect((await load('claude_desktop_config.json', config)).servers.a.args).toEqual(['$X', '${X}'])
})

test("~/.claude.json adds this project's servers and no other's", async () => {
  const file = {
    mcpServers: { shared: { command: 'user' }, off: { command: 'x' } },
    projects: {
      [root]: { mcpServers: { shared: { command: 'project' } }, disabledMcpServers: ['off'] },
      '/elsewhere': { mcpServers: { other: { command: 'x' } } },
    },
  }
  const here = await load('home/.claude.json', file, { workspace: root })
  expect(here).toMatchObject({ servers: { shared: { command: 'project' }, off: { enabled: false } }, warnings: [] })
  expect(here.servers.other).toBeUndefined()
  const away = await load('home/.claude.json', file)
  expect(away).toMatchObject({ servers: { shared: { command: 'user' } }, warnings: [{ key: 'projects' }] })
})

test('envFile is read under env, and stays out of backups', async () => {
  write('envs/.env', windows('A=from-file\n# note\nexport B="two words"\n'))
  const servers = { a: { command: 'x', envFile: '.env', env: { B: '${X}' } }, b: { command: 'x', envFile: 'none' } }
  const config = await load('envs/.vscode/mcp.json', { servers })
  expect(config.servers.a.env).toEqual({ A: 'from-file', B: 'hunter2' })
  expect(config.servers.b.error.message).toMatch(/b\.envFile names .*none.*ENOENT/)
  const backup = exportConfig(config, { secrets: true })
  expect(JSON.stringify(backup)).not.toContain('from-file')
  expect(meaning(await load('backups/env.json', backup))).toEqual(meaning(config))
})

test('inputs come from values, then the callback, then their default', async () => {
  const inputs = [
    { id: 'asked', type: 'promptString', password: true },
    { id: 'skipped', default: 'usual' },
  ]
  const servers = {
    a: { command: 'x', args: ['${input:given}', '${input:asked}', '${input:asked}', '${input:skipped}'] },
    b: { command: '${input:unused}', disabled: true },
  }
  const onInput = vi.fn(async ({ id }) => (id === 'asked' ? 'typed' : undefined))
  const config = await load('inputs.json', { inputs, servers }, { inputs: { given: 'value' }, onInput })
  expect(config.servers.a.args).toEqual(['value', 'typed', 'typed', 'usual'])
  expect(onInput.mock.calls.flat()).toEqual(inputs)
})

test('headersHelper runs only on request, and fails only its own server', async () => {
  const helper = (name: string, code: string) => ({
    url,
    headersHelper: `"${process.execPath}" "${write(name, code)}"`,
  })
  const print = 'console.log(JSON.stringify({ a: process.env.CLAUDE_CODE_MCP_SERVER_NAME + process.env.X }))'
  const mcpServers = {
    good: { ...helper('good.cjs', print), headers: { A: 'old', B: 'kept' } },
    exits: helper('exits.cjs', 'console.error("hunter2"); process.exit(3)'),
    babbles: helper('babbles.cjs', 'console.log("hunter2")'),
    off: { ...helper('off.cjs', print), disabled: true },
  }
  const errors = (config: HubConfig) => Object.values(config.servers).map((server) => server.error?.message)
  expect(errors(await load('helper.json', { mcpServers }))).toEqual(Array(4).fill(expect.stringMatching('not allowed')))

  const config = await load('helper.json', { mcpServers }, { headersHelper: true })
  expect(config.servers.good.headers).toEqual({ a: 'goodhunter2', B: 'kept' })
  expect(errors(config).join('\n')).toMatch(/^\n.*failed with 3.*\n.*did not print headers.*\n.*has not run/)
  expect(errors(config).join() + JSON.stringify(exportConfig(config, { secrets: true }))).not.toContain('hunter2')
  expect(normalizeConfig(config)).toEqual(config)
  expect((await refreshHeaders('good', config.servers.good, { env: { X: '2' } })).headers.a).toBe('good2')
  expect((await load('saved.json', config)).servers.good.error.code).toBe('headers_helper')
})
