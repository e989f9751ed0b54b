import { FerruleError } from '@ferrule/jsonrpc'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checkSetting, expandTable, normalizeConfig } from './normalize.js'
import { normalizeServer } from './server.js'

const env = { TOKEN: 'hunter2', EMPTY: '', TRICKY: '${TOKEN} $& $TOKEN' }
const url = 'https://example.com/mcp'
const read = (entry: unknown, options = {}): any => normalizeServer('s', entry, { env, ...options })

describe('dialects', () => {
  test('a bare entry gets the defaults', () => {
    expect(normalizeConfig({ mcpServers: { a: { command: 'x' } } })).toMatchObject({
      servers: {
        a: { transport: 'stdio', args: [], env: {}, enabled: true, deferred: false, startupTimeoutMs: 30_000 },
      },
      retryAttempts: 3,
      alwaysPrefix: false,
      warnings: [],
    })
  })

  test.each([
    [{ url }, undefined],
    [{ httpUrl: url, url: `${url}/sse` }, 'streamable-http'],
    [{ type: 'http', url }, 'streamable-http'],
    [{ type: 'streamableHttp', url }, 'streamable-http'],
    [{ transport: 'sse', url }, 'sse'],
    [{ type: 'ws', url: 'wss://example.com' }, 'websocket'],
    ['ws://example.com', 'websocket'],
    [new URL(url), undefined],
    ['stdio://npx?args=-y', 'stdio'],
    [{ type: 'stdio', command: 'x', url: '' }, 'stdio'],
  ])('%j has the transport %s', (entry, transport) => {
    expect([read(entry).error, read(entry).transport]).toEqual([undefined, transport])
  })

  test('a stdio URL splits before its variables are filled in', () => {
    expect(read('stdio://Npx?args=-y,${LIST}&cwd=sub', { env: { LIST: 'a,b' }, workspace: '/w' })).toMatchObject({
      command: 'Npx',
      args: ['-y', 'a,b'],
      cwd: '/w/sub',
    })
  })

  test('Codex values are literal, and its pointer keys read the environment', () => {
    const mcp_servers = {
      a: { command: 'x', args: ['${TOKEN}'], env: { A: '${TOKEN}' }, env_vars: ['TOKEN', 'GONE'], required: true },
      b: { url, bearer_token_env_var: 'TOKEN', http_headers: { A: '$TOKEN' }, env_http_headers: { B: 'TOKEN' } },
      c: { url, startup_timeout_sec: 1.5, tool_timeout_sec: 60, enabled_tools: ['r'], scopes: ['x'], tools: { r: {} } },
    }
    const { servers } = normalizeConfig({ mcp_servers }, { env })
    expect(servers).toMatchObject({
      a: { args: ['${TOKEN}'], env: { A: '${TOKEN}', TOKEN: 'hunter2' }, required: true },
      b: { headers: { A: '$TOKEN', B: 'hunter2', Authorization: 'Bearer hunter2' } },
      c: { startupTimeoutMs: 1500, toolTimeoutMs: 60_000, includeTools: ['r'], oauth: { scopes: ['x'] } },
    })
    expect(servers.a!.warnings.map((w) => w.message).join()).toMatch(/GONE is not set.*values are literal/)
  })

  test.each([
    [{ disabled: true, enabled: true }, { enabled: false }],
    [{ timeout: 5000 }, { toolTimeoutMs: 5000 }],
    [{ timeout: 60 }, { toolTimeoutMs: 60_000, warnings: [{ key: 'servers.s.timeout' }] }],
    [{ timeout: 1800, autoApprove: [] }, { toolTimeoutMs: 1_800_000 }],
    [{ excludeTools: ['a'], disabledTools: ['b'] }, { excludeTools: ['a', 'b'] }],
    [{ include_tools: ['a', 'b'], tools: ['b'] }, { includeTools: ['b'] }],
    [{ includeTools: [], tools: ['*'] }, { includeTools: [] }],
    [
      { auth: { CLIENT_ID: 'i', CLIENT_SECRET: '${env:TOKEN}' } },
      { oauth: { clientId: 'i', clientSecret: 'hunter2' } },
    ],
    [{ oauth: { scopes: 'a b', callbackPort: 1 } }, { oauth: { scopes: ['a', 'b'] } }],
    [{ env: { A: 'b' } }, { warnings: [{ message: 'servers.s.env has no effect on a url.' }] }],
  ])('reads %j', (keys, expected) => {
    expect(read({ url, ...keys })).toMatchObject({ url, ...expected })
  })

  test('spaces around a pasted command or URL are dropped', () => {
    expect([read({ command: ' npx ' }).command, read({ url: ` ${url}\n` }).url]).toEqual(['npx', url])
  })

  test('env takes numbers, and null leaves a name out', () => {
    expect(read({ command: 'x', env: { A: 1, B: null } }).env).toEqual({ A: '1' })
  })

  test("Gemini CLI's lists switch servers off", () => {
    const mcpServers = { a: url, b: url, c: url }
    const { servers } = normalizeConfig({ mcpServers, mcp: { allowed: ['a', 'b'], excluded: ['b'] } })
    expect(Object.values(servers).map((server) => server.enabled)).toEqual([true, false, false])
  })

  test('the root key may be left out', () => {
    expect(normalizeConfig({ server: { command: 'x' } })).toMatchObject({ servers: { server: {} }, warnings: [] })
  })

  test('names from Object.prototype are ordinary names', () => {
    const text =
      '{"servers":{"__proto__":{"command":"x","env":{"__proto__":"a"}},"constructor":{"command":"${toString}"}}}'
    const { servers } = normalizeConfig(JSON.parse(text)) as any
    expect(Object.keys(servers)).toEqual(['__proto__', 'constructor'])
    expect(Object.entries((Object.values(servers)[0] as any).env)).toEqual([['__proto__', 'a']])
    expect(servers.constructor.error.code).toBe('unset_variable')
    expect(servers.valueOf).toBeUndefined()
  })
})

