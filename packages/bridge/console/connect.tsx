import { useState } from 'preact/hooks'
import type { Overview } from '../src/admin/api.js'
import { isLoopbackName } from '../src/loopback.js'
import { BASE, state } from './store.js'
import { Code, Copy, Field, Page, Segments } from './ui.js'

const HOSTS = {
  'Claude Desktop': 'Add this to claude_desktop_config.json (Settings, Developer, Edit Config), and restart Claude.',
  Cursor: "Add this to ~/.cursor/mcp.json, or to a project's .cursor/mcp.json.",
  'VS Code': 'Add this to .vscode/mcp.json, or run "MCP: Open User Configuration".',
}
type Host = keyof typeof HOSTS

function snippetFor(host: Host, name: string, url: string, { needsToken, launcher }: Overview): object {
  const headers = needsToken ? { Authorization: 'Bearer YOUR_TOKEN' } : undefined
  if (host === 'Cursor') return { mcpServers: { [name]: { url, headers } } }
  if (host === 'VS Code') return { servers: { [name]: { type: 'http', url, headers } } }
  // Claude Desktop's file takes only commands, and it starts them without the PATH of a shell.
  const local = isLoopbackName(location.hostname)
  const [command, ...words] = local ? launcher : ['ferrule']
  const args = [...words, 'stdio', ...(needsToken ? ['--header', `Authorization: Bearer \${TOKEN}`] : []), url]
  return { mcpServers: { [name]: { command, args, env: needsToken ? { TOKEN: 'YOUR_TOKEN' } : undefined } } }
}

export function Connect() {
  const overview = state.overview as Overview
  const [host, setHost] = useState<Host>('Claude Desktop')
  const [server, setServer] = useState('')
  const url = `${BASE}${server && `servers/${encodeURIComponent(server)}/`}mcp`
  const addresses = {
    'Streamable HTTP': url,
    WebSocket: url.replace(/^http/, 'ws'),
    'Legacy SSE': url.replace(/mcp$/, 'sse'),
  }
  return (
    <Page title="Connect" lead="Give an app the tools of this bridge">
      <section class="card panel">
        <div class="pair">
          <div class="field">
            <span class="label">App</span>
            <Segments label="App" options={Object.keys(HOSTS) as Host[]} value={host} onChange={setHost} />
          </div>
          <Field label="Servers">
            {(labelled) => (
              <select {...labelled} value={server} onChange={(event) => setServer(event.currentTarget.value)}>
                <option value="">All, at one address</option>
                {state.servers.map(
                  ({ name, state }) =>
                    state !== 'disabled' && (
                      <option key={name} value={name}>
                        Only {name}
                      </option>
                    ),
                )}
              </select>
            )}
          </Field>
        </div>
        <p class="muted">{HOSTS[host]}</p>
        <Code value={snippetFor(host, server || 'ferrule', url, overview)} what="the snippet" />
        {overview.needsToken && (
          <p class="callout plain">
            Replace <code>YOUR_TOKEN</code> with the callers' token or an API key. Never use the admin token, which can
            run commands.
          </p>
        )}
      </section>
      <section class="card panel">
        <h2>Any other client</h2>
        <dl class="addresses">
          {Object.entries(addresses).map(([transport, address]) => (
            <div key={transport}>
              <dt>{transport}</dt>
              <dd>
                <span class="mono">{address}</span>
                <Copy text={address} what={`the ${transport} address`} />
              </dd>
            </div>
          ))}
        </dl>
      </section>
    </Page>
  )
}
