import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { type Listening, listen } from '@ferrule/server/node'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { bundle } from '../support/bundle.js'
import { findProgram } from '../support/programs.js'
import { Project } from '../support/project.js'
import { HTTP_ROUTES, ROUTES, visited } from './routes.js'
import { createShop, visit } from './scenario.mjs'

const project = new Project()
const serve = join(import.meta.dirname, 'serve.mjs')

// The compatibility date is one from before workerd offered Node's modules by default.
const WORKERD_CONFIG = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
  services = [
    (name = "internet", network = (allow = ["local"])),
    (name = "main", worker = (
      compatibilityDate = "2025-09-01",
      modules = [(name = "worker.js", esModule = embed "worker.js")],
      durableObjectNamespaces = [(className = "Shop", uniqueKey = "shop")],
      durableObjectStorage = (inMemory = void),
      bindings = [(name = "SHOP", durableObjectNamespace = "Shop")],
    )),
  ],
);`

/** The arguments that start each runtime. Bun and Deno resolve the packages themselves. */
const RUNTIMES = {
  bun: async () => ['--no-install', `--tsconfig-override=${project.write('tsconfig.json', '{}')}`, serve],
  deno: async () => [
    'run',
    '--no-config',
    '--no-lock',
    '--node-modules-dir=manual',
    '--allow-net=127.0.0.1',
    '--allow-env',
    '--allow-read',
    serve,
  ],
  async workerd() {
    const worker = await bundle(join(import.meta.dirname, 'worker.mjs'), { conditions: ['workerd'] })
    project.write('worker.js', worker)
    return ['serve', '--control-fd=1', project.write('config.capnp', WORKERD_CONFIG)]
  },
}

let shop: Listening
beforeAll(async () => {
  shop = await listen(createShop(), { port: 0 })
})
afterAll(async () => {
  await shop.close(0)
  project.remove()
})

for (const [name, argumentsFor] of Object.entries(RUNTIMES)) {
  const program = findProgram(name)
  describe.skipIf(!program)(`on ${name}`, () => {
    let origin: string
    let listening: string

    beforeAll(async () => {
      const quiet = { DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1', HOME: project.directory }
      const child = spawn(program!, await argumentsFor(), {
        env: { PATH: process.env.PATH, ...quiet },
        stdio: ['ignore', 'pipe', 'inherit'],
      })
      const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), once(child, 'exit')])
      if (typeof line !== 'string') throw new Error(`${name} exited with ${line}`)
      const { port, url } = JSON.parse(line)
      origin = `http://127.0.0.1:${port}`
      listening = url
      return () => child.kill()
    })

    const visitFrom = async (options: object) =>
      (await fetch(`${origin}/visit`, { method: 'POST', body: JSON.stringify([shop.url, options]) })).json()

    test.for(ROUTES)('the client works over $transport in $revision', async (route) => {
      expect(await visitFrom(route)).toEqual(visited(route))
    })

    test.for(HTTP_ROUTES)('the fetch server works over $transport in $revision', async (route) => {
      expect(await visit(`${origin}/mcp`, route)).toEqual(visited(route))
    })

    if (name === 'workerd') {
      test('a plain Worker, with no store, serves a modern client', async () => {
        expect(await visit(`${origin}/stateless`)).toEqual(visited(ROUTES[0]))
      })
      return
    }

    test.for(HTTP_ROUTES)('the client works through fetch over $transport in $revision', async (route) => {
      expect(await visitFrom({ ...route, useFetch: true })).toEqual(visited(route))
    })

    test.for(ROUTES)('listen works over $transport in $revision', async (route) => {
      expect(await visit(listening, route)).toEqual(visited(route))
    })
  })
}
