import { createHub } from '@ferrule/client'
import { loadConfig } from '@ferrule/client/config'

export const prompt =
  process.argv.slice(2).join(' ') || 'Add 19 and 23 with a tool, and say what package.json calls this example.'

/** Starts the servers in mcp.json, or in the file that MCP_CONFIG names, and reports on stderr. */
export async function openHub() {
  const config = await loadConfig(process.env.MCP_CONFIG ?? new URL('mcp.json', import.meta.url))
  return createHub(config, {
    // This program asks one question, so it would rather wait for a slow server than go on without it.
    graceMs: 30_000,
    on: {
      'mcp.server.connection.changed': ({ name, state, error }) => {
        console.error(`[${name}] ${state}${error ? `: ${error.message} ${error.guidance}` : ''}`)
      },
      'mcp.tool.before.execution': ({ server, tool, definition }) => {
        if (!definition.annotations?.readOnlyHint) return { refuse: 'This agent runs only read-only tools.' }
        console.error(`[${server}] calling ${JSON.stringify(tool)}`)
      },
    },
  })
}
