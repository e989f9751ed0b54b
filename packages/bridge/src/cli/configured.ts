// Finds a tool, a prompt or a resource among the servers of a config file.
import type { Hub, HubTool } from '@ferrule/client'
import { FerruleError } from '@ferrule/jsonrpc'
import { excerpt, nearest } from '@ferrule/protocol'
import { inState, openHub, startServers } from './hub.js'
import { inFlags, type Servers, type Setup } from './servers.js'
import type { CliTarget } from './target.js'
import { report } from './terminal.js'

/** The prefixed names always work here, so that a script does not break when a rival appears. */
const prefixesOf = (server: string): string[] => [`mcp__${server}__`, `mcp_${server}_`]

function toolsCalled(hub: Hub, name: string): HubTool[] {
  const tools = hub.allTools()
  const exposed = tools.filter((each) => each.name === name)
  if (exposed.length > 0) return exposed
  return tools.filter(({ server, tool }) => ['', ...prefixesOf(server)].some((prefix) => prefix + tool === name))
}

function sole<Item>(found: Item[], what: string, names: string[], remedy: (item: Item) => string): Item {
  if (found.length === 1) return found[0] as Item
  const asked = `"${excerpt(what)}"`
  if (found.length > 1)
    throw new FerruleError('ambiguous', `Several servers have ${asked}. Use ${found.map(remedy).join(' or ')}`)
  const meant = nearest(what, names)
  throw new FerruleError('not_found', `No server that is up has ${asked}${meant ? `. Did you mean "${meant}"?` : ''}`)
}

export async function openConfigured(target: CliTarget, setup: Setup): Promise<Servers> {
  const { signal } = setup
  const hub = await openHub(target, setup)
  const told = new Set<string>()

  function reportFailures(names?: string[]): void {
    for (const { name, error, state } of hub.status()) {
      if (!error || state === 'disabled' || told.has(name) || names?.includes(name) === false) continue
      told.add(name)
      report(`ferrule: ${error.message.startsWith(name) ? '' : `${name}: `}${inFlags(error.message)}`)
    }
  }

  async function seek<Item>(find: () => Promise<Item[]>): Promise<Item[]> {
    await startServers(hub, signal, undefined, async () => (await find()).length > 0)
    const found = await find()
    if (found.length === 0) reportFailures()
    return found
  }

  async function findTool(name: string): Promise<HubTool[]> {
    const owners = () => toolsCalled(hub, name).map(({ server }) => server)
    const settled = () => owners().some((server) => hub.status(server).state !== 'connecting')
    const all = Object.keys(hub.config.servers)
    const named = all.filter((server) => prefixesOf(server).some((prefix) => name.startsWith(prefix)))
    // Any server without a cached catalogue may have the name too.
    const likely = named.length > 0 ? named : all.filter((server) => hub.status(server).tools === 0)
    await startServers(hub, signal, [...owners(), ...likely], settled)
    // A catalogue may be out of date, but a name that says its server can be nowhere else.
    if (owners().length === 0 && named.length === 0) await startServers(hub, signal, undefined, settled)
    if (owners().length === 0) reportFailures(named.length > 0 ? named : all)
    return toolsCalled(hub, name)
  }

  /** A list is whole, or the command fails after printing what there is. */
  const gather =
    <Item>(list: (server: string) => Promise<Item[]>) =>
    async (): Promise<Item[]> => {
      await startServers(hub, signal)
      reportFailures()
      const lists = inState(hub, 'ready').map((server) =>
        list(server).then(
          (items) => items.map((item) => ({ ...item, server })),
          (error) => {
            signal.throwIfAborted()
            told.add(server)
            report(`ferrule: ${server}: ${error.message}`)
            return []
          },
        ),
      )
      return (await Promise.all(lists)).flat()
    }
  const options = { signal }

  return {
    close: () => hub.close(),
    incomplete: () => told.size > 0,
    async listTools() {
      await startServers(hub, signal)
      reportFailures()
      const up = inState(hub, 'ready')
      return hub
        .allTools()
        .flatMap(({ server, definition }) => (up.includes(server) ? [{ ...definition, server }] : []))
    },
    listResources: gather(async (server) => (await hub.client(server)).listResources(options)),
    listResourceTemplates: gather(async (server) => (await hub.client(server)).listResourceTemplates(options)),
    async listPrompts() {
      // The hub names them, but would leave out a server whose list fails without a word.
      await gather(async (server) => (await hub.client(server)).listPrompts(options))()
      return hub.listPrompts(options)
    },
    async tool(name) {
      const found = await findTool(name)
      const tool = sole(
        found,
        name,
        hub.allTools().map((each) => each.name),
        (each) => each.name,
      )
      const { error } = hub.status(tool.server)
      if (error) throw new FerruleError(String(error.code), error.message)
      return (args, callOptions) => hub.callTool(tool.name, args, callOptions)
    },
    async getPrompt(name, args, callOptions) {
      let names: string[] = []
      const found = await seek(async () => {
        const prompts = await hub.listPrompts(options)
        names = prompts.map((each) => each.name)
        return prompts.filter((each) => (names.includes(name) ? each.name : each.prompt) === name)
      })
      return hub.getPrompt(sole(found, name, names, (each) => each.name).name, args, callOptions)
    },
    async readResource(uri, callOptions) {
      const enabled = hub.status().filter(({ state }) => state !== 'disabled')
      const owners = async () => {
        const listed = (await hub.listResources(options)).filter((each) => each.uri === uri)
        const templates = listed.length > 0 ? [] : await hub.listResourceTemplates(options)
        const fitting = templates.filter(({ uriTemplate }) => uri.startsWith(uriTemplate.split('{')[0] as string))
        return [...new Set([...listed, ...fitting].map(({ server }) => server))]
      }
      const found = enabled.length === 1 ? enabled.map(({ name }) => name) : await seek(owners)
      if (found.length === 0)
        throw new FerruleError('not_found', `No server that is up lists "${excerpt(uri)}". Name one with --server`)
      return hub.readResource(
        sole(found, uri, [], (server) => `--server ${server}`),
        uri,
        callOptions,
      )
    },
  }
}
