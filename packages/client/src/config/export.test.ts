import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { exportConfig } from './export.js'
import { expandTable, normalizeConfig } from './normalize.js'
import type { HubConfig } from './types.js'

const env = { TOKEN: 'from-the-environment', HOME: '/h' }
const url = 'https://example.com/mcp'
const load = (entry: unknown): HubConfig => normalizeConfig({ servers: { s: entry } }, { env, workspace: '/w' })
const restore = (config: HubConfig, secrets = false, options = {}): any =>
  normalizeConfig(JSON.parse(JSON.stringify(exportConfig(config, { secrets }))), { env, ...options })
const meaning = ({ servers, source: _, ...rest }: HubConfig) => ({
  ...rest,
  servers: Object.entries(servers).map(([name, s]) => [name, { ...s, source: 0, warnings: 0, error: s.error?.code }]),
})
const run = (...args: unknown[]) => ({ command: 'x', args })

test('a backup with secrets imports whole', () => {
  const config = normalizeConfig(
    {
      mcp: { retry_attempts: 7, always_prefix: true, excluded: ['off', 'typo'] },
      mcpServers: {
        local: { command: 'x', args: ['${workspaceFolder}', '$${x}'], env: { A: 'b', B: '$TOKEN' }, cwd: 'sub' },
        off: { httpUrl: url, headers: { A: 'b' }, oauth: { clientSecret: 'c' }, excludeTools: ['rm'], timeout: 5000 },
        typo: { command: 'x', excludeTool: ['rm'] },
        unset: { command: '${GONE}', required: true },
        nonsense: 42,
        ['__proto__']: 'stdio://x?args=a',
      },
      mcp_servers: { codex: { url, http_headers: { A: '${TOKEN}', B: '$TOKEN' }, bearer_token_env_var: 'TOKEN' } },
      bridge: { keys: ['k'], port: 1 },
    },
    { env, workspace: '/w' },
  )
  expect(Object.keys(config.servers)).toHaveLength(7)
  expect(meaning(restore(config, true))).toEqual(meaning(config))
  expect(JSON.stringify(exportConfig(config, { secrets: true }))).not.toContain(env.TOKEN)
  expect(restore(config, true, { env: { GONE: 'found' } }).servers.unset.command).toBe('found')
  expect(restore(config, true, { workspace: '/new' }).servers.local).toMatchObject({ cwd: '/new/sub' })
})

test.each([
  { command: 'x', env: { ANYTHING: 'hunter2' } },
  { command: 'x', env: { ID: 'hunter2' } },
  { command: 'x', env: { A: '${GONE:-hunter2}' } },
  { command: 'x', env: { A: '${TOKEN}:hunter2' } },
  { command: 'x', env: { A: 'postgres://me:hunter2@${TOKEN}/db' } },
  { url, headers: { 'X-Anything': 'Bearer hunter2' } },
  { url, bearer_token: 'hunter2' },
  { url, auth: { CLIENT_SECRET: 'hunter2' } },
  'https://me:hunter2@example.com',
  'https://hunter2@example.com/a',
  `${url}?a=1&b=hunter2`,
  `${url}?hunter2`,
  'https://${TOKEN}/mcp?k=hunter2',
  `${url}#hunter2`,
  `${url}/s/hunter2aaaaaaaaaaaaaaaa/sse`,
  'stdio://x?args=--token,hunter2',
  { command: 'x --api-key hunter2' },
  run('--api-key', 'hunter2'),
  run('--accessToken=hunter2'),
  run('--password', '${GONE:-hunter2}'),
  run('-p', 'hunter2'),
  run('-u', 'me:hunter2'),
  run('-e', 'ANYTHING=hunter2'),
  run('--header', 'X-Anything: hunter2'),
  run('-H', 'X-Anything:hunter2'),
  run('postgresql://me:hunter2@db/app'),
  run('postgresql://me:a/b?hunter2@db/app'),
  run('me:hunter2@tcp(db)/app'),
  run('--db', 'Server=db;Password=hunter2;'),
  run('--config', '{"apiKey": "hunter2"}'),
  run('-c', 'cd /app && server --token hunter2'),
  run('ghp_hunter2hunter2'),
  run('db', 'root', 'Myhunter2', 'shop'),
  run('db', 'root', 'hunter2!', 'shop'),
  run('-uroot', '-pMyhunter2'),
  run('--anything=Myhunter2'),
  run('--pw', 'hunter2'),
  run('--jwt=hunter2'),
  run('--login', 'me:hunter2'),
  run('config', 'set', 'token', 'hunter2'),
  run('/token:hunter2'),
  run('me/hunter2@db:1521/app'),
  run('jdbc:oracle:thin:me/hunter2@db'),
  run('aBcDeFghijklm/hunter2/NOPQRSTUVWXYZabcde'),
  run('https://example.com/hooks/A1hunter2B'),
  run('${GONE:-https://me:hunter2@db}'),
])('%j loses its secret, and says so on import', (entry) => {
  const config = load(entry)
  expect(config.servers.s!.error).toBeUndefined()
  expect(JSON.stringify(exportConfig(config))).not.toContain('hunter2')
  expect(restore(config).servers.s.error).toMatchObject({
    code: 'secret_omitted',
    message: expect.stringContaining('left out of this backup'),
  })
  expect(meaning(restore(config, true))).toEqual(meaning(config))
})

