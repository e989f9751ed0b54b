// Each client connects to servers/floor.mjs, at `url` or else over stdio, and returns a function that calls `echo`.
import { spawn } from 'node:child_process'
import { Agent, request } from 'node:http'
import { resolve } from 'node:path'
import { baseHeaders, clientInfo, openCaller, revisions, stdioWire } from '../harness/caller.mjs'
import { toolText } from '../harness/drive.mjs'

const echoThrough = (client) => (text) => client.callTool({ name: 'echo', arguments: { text } })

/** A wire for the hand-written caller, over `post(headers, body)`, which gives the response's text. */
function postWire(post) {
  let headers = baseHeaders
  return {
    setHeaders(extra) {
      headers = { ...baseHeaders, ...extra }
    },
    send: async (text) => JSON.parse((await post(headers, text)) || '{}').result,
  }
}

const clients = {
  async ferrule({ era, url, child }) {
    const { connect } = await import('@ferrule/client')
    const client = await connect(url ?? child, { revision: revisions[era] })
    return (text) => client.callTool('echo', { text })
  },

  async sdk2({ era, url, child }) {
    const { Client, StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client')
    const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio')
    const mode = era === 'modern' ? { pin: revisions.modern } : 'legacy'
    const client = new Client(clientInfo, { versionNegotiation: { mode } })
    await client.connect(url ? new StreamableHTTPClientTransport(new URL(url)) : new StdioClientTransport(child))
    return echoThrough(client)
  },

  async sdk1({ url, child }) {
    const { Client } = await import('@modelcontextprotocol/sdk/client/index.js')
    const { StreamableHTTPClientTransport } = await import('@modelcontextprotocol/sdk/client/streamableHttp.js')
    const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js')
    const client = new Client(clientInfo)
    await client.connect(url ? new StreamableHTTPClientTransport(new URL(url)) : new StdioClientTransport(child))
    return echoThrough(client)
  },

  async 'ai-sdk'({ era, url, child }) {
    const { createMCPClient } = await import('@ai-sdk/mcp')
    const { StdioMCPTransport } = await import('@ai-sdk/mcp/mcp-stdio')
    const transport = url ? { type: 'http', url } : new StdioMCPTransport(child)
    const client = await createMCPClient({ transport, protocolVersionDiscovery: era === 'modern' })
    // It falls back to the handshake by itself, which would put it in the wrong row.
    const { protocolVersion } = client.initializeResult
    if (protocolVersion !== revisions[era]) throw new Error(`negotiated ${protocolVersion}`)
    return echoThrough(client)
  },

  floor({ era, url, child }) {
    if (!url) return openCaller(stdioWire(spawn(child.command, child.args)), era)
    const { hostname, port, pathname: path } = new URL(url)
    const agent = new Agent({ keepAlive: true })
    const post = (headers, body) =>
      new Promise((resolve, reject) => {
        const outgoing = request({ hostname, port, path, agent, method: 'POST', headers }, (response) => {
          let text = ''
          response.on('end', () => resolve(text))
          response.on('data', (chunk) => {
            text += chunk
          })
        })
        outgoing.on('error', reject).end(body)
      })
    return openCaller(postWire(post), era)
  },

  'floor-fetch'({ era, url }) {
    const post = async (headers, body) => (await fetch(url, { method: 'POST', headers, body })).text()
    return openCaller(postWire(post), era)
  },
}

export async function prepare(name, era, url) {
  const child = { command: process.execPath, args: [resolve('servers/floor.mjs'), 'stdio', era] }
  return { call: await clients[name]({ era, url, child }), read: toolText }
}
