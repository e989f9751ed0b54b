import { authenticator } from '@ferrule/server/auth'
import { type Listening, listen, serveStdio } from '@ferrule/server/node'
import { readConfig } from './config.ts'
import { createBrowserServer } from './server.ts'

try {
  const config = readConfig(process.env)
  const { server, close } = createBrowserServer(config)
  let listening: Listening | undefined
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, async () => {
      await listening?.close(2000)
      await close()
      process.exit()
    })
  }
  if (config.network) {
    const { apiKeys, ...address } = config.network
    listening = await listen(server, { ...address, authenticate: authenticator({ apiKeys }) })
    console.error(`Serving ${listening.url}`)
  } else {
    serveStdio(server, { drainTimeoutMs: 1000, onClose: close })
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
}
