// The arguments to `node` that start each contestant.

export const each = (names, contest) => Object.fromEntries(names.split(' ').map((name) => [name, contest(name)]))

/** A name such as `sdk1-session` is a library and its HTTP mode. */
export function server(name, mode, era) {
  const [, library, variant] = /^(.*?)(-session|-resumable)?$/.exec(name)
  return [`servers/${library}.mjs`, variant ? `http${variant}` : mode, era]
}

/** A bridge in front of the floor server, as a stdio child of `era`. */
export function bridge(name, { era = 'legacy', websocket = false } = {}) {
  const child = server('floor', 'stdio', era)
  return {
    ferrule: ['../packages/bridge/dist/cli.js', 'serve', '--port', '0', '--', process.execPath, ...child],
    supergateway: [
      'node_modules/supergateway/dist/index.js',
      ...['--stdio', `"${process.execPath}" ${child.join(' ')}`, '--logLevel', 'none', '--outputTransport'],
      ...(websocket ? ['ws', '--messagePath', '/mcp'] : ['streamableHttp', '--stateful']),
    ],
    'mcp-proxy': [
      'node_modules/mcp-proxy/dist/bin/mcp-proxy.mjs',
      ...['--host', '127.0.0.1', '--server', 'stream', '--no-eventStore', '--upstreamProtocol', era],
      ...['--', process.execPath, ...child],
    ],
  }[name]
}
