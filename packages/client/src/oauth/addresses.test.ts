import { expect, test } from 'vitest'
import { canonical, checkedAddress } from './addresses.js'

const allowedFrom = (address: string) =>
  ['https://mcp.example', 'https://10.9.9.9', 'http://127.0.0.1:1'].filter((server) => {
    try {
      return checkedAddress(address, 'It', new URL(server))
    } catch {
      return false
    }
  }).length

test.each([
  ['any server', 3, ['as.example', '172.32.0.1', '100.128.0.1', '[2001:db8::1]', 'localhost.example']],
  [
    'private and loopback servers',
    2,
    ['10.0.0.1', '172.31.0.1', '192.168.0.1', '100.64.0.1', '[fd12::1]', 'sso', 'a.local.'],
  ],
  ['loopback servers', 1, ['localhost', 'a.localhost.', '127.1', '0x7f000001', '2130706433', '[::1]']],
  [
    'no server',
    0,
    ['169.254.0.1', '0.0.0.0', '[::]', '[fe80::1]', '[::ffff:127.0.0.1]', '[2002:a00:1::]', 'metadata.google.internal'],
  ],
])('O5: hosts that %s may name', (_, servers, hosts) => {
  for (const host of hosts) expect(allowedFrom(`https://${host}/`), host).toBe(servers)
})

test('O5: only loopback may go without HTTPS', () => {
  expect(['http://localhost:2', 'http://10.9.9.9', 'http://mcp.example'].map(allowedFrom)).toEqual([1, 0, 0])
})

test('spellings of one server share a login, and other paths and queries do not', () => {
  for (const address of ['HTTPS://A.example:443/mcp/', 'wss://a.example/mcp#x'])
    expect(canonical(address)).toBe('https://a.example/mcp')
  expect(canonical('https://a.example/Mcp?tenant=1')).toBe('https://a.example/Mcp?tenant=1')
})
