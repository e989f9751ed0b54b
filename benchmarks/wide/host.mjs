// Starts 20 stdio servers and lists their tools, then prints the CPU milliseconds that this process has used.
const [name] = process.argv.slice(2)
const child = { command: process.execPath, args: ['servers/floor.mjs', 'stdio', 'legacy'] }
const names = Array.from({ length: 20 }, (_, at) => `server${at}`)

/** The SDK has no hub, so it connects one client to each server, all at once. */
async function clients(...modules) {
  const [{ Client }, { StdioClientTransport }] = await Promise.all(modules.map((module) => import(module)))
  const all = names.map(() => new Client({ name: 'bench', version: '1.0.0' }))
  const list = (client) => client.connect(new StdioClientTransport(child)).then(() => client.listTools())
  const tools = (await Promise.all(all.map(list))).flatMap((result) => result.tools)
  return [tools, () => Promise.all(all.map((client) => client.close()))]
}

const hosts = {
  async ferrule() {
    const { createHub } = await import('@ferrule/client')
    const hub = await createHub({ mcpServers: Object.fromEntries(names.map((name) => [name, child])) })
    if (hub.tools().length < 2 * names.length) await hub.refresh()
    return [hub.tools(), () => hub.close()]
  },
  sdk1: () => clients('@modelcontextprotocol/sdk/client/index.js', '@modelcontextprotocol/sdk/client/stdio.js'),
  sdk2: () => clients('@modelcontextprotocol/client', '@modelcontextprotocol/client/stdio'),
}

const [tools, close] = await hosts[name]()
const { user, system } = process.cpuUsage()
await close()
if (tools.length !== 2 * names.length) throw new Error(`found ${tools.length} tools`)
console.log((user + system) / 1000)