test.each([
  { command: 'x', evn: { A: 'hunter2' } },
  { command: 'x', evn: { NAME: 'hunter2' } },
  { command: 'x', env: ['A=hunter2'] },
  { command: 'x', env: { A: 271828, B: '${GONE}' } },
  { command: 'x', args: '--token hunter2' },
  { command: '${GONE}', args: ['--password', 271828] },
  { url, headers: { 'A: hunter2': '' } },
  { url, headers: { A: '${hunter2!}' } },
  { url, bearer_token_env_var: 'hunter2' },
  { url, headersHelper: 'get --token hunter2' },
  { url: 'example.com/mcp?k=hunter2' },
  { ulr: `${url}?k=hunter2` },
])('the broken %j loses its secret and stays broken', (entry) => {
  expect(JSON.stringify(exportConfig(load(entry)))).not.toMatch(/hunter2|271828/)
  expect(restore(load(entry)).servers.s.error).toBeDefined()
})

test.each([
  run('-y', '@modelcontextprotocol/server-filesystem@2025.8.21', '/home/me/Documents', '--port', '8080'),
  run('run', '-i', '--rm', '-p', '80:80', '-e', 'GITHUB_PERSONAL_ACCESS_TOKEN', 'ghcr.io/github/github-mcp-server'),
  run('--from', 'git+https://example.com/a/b@v1', '--token', '${TOKEN}', '--header', 'Authorization: Bearer ${TOKEN}'),
  run('-y', 'mcp-server-s3@^1.2', 'user/repo@v1', 'gpt-4o', 'MyServer2.dll', './App2', '*.ts', '-port', '-Xmx512m'),
  { command: 'MyServer2', cwd: 'Project2' },
  run('--no-auth', '--verbose', 'http://auth:8080/mcp', 'C:\\Users\\me', 'mcp/keycloak:latest'),
  { command: 'x', env: { A: '${env:TOKEN}', NODE_ENV: 'test', READ_ONLY: 'true', B: '${workspaceFolder}/db', C: '' } },
  {
    url: `${url}?key=\${TOKEN}`,
    headers: { Authorization: 'Bearer ${TOKEN}' },
    oauth: { clientId: 'i', scopes: ['a'] },
  },
  { url, bearer_token_env_var: 'TOKEN', env_http_headers: { 'X-Key': 'TOKEN' }, description: 'token: tools' },
])('%j has no literal secret and comes back working', (entry) => {
  const config = load(entry)
  expect(config.servers.s!.error).toBeUndefined()
  expect(JSON.stringify(exportConfig(config))).not.toContain(env.TOKEN)
  expect(meaning(restore(config))).toEqual(meaning(config))
})

test('changes made at run time are kept, and a moved reference is still a reference', () => {
  const config = load(run('${TOKEN}'))
  Object.assign(config.servers.s!, { enabled: false, args: ['-v', env.TOKEN] })
  expect(exportConfig(config).mcp.servers.s).toMatchObject({ enabled: false, args: ['-v', '${TOKEN}'] })
})

test("the bridge's table is kept without its keys, and a host's own settings are left", () => {
  const bridge = { port: 1, keys: [{ name: 'ci', key: 'hunter2', role: 'admin' }], tokens: { id: 'hunter2' } }
  const inputs = [{ id: 'k', password: true, default: 'hunter2' }]
  const config = normalizeConfig({ servers: {}, bridge, inputs, primaryApiKey: 'hunter2' })
  expect(JSON.stringify(exportConfig(config))).not.toContain('hunter2')
  expect(exportConfig(config).bridge).toMatchObject({ port: 1, keys: [{ name: 'ci', role: 'admin' }] })
  expect(() => expandTable(restore(config), 'bridge')).toThrow('bridge.keys.0.key was left out of this backup')
})

test('any literal text survives a backup with secrets; without them it is intact or refused', () => {
  const text = fc.string({ unit: fc.constantFrom(...'${}:-/@?=a \ue000\ue002', '${TOKEN}', '://', 'key') })
  fc.assert(
    fc.property(text, text, (a, b) => {
      const config = normalizeConfig({ mcp_servers: { s: { command: 'x', args: [a], env: { B: b } } } })
      const expected = { args: [a], env: { B: b } }
      expect(restore(config, true).servers.s).toMatchObject(expected)
      const { s } = restore(config).servers
      expect(s).toMatchObject(s.error ? { error: { code: 'secret_omitted' } } : expected)
    }),
    { numRuns: 300 },
  )
})
