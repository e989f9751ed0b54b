import { pathToFileURL } from 'node:url'
import { createServer } from '@ferrule/server'
import { authenticator } from '@ferrule/server/auth'
import { listen } from '@ferrule/server/node'
import { expect, onTestFinished, test } from 'vitest'
import { FEATURES, ferrule, real, SERVER, save, start } from './support.js'

const EVERYTHING = ['--', process.execPath, real('everything')]

test('every command has help with examples', async () => {
  const names = [...(await ferrule('--help')).stdout.matchAll(/^ {2}(\w+) {2,}[A-Z]/gm)].map((match) => match[1]!)
  expect(names).toEqual(expect.arrayContaining(['tools', 'call', 'doctor', 'login', 'logout', 'bench']))
  for (const name of names) {
    const stdout = expect.stringMatching(new RegExp(`^Usage: ferrule ${name} .*Examples:\n.*ferrule ${name} `, 's'))
    expect(await ferrule(name, '--help')).toEqual({ code: 0, stdout, stderr: '' })
  }
})

test('help and call load only what they use', async () => {
  const hooks = save(
    'hooks.mjs',
    `import { writeSync } from 'node:fs'
    export const load = (url, context, next) => (writeSync(2, url + '\\n'), next(url, context))`,
  )
  const trace = save('trace.mjs', `(await import('node:module')).register('${pathToFileURL(hooks)}')`)
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(trace)}` }
  const help = await start(['--help'], env).done
  expect(help.stderr).toContain('bridge/dist/cli.js')
  expect(help.stderr).not.toMatch(/node_modules|(client|server|transports)\/dist/)
  const call = await start(['call', 'who', '--', process.execPath, SERVER], env).done
  expect(call).toMatchObject({ stdout: 'plain', stderr: expect.stringContaining('client/dist') })
  expect(call.stderr).not.toMatch(/node_modules|server\/dist|oauth|node:(https?|tls)|dist\/(serve|check|configured)-/)
})

test.each([
  ['tool', 'Did you mean "tools"?'],
  ['--json tools', 'The command comes first'],
  ['tools --jsno', 'Did you mean --json?'],
  ['tools mcp.json', 'goes after --config'],
  ['tools localhost:3000/mcp', 'starts with http://'],
  ['tools node server.js', 'goes after --,'],
  ['call echo key=hunter2 b=2 -- node', 'one JSON object'],
  ['call echo {key:hunter2} -- node', 'one JSON object'],
  ['bench echo --duration 3601 -- node', 'from 1 to 3600'],
])('the mistake in "%s" is named, with exit code 2', async (line, advice) => {
  const outcome = await ferrule(...line.split(' '))
  expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(advice) })
  expect(outcome.stderr).not.toContain('hunter2')
})

test('a failed call says what was mistyped, or which flag gives it more time', async () => {
  const [name, args, late] = await Promise.all([
    ferrule('call', 'get-summ', ...EVERYTHING),
    ferrule('call', 'echo', '{"txt":"hi"}', ...FEATURES),
    ferrule('call', 'never', '--timeout', '500', '--', process.execPath, SERVER),
  ])
  expect(name).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('Did you mean "get-sum"?') })
  expect(args).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('It takes: echo(text: string)') })
  expect(late).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('500 ms (--timeout)') })
})

test('a pipe gets the result alone, and bytes as bytes', async () => {
  const progress = ferrule('call', 'trigger-long-running-operation', '{"duration":0.2,"steps":2}', ...EVERYTHING)
  const prompt = ferrule('prompt', 'args-prompt', '{"city":"Zürich"}', ...EVERYTHING)
  const read = start(['read', 'note://bytes', ...FEATURES])
  expect(await progress).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^Long running operation completed/),
    stderr: expect.stringMatching(/^Progress: 1\/2\n/),
  })
  expect((await prompt).stdout).toBe("What's weather in Zürich?")
  expect([(await read.done).code, [...read.bytes()]]).toEqual([0, [0, 255, 128]])
})

test('a question with no terminal fails the call, and is not answered for the user', async () => {
  const stderr = expect.stringMatching(/asks "Fill it in", and there is no terminal/)
  expect(await ferrule('call', 'form', ...FEATURES)).toEqual({ code: 1, stdout: '', stderr })
})

test('a server that takes a key says so, and no error repeats a key', async () => {
  const key = 'hunter2-hunter2-hunter2'
  const server = createServer({ name: 'keyed', version: '1' })
  server.tool('hello', {}, () => 'Hello')
  const authenticate = authenticator({ apiKeys: [{ name: 'user', key }] })
  const { url, close } = await listen(server, { port: 0, authenticate })
  onTestFinished(() => close(0))
  const [right, none, wrong] = await Promise.all([
    start(['call', 'hello', '-H', `X-API-Key: \${KEY}`, url], { KEY: key }).done,
    ferrule('call', 'hello', `${url}?key=${key}`),
    ferrule('doctor', '-H', `Authorization: Bearer ${key}!`, url),
  ])
  expect(right).toEqual({ code: 0, stdout: 'Hello', stderr: '' })
  expect(none).toMatchObject({ code: 1, stderr: expect.stringContaining('or a valid key in a header') })
  expect(wrong).toMatchObject({ code: 1, stdout: expect.stringMatching(/failed \(authentication\).*--header/s) })
  const refused = await ferrule('call', 'hello', '-H', `X-API-Key: ${key}!`, url)
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('The credentials are not valid') })
  expect(JSON.stringify([none, wrong, refused])).not.toContain('hunter2')
})
