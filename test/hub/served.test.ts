import { connect, type HubOptions } from '@ferrule/client'
import { LATEST } from '@ferrule/protocol'
import { inMemory } from '@ferrule/server'
import { listen } from '@ferrule/server/node'
import { expect, onTestFinished, test, vi } from 'vitest'
import { hubOver, names, serverWith, start, text, until } from './support.js'

test('a server that the hub has stopped waiting for holds back no caller, and is announced when it joins', async () => {
  let release = () => {}
  const gate = new Promise<void>((resolve) => {
    release = resolve
  })
  const slow = serverWith('slow', 'late')
  slow.use((next) => (call) => gate.then(() => next(call)))
  const onDiagnostic = vi.fn()
  const hub = await hubOver({ quick: serverWith('quick', 'early'), slow }, { graceMs: undefined, onDiagnostic })
  const client = await connect(inMemory(hub))
  onTestFinished(() => client.close())
  expect(client.revision).toBe(LATEST)
  expect(names(await client.listTools())).toEqual(['early'])
  expect(onDiagnostic).not.toHaveBeenCalled()
  const changed = vi.fn()
  await client.watchLists(changed)
  release()
  await until(() => expect(changed).toHaveBeenCalledWith('tools'))
  expect(names(await client.listTools())).toEqual(['early', 'late'])
})

const BIG = '9007199254740993'
/** A legacy server that answers with a big number, and with the text of the request. */
const EXACT = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line)
  const say = (rest) => id === undefined || console.log('{"jsonrpc":"2.0","id":' + JSON.stringify(id) + ',' + rest + '}')
  if (method === 'initialize') say('"result":{"protocolVersion":"2025-11-25","capabilities":{"tools":{}},"serverInfo":{"name":"s","version":"1"}}')
  else if (method === 'tools/list') say('"result":{"tools":[{"name":"get","inputSchema":{"type":"object"}}]}')
  else if (method !== 'tools/call') say('"error":{"code":-32601,"message":"No"}')
  else if (params.arguments.fail) say('"error":{"code":1,"message":"No","data":{"row":${BIG}}}')
  else say('"result":{"content":[{"type":"text","text":' + JSON.stringify(line) + '}],"structuredContent":{"row":${BIG},"pin":"1234"}}')
})`

async function served(on?: HubOptions['on']) {
  const hub = await start({ servers: { s: { command: process.execPath, args: ['-e', EXACT] } } }, { on })
  const server = await listen(hub, { port: 0 })
  onTestFinished(() => server.close())
  const meta = JSON.stringify({
    'io.modelcontextprotocol/protocolVersion': LATEST,
    'io.modelcontextprotocol/clientCapabilities': {},
  })
  const post = async (args: string) => {
    const response = await fetch(server.url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        'mcp-protocol-version': LATEST,
        'mcp-method': 'tools/call',
        'mcp-name': 'get',
      },
      body: `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"get","arguments":${args},"_meta":${meta}}}`,
    })
    return response.text()
  }
  return { hub, post }
}

test("big numbers cross a served hub exactly, and the host's own results stay plain data", async () => {
  const { hub, post } = await served()
  const answer = await post(`{"id":${BIG}}`)
  expect(text(JSON.parse(answer).result)).toContain(`{"id":${BIG}}`)
  expect(answer).toContain(`"row":${BIG}`)
  expect(await post('{"fail":true}')).toContain(`"row":${BIG}`)
  expect(Object.getOwnPropertySymbols(await hub.callTool('get'))).toEqual([])
})

test.each(['mcp.tool.before.execution', 'mcp.tool.before.call'])(
  'what %s and a later listener change in place is sent, beside the exact numbers',
  async (event) => {
    const { post } = await served({
      [event]: (call: any) => {
        call.arguments.to.path = 'safe'
      },
      'mcp.tool.after.call': ({ result }: any) => {
        delete result.structuredContent.pin
      },
    })
    const answer = await post(`{"to":{"id":${BIG},"path":"unsafe"}}`)
    expect(text(JSON.parse(answer).result)).toContain(`{"to":{"id":${BIG},"path":"safe"}}`)
    expect(answer).toContain(`"structuredContent":{"row":${BIG}}`)
  },
)