describe('variables', () => {
  test.each([
    ['${TOKEN}|${env:TOKEN}|${EMPTY}', 'hunter2|hunter2|'],
    ['${GONE:-a:-b}|${EMPTY:-c}|${GONE:-}|${GONE:-${TOKEN}}', 'a:-b|c||hunter2'],
    ['${workspaceFolder}${/}${workspaceFolderBasename}${pathSeparator}${userHome}', '/w/app/app//h'],
    ['${input:key}', 'given'],
    ['${TRICKY}', env.TRICKY],
    ['$${TOKEN} $TOKEN pa$$word', '${TOKEN} $TOKEN pa$$word'],
  ])('%s is %s', (text, value) => {
    const options = { workspace: '/w/app', home: '/h', inputs: { key: 'given' } }
    expect(read({ command: 'x', args: [text] }, options).args).toEqual([value])
  })

  test('a bare $NAME counts as a whole credential, or anywhere on request', () => {
    const headers = { A: 'Bearer $TOKEN', B: 'a$TOKEN' }
    expect(read({ url, headers }).headers).toEqual({ A: 'Bearer hunter2', B: 'a$TOKEN' })
    expect(read({ url, headers }, { variables: 'bare' }).headers.B).toBe('ahunter2')
  })

  test("an argument that names the entry's own env is left for the program", () => {
    expect(read({ command: 'x', args: ['A:${AUTH}'], env: { AUTH: 'b' } }).args).toEqual(['A:${AUTH}'])
  })

  test('other tables stay as written until they are expanded', () => {
    const bridge = { keys: [{ key: '${TOKEN}', limit: 5 }] }
    const config = normalizeConfig({ servers: {}, bridge }, { file: 'f.toml' })
    expect(config.extra).toEqual({ bridge })
    expect(expandTable(config, 'bridge', { env })).toEqual({ keys: [{ key: 'hunter2', limit: 5 }] })
    expect(expandTable(config, 'constructor')).toBeUndefined()
    expect(() => expandTable(config, 'bridge')).toThrow('f.toml: bridge.keys.0.key uses ${TOKEN}, which is not set')
  })
})

