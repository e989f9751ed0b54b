import { expect, test } from 'vitest'
import { childEnvironment, secretsOf } from './child-env.js'

test('S3: network settings pass unless they hold credentials', () => {
  const safe = { PATH: '/bin', https_proxy: 'http://proxy.test:3128', NO_PROXY: 'a.test', SSL_CERT_FILE: '/ca.pem' }
  const unsafe = { HTTP_PROXY: 'http://me:pw@proxy.test', UV_INDEX_URL: 'https://a.test/?t=1', SSH_AUTH_SOCK: '/s' }
  const host = { ...safe, ...unsafe, NODE_OPTIONS: '--inspect', LC_TOKEN: 'x', HOME: '/home/a' }
  expect(childEnvironment({ env: { A: '1', HOME: undefined } }, host, 'linux')).toEqual({ ...safe, A: '1' })
})

test('S3: Windows gets its base set, and its names have no case', () => {
  const base = { PATHEXT: '.EXE', ComSpec: 'cmd.exe', SystemRoot: 'C:\\Windows', ProgramData: 'C:\\ProgramData' }
  const host = { ...base, Path: 'old', SECRET: 'x' }
  expect(childEnvironment({ env: { PATH: 'new' } }, host, 'win32')).toEqual({ ...base, PATH: 'new' })
})

test('secrets are known by name, by shape, or by their place in a value', () => {
  const env = {
    API_KEY: 'abcd',
    GITHUB_PAT: 'efgh',
    ACCOUNT: 'a1b2c3d4e5f6g7h8i9j0',
    DATABASE_URL: 'postgres://me:p@ss1@db.test/main',
    EXTRA: '{"Authorization":"Bearer ijkl"}',
    PATH: '/usr/local/node20/bin',
    PWD: '/home/a',
    USE_AUTH: 'true',
    MAX_TOKENS: '10',
  }
  expect(secretsOf(env)).toEqual(['abcd', 'efgh', env.ACCOUNT, 'p@ss1', 'ijkl'])
})
