import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

/** The network between the clients and nginx. `tamper` may change the text of what clients send. */
export async function startNetwork(port, tamper) {
  const links = new Set()
  const network = { resumptions: 0 }
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port, host: '127.0.0.1', noDelay: true })
    const link = { client, upstream }
    links.add(link)
    client.on('data', (chunk) => {
      const resumes = chunk[0] === 0x47 && /last-event-id/i.test(chunk.latin1Slice())
      if (resumes) network.resumptions++
      upstream.write(resumes && tamper ? tamper(chunk.latin1Slice()) : chunk)
    })
    upstream.pipe(client)
    upstream.on('error', () => client.destroy())
    client.on('error', () => {}).on('close', () => links.delete(link) && upstream.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(network, {
    url: `http://127.0.0.1:${server.address().port}/mcp`,
    cut(picks) {
      for (const { client } of [...links].filter(picks)) client.resetAndDestroy()
    },
    async stall(picks, ms) {
      const stalled = [...links].filter(picks)
      for (const { client, upstream } of stalled) upstream.unpipe(client)
      await sleep(ms)
      for (const { client, upstream } of stalled) if (!client.destroyed) upstream.pipe(client)
    },
    close() {
      server.close()
      for (const { client } of links) client.destroy()
    },
  })
}
