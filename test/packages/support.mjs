import assert from 'node:assert/strict'
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** Outside the checkout, so that nothing resolves through its node_modules. */
export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ferrule-packages-')))

/** What a user's shell would hold: none of the variables that `npm run` adds for this workspace. */
const ADDED = /^(npm_(?!config_)|npm_config_local_prefix$|INIT_CWD$|NODE_PATH$)/
const shell = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ADDED.test(name)))
const env = { ...shell, XDG_STATE_HOME: scratch }

/** Resolves with stdout. A failure's message has all the output. */
export const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, env, timeout: 600_000 }).then(
    ({ stdout }) => stdout,
    (error) => assert.fail(`${error.message}\n${error.stdout}`),
  )

export const binOf = (project, name) => join(project, 'node_modules', '.bin', name)

/** Makes an empty project, installs these with npm, and resolves with its directory. */
export async function install(name, ...packages) {
  const project = join(scratch, name)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }')
  await run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages)
  return project
}

/** Starts a server, gives `use` the first MCP address that it prints, and then ends it. */
export async function whileServing(cwd, [command, ...args], use) {
  const child = spawn(command, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], timeout: 120_000 })
  const ended = once(child, 'close')
  let output = ''
  const url = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => {
        output += chunk
        const [found] = /http:\/\/127\.0\.0\.1:\d+\/mcp/.exec(output) ?? []
        if (found) resolve(found)
      })
  })
  try {
    await use(await Promise.race([url, ended.then(() => assert.fail(`${command} ended early:\n${output}`))]))
  } finally {
    child.kill()
    await ended
  }
}
