import { messageOf } from '@ferrule/jsonrpc'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Imported, ServerView } from '../src/admin/api.js'
import { targetOf } from './entry-text.js'
import { ServerForm, TRANSPORTS } from './server-form.js'
import { act, ask, notify, state, type Tone } from './store.js'
import { Badge, Button, Code, Confirm, counted, Dialog, Empty, Page, Switch, textOf } from './ui.js'

const MAX_IMPORT_BYTES = 8 * 1024 * 1024

const STATES: Record<ServerView['state'], [Tone, string]> = {
  ready: ['good', 'Connected'],
  connecting: ['warn', 'Connecting'],
  retrying: ['warn', 'Retrying'],
  failed: ['bad', 'Failed'],
  idle: ['plain', 'Idle'],
  disabled: ['plain', 'Off'],
}

function Countdown({ at }: { at: number }) {
  const [now, setNow] = useState(Date.now())
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250)
    return () => clearInterval(timer)
  }, [])
  return <>{Math.max(1, Math.ceil((at - state.skew - now) / 1000))} s</>
}

function Trouble({ server: { name, error, retry, fellBack, state: status } }: { server: ServerView }) {
  if (!error) {
    return fellBack && status === 'ready' ? (
      <p class="callout plain">
        <strong>Fell back to legacy SSE.</strong> The server refused Streamable HTTP. If it has a newer address, often
        ending in /mcp, use that.
      </p>
    ) : null
  }
  return (
    <div class={`callout row ${status === 'failed' ? 'bad' : 'warn'}`}>
      <div>
        <strong>
          {retry ? (
            <>
              Retrying in <Countdown at={retry.at} /> (attempt {retry.attempt} of{' '}
              {state.overview?.settings.retryAttempts}).
            </>
          ) : status === 'failed' ? (
            'Failed.'
          ) : (
            'Trying again…'
          )}
        </strong>{' '}
        {error.code === 'secret_omitted' ? 'Edit the server, and fill in its hidden values.' : error.guidance}
        {error.code !== 'secret_omitted' && <p class="reason">{error.message}</p>}
      </div>
      {error.kind !== 'config' && <Button onClick={() => act('restart', { name })}>Retry now</Button>}
    </div>
  )
}

function Card({ server }: { server: ServerView }) {
  const { name, entry, info, tools, toolsOff, transport, stderr, origin } = server
  const [open, setOpen] = useState<'edit' | 'remove' | 'revert'>()
  const close = () => setOpen(undefined)
  const [tone, status] = STATES[server.state]
  const on = server.state !== 'disabled'
  const facts = {
    Tools: server.listed > 0 && (toolsOff.length > 0 ? `${tools - toolsOff.length} of ${tools} on` : `${tools}`),
    Transport: transport && (TRANSPORTS[transport] ?? transport),
    Revision: server.revision,
    Server: info && `${info.name} ${info.version}`,
    [transport === 'stdio' ? 'Processes' : 'Connections']: server.processes > 1 && server.processes,
  }
  return (
    <li class={`card server ${on ? '' : 'off'}`} aria-label={name}>
      <div class="server-head">
        <h2>{name}</h2>
        <Badge tone={tone} dot>
          {status}
        </Badge>
        <div class="actions">
          {on && server.error?.kind !== 'config' && (
            <Button icon="restart" label={`Restart ${name}`} onClick={() => act('restart', { name })} />
          )}
          <Button icon="edit" label={`Edit ${name}`} onClick={() => setOpen('edit')} />
          <Button icon="remove" label={`Remove ${name}`} onClick={() => setOpen('remove')} />
          <Switch label={`Enable ${name}`} on={on} onChange={(enabled) => act('enable', { name, enabled })} />
        </div>
      </div>
      {entry.description ? <p class="description">{textOf(entry.description)}</p> : null}
      <p class="target mono">{targetOf(entry)}</p>
      {on && server.listed > 0 && (
        <dl class="facts">
          {Object.entries(facts).map(
            ([term, fact]) =>
              fact && (
                <div key={term}>
                  <dt>{term}</dt>
                  <dd>{fact}</dd>
                </div>
              ),
          )}
        </dl>
      )}
      <Trouble server={server} />
      {stderr.trim() && (
        <details>
          <summary>
            stderr <span class="mono">{stderr.trim().split('\n').at(-1)}</span>
          </summary>
          <div class="tail">
            <Code value={stderr.trim()} what="stderr" wrap />
          </div>
        </details>
      )}
      {origin === 'edited' && (
        <p class="hint">
          Changed here.{' '}
          <button type="button" class="text-button" onClick={() => setOpen('revert')}>
            Revert to the {state.overview?.configFile ? 'config file' : 'command line'}
          </button>
        </p>
      )}
      {open === 'edit' && <ServerForm server={server} onClose={close} />}
      {open === 'remove' && (
        <Confirm title={`Remove ${name}?`} verb="Remove" onConfirm={() => ask('remove', { name })} onClose={close}>
          Clients lose its tools once their running calls end.{' '}
          {origin === 'console'
            ? 'Its stored secrets are deleted.'
            : 'Your config is not touched, and discarding the changes in Settings brings the server back.'}
        </Confirm>
      )}
      {open === 'revert' && (
        <Confirm title={`Revert ${name}?`} verb="Revert" onConfirm={() => ask('revert', { name })} onClose={close}>
          What was changed here is discarded, its tools' switches too.
        </Confirm>
      )}
    </li>
  )
}

