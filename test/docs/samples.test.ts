// Checks and runs every TypeScript sample of the manual. CONTRIBUTING.md has the conventions.
import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, symlinkSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createServer } from '@ferrule/server'
import { listen } from '@ferrule/server/node'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { findProgram } from '../support/programs.js'
import { Project } from '../support/project.js'
import { FENCE, filesLike, read, root } from './pages.js'

const EXAMPLE_ORIGIN = /\b(http|ws)s:\/\/([\w-]+\.)*example\.com(?=\/(mcp|sse)['"`])/g

function blocksOf(page: string) {
  const text = read(page)
  return [...text.matchAll(FENCE)].map(({ 2: language, 3: info, 4: code, index }) => {
    const words = info!.split(' ')
    const line = text.slice(0, index).split('\n').length
    const isSample = language === 'ts' || language === 'typescript'
    const name = words.find((word) => word.includes('.')) ?? `line-${line}.${isSample ? 'ts' : 'txt'}`
    return { place: `${page}:${line}`, file: join(page, name), code: code!, isSample, serves: words.includes('serve') }
  })
}
type Block = ReturnType<typeof blocksOf>[number]

const pages = filesLike(/^((packages\/\w+\/)?README|docs\/[^/]+)\.md$/)
  .filter((page) => page !== 'docs/deployment.md' || findProgram('redis-server'))
  .map((page) => ({ page, blocks: blocksOf(page) }))
  .filter(({ blocks }) => blocks.some((block) => block.isSample))

const example = createServer({ name: 'example', version: '1.0.0' })
example.tool('echo', { input: { type: 'object', properties: { text: { type: 'string' } } } }, ({ text }) => text)

const project = new Project()
const pathOf = (block: Block) => join(project.directory, block.file)
const children: ChildProcess[] = []
let compiled: ReturnType<Project['compile']>

beforeAll(async () => {
  const listening = await listen(example, { port: 0 })
  const blocks = pages.flatMap((page) => page.blocks)
  for (const { file, code } of blocks)
    project.write(file, code.replace(EXAMPLE_ORIGIN, `$1://127.0.0.1:${listening.port}`))
  symlinkSync(join(import.meta.dirname, 'npx.mjs'), join(project.directory, 'npx'))
  compiled = project.compile(blocks.filter((block) => block.isSample).map(pathOf))
  compiled.program.emit()
  return () => listening.close(0)
}, 120_000)

afterAll(() => {
  for (const child of children) child.kill()
  project.remove()
})

/** Resolves once the sample has ended or, if it serves, once it listens. */
async function run(page: string, block: Block, ports: object): Promise<void> {
  const standIn = join(import.meta.dirname, 'stand-ins', `${basename(page, '.md')}.mjs`)
  const preloads = [join(import.meta.dirname, 'preload.mjs'), standIn].filter(existsSync)
  const cwd = dirname(pathOf(block))
  const PATH = [project.directory, dirname(process.execPath), join(root, 'test/node_modules/.bin'), process.env.PATH]
  const child = fork(pathOf(block).replace(/ts$/, 'js'), {
    cwd,
    execArgv: preloads.map((path) => `--import=${pathToFileURL(path)}`),
    // A sample sees none of the developer's own keys and logins.
    env: { PATH: PATH.join(delimiter), HOME: cwd, SAMPLE_PORTS: JSON.stringify(ports) },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    timeout: 50_000,
  })
  children.push(child)
  let output = ''
  for (const stream of [child.stdout!, child.stderr!]) stream.setEncoding('utf8').on('data', (text) => (output += text))
  const ended = once(child, 'close').then(([code]) =>
    code === 0 ? 'finished' : child.killed ? 'still running, and not marked `serve`' : 'failed',
  )
  const serving = block.serves && once(child, 'message').then(([moved]) => Object.assign(ports, moved) && 'serving')
  const outcome = await Promise.race([ended, serving || ended])
  expect(outcome, `${block.place}\n${output}`).toBe(block.serves ? 'serving' : 'finished')
  if (block.serves) return
  for (const [, text] of block.code.matchAll(/\/\/ => (.*)/g)) expect(output, block.place).toContain(text)
}

test.concurrent.for(pages.map(({ page, blocks }) => [page, blocks] as const))(
  'the samples of %s compile and run',
  { timeout: 120_000 },
  async ([page, blocks]) => {
    const samples = blocks.filter((block) => block.isSample)
    expect(samples.map((block) => compiled.errors(pathOf(block))).join('')).toBe('')
    const ports = {}
    for (const block of samples) await run(page, block, ports)
  },
)
