import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadConfig } from '../src/config.js'
import { fit } from '../src/pages.js'
import { scratch, start } from './support.js'

const directory = scratch()
function load(content: string | Buffer | object, env = {}) {
  const path = join(directory, 'config.json')
  writeFileSync(
    path,
    content.constructor === Object ? JSON.stringify({ enable_mcp: true, ...content }) : (content as string),
  )
  return loadConfig(path, env)
}

test('without a file the defaults hold, and secrets can come from the environment', () => {
  expect(loadConfig(undefined, { FERRULE_DB_READER_KEY: 'k' })).toMatchObject({
    mcp_transport: 'stdio',
    mcp_port: 8085,
    mcp_max_context_size: 1_000_000,
    api_keys: [{ key: 'k', role: 'reader' }],
  })
  expect(loadConfig(undefined, { FERRULE_DB_URL: 'postgres://h/d' })).toMatchObject({
    database_url: 'postgres://h/d',
    api_keys: [],
  })
})

test.each(['utf8', 'utf16le'] as const)('a file in %s may have a BOM, CRLF and comments', (encoding) => {
  const text = '\ufeff{\r\n  "enable_mcp": true, // on\r\n  "data_dir": "dätä",\r\n}\r\n'
  expect(load(Buffer.from(text, encoding)).data_dir).toBe(join(directory, 'dätä'))
})

test.each([
  ['{}', 'must opt in'],
  [{ enable_mcp: false }, 'must opt in'],
  [{ mcp_prot: 1 }, 'Unknown key "mcp_prot". Did you mean "mcp_port"?'],
  [{ port: 1 }, 'Did you mean "mcp_port"?'],
  [{ mcp_port: '8085' }, 'mcp_port: Invalid input: expected number'],
  [{ mcp_tools: ['qeury'] }, 'mcp_tools.0: Did you mean "query"?'],
  [
    { jwt: { issuer: 'i', audience: 'a', role_claim: 'r' } },
    'jwt: Unknown key "role_claim". Did you mean "roles_claim"?',
  ],
  [{ database_url: 'mysql://u:SECRET@h' }, /^(?!.*SECRET).*database_url: It must begin/s],
  ['{\n"api_keys": [{ "key": SECRET }] }', /^(?!.*SECRET).*line 2: not valid JSON/s],
])('%j is refused, with its cause', (content, message) => {
  expect(() => load(content)).toThrow(message)
})

test("the README's config loads", () => {
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8')
  expect(load(/```json\n(\{\s+"enable_mcp"[^`]+)```/.exec(readme)![1]!).mcp_transport).toBe('http')
})

test('the server does not listen without credentials', async () => {
  await expect(start({ mcp_transport: 'http', mcp_port: 0 })).rejects.toThrow('needs credentials')
})

test('a description that is too large is cut, and stays JSON', () => {
  const text = fit({ nodes: [1], tables: Array(1000).fill('é') }, 2000)
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2000)
  expect(JSON.parse(text)).toMatchObject({ nodes: [1], tables: expect.arrayContaining(['é']), truncated: true })
})
