// Packs and installs Ferrule as its users would, and tries what arrives. Usage: npm run packages
import assert from 'node:assert/strict'
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { bundleSize } from '../../benchmarks/harness/sizes.mjs'
import { layers, manifestOf, root } from '../../scripts/workspace.mjs'
import { binOf, install, run, scratch, whileServing } from './support.mjs'

/** They stay out of the lock file, which every `npm start` installs. */
const LINTERS = ['publint@0.3.25', '@arethetypeswrong/cli@0.18.6']
const INSTALLED_MB = 1.5
const BUNDLES = [
  ['@ferrule/client', 'connect', 37],
  ['@ferrule/server', 'createServer, httpHandler', 44],
]

const workspace = manifestOf(root)
const packages = layers.flat().map((name) => ({
  directory: join(root, 'packages', name),
  tarball: join(scratch, `${name}.tgz`),
  ...manifestOf(join(root, 'packages', name)),
}))
const entries = packages.flatMap(({ name, exports }) =>
  Object.keys(exports).flatMap((path) => (path.endsWith('.json') ? [] : name + path.slice(1))),
)

async function check(title, work) {
  try {
    const figure = await work()
    console.log(`ok      ${title}${figure ? `: ${figure}` : ''}`)
  } catch (error) {
    console.log(`FAILED  ${title}\n${error.message}`)
    process.exitCode = 1
  }
}

function within(value, budget, unit) {
  assert.ok(value < budget, `${value} ${unit} is over the budget of ${budget}`)
  return `${value} of ${budget} ${unit}`
}

const filesOf = (project, name) =>
  readdirSync(join(project, 'node_modules', name), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))

async function bridgesACall(project) {
  const ferrule = binOf(project, 'ferrule')
  const server = [process.execPath, join(root, 'examples/toolbox/server.mjs')]
  await whileServing(project, [ferrule, 'serve', '--port', '0', '--', ...server], async (url) => {
    assert.match(await run(project, ferrule, 'call', 'time', '{"zone":"Asia/Tokyo"}', url), /\d\d:\d\d/)
    const script = await fetch(new URL('/console/app.js', url))
    assert.equal(script.status, 200, "The console's page is missing")
    await script.arrayBuffer()
  })
}

async function runsTheReadme(project) {
  const readme = readFileSync(join(root, 'README.md'), 'utf8')
  const [server, host] = [/```ts serve\n(.*?)```/s, /```ts\n(.*?)```/s].map((fence) => fence.exec(readme)[1])
  writeFileSync(join(project, 'server.mjs'), server.replace(/port: \d+/, 'port: 0'))
  await whileServing(project, [process.execPath, 'server.mjs'], async (url) => {
    writeFileSync(join(project, 'host.mjs'), host.replace(/http:[^']+/, url))
    const output = await run(project, process.execPath, 'host.mjs')
    assert.ok(output.includes(/\/\/ => (.*)/.exec(host)[1]), output)
  })
}

async function loadsEveryEntry(project) {
  const namesBy = async (file, load) => {
    const lines = entries.map((entry) => `console.log('${entry}', Object.keys(${load}('${entry}')).sort().join())`)
    writeFileSync(join(project, file), lines.join('\n'))
    return run(project, process.execPath, file)
  }
  assert.equal(await namesBy('load.cjs', 'require'), await namesBy('load.mjs', 'await import'))
  return `${entries.length} entry points`
}

/** Without `skipLibCheck`, so a declaration that was left out is an error and not `any`. */
async function typesResolve(project) {
  const text = entries.map((entry, index) => `export * as entry${index} from '${entry}'`).join('\n')
  for (const file of ['types.mts', 'types.cts']) writeFileSync(join(project, file), text)
  const tsc = [binOf(root, 'tsc'), '--noEmit', '--strict', '--skipDefaultLibCheck', '--target', 'es2022']
  await run(project, ...tsc, '--module', 'node16', 'types.mts', 'types.cts')
  await run(project, ...tsc, '--module', 'esnext', '--moduleResolution', 'bundler', 'types.mts')
}

async function fromTarballs() {
  const pack = ['--yes', '--prefer-offline', workspace.packageManager, 'pack', '--out']
  for (const { directory, tarball } of packages) await run(directory, 'npx', ...pack, tarball)
  const peers = ['zod@4', '@opentelemetry/api@1', '@types/node@26']
  const project = await install('tarballs', ...packages.map(({ tarball }) => tarball), ...peers, ...LINTERS)

  for (const { name, tarball } of packages)
    await check(`${name}: contents, publint and are-the-types-wrong`, async () => {
      const files = filesOf(project, name)
      const [ours, theirs] = [root, join(project, 'node_modules', name)].map((from) => join(from, 'LICENSE'))
      assert.equal(readFileSync(theirs, 'utf8'), readFileSync(ours, 'utf8'))
      assert.ok(files.includes(join(project, 'node_modules', name, 'README.md')), 'README.md is missing')
      assert.deepEqual(
        files.filter((file) => /\/\.[^/]*$|\.test\./.test(file)),
        [],
      )
      await run(project, binOf(project, 'publint'), '--strict', tarball)
      await run(project, binOf(project, 'attw'), '--no-definitely-typed', tarball)
    })
  for (const name of ['@ferrule/client', '@ferrule/server'])
    await check(`${name}, installed`, () => {
      const { dependencies } = packages.find((each) => each.name === name)
      const files = [name, ...Object.keys(dependencies)].flatMap((each) => filesOf(project, each))
      return within(files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6, INSTALLED_MB, 'MB')
    })
  await check('P2: every entry point loads by import and by require', () => loadsEveryEntry(project))
  await check('P2: its types resolve under node16 and bundler', () => typesResolve(project))
  await check("The README's server and host", () => runsTheReadme(project))
  await check('ferrule serve, from the tarballs', () => bridgesACall(project))
}

async function fromGit() {
  const { dependencies } = packages.at(-1)
  const outside = Object.entries(dependencies).filter(([name]) => !name.startsWith('@ferrule/'))
  assert.deepEqual(workspace.dependencies, Object.fromEntries(outside), "The root must list the bridge's dependencies")
  const head = (await run(root, 'git', 'rev-parse', 'HEAD')).trim()
  await bridgesACall(await install('git', `git+${pathToFileURL(root)}#${head}`))
}

try {
  await Promise.all([check('The tarballs install', fromTarballs), check('ferrule serve, from git', fromGit)])
  for (const [name, imports, budget] of BUNDLES)
    await check(`${name}, bundled for a browser`, async () => {
      const contestant = await bundleSize({ [name]: imports })()
      return within(contestant.round().value, budget, 'kB')
    })
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
