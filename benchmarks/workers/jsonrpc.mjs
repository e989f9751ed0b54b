// Two JSON-RPC endpoints in one process. Every message crosses between them as text.
const libraries = {
  async ferrule() {
    const { Peer } = await import('@ferrule/jsonrpc')
    const onRequest = (_method, params) => params
    const client = new Peer({ send: (text) => server.receive(text), onRequest })
    const server = new Peer({ send: (text) => client.receive(text), onRequest })
    return (text) => client.request('echo', { text })
  },

  async 'json-rpc-2.0'() {
    const { JSONRPCClient, JSONRPCServer } = await import('json-rpc-2.0')
    const server = new JSONRPCServer()
    server.addMethod('echo', (params) => params)
    const respond = (response) => client.receive(JSON.parse(JSON.stringify(response)))
    const client = new JSONRPCClient((request) => server.receiveJSON(JSON.stringify(request)).then(respond))
    return (text) => client.request('echo', { text })
  },

  async 'vscode-jsonrpc'() {
    const { AbstractMessageReader, AbstractMessageWriter, createMessageConnection } = await import(
      'vscode-jsonrpc/node'
    )
    // Readers and writers without streams spare it the Content-Length framing, which the others do not pay either.
    const listeners = []
    const [client, server] = [0, 1].map((side) => {
      const reader = Object.assign(new AbstractMessageReader(), {
        listen(listener) {
          listeners[side] = listener
          return { dispose() {} }
        },
      })
      const writer = Object.assign(new AbstractMessageWriter(), {
        write: async (message) => listeners[1 - side](JSON.parse(JSON.stringify(message))),
      })
      return createMessageConnection(reader, writer)
    })
    server.onRequest('echo', (params) => params)
    client.listen()
    server.listen()
    return (text) => client.sendRequest('echo', { text })
  },

  floor() {
    let lastId = 0
    return (text) => {
      const request = JSON.stringify({ jsonrpc: '2.0', id: ++lastId, method: 'echo', params: { text } })
      const { id, params } = JSON.parse(request)
      return JSON.parse(JSON.stringify({ jsonrpc: '2.0', id, result: params })).result
    }
  },
}

export const prepare = async (name) => ({ call: await libraries[name](), read: (result) => result.text })
