import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { useState } from 'preact/hooks'
import type { ServerView } from '../src/admin/api.js'
import { isUrl, targetOf, withDots, withoutDots, wordsOf } from './entry-text.js'
import { ask, state } from './store.js'
import { Button, Dialog, Field, Form, textOf } from './ui.js'

export const TRANSPORTS: Record<string, string> = {
  'streamable-http': 'Streamable HTTP',
  sse: 'Legacy SSE',
  websocket: 'WebSocket',
}

const isRemote = (target: string) => isUrl(target) && !/^\s*stdio:/i.test(target)
const tableText = (table: unknown) =>
  isObject(table) && Object.keys(table).length > 0 ? withDots(JSON.stringify(table, null, 2)) : ''

function tableOf(label: string, text: string): JsonObject {
  try {
    const table = JSON.parse(text || '{}')
    if (isObject(table)) return table
  } catch {
    // The message below serves for both.
  }
  throw new Error(`${label} must be a JSON object, such as { "Name": "value" }`)
}

/** The keys that the form does not show are kept. */
function entryFrom(data: FormData, before: JsonObject): JsonObject {
  const typed = (name: string) => withoutDots(String(data.get(name) ?? '').trim())
  const { command, args, env, cwd, url, headers, transport, oauth, ...kept } = before
  const target = typed('target')
  const common = { ...kept, description: typed('description') || undefined }
  if (isRemote(target)) {
    const table = tableOf('Headers', typed('headers'))
    return { ...common, url: target, headers: table, transport: typed('transport') || undefined, oauth }
  }
  const local = {
    ...common,
    transport: 'stdio',
    env: tableOf('Environment', typed('env')),
    cwd: typed('cwd') || undefined,
  }
  if (isUrl(target)) return { ...local, url: target }
  // A text field drops line breaks, which an argument may hold.
  if (withDots(target) === targetOf(before).replace(/[\r\n]/g, '')) return { ...local, command, args }
  const [program, ...words] = wordsOf(target)
  return { ...local, command: program, args: words }
}

export function ServerForm({ server, onClose }: { server?: ServerView; onClose(): void }) {
  const entry = server?.entry ?? {}
  const [target, setTarget] = useState(targetOf(entry))
  const [transport, setTransport] = useState(entry.url ? textOf(entry.transport) : '')
  const allowed = state.overview?.allowedCommands ?? []
  const plain = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const
  const secrets = 'As JSON. Values are stored by the bridge and never shown again.'
  const save = async (data: FormData) => {
    const name = String(data.get('name')).trim()
    await ask('save', { name, previous: server?.name, entry: entryFrom(data, entry) })
    onClose()
  }
  return (
    <Dialog title={server ? `Edit ${server.name}` : 'Add a server'} onClose={onClose}>
      <Form
        onSubmit={save}
        actions={
          <>
            <Button onClick={onClose}>Cancel</Button>
            <Button type="submit" kind="primary">
              {server ? 'Save' : 'Add'}
            </Button>
          </>
        }
      >
        <Field label="Name">
          {(labelled) => (
            <input {...labelled} {...plain} name="name" defaultValue={server?.name} placeholder="memory" required />
          )}
        </Field>
        <Field
          label="URL or command"
          hint={
            allowed.length > 0
              ? `An https://, wss:// or stdio:// URL, or a command: ${allowed.join(', ')}. It runs on the bridge's machine.`
              : 'An https:// or wss:// URL. This bridge allows no commands; --allowed-commands lists some.'
          }
        >
          {(labelled) => (
            <input
              {...labelled}
              {...plain}
              class="mono"
              name="target"
              value={target}
              onInput={(event) => setTarget(event.currentTarget.value)}
              placeholder={
                allowed.includes('npx') ? 'npx -y @modelcontextprotocol/server-memory' : 'https://example.com/mcp'
              }
              required
            />
          )}
        </Field>
        <Field label="Description" note="optional">
          {(labelled) => (
            <input {...labelled} name="description" autocomplete="off" defaultValue={textOf(entry.description)} />
          )}
        </Field>
        <div class="form" hidden={!isRemote(target)}>
          <Field label="Headers" note="optional" hint={secrets}>
            {(labelled) => (
              <textarea
                {...labelled}
                {...plain}
                class="mono"
                name="headers"
                defaultValue={tableText(entry.headers)}
                placeholder='{ "Authorization": "Bearer …" }'
              />
            )}
          </Field>
          <Field label="Transport">
            {(labelled) => (
              <select
                {...labelled}
                name="transport"
                value={transport}
                onChange={(event) => setTransport(event.currentTarget.value)}
              >
                <option value="">Detect</option>
                {Object.entries(TRANSPORTS).map(([value, title]) => (
                  <option key={value} value={value}>
                    {title}
                  </option>
                ))}
              </select>
            )}
          </Field>
        </div>
        <div class="form" hidden={isRemote(target)}>
          <Field label="Environment" note="optional" hint={secrets}>
            {(labelled) => (
              <textarea
                {...labelled}
                {...plain}
                class="mono"
                name="env"
                defaultValue={tableText(entry.env)}
                placeholder='{ "API_KEY": "…" }'
              />
            )}
          </Field>
          <Field label="Working directory" note="optional">
            {(labelled) => (
              <input {...labelled} {...plain} class="mono" name="cwd" defaultValue={withDots(textOf(entry.cwd))} />
            )}
          </Field>
        </div>
      </Form>
    </Dialog>
  )
}
