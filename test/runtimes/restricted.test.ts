import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { bundle } from '../support/bundle.js'
import { Project } from '../support/project.js'
import { HTTP_ROUTES, visited } from './routes.js'

function createProject(): Project {
  const project = new Project()
  onTestFinished(() => project.remove())
  return project
}

test('P3: listing, calling and validating work where code cannot be made from strings', async () => {
  const entry = createProject().write(
    'main.js',
    `import { httpHandler, memoryStore } from '@ferrule/server'
    import { createShop, visit } from ${JSON.stringify(join(import.meta.dirname, 'scenario.mjs'))}
    const handler = httpHandler(createShop(), { store: memoryStore() })
    const fetch = (url, init) => handler(new Request(url, init))
    const reports = [await Promise.resolve('1').then(Function).catch((error) => error.name)]
    for (const route of ${JSON.stringify(HTTP_ROUTES)}) reports.push(await visit('http://localhost/mcp', { ...route, fetch }))
    console.log(JSON.stringify(reports))`,
  )
  const flags = ['--disallow-code-generation-from-strings', '--input-type=module']
  const running = promisify(execFile)(process.execPath, flags)
  running.child.stdin!.end(await bundle(entry))
  expect(JSON.parse((await running).stdout)).toEqual(['EvalError', ...HTTP_ROUTES.map(visited)])
})

test('P3: the HTTP entry points import no Node built-ins, and hold no eval', async () => {
  const project = createProject()
  const whole = (...names: string[]) =>
    project.write('all.js', names.map((name, n) => `export * as m${n} from '@ferrule/${name}'`).join('\n'))
  const portable = whole('client', 'client/oauth', 'client/providers', 'server', 'transports', 'protocol/schema')
  for (const conditions of [['browser'], ['workerd', 'node'], []]) {
    const code = await bundle(portable, { platform: 'neutral', conditions, minifyWhitespace: true })
    expect(code.match(/["'`]node:\w+|\beval\(|\bFunction\(/g), conditions.join()).toBeNull()
  }
  await expect(bundle(whole('server/node'), { platform: 'neutral' })).rejects.toThrow('Could not resolve')
})