async function download(): Promise<void> {
  const { backup } = await ask('export', {})
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(backup, null, 2)}\n`], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: 'ferrule-backup.json' }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
  notify('good', 'Exported, without secrets')
}

async function upload(file: File): Promise<Imported> {
  if (file.size > MAX_IMPORT_BYTES) throw new Error(`${file.name} is over 8 MiB, which is too large for a config`)
  const text = await file.text()
  if (text.includes('\ufffd')) throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8`)
  return ask('import', { text, file: file.name })
}

const ImportReport = ({ report, onClose }: { report: Imported; onClose(): void }) => (
  <Dialog title={`Imported ${counted(report.imported.length + report.incomplete.length, 'server')}`} onClose={onClose}>
    <div class="form">
      {report.incomplete.length > 0 && (
        <p class="callout warn">
          <strong>{report.incomplete.join(', ')}:</strong> a secret or a variable has no value here. Edit the server to
          fill it in.
        </p>
      )}
      {report.skipped.map(({ name, reason }) => (
        <p key={name} class="callout bad">
          <strong>{name} was left out.</strong> {reason}
        </p>
      ))}
      <div class="actions">
        <Button onClick={onClose}>Close</Button>
      </div>
    </div>
  </Dialog>
)

export function Servers() {
  const [adding, setAdding] = useState(false)
  const [report, setReport] = useState<Imported>()
  const picker = useRef<HTMLInputElement>(null)
  const { servers } = state
  const fail = (error: unknown) => notify('bad', messageOf(error))
  const picked = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const outcome = await (input.files?.[0] && upload(input.files[0]).catch(fail))
    input.value = ''
    if (!outcome) return
    if (outcome.incomplete.length + outcome.skipped.length > 0) setReport(outcome)
    else notify('good', `Imported ${counted(outcome.imported.length, 'server')}`)
  }
  const connected = servers.filter((server) => server.state === 'ready').length
  return (
    <Page
      title="Servers"
      lead={
        servers.length > 0
          ? `${connected} of ${servers.length} connected, all behind one address`
          : 'Any MCP server, behind one address'
      }
      actions={
        <>
          <input ref={picker} type="file" accept=".json,.jsonc,.toml" hidden onChange={picked} />
          <Button icon="import" onClick={() => picker.current?.click()}>
            Import
          </Button>
          <Button icon="export" onClick={() => download().catch(fail)}>
            Export
          </Button>
          <Button icon="add" kind="primary" onClick={() => setAdding(true)}>
            Add server
          </Button>
        </>
      }
    >
      {servers.length > 0 ? (
        <ul class="servers-list">
          {servers.map((server) => (
            <Card key={server.name} server={server} />
          ))}
        </ul>
      ) : (
        <div class="card">
          <Empty icon="servers" title="No servers yet">
            <p>Add one by its URL or command, or import the config of Claude, Cursor, VS Code, Codex or Gemini.</p>
          </Empty>
        </div>
      )}
      {adding && <ServerForm onClose={() => setAdding(false)} />}
      {report && <ImportReport report={report} onClose={() => setReport(undefined)} />}
    </Page>
  )
}
