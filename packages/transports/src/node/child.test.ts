import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { fileURLToPath } from 'node:url'
import type { FerruleError } from '@ferrule/jsonrpc'
import { build } from 'tsup'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { type Child, type ChildOptions, startChild } from './child.js'
import { listProcesses } from './child-tree.js'

const directory = mkdtempSync(join(tmpdir(), 'ferrule-child-'))
const children: Child[] = []
afterAll(async () => {
  await Promise.all(children.map((child) => child.close()))
  rmSync(directory, { recursive: true })
})

function start(options: ChildOptions) {
  const seen = { stdout: '', stderr: '', exits: 0 }
  let child!: Child
  const exit = new Promise<FerruleError>((resolve) => {
    child = startChild(options, {
      onStderr: (text) => {
        seen.stderr += text
      },
      onExit: (error) => {
        seen.exits++
        resolve(error)
      },
    })
  })
  expect(seen.exits).toBe(0)
  child.stdout.on('data', (chunk) => {
    seen.stdout += chunk
  })
  children.push(child)
  return { child, exit, seen }
}

const node = (script: string) => ({ command: process.execPath, args: ['-e', script] })
const isAlive = (pid: number) => listProcesses().some((row) => row.pid === pid && !row.zombie)
const firstPid = async (stream: Readable) => Number(String((await once(stream, 'data'))[0]))
const eventually = (check: () => void) => vi.waitFor(check, { timeout: 15_000 })

// Every script ends by itself, so that a failing test leaves nothing behind for long.
const IDLE = 'setTimeout(() => {}, 30000)'
const STUBBORN = `process.on('SIGTERM', () => {}); process.stdout.write(process.pid + ''); ${IDLE}`
const launcher = (script: string, options: object = {}) =>
  `child_process.spawn(process.execPath, ['-e', ${JSON.stringify(script)}], ${JSON.stringify({ stdio: 'inherit', ...options })}).unref();`
const CRASH_ON_INPUT = `process.stdin.on('data', () => process.exit(3))`

