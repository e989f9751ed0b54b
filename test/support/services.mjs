// Real Redis and nginx on loopback, set up exactly as docs/deployment.md says, and the instances behind them.
import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const START_TIMEOUT_MS = 120_000
const STOP_TIMEOUT_MS = 60_000
const running = new Set()
const directories = []
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL')
  for (const path of directories) rmSync(path, { recursive: true, force: true, maxRetries: 3 })
})

export function scratch() {
  directories.push(mkdtempSync(join(tmpdir(), 'ferrule-cluster-')))
  return directories.at(-1)
}

function documented(file) {
  const page = readFileSync(new URL('../../docs/deployment.md', import.meta.url), 'utf8')
  return new RegExp(`^\`\`\`\\w+ ${file}\\n([^]*?)^\`\`\``, 'm').exec(page)[1]
}

/** A service comes back on its port. Port 0 would give one that any outgoing connection may take meanwhile. */
export async function freePort() {
  for (;;) {
    const port = 12_000 + Math.floor(Math.random() * 20_000)
    const server = createServer().listen(port, '127.0.0.1')
    const free = await once(server, 'listening').catch(() => false)
    const bound = free && server.address().port
    if (bound) return new Promise((resolve) => server.close(() => resolve(bound)))
  }
}

/** Whether the port takes a connection and, if it is Redis, has loaded its data. */
function answers(port, isRedis) {
  const socket = connect(port, '127.0.0.1', () => isRedis && socket.write('PING\r\n'))
  return new Promise((resolve) => {
    socket.on('error', () => resolve(false)).on('close', () => resolve(false))
    socket.on(isRedis ? 'data' : 'connect', (data) => resolve(!String(data).startsWith('-LOADING')))
  }).finally(() => socket.destroy())
}

/** A process that can be stopped, and started again on the same port. */
function service(command, args, port, env) {
  let child
  const self = {
    port,
    output: '',
    async start() {
      const PATH = [process.env.PATH, '/usr/sbin'].join(delimiter)
      const started = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], env: { ...process.env, PATH, ...env } })
      child = started
      running.add(started)
      const note = (text) => (self.output = (self.output + text).slice(-20_000))
      started.on('error', note).on('close', () => running.delete(started))
      for (const stream of [started.stdout, started.stderr]) stream.on('data', note)
      for (const deadline = Date.now() + START_TIMEOUT_MS; !(await answers(port, command === 'redis-server'));) {
        if (!running.has(started) || Date.now() > deadline) throw new Error(`${command} did not start: ${self.output}`)
        await sleep(20)
      }
      return self
    },
    signal: (signal) => child.kill(signal),
    /** Lets this process end, which ends the service. */
    unref() {
      for (const handle of [child, child.stdout, child.stderr]) handle.unref()
    },
    /** Gives the exit code. */
    async stop(signal = 'SIGKILL') {
      if (child.exitCode !== null || child.signalCode !== null) return child.exitCode
      child.kill(signal)
      return (await once(child, 'exit', { signal: AbortSignal.timeout(STOP_TIMEOUT_MS) }))[0]
    },
  }
  return self
}

export async function startRedis(...settings) {
  const [directory, port] = [scratch(), await freePort()]
  const file = join(directory, 'redis.conf')
  writeFileSync(file, documented('redis.conf'))
  const args = [file, '--bind', '127.0.0.1', '--port', `${port}`, '--dir', directory, ...settings]
  return Object.assign(await service('redis-server', args, port).start(), {
    url: `redis://127.0.0.1:${port}`,
    /** While it is stopped: it will come back empty. */
    wipe: () => rmSync(join(directory, 'appendonlydir'), { recursive: true, force: true }),
  })
}

export const tlsIn = (directory) => ({
  key: readFileSync(join(directory, 'mcp.key')),
  cert: readFileSync(join(directory, 'mcp.crt')),
})

/** `argsFor(port)` gives Node's arguments. */
export async function startNode(argsFor, env) {
  const port = await freePort()
  const node = await service(process.execPath, argsFor(port), port, env).start()
  return Object.assign(node, { url: `http://127.0.0.1:${port}/mcp` })
}

async function startNginx(directory, nodes, edit) {
  const port = await freePort()
  const site = documented('mcp.conf').replace(
    /127\.0\.0\.1:(?:300([123])|8080)/g,
    (_, number) => `127.0.0.1:${number ? nodes[number - 1].port : port}`,
  )
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`)
  const main = 'daemon off; master_process off; pid nginx.pid; error_log stderr; events { worker_connections 4096; }'
  writeFileSync(join(directory, 'nginx.conf'), `${main} http { access_log off; ${paths.join(' ')} ${edit(site)} }`)
  return service('nginx', ['-p', directory, '-c', 'nginx.conf', '-e', 'stderr'], port).start()
}

/**
 * Three instances on one Redis, behind nginx.
 * `argsFor(port, redisUrl, directory)` gives Node's arguments, for which the directory has mcp.key and mcp.crt.
 */
export async function startCluster(argsFor, editNginx = (text) => text) {
  const redis = await startRedis()
  const directory = scratch()
  execSync(documented('certificate.sh'), { cwd: directory, stdio: 'pipe' })
  const nodes = await Promise.all([0, 1, 2].map(() => startNode((port) => argsFor(port, redis.url, directory))))
  const nginx = await startNginx(directory, nodes, editNginx)
  const stop = () => Promise.all([nginx, ...nodes, redis].map((each) => each.stop()))
  return { redis, nodes, nginx, url: `http://127.0.0.1:${nginx.port}/mcp`, stop }
}
