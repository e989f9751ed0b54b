import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { FEATURES, home, onTerminal, real, SERVER, save, script } from './support.js'

const CODES = ['--env', 'NAME=codes', '--', process.execPath, SERVER]
const toFile = (command: string) => `${command} > result`
const result = () => JSON.parse(readFileSync(join(home, 'result'), 'utf8'))

describe.skipIf(!script)('on a terminal', () => {
  test.each(['2026-07-28', '2025-11-25'])('a form is checked, reviewed and sent, in %s', async (revision) => {
    // The arguments take stdin and the result takes stdout, so the keyboard has to be found elsewhere.
    const args = ['call', 'form', '-', '--revision', revision, ...FEATURES]
    const { answer, done } = onTerminal(args, (command) => `echo {} | ${toFile(command)}`)
    await answer('[Y/n] ', '\r')
    await answer('> ', '\r')
    await answer('This one is required', 'Zoë\r')
    await answer('an email address', 'nope\r')
    await answer('Enter an email address', '\r')
    await answer('[30] ', '\r')
    await answer('one of 1-2', '2\r')
    await answer('Send them?', 'edit\r')
    await answer('[Zoë] ', '\r\r41\r\r')
    await answer('age: 41', 'y\r')
    expect((await done).code).toBe(0)
    expect(result()).toEqual({ action: 'accept', content: { name: 'Zoë', age: 41, size: 'l' } })
  })

  test.each([
    ['form', 'n\r', 'decline'],
    ['form', '\x04', 'cancel'],
    ['url', '\r', 'decline'],
  ])('a %s question that gets %j is a %s', async (tool, keys, action) => {
    const { answer, done } = onTerminal(['call', tool, ...FEATURES], toFile)
    await answer(tool === 'url' ? '[y/N] ' : '[Y/n] ', keys)
    expect([(await done).code, result()]).toEqual([0, { action }])
  })

  test("Ctrl-C at the everything server's question ends the command with 130", async () => {
    const everything = ['--', process.execPath, real('everything')]
    const { answer, done } = onTerminal(['call', 'trigger-elicitation-request', ...everything])
    await answer('[Y/n] ', '\x03')
    expect(await done).toMatchObject({ code: 130, stdout: expect.stringContaining('Cancelled') })
  })

  test('progress is a bar that is gone before the command ends', async () => {
    const { code, stdout } = await onTerminal(['call', 'progress', ...FEATURES]).done
    expect([code, stdout.endsWith('\r\x1b[K')]).toEqual([0, true])
    expect(stdout).toMatch(/█{7}░{13} 33% step 1[^\n]*█{20} 100% step 3/)
  })

  test('descriptions break between words to fit', async () => {
    const { stdout } = await onTerminal(['tools', '--', process.execPath, real('filesystem'), home]).done
    const lines = stdout.split('\r\n').filter((line) => line.startsWith('    '))
    expect(Math.max(...lines.map((line) => line.length))).toSatisfy((width: number) => width > 70 && width < 80)
    expect(lines.join('').replace(/ +/g, ' ')).toContain('Use this tool when you need to examine the contents of')
  })

  test('whatever a server says stays text, and none of its codes reaches the terminal', async () => {
    const call = onTerminal(['call', 'show', '--verbose', ...CODES])
    const dying = { command: process.execPath, args: ['-e', 'console.error("dying\\x1b[2J\\x07"); process.exit(1)'] }
    const others = [
      ...['tools', 'prompts', 'resources', 'read note://codes', 'call fail', 'call fail --json', 'prompt refuse'].map(
        (line) => [...line.split(' '), ...CODES],
      ),
      ['doctor', '--config', save('dying.json', { mcpServers: { dying } })],
    ].map((args) => onTerminal(args).done)
    await call.answer('[Y/n] ', '\r')
    await call.answer('one of 1-1', '1\r')
    await call.answer('Send them?', '\r')
    const screen = (await Promise.all([call.done, ...others])).map(({ stdout }) => stdout).join('')
    const places = 'log progress question key field choice result description prompt resource contents failure error'
    for (const place of places.split(' ')) expect(screen).toMatch(new RegExp(`${place}(\\\\u001b| ?)]0;title`))
    expect(screen).toMatch(/stderr31m.*ended: dying/s)
    for (const code of ['\x1b]', '\x07', '\x1b[2J', '\x9b', '\u202e', '31m\r\\u202e'])
      expect(screen).not.toContain(code)
  })

  test('bench shows a bar, stops after its time, and prints the rate and a histogram', async () => {
    const { code, stdout } = await onTerminal(['bench', 'slow', '-d', '1', '--', process.execPath, SERVER]).done
    expect(code).toBe(0)
    expect(stdout).toMatch(/[█░]{20} \d+% +\d+ calls?, 0 errors/)
    expect(stdout).toMatch(/Rate +[\d.]+ successful calls\/s\s+Latency +min .* p99 .*≤ +[\d.,]+ ms +\d+ +█{40}/s)
  })

  test('Ctrl-C ends a long bench with the figures so far', async () => {
    const { answer, done } = onTerminal(['bench', 'slow', '-d', '60', '--', process.execPath, SERVER])
    await answer('0 errors', '\x03')
    expect(await done).toMatchObject({ code: 130, stdout: expect.stringMatching(/slow: \d+ calls? in .*Rate/s) })
  })
})
