// What the servers share. Each runs as `node FILE MODE [ERA FEATURE]`. The mode stdio-plain has no Zod.
export const [mode, , feature] = process.argv.slice(2)
export const info = { name: 'bench', version: '1.0.0' }
export const description = 'Say it back'
export const jsonSchema = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] }

export const z = mode === 'stdio-plain' ? undefined : await import('zod')
export const zodSchema = z?.object({ text: z.string() })

export const echo = ({ text }) => ({ content: [{ type: 'text', text }] })

/** In a wide row, gives a function that adds the row's feature to a server of `library`. */
export const featureFor = async (library) =>
  feature ? (await import('../wide/features.mjs')).prepare(library, feature) : undefined

export async function serveNode(listener) {
  const { createServer } = await import('node:http')
  createServer(listener).listen(0, '127.0.0.1')
}

/** Serves a fetch handler through Hono's adapter, which costs the peers less than Remix's or the SDK's own. */
export async function serveFetch(fetch) {
  const { getRequestListener } = await import('@hono/node-server')
  await serveNode(getRequestListener(fetch))
}
