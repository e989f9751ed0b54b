import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, vi } from 'vitest'
import { CHROMIUM_ARGS } from '../../../test/support/browser.js'

export const START = fileURLToPath(new URL('../src/main.ts', import.meta.url))
export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 20_000, interval: 50 })

export const environment = (env: object) => ({
  PATH: process.env.PATH!,
  // The sandbox needs privileges that a test machine may lack.
  BROWSER_ARGS: [...CHROMIUM_ARGS, '--no-sandbox'].join(' '),
  ...env,
})

interface Options {
  legacy?: boolean
  sample?(params: any): string | Promise<string>
}

/** The official client, with what it has received in `transcript`. */
async function drive(transport: any, { legacy, sample }: Options) {
  const client = new Client(
    { name: 'test', version: '1.0.0' },
    { capabilities: sample ? { sampling: {} } : {}, versionNegotiation: { mode: legacy ? 'legacy' : 'auto' } },
  )
  if (sample) {
    client.setRequestHandler('sampling/createMessage', async ({ params }) => ({
      role: 'assistant',
      model: 'scripted',
      content: { type: 'text', text: await sample(params) },
    }))
  }
  const updates: string[] = []
  client.setNotificationHandler('notifications/resources/updated', ({ params }) => void updates.push(params.uri))
  await client.connect(transport)

  const transcript: string[] = []
  async function raw(name: string, args: object): Promise<any> {
    const result = await client.callTool({ name, arguments: { ...args } })
    transcript.push(JSON.stringify(result))
    return result
  }
  async function call(name: string, args: object) {
    const { isError, content } = await raw(name, args)
    if (isError) throw new Error(content[0].text)
    return JSON.parse(content[0].text)
  }
  return {
    client,
    updates,
    transcript,
    call,
    go: (url: string) => call('browser_navigate', { url }),
    act: (action: string, target?: string, value?: unknown) => call('browser_interact', { action, target, value }),
    state: () => call('browser_get_info', { info_type: 'browser_state' }),
    assistant: (action: string, message?: string) => call('ai_assistant_control', { action, message }),
    async screenshot(args = {}) {
      const { content } = await raw('browser_screenshot', args)
      expect(content[0]).toMatchObject({ type: 'image', mimeType: 'image/png' })
      const png = Buffer.from(content[0].data, 'base64')
      return { png, size: [png.readUInt32BE(16), png.readUInt32BE(20)] }
    },
    async read(uri: string) {
      const { text } = (await client.readResource({ uri })).contents[0] as { text: string }
      transcript.push(text)
      return JSON.parse(text)
    },
    subscribe: (uri: string) =>
      legacy ? client.subscribeResource({ uri }) : client.listen({ resourceSubscriptions: [uri] }),
  }
}

export type Driver = Awaited<ReturnType<typeof drive>>

export async function overStdio(env: object, options: Options = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [START],
    env: environment(env),
    stderr: 'pipe',
  })
  const log: string[] = []
  transport.stderr!.on('data', (chunk) => log.push(String(chunk)))
  return { ...(await drive(transport, options)), log, pid: transport.pid! }
}

export const overHttp = (url: string, key: string, options: Options = {}) =>
  drive(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { authorization: `Bearer ${key}` } } }),
    options,
  )

export async function serve(env: object) {
  const child = spawn(process.execPath, [START], { env: environment({ BROWSER_PORT: '0', ...env }) })
  const exited = once(child, 'exit')
  let log = ''
  child.stderr.on('data', (chunk) => (log += chunk))
  const url = await eventually(() => /Serving (\S+)\n/.exec(log)?.[1] ?? expect.fail(log))
  async function stop() {
    child.kill()
    await exited
  }
  return { url, pid: child.pid!, stop, log: () => log }
}