describe('mistakes', () => {
  test.each([
    [42, 's must be a table'],
    [{}, 's has no command and no url'],
    [{ command: 'x', url }, 'both a command and a url'],
    [{ type: 'sse', command: 'x' }, 'needs a url'],
    [{ type: 'htpp', url }, 'Did you mean http?'],
    [{ type: 'sse', transport: 'http', url }, 'transport and type, which disagree'],
    [{ type: 'sse', url: 'ws://x' }, 'is a WebSocket URL'],
    [{ url: 'example.com?k=hunter2' }, 's.url must be a URL'],
    ['stdio://x?hunter2', 's.url cannot be read'],
    [{ command: 'x', args: '--key hunter2' }, 's.args must be a list'],
    [{ command: 'x', args: ['hunter2\0'] }, 'NUL'],
    [{ command: 'x', env: { A: '${TOKNE}' } }, /s\.env\.A uses \$\{TOKNE\}, which is not set.*Did you mean TOKEN/],
    [{ command: 'x', env: { A: 'a${hunter2' } }, 'never closed'],
    [{ command: '${config:hunter2}' }, 'cannot be filled in'],
    [{ command: '${workspaceFolder}/x' }, 'workspace option'],
    [{ command: '${input:key}' }, 'inputs option'],
    [{ command: 'x', envFile: '.env' }, 'Use loadConfig'],
    [{ command: 'x', enabled: 'false' }, 's.enabled must be true or false'],
    [{ command: 'x', startup_timeout_ms: 2 ** 31 }, 'whole number from 1'],
    [{ command: 'x', sandboxEnabled: true }, 'asks for a sandbox'],
    [{ url, headers: { A: 'hunter2\r\nB: c' } }, 's.headers.A holds a line break'],
    [{ url, headers: { 'A: hunter2': '' } }, 's.headers has a name'],
    [{ url, headers: new Map([['A', 'hunter2']]) }, 's.headers must be a table'],
    [{ url, bearer_token_env_var: 'hunter2' }, 'names a variable, which is not set'],
    [{ url, headersHelper: 'echo hunter2' }, 'headersHelper: true'],
    [{ url, oauth: { scope: 'read' } }, 'Did you mean scopes?'],
    [{ comand: 'x' }, 's.comand is not a known key. Did you mean command?'],
    [{ command: 'x', enabeld: false }, 'Did you mean enabled?'],
    [{ command: 'x', disable: true }, 'Did you mean disabled?'],
    [{ command: 'x', excludeTool: ['rm'] }, 'Did you mean excludeTools?'],
    [{ command: 'x', allowed_tools: ['ls'] }, 'Did you mean includeTools?'],
    [{ command: 'x', arg: ['--read-only'] }, 'Did you mean args?'],
  ])('%j cannot start', (entry, message) => {
    const server = read(entry, { file: 'mcp.json' })
    expect(server.error.message).toMatch(message)
    expect(server.error.message).toMatch(/^mcp\.json: servers\.s/)
    expect(JSON.stringify(server.error)).not.toContain('hunter2')
    expect([server.command, server.url]).toEqual([undefined, undefined])
  })

  test("a harmless slip warns, and other hosts' keys pass", () => {
    const others = { trust: true, autoApprove: [], dev: {}, gallery: true, name: 'n', icon: '', _args: ['old'] }
    const server = read({ command: 'x', defered: true, ...others })
    expect(server).toMatchObject({ command: 'x', args: [], deferred: false })
    expect(server.warnings).toMatchObject([{ code: 'unknown_key', key: 'servers.s.defered' }])
  })

  test('a broken entry keeps its flags, and its name cannot disturb a terminal', () => {
    const server = normalizeServer('a\x1b[2J', { required: true, enabled: false })
    expect(server).toMatchObject({ required: true, enabled: false, error: { key: 'servers."a\\u001b[2J"' } })
  })

  test.each([
    [[], 'The config must be a table'],
    [{ mcpServers: [] }, 'mcpServers must be a table'],
    [{ mcpServer: { a: { url } } }, 'Did you mean mcpServers?'],
    [{ mcp: { server: { a: { url } } } }, 'mcp.server is not a known key. Did you mean servers?'],
    [{ mcp: { exclude: ['a'] }, servers: {} }, 'Did you mean excluded?'],
    [{ mcp: { retry_attempts: 11 } }, 'mcp.retry_attempts must be a whole number from 0 to 10'],
    [{ retryDelayMs: 499 }, 'from 500 to 30000'],
    [{ ferruleBackup: 2 }, 'Upgrade Ferrule'],
  ])('%j throws', (config, message) => {
    expect(() => normalizeConfig(config)).toThrow(message)
  })

  test('settings are read, checked and spell-checked', () => {
    const config = normalizeConfig({ mcp: { servers: {}, retry_attempts: 0, always_prefix: true, retry_delay: 900 } })
    expect(config).toMatchObject({ retryAttempts: 0, alwaysPrefix: true, warnings: [{ key: 'mcp.retry_delay' }] })
    expect(checkSetting('connectionTimeoutMs', 60_000)).toBe(60_000)
    expect(() => checkSetting('connectionTimeoutMs', 60_001)).toThrow(FerruleError)
  })
})

describe('normalizing again', () => {
  test('expands nothing twice, and checks what was changed', () => {
    const server = read({ command: 'x', args: ['${TRICKY}'] })
    expect(read({ ...server, enabled: false })).toEqual({ ...server, enabled: false })
    expect(read({ ...server, args: 1 }).error.key).toBe('servers.s.args')
  })

  test('any entry normalizes without throwing, to plain data that is a fixed point', () => {
    const text = fc.constantFrom(
      'x',
      url,
      'ws://x',
      'stdio://x?args=a',
      'sse',
      '${TRICKY}',
      '${GONE}',
      '$${',
      'TOKEN',
      '',
    )
    const value = fc.oneof(text, fc.array(text), fc.dictionary(text, text), fc.boolean(), fc.nat(), fc.jsonValue())
    const keys = 'command url type args env cwd headers enabled timeout oauth env_vars tools enabeld source error'
    const entry = fc.dictionary(fc.constantFrom(...keys.split(' ')), value, { maxKeys: 3 })
    fc.assert(
      fc.property(fc.constantFrom({}, { url }, { command: 'x' }), entry, (base, rest) => {
        const config = normalizeConfig({ servers: { a: { ...base, ...rest } }, bridge: {} }, { env, workspace: '/w' })
        const text = JSON.stringify(config)
        expect(normalizeConfig(config, { workspace: '/other' })).toEqual(config)
        expect(normalizeConfig(JSON.parse(text))).toEqual(JSON.parse(text))
      }),
      { numRuns: 200 },
    )
  })
})
