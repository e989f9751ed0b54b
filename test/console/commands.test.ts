// The console's changes to a config hold for every command that is given that config.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { connect } from '@ferrule/client'
import { expect, onTestFinished, test } from 'vitest'
import { mirror, node, toolNames } from '../bridge/support.js'
import { CLI, environment, home, save, start } from '../cli/support.js'
import { adminOf, eventually, freshState, serve } from './support.js'

const servers = { one: mirror('legacy'), two: mirror('modern', 'two_') }

/** A config in which the console has switched off the server `two` and the tool `crash`. */
async function edited(...flags: string[]) {
  const [config, env] = [save('mcp.json', { mcpServers: servers }), freshState()]
  const admin = await adminOf(await serve(['--config', config, ...flags], env))
  await admin.ask('enable', { name: 'two', enabled: false })
  await admin.ask('enable', { name: 'one', tool: 'crash', enabled: false })
  const run = (...args: string[]) => start([...args, '--config', config], env).done
  async function stdio(...more: string[]) {
    const target = {
      ...node(CLI, 'stdio', '--config', config, ...more),
      env: environment(env) as Record<string, string>,
    }
    const client = await connect(target, { cache: false })
    onTestFinished(() => client.close())
    return client
  }
  return { admin, run, stdio }
}

test('ferrule stdio starts with the changes, and follows later ones', async () => {
  const { admin, stdio } = await edited()
  const client = await stdio()
  const names = await toolNames(client)
  expect(names.filter((name) => /echo|crash/.test(name))).toEqual(['echo'])
  await expect(client.callTool('crash')).rejects.toThrow('Unknown tool')
  expect(client.stderr).toContain("the console's changes")

  const changed: string[] = []
  await client.watchLists((kind) => changed.push(kind))
  await admin.ask('enable', { name: 'one', tool: 'echo', enabled: false })
  await eventually(() => expect(changed).toContain('tools'))
  expect(await toolNames(client)).not.toContain('echo')
  expect(await toolNames(await stdio('--no-console'))).toEqual(expect.arrayContaining(['crash', 'two_echo']))
})

test('the other commands use them, and say so', async () => {
  const { admin, run } = await edited()
  const tools = await run('tools')
  expect(tools.stdout).toContain('echo')
  expect(tools.stdout).not.toMatch(/crash|two_/)
  expect(tools.stderr).toContain('--no-console')
  expect((await run('call', 'two_echo')).code).not.toBe(0)
  expect((await run('call', 'two_echo', '--no-console')).code).toBe(0)
  expect(JSON.parse((await run('doctor', '--json')).stdout).servers[1]).toMatchObject({ state: 'disabled' })
  await admin.ask('enable', { name: 'one', enabled: false })
  expect((await run('check')).stderr).toContain('has no enabled server')
  await admin.ask('save', { name: 'added', entry: { url: 'http://127.0.0.1:1/mcp', enabled: false } })
  expect((await run('logout', 'added')).code).toBe(0)
})

test('a command that the console has stored must be allowed here too', async () => {
  const { admin, run } = await edited('--allowed-commands', process.execPath)
  await admin.ask('save', { name: 'three', entry: mirror('modern', 'three_') })
  expect((await run('tools')).stderr).toContain('List it in --allowed-commands')
  expect((await run('tools', '--allowed-commands', process.execPath)).stdout).toContain('three_echo')
})

test('a damaged file brings nothing back', async () => {
  const state = join(home, 'named-state.json')
  const { run, stdio } = await edited('--state', state)
  const client = await stdio('--state', state)
  writeFileSync(state, '{')
  await eventually(() => expect(client.stderr).toContain('damaged'))
  expect(await toolNames(client)).not.toContain('crash')
  for (const command of ['tools', 'stdio'])
    expect(await run(command, '--state', state)).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('damaged'),
    })
})
