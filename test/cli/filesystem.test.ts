import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ferrule, home, save, start } from './support.js'

const script = join(import.meta.dirname, '../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js')
const FILESYSTEM = ['--', process.execPath, script, home]
const TEXT = 'première\r\n\x1b[31mred\x07 and no final newline'
const args = JSON.stringify({ path: save('notes.txt', TEXT) })

test('call reads a real file through the filesystem server, exactly', async () => {
  expect(await ferrule('call', 'read_text_file', args, ...FILESYSTEM)).toEqual({ code: 0, stdout: TEXT, stderr: '' })
})

test('tools and call reach the filesystem server through ferrule serve', async () => {
  const [, url = ''] = await start(['serve', '--port', '0', ...FILESYSTEM]).until(/serving at (\S+)/)
  const [read, json, tools, missing] = await Promise.all([
    ferrule('call', 'read_text_file', args, url),
    ferrule('call', 'read_text_file', args, '--json', url),
    ferrule('tools', '--json', url),
    ferrule('call', 'read_text_file', JSON.stringify({ path: join(home, 'absent') }), url),
  ])
  expect(read).toEqual({ code: 0, stdout: TEXT, stderr: '' })
  expect(JSON.parse(json.stdout).content).toEqual([{ type: 'text', text: TEXT }])
  expect(JSON.parse(tools.stdout)).toContainEqual(
    expect.objectContaining({ name: 'read_text_file', inputSchema: expect.objectContaining({ required: ['path'] }) }),
  )
  expect(missing).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/read_text_file failed: .*ENOENT/) })
})
