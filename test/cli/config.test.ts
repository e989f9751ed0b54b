import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { ferrule, home, real, SERVER, save } from './support.js'

const node = (...args: string[]) => ({ command: process.execPath, args })
const own = (NAME: string, more?: object) => ({ ...node(SERVER), env: { NAME, STARTS: join(home, NAME) }, ...more })
const config = (name: string, mcpServers: object) => ['--config', save(`${name}.json`, { mcpServers })]
const startsOf = (name: string) =>
  existsSync(join(home, name)) ? readFileSync(join(home, name), 'utf8').trim().split('\n').map(Number) : []

const crash = node('-e', 'console.error("No API key"); process.exit(3)')
const hang = (startup_timeout_ms: number) => ({
  ...node('-e', 'fs.appendFileSync("hang", process.pid + "\\n"); process.stdin.resume()'),
  startup_timeout_ms,
})

test('servers that crash, hang or are mistyped hold back no call, and leave no process', async () => {
  // The test would time out long before the silent server does.
  const mixed = config('mixed', { crash, hang: hang(600_000), typo: { comand: 'x' }, good: own('good') })
  const stderr = expect.stringMatching(/^ferrule: Not waiting for (crash, )?hang to start\n$/)
  expect(await ferrule('call', 'who', ...mixed)).toEqual({ code: 0, stdout: 'good', stderr })
  const [again, named, read, prompt] = await Promise.all(
    ['call who', 'call mcp__good__who', 'read note://good/1', 'prompt greet_good'].map((line) =>
      ferrule(...line.split(' '), ...mixed),
    ),
  )
  expect([again?.stdout, read?.stdout, prompt?.stdout]).toEqual(['good', 'good 1', 'Hello from good'])
  expect(named).toEqual({ code: 0, stdout: 'good', stderr: '' })
  expect(startsOf('good')).toHaveLength(5)
  for (const pid of [...startsOf('hang'), ...startsOf('good')]) expect(() => process.kill(pid, 0)).toThrow('ESRCH')
})

test('a slow server is waited for, although a faster one is up and a third hangs', async () => {
  const late = { ...own('late'), args: ['-e', `setTimeout(() => import('${pathToFileURL(SERVER)}'), 600)`] }
  const three = config('three', { fast: own('fast'), late, hang: hang(600_000) })
  expect(await ferrule('call', 'only_late', ...three)).toMatchObject({ code: 0, stdout: 'late' })
})

test('a cached catalogue spares other servers a start, but does not hide a twin that has none', async () => {
  const twins = config('twins', { live: own('live'), trial: own('trial') })
  expect((await ferrule('call', 'who', '--server', 'live', ...twins)).stdout).toBe('live')
  expect((await ferrule('call', 'who', ...twins)).stderr).toMatch(/Several servers have "who"|Not waiting for trial/)
  await ferrule('tools', ...twins)
  const before = startsOf('trial').length
  expect(await ferrule('call', 'only_live', ...twins)).toEqual({ code: 0, stdout: 'live', stderr: '' })
  expect(startsOf('trial')).toHaveLength(before)
})

test('a list has what the working servers gave, names the others, and exits with 1', async () => {
  const { code, stdout, stderr } = await ferrule('tools', '--json', ...config('part', { crash, part: own('part') }))
  expect(code).toBe(1)
  expect(JSON.parse(stdout)).toContainEqual(expect.objectContaining({ name: 'only_part', server: 'part' }))
  expect(stderr).toMatch(/crash .*code 3.*No API key/)
})

test('what two servers share must be named exactly, and the rest is found', async () => {
  const both = config('both', { a: own('a'), b: own('b', { tool_timeout_ms: 300 }) })
  expect((await ferrule('tools', ...both)).stdout).toMatch(/mcp__a__who\(\).*only_a\(\).*mcp__b__who\(\)/s)
  const outcomes = await Promise.all(
    [
      'call who',
      'call mcp__b__who',
      'call who --server a',
      'call only_c',
      'call mcp__b__never',
      'read note://shared',
      'read note://b/7 -s b',
      'prompt greet_a',
    ].map(async (line) => {
      const { code, stdout, stderr } = await ferrule(...line.split(' '), ...both)
      return `${code} ${stdout}${stderr}`
    }),
  )
  expect(outcomes).toEqual([
    expect.stringMatching(/^1 .*Use mcp__a__who or mcp__b__who/),
    '0 b',
    '0 a',
    expect.stringMatching(/^1 .*Did you mean "only_[ab]"/),
    expect.stringMatching(/^1 .*within 300 ms/),
    expect.stringMatching(/^1 .*Use --server a or --server b|Not waiting for/),
    '0 b 7',
    '0 Hello from a',
  ])
})

test('doctor measures the real servers, and says what is wrong with each of the others', async () => {
  const all = config('doctor', {
    files: node(real('filesystem'), home),
    memory: { ...node(real('memory')), include_tools: ['read_graph', 'read_grph'] },
    everything: { ...node(real('everything')), deferred: true },
    crash,
    hang: hang(300),
    absent: { command: 'ferrule-no-such-program' },
    typo: { comand: 'x' },
    off: { ...crash, disabled: true },
  })
  const { code, stdout } = await ferrule('doctor', '--json', ...all)
  const report = JSON.parse(stdout)
  const [files, memory, everything, ...others] = report.servers
  expect([code, report.ok, report.estimatedTokens]).toEqual([1, false, files.estimatedTokens + memory.estimatedTokens])
  for (const { state, startupMs, estimatedTokens, tools } of [files, memory, everything]) {
    expect([state, startupMs > 0]).toEqual(['ready', true])
    expect(estimatedTokens / tools).toSatisfy((each: number) => each > 20 && each < 500)
  }
  expect(memory).toMatchObject({ tools: 1, advice: [expect.stringContaining('lacks: read_grph')] })
  expect(others.map(({ state, error }: any) => (error ? `${error.kind}: ${error.message}` : state))).toEqual([
    expect.stringMatching(/^spawn: .*No API key/),
    expect.stringMatching(/^timeout: .*300 ms \(startup_timeout_ms\)/),
    expect.stringMatching(/^spawn: .*not found on PATH/),
    expect.stringMatching(/^config: .*Did you mean command/),
    'disabled',
  ])
})

test('doctor prints a line for each server, and exits with 0 only if all work', async () => {
  const [well, ill] = await Promise.all([
    ferrule('doctor', '--', process.execPath, SERVER),
    ferrule('doctor', '--connect-timeout', '200', '--', process.execPath, '-e', 'process.stdin.resume()'),
  ])
  expect([well.code, ill.code]).toEqual([0, 1])
  expect(well.stdout).toMatch(/^✓ server +started in \d+ ms, 5 tools, about \d+ tokens.*Working: 1 of 1/s)
  expect(ill.stdout).toMatch(/^✗ server +failed \(timeout\)\n.*\(--connect-timeout\)\n +Fix: .*raise --connect-timeout/)
})
