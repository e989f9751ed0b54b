// The rows and their targets. A target is one of: `times` better than the best peer, `within` a multiple of the
// floor, or `atMost` a figure. Contestants whose names start with "floor" are floors; the others but Ferrule are peers.
import { bridge, each, server } from './harness/commands.mjs'
import { clientCpu, coldStart, largeCall, serverCpu, workerCpu } from './harness/contests.mjs'
import { bundleSize, installedSize } from './harness/sizes.mjs'
import { streamBytes } from './workers/sse.mjs'

const cpuRow = (side, transport, era, times, contestants) => ({
  id: `${side}-${transport}-${era}`,
  title: 'CPU per call',
  unit: 'µs',
  target: { times },
  contestants,
})

function serverRow(transport, era, times, peers) {
  const contest = (name) => serverCpu(server(name, transport, era), transport, era)
  return cpuRow('server', transport, era, times, each(`ferrule ${peers} floor`, contest))
}

function clientRow(transport, era, times, others) {
  const contest = (name) => clientCpu(name, transport, era)
  return cpuRow('client', transport, era, times, each(`ferrule ${others}`, contest))
}

function bridgeRow(era, peers) {
  const contest = (name) => serverCpu(bridge(name), 'http', era)
  return cpuRow('bridge', 'http', era, 8, each(`ferrule ${peers}`, contest))
}

const sseRow = (id, title, eventBytes, chunkBytes) => ({
  id,
  title,
  unit: 'MB/s',
  figure: ({ value }) => streamBytes / value,
  higherIsBetter: true,
  target: { times: 1 },
  contestants: each('ferrule eventsource-parser floor', (name) =>
    workerCpu(['sse', name, eventBytes, chunkBytes], { inFlight: 1, latency: false }),
  ),
})

const sseRows = [
  sseRow('sse-large-chunks', '125-byte events in 16 KiB chunks', 125, 16_384),
  sseRow('sse-small-chunks', '125-byte events in 128-byte chunks', 125, 128),
  sseRow('sse-large-events', '4 MB events in 64 KiB chunks', streamBytes, 65_536),
]

const httpLegacy = serverRow('http', 'legacy', 2, 'sdk2 sdk2-session sdk1-session tmcp mcp-lite')

const sizeRow = (id, title, unit, atMost, contestants) => ({
  id,
  title,
  unit,
  target: { atMost },
  rounds: 1,
  contestants,
})

const installedRow = (side) =>
  sizeRow(`installed-${side}`, 'with its dependencies', 'MB', 1.5, {
    ferrule: installedSize(`@ferrule/${side}`),
    sdk2: installedSize(`@modelcontextprotocol/${side}`),
    sdk1: installedSize('@modelcontextprotocol/sdk'),
  })

export const rows = [
  serverRow('http', 'modern', 3.5, 'sdk2 tmcp'),
  httpLegacy,
  serverRow('stdio', 'modern', 4, 'sdk2 tmcp'),
  serverRow('stdio', 'legacy', 2.5, 'sdk2 sdk1 tmcp'),
  clientRow('http', 'modern', 5, 'sdk2 ai-sdk floor floor-fetch'),
  clientRow('http', 'legacy', 5, 'sdk2 sdk1 ai-sdk floor floor-fetch'),
  clientRow('stdio', 'modern', 3, 'sdk2 ai-sdk floor'),
  clientRow('stdio', 'legacy', 3, 'sdk2 sdk1 ai-sdk floor'),
  bridgeRow('modern', 'mcp-proxy'),
  bridgeRow('legacy', 'supergateway mcp-proxy'),
  {
    id: 'spawn',
    title: 'spawn to first result over stdio',
    unit: 'ms',
    aboveFloor: true,
    target: { times: 2 },
    contestants: each('ferrule sdk2 sdk1 tmcp floor', (name) => coldStart(server(name, 'stdio-plain', 'legacy'))),
  },
  {
    id: 'large-stdio',
    title: '8 MiB echo over stdio',
    unit: 'ms',
    target: { within: 1.15 },
    contestants: each('ferrule sdk2 sdk1 tmcp floor', (name) =>
      largeCall(server(name, 'stdio', 'legacy'), 'stdio', 'echo'),
    ),
  },
  {
    id: 'large-bridge',
    title: '8 MiB result through the bridge',
    unit: 'ms',
    target: { times: 5 },
    contestants: each('ferrule supergateway mcp-proxy', (name) => largeCall(bridge(name), 'http', 'large')),
  },
  {
    id: 'memory',
    title: 'resident memory of a server under legacy HTTP load',
    unit: 'MB',
    from: [httpLegacy],
    figure: ({ rss }) => rss / 1e6,
    aboveFloor: true,
    target: { times: 2 },
  },
  ...sseRows,
  { ...sseRows[0], id: 'sse-mean', title: 'geometric mean of the three', from: sseRows, target: { times: 2 } },
  {
    id: 'jsonrpc',
    title: 'CPU per round trip in memory',
    unit: 'µs',
    target: { times: 2 },
    contestants: each('ferrule json-rpc-2.0 vscode-jsonrpc floor', (name) => workerCpu(['jsonrpc', name])),
  },
  sizeRow('bundle-client', 'browser client, minified and gzipped', 'kB', 15, {
    ferrule: bundleSize({ '@ferrule/client': 'connect' }),
    sdk2: bundleSize({ '@modelcontextprotocol/client': 'Client, StreamableHTTPClientTransport' }),
    'ai-sdk': bundleSize({ '@ai-sdk/mcp': 'createMCPClient' }),
  }),
  sizeRow('bundle-server', 'fetch server, minified and gzipped', 'kB', 20, {
    ferrule: bundleSize({ '@ferrule/server': 'createServer, httpHandler' }),
    sdk2: bundleSize({ '@modelcontextprotocol/server': 'McpServer, createMcpHandler' }),
    tmcp: bundleSize({ tmcp: 'McpServer', '@tmcp/transport-http': 'HttpTransport' }),
    'mcp-lite': bundleSize({ 'mcp-lite': 'McpServer, StreamableHttpTransport' }),
  }),
  installedRow('client'),
  installedRow('server'),
]