describe.skipIf(process.platform === 'win32')('startChild', () => {
  test('carries both directions, and a child that heeds EOF gets no signal', async () => {
    const { child, exit, seen } = start({ command: 'cat' })
    child.stdin.write('héllo')
    expect(child.close()).toBe(child.close())
    await child.close()
    expect(seen).toEqual({ stdout: 'héllo', stderr: '', exits: 1 })
    expect(await exit).toMatchObject({ code: 'process_exited', message: 'exited with code 0.' })
  })

  test('no shell reads the arguments', async () => {
    const { exit, seen } = start({ command: 'printf', args: ['%s|', 'a b', '$HOME', 'x;y', '*'] })
    await exit
    expect(seen.stdout).toBe('a b|$HOME|x;y|*|')
  })

  const file = (name: string, mode: number) => {
    writeFileSync(join(directory, name), '#!/no/such/interpreter\n', { mode })
    return join(directory, name)
  }
  test.each<[string, ChildOptions, RegExp]>([
    ['a missing command', { command: 'no-such-program' }, /"no-such-program".*not found on PATH\. Install/],
    ['a missing file', { command: './no such', cwd: directory }, /"\.\/no such".*file was not found/],
    ['a missing cwd', { command: 'cat', cwd: join(directory, 'gone') }, /"cat".*directory ".*gone" does not exist/],
    ['a cwd that is a file', { command: 'cat', cwd: file('plain', 0o644) }, /is not a directory/],
    ['a file that is not executable', { command: file('plain', 0o644) }, /not executable.*chmod/],
    ['a missing interpreter', { command: file('script', 0o755) }, /interpreter on its first line/],
    ['arguments in the command', { command: 'cat --key hunter2' }, /"cat …": it holds arguments.*`args`/],
    ['an empty command', { command: '' }, /set `command`/],
    ['args that are no array', { command: 'cat', args: 'a b' as any }, /must be an array/],
    ['a NUL', { command: 'cat', env: { KEY: 'hunter2\0' } }, /NUL/],
  ])('explains %s', async (_name, options, message) => {
    const { child, exit, seen } = start(options)
    child.stdin.write('lost')
    expect(await exit).toMatchObject({ code: 'spawn_failed', message: expect.stringMatching(message) })
    expect((await exit).message).not.toContain('hunter2')
    await child.close()
    expect([child.pid, seen.exits]).toEqual([undefined, 1])
  })

  test.each([false, true])('S3: a host secret reaches the child only if inheritEnv (%s)', async (inheritEnv) => {
    vi.stubEnv('UNRELATED_SECRET', 'hunter2')
    const { exit, seen } = start({ ...node('console.log(JSON.stringify(process.env))'), env: { A: '1' }, inheritEnv })
    vi.unstubAllEnvs()
    await exit
    const env = JSON.parse(seen.stdout)
    expect([env.A, env.PATH, env.UNRELATED_SECRET]).toEqual(['1', process.env.PATH, inheritEnv ? 'hunter2' : undefined])
  })

  test('S5: stderr is drained with no listener, and only its tail is kept', async () => {
    const script = `process.stderr.write('x'.repeat(2 ** 20) + 'end', () => console.log('done'))`
    const child = startChild(node(script), { onExit() {} })
    expect(String((await once(child.stdout, 'data'))[0])).toBe('done\n')
    await child.close()
    expect(child.stderrTail()).toBe(`${'x'.repeat(4093)}end`)
  })

  test('S6: a write to a closed pipe is harmless, and the exit tells the cause', async () => {
    const script = `exec <&-; echo; printf '\\033[31mbad key\\033[0m %s\\r\\n' "$TOKEN" >&2; sleep 0.2; exit 3`
    const { child, exit, seen } = start({ command: 'sh', args: ['-c', script], env: { TOKEN: 'hunter2' } })
    await once(child.stdout, 'data')
    expect(await new Promise((resolve) => child.stdin.write('early', resolve))).toBeInstanceOf(Error)
    expect((await exit).message).toBe('exited with code 3. Its stderr ended: bad key ***')
    expect(seen.stderr).toBe('bad key ***\n')
    child.stdin.write('late')
  })

  test('its hooks on the host go with the last child', async () => {
    await Promise.all(children.map((child) => child.close()))
    const count = () => process.listenerCount('exit') + process.listenerCount('SIGINT')
    const before = count()
    const cats = Array.from({ length: 12 }, () => start({ command: 'cat' }).child)
    expect(count()).toBe(before + 2)
    await Promise.all(cats.map((child) => child.close()))
    expect(count()).toBe(before)
  })

  test.each([false, true])('X1: exit is reported after all output while stdout is held (paused: %s)', async (pause) => {
    const script = `trap '' TERM; sleep 30 & head -c 150000 /dev/zero; exit 3`
    const { child, exit, seen } = start({ command: 'sh', args: ['-c', script] })
    if (pause) child.stdout.on('data', () => setTimeout(() => child.stdout.resume(), 100) && child.stdout.pause())
    expect((await exit).message).toBe('exited with code 3.')
    expect(seen.stdout.length).toBe(150_000)
    expect(child.stdout.readableEnded).toBe(false)
  })

  describe.concurrent('the tree', () => {
    test('S2: SIGTERM comes before SIGKILL', async () => {
      const { child, exit } = start({ command: 'sleep', args: ['30'] })
      await child.close()
      expect((await exit).message).toBe('was ended by SIGTERM.')
    })

    test('S2: a child that ignores EOF and SIGTERM is killed', async () => {
      const { child, exit } = start(node(STUBBORN))
      await firstPid(child.stdout)
      await child.close()
      expect((await exit).message).toBe('was ended by SIGKILL.')
    })

    test.each([
      ['in the same group', {}],
      ['in its own group, with no environment', { detached: true, env: {} }],
    ])('S2: close ends a stubborn grandchild %s, and no bystander', async (_name, options) => {
      const bystander = start({ command: 'cat' })
      const { child } = start(node(launcher(STUBBORN, options) + CRASH_ON_INPUT))
      const grandchild = await firstPid(child.stdout)
      expect(isAlive(grandchild)).toBe(true)
      await child.close()
      expect([child.pid!, grandchild, bystander.child.pid!].map(isAlive)).toEqual([false, false, true])
    })

    const orphans = process.platform === 'linux' ? [false, true] : [false]
    test.each(orphans)('S2: what a crash leaves behind is ended without close (own group: %s)', async (detached) => {
      const { child, exit } = start(node(launcher(STUBBORN, { detached }) + CRASH_ON_INPUT))
      const grandchild = await firstPid(child.stdout)
      child.stdin.write('crash')
      expect((await exit).message).toBe('exited with code 3.')
      await eventually(() => expect(isAlive(grandchild)).toBe(false))
    })
  })

  describe.concurrent('a host', () => {
    beforeAll(() => {
      const entry = { child: fileURLToPath(new URL('child.ts', import.meta.url)) }
      return build({
        entry,
        outDir: directory,
        format: 'cjs',
        outExtension: () => ({ js: '.cjs' }),
        noExternal: [/ferrule/],
        config: false,
        silent: true,
      })
    })
    const hostScript = (setup: string) => `${setup};
      const { startChild } = require('./child.cjs')
      startChild(${JSON.stringify(node(STUBBORN))}, { onExit() {} }).stdout.pipe(process.stdout); ${CRASH_ON_INPUT}`
    async function startHost(setup = '') {
      const host = spawn(process.execPath, ['-e', hostScript(setup)], { cwd: directory })
      return { host, ended: once(host, 'exit'), pid: await firstPid(host.stdout) }
    }

    test('that exits without close takes its children along', async () => {
      const { host, ended, pid } = await startHost()
      host.stdin.write('exit')
      expect(await ended).toEqual([3, null])
      expect(isAlive(pid)).toBe(false)
    })

    test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
      'with no handler still dies of %s, and so do they',
      async (signal) => {
        const { host, ended, pid } = await startHost()
        host.kill(signal)
        expect(await ended).toEqual([null, signal])
        expect(isAlive(pid)).toBe(false)
      },
    )

    test('with a handler keeps its children for as long as it handles the signal', async () => {
      const { host, ended, pid } = await startHost(`process.once('SIGINT', () => process.stdout.write('handled'))`)
      host.kill('SIGINT')
      expect(String((await once(host.stdout, 'data'))[0])).toBe('handled')
      expect(isAlive(pid)).toBe(true)
      host.kill('SIGINT')
      expect(await ended).toEqual([null, 'SIGINT'])
      expect(isAlive(pid)).toBe(false)
    })

    test.each([
      [
        'a handler that raises the signal again if it is the only one',
        `process.on('SIGINT', function last() {
          if (process.listenerCount('SIGINT') === 1) process.off('SIGINT', last).kill(process.pid, 'SIGINT')
        })`,
      ],
      [
        'a second copy of this module',
        `require('./child.cjs').startChild({ command: 'cat' }, { onExit() {} }); delete require.cache[require.resolve('./child.cjs')]`,
      ],
    ])('with %s dies of Ctrl-C, and so do its children', async (_name, setup) => {
      const { host, ended, pid } = await startHost(setup)
      host.kill('SIGINT')
      expect(await ended).toEqual([null, 'SIGINT'])
      expect(isAlive(pid)).toBe(false)
    })

    test.runIf(process.platform === 'linux')('S2: that is nested and killed leaves no children', async () => {
      const { child } = start({ ...node(hostScript('')), cwd: directory })
      const pid = await firstPid(child.stdout)
      process.kill(child.pid!, 'SIGKILL')
      await eventually(() => expect(isAlive(pid)).toBe(false))
    })
  })
})
